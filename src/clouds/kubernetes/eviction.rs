//! Cordoning nodes and evicting their pods, as `kubectl drain` does.

use std::collections::BTreeSet;
use std::fmt;

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

use super::client::{Kubernetes, NODES, PAGE_SIZE, PARALLEL_WRITES};
use super::node::Node;
use crate::http::{Pages, Request, Result, StatusCode, segment};

/// A pod that is still listed this long after its grace period is on a node that no longer answers.
const LONGEST_OVERSTAY: SignedDuration = SignedDuration::from_mins(5);
const MOST_PODS_SHOWN: usize = 20;

/// The pods that are still on the nodes, each with the reason. Those that a budget holds come first.
pub struct Remaining(Vec<String>);

impl Remaining {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl fmt::Display for Remaining {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = self.0.len().min(MOST_PODS_SHOWN);
        f.write_str(&self.0[..shown].join("; "))?;
        match self.0.len() - shown {
            0 => Ok(()),
            more => write!(f, "; and {more} more"),
        }
    }
}

impl Kubernetes {
    /// The names of the cluster's nodes that take no new pods.
    pub async fn cordoned_nodes(&self) -> Result<BTreeSet<String>> {
        let nodes = self
            .list_nodes("fieldSelector", "spec.unschedulable=true")
            .await?;
        Ok(nodes.into_iter().map(|node| node.name).collect())
    }

    pub async fn set_cordon(&self, node: &str, is_cordoned: bool) -> Result<()> {
        let patch = json!({ "spec": { "unschedulable": is_cordoned } });
        let request = Request::patch(format!("{NODES}/{}", segment(node)?))
            .json_as("application/merge-patch+json", &patch)
            .repeatable(true);
        match self.send(request).await {
            Err(error) if error.is_gone() => Ok(()),
            outcome => outcome.map(drop),
        }
    }

    /// Asks once for the eviction of each pod that has to leave these nodes.
    pub async fn evict_pods(&self, nodes: &[Node]) -> Result<Remaining> {
        let lists: Vec<_> = nodes.iter().map(|node| self.pods_on(node)).collect();
        let pods = stream::iter(lists)
            .buffered(PARALLEL_WRITES)
            .try_concat()
            .await?;
        let now = Timestamp::now();
        let due = pods.iter().filter(|pod| has_to_leave(pod, now));
        let evictions: Vec<_> = due.map(|pod| self.evict(pod)).collect();
        let mut remaining: Vec<_> = (stream::iter(evictions).buffered(PARALLEL_WRITES))
            .try_collect()
            .await?;
        remaining.sort_by_key(|(_, refusal)| refusal.is_none());
        let described = remaining.into_iter().map(|(pod, refusal)| {
            format!(
                "pod {pod}: {}",
                refusal.as_deref().unwrap_or("it is still shutting down")
            )
        });
        Ok(Remaining(described.collect()))
    }

    async fn pods_on(&self, node: &Node) -> Result<Vec<Value>> {
        let first = Request::get("/api/v1/pods")
            .query("fieldSelector", format!("spec.nodeName={}", node.name))
            .query("limit", PAGE_SIZE);
        Pages::new(first, "items").all(|page| self.send(page)).await
    }

    /// Returns the pod's namespace and name, and why its eviction was refused for now, if it was.
    async fn evict(&self, pod: &Value) -> Result<(String, Option<String>)> {
        let metadata = &pod["metadata"];
        let [namespace, name] =
            ["namespace", "name"].map(|key| metadata[key].as_str().unwrap_or_default());
        let described = format!("{namespace}/{name}");
        if !metadata["deletionTimestamp"].is_null() {
            return Ok((described, None));
        }
        let path = format!(
            "/api/v1/namespaces/{}/pods/{}/eviction",
            segment(namespace)?,
            segment(name)?
        );
        let ask = |version: &str| {
            let eviction = json!({
                "apiVersion": version,
                "kind": "Eviction",
                "metadata": { "namespace": namespace, "name": name },
                // A StatefulSet's next pod has the same name, and may be on another pool.
                "deleteOptions": { "preconditions": { "uid": metadata["uid"] } },
            });
            // A budget refuses with 429, which the HTTP client would take for throttling.
            let request = Request::post(&path).json(&eviction);
            self.send(request.accept_status(StatusCode::TOO_MANY_REQUESTS))
        };
        let outcome = match ask("policy/v1").await {
            // Before Kubernetes 1.22.
            Err(error) if error.status() == Some(400) => ask("policy/v1beta1").await,
            outcome => outcome,
        };
        let refusal = match outcome {
            Ok(reply) if reply.status() == StatusCode::TOO_MANY_REQUESTS => {
                let causes = reply.json().map(|status| &status["details"]["causes"]);
                let cause = causes.ok().and_then(|causes| causes[0]["message"].as_str());
                Some(cause.map_or_else(|| reply.refusal().message().to_owned(), str::to_owned))
            }
            Ok(_) => None,
            // The pod has gone, or its namespace is going.
            Err(error) if matches!(error.status(), Some(404 | 409)) => None,
            Err(error) if error.message().contains("is being terminated") => None,
            // Among these is the 500 for a pod that two budgets select.
            Err(error) if error.is_transient() => Some(error.message().to_owned()),
            Err(error) => return Err(error),
        };
        Ok((described, refusal))
    }
}

/// A DaemonSet would put its pod back, a mirror pod is the kubelet's own, and a finished one runs nothing.
fn has_to_leave(pod: &Value, now: Timestamp) -> bool {
    let metadata = &pod["metadata"];
    let mut owners = metadata["ownerReferences"].as_array().into_iter().flatten();
    let is_daemon = owners.any(|owner| owner["kind"] == "DaemonSet" && owner["controller"] == true);
    let is_mirror = !metadata["annotations"]["kubernetes.io/config.mirror"].is_null();
    let has_finished = matches!(
        pod["status"]["phase"].as_str(),
        Some("Succeeded" | "Failed")
    );
    let end_of_grace = (metadata["deletionTimestamp"].as_str()).and_then(|time| time.parse().ok());
    let is_abandoned = end_of_grace.is_some_and(|end| now.duration_since(end) > LONGEST_OVERSTAY);
    !(is_daemon || is_mirror || has_finished || is_abandoned)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pod_on_a_dead_node_is_not_awaited_for_ever() {
        let now = "2026-01-01T12:00:00Z".parse().unwrap();
        for (end_of_grace, is_awaited) in
            [("12:00:30", true), ("11:56:00", true), ("11:54:00", false)]
        {
            let pod =
                json!({"metadata": {"deletionTimestamp": format!("2026-01-01T{end_of_grace}Z")}});
            assert_eq!(has_to_leave(&pod, now), is_awaited, "{end_of_grace}");
        }
    }
}
