//! The values that a configuration stands for, by the rules of the Go provider's SDK.

use super::mapping::{GoArgument, GoKind};
use crate::plugin::Value;

/// The configuration with its defaults. What it leaves to the object is as in `prior`, or unknown if that is null.
pub fn proposed(arguments: &[GoArgument], config: &Value, prior: &Value) -> Value {
    let mut values = config.clone();
    for argument in arguments {
        let (given, before) = (config.get(&argument.name), prior.get(&argument.name));
        let is_left_to_object =
            argument.is_read_only() || (argument.is_computed() && argument.is_unset(given));
        let value = match given {
            _ if is_left_to_object && prior.is_null() => Value::Unknown,
            _ if is_left_to_object => before.clone(),
            Value::Null => argument.fallback(),
            Value::List(elements) if !argument.fields.is_empty() => {
                let each = |(position, element): (usize, &Value)| match element {
                    Value::Map(_) => {
                        let partner = partner(argument, element, position, before);
                        proposed(&argument.fields, element, partner)
                    }
                    other => other.clone(),
                };
                Value::list(elements.iter().enumerate().map(each))
            }
            given => given.clone(),
        };
        values.set(&argument.name, value);
    }
    values
}

/// The element of the state that has all that a configured one says, or null.
fn partner<'a>(
    block: &GoArgument,
    element: &Value,
    position: usize,
    before: &'a Value,
) -> &'a Value {
    let agrees = |candidate: &Value| {
        let with = proposed(&block.fields, element, candidate);
        let sent = block.fields.iter().filter(|field| !field.path().is_empty());
        sent.into_iter()
            .all(|field| field.is_same(with.get(&field.name), candidate.get(&field.name)))
    };
    let mut candidates = before.items().iter().enumerate();
    candidates
        .find(|(at, candidate)| (block.kind == GoKind::Set || *at == position) && agrees(candidate))
        .map_or(&Value::Null, |(_, candidate)| candidate)
}

/// `values` without what `config` leaves to the object, which is neither compared nor sent.
pub fn configured_part(arguments: &[GoArgument], values: &Value, config: &Value) -> Value {
    part_that_any_sets(arguments, values, std::slice::from_ref(config))
}

fn part_that_any_sets(arguments: &[GoArgument], values: &Value, configs: &[Value]) -> Value {
    let mut part = values.clone();
    if values.as_map().is_none() {
        return part;
    }
    for argument in arguments {
        let name = &argument.name;
        let is_set = configs
            .iter()
            .any(|config| !argument.is_unset(config.get(name)));
        if argument.is_read_only() || (argument.is_computed() && !is_set) {
            part.set(name, Value::Null);
        } else if let (Value::List(elements), false) =
            (values.get(name), argument.fields.is_empty())
        {
            let given = configs
                .first()
                .map_or(&[][..], |config| config.get(name).items());
            let each = |(position, element): (usize, &Value)| {
                // The elements of a set have no position to pair them by.
                let given = match argument.kind {
                    GoKind::Set => given,
                    _ => given
                        .get(position..=position)
                        .unwrap_or(std::slice::from_ref(element)),
                };
                part_that_any_sets(&argument.fields, element, given)
            };
            part.set(name, Value::list(elements.iter().enumerate().map(each)));
        }
    }
    part
}

/// The plan, with its unknown values as the object has them. So are its null scalars, as in the Go provider.
pub fn fulfilled(arguments: &[GoArgument], planned: &Value, shown: &Value) -> Value {
    let mut state = planned.filled_from(shown);
    for argument in arguments {
        let (name, actual) = (&argument.name, shown.get(&argument.name));
        match planned.get(name) {
            Value::Null if argument.kind.is_scalar() => state.set(name, actual),
            Value::List(elements) if !argument.fields.is_empty() => {
                let each = |(position, element): (usize, &Value)| {
                    let actual = actual.items().get(position).unwrap_or(&Value::Null);
                    let mut element = fulfilled(&argument.fields, element, actual);
                    // Inside a block the Go provider has no nulls.
                    for field in &argument.fields {
                        if let Some(value @ Value::Null) = element.get_mut(&field.name) {
                            *value = field.kind.zero();
                        }
                    }
                    element
                };
                state.set(name, Value::list(elements.iter().enumerate().map(each)));
            }
            _ => {}
        }
    }
    state
}
