//! A pool's nodes, as CCE lists them and as Kubernetes does.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::api::CceApi;
use super::json::{items, text};
use super::offers::is_closed_to_us;
use super::pool::{NAME_LABEL, Pool};
use crate::clouds::kubernetes::{Kubernetes, Node};
use crate::http::Result;

/// Newer clusters also label nodes with the pool's id, which no rename touches.
const ID_LABEL: &str = "cce.cloud.com/cce-nodepool-id";
/// The annotation with the pool's id in CCE's own list of nodes.
const POOL_ANNOTATION: &str = "kubernetes.io/node-pool.id";

impl CceApi<'_> {
    /// The pool's Kubernetes nodes. `names` are what it is called, and was just before.
    pub async fn kubernetes_nodes(
        &self,
        kubernetes: &Kubernetes,
        (cluster_id, id): (&str, &str),
        names: &BTreeSet<&str>,
    ) -> Result<Vec<Node>> {
        let mut by_name = Vec::new();
        for name in names {
            by_name.extend(kubernetes.nodes(NAME_LABEL, name).await?);
        }
        by_name.retain(|node| !node.has_label(ID_LABEL));
        // During a replacement two pools may share the name, and only CCE knows whose a node is.
        let is_namesake = |pool: &Pool| pool.id() != id && names.contains(pool.name());
        if !by_name.is_empty() && self.pools(cluster_id).await?.iter().any(is_namesake) {
            let ours = self.listed_nodes(cluster_id, id).await?;
            by_name.retain(|node| {
                (ours.iter()).any(|listed| listed["status"]["privateIP"] == node.name)
            });
        }
        by_name.extend(kubernetes.nodes(ID_LABEL, id).await?);
        Ok(by_name)
    }

    /// The same, with the nodes that CCE lists as the pool's and that carry an earlier name of it.
    pub(super) async fn all_kubernetes_nodes(
        &self,
        kubernetes: &Kubernetes,
        ids: (&str, &str),
        name: &str,
    ) -> Result<Vec<Node>> {
        let names = BTreeSet::from([name]);
        let mut nodes = self.kubernetes_nodes(kubernetes, ids, &names).await?;
        let mut missing = match self.listed_nodes(ids.0, ids.1).await {
            Err(error) if is_closed_to_us(&error) => Vec::new(),
            listed => listed?,
        };
        let is = |listed: &Json, node: &Node| listed["status"]["privateIP"] == node.name;
        missing.retain(|listed| !nodes.iter().any(|node| is(listed, node)));
        if !missing.is_empty() {
            let mut others = kubernetes.labelled_nodes(NAME_LABEL).await?;
            others.retain(|node| missing.iter().any(|listed| is(listed, node)));
            nodes.extend(others);
        }
        Ok(nodes)
    }

    /// How many of the pool's nodes are ready. Where the pool's status does not say, its count
    /// includes nodes that failed to install, so the list of nodes is asked.
    pub async fn ready_nodes(&self, cluster_id: &str, pool: &Pool) -> Result<i64> {
        if pool.counts_ready_nodes() || pool.ready_nodes() == 0 {
            return Ok(pool.ready_nodes());
        }
        let listed = match self.listed_nodes(cluster_id, pool.id()).await {
            Err(error) if is_closed_to_us(&error) => Vec::new(),
            listed => listed?,
        };
        if listed.is_empty() {
            return Ok(pool.ready_nodes());
        }
        let is_active = |node: &&Json| text(&node["status"]["phase"]) == "Active";
        let active = listed.iter().filter(is_active).map(|_| 1).sum::<i64>();
        Ok(active.min(pool.ready_nodes()))
    }

    async fn listed_nodes(&self, cluster_id: &str, id: &str) -> Result<Vec<Json>> {
        let list = self.get(&[cluster_id, "nodes"]).await?;
        let is_ours = |node: &&Json| node["metadata"]["annotations"][POOL_ANNOTATION] == id;
        Ok(items(&list["items"])
            .iter()
            .filter(is_ours)
            .cloned()
            .collect())
    }
}
