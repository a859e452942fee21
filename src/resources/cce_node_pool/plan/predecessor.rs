//! The pool that a new one replaces, and what the new one must not lose of it: nodes, money,
//! encryption and security groups.

use serde::{Deserialize, Serialize};

use super::changes::changes;
use crate::clouds::cce::UNSUBSCRIBE;
use crate::plugin::{Diagnostic, Diagnostics, Path, Value};
use crate::resources::cce_node_pool::arguments::{COUNT, DRAIN_TIMEOUT};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

const GROUPS: [&str; 2] = ["security_groups", "pod_security_groups"];

/// It travels in a plan's private state, so it holds no secret.
#[derive(Debug, Deserialize, Serialize)]
pub struct ReplacedPool {
    name: String,
    nodes: i64,
    /// The count that the plan gives it, and so its successor.
    pub planned_count: Option<i64>,
    /// Whether the user has just said how large the pool is to be.
    pub is_resized: bool,
    /// Whether its delete drains it.
    pub is_drained: bool,
    is_prepaid: bool,
    is_root_encrypted: bool,
    /// Their places in `data_volumes`.
    encrypted_disks: Vec<usize>,
    /// Each argument that gives it security groups, with their ids.
    groups: Vec<(String, Vec<String>)>,
}

impl ReplacedPool {
    /// `planned` is the pool as an update would leave it.
    pub fn new(prior: &Value, planned: &Value, private: &PoolPrivateState) -> Self {
        let is_encrypted = |disk: &Value| disk.get("encrypted").as_bool() == Some(true);
        let disks = prior.get("data_volumes").items().iter().enumerate();
        let groups = GROUPS.into_iter().map(|name| {
            let ids = prior.get(name).items().iter().filter_map(Value::as_str);
            (name.to_owned(), ids.map(str::to_owned).collect::<Vec<_>>())
        });
        let has_default_key = (private.unmanaged.iter()).any(|keys| {
            keys == &[
                "nodeTemplate",
                "rootVolume",
                "metadata",
                "__system__encrypted",
            ]
        });
        Self {
            name: prior.get("name").as_str().unwrap_or_default().to_owned(),
            nodes: prior.get("current_node_count").as_i64().unwrap_or(0),
            planned_count: planned.get(COUNT).as_i64(),
            is_resized: changes(prior, planned, private)
                .iter()
                .any(|field| field.name == COUNT),
            is_drained: !prior.get(DRAIN_TIMEOUT).is_null(),
            is_prepaid: prior.get("charging_mode").as_str() == Some("prePaid"),
            is_root_encrypted: has_default_key
                || (prior.get("root_volume_cmk_id").as_str()).is_some_and(|key| !key.is_empty()),
            encrypted_disks: (disks.filter(|(_, disk)| is_encrypted(disk)))
                .map(|(place, _)| place)
                .collect(),
            groups: groups.filter(|(_, ids)| !ids.is_empty()).collect(),
        }
    }

    /// Why the pool `new`, made from `config`, must not take its place. What is unknown passes.
    pub fn objections(&self, config: &Value, new: &Value) -> Diagnostics {
        if let Some(prepaid) = self.paid_twice() {
            return vec![prepaid];
        }
        let mut errors = Diagnostics::from_iter(self.fewer_nodes(new));
        errors.extend(self.undrained(config));
        errors.extend(self.lost_encryption(config, new));
        for (argument, ids) in &self.groups {
            if config.get(argument).is_null() {
                let detail = format!(
                    "Node pool {} has {argument} = {ids:?}, and the configuration does not. Add that to keep them, or write {argument} = [] to give them up.",
                    self.name
                );
                errors.push(Diagnostic::error(
                    "The new pool would lose its security groups",
                    detail,
                ));
            }
        }
        errors
    }

    pub fn paid_twice(&self) -> Option<Diagnostic> {
        let Self { name, nodes, .. } = self;
        let detail = format!(
            "CCE refuses to delete node pool {name} while it has its {nodes} prepaid node(s), so you would pay for both pools. {UNSUBSCRIBE} To move the workloads before that, add the new pool as a second resource with another name. If the pool is tainted, `untaint` keeps it, and the next apply adds any nodes that its create did not get."
        );
        (self.is_prepaid && *nodes > 0)
            .then(|| Diagnostic::error("A prepaid pool cannot be replaced", detail))
    }

    fn fewer_nodes(&self, new: &Value) -> Option<Diagnostic> {
        let Self { name, nodes, .. } = self;
        let count = new
            .get(COUNT)
            .as_i64()
            .filter(|count| count < nodes && !self.is_resized)?;
        let detail = format!(
            "Node pool {name} has {nodes} nodes now, and the pool that replaces it would start with {count}. Set {COUNT} = {nodes} to keep the size, or change {COUNT} to the smaller size that you want."
        );
        Some(Diagnostic::error("The new pool would be smaller", detail).at(COUNT))
    }

    /// A delete sees only the state, so it knows nothing of an argument that this edit adds.
    fn undrained(&self, config: &Value) -> Option<Diagnostic> {
        let detail = format!(
            "Node pool {} is deleted with the settings of its last apply, which had no {DRAIN_TIMEOUT}. Apply {DRAIN_TIMEOUT} by itself first, and then replace the pool.",
            self.name
        );
        (!self.is_drained && self.nodes > 0 && !config.get(DRAIN_TIMEOUT).is_null()).then(|| {
            Diagnostic::error("The old pool would not be drained", detail).at(DRAIN_TIMEOUT)
        })
    }

    fn lost_encryption(&self, config: &Value, new: &Value) -> Diagnostics {
        let mut lost = Vec::new();
        if self.is_root_encrypted && config.get("root_volume_cmk_id").is_null() {
            lost.push("Its system disk is encrypted. Set root_volume_cmk_id to the key's id, or to \"\" to give that up.".to_owned());
        }
        let (wanted, disks) = (config.get("data_volumes"), new.get("data_volumes").items());
        for &place in self.encrypted_disks.iter().filter(|_| !wanted.is_unknown()) {
            let says_nothing = match wanted.items().get(place) {
                Some(disk) => disk.get("encrypted").is_null() && disk.get("cmk_id").is_null(),
                None => wanted.is_null(),
            };
            if says_nothing && place < disks.len() {
                let disk = Path::from("data_volumes").index(place);
                lost.push(format!("Its disk {disk} is encrypted. Give it encrypted = true and a cmk_id, or encrypted = false to give that up."));
            }
        }
        let describe = |what| {
            let detail = format!(
                "The configuration leaves out a setting of node pool {}. {what}",
                self.name
            );
            Diagnostic::error("The new pool would lose its disk encryption", detail)
        };
        lost.into_iter().map(describe).collect()
    }
}
