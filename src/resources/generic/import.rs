//! Taking existing objects into the state: import, identity, `moved` and `terraform query`.

use anyhow::{Result, bail};

use super::schema::{ADOPT_EXISTING, FORCE_DESTROY, ID, IMPORT_ID, REGION, SERVICE, TYPE, WAIT};
use super::{arguments, search};
use crate::catalog::{Attributes, ImportId};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Import, Instance, ListQuery, Listed, Moved, Value};
use crate::reconcile::Record;
use crate::resources::lifecycle::{self, Stored};
use crate::resources::moves::{self, Source};
use crate::resources::timeouts::TIMEOUTS;

pub async fn import(call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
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
    let type_ = call
        .context
        .openstack
        .catalog()
        .type_ref(id.service, id.type_name)?;
    let found = lifecycle::import(call, &type_, id.region, id.rest).await?;
    Ok(instance(found.record, found.region.as_deref()))
}

pub fn moved(source: &Moved) -> Result<Instance> {
    let Source { record, settings } = moves::source(source)?;
    let mut moved = instance(record, settings.get(REGION).as_str());
    for name in [WAIT, ADOPT_EXISTING, FORCE_DESTROY, TIMEOUTS] {
        if !settings.get(name).is_null() {
            moved.state.set(name, settings.get(name));
        }
    }
    Ok(moved)
}

/// The state of an object that someone else made.
pub fn instance(record: Record, region: Option<&str>) -> Instance {
    let settings = Value::object([
        (SERVICE, Value::from(&record.type_().service.name)),
        (TYPE, (&record.type_().type_name).into()),
        (WAIT, true.into()),
        (ADOPT_EXISTING, false.into()),
        (FORCE_DESTROY, false.into()),
    ]);
    let stored = Stored {
        record,
        object: Attributes::new(),
        region: region.map(String::from),
    };
    arguments::as_recorded(&stored, &settings)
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

pub async fn list(call: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
    let (api, found) = search::search(call, &query.config).await?;
    if !api.type_.is_manageable() {
        bail!(
            "{} can only be read, so it cannot be imported. Use the data source polystack_generic_resources.",
            api.type_
        );
    }
    let listed = lifecycle::list(&api, found, query, |stored| {
        instance(stored.record.clone(), stored.region.as_deref()).state
    });
    listed.await
}
