//! Client certificates for a cluster's Kubernetes API.

use std::sync::Arc;
use std::time::Duration;

use jiff::Timestamp;
use serde_json::{Value as Json, json};

use super::api::CceApi;
use super::cluster::Cluster;
use crate::clouds::kubeconfig::Kubeconfig;
use crate::clouds::kubernetes::{self, Kubernetes};
use crate::clouds::session::Dialect;
use crate::http::{Request, Result};

/// How long a certificate outlasts the work that it is for.
const SPARE_LIFE: Duration = Duration::from_secs(3600);
const DAY: u64 = 24 * 3600;
/// Five years, which is CCE's limit.
const LONGEST_LIFE: Duration = Duration::from_secs(1825 * DAY);

impl CceApi<'_> {
    /// Connects to the cluster, with a certificate that lasts little longer than the `work`.
    pub async fn kubernetes(&self, cluster_id: &str, work: Duration) -> Result<Kubernetes> {
        let needed = work.saturating_add(SPARE_LIFE).min(LONGEST_LIFE);
        let mut life = json!({ "duration": needed.as_secs().div_ceil(DAY) });
        if self.dialect() == Dialect::Huawei {
            let expiry = Timestamp::now() + needed;
            life["expire_at"] = json!(expiry.strftime("%F %T +0000 UTC").to_string());
        }
        let reply = self.certificate(cluster_id, &life).await?;
        Kubernetes::connect(&reply, &self.cce.session.http_options()?).await
    }

    /// A kubeconfig of the signed-in user. With no wish for the `public` address or the private one,
    /// it has the public one if that can be verified; if not, the text says why.
    pub async fn kubeconfig(
        &self,
        cluster: &Cluster,
        days: i64,
        public: Option<bool>,
    ) -> Result<(Kubeconfig, Option<String>)> {
        let reply = self
            .fresh()
            .certificate(&cluster.id, &json!({ "duration": days }))
            .await?;
        kubernetes::verified_kubeconfig(&reply, &cluster.name, public)
    }

    async fn certificate(&self, cluster_id: &str, life: &Json) -> Result<Arc<Json>> {
        let url = self.url(&[cluster_id, "clustercert"])?;
        let request = Request::post(&url).json(life).repeatable(true);
        let fetch = async { self.read(request).await?.into_json() };
        self.look_up(&url, fetch)
            .await
            .map_err(|error| match error.status() {
                Some(403) => error.with_next_step(
                    "Give this user the IAM action cce:cluster:generateClientCredential.",
                ),
                _ => error,
            })
    }
}
