//! When two scalars are spellings of one value.

use std::net::IpAddr;

use ipnet::IpNet;
use serde_json::Value;

use super::{Attribute, Rule, ValueType};

/// Equal, or a number or boolean and its text. Two strings must be the same string.
pub fn same_scalar(left: &Value, right: &Value) -> bool {
    match (left, right) {
        (Value::Number(left), Value::Number(right)) => same_number(left.as_str(), right.as_str()),
        (Value::Number(number), Value::String(text))
        | (Value::String(text), Value::Number(number)) => same_number(number.as_str(), text),
        (Value::Bool(flag), Value::String(text)) | (Value::String(text), Value::Bool(flag)) => {
            boolean(text) == Some(*flag)
        }
        _ => left == right,
    }
}

/// Compares digits, so that no large number is rounded into another.
fn same_number(left: &str, right: &str) -> bool {
    fn trimmed(number: &str) -> &str {
        let is_plain_decimal = number.contains('.') && !number.contains(['e', 'E']);
        if is_plain_decimal {
            number.trim_end_matches('0').trim_end_matches('.')
        } else {
            number
        }
    }
    let has_exponent = left.contains(['e', 'E']) || right.contains(['e', 'E']);
    trimmed(left) == trimmed(right)
        || (has_exponent
            && matches!((left.parse::<f64>(), right.parse::<f64>()), (Ok(left), Ok(right)) if left == right))
}

fn boolean(text: &str) -> Option<bool> {
    text.to_ascii_lowercase().parse().ok()
}

/// Converts a scalar to the given type where nothing is lost, and leaves it for the server to refuse otherwise.
pub fn convert(value: Value, to: ValueType) -> Value {
    match (to, &value) {
        (ValueType::String, Value::Number(_) | Value::Bool(_)) => Value::String(value.to_string()),
        (ValueType::Int | ValueType::Number, Value::String(text)) => {
            text.trim().parse().map_or(value, Value::Number)
        }
        (ValueType::Bool, Value::String(text)) => boolean(text).map_or(value, Value::Bool),
        _ => value,
    }
}

/// The one spelling that stands for all that the attribute's rules make equal.
pub fn canonical(attribute: &Attribute, mut value: Value) -> Value {
    if let (Some(_), Value::String(encoded)) = (attribute.encoding, &mut value) {
        encoded.retain(|character| !character.is_ascii_whitespace());
    }
    let value = attribute
        .compare
        .iter()
        .fold(value, |value, rule| match &value {
            Value::String(text) => respell(*rule, text).unwrap_or(value),
            _ => value,
        });
    let is_synonym = |word: &Value| match (word, &value) {
        (Value::String(word), Value::String(text)) => word.eq_ignore_ascii_case(text),
        _ => same_scalar(word, &value),
    };
    let group = attribute
        .synonyms
        .iter()
        .find(|group| group.iter().any(is_synonym));
    group
        .and_then(|group| group.first())
        .cloned()
        .unwrap_or(value)
}

fn respell(rule: Rule, text: &str) -> Option<Value> {
    Some(match rule {
        Rule::Case => text.to_lowercase().into(),
        Rule::Trim => text.trim().into(),
        Rule::Ip => prefix(text)?.to_string().into(),
        Rule::Network => prefix(text)?.trunc().to_string().into(),
        Rule::Time => instant(text)?.to_string().into(),
        Rule::Json => serde_json::from_str(text).ok()?,
        Rule::TrailingDot => text.strip_suffix('.')?.into(),
        Rule::Empty => text.is_empty().then_some(Value::Null)?,
        Rule::UpToColon => return None,
    })
}

fn prefix(text: &str) -> Option<IpNet> {
    text.parse()
        .ok()
        .or_else(|| text.parse::<IpAddr>().ok().map(IpNet::from))
}

/// OpenStack leaves out the zone of a time in UTC.
pub fn instant(text: &str) -> Option<jiff::Timestamp> {
    let in_utc = || jiff::tz::Offset::UTC.to_timestamp(text.parse().ok()?).ok();
    text.parse().ok().or_else(in_utc)
}
