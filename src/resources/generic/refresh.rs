//! Bringing the state up to date with an object. No I/O.

use serde_json::Value as Json;

use super::given::{Given, Part, Source};
use super::memory::Memory;
use super::schema::{ATTRIBUTES, CONTENT_SHA256, RESOURCE, SENSITIVE_RESOURCE};
use super::view::{View, without_secret_keys};
use crate::catalog::{Attributes, Place, compare, json};
use crate::plugin::Value;

/// Stands in for a secret that has changed, where the state would show it.
const CHANGED_OUTSIDE: &str = "(changed outside)";

/// The state with drift in its attributes, and the object in `resource`.
pub fn refreshed(state: &Given<'_>, memory: &mut Memory, object: &Attributes) -> Value {
    let mut result = state.arguments.clone();
    memory.follow(state.type_, object);
    let view = show(state, memory, object, &mut result);
    if memory.owned.is_none() {
        result.set(ATTRIBUTES, Json::from(view.settable(state.type_)));
        return result;
    }
    for part in state.from(Source::STORED) {
        let is_overwritten = is_overwritten(state, part, object);
        if is_overwritten && state.type_.attribute(part.name).place == Place::File {
            result.set(CONTENT_SHA256, CHANGED_OUTSIDE);
        } else if let Some(value) = (is_overwritten.then(|| CHANGED_OUTSIDE.into()))
            .or_else(|| drifted(state, part, memory, object))
            && let Some(argument) = result.get_mut(part.source.argument())
        {
            argument.set(part.key, value);
        }
    }
    result
}

/// Sets `resource` and `sensitive_resource` in `state`.
pub fn show(given: &Given<'_>, memory: &Memory, object: &Attributes, state: &mut Value) -> View {
    let mut hidden = given.leaves(Source::SECRET);
    hidden.extend(memory.hidden.iter().cloned());
    let view = View::of(given.type_, object, &hidden);
    let mut secrets = Value::from(Json::from(view.secrets.clone()));
    // What the server showed once is all that there will ever be.
    for (name, value) in state
        .get(SENSITIVE_RESOURCE)
        .entries()
        .filter(|(name, _)| !view.secrets.contains_key(*name))
    {
        secrets.set(name, value);
    }
    state.set(RESOURCE, Json::from(view.resource.clone()));
    state.set(SENSITIVE_RESOURCE, made_by_server(given, &secrets));
    view
}

/// Leaves out the secrets that the user gives.
pub fn made_by_server(given: &Given<'_>, secrets: &Value) -> Value {
    let is_given = |name: &str| given.part(name).is_some_and(|part| !part.value.is_null());
    Value::object(secrets.entries().filter(|(name, _)| !is_given(name)))
}

/// Whether data that no read shows has another fingerprint than when it was last seen.
fn is_overwritten(state: &Given<'_>, part: &Part<'_>, object: &Attributes) -> bool {
    let fingerprint = state.type_.attribute(part.name).fingerprint.as_ref();
    fingerprint.is_some_and(|name| {
        let before = state.arguments.get(RESOURCE).get(name).to_json();
        let has_changed = json::given(object, name).is_some_and(|now| *now != before);
        has_changed && !before.is_null() && !part.value.is_null() && !state.is_frozen(part.name)
    })
}

/// The part's value in the state from now on, if that is another.
fn drifted(
    state: &Given<'_>,
    part: &Part<'_>,
    memory: &mut Memory,
    object: &Attributes,
) -> Option<Json> {
    let (type_, name) = (state.type_, part.name);
    let attribute = type_.attribute(name);
    let is_secret = part.source != Source::Plain || type_.is_secret(name);
    let is_withheld = is_secret
        && (memory.masked.contains(name) || (type_.is_secret(name) && !object.contains_key(name)));
    if !attribute.is_returned() || state.is_frozen(name) || is_withheld {
        return None;
    }
    let stored = part.value.to_json();
    let comparable = without_secret_keys(attribute, stored.clone());
    let actual = without_secret_keys(attribute, object.get(name).cloned().unwrap_or_default());

    let echo = memory.echoes.get(name).filter(|_| !is_secret).cloned();
    let value = match echo {
        Some(echo) if state.is_shown(name, &echo.sent, object) => {
            memory.echoes.remove(name);
            echo.sent
        }
        Some(echo) if compare::satisfies(attribute, &echo.read, &actual) => echo.sent,
        _ if state.is_shown(name, &comparable, object) => return None,
        _ if is_secret && part.source == Source::Plain => return Some(CHANGED_OUTSIDE.into()),
        // With no keys to go by, a value that is partly secret cannot be told from its secret part.
        _ if !comparable.is_object()
            && memory
                .hidden
                .iter()
                .any(|path| path.first().is_some_and(|first| first == name)) =>
        {
            CHANGED_OUTSIDE.into()
        }
        _ => compare::project(attribute, &comparable, &actual),
    };
    (value != comparable).then(|| with_secret_keys(value, stored, &comparable))
}

/// Puts back the keys of `stored` that a read cannot show.
fn with_secret_keys(mut value: Json, stored: Json, comparable: &Json) -> Json {
    if let (Json::Object(map), Json::Object(mut stored)) = (&mut value, stored) {
        stored.retain(|key, _| comparable.get(key).is_none());
        json::merge(map, stored);
    }
    value
}
