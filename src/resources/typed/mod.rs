//! A resource with a real schema for each verified type: typed arguments in front of `lifecycle`.
//! Its rules are in `docs/guides/typed-resources.md`.

mod checks;
mod earlier_release;
pub mod import;
pub mod layout;
mod list;
mod misspellings;
mod names;
mod new_object;
mod plan;
pub mod schema;
pub mod shape;
pub mod state;
#[cfg(test)]
mod tests;
mod upgrade;
mod wanted;

use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::Result;
use async_trait::async_trait;

use self::layout::{Layout, LazyLayout, TYPES, path_of};
use self::state::{KnownNames, known_names};
use crate::clouds::Clouds;
use crate::plugin::{
    Change, Diagnostic, Diagnostics, HandlerContext, Import, Instance, ListQuery, Listed, Moved,
    Plan, Registry, Resource, Schema, SchemaAttribute, Value,
};
use crate::reconcile::{Declared, Record};
use crate::resources::lifecycle::{self, Context, REGION, Stored, local_file};

pub fn register(types: &mut Registry<Clouds>) {
    for (name, ..) in TYPES {
        types.resource(
            name,
            Typed {
                layout: LazyLayout::new(name),
                has_refreshed: AtomicBool::default(),
            },
        );
    }
}

struct Typed {
    layout: LazyLayout,
    has_refreshed: AtomicBool,
}

impl Typed {
    fn plan_with(&self, config: &Value, plan: &mut Plan<'_>) -> Result<()> {
        let surroundings = plan::Surroundings {
            layout: self.layout.get()?,
            config,
            checksum: &local_file::checksum,
            follows_refresh: self.has_refreshed.load(Ordering::Relaxed),
        };
        plan::plan(plan, &surroundings)
    }
}

#[async_trait]
impl Resource<Clouds> for Typed {
    fn schema(&self) -> Schema {
        self.layout.schema(schema::resource)
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        match self.layout.get() {
            Ok(layout) => diagnostics.extend(checks::validate(layout, config)),
            Err(error) => diagnostics.push(Diagnostic::from_error("Unknown type", &error)),
        }
    }

    fn plan(&self, _: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        let config = with_ids(self.layout.get()?, plan);
        self.plan_with(&config, plan)
    }

    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        let layout = self.layout.get()?;
        let mut config = with_ids(layout, plan);
        names::check_pairs(call, layout, plan).await?;
        let found = names::look_up_for_plan(call, layout, plan, &mut config).await?;
        self.plan_with(&config, plan)?;
        if plan.is_create() {
            let wanted = wanted::of_configuration(layout, &config, None);
            lifecycle::plan_region(&call.context, &layout.type_, plan);
            let region = lifecycle::region_in(&plan.planned);
            let project_id = (call.context.session.configured_project_id(region))
                .filter(|_| !plan.config.get(REGION).is_unknown());
            new_object::show_what_is_certain(plan, layout, &wanted, project_id.as_deref());
            let hazards = &call.context.openstack.hazards;
            (plan.diagnostics).extend(lifecycle::plan_create(hazards, &wanted));
        }
        checks::with_cloud(call, layout, &found, plan).await
    }

    fn plan_delete(&self, clouds: &Clouds, current: &Instance) -> Diagnostics {
        let record = (self.layout.get())
            .and_then(|layout| state::record(layout, &current.state, &current.private));
        // The delete itself says what is wrong with a state that cannot be read.
        (record.map(|record| lifecycle::plan_delete(&clouds.openstack.hazards, &record)))
            .unwrap_or_default()
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let apply = Apply::prepare(call, self.layout.get()?, change, None).await?;
        let checkpoint = |stored: &Stored| change.checkpoint(apply.as_planned(stored));
        let stored =
            lifecycle::create(context(call, &apply.planned), &apply.wanted, &checkpoint).await?;
        Ok(apply.finish(call, stored).await)
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        self.has_refreshed.store(true, Ordering::Relaxed);
        let layout = self.layout.get()?;
        if !layout.type_.is_readable() {
            return Ok(Some(current));
        }
        let record = state::record(layout, &current.state, &current.private)?;
        let Some(stored) = lifecycle::read(context(call, &current.state), record).await? else {
            return Ok(None);
        };
        let mut refreshed = state::as_recorded(layout, &stored, &current.state);
        let known = names::refresh(
            call,
            layout,
            &current.state,
            &mut refreshed.state,
            &known_names(&current.private),
        )
        .await;
        state::keep_names(&mut refreshed.private, known);
        Ok(Some(refreshed))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let layout = self.layout.get()?;
        let prior = state::record(layout, &change.prior.state, &change.prior.private)?;
        let apply = Apply::prepare(call, layout, change, Some(&prior)).await?;
        let checkpoint = |stored: &Stored| change.checkpoint(apply.as_reached(stored));
        let stored = lifecycle::update(
            context(call, &apply.planned),
            &apply.wanted,
            &prior,
            &checkpoint,
        )
        .await?;
        Ok(apply.finish(call, stored).await)
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let record = state::record(self.layout.get()?, &current.state, &current.private)?;
        lifecycle::delete(context(call, &current.state), &record).await
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        import::import(call, self.layout.get()?, target).await
    }

    fn upgrade(&self, version: i64, state: serde_json::Value) -> Result<serde_json::Value> {
        let steps = &self.layout.get()?.type_.upgrades;
        upgrade::upgrade(steps, version, state, &self.schema().ty())
    }

    fn move_from(&self, source: &Moved) -> Result<Instance> {
        import::moved(self.layout.get()?, source)
    }

    fn list_schema(&self) -> Option<Schema> {
        list::schema(&*self.layout.type_().ok()?)
    }

    async fn list(&self, call: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
        list::list(call, self.layout.get()?, query).await
    }

    fn identity_schema(&self) -> Vec<SchemaAttribute> {
        schema::identity()
    }

    fn identity(&self, state: &Value) -> Value {
        (self.layout.get()).map_or(Value::Null, |layout| import::identity(layout, state))
    }
}

/// The configuration, with each id that is known without a look-up beside its name.
fn with_ids(layout: &Layout, plan: &mut Plan<'_>) -> Value {
    let mut config = names::with_known_ids(layout, plan, &known_names(plan.private));
    import::trust_names(layout, plan, &mut config);
    config
}

fn context<'a>(call: &'a HandlerContext<Clouds>, settings: &'a Value) -> Context<'a> {
    Context {
        call,
        settings,
        path_of,
    }
}

/// A create or an update whose names have been looked up.
struct Apply<'a> {
    layout: &'a Layout,
    change: &'a Change,
    planned: Value,
    wanted: Declared,
}

impl<'a> Apply<'a> {
    async fn prepare(
        call: &HandlerContext<Clouds>,
        layout: &'a Layout,
        change: &'a Change,
        prior: Option<&Record>,
    ) -> Result<Self> {
        let (mut planned, mut config) = (change.planned.clone(), change.config.clone());
        names::look_up_for_apply(call, layout, &mut planned, prior.is_some()).await?;
        for name in layout
            .names
            .iter()
            .filter(|name| !name.name_in(&planned).is_null())
        {
            name.set(&mut config, &name.id, name.id_in(&planned));
        }
        let wanted = wanted::of_plan(
            layout,
            &planned,
            &config,
            prior.map(|record| (&change.prior.state, record)),
        );
        local_file::check_exists(&wanted, path_of)?;
        Ok(Self {
            layout,
            change,
            planned,
            wanted,
        })
    }

    /// The plan with its unknowns filled in. The next refresh brings whatever else has changed.
    fn as_planned(&self, stored: &Stored) -> Instance {
        let recorded = state::as_recorded(self.layout, stored, &self.planned);
        Instance {
            state: self.planned.filled_from(&recorded.state),
            ..recorded
        }
    }

    /// What an update has reached. A name whose id was not written goes back, so that the next plan shows it again.
    fn as_reached(&self, stored: &Stored) -> Instance {
        let mut reached = state::as_recorded(self.layout, stored, &self.planned);
        for name in &self.layout.names {
            if name.id_in(&reached.state) != name.id_in(&self.planned) {
                name.set(
                    &mut reached.state,
                    &name.name,
                    name.as_written(&self.change.prior.state),
                );
            }
        }
        reached
    }

    async fn finish(&self, call: &HandlerContext<Clouds>, stored: Stored) -> Instance {
        let mut done = self.as_planned(&stored);
        // An import's names were taken on trust, so the next refresh must not put others in their place.
        let known = match import::is_unedited(&self.change.prior.private) {
            true => KnownNames::new(),
            false => known_names(&self.change.prior.private),
        };
        let names = names::after_apply(call, self.layout, &done.state, &known);
        let names = call.cancel.run_until_cancelled(names).await;
        state::keep_names(&mut done.private, names.unwrap_or_default());
        done
    }
}
