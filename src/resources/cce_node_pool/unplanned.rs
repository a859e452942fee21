//! The pools that this run has refreshed and not yet planned. The CLI plans a tainted pool as a plain
//! create straight after its refresh, so this is how that plan learns of the pool that it replaces.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::state;
use crate::plugin::{Instance, Value};

/// By the pool's id.
#[derive(Default)]
pub struct Unplanned(Mutex<BTreeMap<String, Instance>>);

impl Unplanned {
    pub fn add(&self, pool: &Instance) {
        if let Ok((_, id)) = state::ids(&pool.state) {
            self.pools().insert(id.to_owned(), pool.clone());
        }
    }

    pub fn remove(&self, state: &Value) {
        if let Ok((_, id)) = state::ids(state) {
            self.pools().remove(id);
        }
    }

    /// The largest pool with the cluster and the name or prefix that `config` has.
    pub fn namesake(&self, config: &Value) -> Option<Instance> {
        let is_same = |pool: &Value, argument: &str, attribute: &str| {
            !config.get(argument).is_null() && config.get(argument) == pool.get(attribute)
        };
        let is_namesake = |pool: &Value| {
            (config.get("region_name").is_null() || is_same(pool, "region_name", "region_name"))
                && ["cluster_id", "cluster_name"]
                    .iter()
                    .any(|key| is_same(pool, "cluster", key))
                && ["name", "name_prefix"]
                    .iter()
                    .any(|key| is_same(pool, key, key))
        };
        (self.pools().values())
            .filter(|pool| is_namesake(&pool.state))
            .max_by_key(|pool| pool.state.get("current_node_count").as_i64())
            .cloned()
    }

    fn pools(&self) -> MutexGuard<'_, BTreeMap<String, Instance>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
