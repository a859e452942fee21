//! The pools that this run has refreshed and not yet planned. The CLI plans a tainted pool as a plain
//! create straight after its refresh, so this is how that plan learns of the pool that it replaces.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::state;
use crate::plugin::{Instance, Value};

/// The CLI plans a pool within moments of its refresh, but many pools at once.
const TIME_TO_PLAN: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(10);

/// By the pool's id.
#[derive(Default)]
pub struct Unplanned(Mutex<BTreeMap<String, Refreshed>>);

struct Refreshed {
    pool: Instance,
    /// Whether a create with its name or prefix has been planned.
    is_claimed: bool,
}

impl Unplanned {
    pub fn add(&self, pool: &Instance) {
        if let Ok((_, id)) = state::ids(&pool.state) {
            let refreshed = Refreshed {
                pool: pool.clone(),
                is_claimed: false,
            };
            self.pools().insert(id.to_owned(), refreshed);
        }
    }

    pub fn remove(&self, state: &Value) {
        if let Ok((_, id)) = state::ids(state) {
            self.pools().remove(id);
        }
    }

    /// The largest pool with the cluster and the name or prefix that `config` has.
    pub fn claim_namesake(&self, config: &Value) -> Option<Instance> {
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
        (self.pools().values_mut())
            .filter(|refreshed| is_namesake(&refreshed.pool.state))
            .map(|refreshed| {
                refreshed.is_claimed = true;
                &refreshed.pool
            })
            .max_by_key(|pool| pool.state.get("current_node_count").as_i64())
            .cloned()
    }

    /// The pools refreshed so far that no plan comes for: tainted ones whose configuration now has
    /// another name, prefix or cluster. It waits only while there is such a candidate.
    pub async fn unclaimed(&self) -> Vec<Instance> {
        let ids: Vec<_> = self.pools().keys().cloned().collect();
        let began = Instant::now();
        loop {
            let left: Vec<_> = (self.pools().iter())
                .filter(|(id, refreshed)| ids.contains(id) && !refreshed.is_claimed)
                .map(|(_, refreshed)| refreshed.pool.clone())
                .collect();
            if left.is_empty() || began.elapsed() >= TIME_TO_PLAN {
                return left;
            }
            sleep(PAUSE).await;
        }
    }

    fn pools(&self) -> MutexGuard<'_, BTreeMap<String, Refreshed>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
