//! Reads an argument's value from a pool's document.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::extra;
use crate::clouds::cce::{is_clouds_label, items};
use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{Field, Kind, checks};
use crate::resources::cce_node_pool::script;

/// The field's value in `document`. What is absent is empty, zero or false, since CCE omits those,
/// or null for a field that is declared so.
pub fn read(field: &Field, document: &Json) -> Value {
    let wire = match field.wire {
        [] => &Json::Null,
        keys => at(document, keys),
    };
    let value = decode(field, wire);
    if field.null_if_absent && value == decode(field, &Json::Null) {
        return Value::Null;
    }
    value
}

/// The value of a field that is not set.
pub fn none(field: &Field) -> Value {
    read(field, &Json::Null)
}

/// Like [`read`], but of labels, tags and taints only the keys that the values in `known` have.
/// With nothing known, as after an import, all that are not plainly the cloud's own. Of
/// `extra_spec`, what the first of `known` names.
pub fn read_managed(field: &Field, document: &Json, known: &[&Value]) -> Value {
    let managed: BTreeSet<_> = known.iter().flat_map(|value| keys(value)).collect();
    let take_all = known.iter().all(|value| value.is_null());
    let is_ours = |key: &str| match field.kind {
        _ if !take_all => managed.contains(key),
        Kind::Tags => !checks::is_clouds_tag(key),
        _ => !is_clouds_label(key),
    };
    let mut value = read(field, document);
    match (field.kind, &mut value, known) {
        (Kind::Labels | Kind::Tags, Value::Map(entries), _) => {
            entries.retain(|key, _| is_ours(key))
        }
        (Kind::Taints(_), Value::List(taints), _) => {
            taints.retain(|taint| taint.get("key").as_str().is_some_and(is_ours));
        }
        (Kind::Extra, _, [declared, ..]) => {
            return extra::project(&declared.to_json(), at(document, field.wire)).into();
        }
        _ => {}
    }
    value
}

/// Whether the reply says nothing of a field that the pool may have all the same.
pub fn is_hidden(field: &Field, document: &Json) -> bool {
    field.may_be_hidden && at(document, field.wire).is_null()
}

/// CCE marks the disk that holds the containers, whether or not it was asked to.
pub fn is_own_disk_param(key: &str, value: &Value) -> bool {
    key == "useType" && value.as_str() == Some("docker")
}

pub(super) fn at<'a>(document: &'a Json, keys: &[&str]) -> &'a Json {
    keys.iter().fold(document, |node, key| &node[key])
}

/// The keys that a map sets, or those of a set of taints.
pub fn keys(collection: &Value) -> impl Iterator<Item = &str> {
    let set = collection.entries().filter(|(_, value)| !value.is_null());
    let taints = (collection.items().iter()).filter_map(|taint| taint.get("key").as_str());
    set.map(|(key, _)| key).chain(taints)
}

fn decode(field: &Field, wire: &Json) -> Value {
    let text = wire.as_str().filter(|text| !text.is_empty());
    let entries = wire.as_object().into_iter().flatten();
    let object = |fields: &[Field], wire: &Json| {
        Value::object(fields.iter().map(|field| (field.name, read(field, wire))))
    };
    match field.kind {
        Kind::Text | Kind::PublicKey | Kind::Base64Script => text.unwrap_or(field.blank).into(),
        Kind::PlainScript => script::plain(text.unwrap_or_default()),
        Kind::Password | Kind::Extra => Value::Null,
        Kind::Number => wire.as_i64().filter(|number| *number != 0).into(),
        Kind::Count => wire.as_i64().unwrap_or(0).into(),
        Kind::Flag => (*wire == true).into(),
        Kind::DigitFlag => (text == Some("1")).into(),
        Kind::TextFlag => (text == Some("true")).into(),
        Kind::BillingMode if wire.as_i64().unwrap_or(0) == 0 => field.blank.into(),
        Kind::BillingMode => "prePaid".into(),
        Kind::TextSet | Kind::TextList => Value::list(items(wire).iter().filter_map(Json::as_str)),
        Kind::IdSet => Value::list(items(wire).iter().filter_map(|item| item["id"].as_str())),
        Kind::Labels | Kind::Annotations => {
            Value::object(entries.map(|(key, value)| (key, value.as_str().unwrap_or_default())))
        }
        Kind::DiskParams => {
            let as_text = |value: &Json| match value {
                Json::String(_) | Json::Null => Value::from(value),
                other => other.to_string().into(),
            };
            let params = entries.map(|(key, value)| (key, as_text(value)));
            Value::object(
                params.filter(|(key, value)| !value.is_null() && !is_own_disk_param(key, value)),
            )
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
        Kind::List(fields)
        | Kind::UnorderedList(fields)
        | Kind::NamedList(fields)
        | Kind::Taints(fields) => Value::list(items(wire).iter().map(|item| object(fields, item))),
    }
}
