//! Which differences between state and plan reach the cloud.

use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{self, COUNT, Field, LOGIN};
use crate::resources::cce_node_pool::compare::is_none;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

/// The arguments that the apply has to send.
pub fn changes(prior: &Value, planned: &Value, private: &PoolPrivateState) -> Vec<&'static Field> {
    differences(prior, planned)
        .filter(|field| {
            field.name != "name_prefix" && why_state_only(field, prior, planned, private).is_none()
        })
        .collect()
}

pub fn differences(prior: &Value, planned: &Value) -> impl Iterator<Item = &'static Field> {
    arguments::all().filter(|field| {
        let (old, new) = (prior.get(field.name), planned.get(field.name));
        old != new && !(is_none(field, old) && is_none(field, new))
    })
}

/// Why a new value for a pool that was taken over is only recorded in state, if it is.
pub fn why_state_only(
    field: &Field,
    prior: &Value,
    planned: &Value,
    private: &PoolPrivateState,
) -> Option<&'static str> {
    let nodes = prior.get("current_node_count").as_i64().unwrap_or(0);
    let would_not_grow = planned
        .get(COUNT)
        .as_i64()
        .is_some_and(|count| count <= nodes);
    if field.name == COUNT && private.has_inherited_count() && would_not_grow {
        Some(
            "When the pool was imported or moved, its size was left to the autoscaler or ignored by its former provider. The pool is not made smaller now. The next change to this value will resize it.",
        )
    } else if LOGIN.contains(&field.name) && is_first_password(prior, planned, private) {
        Some(
            "CCE never shows a pool's password, so this is taken to be the one that the pool has. The next change to it will be sent.",
        )
    } else if private.hidden.contains(field.name) && prior.get(field.name).is_null() {
        Some(
            "CCE does not show it, so this is taken to be the value that the pool had when it was imported. If it is not, replace the pool with -replace.",
        )
    } else {
        None
    }
}

fn is_first_password(prior: &Value, planned: &Value, private: &PoolPrivateState) -> bool {
    let no_key = |pool: &Value| pool.get("ssh_key").as_str() == Some("");
    let known = |name: &&str| private.configured.contains(*name) || !prior.get(name).is_null();
    no_key(prior) && no_key(planned) && !LOGIN[1..].iter().any(known)
}
