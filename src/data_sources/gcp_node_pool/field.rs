//! A field of Google's API: its attribute, and how its value is read from protobuf's JSON.

use serde_json::Value as Json;

use crate::plugin::{AttributeType, Nested, Path, SchemaAttribute, Type, Value};

/// The attribute's name, which in camel case is the field's; its kind; its description.
pub(super) struct GkeField(pub &'static str, pub GkeKind, pub &'static str);

pub(super) enum GkeKind {
    /// Enums too, so that new values pass.
    Text,
    Number,
    Flag,
    Texts,
    TextMap,
    Object(&'static [GkeField]),
    Objects(&'static [GkeField]),
}

pub(super) fn attributes(fields: &[GkeField]) -> impl Iterator<Item = SchemaAttribute> {
    fields.iter().map(|GkeField(name, kind, description)| {
        SchemaAttribute::computed(*name, kind.shape(), *description)
    })
}

/// Reads an object. Protobuf leaves zeros out, so what is absent becomes its zero.
pub(super) fn read(fields: &[GkeField], object: &Json, path: &Path) -> anyhow::Result<Value> {
    let entries = fields.iter().map(|GkeField(name, kind, _)| {
        Ok((
            (*name).to_owned(),
            kind.read(&object[camel_case(name)], &path.attribute(*name))?,
        ))
    });
    entries.collect::<anyhow::Result<_>>().map(Value::Map)
}

impl GkeKind {
    fn shape(&self) -> AttributeType {
        match self {
            Self::Text => Type::String.into(),
            Self::Number => Type::Number.into(),
            Self::Flag => Type::Bool.into(),
            Self::Texts => Type::list(Type::String).into(),
            Self::TextMap => Type::map(Type::String).into(),
            Self::Object(fields) => Nested::single(attributes(fields)).into(),
            Self::Objects(fields) => Nested::list(attributes(fields)).into(),
        }
    }

    fn read(&self, json: &Json, path: &Path) -> anyhow::Result<Value> {
        let mistyped = || {
            anyhow::anyhow!(
                "GKE's answer has a value of the wrong type for {path}; check gcp.endpoint"
            )
        };
        let each = |element: Self| {
            let items = json.as_array().into_iter().flatten().enumerate();
            let items = items.map(|(index, item)| element.read(item, &path.index(index)));
            items.collect::<anyhow::Result<_>>().map(Value::List)
        };
        let number = |digits: &str| digits.parse().map(Value::Number).map_err(|_| mistyped());
        match (self, json) {
            (Self::Text, Json::Null) => Ok("".into()),
            (Self::Number, Json::Null) => Ok(0.into()),
            (Self::Flag, Json::Null) => Ok(false.into()),
            (Self::Text, Json::String(_)) | (Self::Flag, Json::Bool(_)) => Ok(json.into()),
            (Self::Number, Json::Number(digits)) => number(digits.as_str()),
            // 64-bit numbers come as text.
            (Self::Number, Json::String(digits)) => number(digits),
            (Self::Texts, Json::Null | Json::Array(_)) => each(Self::Text),
            (Self::Objects(fields), Json::Null | Json::Array(_)) => each(Self::Object(fields)),
            (Self::Object(fields), Json::Null | Json::Object(_)) => read(fields, json, path),
            (Self::TextMap, Json::Null | Json::Object(_)) => {
                let entries = json.as_object().into_iter().flatten();
                let entries = entries
                    .map(|(key, text)| Ok((key.clone(), Self::Text.read(text, &path.key(key))?)));
                entries.collect::<anyhow::Result<_>>().map(Value::Map)
            }
            _ => Err(mistyped()),
        }
    }
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_');
    let mut camel = words.next().unwrap_or_default().to_owned();
    for mut letters in words.map(str::chars) {
        camel.extend(letters.next().map(|first| first.to_ascii_uppercase()));
        camel.extend(letters);
    }
    camel
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::{super::pool_fields::POOL, *};

    #[test]
    fn numbers_are_exact_in_either_form() {
        for sent in [json!("9007199254740993"), json!(9_007_199_254_740_993_i64)] {
            let pool = read(
                POOL,
                &json!({ "maxPodsConstraint": { "maxPodsPerNode": sent } }),
                &Path::default(),
            )
            .unwrap();
            assert_eq!(
                pool.get("max_pods_constraint")
                    .get("max_pods_per_node")
                    .as_i64(),
                Some(9_007_199_254_740_993)
            );
        }
    }

    #[test]
    fn a_mistyped_value_is_named_and_not_taken_for_zero() {
        for (pool, place) in [
            (json!({ "config": [] }), "for config;"),
            (
                json!({ "initialNodeCount": "three" }),
                "for initial_node_count;",
            ),
            (
                json!({ "config": { "taints": [{ "key": 1 }] } }),
                "for config.taints[0].key;",
            ),
            (
                json!({ "config": { "labels": { "a": true } } }),
                r#"for config.labels["a"];"#,
            ),
        ] {
            let message = read(POOL, &pool, &Path::default()).unwrap_err().to_string();
            assert!(message.contains(place), "{message}");
        }
    }
}
