//! The connection to the API server, and its nodes.

use std::time::Duration;

use futures::{StreamExt, TryStreamExt, stream};
use serde_json::Value;

use super::kubeconfig;
use super::node::{self, Annotations, Node};
use crate::clouds::replies;
use crate::http::{Client, Error, ErrorKind, Options, Pages, Request, Response, Result, segment};

pub(super) const NODES: &str = "/api/v1/nodes";
pub(super) const PAGE_SIZE: &str = "500";
/// Leaves out each node's status, which is most of its size.
const METADATA_ONLY: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";
pub(super) const PARALLEL_WRITES: usize = 8;
/// Seen from outside its network, a private address often stays silent rather than refuse.
const LONGEST_PROBE: Duration = Duration::from_secs(30);

pub struct Kubernetes {
    client: Client,
    server: String,
}

impl Kubernetes {
    /// Connects with the reply to CCE's cluster certificate call, a kubeconfig in JSON. Of its
    /// private and public addresses, the first to answer is used. Its TLS settings replace those
    /// in `options`.
    pub async fn connect(kubeconfig: &Value, options: &Options) -> Result<Self> {
        let mut probes: stream::FuturesUnordered<_> = kubeconfig::endpoints(kubeconfig)?
            .into_iter()
            .map(|(server, tls)| {
                let client = replies::client(Options {
                    tls,
                    ..options.clone()
                });
                Self { client, server }.probe()
            })
            .collect();
        let mut failures = Vec::new();
        while let Some(outcome) = probes.next().await {
            match outcome {
                Ok(cluster) => return Ok(cluster),
                Err(failure) => failures.push(failure),
            }
        }
        failures.sort();
        let problem = format!(
            "cannot reach the cluster's Kubernetes API: {}",
            failures.join("; ")
        );
        let advice = kubeconfig::why_unverifiable(kubeconfig).unwrap_or_else(|| {
            "Run from inside the cluster's VPC, or give the cluster a public address that admits this machine.".into()
        });
        Err(Error::new(ErrorKind::Connect, problem).with_next_step(advice))
    }

    async fn probe(self) -> Result<Self, String> {
        let version = self.send(Request::get("/version"));
        match tokio::time::timeout(LONGEST_PROBE, version).await {
            Ok(Ok(_)) => Ok(self),
            Ok(Err(error)) => Err(format!("{}: {}", self.server, error.message())),
            Err(_) => Err(format!(
                "{}: no answer within {LONGEST_PROBE:?}",
                self.server
            )),
        }
    }

    /// The nodes that carry this label with this value.
    pub async fn nodes(&self, label: &str, value: &str) -> Result<Vec<Node>> {
        self.list_nodes("labelSelector", &node::selector(label, value)?)
            .await
    }

    /// The nodes that carry this label, with any value.
    pub async fn labelled_nodes(&self, label: &str) -> Result<Vec<Node>> {
        self.list_nodes("labelSelector", label).await
    }

    pub(super) async fn list_nodes(
        &self,
        selector_kind: &str,
        selector: &str,
    ) -> Result<Vec<Node>> {
        let first = Request::get(NODES)
            .query(selector_kind, selector)
            .query("limit", PAGE_SIZE)
            .header("accept", METADATA_ONLY);
        let items = Pages::new(first, "items")
            .all(|page| self.send(page))
            .await?;
        items.iter().map(Node::from_wire).collect()
    }

    /// Gives each node `wanted`, and takes away the keys that we set earlier and that `wanted`
    /// lacks. Other keys are left alone. Nodes that need nothing, or have gone, are skipped.
    pub async fn annotate(&self, nodes: &[Node], wanted: &Annotations) -> Result<()> {
        let due = nodes.iter().filter(|node| !node.is_settled(wanted));
        let writes: Vec<_> = due.map(|node| self.apply(node, wanted)).collect();
        stream::iter(writes)
            .buffer_unordered(PARALLEL_WRITES)
            .try_collect()
            .await
    }

    async fn apply(&self, node: &Node, wanted: &Annotations) -> Result<()> {
        let path = format!("{NODES}/{}", segment(&node.name)?);
        // Without force, a value edited by hand could never be put back.
        let apply = Request::patch(&path)
            .query("fieldManager", node::FIELD_MANAGER)
            .query("force", "true")
            .bytes("application/apply-patch+yaml", node.applied(wanted));
        let Err(refusal) = self.send(apply).await else {
            return Ok(());
        };
        if !matches!(refusal.status(), Some(404 | 409 | 422)) {
            return Err(refusal);
        }
        // These are also the answers to a uid that no longer exists.
        match self.send(Request::get(path)).await {
            Ok(current) if !node.is(current.json()?) => Ok(()),
            Err(error) if error.is_gone() => Ok(()),
            _ => Err(refusal),
        }
    }

    pub(super) async fn send(&self, request: Request) -> Result<Response> {
        let reply = self.client.send(request.under(&self.server)).await;
        reply.map_err(|error| match error.status() {
            Some(403) => error.with_next_step(
                "Give this user a Kubernetes role in the cluster that may get, list and patch nodes and, for a drain, list pods and create pods/eviction.",
            ),
            _ => error,
        })
    }
}
