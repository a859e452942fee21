//! CCE in one region: its URLs, and how its reads are shared and retried.

use std::sync::Arc;

use serde_json::Value as Json;
use tokio::time::{Instant, sleep};

use super::shared::{Claims, Latest, Lookups};
use crate::clouds::session::{CceAccess, Dialect, Session};
use crate::http::{Backoff, Deadline, Error, Request, Response, Result, Stopped, segment};

/// What the pools of one provider block share.
pub struct Cce {
    pub(super) session: Arc<Session>,
    merge_requests: bool,
    pub(super) lookups: Lookups,
    pub(super) latest: Latest,
    pub(super) names: Claims,
}

impl Cce {
    pub fn new(session: Arc<Session>, merge_requests: bool) -> Self {
        Self {
            session,
            merge_requests,
            lookups: Lookups::default(),
            latest: Latest::default(),
            names: Claims::default(),
        }
    }

    /// The API of a region, by default the provider's. Every read through it is fresh.
    pub async fn region(&self, region: Option<&str>) -> Result<CceApi<'_>> {
        Ok(CceApi {
            cce: self,
            access: self.session.cce(region).await?,
            reads: Reads::Own,
            deadline: None,
        })
    }
}

/// CCE in one region.
#[derive(Clone)]
pub struct CceApi<'a> {
    pub(super) cce: &'a Cce,
    pub(super) access: CceAccess,
    pub(super) reads: Reads,
    deadline: Option<Deadline>,
}

/// Whose replies a read may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reads {
    Own,
    SinceLastWrite,
    Since(Instant),
}

impl CceApi<'_> {
    /// Lets reads use what another pool has read since the last write. Only for reads that feed no
    /// write, wait or recovery.
    #[must_use]
    pub fn sharing_reads(self) -> Self {
        self.reading(Reads::SinceLastWrite)
    }

    /// Lets reads use a request that another pool sent after `moment`, whose reply is as fresh as
    /// that to a request of their own would have been then.
    #[must_use]
    pub fn sharing_reads_since(&self, moment: Instant) -> Self {
        self.reading(Reads::Since(moment))
    }

    /// Ends every read at the deadline, and until then repeats those that are throttled.
    #[must_use]
    pub fn until(mut self, deadline: &Deadline) -> Self {
        self.deadline = Some(deadline.clone());
        self
    }

    pub fn project_id(&self) -> &str {
        &self.access.project_id
    }

    /// The signed-in project's id, and its name if that is known.
    pub fn describe_project(&self) -> String {
        match &self.access.project_name {
            Some(name) => format!("{name} ({})", self.project_id()),
            None => self.project_id().to_owned(),
        }
    }

    pub fn dialect(&self) -> Dialect {
        self.access.dialect
    }

    /// Whether this run has made a pool of this name, or is about to.
    pub fn is_made_by_this_run(&self, cluster_id: &str, name: &str) -> bool {
        self.cce.names.was_claimed(cluster_id, name)
    }

    /// Empty where only the endpoints are configured.
    pub fn region(&self) -> &str {
        self.access.region.as_deref().unwrap_or_default()
    }

    /// For the looks of a poller, which minds the deadline itself.
    pub(super) fn without_deadline(&self) -> Self {
        Self {
            deadline: None,
            ..self.fresh()
        }
    }

    pub(super) fn fresh(&self) -> Self {
        self.reading(Reads::Own)
    }

    fn reading(&self, reads: Reads) -> Self {
        let mut api = self.clone();
        if self.cce.merge_requests {
            api.reads = reads;
        }
        api
    }

    /// The URL of the project's clusters, or of something below them.
    pub(super) fn url(&self, below: &[&str]) -> Result<String> {
        let root = &self.access.cce_url;
        let project = segment(&self.access.project_id)?;
        let clusters = format!("{root}/api/v3/projects/{project}/clusters");
        (below.iter()).try_fold(clusters, |url, part| {
            Ok(format!("{url}/{}", segment(part)?))
        })
    }

    pub(super) async fn get(&self, below: &[&str]) -> Result<Arc<Json>> {
        let url = self.url(below)?;
        let mut request = Request::get(&url);
        if self.dialect() == Dialect::Huawei && below.get(1) == Some(&"nodepools") {
            // Otherwise a pool's conditions cover only its default scale group.
            request = request.query("advanceStatus", "true");
        }
        let fetch = async { self.read(request).await?.into_json() };
        self.look_up(&url, fetch).await
    }

    /// Sends a request that changes nothing.
    pub(super) async fn read(&self, request: Request) -> Result<Response> {
        let mut backoff = Backoff::default();
        loop {
            match (self.access.send(request.clone()).await, &self.deadline) {
                (Err(error), Some(deadline)) if error.is_throttled() => {
                    pause_after(&error, &mut backoff, deadline).await?;
                }
                (outcome, _) => return outcome,
            }
        }
    }

    pub(super) async fn look_up(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<Json>>,
    ) -> Result<Arc<Json>> {
        let reply = async {
            match self.reads {
                Reads::Own => fetch.await.map(Arc::new),
                Reads::SinceLastWrite => self.cce.lookups.get_or_fetch(key, fetch).await,
                Reads::Since(moment) => self.cce.latest.since(moment, key, fetch).await,
            }
        };
        match &self.deadline {
            Some(deadline) => deadline.run(Box::pin(reply)).await?,
            None => Box::pin(reply).await,
        }
    }
}

/// Pauses before a refused request is sent again, for at least as long as the server asked.
pub(super) async fn pause_after(
    refusal: &Error,
    backoff: &mut Backoff,
    deadline: &Deadline,
) -> Result<(), Stopped> {
    let pause = backoff
        .next_pause()
        .max(refusal.retry_after().unwrap_or_default());
    deadline.run(sleep(pause)).await
}
