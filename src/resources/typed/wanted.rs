//! What a typed configuration asks of an object.

use super::layout::{Argument, EXTRA_ATTRIBUTES, Layout, extra_key};
use super::shape::within;
use super::state;
use crate::plugin::Value;
use crate::reconcile::{Declared, DeclaredKey, Record, Secrecy};

/// For a plan, whose configuration has `ignore_changes` filled in. `prior` is `None` for a create.
pub fn of_configuration(layout: &Layout, config: &Value, prior: Option<&Record>) -> Declared {
    let key = |argument: &Argument| match config.get(&argument.name) {
        Value::Null => None,
        value => Some(DeclaredKey {
            is_known: value.is_wholly_known(),
            ..layout.key(argument, argument.value_in(config))
        }),
    };
    let mut declared = state::declared(layout, layout.settable().filter_map(key).collect(), config);
    let Some(prior) = prior else {
        return declared;
    };
    let has_unknown_keys = config.get(EXTRA_ATTRIBUTES).is_unknown();
    if has_unknown_keys {
        // Until its keys are known, those that it had may still be wanted.
        let extras = prior
            .declared
            .keys
            .iter()
            .filter(|key| extra_key(key).is_some());
        declared.keys.extend(extras.map(|key| DeclaredKey {
            is_known: false,
            ..key.clone()
        }));
    }
    let mut declared = prior.with_removals(declared);
    declared
        .unknown
        .extend(has_unknown_keys.then_some(Secrecy::Plain));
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
        let earlier = unchanged
            .and_then(|(_, record)| record.applied_keys().iter().find(|key| key.key == *name));
        let given = layout.key(argument, argument.value_in(config));
        let value = match config.get(name) {
            Value::Null if argument.secrecy == Secrecy::WriteOnly => return None,
            _ if argument.secrecy == Secrecy::WriteOnly => return Some(given),
            _ if !argument.is_computed() => Some(value).filter(|value| !value.is_null())?,
            Value::Null => return None,
            // The plan shows what the object keeps.
            spelling if given.is_unset() && spelling != planned.get(name) => return None,
            // Under `ignore_changes`, the configuration may have other fields than the plan.
            _ if earlier.is_some() => return earlier.cloned(),
            _ if value.is_null() => return None,
            _ => within(&argument.shape.outline(&given.value), value),
        };
        Some(layout.key(argument, value))
    };
    let declared = state::declared(layout, layout.settable().filter_map(key).collect(), planned);
    let Some((state, record)) = prior else {
        return declared;
    };
    // This configuration lacks what `ignore_changes` filled in, so only the plan tells what is to be undone.
    let mut declared = record.with_removals(declared);
    declared.removed.retain(|name, _| {
        let is_extra = record.declared.key(name).and_then(extra_key).is_some();
        let mut holders = (layout.giving(name))
            .map(|argument| argument.version().unwrap_or(argument.name.clone()));
        is_extra || holders.any(|holder| state.get(&holder) != planned.get(&holder))
    });
    declared
}
