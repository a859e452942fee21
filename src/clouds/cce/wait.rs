//! Waits: for a cluster, for a name, for a pool's nodes and for its end.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use tokio::time::Instant;

use super::api::CceApi;
use super::cluster::Cluster;
use super::pool::{Pool, PoolProgress};
use crate::http::{self, Deadline, Poller, Stopped};

/// The longer of the pauses that the vendors' own providers make before they read a changed pool.
const LONGEST_STALE_READ: Duration = Duration::from_secs(30);

/// A pool at the end of the wait for its nodes.
pub struct Scaled {
    pub pool: Pool,
    pub ready_nodes: i64,
    /// Why it has fewer nodes than it is meant to, if it does.
    pub shortfall: Option<Shortfall>,
}

pub enum Shortfall {
    /// The cloud has stopped adding nodes, for this reason.
    CannotGrow(String),
    /// The time ran out first.
    TimedOut(anyhow::Error),
}

impl std::fmt::Display for Shortfall {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::CannotGrow(why) => f.write_str(why),
            Self::TimedOut(error) => write!(f, "{error:#}. A longer time in `timeouts` may help."),
        }
    }
}

/// What one look says about a wait.
enum PollResult<T> {
    Done(T),
    /// How things stand, for the error should the wait end here.
    Pending(String),
}

impl CceApi<'_> {
    /// Waits until the pool has the nodes that it is meant to have, can get no more, or time is up.
    pub async fn wait_for_nodes(&self, ids: (&str, &str), deadline: &Deadline) -> Result<Scaled> {
        let _write = self.cce.lookups.void_around_write();
        let error = match self.watch_nodes(ids, deadline).await {
            Err(error) if matches!(deadline.check(), Err(Stopped::TimedOut(_))) => error,
            outcome => return outcome,
        };
        let api = self.fresh().until(&Deadline::for_cleanup());
        let Ok(Some(pool)) = api.pool(ids.0, ids.1).await else {
            return Err(error);
        };
        let Ok(ready_nodes) = api.ready_nodes(ids.0, &pool).await else {
            return Err(error);
        };
        Ok(Scaled {
            pool,
            ready_nodes,
            shortfall: Some(Shortfall::TimedOut(error)),
        })
    }

    async fn watch_nodes(&self, ids: (&str, &str), deadline: &Deadline) -> Result<Scaled> {
        let id = ids.1;
        let judge = |pool: Option<Pool>| {
            let pool = pool.ok_or_else(|| anyhow!("node pool {id} was deleted during the wait"))?;
            let about = |why| format!("node pool {} ({id}): {why}", pool.name());
            let shortfall = match pool.progress() {
                PoolProgress::Moving => return Ok(PollResult::Pending(pool.summary())),
                PoolProgress::Ready => None,
                PoolProgress::CannotGrow(why) => Some(Shortfall::CannotGrow(about(why))),
                PoolProgress::Failed(why) => {
                    bail!(
                        "{} It has {} ready node(s).",
                        about(why),
                        pool.ready_nodes()
                    )
                }
            };
            Ok(PollResult::Done((pool, shortfall)))
        };
        let awaited = format!("the nodes of pool {id}");
        let (pool, shortfall) = self.watch_pool(ids, &awaited, deadline, judge).await?;
        let (api, mut poller) = (self.without_deadline(), Poller::new(deadline, awaited));
        loop {
            let ready_nodes = poller.next(|| api.ready_nodes(ids.0, &pool)).await?;
            if shortfall.is_some() || ready_nodes >= pool.current_nodes() {
                return Ok(Scaled {
                    pool,
                    ready_nodes,
                    shortfall,
                });
            }
            poller.note("not all of them are active");
        }
    }

    /// Reads a pool that was just updated, and again for a while if it is not `is_current`.
    pub async fn read_after_update(
        &self,
        (cluster_id, id): (&str, &str),
        is_current: impl Fn(&Pool) -> bool,
        deadline: &Deadline,
    ) -> Result<Pool> {
        let gone = || {
            anyhow!("node pool {id} was deleted during the update; apply again to create it anew")
        };
        let look = || self.pool(cluster_id, id);
        let mut poller = Poller::new(deadline, format!("pool {id} to show the update"));
        let mut pool = poller.next(look).await?.ok_or_else(gone)?;
        while !is_current(&pool) && poller.elapsed() <= LONGEST_STALE_READ {
            match poller.next(look).await {
                Err(error) if error.kind() == http::ErrorKind::Stopped => break,
                seen => pool = seen?.ok_or_else(gone)?,
            }
        }
        Ok(pool)
    }

    /// Waits until the pool is gone. `accepted` is what [`Self::delete_pool`] returned.
    pub async fn wait_until_gone(
        &self,
        ids: (&str, &str),
        accepted: Option<Pool>,
        deadline: &Deadline,
    ) -> Result<()> {
        let _write = self.cce.lookups.void_around_write();
        // Until the deletion has begun, `Error` may be what an earlier attempt left.
        let mut begun = accepted.is_some_and(|pool| pool.phase() == "Deleting");
        let judge = |pool: Option<Pool>| match pool {
            None => Ok(PollResult::Done(())),
            Some(pool) if begun && pool.phase() == "Error" => bail!(
                "CCE failed to delete node pool {}: {}. Unsubscribe any prepaid nodes, then destroy it again.",
                pool.name(),
                pool.summary()
            ),
            Some(pool) => {
                begun |= pool.phase() == "Deleting";
                Ok(PollResult::Pending(pool.summary()))
            }
        };
        let awaited = format!("the deletion of pool {}", ids.1);
        self.watch_pool(ids, &awaited, deadline, judge).await
    }

    /// Pools that wait at the same time poll their cluster's list together.
    async fn watch_pool<T>(
        &self,
        (cluster_id, id): (&str, &str),
        awaited: &str,
        deadline: &Deadline,
        judge: impl FnMut(Option<Pool>) -> Result<PollResult<T>>,
    ) -> Result<T> {
        // The poller ends the wait, and says how things stood.
        let api = &self.without_deadline();
        let follower = &self
            .cce
            .latest
            .follow(&self.url(&[cluster_id, "nodepools"])?);
        let look = |since| async move {
            match follower.is_alone() {
                true => api.pool(cluster_id, id).await,
                false => api.sharing_reads_since(since).pool(cluster_id, id).await,
            }
        };
        let accepted = Some("the request was accepted".to_owned());
        watch(awaited, accepted, deadline, look, judge).await
    }

    pub(super) async fn wait_for_cluster(&self, busy: &Cluster, deadline: &Deadline) -> Result<()> {
        let judge = |cluster: Cluster| match cluster.is_busy() {
            true => Ok(PollResult::Pending(format!("phase {}", cluster.phase))),
            false => Ok(PollResult::Done(())),
        };
        let awaited = format!("cluster {}, which is busy", busy.name);
        let api = &self.without_deadline();
        let look = |since| async move { api.sharing_reads_since(since).cluster(&busy.id).await };
        let standing = Some(format!("phase {}", busy.phase));
        watch(&awaited, standing, deadline, look, judge).await
    }

    /// The ids of the pools with this name, once those that are being deleted have gone.
    pub(super) async fn namesakes(
        &self,
        cluster: &Cluster,
        name: &str,
        deadline: &Deadline,
    ) -> Result<Vec<String>> {
        let judge = |mut pools: Vec<Pool>| {
            pools.retain(|pool| pool.name() == name);
            Ok(match pools.iter().find(|pool| pool.phase() == "Deleting") {
                Some(pool) => PollResult::Pending(pool.summary()),
                None => PollResult::Done(pools.iter().map(|pool| pool.id().to_owned()).collect()),
            })
        };
        let awaited = format!("the name {name} to be free");
        watch(&awaited, None, deadline, |_| self.pools(&cluster.id), judge).await
    }
}

/// Polls until `judge` is done. `look` is told from when on a reply is news. Once something is known of
/// how things stand, the URL has worked, and a passing failure is waited out.
async fn watch<O, T, F: Future<Output = http::Result<O>>>(
    awaited: &str,
    standing: Option<String>,
    deadline: &Deadline,
    look: impl Fn(Instant) -> F,
    mut judge: impl FnMut(O) -> Result<PollResult<T>>,
) -> Result<T> {
    // A URL that has worked before can only be missing while the gateway is in trouble.
    let mut poller = Poller::new(deadline, awaited)
        .tolerating(|error, _| error.status() == Some(404) && !error.is_gone());
    let mut since = Instant::now();
    let mut seen = match standing {
        Some(standing) => PollResult::Pending(standing),
        None => judge(poller.attempt(|| look(since)).await??)?,
    };
    loop {
        match seen {
            PollResult::Done(result) => return Ok(result),
            PollResult::Pending(standing) => poller.note(standing),
        }
        seen = judge(poller.next(|| look(since)).await?)?;
        since = Instant::now();
    }
}
