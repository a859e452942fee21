//! Small helpers on JSON values.

use serde_json::Value;

use super::Attributes;

/// Follows a dotted path of keys and list positions. The empty path is the value itself.
pub fn at<'a>(value: &'a Value, path: &str) -> Option<&'a Value> {
    if path.is_empty() {
        return Some(value);
    }
    match value {
        Value::Object(object) => field(object, path),
        Value::Array(items) => {
            let (position, rest) = path.split_once('.').unwrap_or((path, ""));
            at(items.get(position.parse::<usize>().ok()?)?, rest)
        }
        _ => None,
    }
}

/// Like [`at`]. A key that itself holds dots is found too.
pub fn field<'a>(object: &'a Attributes, path: &str) -> Option<&'a Value> {
    object.get(path).or_else(|| {
        let (key, rest) = path.split_once('.')?;
        at(object.get(key)?, rest)
    })
}

/// Moves out what [`at`] finds, so that a long list is not copied.
pub fn take(mut value: Value, path: &str) -> Option<Value> {
    match value.get_mut(path) {
        Some(found) => Some(found.take()),
        None if path.is_empty() => Some(value),
        None => at(&value, path).cloned(),
    }
}

/// A string, number or boolean as text.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(number) => Some(number.to_string()),
        Value::Bool(flag) => Some(flag.to_string()),
        _ => None,
    }
}

/// A list's elements; any other value is a list of one.
pub fn elements(value: &Value) -> &[Value] {
    match value {
        Value::Array(items) => items,
        other => std::slice::from_ref(other),
    }
}

pub fn is_empty(value: &Value) -> bool {
    match value {
        Value::Null => true,
        Value::String(text) => text.is_empty(),
        Value::Array(items) => items.is_empty(),
        Value::Object(object) => object.is_empty(),
        Value::Bool(_) | Value::Number(_) => false,
    }
}

/// An attribute's value, unless it is absent or null.
pub fn given<'a>(object: &'a Attributes, name: &str) -> Option<&'a Value> {
    object.get(name).filter(|value| !value.is_null())
}

/// Adds `other` to `target`, map by map.
pub fn merge(target: &mut Attributes, other: Attributes) {
    for (key, value) in other {
        match (target.get_mut(&key), value) {
            (Some(Value::Object(inner)), Value::Object(more)) => merge(inner, more),
            (_, value) => {
                target.insert(key, value);
            }
        }
    }
}

/// Every string inside a value.
pub fn strings<'a>(value: &'a Value, found: &mut Vec<&'a str>) {
    match value {
        Value::String(text) => found.push(text),
        Value::Array(items) => items.iter().for_each(|item| strings(item, found)),
        Value::Object(object) => object.values().for_each(|item| strings(item, found)),
        _ => {}
    }
}

/// `current` with `patch` applied: maps are merged at any depth, and a null removes its key.
pub fn patched(current: &Value, patch: &Value) -> Value {
    let Value::Object(patch) = patch else {
        return patch.clone();
    };
    let mut result = current.as_object().cloned().unwrap_or_default();
    for (key, change) in patch {
        let before = result.remove(key).unwrap_or_default();
        if !change.is_null() {
            result.insert(key.clone(), patched(&before, change));
        }
    }
    result.into()
}
