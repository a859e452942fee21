//! Between the generic resource's arguments and the values that `reconcile` works on.

use anyhow::Result;
use serde_json::Value as Json;

use super::schema::*;
use crate::catalog::{Attributes, TypeRef};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Instance, Path, Value};
use crate::reconcile::{Declared, DeclaredKey, PrivateState, Record, Secrecy, UpdatePolicy, View};
use crate::resources::lifecycle::{Context, Stored, region_in};

/// Where the private state says what `resource` leaves out of the record's view.
const WITHHELD: &str = "withheld";

pub fn argument_for(secrecy: Secrecy) -> &'static str {
    match secrecy {
        Secrecy::Plain => ATTRIBUTES,
        Secrecy::Sensitive => SENSITIVE_ATTRIBUTES,
        Secrecy::WriteOnly => WRITE_ONLY_ATTRIBUTES,
    }
}

pub fn path_of(key: &DeclaredKey) -> Path {
    Path::from(argument_for(key.secrecy)).attribute(&key.key)
}

pub fn context<'a>(call: &'a HandlerContext<Clouds>, settings: &'a Value) -> Context<'a> {
    Context {
        call,
        settings,
        path_of,
    }
}

/// What a configuration, a plan or a state declares.
pub fn declared(type_: &TypeRef, arguments: &Value) -> Declared {
    let keys = Secrecy::ALL.iter().flat_map(|&secrecy| {
        let entries = arguments.get(argument_for(secrecy)).entries();
        entries.map(move |(key, value)| DeclaredKey {
            is_known: value.is_wholly_known(),
            ..DeclaredKey::written(type_, secrecy, key, value.to_json())
        })
    });
    let names = |argument| {
        let listed = arguments
            .get(argument)
            .items()
            .iter()
            .filter_map(Value::as_str);
        listed
            .map(|name| type_.resolve(name).unwrap_or(name).to_owned())
            .collect()
    };
    let is_unknown = |secrecy: &Secrecy| arguments.get(argument_for(*secrecy)).is_unknown();
    Declared {
        unknown: Secrecy::ALL.iter().copied().filter(is_unknown).collect(),
        policy: UpdatePolicy {
            updateable: names(UPDATEABLE),
            non_updateable: names(NON_UPDATEABLE),
            replace_on_change: names(REPLACE_ON_CHANGE),
        },
        write_only_version: arguments.get(WRITE_ONLY_VERSION).into(),
        content_sha256: arguments.get(CONTENT_SHA256).into(),
        ..Declared::new(type_, keys)
    }
}

/// What an apply is to write. Only the plan has `ignore_changes` applied, and only the configuration has write-only values.
pub fn planned(type_: &TypeRef, planned: &Value, config: &Value) -> Declared {
    let mut arguments = planned.clone();
    arguments.set(WRITE_ONLY_ATTRIBUTES, config.get(WRITE_ONLY_ATTRIBUTES));
    declared(type_, &arguments)
}

pub fn record(type_: &TypeRef, state: &Value, private: &Json) -> Result<Record> {
    let attributes = |argument| -> Attributes {
        let entries = state.get(argument).entries();
        entries
            .map(|(name, value)| (name.to_owned(), value.to_json()))
            .collect()
    };
    let id = state.get(ID).as_str().unwrap_or_default().to_owned();
    let declared = declared(type_, state);
    let view = View {
        resource: attributes(RESOURCE),
        secrets: attributes(SENSITIVE_RESOURCE),
    };
    let stored = (!private.is_null()).then(|| PrivateState::from_json(private));
    let mut record = Record::stored(id, declared, view, stored.transpose()?);
    record.restore_view(&private[WITHHELD]);
    Ok(record)
}

/// The state that says all that the record does, drift included. `settings` gives the other arguments.
pub fn as_recorded(stored: &Stored, settings: &Value) -> Instance {
    let record = &stored.record;
    let Record {
        id, declared, view, ..
    } = record;
    let mut state = settings.clone();
    for &secrecy in Secrecy::STORED {
        let keys = declared.keys.iter().filter(|key| key.secrecy == secrecy);
        let values = Value::object(keys.map(|key| (&key.key, &key.value)));
        let argument = argument_for(secrecy);
        let is_filled =
            record.is_unedited_import() && secrecy == Secrecy::Plain && !record.is_unread();
        if is_filled || values.entries().next().is_some() || !state.get(argument).is_null() {
            state.set(argument, values);
        }
    }
    state.set(WRITE_ONLY_VERSION, &declared.write_only_version);
    state.set(CONTENT_SHA256, &declared.content_sha256);
    state.set(ID, id);
    state.set(IMPORT_ID, record.import_id());
    if region_in(&state).is_none() {
        state.set(REGION, stored.region.as_deref());
    }
    let (shown, withheld) = record.split_view();
    if !view.resource.is_empty() {
        state.set(RESOURCE, Json::from(shown));
    }
    state.set(SENSITIVE_RESOURCE, Json::from(view.secrets.clone()));
    let mut private = record.private_state().to_json();
    if !withheld.is_empty() {
        private[WITHHELD] = withheld.into();
    }
    Instance { state, private }
}

/// The plan with its unknowns filled in from the record. The next refresh brings whatever else has changed.
pub fn as_planned(stored: &Stored, planned: &Value) -> Instance {
    let recorded = as_recorded(stored, planned);
    Instance {
        state: planned.filled_from(&recorded.state),
        ..recorded
    }
}
