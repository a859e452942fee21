//! Between a typed state and a record. The state has one value for each attribute, so its private
//! part says which of them were declared.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::earlier_release;
use super::layout::{Argument, EXTRA_ATTRIBUTES, ID, Layout, extra_key};
use super::shape::{Shape, within};
use crate::catalog::{Address, Attributes, Place, ValueType, json, template};
use crate::plugin::{Instance, Value};
use crate::reconcile::{Declared, DeclaredKey, PrivateState, Record, Secrecy, View};
use crate::resources::lifecycle::local_file::CONTENT_SHA256;
use crate::resources::lifecycle::{REGION, Stored, region_in};

/// The names of the objects that the state refers to, by id. Empty for one that has none.
pub type KnownNames = BTreeMap<String, String>;

/// What a typed resource keeps beside [`PrivateState`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Extra {
    /// The computed arguments that were declared, each with the outline of its declared fields.
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    declared: Attributes,
    /// What the server shows where the state keeps another value.
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    shown: Attributes,
    /// From an import or a move until the read that follows it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    is_unread: bool,
}

pub fn known_names(private: &Json) -> KnownNames {
    KnownNames::deserialize(&private["names"]).unwrap_or_default()
}

pub fn keep_names(private: &mut Json, names: KnownNames) {
    if let Some(fields) = private.as_object_mut().filter(|_| !names.is_empty()) {
        fields.insert("names".into(), names.into_iter().collect());
    }
}

/// `keys`, with the versions and the checksum that `arguments` has.
pub fn declared(layout: &Layout, keys: Vec<DeclaredKey>, arguments: &Value) -> Declared {
    let mut declared = Declared::new(
        &layout.type_,
        keys.into_iter().chain(layout.extra_keys(arguments)),
    );
    for argument in &layout.arguments {
        if let Some(version) = argument
            .version()
            .map(|version| arguments.get(&version))
            .filter(|version| !version.is_null())
        {
            declared
                .own_versions
                .insert(argument.attribute.clone(), version.into());
        }
    }
    declared.content_sha256 = arguments.get(CONTENT_SHA256).into();
    declared
}

pub fn record(layout: &Layout, state: &Value, stored: &Json) -> Result<Record> {
    let (extra, private) = match stored {
        Json::Null => (Extra::default(), None),
        stored => (
            Extra::deserialize(stored)?,
            Some(PrivateState::from_json(stored)?),
        ),
    };
    let declares_all = private
        .as_ref()
        .is_none_or(PrivateState::is_unedited_import);
    let id = state.get(ID).as_str().unwrap_or_default().to_owned();

    let mut keys = Vec::new();
    for argument in layout.settable() {
        let value = argument.value_in(state);
        let value = match extra.declared.get(&argument.name) {
            Some(outline) => within(outline, value),
            None if !argument.is_computed() && !value.is_null() => value,
            None if declares_all
                && argument.secrecy == Secrecy::Plain
                && !json::is_empty(&value) =>
            {
                value
            }
            None => continue,
        };
        keys.push(layout.key(argument, value));
    }
    let declared = declared(layout, keys, state);

    let mut view = View::default();
    for argument in layout.shown() {
        let value = match &argument.all_elements {
            Some(all) => argument.shape.to_catalogue(state.get(all)),
            None => argument.value_in(state),
        };
        if argument.secrecy == Secrecy::Plain {
            let attribute = layout.attribute(argument);
            let value = match value == "" && attribute.null_on_create {
                true => Json::Null,
                false => attribute.without_secret_keys(&value),
            };
            view.resource.insert(argument.attribute.clone(), value);
        } else if !value.is_null() && declared.key(&argument.attribute).is_none() {
            view.secrets.insert(argument.attribute.clone(), value);
        }
    }
    view.resource
        .insert(template::ID.into(), id.as_str().into());
    view.resource.extend(extra.shown);
    if extra.is_unread {
        view.resource.clear();
    }
    let mut record = Record::stored(id, declared, view, private);
    earlier_release::doubt_what_was_set(layout, &mut record, stored);
    Ok(record)
}

/// Where the object is, as far as the state says.
pub fn address(layout: &Layout, state: &Value) -> Address {
    let type_ = &layout.type_;
    let identifying = layout
        .arguments
        .iter()
        .filter(|argument| type_.is_identifying(&argument.attribute));
    let values = identifying.map(|argument| (argument.attribute.clone(), argument.value_in(state)));
    Address {
        id: state.get(ID).as_str().unwrap_or_default().to_owned(),
        parameters: type_.parameters_in(&values.collect()),
    }
}

/// The state that says all that the record does, drift included. `base` gives the other arguments, and
/// its spelling of a value stays.
pub fn as_recorded(layout: &Layout, stored: &Stored, base: &Value) -> Instance {
    let record = &stored.record;
    let unrepeated = record.unrepeated();
    let (mut state, mut extra) = (
        base.clone(),
        Extra {
            is_unread: record.is_unread(),
            ..Extra::default()
        },
    );
    for argument in layout
        .arguments
        .iter()
        .filter(|argument| argument.secrecy != Secrecy::WriteOnly)
    {
        let shown = shown(record, argument);
        let value = match declared_key(record, argument) {
            Some(key) => {
                if argument.is_computed() && !record.is_unedited_import() {
                    extra
                        .declared
                        .insert(argument.name.clone(), argument.shape.outline(&key.value));
                }
                if argument.is_computed() && differs_from_server(record, key) {
                    extra.shown.insert(key.name.clone(), shown.clone());
                }
                argument
                    .shape
                    .completed(layout.attribute(argument), &key.value, shown)
            }
            None if argument.is_computed() && argument.secrecy == Secrecy::Plain => {
                let is_shown = json::given(&record.view.resource, &argument.attribute).is_some();
                let left = unrepeated.get(&argument.attribute).unwrap_or(&Json::Null);
                undeclared(layout, argument, if is_shown { left } else { shown })
            }
            None if argument.is_computed() => undeclared(layout, argument, shown),
            None => Json::Null,
        };
        if record.is_unedited_import() || !is_spelling_of(layout, argument, base, &value) {
            state.set(&argument.name, argument.to_state(&value));
        }
        if let Some(all) = &argument.all_elements {
            state.set(all, argument.shape.to_state(shown));
        }
    }
    for name in layout.names.iter().filter(|name| !layout.shows(name)) {
        name.set(&mut state, &name.name, name.as_written(base));
    }
    for argument in &layout.arguments {
        if let Some(version) = argument
            .version()
            .filter(|version| !base.get(version).is_null())
        {
            state.set(version, record.declared.version_of(&argument.attribute));
        }
    }
    let extras =
        (record.declared.keys.iter()).filter_map(|key| Some((extra_key(key)?, &key.value)));
    let extras = Value::object(extras);
    if extras.entries().next().is_some() || !base.get(EXTRA_ATTRIBUTES).is_null() {
        state.set(EXTRA_ATTRIBUTES, extras);
    }
    if layout.type_.attribute_at(Place::File).is_some() {
        state.set(CONTENT_SHA256, &record.declared.content_sha256);
    }
    state.set(ID, &record.id);
    if region_in(&state).is_none() {
        state.set(REGION, stored.region.as_deref());
    }
    Instance {
        state,
        private: record.private_state().to_json_with(&extra),
    }
}

fn shown<'a>(record: &'a Record, argument: &Argument) -> &'a Json {
    let (name, view) = (&argument.attribute, &record.view);
    let value = match argument.secrecy {
        Secrecy::Plain => json::given(&view.resource, name).or(record.parameter(name)),
        _ => view.secrets.get(name),
    };
    value.unwrap_or(&Json::Null)
}

/// Whether the state keeps another value than the server shows, which only a create-only one can have.
fn differs_from_server(record: &Record, key: &DeclaredKey) -> bool {
    let is_not_shown = || json::given(&record.view.resource, &key.name).is_none();
    key.secrecy == Secrecy::Plain
        && (record.has_create_only_drift(&key.name)
            || (record.is_unedited_import() && is_not_shown()))
}

/// An import declares all that it finds, but the state takes from there only what the server does not show.
fn declared_key<'a>(record: &'a Record, argument: &Argument) -> Option<&'a DeclaredKey> {
    let mut keys = record.declared.keys.iter();
    if record.is_unedited_import() && argument.is_computed() {
        let is_kept =
            |key: &DeclaredKey| key.secrecy != Secrecy::Plain || differs_from_server(record, key);
        return keys.find(|key| key.name == argument.attribute && is_kept(key));
    }
    keys.find(|key| key.key == argument.name)
}

fn undeclared(layout: &Layout, argument: &Argument, shown: &Json) -> Json {
    let attribute = layout.attribute(argument);
    match shown {
        // As a configuration asks for none, so that a generated one does too.
        Json::Null if attribute.null_on_create && argument.shape == Shape::String => "".into(),
        Json::Array(elements) => (elements.iter())
            .filter(|element| !attribute.is_added_by_server(element))
            .cloned()
            .collect(),
        value => value.clone(),
    }
}

/// Whether `base` says `value` already, if with a set's elements in another order, or says "nothing" in another way.
fn is_spelling_of(layout: &Layout, argument: &Argument, base: &Value, value: &Json) -> bool {
    let own = argument.value_in(base);
    let is_reordered = || match (&own, value) {
        (Json::Array(own), Json::Array(new)) if own.len() == new.len() => {
            let sorted = |all: &[Json]| BTreeSet::from_iter(all.iter().map(Json::to_string));
            layout.attribute(argument).value_type == ValueType::Set && sorted(own) == sorted(new)
        }
        _ => false,
    };
    base.get(&argument.name).is_wholly_known()
        && (own == *value || (json::is_empty(&own) && json::is_empty(value)) || is_reordered())
}
