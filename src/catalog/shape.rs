//! The shape of an attribute's values: how it is written, and where a value departs from it.

use serde_json::Value;

use super::{Attribute, Attributes, Rule, ValueType, json, suggest};

/// What OpenStack's services take for a boolean.
const BOOLEAN_WORDS: [&str; 12] = [
    "true", "false", "t", "f", "yes", "no", "y", "n", "on", "off", "1", "0",
];

/// One place where a value does not have its attribute's shape. It never quotes the value, which may be secret.
#[derive(Debug, PartialEq, Eq)]
pub enum Misfit {
    WrongType {
        path: String,
        expected: &'static str,
    },
    UnknownKey {
        path: String,
        key: String,
        /// The known key that it is most likely a slip for.
        meant: Option<String>,
    },
}

/// The type as Terraform would write it, such as `set(string)`. An object's fields are left out.
pub fn notation(attribute: &Attribute) -> String {
    let has_fields = !attribute.fields.is_empty();
    let outer = name_of(attribute.value_type);
    match (attribute.value_type, attribute.items) {
        (ValueType::List | ValueType::Set, _) if has_fields => format!("{outer}(object)"),
        (ValueType::Map, ValueType::List) if has_fields => "map(list(object))".into(),
        (_, ValueType::Any) if attribute.item_key.is_some() => format!("{outer}(string)"),
        (_, ValueType::Any) => outer.into(),
        (_, items) => format!("{outer}({})", name_of(items)),
    }
}

fn name_of(value_type: ValueType) -> &'static str {
    match value_type {
        ValueType::Any => "any",
        ValueType::String => "string",
        ValueType::Int => "int",
        ValueType::Number => "number",
        ValueType::Bool => "bool",
        ValueType::List => "list",
        ValueType::Set => "set",
        ValueType::Map => "map",
        ValueType::Object => "object",
    }
}

/// Where `value` has a type that no server takes, or a key that the catalogue lacks. `path` names the value.
pub fn misfits(path: &str, attribute: &Attribute, value: &Value) -> Vec<Misfit> {
    let is_word = attribute.values.contains(value);
    if json::is_empty(value) || is_word || attribute.compare.contains(&Rule::Json) {
        return Vec::new();
    }
    match (attribute.value_type, value) {
        (ValueType::List | ValueType::Set, Value::Array(items)) => (items.iter().enumerate())
            .flat_map(|(index, item)| of_element(&format!("{path}[{index}]"), attribute, item))
            .collect(),
        (ValueType::List | ValueType::Set, _)
            if attribute.takes_one || attribute.joined_by.is_some() =>
        {
            of_element(path, attribute, value)
        }
        (ValueType::Map | ValueType::Object, Value::Object(entries)) => {
            of_entries(path, attribute, entries)
        }
        (expected, _) => wrong_type(path, expected, value),
    }
}

fn of_element(path: &str, attribute: &Attribute, item: &Value) -> Vec<Misfit> {
    let holds_objects = !attribute.fields.is_empty() || attribute.item_key.is_some();
    match item {
        Value::Object(entries) if holds_objects => of_entries(path, attribute, entries),
        _ if attribute.item_key.is_some() => wrong_type(path, ValueType::String, item),
        _ if holds_objects => wrong_type(path, ValueType::Object, item),
        _ => wrong_type(path, attribute.items, item),
    }
}

fn of_entries(path: &str, attribute: &Attribute, entries: &Attributes) -> Vec<Misfit> {
    let given = entries.iter().filter(|(_, value)| !value.is_null());
    let misfits_of = |(key, value): (&String, &Value)| {
        let inner = format!("{path}.{key}");
        match attribute.fields.get(key) {
            Some(field) => misfits(&inner, field, value),
            None if !attribute.fields.is_empty() => vec![Misfit::UnknownKey {
                path: path.to_owned(),
                key: key.clone(),
                meant: meant_key(attribute, key).cloned(),
            }],
            None if attribute.value_type == ValueType::Map => {
                wrong_type(&inner, attribute.items, value)
            }
            None => Vec::new(),
        }
    };
    given.flat_map(misfits_of).collect()
}

/// A field's name in typed resources counts as a slip for its key, as its `misspellings` do.
fn meant_key<'a>(attribute: &'a Attribute, given: &str) -> Option<&'a String> {
    let spellings = (attribute.fields.iter()).flat_map(|(key, field)| {
        [key]
            .into_iter()
            .chain(&field.argument)
            .chain(&field.misspellings)
            .map(move |s| (s, key))
    });
    let closest = suggest::closest(given, spellings.clone().map(|(one, _)| one.as_str()))?;
    (spellings.into_iter()).find_map(|(spelling, key)| (spelling == closest).then_some(key))
}

fn wrong_type(path: &str, expected: ValueType, value: &Value) -> Vec<Misfit> {
    let text = json::text(value).map(|text| text.trim().to_lowercase());
    let (fits, expected) = match expected {
        ValueType::Any => (true, "anything"),
        ValueType::String => (text.is_some(), "a string"),
        ValueType::Int | ValueType::Number => (
            text.is_some_and(|text| text.parse::<f64>().is_ok()),
            "a number",
        ),
        ValueType::Bool => (
            text.is_some_and(|text| BOOLEAN_WORDS.contains(&text.as_str())),
            "true or false",
        ),
        ValueType::List | ValueType::Set => (value.is_array(), "a list"),
        ValueType::Map | ValueType::Object => (value.is_object(), "an object"),
    };
    let path = path.to_owned();
    let misfit = (!fits && !json::is_empty(value)).then_some(Misfit::WrongType { path, expected });
    misfit.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    fn found(type_: &str, name: &str, value: Value) -> Vec<String> {
        let type_ = Catalog::default().qualified(type_).unwrap();
        let text = |misfit| match misfit {
            Misfit::WrongType { path, expected } => format!("{path}: {expected}"),
            Misfit::UnknownKey { path, key, meant } => format!("{path}: {key} -> {meant:?}"),
        };
        let all = misfits(name, type_.attribute(name), &value);
        all.into_iter().map(text).collect()
    }

    #[test]
    fn what_a_server_takes_fits() {
        for (type_, name, value) in [
            ("network/network", "mtu", json!("1400")),
            ("network/network", "name", json!(7)),
            ("network/network", "is_shared", json!("True")),
            ("network/network", "is_shared", json!(0)),
            ("network/port", "fixed_ips", json!(["10.0.0.4", null])),
            ("network/port", "fixed_ips", json!([{"other": null}])),
            ("network/port", "binding_profile", json!({"a": [1]})),
            ("network/bgpvpn", "route_targets", json!("64512:1")),
            ("compute/flavor", "swap", json!("")),
            ("compute/server", "networks", json!("none")),
            ("compute/server", "security_groups", json!([{"name": "a"}])),
            (
                "compute/server",
                "scheduler_hints",
                json!({"same_host": "a"}),
            ),
            ("orchestration/stack", "tags", json!("a,b")),
        ] {
            assert_eq!(found(type_, name, value), [""; 0], "{type_} {name}");
        }
    }

    #[test]
    fn a_wrong_type_is_found_at_any_depth() {
        let server = |name, value| found("compute/server", name, value);
        assert_eq!(server("name", json!(["a"])), ["name: a string"]);
        assert_eq!(server("tags", json!("a")), ["tags: a list"]);
        assert_eq!(
            server("is_locked", json!("maybe")),
            ["is_locked: true or false"]
        );
        assert_eq!(server("networks", json!(["a"])), ["networks[0]: an object"]);
        assert_eq!(
            server("metadata", json!({"a": [1]})),
            ["metadata.a: a string"]
        );
        assert_eq!(
            server("block_device_mapping", json!([{}, {"volume_size": "big"}])),
            ["block_device_mapping[1].volume_size: a number"]
        );
    }

    #[test]
    fn an_unknown_key_comes_with_the_one_that_was_meant() {
        let networks = json!([{"network_id": "a", "fixedip": "b", "colour": "c"}]);
        let mut all = found("compute/server", "networks", networks);
        all.sort();
        assert_eq!(
            all,
            [
                "networks[0]: colour -> None",
                "networks[0]: fixedip -> Some(\"fixed_ip\")",
                "networks[0]: network_id -> Some(\"uuid\")",
            ]
        );
    }
}
