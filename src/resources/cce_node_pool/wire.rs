//! Reads a field's value from a pool's document, and writes it there.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::field::{Field, Kind};
use super::{rules, script};
use crate::clouds::cce::{is_clouds_label, items};
use crate::plugin::Value;

/// The field's value in `document`. What is absent is empty, zero or false, since CCE omits those.
pub fn read(field: &Field, document: &Json) -> Value {
    let wire = match field.wire {
        [] => &Json::Null,
        keys => keys.iter().fold(document, |node, key| &node[key]),
    };
    let text = wire.as_str().filter(|text| !text.is_empty());
    let object = |fields: &[Field], wire: &Json| {
        Value::object(fields.iter().map(|field| (field.name, read(field, wire))))
    };
    match field.kind {
        Kind::Text | Kind::PublicKey | Kind::Base64Script => text.unwrap_or(field.blank).into(),
        Kind::PlainScript => script::plain(text.unwrap_or_default()),
        Kind::Password => Value::Null,
        Kind::Number => wire.as_i64().filter(|number| *number != 0).into(),
        Kind::Count => wire.as_i64().unwrap_or(0).into(),
        Kind::Flag => (*wire == true).into(),
        Kind::DigitFlag => (text == Some("1")).into(),
        Kind::TextSet => Value::list(items(wire).iter().filter_map(Json::as_str)),
        Kind::Labels | Kind::Annotations => {
            let entries = wire.as_object().into_iter().flatten();
            Value::object(entries.map(|(key, value)| (key, value.as_str().unwrap_or_default())))
        }
        Kind::Tags => Value::object(items(wire).iter().filter_map(|tag| {
            Some((
                tag["key"].as_str()?,
                tag["value"].as_str().unwrap_or_default(),
            ))
        })),
        Kind::Object(fields) => {
            let value = object(fields, wire);
            // CCE answers with empty shells for what is not set.
            (value != object(fields, &Json::Null))
                .then_some(value)
                .into()
        }
        Kind::List(fields) | Kind::Bag(fields) | Kind::Taints(fields) => {
            Value::list(items(wire).iter().map(|item| object(fields, item)))
        }
    }
}

/// The value of a field that is not set.
pub fn none(field: &Field) -> Value {
    read(field, &Json::Null)
}

/// Like [`read`], but of labels, tags and taints only the keys that the values in `known` have.
/// With nothing known, as after an import, all that are not plainly the cloud's own.
pub fn read_managed(field: &Field, document: &Json, known: &[&Value]) -> Value {
    let managed: BTreeSet<_> = known.iter().flat_map(|value| keys(value)).collect();
    let take_all = known.iter().all(|value| value.is_null());
    let is_ours = |key: &str| match field.kind {
        _ if !take_all => managed.contains(key),
        Kind::Tags => !rules::is_clouds_tag(key),
        _ => !is_clouds_label(key),
    };
    let mut value = read(field, document);
    match (field.kind, &mut value) {
        (Kind::Labels | Kind::Tags, Value::Map(entries)) => entries.retain(|key, _| is_ours(key)),
        (Kind::Taints(_), Value::List(taints)) => {
            taints.retain(|taint| taint.get("key").as_str().is_some_and(is_ours));
        }
        _ => {}
    }
    value
}

/// Puts `value` into `document` in place of `prior`, and leaves all else there as it is.
pub fn write(field: &Field, document: &mut Json, value: &Value, prior: &Value) {
    if field.is_readable() && !matches!(field.kind, Kind::PlainScript) {
        edit(document, field.wire, |wire| {
            encode(field, wire, value, prior)
        });
    }
}

/// Replaces what lies at `keys`. Null removes it, and any object that this leaves empty.
pub fn edit(node: &mut Json, keys: &[&str], change: impl FnOnce(Json) -> Json) {
    let [key, rest @ ..] = keys else {
        *node = change(node.take());
        return;
    };
    let mut members = node.as_object_mut().map(std::mem::take).unwrap_or_default();
    let mut member = members.remove(*key).unwrap_or_default();
    edit(&mut member, rest, change);
    if !member.is_null() {
        members.insert((*key).to_owned(), member);
    }
    *node = if members.is_empty() {
        Json::Null
    } else {
        members.into()
    };
}

fn encode(field: &Field, wire: Json, value: &Value, prior: &Value) -> Json {
    let object = |fields: &[Field], mut wire: Json, value: &Value| {
        for field in fields {
            write(field, &mut wire, value.get(field.name), &Value::Null);
        }
        wire
    };
    let ours: BTreeSet<_> = keys(prior).chain(keys(value)).collect();
    let others = items(&wire)
        .iter()
        .filter(|item| item["key"].as_str().is_none_or(|key| !ours.contains(key)));
    let entries = value
        .entries()
        .filter_map(|(key, value)| Some((key, value.as_str()?)));
    let encoded = match field.kind {
        _ if value.is_null() || value.is_unknown() => Json::Null,
        Kind::Text | Kind::PublicKey if value.as_str() == Some(field.blank) => Json::Null,
        Kind::Base64Script => script::bytes(field, value)
            .map(|b| script::encode(&b))
            .into(),
        Kind::DigitFlag => (value.as_bool() == Some(true)).then_some("1").into(),
        Kind::Labels => {
            let mut labels = wire.as_object().cloned().unwrap_or_default();
            labels.retain(|key, _| !ours.contains(key.as_str()));
            labels.extend(entries.map(|(key, value)| (key.to_owned(), value.into())));
            labels.into()
        }
        Kind::Tags => {
            let tags = entries.map(|(key, value)| json!({ "key": key, "value": value }));
            others.cloned().chain(tags).collect()
        }
        Kind::Taints(fields) => {
            let taints = value
                .items()
                .iter()
                .map(|taint| object(fields, Json::Null, taint));
            others.cloned().chain(taints).collect()
        }
        Kind::Object(fields) => object(fields, wire.clone(), value),
        Kind::List(fields) | Kind::Bag(fields) => (value.items().iter().enumerate())
            .map(|(index, item)| object(fields, wire[index].clone(), item))
            .collect(),
        _ => value.to_json(),
    };
    let empty = encoded == "" || encoded == json!([]) || encoded == json!({});
    if empty { Json::Null } else { encoded }
}

/// The keys that a map sets, or those of a set of taints.
fn keys(marks: &Value) -> impl Iterator<Item = &str> {
    let set = marks.entries().filter(|(_, value)| !value.is_null());
    let taints = marks
        .items()
        .iter()
        .filter_map(|taint| taint.get("key").as_str());
    set.map(|(key, _)| key).chain(taints)
}
