//! The `polystack_generic_resource` resource: dynamic arguments in front of `lifecycle`.
//! Its rules are in `docs/guides/generic-resource.md`.

pub(super) mod arguments;
pub mod checks;
mod import;
mod misfits;
mod plan;
pub mod schema;
pub mod search;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use async_trait::async_trait;

use self::arguments::context;
use crate::clouds::Clouds;
use crate::plugin::{
    Change, Diagnostics, HandlerContext, Import, Instance, ListQuery, Listed, Moved, Plan,
    Registry, Resource, Schema, SchemaAttribute, Value,
};
use crate::reconcile::{Declared, Record};
use crate::resources::lifecycle::{self, Stored, local_file};

pub fn register(types: &mut Registry<Clouds>) {
    types.resource(schema::NAME, Generic::default());
}

#[derive(Default)]
struct Generic {
    has_refreshed: AtomicBool,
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
        let surroundings = plan::GenericSurroundings {
            catalog: clouds.openstack.catalog(),
            checksum: &local_file::checksum,
            follows_refresh: self.has_refreshed.load(Ordering::Relaxed),
        };
        plan::plan(plan, &surroundings)?;
        if plan.is_create()
            && let Some(type_) = checks::type_of(surroundings.catalog, plan.config)?
        {
            lifecycle::plan_region(clouds, &type_, plan);
            let wanted = arguments::declared(&type_, plan.config);
            (plan.diagnostics).extend(lifecycle::plan_create(&clouds.openstack.hazards, &wanted));
        }
        Ok(())
    }

    fn plan_delete(&self, clouds: &Clouds, current: &Instance) -> Diagnostics {
        let type_ = checks::type_of(clouds.openstack.catalog(), &current.state);
        let record = |type_| arguments::record(&type_, &current.state, &current.private).ok();
        // The delete itself says what is wrong with a state that cannot be read.
        (type_.ok().flatten().and_then(record))
            .map(|record| lifecycle::plan_delete(&clouds.openstack.hazards, &record))
            .unwrap_or_default()
    }

    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        self.plan(&call.context, plan)?;
        checks::with_cloud(call, plan).await
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let as_planned = |stored: &Stored| arguments::as_planned(stored, &change.planned);
        let checkpoint = |stored: &Stored| change.checkpoint(as_planned(stored));
        let wanted = wanted(call, change)?;
        Ok(as_planned(
            &lifecycle::create(context(call, &change.planned), &wanted, &checkpoint).await?,
        ))
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        self.has_refreshed.store(true, Ordering::Relaxed);
        let record = record(call, &current)?;
        if !record.type_().is_readable() {
            return Ok(Some(current));
        }
        let stored = lifecycle::read(context(call, &current.state), record).await?;
        Ok(stored.map(|stored| arguments::as_recorded(&stored, &current.state)))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let checkpoint =
            |stored: &Stored| change.checkpoint(arguments::as_recorded(stored, &change.planned));
        let prior = record(call, &change.prior)?;
        let wanted = prior.with_removals(wanted(call, change)?);
        let stored =
            lifecycle::update(context(call, &change.planned), &wanted, &prior, &checkpoint).await?;
        Ok(arguments::as_planned(&stored, &change.planned))
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        lifecycle::delete(context(call, &current.state), &record(call, current)?).await
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        import::import(call, target).await
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        import::moved(source)
    }

    fn identity_schema(&self) -> Vec<SchemaAttribute> {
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

    async fn list(&self, call: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
        import::list(call, query).await
    }
}

fn record(call: &HandlerContext<Clouds>, instance: &Instance) -> Result<Record> {
    let type_ = checks::known_type(call, &instance.state)?;
    arguments::record(&type_, &instance.state, &instance.private)
}

fn wanted(call: &HandlerContext<Clouds>, change: &Change) -> Result<Declared> {
    let type_ = checks::known_type(call, &change.planned)?;
    let wanted = arguments::planned(&type_, &change.planned, &change.config);
    local_file::check_exists(&wanted, arguments::path_of)?;
    Ok(wanted)
}
