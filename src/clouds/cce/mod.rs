//! Cloud Container Engine on Open Telekom Cloud and Huawei Cloud: node pools, and the clusters
//! and subnets that they name.

mod bodies;
mod cluster;
pub mod password;
mod pool;
mod refusal;
mod shared;
mod wait;
mod writes;

use std::sync::Arc;

use serde_json::Value as Json;
use tokio::time::Instant;

pub use cluster::{Cluster, Subnet};
pub use pool::{NAME_LABEL, Pool, is_clouds_label};
use shared::{Claims, Latest, Lookups};

pub use super::session::Dialect;
use super::session::{CceAccess, Session};
use crate::http::{Request, Result, segment};

/// What the pools of one provider block share.
pub struct Cce {
    session: Arc<Session>,
    merge_requests: bool,
    lookups: Lookups,
    latest: Latest,
    names: Claims,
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
    pub async fn region(&self, region: Option<&str>) -> Result<Api<'_>> {
        Ok(Api {
            cce: self,
            access: self.session.cce(region).await?,
            reads: Reads::Own,
        })
    }
}

/// CCE in one region.
#[derive(Clone)]
pub struct Api<'a> {
    cce: &'a Cce,
    access: CceAccess,
    reads: Reads,
}

/// Whose replies a read may use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reads {
    Own,
    SinceLastWrite,
    Since(Instant),
}

impl Api<'_> {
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

    pub fn dialect(&self) -> Dialect {
        self.access.dialect
    }

    /// Empty where only the endpoints are configured.
    pub fn region(&self) -> &str {
        self.access.region.as_deref().unwrap_or_default()
    }

    fn fresh(&self) -> Self {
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
    fn url(&self, below: &[&str]) -> Result<String> {
        let root = &self.access.cce_url;
        let project = segment(&self.access.project_id)?;
        let clusters = format!("{root}/api/v3/projects/{project}/clusters");
        (below.iter()).try_fold(clusters, |url, part| {
            Ok(format!("{url}/{}", segment(part)?))
        })
    }

    async fn get(&self, below: &[&str]) -> Result<Arc<Json>> {
        let url = self.url(below)?;
        let fetch = async { self.access.send(Request::get(&url)).await?.into_json() };
        self.look_up(&url, fetch).await
    }

    async fn look_up(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<Json>>,
    ) -> Result<Arc<Json>> {
        match self.reads {
            Reads::Own => fetch.await.map(Arc::new),
            Reads::SinceLastWrite => self.cce.lookups.get_or_fetch(key, fetch).await,
            Reads::Since(moment) => self.cce.latest.since(moment, key, fetch).await,
        }
    }
}

/// The elements of a list that a reply may also leave out or give as null.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A text that a reply leaves out when it is empty.
fn text(text: &Json) -> &str {
    text.as_str().unwrap_or_default()
}
