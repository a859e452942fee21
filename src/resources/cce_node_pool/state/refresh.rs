//! Brings state up to date with a pool that has been read.

use super::access::{dialect, has_been_read, is_autoscaled};
use crate::clouds::cce::Pool;
use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{self, COUNT, Effect, Field, Kind, Omitted};
use crate::resources::cce_node_pool::compare::{is_none, satisfies};
use crate::resources::cce_node_pool::document;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

/// Keeps the state's spelling wherever the pool still agrees with it.
pub fn refresh(state: &mut Value, private: &mut PoolPrivateState, pool: &Pool) {
    let is_first_read = !has_been_read(state);
    let subnet = Value::from(pool.subnet_id());
    let same_subnet = *state.get("network_id") == subnet;
    for field in arguments::all().filter(|field| field.is_readable()) {
        let known = state.get(field.name);
        let live = document::read_managed(field, pool.document(), &[known]);
        let stored_as = private.stored_as.get(field.name).map(Value::from);
        let still_holds = match field.name {
            _ if known.is_null() => false,
            COUNT => true,
            "network" => same_subnet && !is_none(field, known),
            _ if stored_as.is_some_and(|stored| satisfies(field, &stored, &live)) => true,
            _ if document::is_hidden(field, pool.document()) => true,
            _ if live.is_null() && is_none(field, known) => true,
            _ => !is_none(field, known) && satisfies(field, known, &live),
        };
        if still_holds {
            let completed = with_gaps_filled(field, known, &live);
            state.set(field.name, completed);
        } else {
            private.stored_as.remove(field.name);
            state.set(field.name, live);
        }
    }
    if !same_subnet {
        state.set("network_id", subnet);
        state.set("network_name", Value::Null);
        private.former_network_names.clear();
    }
    if is_first_read {
        private.count_is_inherited |= is_autoscaled(state);
        private.hidden = hidden_arguments(state).map(str::to_owned).collect();
        state.set("annotations", Value::Map(Default::default()));
    }
    private.unmanaged = document::unmanaged(pool.document(), state);
    state.set("id", pool.id());
    state.set("status", pool.status());
    state.set("current_node_count", pool.current_nodes());
}

pub fn set_network_name(state: &mut Value, private: &mut PoolPrivateState, name: Option<String>) {
    let former = (state.get("network_name").as_str()).filter(|old| Some(*old) != name.as_deref());
    private
        .former_network_names
        .extend(former.map(str::to_owned));
    state.set("network_name", name);
}

/// Fills in what the plan left unknown.
pub fn fill_unknowns(state: &mut Value, pool: &Pool) {
    let settings =
        arguments::all().map(|field| (field.name, document::read(field, pool.document())));
    let computed = [
        ("id", pool.id().into()),
        ("network_id", pool.subnet_id().into()),
        ("network_name", Value::Null),
        ("status", pool.status().into()),
        ("current_node_count", pool.current_nodes().into()),
    ];
    for (name, live) in settings.chain(computed) {
        if state.get(name).is_unknown() {
            state.set(name, live);
        }
    }
}

/// A disk's null field asks for nothing, so comparing does not notice that the pool has a value.
fn with_gaps_filled(field: &Field, known: &Value, live: &Value) -> Value {
    let mut completed = known.clone();
    if let (Kind::List(fields), Value::List(items)) = (field.kind, &mut completed) {
        for (item, live) in items.iter_mut().zip(live.items()) {
            for inner in fields
                .iter()
                .filter(|inner| inner.omitted == Omitted::Unset)
            {
                if item.get(inner.name).is_null() {
                    item.set(inner.name, live.get(inner.name));
                }
            }
        }
    }
    completed
}

/// The arguments that this pool may have although neither CCE nor its former state shows them.
fn hidden_arguments(state: &Value) -> impl Iterator<Item = &'static str> {
    let is_prepaid = state.get("charging_mode").as_str() == Some("prePaid");
    let may_have = move |field: &&Field| {
        field.may_be_hidden
            && field.effect(dialect(state)) != Effect::Unsupported
            && (is_prepaid || field.name == "pod_security_groups")
            && state.get(field.name).is_null()
    };
    arguments::all().filter(may_have).map(|field| field.name)
}
