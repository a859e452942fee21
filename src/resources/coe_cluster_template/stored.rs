//! Between a template's state and the values that `reconcile` works on.

use anyhow::Result;
use serde_json::Value as Json;

use super::fields::{Format, TemplateField, state_of};
use crate::catalog::{Address, Attributes, Catalog, TypeRef};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Instance, Path, Value};
use crate::reconcile::{Declared, DeclaredKey, PrivateState, Record, Secrecy};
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

pub fn private_state(stored: &Json) -> Result<PrivateState> {
    if stored.is_null() {
        return Ok(PrivateState::default());
    }
    let mut private = PrivateState::from_json(stored)?;
    // Version 0 had a key of its own for this.
    if stored["floating_ip_defaults_to_off"] == true {
        private
            .moved_defaults
            .insert(FLOATING_IP.into(), false.into());
    }
    Ok(private)
}

/// The state shows all of a template, so its record need only declare the fields at hand.
pub fn record<'a>(
    instance: &Instance,
    fields: impl IntoIterator<Item = &'a TemplateField>,
) -> Result<Record> {
    let state = &instance.state;
    let address = Address {
        id: state.get("id").as_str().unwrap_or_default().into(),
        ..Address::default()
    };
    let mut record = Record::new(address, &declared(fields, state)?);
    record.private = private_state(&instance.private)?;
    record.view.resource =
        Attributes::from_iter([("project_id".into(), state.get("project_id").to_json())]);
    Ok(record)
}

/// `spelled`, with each field as the server last showed it.
pub fn instance(stored: &Stored, spelled: &Value) -> Instance {
    let mut state = state_of(stored.record.type_(), &stored.object, spelled);
    if let Some(region) = &stored.region {
        state.set(REGION, region);
    }
    let private = &stored.record.private;
    let kept = PrivateState {
        project_id: private.project_id.clone(),
        other_spellings: private.other_spellings.clone(),
        moved_defaults: private.moved_defaults.clone(),
        ..PrivateState::default()
    };
    Instance {
        state,
        private: kept.to_json(),
    }
}
