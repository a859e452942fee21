//! A node pool's document, and what its status means.

use serde_json::Value as Json;

use super::json::{items, text};
use crate::http::{Error, ErrorKind, Result};

/// The label that CCE gives a pool and its nodes. It follows a rename.
pub(super) const NAME_LABEL: &str = "cce.cloud.com/cce-nodepool";

/// Conditions that, when true, keep a pool from growing.
const OBSTACLES: [&str; 5] = [
    "QuotaInsufficient",
    "ResourceInsufficient",
    "UnexpectedError",
    "LockedByOrder",
    "Error",
];

/// Whether a label's key lies in CCE's own domain.
pub fn is_clouds_label(key: &str) -> bool {
    let domain = key.split_once('/').map_or("", |(domain, _)| domain);
    domain == "cce.cloud.com" || domain.ends_with(".cce.cloud.com")
}

/// A pool as the cloud holds it, fields unknown to us included. On either cloud the document
/// has Huawei's form.
#[derive(Clone, Debug)]
pub struct Pool(Json);

#[derive(Debug, PartialEq, Eq)]
pub(super) enum PoolProgress {
    Ready,
    Moving,
    /// The cloud has no more nodes for it; the text says why and what to do.
    CannotGrow(String),
    /// It is broken or going away; the text says which.
    Failed(String),
}

impl Pool {
    pub fn from_wire(wire: &Json) -> Result<Self> {
        if text(&wire["metadata"]["uid"]).is_empty() || !wire["spec"]["nodeTemplate"].is_object() {
            let problem = "CCE gave a node pool with no id or no node template";
            return Err(Error::new(ErrorKind::Garbled, problem));
        }
        let mut document = wire.clone();
        let template = &mut document["spec"]["nodeTemplate"];
        if let Some(nested) = template.pointer_mut("/publicIP/eip").map(Json::take) {
            template["publicIP"] = nested;
        }
        if template["runtime"]["name"] == "null" {
            template["runtime"]["name"] = "".into();
        }
        // A list of subnets overrides the single one.
        if let Some(nic) = template.pointer_mut("/nodeNicSpec/primaryNic")
            && let subnets @ [first, ..] = items(&nic["subnetList"])
            && !subnets.contains(&nic["subnetId"])
        {
            nic["subnetId"] = first.clone();
        }
        Ok(Self(document))
    }

    pub fn document(&self) -> &Json {
        &self.0
    }

    pub fn id(&self) -> &str {
        text(&self.0["metadata"]["uid"])
    }

    pub fn name(&self) -> &str {
        text(&self.0["metadata"]["name"])
    }

    pub fn subnet_id(&self) -> &str {
        text(&self.template()["nodeNicSpec"]["primaryNic"]["subnetId"])
    }

    /// The nodes that it has or is creating.
    pub fn current_nodes(&self) -> i64 {
        self.count("currentNode")
    }

    pub fn is_deleting(&self) -> bool {
        self.phase() == "Deleting"
    }

    pub fn has_prepaid_nodes(&self) -> bool {
        self.template()["billingMode"].as_i64().unwrap_or(0) != 0 && self.current_nodes() > 0
    }

    /// Whether the autoscaler may resize it, or any of its extension scale groups.
    pub fn is_autoscaled(&self) -> bool {
        let groups = items(&self.0["spec"]["extensionScaleGroups"]).iter();
        (groups.chain([&self.0])).any(|part| part["spec"]["autoscaling"]["enable"] == true)
    }

    /// The phase, with a word for the empty one, which CCE also shows just before it scales.
    pub fn status(&self) -> &str {
        match self.phase() {
            "" if self.is_at_target() => "Available",
            "" => "Synchronizing",
            phase => phase,
        }
    }

    pub(super) fn phase(&self) -> &str {
        text(&self.0["status"]["phase"])
    }

    pub(super) fn template(&self) -> &Json {
        &self.0["spec"]["nodeTemplate"]
    }

    /// The size that an update has to repeat, which the autoscaler rewrites.
    pub(super) fn size(&self) -> i64 {
        self.0["spec"]["initialNodeCount"].as_i64().unwrap_or(0)
    }

    /// The nodes that it is meant to have, those of its extension scale groups included.
    fn target(&self) -> i64 {
        let groups = items(&self.0["status"]["scaleGroupStatuses"]).iter();
        let desired = groups.filter_map(|group| group["desiredNodeCount"].as_i64());
        match items(&self.0["spec"]["extensionScaleGroups"]) {
            [] => self.size(),
            _ => desired.fold(0, i64::saturating_add).max(self.size()),
        }
    }

    /// Only Huawei Cloud says how many nodes are ready.
    pub(super) fn counts_ready_nodes(&self) -> bool {
        self.0["status"]["activeNode"].is_i64()
    }

    /// The ready nodes, as far as the pool's status tells.
    pub(super) fn ready_nodes(&self) -> i64 {
        let built = self
            .current_nodes()
            .saturating_sub(self.count("creatingNode"));
        self.0["status"]["activeNode"]
            .as_i64()
            .unwrap_or(built.max(0))
    }

    pub(super) fn progress(&self) -> PoolProgress {
        let stalled = self.current_nodes() < self.target() && self.count("creatingNode") == 0;
        let blocked = self.phase() == "SoldOut" || self.obstacles().next().is_some();
        match self.phase() {
            "Error" | "Deleting" => PoolProgress::Failed(format!(
                "{}. See the pool's events in the CCE console.",
                self.summary()
            )),
            _ if stalled && blocked => PoolProgress::CannotGrow(self.why_it_cannot_grow()),
            "Synchronizing" | "Synchronized" => PoolProgress::Moving,
            // Huawei's phases are deprecated in favour of the counts, so those judge a new one.
            _ if self.is_at_target() => PoolProgress::Ready,
            _ => PoolProgress::Moving,
        }
    }

    /// Such as `phase SoldOut, 1 of 4 nodes, QuotaInsufficient: not enough cores`.
    pub(super) fn summary(&self) -> String {
        let (status, nodes, target) = (self.status(), self.current_nodes(), self.target());
        let mut parts = vec![format!("phase {status}, {nodes} of {target} nodes")];
        if self.counts_ready_nodes() && self.ready_nodes() < nodes {
            parts.push(format!("{} ready", self.ready_nodes()));
        }
        for (field, verb) in [("creatingNode", "created"), ("deletingNode", "deleted")] {
            if let moving @ 1.. = self.count(field) {
                parts.push(format!("{moving} being {verb}"));
            }
        }
        parts.extend(self.obstacles().map(|condition| {
            let mut words = ["type", "reason", "message"]
                .map(|key| text(&condition[key]))
                .to_vec();
            if words[0] == "Scalable" {
                words[0] = "not scalable";
            }
            words.retain(|word| !word.is_empty());
            words.dedup();
            words.join(": ")
        }));
        parts.join(", ")
    }

    fn why_it_cannot_grow(&self) -> String {
        let flavor = text(&self.template()["flavor"]);
        let place = format!("flavor {flavor} in zone {}", text(&self.template()["az"]));
        let has = |kind: &str| self.obstacles().any(|condition| condition["type"] == kind);
        let advice = if has("QuotaInsufficient") {
            format!("The project is out of quota for {place}: have it raised, or use fewer nodes.")
        } else if has("ResourceInsufficient") {
            format!("The cloud has sold out of {place}: choose another flavor or zone.")
        } else if self.phase() == "SoldOut" {
            format!(
                "Most likely {place} is sold out, or the project is out of quota: check the quota, or choose another flavor or zone."
            )
        } else {
            format!("CCE cannot add nodes of {place}: see the pool's events in the CCE console.")
        };
        format!("{}. {advice}", self.summary())
    }

    fn obstacles(&self) -> impl Iterator<Item = &Json> {
        let conditions = items(&self.0["status"]["conditions"]).iter();
        conditions.filter(|condition| match text(&condition["type"]) {
            "Scalable" => condition["status"] == "False",
            kind => OBSTACLES.contains(&kind) && condition["status"] == "True",
        })
    }

    fn is_at_target(&self) -> bool {
        self.current_nodes() == self.target()
            && self.ready_nodes() >= self.current_nodes()
            && self.count("creatingNode") == 0
            && self.count("deletingNode") == 0
    }

    fn count(&self, field: &str) -> i64 {
        self.0["status"][field].as_i64().unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn pool(template: Json, status: Json) -> Pool {
        let spec = json!({"initialNodeCount": 4, "nodeTemplate": template});
        Pool::from_wire(&json!({"metadata": {"uid": "id"}, "spec": spec, "status": status}))
            .unwrap()
    }

    #[test]
    fn phase_and_counts_are_judged_together() {
        let when = |kind, status| json!([{"type": kind, "status": status, "message": "why"}]);
        for (status, expected) in [
            (json!({"currentNode": 4}), "Ready"),
            (json!(null), "Moving"),
            (json!({"currentNode": 4, "activeNode": 0}), "Moving"),
            (json!({"currentNode": 4, "activeNode": 4}), "Ready"),
            (
                json!({"phase": "", "currentNode": 4, "creatingNode": 1}),
                "Moving",
            ),
            (
                json!({"phase": "", "currentNode": 4, "deletingNode": 1}),
                "Moving",
            ),
            (json!({"phase": "Synchronized", "currentNode": 4}), "Moving"),
            (json!({"phase": "Novel", "currentNode": 3}), "Moving"),
            (json!({"phase": "Novel", "currentNode": 4}), "Ready"),
            (json!({"phase": "SoldOut", "currentNode": 4}), "Ready"),
            (json!({"phase": "SoldOut", "currentNode": 5}), "Moving"),
            (
                json!({"phase": "SoldOut", "currentNode": 2, "creatingNode": 1}),
                "Moving",
            ),
            (
                json!({"phase": "SoldOut"}),
                "flavor f in zone z is sold out, or the project",
            ),
            (
                json!({"phase": "Error", "currentNode": 4}),
                "phase Error, 4 of 4 nodes",
            ),
            (
                json!({"conditions": when("QuotaInsufficient", "True")}),
                "why. The project is out",
            ),
            (
                json!({"conditions": when("ResourceInsufficient", "True")}),
                "has sold out of",
            ),
            (
                json!({"conditions": when("Scalable", "False")}),
                "not scalable: why",
            ),
            (
                json!({"conditions": when("QuotaInsufficient", "False")}),
                "Moving",
            ),
            (
                json!({"conditions": when("LabelSynchronizing", "True")}),
                "Moving",
            ),
        ] {
            let progress = pool(json!({"flavor": "f", "az": "z"}), status.clone()).progress();
            assert!(
                format!("{progress:?}").contains(expected),
                "{status}: {progress:?}"
            );
        }
    }

    #[test]
    fn the_nodes_of_extension_scale_groups_count_towards_the_target() {
        let groups = json!([{"desiredNodeCount": 4}, {"desiredNodeCount": 2}]);
        for (nodes, status) in [(4, "Synchronizing"), (6, "Available")] {
            let mut pool = pool(
                json!({}),
                json!({"currentNode": nodes, "scaleGroupStatuses": groups}),
            );
            pool.0["spec"]["extensionScaleGroups"] = json!([{}]);
            assert_eq!(pool.status(), status);
        }
    }

    #[test]
    fn replies_are_brought_to_one_form() {
        let template = json!({
            "publicIP": {"count": 1, "eip": {"iptype": "5_bgp"}},
            "runtime": {"name": "null"},
            "nodeNicSpec": {"primaryNic": {"subnetId": "old", "subnetList": ["a", "b"]}},
        });
        let pool = pool(template, Json::Null);
        assert_eq!(pool.template()["publicIP"], json!({"iptype": "5_bgp"}));
        assert_eq!(pool.template()["runtime"]["name"], "");
        assert_eq!(pool.subnet_id(), "a");
        assert!(Pool::from_wire(&json!({"message": "ok"})).is_err());
    }
}
