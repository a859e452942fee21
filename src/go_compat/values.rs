//! One argument's value, in the Go provider's form and in ours.

use serde_json::Value as Json;

use super::mapping::{GoArgument, GoKind, GoTime};
use crate::catalog::{compare, instant, json};
use crate::plugin::{Presence, Value};

/// What the Go provider shows for a time that an object does not have.
pub const NO_TIME: &str = "0001-01-01T00:00:00Z";

impl GoKind {
    /// What the Go provider stores for a value that an object does not have.
    pub fn zero(self) -> Value {
        match self {
            Self::String => "".into(),
            Self::Number => 0.into(),
            Self::Bool => false.into(),
            Self::List | Self::Set => Value::List(Vec::new()),
            Self::Map => Value::Map(Default::default()),
        }
    }

    /// A value of this kind, whatever the server has sent. `items` is the kind of a collection's elements.
    pub fn convert(self, items: Self, value: &Json) -> Value {
        let inner = |item| items.convert(Self::String, item);
        match (self, value) {
            (_, Json::Null) => self.zero(),
            (Self::String, _) => json::text(value)
                .unwrap_or_else(|| value.to_string())
                .into(),
            (Self::Number, _) => {
                (json::text(value).and_then(|text| number(&text))).unwrap_or_else(|| self.zero())
            }
            (Self::Bool, _) => compare::same_scalar(value, &true.into()).into(),
            (Self::List, _) => Value::list(json::elements(value).iter().map(inner)),
            (Self::Set, _) => sorted(json::elements(value).iter().map(inner).collect()),
            (Self::Map, Json::Object(map)) => {
                let given = map.iter().filter(|(_, item)| !item.is_null());
                Value::object(given.map(|(key, item)| (key, inner(item))))
            }
            (Self::Map, _) => self.zero(),
        }
    }
}

fn number(text: &str) -> Option<Value> {
    let text = text.trim();
    let whole = text.strip_suffix(".0").unwrap_or(text);
    whole.parse().ok().map(Value::Number)
}

fn sorted(mut items: Vec<Value>) -> Value {
    items.sort_by_cached_key(|item| item.to_json().to_string());
    items.dedup();
    items.into()
}

impl GoArgument {
    /// What stands for it when the configuration leaves it out.
    pub fn fallback(&self) -> Value {
        let variable = (self.keys.env.as_ref()).and_then(|name| std::env::var(name).ok());
        let variable = variable.filter(|text| !text.is_empty()).map(Json::String);
        (variable.as_ref().or(self.keys.default.as_ref()))
            .map_or(Value::Null, |value| self.kind.convert(self.items, value))
    }

    /// Whether this is one of the Go provider's ways to leave the argument out.
    pub fn is_unset(&self, value: &Value) -> bool {
        match value {
            Value::Null => true,
            Value::Unknown => false,
            Value::Bool(flag) => {
                let is_plain = self.presence == Presence::Optional && self.keys.default.is_none();
                !flag && (self.keys.when_true.is_some() || (is_plain && !self.keys.keeps_zero))
            }
            _ if self.keys.keeps_zero => false,
            // The one way to empty a computed map.
            Value::Map(_) if self.is_computed() => false,
            value => *value == self.kind.zero(),
        }
    }

    /// One form for all the values that mean the same to the Go provider.
    pub fn normal(&self, value: &Value) -> Value {
        let element = |item: &Value| match item {
            Value::Map(_) if !self.fields.is_empty() => Value::object(
                (self.fields.iter())
                    .map(|field| (&field.name, field.normal(item.get(&field.name)))),
            ),
            item => item.clone(),
        };
        match value {
            Value::Null => self.kind.zero(),
            Value::String(_) if self.keys.json => match self.to_ours(value).to_json() {
                empty if json::is_empty(&empty) => self.kind.zero(),
                parsed => self.to_go(&parsed),
            },
            Value::List(items) => {
                let items = items.iter().filter(|item| !item.is_null()).map(element);
                match self.kind {
                    GoKind::Set => sorted(items.collect()),
                    _ => Value::list(items),
                }
            }
            Value::Map(_) => Value::object(value.entries().filter(|(_, item)| !item.is_null())),
            value => value.clone(),
        }
    }

    pub fn is_same(&self, one: &Value, other: &Value) -> bool {
        one == other || self.normal(one) == self.normal(other)
    }

    /// What an argument that is no block asks of its attribute.
    pub fn to_ours(&self, value: &Value) -> Value {
        if let (Some(stands_for), Value::Bool(_)) = (&self.keys.when_true, value) {
            return Some(stands_for).filter(|value| *value != "").into();
        }
        let element = |item: &Value| match (&self.ours.item_key, self.word_to_ours(item)) {
            (Some(key), item) if self.ours.is_list && item.as_map().is_none() => {
                Value::object([(key, item)])
            }
            (_, item) => item,
        };
        match value {
            Value::Unknown => Value::Unknown,
            Value::List(items) if self.ours.is_scalar && !self.is_of_every_element() => {
                items.first().map(element).into()
            }
            Value::List(items) => {
                Value::list(items.iter().filter(|item| !item.is_null()).map(element))
            }
            Value::Map(_) => self.normal(value),
            Value::String(text) if self.keys.json => {
                serde_json::from_str::<Json>(text).map_or_else(|_| value.clone(), Value::from)
            }
            value if self.ours.is_list && !self.ours.takes_words => Value::list([element(value)]),
            value => self.word_to_ours(value),
        }
    }

    fn word_to_ours(&self, value: &Value) -> Value {
        let word = json::text(&value.to_json());
        match (word.and_then(|word| self.keys.values.get(&word)), value) {
            (Some(ours), _) => ours.into(),
            (None, Value::Bool(flag)) => (*flag != self.keys.negated).into(),
            (None, Value::String(text)) if self.keys.lower_case => text.to_uppercase().into(),
            (None, value) => value.clone(),
        }
    }

    /// The other way.
    pub fn to_go(&self, value: &Json) -> Value {
        if let Some(stands_for) = &self.keys.when_true {
            let is_so =
                value == stands_for || (json::is_empty(value) && json::is_empty(stands_for));
            return is_so.into();
        }
        let is_only_read = self.is_computed() || self.keys.value.is_some();
        let value = match value {
            Json::Null if self.keys.time.is_some() && is_only_read => {
                self.word_to_go(&NO_TIME.into())
            }
            Json::Null => self.word_to_go(value),
            value if self.keys.json => value.to_string().into(),
            Json::Array(items) if self.kind.is_scalar() => {
                (items.first()).map_or(Json::Null, |item| self.word_to_go(item))
            }
            Json::Array(items) => items.iter().map(|item| self.word_to_go(item)).collect(),
            value => self.word_to_go(value),
        };
        self.kind.convert(self.items, &value)
    }

    fn word_to_go(&self, value: &Json) -> Json {
        let bare = (self.ours.item_key.as_ref()).filter(|_| self.items != GoKind::Map);
        let value = bare.and_then(|key| value.get(key)).unwrap_or(value);
        if let Some((theirs, _)) = self.keys.values.iter().find(|(_, ours)| *ours == value) {
            return theirs.as_str().into();
        }
        match (value, self.keys.time) {
            (Json::Bool(flag), _) => (*flag != self.keys.negated).into(),
            (Json::String(text), Some(form)) => time(text, form).unwrap_or(text.clone()).into(),
            (Json::String(text), _) if self.keys.lower_case => text.to_lowercase().into(),
            (value, _) => value.clone(),
        }
    }
}

fn time(text: &str, form: GoTime) -> Option<String> {
    let time = instant(text)?;
    Some(match form {
        GoTime::Go => time.strftime("%Y-%m-%d %H:%M:%S%.f +0000 UTC").to_string(),
        GoTime::Rfc3339 => time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string(),
    })
}
