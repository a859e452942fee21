//! The private state of a pool.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::arguments;
use crate::plugin::{Instance, Value};

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Notes {
    /// The arguments that the last apply's configuration set.
    pub configured: BTreeSet<String>,
    /// What the cloud stored, where that is not what it was sent.
    pub stored_as: BTreeMap<String, Json>,
    /// What the subnet was called before, so that renaming it cannot replace the pool.
    pub former_network_names: BTreeSet<String>,
    /// The count in state came from an autoscaled pool, and no configuration has replaced it.
    pub count_is_inherited: bool,
    /// The annotations in state never reached the nodes.
    pub annotations_failed: bool,
}

impl Notes {
    pub fn read(private: &Json) -> Self {
        Self::deserialize(private).unwrap_or_default()
    }

    pub fn record_configuration(&mut self, config: &Value) {
        let set = arguments::all().filter(|field| !config.get(field.name).is_null());
        self.configured = set.map(|field| field.name.to_owned()).collect();
    }

    /// The object to store.
    pub fn with(&self, state: Value) -> Instance {
        let private = serde_json::to_value(self).unwrap_or_default();
        Instance { state, private }
    }
}
