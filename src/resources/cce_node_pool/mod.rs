//! The `polystack_cce_node_pool` resource.
//!
//! `arguments` declares each argument once, and everything else works from that table. Only
//! `handlers` does I/O.
//!
//! | Module | Job |
//! | --- | --- |
//! | `schema`, `validate` | The schemas, and the rules between arguments |
//! | `plan` | Planned values, what replaces, what a cloud would refuse, and warnings |
//! | `document` | An argument's value to and from CCE's JSON |
//! | `compare`, `script` | Whether two spellings mean the same |
//! | `state`, `private_state`, `moved` | State from a live pool, or from another provider's |
//! | `unplanned` | Which pool a create replaces when that pool is tainted |
//! | `successors` | Which pools a create of this run may have replaced |
//! | `handlers` | Create, read, update, delete, import, list, and the look-ups before a replacement |

mod arguments;
mod compare;
mod document;
mod handlers;
mod moved;
mod plan;
mod private_state;
mod schema;
mod script;
mod state;
mod successors;
#[cfg(test)]
mod tests;
mod unplanned;
mod validate;

use anyhow::Result;

pub use handlers::look_up;
pub use schema::data_source as data_source_schema;

use crate::clouds::Clouds;
use crate::plugin::{
    Change, Diagnostics, HandlerContext, Import, Instance, ListQuery, Listed, Moved, Plan,
    Registry, Resource, Schema, SchemaAttribute, Value, async_trait,
};

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_cce_node_pool", NodePool::default());
}

#[derive(Default)]
struct NodePool {
    unplanned: unplanned::Unplanned,
    successors: successors::Successors,
}

#[async_trait]
impl Resource<Clouds> for NodePool {
    fn schema(&self) -> Schema {
        schema::resource()
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        validate::validate(config, diagnostics);
    }

    fn plan(&self, clouds: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        let region = plan.config.get("region_name").as_str();
        let target = plan::Target {
            dialect: clouds
                .session
                .cce_dialect(region.filter(|name| !name.is_empty())),
            default_region: clouds.session.default_region(),
        };
        plan::plan(plan, &target)
    }

    /// Only a replacement asks the cloud.
    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        self.unplanned.remove(plan.prior);
        let looks_new = plan.is_create() && plan.handover.is_null();
        let tainted = looks_new
            .then(|| self.unplanned.claim_namesake(plan.config))
            .flatten();
        let renamed = match looks_new && tainted.is_none() {
            true => self.unplanned.unclaimed().await,
            false => Vec::new(),
        };
        if let Some(tainted) = &tainted {
            plan.handover = serde_json::to_value(plan::as_predecessor(tainted, plan.config).0)?;
        }
        let replaces = plan.is_create() && !(plan.handover.is_null() && renamed.is_empty());
        self.plan(&call.context, plan)?;
        for pool in &renamed {
            let objections = plan::objections_if_renamed(pool, plan.config, &plan.planned);
            plan.diagnostics.extend(objections);
        }
        if !plan.requires_replace.is_empty() {
            let others = handlers::others_with_prefix(call, plan.prior, plan.config).await?;
            plan.diagnostics.extend(others);
        }
        if replaces {
            // A destroy plans the replacement too, and must get rid of a pool that was sold out.
            let minds_stock = !tainted.iter().chain(&renamed).any(state::is_short);
            let missing = handlers::check_in_cloud(call, plan.config, &plan.planned, minds_stock);
            let missing = missing.await?;
            plan.diagnostics.extend(missing);
            plan::advise_on_destroy(&mut plan.diagnostics);
        }
        Ok(())
    }

    fn plan_delete(&self, _clouds: &Clouds, current: &Instance) -> Diagnostics {
        self.unplanned.remove(&current.state);
        Diagnostics::new()
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        handlers::create(call, change, &self.successors).await
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let pool = handlers::read(call, current).await?;
        Ok(pool.inspect(|pool| self.unplanned.add(pool)))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        handlers::update(call, change).await
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        handlers::delete(call, &current.state, self.successors.of(current)).await
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        Ok(handlers::import(call, target).await?.into())
    }

    fn identity_schema(&self) -> Vec<SchemaAttribute> {
        schema::identity()
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        moved::take_over(source)
    }

    fn list_schema(&self) -> Option<Schema> {
        Some(schema::list())
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
        handlers::list(call, query).await
    }
}
