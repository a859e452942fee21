//! What a typed configuration asks of an object.

use serde_json::Value as Json;

use super::layout::{Argument, EXTRA_ATTRIBUTES, Layout};
use super::shape::within;
use super::state;
use crate::plugin::Value;
use crate::reconcile::{Declared, DeclaredKey, Record, Secrecy};

/// For a plan, whose configuration has `ignore_changes` filled in. `prior` is `None` for a create.
pub fn of_configuration(layout: &Layout, config: &Value, prior: Option<&Record>) -> Declared {
    let key = |argument: &Argument| match config.get(&argument.name) {
        Value::Null => unset(layout, argument, config, prior?),
        value => Some(DeclaredKey {
            is_known: value.is_wholly_known(),
            ..layout.key(argument, argument.value_in(config))
        }),
    };
    let mut declared = state::declared(layout, layout.settable().filter_map(key).collect(), config);
    if config.get(EXTRA_ATTRIBUTES).is_unknown() {
        // Until its keys are known, those that it had may still be wanted.
        let earlier = prior.iter().flat_map(|prior| &prior.declared.keys);
        let extras = earlier.filter(|key| layout.named(&key.key).is_none());
        declared.keys.extend(extras.map(|key| DeclaredKey {
            is_known: false,
            ..key.clone()
        }));
    }
    declared
}

/// For an apply. The plan has the values, and only the configuration says which of them are the user's.
pub fn of_plan(
    layout: &Layout,
    planned: &Value,
    config: &Value,
    prior: Option<(&Value, &Record)>,
) -> Declared {
    let key = |argument: &Argument| {
        let (name, value) = (&argument.name, argument.value_in(planned));
        let unchanged = prior.filter(|(state, _)| state.get(name) == planned.get(name));
        let earlier = unchanged.and_then(|(_, record)| {
            let mut keys = record
                .declared
                .keys
                .iter()
                .filter(|_| !record.private.manages_nothing);
            keys.find(|key| key.key == *name)
        });
        let value = match config.get(name) {
            Value::Null if argument.secrecy == Secrecy::WriteOnly => return None,
            _ if argument.secrecy == Secrecy::WriteOnly => argument.value_in(config),
            _ if !argument.is_computed() && value.is_null() => {
                return unset(layout, argument, planned, prior?.1);
            }
            _ if !argument.is_computed() => value,
            Value::Null if unchanged.is_some() => return None,
            Value::Null => return unset(layout, argument, config, prior?.1),
            // Under `ignore_changes`, the configuration may have other fields than the plan.
            _ if earlier.is_some() => return earlier.cloned(),
            _ if value.is_null() => return None,
            _ => within(&argument.shape.outline(&argument.value_in(config)), value),
        };
        Some(layout.key(argument, value))
    };
    state::declared(layout, layout.settable().filter_map(key).collect(), planned)
}

/// What it asks that an argument which the last apply set is now null.
fn unset(
    layout: &Layout,
    argument: &Argument,
    arguments: &Value,
    prior: &Record,
) -> Option<DeclaredKey> {
    let mut siblings = layout.giving(&argument.attribute);
    let was_set = prior
        .declared
        .keys
        .iter()
        .any(|key| key.key == argument.name);
    let is_given_otherwise = siblings.any(|sibling| !arguments.get(&sibling.name).is_null())
        || layout
            .extra_keys(arguments)
            .any(|key| key.name == argument.attribute);
    if !was_set || is_given_otherwise {
        return None;
    }
    Some(layout.key(argument, prior.when_unset(&argument.attribute)?))
}

/// Stops managing what an apply has emptied because it was unset.
pub fn release_unset(layout: &Layout, record: &mut Record, config: &Value) {
    let is_unset = |key: &DeclaredKey| {
        let is_empty =
            key.value.is_null() || key.value.as_object().is_some_and(|map| map.is_empty());
        is_empty && layout.named(&key.key).is_some() && config.get(&key.key).is_null()
    };
    if record.declared.keys.iter().any(is_unset) {
        let mut declared = record.declared.clone();
        declared.keys.retain(|key| !is_unset(key));
        record.declare(declared);
    }
}

/// The value that the plan shows for an argument which is emptied.
pub fn emptied(layout: &Layout, argument: &Argument, key: &DeclaredKey) -> Value {
    let value = match &key.value {
        Json::Null => layout.attribute(argument).cleared(),
        empty => empty.clone(),
    };
    argument.shape.to_state(&value)
}
