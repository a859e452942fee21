//! The `polystack_generic_resource` resource. Its rules are in `docs/guides/generic-resource.md`.

mod checks;
mod checksum;
mod create;
mod diff;
mod given;
mod import;
mod memory;
mod moved;
mod plan;
mod refresh;
mod remote;
pub mod schema;
pub mod search;
#[cfg(test)]
mod tests;
mod update;
pub mod view;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use async_trait::async_trait;

use self::given::Given;
use self::memory::Memory;
use crate::clouds::Clouds;
use crate::plugin::{
    Attribute, Change, Diagnostic, Diagnostics, HandlerContext, Import, Instance, Listed, Moved,
    Plan, Query, Registry, Resource, Schema, Value,
};
use crate::resources::timeouts;

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_generic_resource", Generic::default());
}

#[derive(Default)]
struct Generic {
    has_refreshed: AtomicBool,
}

fn last_seen(state: &Value) -> crate::catalog::Attributes {
    state
        .get(schema::RESOURCE)
        .entries()
        .map(|(name, value)| (name.to_owned(), value.to_json()))
        .collect()
}

#[async_trait]
impl Resource<Clouds> for Generic {
    fn schema(&self) -> Schema {
        schema::resource()
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(checks::validate(config, checks::of_resource));
    }

    fn plan(&self, clouds: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        let follows_refresh = self.has_refreshed.load(Ordering::Relaxed);
        plan::plan(
            plan,
            &plan::Surroundings {
                catalog: clouds.openstack.catalog(),
                checksum: &checksum::of_file,
                follows_refresh,
            },
        )
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        create::create(call, change).await
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        self.has_refreshed.store(true, Ordering::Relaxed);
        let type_ = remote::type_ref(call, &current.state)?;
        if !type_.is_readable() {
            return Ok(Some(current));
        }
        let given = Given::new(&type_, &current.state);
        let mut memory = Memory::recall(&given, &current.private)?;
        let settled = moved::with_user(call, &given, &mut memory).await?;
        let address = memory.address(&given);
        let api = remote::api(call, &given, &current.state).await?;
        let read = async {
            let Some(mut object) = api.refresh(&address).await? else {
                return Ok(None);
            };
            let known = last_seen(&current.state);
            match memory.owned {
                Some(_) => remote::complete(&api, &address, &given, &mut object, &known).await?,
                None => {
                    api.complete_all(
                        &address,
                        &mut object,
                        |attribute| attribute.is_returned(),
                        &known,
                    )
                    .await?
                }
            }
            anyhow::Ok(Some(object))
        };
        let Some(object) = read
            .await
            .with_context(|| format!("cannot read {}", type_.import_id(&address)))?
        else {
            return Ok(None);
        };
        moved::complete_address(&given, &mut memory, &object);
        if let Some(failure) = api.failure_of(&address, &object) {
            let detail = format!(
                "{failure}\nA plan compares attributes, so it may not show this. Mend the object or its configuration, or use -replace."
            );
            call.report(Diagnostic::warning("The object has failed", detail));
        }
        let mut state = refresh::refreshed(&given, &mut memory, &object);
        if let Some(import_id) = settled {
            state.set(schema::IMPORT_ID, import_id);
        }
        if state.get(schema::REGION).is_null() {
            state.set(schema::REGION, api.region());
        }
        Ok(Some(Instance {
            state,
            private: memory.to_private(),
        }))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        update::update(call, change).await
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let state = &current.state;
        let type_ = remote::type_ref(call, state)?;
        let given = Given::new(&type_, state);
        let address = Memory::recall(&given, &current.private)?.address(&given);
        let mut known = given.merged(given::Source::STORED);
        known.extend(
            last_seen(state)
                .into_iter()
                .filter(|(_, value)| !value.is_null()),
        );
        let api = remote::api(call, &given, state).await?;
        let deadline = remote::deadline(call, &type_, state, timeouts::Operation::Delete);
        let deleted = api
            .delete(&address, &known, remote::waits(state), &deadline)
            .await;
        deleted.with_context(|| format!("cannot delete {}", type_.import_id(&address)))
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        import::import(call, target).await
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        moved::state_from(source)
    }

    fn identity_schema(&self) -> Vec<Attribute> {
        schema::identity()
    }

    fn identity(&self, state: &Value) -> Value {
        import::identity(state)
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(Schema::new(
            "Lists the objects of any OpenStack type, to import them.",
            schema::search_arguments(),
        ))
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &Query) -> Result<Vec<Listed>> {
        import::list(call, query).await
    }
}
