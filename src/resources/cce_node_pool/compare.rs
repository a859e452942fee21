//! Whether a pool has what a configuration asks for, however either is spelled.

use super::arguments::{Field, Kind, Omitted};
use super::{document, script};
use crate::plugin::Value;

/// Whether `actual` gives what `wanted` asks for. Inside an object, null asks for nothing.
pub fn satisfies(field: &Field, wanted: &Value, actual: &Value) -> bool {
    if !wanted.is_wholly_known() {
        return false;
    }
    let object = |fields: &[Field], wanted: &Value, actual: &Value| {
        fields.iter().all(|field| {
            let wanted = wanted.get(field.name);
            wanted.is_null() || satisfies(field, wanted, actual.get(field.name))
        })
    };
    let (left, right) = (wanted.items(), actual.items());
    match field.kind {
        _ if wanted == actual => true,
        // The cloud fills these in, so an empty one is one that is left out.
        Kind::Text | Kind::PublicKey | Kind::Number
            if field.omitted == Omitted::Kept && is_none(field, wanted) =>
        {
            true
        }
        Kind::Text | Kind::Password | Kind::BillingMode => {
            text(field, wanted) == text(field, actual)
        }
        Kind::PublicKey => {
            let key = |value| text(field, value).split_whitespace().take(2);
            key(wanted).eq(key(actual))
        }
        Kind::Base64Script => script::bytes(field, wanted) == script::bytes(field, actual),
        Kind::Flag | Kind::DigitFlag | Kind::TextFlag | Kind::Count | Kind::Number => {
            is_none(field, wanted) && is_none(field, actual)
        }
        Kind::PlainScript | Kind::Extra => false,
        Kind::DiskParams => disk_params(wanted).eq(disk_params(actual)),
        Kind::TextList => left == right,
        Kind::Labels | Kind::Tags | Kind::Annotations => {
            let set = wanted.entries().filter(|(_, value)| !value.is_null());
            set.eq(actual.entries())
        }
        Kind::TextSet | Kind::IdSet => pair_up(left, right, |a, b| a == b),
        Kind::Taints(fields) | Kind::NamedList(fields) => pair_up(left, right, |a, b| {
            let same = |field: &Field| satisfies(field, a.get(field.name), b.get(field.name));
            fields.iter().all(same)
        }),
        Kind::UnorderedList(fields) => pair_up(left, right, |a, b| object(fields, a, b)),
        Kind::List(fields) => {
            left.len() == right.len() && left.iter().zip(right).all(|(a, b)| object(fields, a, b))
        }
        Kind::Object(fields) => !wanted.is_null() && object(fields, wanted, actual),
    }
}

/// Whether the value says that the field is not set.
pub fn is_none(field: &Field, value: &Value) -> bool {
    let is_empty = match value {
        Value::Null => true,
        Value::String(text) => text.is_empty() || text == field.blank,
        _ if !field.null_if_absent => false,
        Value::Unknown => false,
        Value::Bool(flag) => !flag,
        Value::Number(number) => number.as_i64() == Some(0),
        Value::List(items) => items.is_empty(),
        Value::Map(_) => disk_params(value).next().is_none(),
    };
    is_empty || *value == document::none(field)
}

fn disk_params(map: &Value) -> impl Iterator<Item = (&str, &Value)> {
    (map.entries())
        .filter(|(key, value)| !value.is_null() && !document::is_own_disk_param(key, value))
}

fn text<'a>(field: &Field, value: &'a Value) -> &'a str {
    value
        .as_str()
        .filter(|text| !text.is_empty())
        .unwrap_or(field.blank)
}

/// Whether each element has a partner of its own, in any order.
fn pair_up(left: &[Value], right: &[Value], matches: impl Fn(&Value, &Value) -> bool) -> bool {
    let mut free: Vec<_> = right.iter().collect();
    left.len() == right.len()
        && left.iter().all(|item| {
            let partner = free.iter().position(|other| matches(item, other));
            partner.map(|index| free.swap_remove(index)).is_some()
        })
}
