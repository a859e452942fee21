//! The values that resources read and write.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::Number;

/// A Terraform value.
///
/// A value carries no type: the schema supplies it. For a dynamic attribute the server gives an
/// answer the exact type of the configuration, plan or state that it equals. An edited value keeps
/// that type as far as it still fits, and anything else becomes tuples and objects.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Value {
    #[default]
    Null,
    /// Known only after apply.
    Unknown,
    Bool(bool),
    Number(Number),
    String(String),
    /// A list, set or tuple.
    List(Vec<Value>),
    /// A map or object. An attribute that an object lacks is sent as null.
    Map(BTreeMap<String, Value>),
}

impl Value {
    /// A map or object with these entries.
    pub fn object<K: Into<String>, V: Into<Value>>(
        entries: impl IntoIterator<Item = (K, V)>,
    ) -> Self {
        let entries = entries.into_iter();
        Self::Map(
            entries
                .map(|(key, value)| (key.into(), value.into()))
                .collect(),
        )
    }

    /// A list, set or tuple with these elements.
    pub fn list<V: Into<Value>>(items: impl IntoIterator<Item = V>) -> Self {
        Self::List(items.into_iter().map(Into::into).collect())
    }

    /// The entry under `key`: null when there is none, and unknown when `self` is unknown.
    pub fn get(&self, key: &str) -> &Value {
        match self {
            Self::Map(entries) => entries.get(key).unwrap_or(&Self::Null),
            Self::Unknown => self,
            _ => &Self::Null,
        }
    }

    /// The entry under `key`, to edit in place.
    pub fn get_mut(&mut self, key: &str) -> Option<&mut Value> {
        match self {
            Self::Map(entries) => entries.get_mut(key),
            _ => None,
        }
    }

    /// Sets an entry. Anything that is not a map becomes one.
    pub fn set(&mut self, key: impl Into<String>, value: impl Into<Value>) {
        match self {
            Self::Map(entries) => drop(entries.insert(key.into(), value.into())),
            _ => *self = Self::object([(key, value)]),
        }
    }

    /// This value, with each unknown in it taken from the same place in `other`.
    pub fn filled_from(&self, other: &Value) -> Value {
        match self {
            Self::Unknown => other.clone(),
            Self::Map(_) => Self::object(
                self.entries()
                    .map(|(key, value)| (key, value.filled_from(other.get(key)))),
            ),
            Self::List(items) => Self::list(items.iter().enumerate().map(|(position, item)| {
                item.filled_from(other.items().get(position).unwrap_or(&Self::Null))
            })),
            known => known.clone(),
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(self, Self::Null)
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown)
    }

    /// Whether nothing is unknown, at any depth.
    pub fn is_wholly_known(&self) -> bool {
        match self {
            Self::Unknown => false,
            Self::List(items) => items.iter().all(Self::is_wholly_known),
            Self::Map(entries) => entries.values().all(Self::is_wholly_known),
            _ => true,
        }
    }

    pub fn as_bool(&self) -> Option<bool> {
        match self {
            Self::Bool(flag) => Some(*flag),
            _ => None,
        }
    }

    /// The number, if it is whole and fits.
    pub fn as_i64(&self) -> Option<i64> {
        match self {
            Self::Number(number) => number.as_i64(),
            _ => None,
        }
    }

    pub fn as_str(&self) -> Option<&str> {
        match self {
            Self::String(text) => Some(text),
            _ => None,
        }
    }

    pub fn as_map(&self) -> Option<&BTreeMap<String, Value>> {
        match self {
            Self::Map(entries) => Some(entries),
            _ => None,
        }
    }

    /// The elements of a list, set or tuple; none for anything else.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The entries of a map or object, by key; none for anything else.
    pub fn entries(&self) -> impl Iterator<Item = (&str, &Value)> {
        let entries = self.as_map().into_iter().flatten();
        entries.map(|(key, value)| (key.as_str(), value))
    }

    /// The value as JSON. Unknowns become null: ask [`Self::is_wholly_known`] where that matters.
    pub fn to_json(&self) -> Json {
        match self {
            Self::Null | Self::Unknown => Json::Null,
            Self::Bool(flag) => Json::Bool(*flag),
            Self::Number(number) => number.as_str().parse().map_or(Json::Null, Json::Number),
            Self::String(text) => Json::String(text.clone()),
            Self::List(items) => items.iter().map(Self::to_json).collect(),
            Self::Map(_) => self
                .entries()
                .map(|(key, value)| (key, value.to_json()))
                .collect(),
        }
    }
}

impl From<Json> for Value {
    fn from(json: Json) -> Self {
        match json {
            Json::Null => Self::Null,
            Json::Bool(flag) => Self::Bool(flag),
            // Terraform has no number with an exponent beyond 32 bits, so such a one stays text.
            Json::Number(number) => {
                (number.as_str().parse()).map_or_else(|_| number.as_str().into(), Self::Number)
            }
            Json::String(text) => Self::String(text),
            Json::Array(items) => Self::list(items),
            Json::Object(entries) => Self::object(entries),
        }
    }
}

impl From<&Json> for Value {
    fn from(json: &Json) -> Self {
        json.clone().into()
    }
}

impl From<&Value> for Value {
    fn from(value: &Value) -> Self {
        value.clone()
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl<V: Into<Value>> From<Option<V>> for Value {
    fn from(value: Option<V>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

impl<V: Into<Value>> From<Vec<V>> for Value {
    fn from(items: Vec<V>) -> Self {
        Self::list(items)
    }
}

macro_rules! from_scalars {
    ($variant:ident: $($scalar:ty),*) => {$(
        impl From<$scalar> for Value {
            fn from(scalar: $scalar) -> Self {
                Self::$variant(scalar.into())
            }
        }
    )*};
}
from_scalars!(String: String, &String, &str);
from_scalars!(Number: Number, i32, i64, u16, u32, u64, usize);
