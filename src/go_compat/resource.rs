//! A resource of the Go provider: its arguments in front of `lifecycle`.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use serde_json::Value as Json;

use super::asked::{self, path_of};
use super::cloud::GoCloud;
use super::edit::{self, GoEdit};
use super::hooks;
use super::mapping::{GO_REGION, GoKind, GoType, ID, LazyGoType};
use super::names::NameLookUp;
use super::proposal::{fulfilled, proposed};
use super::shown::{Occasion, Sighted};
use super::state::{GoOutcome, GoState};
use super::{conflicts, ids, part, plan, schema, upgrade};
use crate::catalog::{Address, Attributes, Hook, json};
use crate::clouds::Clouds;
use crate::plugin::{
    Change, Diagnostic, Diagnostics, HandlerContext, Import, Instance, Plan, Resource, Schema,
    Value,
};
use crate::reconcile::Record;
use crate::resources::lifecycle::{self, Context, Stored};

pub struct StandInResource(pub LazyGoType);

fn context<'a>(call: &'a HandlerContext<Clouds>, settings: &'a Value) -> Context<'a> {
    Context {
        call,
        settings,
        path_of,
    }
}

#[async_trait]
impl Resource<Clouds> for StandInResource {
    fn schema(&self) -> Schema {
        schema::of(&self.0)
    }

    fn follows_go_sdk(&self) -> bool {
        true
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(schema::validate(&self.0, config));
    }

    /// All of it is in [`Self::plan_with_look_ups`].
    fn plan(&self, _: &Clouds, _: &mut Plan<'_>) -> Result<()> {
        Ok(())
    }

    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        let placed = if asked::region(plan.config).is_some() {
            plan.config
        } else {
            plan.prior
        };
        plan::plan(self.0.get()?, GoCloud::of(call, placed), plan).await
    }

    fn plan_delete(&self, clouds: &Clouds, current: &Instance) -> Diagnostics {
        let go = self.0.get().ok().filter(|go| !go.keys.is_part);
        let record = go.and_then(|go| {
            GoState::new(go, &current.state, &current.private)
                .record()
                .ok()
        });
        (record.map(|record| lifecycle::plan_delete(&clouds.openstack.hazards, &record)))
            .unwrap_or_default()
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let (go, planned) = (self.0.get()?, &change.planned);
        let (cloud, settings, hook) = (
            GoCloud::of(call, planned),
            asked::settings(go, planned),
            hooks::of(go),
        );
        // Only the configuration has the text of what the plan holds a digest of.
        let values = proposed(&go.arguments, &change.config, &Value::Null);
        let mut now =
            edit::of_create(go, cloud, (&values, &change.config), NameLookUp::ForApply).await?;
        hook.before_write(cloud, &Value::Null, planned, &mut now)
            .await?;
        let checkpoint = |stored: &Stored| change.checkpoint(as_planned(go, stored, planned));
        let stored = if go.keys.is_part {
            let address = address_in(go, &asked::attributes(&now))?;
            let missing = format!("there is no {}", go.type_.import_id(&address));
            let edit = GoEdit {
                before: GoKind::Map.zero(),
                now,
            };
            (part::write(go, context(call, &settings), address, (edit, planned)).await?)
                .context(missing)?
        } else {
            conflicts::create_in_turn(go, context(call, &settings), (&now, planned), &checkpoint)
                .await?
        };
        checkpoint(&stored);
        hook.after_write(
            context(call, &settings),
            &Value::Null,
            planned,
            &stored.record.id,
        )
        .await?;
        Ok(finish(go, cloud, &stored, planned).await)
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let go = self.0.get()?;
        if !go.type_.is_readable() {
            return Ok(Some(current));
        }
        let (cloud, settings) = (
            GoCloud::of(call, &current.state),
            asked::settings(go, &current.state),
        );
        let record = GoState::located(go, cloud, &current).await?.record()?;
        if record.id.is_empty() {
            return Ok(None);
        }
        let Some(stored) = lifecycle::read(context(call, &settings), record).await? else {
            return Ok(None);
        };
        let outcome = GoOutcome::new(go, &stored, &current.state);
        if outcome.is_gone() {
            return Ok(None);
        }
        let refreshed = outcome
            .completed(cloud, &current.state, Occasion::Refresh)
            .await?;
        Ok(Some(refreshed).filter(|refreshed| !refreshed.state.is_null()))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let (go, planned, before) = (self.0.get()?, &change.planned, &change.prior.state);
        let (cloud, settings, hook) = (
            GoCloud::of(call, planned),
            asked::settings(go, planned),
            hooks::of(go),
        );
        let prior = GoState::located(go, cloud, &change.prior).await?;
        let mut edit = GoEdit::new(
            &prior,
            cloud,
            (planned, &change.config),
            NameLookUp::ForApply,
        )
        .await?;
        hook.before_write(cloud, before, planned, &mut edit.now)
            .await?;
        // What no read shows stays as it was, so that the next plan shows its change again.
        let checkpoint = |stored: &Stored| {
            change.checkpoint(GoOutcome::new(go, stored, before).at_once(before, Occasion::Refresh))
        };
        let stored = if go.keys.is_part {
            let address = prior.record()?.address();
            let missing = format!("{} no longer exists", go.type_.import_id(&address));
            (part::write(go, context(call, &settings), address, (edit, planned)).await?)
                .context(missing)?
        } else {
            let edit = edit.beside_others(go, planned, &prior.view().resource);
            let (record, wanted) = (
                prior.record_of(&edit.before)?,
                asked::declared(go, &edit.now),
            );
            lifecycle::update(context(call, &settings), &wanted, &record, &checkpoint).await?
        };
        hook.after_write(context(call, &settings), before, planned, &stored.record.id)
            .await?;
        Ok(finish(go, cloud, &stored, planned).await)
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let (go, values) = (self.0.get()?, &current.state);
        let (cloud, settings) = (GoCloud::of(call, values), asked::settings(go, values));
        let prior = GoState::located(go, cloud, current).await?;
        let (record, context) = (prior.record()?, context(call, &settings));
        if record.id.is_empty() || go.keys.stays {
            return Ok(());
        }
        hooks::of(go).before_delete(context, values).await?;
        if !go.keys.is_part {
            conflicts::delete_once_free(go, context, &record).await?;
            return hooks::of(go).after_delete(context, values).await;
        }
        let mut before = prior.asked(values, |one| !one.ours.is_create_only);
        asked::remove(&mut before, ID);
        let mut now = GoKind::Map.zero();
        asked::add_emptied(go, &before, &mut now);
        part::write(
            go,
            context,
            record.address(),
            (GoEdit { before, now }, values),
        )
        .await?;
        Ok(())
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        let (go, hook) = (self.0.get()?, hooks::of(self.0.get()?));
        let Import::Id(id) = target else {
            anyhow::bail!("{} is imported by its id", go.name);
        };
        let given = ids::of_import(go, id).map_err(anyhow::Error::msg)?;
        let (cloud, settings) = (GoCloud::of(call, &given), asked::settings(go, &given));
        let mut known = asked::attributes(&given);
        known.remove(GO_REGION);
        // An inherited role assignment's id does not say that it is one.
        let flags = go.keys.set.iter().filter(|(_, value)| value.is_boolean());
        let flags: Attributes = flags
            .map(|(name, flag)| (name.clone(), flag.clone()))
            .collect();
        known.extend(go.type_.parameters_in(&flags));
        let in_id = Json::from(known.clone());
        let sighted = Sighted {
            asked: &in_id,
            shown: &Json::Null,
            occasion: Occasion::Refresh,
            is_configured: true,
        };
        let named = sighted.state(&go.arguments, &Value::Null);
        let base = Value::object(
            named
                .entries()
                .filter(|(_, value)| value.as_str().is_some_and(|text| !text.is_empty())),
        );
        hook.locate(cloud, &Value::object([(ID, id)]), &mut known)
            .await?;

        let api = cloud.api(&go.type_.to_string()).await?;
        let address = address_in(go, &api.with_defaults(known).await?)?;
        // Our own import ids have no place for the project that an administrator acts for.
        let record = if go.type_.has_hook(Hook::OtherProject)
            && address.parameters.contains_key("project_id")
        {
            Record::imported(&go.type_, address)
        } else {
            let tail = go.type_.import_tail(&address);
            (lifecycle::import(call, &go.type_, cloud.region, &tail).await?).record
        };
        let stored = lifecycle::read(context(call, &settings), record).await?;
        let mut stored =
            stored.with_context(|| format!("there is no {} with the id {id}", go.name))?;
        let outcome = GoOutcome::new(go, &stored, &base);
        let mut imported = outcome.completed(cloud, &base, Occasion::Import).await?;
        // From here on the state is read as any other is, but what cannot be read is taken on trust.
        let declared = GoState::new(go, &imported.state, &imported.private)
            .record()?
            .declared;
        stored.record.declare(declared);
        imported.private = GoOutcome::new(go, &stored, &base)
            .at_once(&base, Occasion::Import)
            .private;
        Ok(imported)
    }

    fn upgrade(&self, version: i64, mut state: Json) -> Result<Json> {
        let go = self.0.get()?;
        hooks::of(go).upgrade(version, &mut state);
        upgrade::conform(&go.arguments, &mut state);
        Ok(state)
    }
}

fn address_in(go: &GoType, values: &Attributes) -> Result<Address> {
    let id = (json::given(values, ID).and_then(json::text)).or_else(|| go.type_.chosen_id(values));
    (go.type_.address(values, id))
        .with_context(|| format!("this does not say which {} is meant", go.type_))
}

fn as_planned(go: &GoType, stored: &Stored, planned: &Value) -> Instance {
    let shown = GoOutcome::new(go, stored, planned).at_once(planned, Occasion::Apply);
    Instance {
        state: fulfilled(&go.arguments, planned, &shown.state),
        ..shown
    }
}

/// The state after a write that has succeeded. A look-up that fails now must not taint the object.
async fn finish(go: &GoType, cloud: GoCloud<'_>, stored: &Stored, planned: &Value) -> Instance {
    let completing = GoOutcome::new(go, stored, planned).completed(cloud, planned, Occasion::Apply);
    match cloud.call.cancel.run_until_cancelled(completing).await {
        Some(Ok(shown)) if !shown.state.is_null() => Instance {
            state: fulfilled(&go.arguments, planned, &shown.state),
            ..shown
        },
        outcome => {
            if let Some(Err(error)) = outcome {
                let detail = format!("{error:#}\nThe next refresh fills them in.");
                (cloud.call).report(Diagnostic::warning("Some attributes were not read", detail));
            }
            as_planned(go, stored, planned)
        }
    }
}
