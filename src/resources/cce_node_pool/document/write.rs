//! Writes an argument's value into a pool's document.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};

use super::extra::leaves;
use super::read::{is_own_disk_param, keys, read};
use crate::clouds::cce::items;
use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{Field, Kind, Omitted};
use crate::resources::cce_node_pool::script;

/// Puts `value` into `document` in place of `prior`, and leaves all else there as it is.
pub fn write(field: &Field, document: &mut Json, value: &Value, prior: &Value) {
    if !field.is_readable() || matches!(field.kind, Kind::PlainScript) {
        return;
    }
    let mut is_set = false;
    edit(document, field.wire, |wire| {
        let encoded = encode(field, wire, value, prior);
        is_set = !encoded.is_null();
        encoded
    });
    if let Some((keys, text)) = field.marker {
        edit(document, keys, |_| is_set.then_some(text).into());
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
    let ours: BTreeSet<_> = keys(prior).chain(keys(value)).collect();
    let others = items(&wire)
        .iter()
        .filter(|item| item["key"].as_str().is_none_or(|key| !ours.contains(key)));
    let entries = value
        .entries()
        .filter_map(|(key, value)| Some((key, value.as_str()?)));
    let is_true = value.as_bool() == Some(true);
    let encoded = match field.kind {
        Kind::Extra => merge_extra(wire, value, prior),
        _ if value.is_null() || value.is_unknown() => Json::Null,
        Kind::Text | Kind::PublicKey if value.as_str() == Some(field.blank) => Json::Null,
        Kind::Number if value.as_i64() == Some(0) => Json::Null,
        Kind::Base64Script => script::bytes(field, value)
            .map(|b| script::encode(&b))
            .into(),
        Kind::Flag if field.null_if_absent => is_true.then_some(true).into(),
        Kind::DigitFlag => is_true.then_some("1").into(),
        Kind::TextFlag => is_true.then_some("true").into(),
        Kind::BillingMode => (value.as_str() == Some("prePaid")).then_some(1).into(),
        Kind::IdSet => (value.items().iter())
            .map(|id| json!({ "id": id.as_str() }))
            .collect(),
        Kind::Labels => {
            let mut labels = wire.as_object().cloned().unwrap_or_default();
            labels.retain(|key, _| !ours.contains(key.as_str()));
            labels.extend(entries.map(|(key, value)| (key.to_owned(), value.into())));
            labels.into()
        }
        Kind::DiskParams => {
            let mut params = wire.as_object().cloned().unwrap_or_default();
            params.retain(|key, value| is_own_disk_param(key, &Value::from(&*value)));
            params.extend(entries.map(|(key, value)| (key.to_owned(), value.into())));
            params.into()
        }
        Kind::Tags => {
            let tags = entries.map(|(key, value)| json!({ "key": key, "value": value }));
            others.cloned().chain(tags).collect()
        }
        Kind::Taints(fields) => {
            let taints =
                (value.items().iter()).map(|taint| encode_object(fields, Json::Null, taint));
            others.cloned().chain(taints).collect()
        }
        Kind::Object(fields) => encode_object(fields, wire, value),
        Kind::List(fields) => (value.items().iter().enumerate())
            .map(|(index, item)| encode_object(fields, wire[index].clone(), item))
            .collect(),
        // A scale group that is sent without its id is deleted with its nodes, and made anew.
        Kind::UnorderedList(fields) | Kind::NamedList(fields) => (value.items().iter())
            .map(|item| encode_object(fields, with_same_name(fields, &wire, item), item))
            .collect(),
        _ => value.to_json(),
    };
    let empty = encoded == "" || encoded == json!([]) || encoded == json!({});
    if empty { Json::Null } else { encoded }
}

fn encode_object(fields: &[Field], mut wire: Json, object: &Value) -> Json {
    for field in fields {
        let value = object.get(field.name);
        let stays = value.is_null() && matches!(field.omitted, Omitted::Kept | Omitted::Unset);
        // What is unchanged keeps the cloud's own spelling.
        let is_unchanged = field.null_if_absent && read(field, &wire) == *value;
        if !stays && !is_unchanged {
            write(field, &mut wire, value, &Value::Null);
        }
    }
    wire
}

/// The element of `list` that has the name of `item`; null if there is none.
fn with_same_name(fields: &[Field], list: &Json, item: &Value) -> Json {
    let name = fields.iter().find(|field| field.name == "name");
    let is_it = |wire: &&Json| name.is_some_and(|name| read(name, wire) == *item.get("name"));
    items(list).iter().find(is_it).cloned().unwrap_or_default()
}

fn merge_extra(mut wire: Json, value: &Value, prior: &Value) -> Json {
    for (keys, _) in leaves(&prior.to_json()) {
        edit(&mut wire, &keys, |_| Json::Null);
    }
    for (keys, leaf) in leaves(&value.to_json()) {
        edit(&mut wire, &keys, |_| leaf.clone());
    }
    wire
}
