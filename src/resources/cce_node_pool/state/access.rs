//! What a state or a plan says about its pool.

use anyhow::{Context, Result};

use crate::clouds::cce::Dialect;
use crate::plugin::{Instance, Value};
use crate::resources::cce_node_pool::arguments::COUNT;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

/// The ids of the cluster and the pool.
pub fn ids(state: &Value) -> Result<(&str, &str)> {
    let ids = state
        .get("cluster_id")
        .as_str()
        .zip(state.get("id").as_str());
    ids.context("the pool's state has no id; remove it from state and import it")
}

pub fn is_autoscaled(state: &Value) -> bool {
    state.get("autoscaling_enabled").as_bool() == Some(true)
}

/// Whether the pool has fewer nodes than it was given.
pub fn is_short(pool: &Instance) -> bool {
    PoolPrivateState::read(&pool.private).lacks_nodes
        || pool.state.get("current_node_count").as_i64() < pool.state.get(COUNT).as_i64()
}

/// Import and `moved` leave the reading to the refresh that follows them.
pub fn has_been_read(state: &Value) -> bool {
    !state.get("status").is_null()
}

pub fn dialect(state: &Value) -> Dialect {
    match state.get("dialect").as_str() {
        Some("huawei") => Dialect::Huawei,
        _ => Dialect::Otc,
    }
}

pub fn set_dialect(state: &mut Value, dialect: Dialect) {
    let name = match dialect {
        Dialect::Otc => "otc",
        Dialect::Huawei => "huawei",
    };
    state.set("dialect", name);
}
