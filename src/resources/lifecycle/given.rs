//! A configuration as a flat list of attributes and nested fields, each with what stands around it, for the
//! checks to go through. No I/O.

use std::sync::Arc;

use serde_json::Value as Json;

use super::context::{EXTRA_ATTRIBUTES, may_adopt};
use crate::catalog::{Attribute, Attributes, Conditions, json, template};
use crate::plugin::{Diagnostic, Path, Step, Value};
use crate::reconcile::{Declared, DeclaredKey, Secrecy};

/// Stands for what is known only after apply. A `Declared` has null there, as it has for what is left out.
pub(super) const UNKNOWN: &str = "(known after apply)";

/// A resource's arguments in both of their forms.
#[derive(Clone, Copy)]
pub struct Configured<'a> {
    pub declared: &'a Declared,
    pub config: &'a Value,
    /// Where `config` has a key.
    pub path_of: fn(&DeclaredKey) -> Path,
}

/// One attribute, or one field of an object or of a list's element.
#[derive(Clone)]
pub struct GivenValue<'a> {
    /// The catalogue's name for the top-level attribute.
    pub top: &'a str,
    /// Its own name in the catalogue.
    pub name: &'a str,
    pub attribute: &'a Attribute,
    /// Null if it is left out or `""`.
    pub value: Json,
    /// Its place as the user writes it, such as `networks[0].fixed_ip`.
    pub label: Path,
    pub is_nested: bool,
    pub is_secret: bool,
    /// The argument for a message to point at, if the configuration has one.
    argument: Option<Path>,
    /// The top-level attributes, overlaid with the fields of its own object.
    pub around: Arc<Attributes>,
    /// What is left out may still have a value.
    is_partial: bool,
}

impl<'a> Configured<'a> {
    /// What is given, under the catalogue's names, with [`UNKNOWN`] for what is not known yet.
    pub(super) fn values(self) -> Attributes {
        let given = self.declared.keys.iter().map(|key| {
            let raw = value_at(self.config, &(self.path_of)(key));
            let attribute = self.declared.type_.attribute(&key.name);
            (key.name.clone(), marked(attribute, &key.value, raw))
        });
        given.filter(|(_, value)| !value.is_null()).collect()
    }

    /// All that is given, the fields that a given object lacks, and the absent attributes that have checks.
    pub fn flattened(self, is_update: bool) -> Vec<GivenValue<'a>> {
        let (declared, type_) = (self.declared, &self.declared.type_);
        let is_partial = is_update
            || may_adopt(self.config)
            || declared.has_unknown_keys(Secrecy::ALL)
            || self.config.get(EXTRA_ATTRIBUTES).is_unknown();
        let mut around = Attributes::new();
        let mut keys = Vec::new();
        for key in &declared.keys {
            let path = (self.path_of)(key);
            let raw = value_at(self.config, &path);
            let attribute = type_.attribute(&key.name);
            let value = match marked(attribute, &key.value, raw) {
                // Here, asking for none is not the same as saying nothing.
                Json::Null if attribute.null_on_create => "".into(),
                value => value,
            };
            if !value.is_null() {
                if value.as_array().is_none_or(|items| !items.is_empty()) {
                    around.insert(key.name.clone(), value.clone());
                }
                keys.push((key, path, raw, value));
            }
        }
        let around = Arc::new(around);
        let top_level = |name: &'a str| GivenValue {
            top: name,
            name,
            attribute: type_.attribute(name),
            value: Json::Null,
            label: name.into(),
            is_nested: false,
            is_secret: false,
            argument: None,
            around: around.clone(),
            is_partial,
        };

        let absent = (type_.attributes.iter()).filter(|(name, attribute)| {
            !attribute.checks.is_empty() && !around.contains_key(*name)
        });
        let mut all: Vec<GivenValue<'a>> = absent.map(|(name, _)| top_level(name)).collect();
        for (key, path, raw, value) in keys {
            let given = GivenValue {
                value,
                label: path.clone(),
                is_secret: declared.is_secret(key),
                argument: Some(path),
                ..top_level(&key.name)
            };
            given.add_with_fields(raw, &mut all);
        }
        all
    }
}

impl<'a> GivenValue<'a> {
    fn add_with_fields(self, raw: &Value, all: &mut Vec<Self>) {
        let is_list = self.value.is_array();
        for (index, element) in json::elements(&self.value).iter().enumerate() {
            let Some(object) = element.as_object() else {
                continue;
            };
            let (raw, label) = match is_list {
                true => (element_of(raw, index), self.label.index(index)),
                false => (raw, self.label.clone()),
            };
            let value_of = |name: &str| object.get(name).cloned().unwrap_or_default();
            let mut around = (*self.around).clone();
            around
                .extend((self.attribute.fields.keys()).map(|name| (name.clone(), value_of(name))));
            let around = Arc::new(around);
            for (name, field) in &self.attribute.fields {
                let spelling = spelling_in(raw, name, field);
                let inner = Self {
                    name,
                    attribute: field,
                    value: value_of(name),
                    label: label.attribute(spelling),
                    is_nested: true,
                    is_secret: self.is_secret || self.attribute.is_secret_key(name),
                    argument: self.argument.clone(),
                    around: around.clone(),
                    ..self
                };
                inner.add_with_fields(raw.get(spelling), all);
            }
        }
        all.push(self);
    }

    /// The known texts, numbers and flags that it holds: itself, or those of a list or a map.
    pub fn scalars(&self) -> impl Iterator<Item = &Json> {
        let bare = (self.attribute.item_key.as_ref()).filter(|_| self.attribute.fields.is_empty());
        let map = (self.value.as_object()).filter(|_| self.attribute.fields.is_empty());
        (json::elements(&self.value).iter())
            .chain(map.into_iter().flat_map(Attributes::values))
            .map(move |element| bare.and_then(|key| element.get(key)).unwrap_or(element))
            .filter(|value| *value != UNKNOWN)
            .filter(|value| json::text(value).is_some_and(|text| !text.is_empty()))
    }

    /// Whether it is sure to have a value, if not yet which.
    pub fn is_set(&self) -> bool {
        json::given(&self.around, self.name).is_some_and(|value| value != UNKNOWN)
    }

    /// Whether the conditions are sure to hold, whatever the unknown values turn out to be.
    pub fn meets(&self, conditions: &Conditions) -> bool {
        let is_known = |name: &&str| match json::field(&self.around, name) {
            Some(value) => !json::elements(value).iter().any(|item| item == UNKNOWN),
            None => !self.is_partial,
        };
        conditions.names().iter().all(is_known) && conditions.hold(&self.around, &self.around)
    }

    /// A template's text, if all that it names is known.
    pub fn known_text(&self, template: &str) -> Option<String> {
        template::render_text(template, &self.around).filter(|text| !text.contains(UNKNOWN))
    }

    /// The same, with one more value for conditions and messages to name.
    pub fn beside(&self, name: &str, value: Json) -> Self {
        let mut given = self.clone();
        Arc::make_mut(&mut given.around).insert(name.into(), value);
        given
    }

    /// One of its values, for a message.
    pub fn quoted(&self, value: &Json) -> String {
        // A map may have secret keys.
        let is_hidden = self.is_secret || self.value.is_object();
        let text = Some(value.to_string()).filter(|text| !is_hidden && text.len() <= 100);
        text.unwrap_or("a value".into())
    }

    /// Points a message at its argument.
    pub fn point(&self, diagnostic: Diagnostic) -> Diagnostic {
        Diagnostic {
            path: self.argument.clone(),
            ..diagnostic
        }
    }
}

pub fn value_at<'a>(config: &'a Value, path: &Path) -> &'a Value {
    path.0.iter().fold(config, |value, step| match step {
        Step::Attribute(name) | Step::Key(name) => value.get(name),
        Step::Index(index) => element_of(value, *index),
    })
}

fn element_of(list: &Value, index: usize) -> &Value {
    list.items().get(index).unwrap_or(&Value::Null)
}

/// A typed resource may have another name for a field.
fn spelling_in<'a>(raw: &Value, name: &'a str, field: &'a Attribute) -> &'a str {
    let is_used = |other: &&str| raw.as_map().is_some_and(|map| map.contains_key(*other));
    field.argument.as_deref().filter(is_used).unwrap_or(name)
}

/// `value` with [`UNKNOWN`] wherever `raw` is unknown, and without the fields that say nothing.
fn marked(attribute: &Attribute, value: &Json, raw: &Value) -> Json {
    match value {
        _ if raw.is_unknown() => UNKNOWN.into(),
        Json::String(text) if text.is_empty() => Json::Null,
        Json::Array(items) if items.len() == raw.items().len() => (items.iter().zip(raw.items()))
            .map(|(item, raw)| match (item, &attribute.item_key) {
                (Json::String(_), Some(key)) => {
                    Attributes::from_iter([(key.clone(), item.clone())]).into()
                }
                (Json::String(_), None) => item.clone(),
                _ => marked(attribute, item, raw),
            })
            .collect(),
        Json::Object(object) => {
            let mut object = object.clone();
            for (name, field) in &attribute.fields {
                let inner = object.remove(name).unwrap_or_default();
                let raw = raw.get(spelling_in(raw, name, field));
                object.insert(name.clone(), marked(field, &inner, raw));
            }
            object.retain(|_, inner| !inner.is_null());
            object.into()
        }
        _ if !raw.is_wholly_known() => UNKNOWN.into(),
        _ => value.clone(),
    }
}
