//! Creating, changing and deleting a pool: once each, however busy the cluster or flaky the gateway.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use serde_json::Value as Json;

use super::api::{CceApi, pause_after};
use super::bodies;
use super::cluster::Cluster;
use super::json::text;
use super::pool::Pool;
use super::refusal::{Refusal, UNSUBSCRIBE};
use crate::clouds::lost_create;
use crate::http::{self, Backoff, Deadline, Error, Request, Response, StatusCode};

const MOST_FAILED_UPDATES: u32 = 5;

pub struct CreatedPool {
    pub pool: Pool,
    /// The ids of the pools that already had its name. Whether that is allowed is the cloud's to say.
    pub namesakes: Vec<String>,
    /// The failure of the request, if its answer was lost and the pool was found in the list.
    pub lost_answer: Option<Error>,
}

pub struct Updated {
    pub before: Pool,
    /// The size that the pool was given, or left with.
    pub size: i64,
}

impl CceApi<'_> {
    /// Creates the pool that `document` describes, without waiting for its nodes.
    pub async fn create_pool(
        &self,
        cluster: &Cluster,
        document: Json,
        deadline: &Deadline,
    ) -> Result<CreatedPool> {
        let _write = self.cce.lookups.void_around_write();
        let body = bodies::create(self.dialect(), document);
        let name = text(&body["metadata"]["name"]);
        let request = with_body(Request::post(self.url(&[&cluster.id, "nodepools"])?), &body);
        let _turn = deadline
            .run(self.cce.names.claim(&cluster.id, name))
            .await?;
        if cluster.is_busy() {
            self.wait_for_cluster(cluster, deadline).await?;
        }
        let mut backoff = Backoff::default();
        loop {
            let namesakes = self.namesakes(cluster, name, deadline).await?;
            match self.post(request.clone(), deadline).await {
                Ok(pool) => {
                    return Ok(CreatedPool {
                        pool,
                        namesakes,
                        lost_answer: None,
                    });
                }
                Err(error) if error.may_have_acted() => {
                    let pool = self
                        .without_deadline()
                        .recover(cluster, &body, &namesakes, error.clone(), deadline)
                        .await?;
                    return Ok(CreatedPool {
                        pool,
                        namesakes,
                        lost_answer: Some(error),
                    });
                }
                Err(error) if error.has_code("CCE.01409001") => {
                    let id = namesakes.first().map_or(name, String::as_str);
                    let advice = format!(
                        "Cluster {} already has a node pool called {name}. Choose another name, or import that pool with the id {}/{id}.",
                        cluster.name, cluster.id
                    );
                    return Err(error.with_next_step(advice).into());
                }
                Err(error) => {
                    self.wait_if_busy(&cluster.id, error, &mut backoff, deadline)
                        .await?
                }
            }
        }
    }

    /// Applies `edit` to the pool's current document.
    pub async fn update_pool(
        &self,
        (cluster_id, id): (&str, &str),
        resize: Option<i64>,
        edit: impl Fn(&mut Json),
        deadline: &Deadline,
    ) -> Result<Updated> {
        let _write = self.cce.lookups.void_around_write();
        let url = self.url(&[cluster_id, "nodepools", id])?;
        let (mut backoff, mut failures) = (Backoff::default(), 0);
        // The body may repeat the pool's size, so each attempt starts from a new read: a request
        // sent again as it was would undo what the autoscaler did in between.
        loop {
            let Some(live) = self.pool(cluster_id, id).await? else {
                bail!("node pool {id} no longer exists; apply again to create it anew");
            };
            let mut edited = live.document().clone();
            edit(&mut edited);
            let body = bodies::update(self.dialect(), &live, &edited, resize);
            match deadline.finish(self.put_once(&url, &body)).await {
                Ok(()) => {
                    let size = body["spec"]["initialNodeCount"]
                        .as_i64()
                        .unwrap_or(live.size());
                    return Ok(Updated { before: live, size });
                }
                Err(error) if error.is_transient() && !error.is_throttled() => {
                    failures += 1;
                    if failures > MOST_FAILED_UPDATES {
                        return Err(error.into());
                    }
                    pause_after(&error, &mut backoff, deadline).await?;
                }
                Err(error) => {
                    self.wait_if_busy(cluster_id, error, &mut backoff, deadline)
                        .await?
                }
            }
        }
    }

    /// Starts deleting the pool and its nodes. Returns the pool as CCE then shows it, if it does.
    pub async fn delete_pool(
        &self,
        (cluster_id, id): (&str, &str),
        deadline: &Deadline,
    ) -> Result<Option<Pool>> {
        let _write = self.cce.lookups.void_around_write();
        let request = Request::delete(self.url(&[cluster_id, "nodepools", id])?);
        let mut backoff = Backoff::default();
        loop {
            let error = match deadline.run(self.access.send(request.clone())).await? {
                Ok(reply) => return Ok(pool_in(&reply).ok()),
                Err(error) => error,
            };
            // CCE refuses to delete what it is deleting already, and a 404 may be about another object.
            match deadline.run(self.pool(cluster_id, id)).await? {
                Ok(pool) if pool.as_ref().is_none_or(Pool::is_deleting) => {
                    return Ok(pool);
                }
                Ok(Some(pool)) if error.status() == Some(400) && pool.has_prepaid_nodes() => {
                    let advice = format!("The pool is prepaid. {UNSUBSCRIBE}");
                    return Err(error.with_next_step(advice).into());
                }
                Ok(_) if error.is_gone() => return Err(error.despite_the_object().into()),
                _ => {
                    self.wait_if_busy(cluster_id, error, &mut backoff, deadline)
                        .await?
                }
            }
        }
    }

    async fn post(&self, request: Request, deadline: &Deadline) -> http::Result<Pool> {
        pool_in(&deadline.finish(self.access.send(request)).await?)
    }

    /// Sends the request with none of the HTTP client's own retries, which include throttling.
    async fn put_once(&self, url: &str, body: &Json) -> http::Result<()> {
        let throttled = StatusCode::TOO_MANY_REQUESTS;
        let request = with_body(Request::put(url), body).repeatable(false);
        let reply = self
            .access
            .send(request.accept_status(throttled).any_reply())
            .await?;
        if reply.status() == throttled {
            return Err(reply.refusal());
        }
        Ok(())
    }

    /// Pauses after a refusal that will pass, and fails on any other.
    async fn wait_if_busy(
        &self,
        cluster_id: &str,
        error: Error,
        backoff: &mut Backoff,
        deadline: &Deadline,
    ) -> Result<()> {
        let refused = error.to_string();
        let stopped = |stopped| anyhow!("{stopped}. The last answer was: {refused}");
        match deadline
            .run(self.classify(cluster_id, error))
            .await
            .map_err(stopped)?
        {
            Refusal::Final(error) => Err(error.into()),
            Refusal::Busy(error) => (pause_after(&error, backoff, deadline).await)
                .map_err(|stopped| anyhow!("{stopped}. The last answer was: {error}")),
        }
    }

    /// Looks for the pool of a create that went unanswered. `namesakes` were there before it.
    async fn recover(
        &self,
        cluster: &Cluster,
        body: &Json,
        namesakes: &[String],
        error: Error,
        deadline: &Deadline,
    ) -> Result<Pool> {
        let name = text(&body["metadata"]["name"]);
        let claim = NewPool {
            name,
            flavor: &body["spec"]["nodeTemplate"]["flavor"],
            namesakes,
        };
        let proofs = lost_create::prove(&[claim], || self.pools(&cluster.id), deadline).await;
        if let Some(Ok(pool)) = proofs.into_iter().next() {
            return Ok(pool);
        }
        let advice = format!(
            "The request was not sent again, and the pool may exist or yet appear. If it does, import it with the id {}/{name}; if not, apply again.",
            cluster.id
        );
        Err(error.with_next_step(advice).into())
    }
}

/// How the pool of a create is recognised after a lost answer.
struct NewPool<'a> {
    name: &'a str,
    flavor: &'a Json,
    /// The ids of the pools that had the name before the request.
    namesakes: &'a [String],
}

impl lost_create::Claim<Pool> for NewPool<'_> {
    const TIME_TO_APPEAR: Duration = Duration::from_secs(30);

    /// Pools may share a name, so an older one is only no candidate. Creates of one name take turns.
    fn was_free(&self) -> bool {
        true
    }

    fn is_candidate(&self, pool: &Pool) -> bool {
        pool.name() == self.name && !self.namesakes.iter().any(|id| id == pool.id())
    }

    fn matches(&self, pool: &Pool) -> bool {
        pool.template()["flavor"] == *self.flavor
    }
}

fn with_body(request: Request, body: &Json) -> Request {
    let password = &body["spec"]["nodeTemplate"]["login"]["userPassword"]["password"];
    request.json(body).secret(text(password))
}

fn pool_in(reply: &Response) -> http::Result<Pool> {
    Pool::from_wire(reply.json()?).map_err(|error| reply.unexpected(error.message()))
}
