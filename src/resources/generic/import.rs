//! Taking existing objects into the state: import, identity and `terraform query`.

use anyhow::{Result, bail};

use super::given::Given;
use super::memory::Memory;
use super::schema::{ADOPT_EXISTING, ID, IMPORT_ID, REGION, SERVICE, TYPE, WAIT};
use super::{refresh, search};
use crate::catalog::{Address, ImportId, TypeRef};
use crate::clouds::Clouds;
use crate::clouds::openstack::Found;
use crate::plugin::{self, HandlerContext, Import, Listed, Query, Value};

pub async fn import(call: &HandlerContext<Clouds>, target: &Import) -> Result<plugin::Instance> {
    let id = match target {
        Import::Id(text) => ImportId::parse(text).map_err(anyhow::Error::msg)?,
        Import::Identity(identity) => {
            let text = |name| identity.get(name).as_str().unwrap_or_default();
            ImportId {
                region: identity.get(REGION).as_str(),
                service: text(SERVICE),
                type_name: text(TYPE),
                rest: text(ID),
            }
        }
    };
    let engine = &call.context.openstack;
    let type_ = engine.catalog().type_ref(id.service, id.type_name)?;
    if !type_.is_manageable() {
        bail!(
            "{type_} can only be read. Look it up with the data source polystack_generic_resource."
        );
    }
    if !type_.is_readable() {
        bail!("{type_} is an action and leaves no object to import.");
    }
    let api = engine.api(&type_, id.region, None).await?;
    let Found {
        mut address,
        object,
    } = api.find(id.rest).await?;
    for (name, value) in type_.parameters_in(&object) {
        address.parameters.entry(name).or_insert(value);
    }
    Ok(unowned(&type_, address, api.region()))
}

/// The state of an object that someone else made, for a read to fill.
pub fn unowned(type_: &TypeRef, address: Address, region: Option<&str>) -> plugin::Instance {
    let state = Value::object([
        (SERVICE, Value::from(&type_.service.name)),
        (TYPE, (&type_.type_name).into()),
        (ID, (&address.id).into()),
        (IMPORT_ID, type_.import_id(&address).into()),
        (REGION, region.into()),
        (WAIT, true.into()),
        (ADOPT_EXISTING, false.into()),
    ]);
    let memory = Memory {
        parameters: address.parameters,
        is_foreign: true,
        ..Memory::default()
    };
    plugin::Instance {
        state,
        private: memory.to_private(),
    }
}

pub fn identity(state: &Value) -> Value {
    let id = state
        .get(IMPORT_ID)
        .as_str()
        .and_then(|text| ImportId::parse(text).ok());
    Value::object([
        (SERVICE, id.as_ref().map(|id| id.service)),
        (TYPE, id.as_ref().map(|id| id.type_name)),
        (ID, id.as_ref().map(|id| id.rest)),
        (REGION, state.get(REGION).as_str()),
    ])
}

pub async fn list(call: &HandlerContext<Clouds>, query: &Query) -> Result<Vec<Listed>> {
    let (api, found) = search::search(call, &query.config).await?;
    if !api.type_.is_manageable() {
        bail!(
            "{} can only be read, so it cannot be imported. Use the data source polystack_generic_resources.",
            api.type_
        );
    }
    let mut listed = Vec::new();
    for mut found in found.into_iter().take(query.limit) {
        if query.include_resource {
            api.enrich(&mut found, |attribute| attribute.is_returned())
                .await?;
        }
        let display_name = api
            .name_of(&found.object)
            .unwrap_or_else(|| found.address.id.clone());
        let state = unowned(&api.type_, found.address, api.region()).state;
        let state = refresh::refreshed(
            &Given::new(&api.type_, &state),
            &mut Memory::default(),
            &found.object,
        );
        listed.push(Listed {
            display_name,
            state,
        });
    }
    Ok(listed)
}
