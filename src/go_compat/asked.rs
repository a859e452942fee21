//! From the Go provider's arguments to attributes under the catalogue's names. No I/O.

use serde_json::Value as Json;

use super::mapping::{EVERY, FIRST, GO_REGION, GoArgument, GoKind, GoTarget, GoType, ID, SETTINGS};
use crate::catalog::{Attributes, compare, template};
use crate::plugin::{Path, Value};
use crate::reconcile::{Declared, DeclaredKey, Secrecy};
use crate::resources::lifecycle::local_file::CONTENT_SHA256;
use crate::resources::lifecycle::{MICROVERSION, REGION};
use crate::resources::timeouts::TIMEOUTS;

/// What the arguments for which `is_meant` holds ask for, by attribute and setting. Unknown values stay unknown.
pub fn gathered(go: &GoType, values: &Value, is_meant: impl Fn(&GoArgument) -> bool) -> Value {
    let mut asked = GoKind::Map.zero();
    for argument in go.arguments.iter().filter(|argument| is_meant(argument)) {
        add(argument, values, &mut asked);
    }
    asked
}

fn add(argument: &GoArgument, values: &Value, asked: &mut Value) {
    let mut value = values.get(&argument.name);
    if argument.is_unset(value) {
        // The Go provider sends its own zero value, where the server would choose `true`.
        let is_sent = argument.kind == GoKind::Bool
            && argument.ours.is_true_by_default
            && !argument.is_computed()
            && !argument.keys.negated
            && argument.keys.when_true.is_none();
        if !is_sent {
            return;
        }
        value = &Value::Bool(false);
    }
    if argument.keys.refused.is_some() && !argument.is_read() {
        return;
    }
    let add_fields = |element: &Value, object: &mut Value| {
        for field in &argument.fields {
            if !field.is_read_only() || argument.is_read_only() {
                add(field, element, object);
            }
        }
    };
    let object_of = |element: &Value| {
        let mut object = GoKind::Map.zero();
        add_fields(element, &mut object);
        object
    };
    match (&argument.target, value) {
        (GoTarget::Nowhere, _) => {}
        (GoTarget::Flat, _) => add_fields(value.items().first().unwrap_or(value), asked),
        (GoTarget::Spread(path), Value::Map(_)) => put(asked, path, argument.normal(value)),
        (GoTarget::Spread(path), _) if path.is_empty() => {}
        (GoTarget::Path(path), Value::List(elements)) if !argument.fields.is_empty() => {
            let mut objects = elements.iter().map(object_of);
            if !argument.ours.is_object {
                put(asked, path, Value::list(objects));
            } else if let Some(object) = objects.find(|object| object.entries().next().is_some()) {
                put(asked, path, object);
            }
        }
        (GoTarget::Path(path) | GoTarget::Spread(path), _) => {
            put(asked, path, argument.to_ours(value))
        }
    }
}

/// Sets the value at `path`. Objects are merged, and otherwise the first value stays.
pub fn put(holder: &mut Value, path: &[String], value: Value) {
    match (path.split_first(), holder, value) {
        (None, Value::Map(entries), Value::Map(more)) => {
            for (key, value) in more {
                entries.entry(key).or_insert(value);
            }
        }
        (None, holder @ Value::Null, value) => *holder = value,
        (Some((step, rest)), holder @ Value::Null, Value::List(items)) if step == EVERY => {
            *holder = Value::list(items.into_iter().map(|item| {
                let mut element = Value::Null;
                put(&mut element, rest, item);
                element
            }));
        }
        (Some((step, rest)), holder @ Value::Null, value) => {
            let mut inner = Value::Null;
            put(&mut inner, rest, value);
            *holder = match step == FIRST {
                true => Value::list([inner]),
                false => Value::object([(step, inner)]),
            };
        }
        (Some((_, rest)), Value::List(items), value) => {
            if let Some(first) = items.first_mut() {
                put(first, rest, value);
            }
        }
        (Some((step, rest)), Value::Map(entries), value) => {
            put(entries.entry(step.clone()).or_default(), rest, value)
        }
        _ => {}
    }
}

/// Changes the value at `path`, if there is one.
pub fn replace(holder: &mut Value, path: &[String], value: &Value) {
    match (path.split_first(), holder) {
        (None, holder) => *holder = value.clone(),
        (Some((_, rest)), Value::List(items)) => {
            items.iter_mut().for_each(|item| replace(item, rest, value))
        }
        (Some((step, rest)), holder) => {
            if let Some(inner) = holder.get_mut(step) {
                replace(inner, rest, value);
            }
        }
    }
}

pub fn remove(asked: &mut Value, name: &str) {
    if let Value::Map(entries) = asked {
        entries.remove(name);
    }
}

/// The values as JSON, without the settings.
pub fn attributes(asked: &Value) -> Attributes {
    let own = asked.entries().filter(|(name, _)| !SETTINGS.contains(name));
    own.map(|(name, value)| (name.to_owned(), value.to_json()))
        .collect()
}

/// Adds the attributes of the mapping's `set`.
pub fn add_constants(go: &GoType, asked: &mut Value) {
    if go.keys.set.is_empty() {
        return;
    }
    let others = attributes(asked);
    for (name, value) in &go.keys.set {
        if let Some(value) = template::render(value, &others) {
            put(asked, std::slice::from_ref(name), value.into());
        }
    }
}

/// Empties in `now` what only `before` has, since to the Go provider an unset argument is an empty one.
pub fn add_emptied(go: &GoType, before: &Value, now: &mut Value) {
    for (name, value) in before.entries() {
        let attribute = go.type_.attribute(name);
        let is_password = attribute.secret && !attribute.is_returned();
        let cannot_be_empty = attribute.is_servers_choice() || is_password;
        let is_kept = now.as_map().is_some_and(|now| now.contains_key(name))
            || SETTINGS.contains(&name)
            || !go.type_.attributes.contains_key(name)
            || (cannot_be_empty && !go.type_.is_create_only(name));
        if !is_kept {
            let emptied = match value {
                Value::Bool(flag) => (!flag).into(),
                Value::List(_) => GoKind::List.zero(),
                Value::Map(_) if attribute.is_map(&value.to_json()) => GoKind::Map.zero(),
                _ if attribute.clear.is_none() => attribute.default.as_deref().into(),
                _ => Value::Null,
            };
            now.set(name, emptied);
        }
    }
}

/// Of a list that is shared with others, adds their elements to both sides. `all` is the object as last seen.
pub fn add_others_elements(go: &GoType, all: &Attributes, before: &mut Value, now: &mut Value) {
    for (name, elements) in all.iter().filter(|(name, _)| go.is_shared(name)) {
        if before.get(name).is_null() && now.get(name).is_null() {
            continue;
        }
        let own = before.get(name).to_json();
        let attribute = go.type_.attribute(name);
        let is_own =
            |element: &Json| compare::contains(attribute, &vec![element.clone()].into(), &own);
        let others = elements
            .as_array()
            .into_iter()
            .flatten()
            .filter(|element| !is_own(element));
        let others: Vec<Value> = others.map(Value::from).collect();
        for side in [&mut *before, &mut *now] {
            if !side.get(name).is_unknown() {
                let mut whole = others.clone();
                let added = side.get(name).items().iter();
                whole.extend(added.filter(|element| !others.contains(element)).cloned());
                side.set(name, whole);
            }
        }
    }
}

pub fn declared(go: &GoType, asked: &Value) -> Declared {
    let type_ = &go.type_;
    let sent = (asked.entries())
        .filter(|(name, _)| !go.is_servers_own(name))
        .filter(|(name, _)| !(SETTINGS.contains(name) || go.keys.is_part && *name == ID));
    let key = |(given, value): (&str, &Value)| {
        let name = type_.resolve(given).unwrap_or(given);
        let holder = go.giving(given).find(|argument| !argument.is_read_only());
        let is_secret = type_.attribute(name).secret
            || holder.is_some_and(|one| one.keys.sensitive == Some(true));
        DeclaredKey {
            secrecy: match is_secret {
                true => Secrecy::Sensitive,
                false => Secrecy::Plain,
            },
            key: match holder {
                Some(holder) if holder.target == GoTarget::Flat || holder.path().len() > 1 => {
                    format!("{}.{given}", holder.name)
                }
                Some(holder) => holder.name.clone(),
                None => given.to_owned(),
            },
            name: name.to_owned(),
            value: value.to_json(),
            is_known: value.is_wholly_known(),
            spells_unset: false,
        }
    };
    let mut declared = Declared::new(type_, sent.map(key));
    declared.content_sha256 = asked.get(CONTENT_SHA256).into();
    declared
}

pub fn path_of(key: &DeclaredKey) -> Path {
    (key.key.split('.')).fold(Path::default(), |path, step| path.attribute(step))
}

/// What `lifecycle` reads beside the attributes. `values` is a plan or a state.
pub fn settings(go: &GoType, values: &Value) -> Value {
    let has_setting = |argument: &GoArgument| {
        argument.target == GoTarget::Flat || argument.attributes().is_empty()
    };
    let asked = gathered(go, values, has_setting);
    let mut settings = Value::object(asked.entries().filter(|(name, _)| SETTINGS.contains(name)));
    settings.set(REGION, region(values));
    settings.set(MICROVERSION, go.keys.microversion.as_ref());
    settings.set(TIMEOUTS, values.get(TIMEOUTS));
    settings
}

pub fn region(values: &Value) -> Option<&str> {
    (values.get(GO_REGION).as_str()).filter(|region| !region.is_empty())
}
