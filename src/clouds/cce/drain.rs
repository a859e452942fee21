//! Moving the pods off a pool before it is deleted, and putting things back if it is not.

use std::collections::BTreeSet;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use serde_json::Value as Json;

use super::api::CceApi;
use super::json::items;
use super::pool::Pool;
use crate::clouds::kubernetes::Kubernetes;
use crate::http::{Deadline, Poller};

/// A drain, with all that it has changed so far.
pub struct Drain<'a> {
    api: CceApi<'a>,
    cluster_id: &'a str,
    /// As it was before the drain.
    pool: &'a Pool,
    kubernetes: Kubernetes,
    has_stopped_autoscaling: bool,
    /// Nodes that were cordoned already are not among them, and stay cordoned.
    cordoned: BTreeSet<String>,
}

impl<'a> Drain<'a> {
    /// Connects to the cluster, for a drain and a delete that take up to `longest`. Changes nothing.
    pub async fn prepare(
        api: &CceApi<'a>,
        cluster_id: &'a str,
        pool: &'a Pool,
        longest: Duration,
    ) -> Result<Self> {
        Ok(Self {
            kubernetes: api.kubernetes(cluster_id, longest).await?,
            api: api.without_deadline(),
            cluster_id,
            pool,
            has_stopped_autoscaling: false,
            cordoned: BTreeSet::new(),
        })
    }

    /// Stops the autoscaling, cordons the nodes, and evicts pods until none is left.
    pub async fn run(&mut self, deadline: &Deadline) -> Result<()> {
        let ids = (self.cluster_id, self.pool.id());
        let api = self.api.clone().until(deadline);
        let list = || api.all_kubernetes_nodes(&self.kubernetes, ids, self.pool.name());
        let mut poller = Poller::new(deadline, "the pods to leave the pool's nodes");
        let mut nodes = poller.next(list).await?;
        let running = api.ready_nodes(self.cluster_id, self.pool).await?;
        if nodes.len() < usize::try_from(running).unwrap_or(0) {
            bail!(
                "CCE says that the pool has {running} running node(s), but Kubernetes lists {} with its labels or addresses",
                nodes.len()
            );
        }
        if self.pool.is_autoscaled() {
            // Set first, since a write whose answer is lost may have been carried out.
            self.has_stopped_autoscaling = true;
            let stop = |pool: &mut Json| set_autoscaling(pool, &Json::Null);
            let stopped = api.update_pool(ids, None, stop, deadline).await;
            stopped.context("cannot stop the pool's autoscaling")?;
        }
        loop {
            let kubernetes = &self.kubernetes;
            // Every node is cordoned before any eviction, so that no pod moves within the pool.
            let round = async {
                let cordoned = kubernetes.cordoned_nodes().await?;
                for node in nodes.iter().filter(|node| !cordoned.contains(&node.name)) {
                    self.cordoned.insert(node.name.clone());
                    kubernetes.set_cordon(&node.name, true).await?;
                }
                kubernetes.evict_pods(&nodes).await
            };
            match deadline.run(round).await {
                Ok(Ok(remaining)) if remaining.is_empty() => return Ok(()),
                Ok(Ok(remaining)) => poller.note(remaining.to_string()),
                Ok(Err(error)) if !error.is_transient() => return Err(error.into()),
                Ok(Err(error)) => poller.note(format!("the last request failed: {error}")),
                // The poller ends the wait, and says how things stood.
                Err(_) => {}
            }
            // A node that was still being made may have joined since.
            nodes = poller.next(list).await?;
        }
    }

    /// Puts the nodes and the autoscaling back, and says in sentences how that went.
    pub async fn undo(self) -> String {
        let mut failures = Vec::new();
        let deadline = Deadline::for_cleanup();
        for node in &self.cordoned {
            let outcome = deadline.run(self.kubernetes.set_cordon(node, false)).await;
            if let Err(error) = outcome.unwrap_or_else(|stopped| Err(stopped.into())) {
                failures.push(format!(
                    "Run `kubectl uncordon {node}`, which failed here: {error}"
                ));
            }
        }
        if self.has_stopped_autoscaling {
            let deadline = Deadline::for_cleanup();
            let restore = |pool: &mut Json| set_autoscaling(pool, self.pool.document());
            let api = self.api.until(&deadline);
            let ids = (self.cluster_id, self.pool.id());
            if let Err(error) = api.update_pool(ids, None, restore, &deadline).await {
                failures.push(format!(
                    "Turn the pool's autoscaling on again, which failed here: {error:#}"
                ));
            }
        }
        if failures.is_empty() {
            return "The pool stays, with its nodes and its autoscaling as they were.".into();
        }
        format!("The pool stays.\n{}", failures.join("\n"))
    }
}

/// Turns autoscaling on where the document `model` has it on, and off elsewhere: for the pool itself
/// and for each extension scale group.
fn set_autoscaling(pool: &mut Json, model: &Json) {
    let copy = |to: &mut Json, from: &Json| {
        if let Some(Json::Object(autoscaling)) = to.pointer_mut("/spec/autoscaling") {
            let enable = from["spec"]["autoscaling"]["enable"] == true;
            autoscaling.insert("enable".into(), enable.into());
        } else if from["spec"]["autoscaling"].is_object() && to["spec"].is_object() {
            to["spec"]["autoscaling"] = from["spec"]["autoscaling"].clone();
        }
    };
    copy(pool, model);
    if let Some(Json::Array(groups)) = pool.pointer_mut("/spec/extensionScaleGroups") {
        for group in groups {
            let mut models = items(&model["spec"]["extensionScaleGroups"]).iter();
            let own = models.find(|model| model["metadata"]["name"] == group["metadata"]["name"]);
            copy(group, own.unwrap_or(&Json::Null));
        }
    }
}
