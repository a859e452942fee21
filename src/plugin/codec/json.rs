//! The JSON forms of types and of stored state.

use std::sync::Arc;

use anyhow::{Context, Result, bail};
use serde_json::{Value as Json, json};

use super::typed::{MAX_DEPTH, TypedValue, deeper};
use crate::plugin::{Type, Value};

pub fn type_to_json(ty: &Type) -> Json {
    let of = |kind: &str, inner: Json| Json::Array(vec![kind.into(), inner]);
    match ty {
        Type::Bool => json!("bool"),
        Type::Number => json!("number"),
        Type::String => json!("string"),
        Type::Dynamic => json!("dynamic"),
        Type::List(element) => of("list", type_to_json(element)),
        Type::Set(element) => of("set", type_to_json(element)),
        Type::Map(element) => of("map", type_to_json(element)),
        Type::Tuple(elements) => of("tuple", elements.iter().map(type_to_json).collect()),
        Type::Object(attributes) => of(
            "object",
            attributes
                .iter()
                .map(|(name, ty)| (name, type_to_json(ty)))
                .collect(),
        ),
    }
}

pub(super) fn parse(bytes: &[u8]) -> Result<Json> {
    serde_json::from_slice(bytes).with_context(|| {
        format!("the value's type is malformed or nested more than {MAX_DEPTH} levels deep")
    })
}

pub(super) fn type_from_json(json: &Json, depth: usize) -> Result<Type> {
    let inner = |json| type_from_json(json, deeper(depth)?);
    let (kind, detail) = match json {
        Json::Array(parts) => (parts.first().and_then(Json::as_str), parts.get(1)),
        _ => (json.as_str(), None),
    };
    Ok(match (kind.unwrap_or_default(), detail) {
        ("bool", None) => Type::Bool,
        ("number", None) => Type::Number,
        ("string", None) => Type::String,
        ("dynamic", None) => Type::Dynamic,
        ("list", Some(element)) => Type::list(inner(element)?),
        ("set", Some(element)) => Type::set(inner(element)?),
        ("map", Some(element)) => Type::map(inner(element)?),
        ("tuple", Some(Json::Array(elements))) => {
            Type::Tuple(elements.iter().map(inner).collect::<Result<_>>()?)
        }
        ("object", Some(Json::Object(attributes))) => {
            let attributes = attributes
                .iter()
                .map(|(name, ty)| Ok((name.clone(), inner(ty)?)));
            Type::Object(Arc::new(attributes.collect::<Result<_>>()?))
        }
        (kind, _) => bail!("{kind:?} is not a type"),
    })
}

/// Reads stored state. Attributes that the schema has gained are null; those it has lost are dropped.
pub fn decode_stored(json: Json, ty: &Type) -> Result<TypedValue> {
    stored(json, ty, 0)
}

fn stored(json: Json, ty: &Type, depth: usize) -> Result<TypedValue> {
    let inner = |json, ty| Ok(stored(json, ty, deeper(depth)?)?.value);
    let value = match (json, ty) {
        (Json::Null, _) => Value::Null,
        (json @ Json::Bool(_), Type::Bool) | (json @ Json::String(_), Type::String) => json.into(),
        (Json::Number(number), Type::Number) => Value::Number(number.as_str().parse()?),
        (Json::Object(mut wrapper), Type::Dynamic) => {
            let ty = type_from_json(wrapper.get("type").unwrap_or(&Json::Null), depth)?;
            return stored(wrapper.remove("value").unwrap_or_default(), &ty, depth);
        }
        (Json::Array(items), Type::List(element) | Type::Set(element)) => Value::List(
            items
                .into_iter()
                .map(|item| inner(item, element))
                .collect::<Result<_>>()?,
        ),
        (Json::Array(items), Type::Tuple(elements)) if items.len() == elements.len() => {
            Value::List(
                items
                    .into_iter()
                    .zip(elements)
                    .map(|(item, ty)| inner(item, ty))
                    .collect::<Result<_>>()?,
            )
        }
        (Json::Object(entries), Type::Map(element)) => {
            let entries = entries
                .into_iter()
                .map(|(key, item)| Ok((key, inner(item, element)?)));
            Value::Map(entries.collect::<Result<_>>()?)
        }
        (Json::Object(mut entries), Type::Object(attributes)) => {
            let (mut values, mut types) = (Vec::new(), attributes.clone());
            for (name, ty) in attributes.iter() {
                let json = entries.get_mut(name).map(Json::take).unwrap_or_default();
                let typed = stored(json, ty, deeper(depth)?).with_context(|| name.clone())?;
                values.push((name.clone(), typed.value));
                if typed.ty != *ty {
                    Arc::make_mut(&mut types).insert(name.clone(), typed.ty);
                }
            }
            return Ok(TypedValue {
                value: Value::object(values),
                ty: Type::Object(types),
            });
        }
        _ => bail!("the stored value is not of type {}", type_to_json(ty)),
    };
    Ok(TypedValue {
        value,
        ty: ty.clone(),
    })
}
