//! The `polystack_cce_node_pool` resource.
//!
//! `arguments` declares each argument once. `schema`, `plan`, `wire` and `state` work from that
//! table with no I/O; `lifecycle`, `discover` and `annotations` talk to the cloud.

mod annotations;
mod arguments;
mod compare;
mod discover;
mod field;
mod lifecycle;
mod moved;
mod notes;
mod plan;
mod rules;
mod schema;
mod script;
mod state;
#[cfg(test)]
mod tests;
mod validate;
mod warnings;
mod wire;

use anyhow::Result;

pub use discover::look_up;
pub use schema::data_source as data_source_schema;

use crate::clouds::Clouds;
use crate::plugin::{
    Attribute, Change, Diagnostics, HandlerContext, Import, Instance, Listed, Moved, Plan, Query,
    Registry, Resource, Schema, Value, async_trait,
};

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_cce_node_pool", NodePool);
}

struct NodePool;

#[async_trait]
impl Resource<Clouds> for NodePool {
    fn schema(&self) -> Schema {
        schema::resource()
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        validate::validate(config, diagnostics);
    }

    fn plan(&self, _clouds: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        plan::plan(plan)
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        lifecycle::create(call, change).await
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        lifecycle::read(call, current).await
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        lifecycle::update(call, change).await
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        lifecycle::delete(call, &current.state).await
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        Ok(discover::import(call, target).await?.into())
    }

    fn identity_schema(&self) -> Vec<Attribute> {
        discover::identity_schema()
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        Ok(moved::state_from(source)?.into())
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(discover::list_schema())
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &Query) -> Result<Vec<Listed>> {
        discover::list(call, query).await
    }
}
