//! Waits: for a cluster, for a name, for a pool's nodes and for its end.

use anyhow::{Result, anyhow, bail};
use tokio::time::Instant;

use super::{Api, Cluster, Pool, pool::Progress};
use crate::http::{self, Backoff, Deadline};

/// What one look says about a wait.
enum Seen<T> {
    Done(T),
    /// How things stand, for the error should the wait end here.
    Pending(String),
}

impl Api<'_> {
    /// Waits until the pool has the nodes that it is meant to have.
    pub async fn wait_for_nodes(&self, ids: (&str, &str), deadline: &Deadline) -> Result<Pool> {
        let _write = self.cce.lookups.void_around_write();
        let id = ids.1;
        let judge = |pool: Option<Pool>| {
            let pool = pool.ok_or_else(|| anyhow!("node pool {id} was deleted during the wait"))?;
            match pool.progress() {
                Progress::Ready => Ok(Seen::Done(pool)),
                Progress::Moving => Ok(Seen::Pending(pool.summary())),
                Progress::Failed(why) => bail!("node pool {} ({id}): {why}", pool.name()),
            }
        };
        let awaited = format!("the nodes of pool {id}");
        self.watch_pool(ids, &awaited, deadline, judge).await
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
            None => Ok(Seen::Done(())),
            Some(pool) if begun && pool.phase() == "Error" => bail!(
                "CCE failed to delete node pool {}: {}. Unsubscribe any prepaid nodes, then destroy it again.",
                pool.name(),
                pool.summary()
            ),
            Some(pool) => {
                begun |= pool.phase() == "Deleting";
                Ok(Seen::Pending(pool.summary()))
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
        judge: impl FnMut(Option<Pool>) -> Result<Seen<T>>,
    ) -> Result<T> {
        let follower = &self
            .cce
            .latest
            .follow(&self.url(&[cluster_id, "nodepools"])?);
        let look = |since| async move {
            match follower.is_alone() {
                true => self.pool(cluster_id, id).await,
                false => self.sharing_reads_since(since).pool(cluster_id, id).await,
            }
        };
        let accepted = Some("the request was accepted".to_owned());
        watch(awaited, accepted, deadline, look, judge).await
    }

    pub(super) async fn wait_for_cluster(&self, busy: &Cluster, deadline: &Deadline) -> Result<()> {
        let judge = |cluster: Cluster| match cluster.is_busy() {
            true => Ok(Seen::Pending(format!("phase {}", cluster.phase))),
            false => Ok(Seen::Done(())),
        };
        let awaited = format!("cluster {}, which is busy", busy.name);
        let look = |since| async move { self.sharing_reads_since(since).cluster(&busy.id).await };
        let standing = Some(format!("phase {}", busy.phase));
        watch(&awaited, standing, deadline, look, judge).await
    }

    /// Fails if a pool has the name, unless that pool is on its way out.
    pub(super) async fn wait_for_free_name(
        &self,
        cluster: &Cluster,
        name: &str,
        deadline: &Deadline,
    ) -> Result<()> {
        let judge = |pools: Vec<Pool>| match pools.iter().find(|pool| pool.name() == name) {
            None => Ok(Seen::Done(())),
            Some(pool) if pool.phase() == "Deleting" => Ok(Seen::Pending(pool.summary())),
            Some(pool) => bail!(
                "cluster {} already has a node pool called {name}. Choose another name, or import that pool with the id {}/{}.",
                cluster.name,
                cluster.id,
                pool.id()
            ),
        };
        let awaited = format!("the name {name} to be free");
        watch(&awaited, None, deadline, |_| self.pools(&cluster.id), judge).await
    }
}

/// Looks at once, then with backoff. `look` is told from when on a reply is news. Once there is
/// a `last` word on how things stand, a passing failure is only noted.
async fn watch<O, T, F: Future<Output = http::Result<O>>>(
    awaited: &str,
    mut last: Option<String>,
    deadline: &Deadline,
    look: impl Fn(Instant) -> F,
    mut judge: impl FnMut(O) -> Result<Seen<T>>,
) -> Result<T> {
    let mut backoff = Backoff::default();
    let mut since = Instant::now();
    let stopped = loop {
        match deadline.run(look(since)).await {
            Ok(Ok(observed)) => match judge(observed)? {
                Seen::Done(result) => return Ok(result),
                Seen::Pending(standing) => last = Some(standing),
            },
            Ok(Err(error)) if last.is_some() && passes(&error) => last = Some(error.to_string()),
            Ok(Err(error)) => return Err(error.into()),
            Err(stopped) => break stopped,
        }
        since = Instant::now();
        if let Err(stopped) = deadline.pause(&mut backoff).await {
            break stopped;
        }
    };
    let last = last.map(|standing| format!(" Last seen: {standing}"));
    bail!(
        "the wait for {awaited}: {stopped}.{}",
        last.unwrap_or_default()
    )
}

/// A URL that has worked before can only be missing while the gateway is in trouble.
fn passes(error: &http::Error) -> bool {
    error.is_transient() || error.status() == Some(404) && !error.is_gone()
}
