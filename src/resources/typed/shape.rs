//! The type that an attribute has in a schema, and its values in both forms.

use serde_json::Value as Json;

use crate::catalog::{Attribute, Attributes, ValueType, compare, json};
use crate::plugin::Value;

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    String,
    Number,
    Bool,
    /// Only what is free-form.
    Dynamic,
    /// A text that stands for an object with this one key.
    Bare(String),
    List(Box<Shape>),
    Set(Box<Shape>),
    Map(Box<Shape>),
    Object(Vec<NestedField>),
}

#[derive(Debug, Clone, PartialEq)]
pub struct NestedField {
    /// In the catalogue.
    pub key: String,
    /// In the schema.
    pub name: String,
    pub shape: Shape,
    /// The server shows a value where none is given.
    pub is_computed: bool,
}

impl Shape {
    pub fn of(attribute: &Attribute) -> Self {
        let visible = attribute.fields.iter().filter(|(_, field)| !field.noise);
        let fields = visible.map(|(key, field)| NestedField {
            key: key.clone(),
            name: field.argument.as_ref().unwrap_or(key).clone(),
            shape: Self::of(field),
            is_computed: attribute.is_returned()
                && field.is_returned()
                && !attribute.is_secret_key(key),
        });
        let has_fields = !attribute.fields.is_empty();
        let element = match &attribute.item_key {
            _ if has_fields => Self::Object(fields.collect()),
            Some(key) => Self::Bare(key.clone()),
            None => Self::scalar(attribute.items),
        };
        match (attribute.value_type, attribute.items) {
            (ValueType::Map, ValueType::List) if !element.holds_dynamic() => {
                Self::Map(Self::List(element.into()).into())
            }
            (ValueType::Map | ValueType::Object | ValueType::Any, _) if has_fields => element,
            // The CLIs allow no dynamic value inside a collection.
            (ValueType::List | ValueType::Set | ValueType::Map, _) if element.holds_dynamic() => {
                Self::Dynamic
            }
            // Users index the elements that have fields, and a set's could not be partly computed.
            (ValueType::Set, _) if !has_fields => Self::Set(element.into()),
            (ValueType::List | ValueType::Set, _) => Self::List(element.into()),
            (ValueType::Map, _) => Self::Map(element.into()),
            (other, _) => Self::scalar(other),
        }
    }

    fn scalar(value_type: ValueType) -> Self {
        match value_type {
            ValueType::String => Self::String,
            ValueType::Int | ValueType::Number => Self::Number,
            ValueType::Bool => Self::Bool,
            _ => Self::Dynamic,
        }
    }

    fn holds_dynamic(&self) -> bool {
        match self {
            Self::Object(fields) => fields.iter().any(|field| field.shape.holds_dynamic()),
            other => *other == Self::Dynamic,
        }
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::String | Self::Number | Self::Bool)
    }

    /// The fields of the object, or of each element.
    pub fn fields(&self) -> &[NestedField] {
        match self {
            Self::Object(fields) => fields,
            Self::List(element) => element.fields(),
            _ => &[],
        }
    }

    /// A value under the catalogue's names. Fields that are null or unknown are left out.
    pub fn to_catalogue(&self, value: &Value) -> Json {
        match (self, value) {
            (Self::Bare(key), Value::String(text)) => {
                Attributes::from_iter([(key.clone(), text.as_str().into())]).into()
            }
            (Self::List(element) | Self::Set(element), Value::List(items)) => items
                .iter()
                .map(|item| element.to_catalogue(item))
                .collect(),
            (Self::Map(element), Value::Map(_)) => value
                .entries()
                .map(|(key, item)| (key, element.to_catalogue(item)))
                .collect(),
            (Self::Object(fields), Value::Map(_)) => (fields.iter())
                .map(|field| (&field.key, field.shape.to_catalogue(value.get(&field.name))))
                .filter(|(_, inner)| !inner.is_null())
                .collect(),
            _ => value.to_json(),
        }
    }

    /// A value that fits the schema, whatever the server has sent. What cannot be converted is null.
    pub fn to_state(&self, value: &Json) -> Value {
        match (self, value) {
            (Self::Dynamic, _) | (Self::Number, Json::Number(_)) | (Self::Bool, Json::Bool(_)) => {
                value.into()
            }
            (_, Json::Null) => Value::Null,
            (Self::Bare(key), Json::Object(object)) => {
                Self::String.to_state(object.get(key).unwrap_or(&Json::Null))
            }
            (Self::String | Self::Bare(_), _) => json::text(value)
                .unwrap_or_else(|| value.to_string())
                .into(),
            (Self::Number, Json::String(text)) => {
                text.trim().parse().map_or(Value::Null, Value::Number)
            }
            (Self::Bool, _) => [true, false]
                .into_iter()
                .find(|flag| compare::same_scalar(value, &(*flag).into()))
                .into(),
            (Self::List(element), Json::Array(items)) => {
                Value::list(items.iter().map(|item| element.to_state(item)))
            }
            (Self::Set(element), Json::Array(items)) => {
                let mut items: Vec<Value> =
                    items.iter().map(|item| element.to_state(item)).collect();
                items.sort_by_cached_key(|item| item.to_json().to_string());
                items.dedup();
                items.into()
            }
            (Self::Map(element), Json::Object(map)) => {
                Value::object(map.iter().map(|(key, item)| (key, element.to_state(item))))
            }
            (Self::Object(fields), Json::Object(map)) => {
                Value::object(fields.iter().map(|field| {
                    (
                        &field.name,
                        field
                            .shape
                            .to_state(map.get(&field.key).unwrap_or(&Json::Null)),
                    )
                }))
            }
            _ => Value::Null,
        }
    }

    /// `declared`, with the fields that it leaves out taken from what the server has `shown`.
    pub fn completed(&self, attribute: &Attribute, declared: &Json, shown: &Json) -> Json {
        match (self, declared) {
            (Self::Object(fields), Json::Object(_)) => (fields.iter())
                .map(|field| {
                    let (key, shown) = (&field.key, &shown[&field.key]);
                    match &declared[key] {
                        Json::Null if field.is_computed => (key, shown.clone()),
                        given => (
                            key,
                            field.shape.completed(attribute.field(key), given, shown),
                        ),
                    }
                })
                .collect(),
            (Self::List(element), Json::Array(items)) if !self.fields().is_empty() => {
                let shown = shown.as_array().map_or(&[][..], Vec::as_slice);
                let partners = partners_of(attribute, items, shown);
                let complete = |(item, partner): (&Json, Option<usize>)| {
                    element.completed(
                        attribute,
                        item,
                        partner.and_then(|at| shown.get(at)).unwrap_or(&Json::Null),
                    )
                };
                items.iter().zip(partners).map(complete).collect()
            }
            _ => declared.clone(),
        }
    }

    /// Which fields a value has, and none of what they hold.
    pub fn outline(&self, value: &Json) -> Json {
        match (self, value) {
            (Self::Object(fields), Json::Object(map)) => (fields.iter())
                .filter_map(|field| {
                    Some((
                        &field.key,
                        field.shape.outline(json::given(map, &field.key)?),
                    ))
                })
                .collect(),
            (Self::List(element), Json::Array(items)) if !self.fields().is_empty() => {
                items.iter().map(|item| element.outline(item)).collect()
            }
            _ => 1.into(),
        }
    }
}

/// `value` with only the fields that an [`Shape::outline`] has.
pub fn within(outline: &Json, value: Json) -> Json {
    match (outline, value) {
        (Json::Object(keys), Json::Object(map)) => (map.into_iter())
            .filter_map(|(key, inner)| Some((key.clone(), within(keys.get(&key)?, inner))))
            .collect(),
        (Json::Array(outlines), Json::Array(items)) if outlines.len() == items.len() => outlines
            .iter()
            .zip(items)
            .map(|(outline, item)| within(outline, item))
            .collect(),
        (_, value) => value,
    }
}

/// For each wanted element, the position of the actual one that stands for it.
pub fn partners_of(attribute: &Attribute, wanted: &[Json], actual: &[Json]) -> Vec<Option<usize>> {
    let mut positions = vec![None; wanted.len()];
    for (position, partner) in compare::partners(attribute, wanted, actual)
        .into_iter()
        .enumerate()
    {
        if let Some(slot) = partner.and_then(|at| positions.get_mut(at)) {
            *slot = Some(position);
        }
    }
    positions
}
