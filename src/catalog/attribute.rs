//! One attribute of a type.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Microversion, RequestTemplate};

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attribute {
    pub wire: Option<String>,
    pub create_wire: Option<String>,
    pub read: Option<String>,
    pub aliases: Vec<String>,
    #[serde(rename = "type")]
    pub value_type: ValueType,
    pub items: ValueType,
    pub item_key: Option<String>,
    pub joined_by: Option<String>,
    pub fields: BTreeMap<String, Box<Attribute>>,
    pub place: Place,
    pub access: Access,
    pub required: bool,
    pub default: Option<Box<Value>>,
    pub clear: Option<Box<Value>>,
    pub null_on_create: bool,
    pub merges: bool,
    pub needs: Vec<String>,
    pub never_returned: bool,
    pub fingerprint: Option<String>,
    pub secret: bool,
    pub secret_keys: Vec<String>,
    pub mask: Option<String>,
    pub compare: Vec<Rule>,
    pub synonyms: Vec<Vec<Value>>,
    pub filter: Option<String>,
    pub filter_is_regex: bool,
    #[serde(rename = "ref")]
    pub reference: Option<String>,
    pub via: Option<Box<Via>>,
    /// The first microversion that takes it.
    pub since: Option<Microversion>,
    /// The first microversion that no longer takes it.
    pub removed_in: Option<Microversion>,
    /// What stands in for this description below `since`.
    pub before: Option<Box<Attribute>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ValueType {
    #[default]
    Any,
    String,
    Int,
    Number,
    Bool,
    List,
    Set,
    Map,
    Object,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    #[default]
    Body,
    Path,
    Beside,
    Header,
    Rest,
    Content,
    File,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Writable,
    CreateOnly,
    UpdateOnly,
    ReadOnly,
}

/// A family of spellings that mean the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    Case,
    Trim,
    Ip,
    Network,
    Time,
    Json,
    TrailingDot,
    Empty,
}

/// An attribute's own endpoints or actions.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Via {
    pub set: Vec<RequestTemplate>,
    pub add: Option<RequestTemplate>,
    pub remove: Option<RequestTemplate>,
    pub get: Option<RequestTemplate>,
    pub changes_with: Option<String>,
    pub inline_on_create: bool,
    pub remove_before_delete: bool,
}

impl Attribute {
    /// Describes whatever the catalogue does not.
    pub fn plain() -> &'static Self {
        static PLAIN: std::sync::LazyLock<Attribute> = std::sync::LazyLock::new(Attribute::default);
        &PLAIN
    }

    pub fn wire_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.wire.as_deref().unwrap_or(name)
    }

    /// The calls that write it, if it is not written with the rest of the object.
    pub fn own_writes(&self) -> Option<&Via> {
        (self.via.as_deref())
            .filter(|via| !via.set.is_empty() || via.add.is_some() || via.remove.is_some())
    }

    pub fn own_read(&self) -> Option<&RequestTemplate> {
        self.via.as_ref()?.get.as_ref()
    }

    pub fn field(&self, key: &str) -> &Self {
        self.fields.get(key).map_or(Self::plain(), |field| field)
    }

    /// Whether a read can show what was written.
    pub fn is_returned(&self) -> bool {
        let is_data = matches!(self.place, Place::Content | Place::File);
        !self.never_returned && (!is_data || self.own_read().is_some())
    }

    pub fn is_secret_key(&self, key: &str) -> bool {
        let key = key.to_lowercase();
        self.secret_keys
            .iter()
            .any(|word| key.contains(word.as_str()))
            || self.fields.get(&key).is_some_and(|field| field.secret)
    }

    /// Drops the keys of a masked map that `read` lacks, since a read leaves out what is masked.
    pub fn drop_masked_keys(&self, value: &mut Value, read: &Value) {
        if let (Some(_), Value::Object(map)) = (&self.mask, value) {
            map.retain(|key, _| read.get(key).is_some());
        }
    }

    /// What stands for "no value" on the wire.
    pub fn cleared(&self) -> Value {
        match (&self.clear, self.value_type) {
            (Some(value), _) => (**value).clone(),
            (None, ValueType::List | ValueType::Set) => Value::Array(Vec::new()),
            (None, ValueType::Map) => Value::Object(super::Attributes::new()),
            (None, _) => Value::Null,
        }
    }
}
