//! Between a template's state and the values that `reconcile` works on.

use std::collections::BTreeMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::fields::{Format, TemplateField, state_of};
use crate::catalog::{Attributes, Catalog, TypeRef};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Instance, Path, Value};
use crate::reconcile::{Declared, DeclaredKey, PrivateState, Record, Secrecy, View};
use crate::resources::lifecycle::{Context, REGION, Stored};

pub const FLOATING_IP: &str = "floating_ip_enabled";

/// The built-in type, whatever `catalog_files` say, since the schema is fixed.
pub fn template_type() -> Result<TypeRef> {
    Ok(Catalog::default().qualified("container_infrastructure_management/cluster_template")?)
}

pub fn context<'a>(call: &'a HandlerContext<Clouds>, settings: &'a Value) -> Context<'a> {
    Context {
        call,
        settings,
        path_of: |key| Path::from(key.key.as_str()),
    }
}

/// Declares these fields at the values that `arguments` has.
pub fn declared<'a>(
    fields: impl IntoIterator<Item = &'a TemplateField>,
    arguments: &Value,
) -> Result<Declared> {
    let type_ = template_type()?;
    let keys = fields.into_iter().map(|field| {
        let secrecy = if field.format == Format::ProxyUrl {
            Secrecy::Sensitive
        } else {
            Secrecy::Plain
        };
        DeclaredKey::new(
            &type_,
            secrecy,
            field.name,
            field.to_wire(arguments.get(field.name)),
        )
    });
    Ok(Declared::new(&type_, keys.collect::<Vec<_>>()))
}

/// What a template keeps beside [`PrivateState`].
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TemplateMemory {
    /// For fields that take another object by name or by id: the spelling that Magnum lacks.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub other_spellings: BTreeMap<String, Option<String>>,
    /// What an unset argument meant to the provider that the state was moved from.
    #[serde(skip_serializing_if = "Attributes::is_empty")]
    pub moved_defaults: Attributes,
}

impl TemplateMemory {
    pub fn of(private: &Json) -> Result<Self> {
        let mut memory = Option::<Self>::deserialize(private)?.unwrap_or_default();
        // Version 0 had a key of its own for this.
        if private["floating_ip_defaults_to_off"] == true {
            (memory.moved_defaults).insert(FLOATING_IP.into(), false.into());
        }
        Ok(memory)
    }

    pub fn beside(&self, private: &PrivateState) -> Json {
        private.project_only().to_json_with(self)
    }
}

pub fn private_state(stored: &Json) -> Result<PrivateState> {
    match stored {
        Json::Null => Ok(PrivateState::default()),
        stored => PrivateState::from_json(stored),
    }
}

/// The state shows all of a template, so its record need only declare the fields at hand.
pub fn record<'a>(
    instance: &Instance,
    fields: impl IntoIterator<Item = &'a TemplateField>,
) -> Result<Record> {
    let state = &instance.state;
    let id = state.get("id").as_str().unwrap_or_default().into();
    let view = View {
        resource: Attributes::from_iter([("project_id".into(), state.get("project_id").to_json())]),
        ..View::default()
    };
    let private = private_state(&instance.private)?;
    Ok(Record::stored(
        id,
        declared(fields, state)?,
        view,
        Some(private),
    ))
}

/// `spelled`, with each field as the server last showed it.
pub fn instance(stored: &Stored, spelled: &Value, memory: &TemplateMemory) -> Instance {
    let mut state = state_of(stored.record.type_(), &stored.object, spelled);
    if let Some(region) = &stored.region {
        state.set(REGION, region);
    }
    Instance {
        state,
        private: memory.beside(stored.record.private_state()),
    }
}
