//! What a pool's state cannot hold. It is readable in the state file, so it holds no secret.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::arguments;
use crate::plugin::{Instance, Value};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct PoolPrivateState {
    /// The arguments that the last apply's configuration set.
    pub configured: BTreeSet<String>,
    /// What the cloud stored, where that is not what it was sent.
    pub stored_as: BTreeMap<String, Json>,
    /// What the cloud chose for the arguments that the create left to it.
    pub chosen_by_cloud: BTreeMap<String, Json>,
    /// The keys from `spec` to each live setting that no argument holds, for a replacement's warning.
    pub unmanaged: BTreeSet<Vec<String>>,
    /// Arguments that an imported pool may have, although CCE does not show them.
    pub hidden: BTreeSet<String>,
    /// What the subnet was called before, so that renaming it cannot replace the pool.
    pub former_network_names: BTreeSet<String>,
    /// The count in state is the size that the pool had when it was taken over, which the autoscaler
    /// or another provider was left to choose. No configuration has replaced it.
    pub count_is_inherited: bool,
    /// Its create failed for lack of nodes, so the count in state is the nodes that it got.
    pub lacks_nodes: bool,
    /// The annotations in state never reached the nodes.
    pub annotations_failed: bool,
}

impl PoolPrivateState {
    pub fn read(private: &Json) -> Self {
        Self::deserialize(private).unwrap_or_default()
    }

    /// Whether the count in state is still one that no applied configuration has given.
    pub fn has_inherited_count(&self) -> bool {
        self.count_is_inherited && !self.configured.contains(arguments::COUNT)
    }

    pub fn record_configuration(&mut self, config: &Value) {
        let set = arguments::all().filter(|field| !config.get(field.name).is_null());
        self.configured = set.map(|field| field.name.to_owned()).collect();
        self.hidden.retain(|name| !self.configured.contains(name));
    }

    /// The instance to store.
    pub fn with(&self, state: Value) -> Instance {
        let private = serde_json::to_value(self).unwrap_or_default();
        Instance { state, private }
    }
}
