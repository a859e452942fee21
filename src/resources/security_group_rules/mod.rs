//! `polystack_network_security_group_rules`: all the rules of one group.

mod arguments;
mod group;
mod plan;
mod rule;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::Value as Json;

use self::arguments::{GROUP_ID, ID, RULES, group_type, rule_type};
use self::group::Group;
use self::rule::{GroupRule, lacking};
use crate::clouds::Clouds;
use crate::clouds::openstack::Intent;
use crate::plugin::{
    Change, Diagnostic, Diagnostics, HandlerContext, Import, Instance, Plan, Registry, Resource,
    Schema, SchemaAttribute, Value,
};
use crate::resources::lifecycle::{self, REGION};
use crate::resources::timeouts::TimeoutKind;
use crate::resources::typed::{self, layout::Layout};

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_network_security_group_rules", GroupRules);
}

struct GroupRules;

#[async_trait]
impl Resource<Clouds> for GroupRules {
    fn schema(&self) -> Schema {
        arguments::schema()
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let Ok(type_) = rule_type() else {
            return;
        };
        let rules = GroupRule::all_in(&type_, config.get(RULES));
        let mut problems = Vec::from_iter(rules.iter().flat_map(|rule| rule.key_problems(&type_)));
        problems.sort();
        problems.dedup();
        let invalid = |problem| Diagnostic::error("Invalid rule", problem).at(RULES);
        diagnostics.extend(problems.into_iter().map(invalid));
    }

    fn plan(&self, _: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        plan::plan(plan, &rule_type()?);
        Ok(())
    }

    async fn plan_with_look_ups(
        &self,
        call: &HandlerContext<Clouds>,
        plan: &mut Plan<'_>,
    ) -> Result<()> {
        self.plan(&call.context, plan)?;
        if !plan.requires_replace.is_empty() {
            return Ok(());
        }
        let type_ = rule_type()?;
        for rule in GroupRule::all_in(&type_, plan.config.get(RULES)) {
            for id in group::ids_of(plan.private, &rule) {
                let conflict = lifecycle::plan_intent(&call.context, &type_, id, Intent::Keep);
                plan.diagnostics.extend(conflict);
            }
        }
        if plan.planned == *plan.prior {
            return Ok(());
        }
        let looking = call.cancel.run_until_cancelled(look_up(call, plan)).await;
        looking.unwrap_or_else(|| Err(anyhow::anyhow!("interrupted")))
    }

    /// Stores nothing until it is done, since the next apply would delete all rules of a tainted object.
    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let mut group = Group::read_existing(call, &change.planned, &Json::Null).await?;
        let wanted = GroupRule::all_in(&group.rule_type, change.planned.get(RULES));
        let deadline = group.deadline(TimeoutKind::Create);
        group.add(&wanted, &deadline).await?;
        (group.remove(|rule| !rule.is_among(&wanted), &deadline)).await?;
        Ok(instance(&group, change.planned.clone()))
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let group = Group::read(call, &current.state, &current.private).await?;
        Ok(group.map(|group| {
            let before = GroupRule::all_in(&group.rule_type, current.state.get(RULES));
            let mut state = current.state.clone();
            state.set(RULES, rule::as_state(&group.rules, &before));
            // An apply has to leave `""` as it was configured.
            if lifecycle::region_in(&state).is_none() {
                state.set(REGION, group.region.as_deref());
            }
            let mut refreshed = instance(&group, state);
            if current.private.is_null() || current.private[plan::IS_IMPORTED] == true {
                refreshed.private[plan::IS_IMPORTED] = true.into();
            }
            refreshed
        }))
    }

    /// A rule that has appeared since the plan is left for the next plan to show.
    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let mut group = Group::read_existing(call, &change.planned, &change.prior.private).await?;
        let wanted = GroupRule::all_in(&group.rule_type, change.planned.get(RULES));
        let before = GroupRule::all_in(&group.rule_type, change.prior.state.get(RULES));
        let deadline = group.deadline(TimeoutKind::Update);
        group.add(&wanted, &deadline).await?;
        let is_dropped = |rule: &GroupRule| rule.is_among(&before) && !rule.is_among(&wanted);
        group.remove(is_dropped, &deadline).await?;
        Ok(instance(&group, change.planned.clone()))
    }

    async fn delete(&self, call: &HandlerContext<Clouds>, current: &Instance) -> Result<()> {
        let Some(mut group) = Group::read(call, &current.state, &current.private).await? else {
            return Ok(());
        };
        let ours = GroupRule::all_in(&group.rule_type, current.state.get(RULES));
        let deadline = group.deadline(TimeoutKind::Delete);
        group.remove(|rule| rule.is_among(&ours), &deadline).await
    }

    async fn import(&self, call: &HandlerContext<Clouds>, target: &Import) -> Result<Instance> {
        let layout = Layout::of(&group_type()?);
        let group = typed::import::import(call, &layout, target).await?.state;
        let (id, region) = (group.get(ID), group.get(REGION));
        Ok(Value::object([(ID, id), (GROUP_ID, id), (REGION, region)]).into())
    }

    fn identity_schema(&self) -> Vec<SchemaAttribute> {
        typed::schema::identity()
    }
}

fn instance(group: &Group<'_>, mut state: Value) -> Instance {
    state.set(ID, &group.id);
    if state.get(REGION).as_str().is_none() {
        state.set(REGION, group.region.as_deref());
    }
    Instance {
        state,
        private: group.private_state(),
    }
}

/// Adds to a plan that changes something what only the cloud and the rest of the run can tell.
async fn look_up(call: &HandlerContext<Clouds>, plan: &mut Plan<'_>) -> Result<()> {
    let (config, type_) = (plan.config, rule_type()?);
    if config.get(REGION).is_unknown() {
        return Ok(());
    }
    let wanted = GroupRule::all_in(&type_, config.get(RULES));
    let mut present = GroupRule::all_in(&type_, plan.prior.get(RULES));
    let mut doomed_ids: Vec<String> = (lacking(&present, &wanted).into_iter())
        .flat_map(|rule| group::ids_of(plan.private, rule).map(String::from))
        .collect();

    // A group that this run makes has only the cloud's default rules. Its id is known when apply plans again.
    let (engine, groups) = (&call.context.openstack, group_type()?);
    let is_old = (config.get(GROUP_ID).as_str()).is_some_and(|id| !engine.has_made(&groups, id));
    if plan.is_create() && is_old {
        let group = Group::read_existing(call, config, &Json::Null).await?;
        if plan.is_replacement {
            plan.diagnostics
                .extend(missing_remotes(&group, &wanted).await?);
        }
        present = group.rules;
        let doomed = lacking(&present, &wanted);
        doomed_ids = doomed.iter().map(|rule| rule.id.clone()).collect();
        let unknown_rules = GroupRule::all_in(&type_, &Value::list([Value::Unknown]));
        let listed = match config.get(RULES).is_unknown() {
            true => &unknown_rules,
            false => &wanted,
        };
        (plan.diagnostics).extend(plan::deletion_warning(listed, &doomed));
        (plan.diagnostics).extend(plan::description_warning(&wanted, &present));
    }

    let is_known = config.get(RULES).is_wholly_known();
    for id in doomed_ids.iter().filter(|_| is_known) {
        let conflict = lifecycle::plan_intent(&call.context, &type_, id, Intent::Delete);
        plan.diagnostics.extend(conflict);
    }
    // An unknown rule may be one that the group has.
    let new = lacking(&wanted, &present).into_iter();
    let new = new.filter(|rule| rule.traffic.is_some() || present.is_empty());
    let count = new.count();
    if !plan.is_replacement {
        let warnings = lifecycle::plan_quota_for_new(call, &type_, config, count).await;
        plan.diagnostics.extend(warnings);
    }
    Ok(())
}

/// A replacement deletes the old group's rules before it finds out that one of the new ones cannot be made.
async fn missing_remotes(group: &Group<'_>, wanted: &[GroupRule]) -> Result<Diagnostics> {
    let (api, mut found) = (group.api().await?, Diagnostics::new());
    for rule in wanted {
        for (key, value) in &rule.values {
            if let (Some(referred), Some(id)) =
                (&group.rule_type.attribute(key).reference, value.as_str())
                && let Some(missing) = lifecycle::missing_object(&api, referred, id, false).await
            {
                let detail = format!(
                    "`{key}` holds {value}, and {missing}\nThe old rules were left in place."
                );
                found.push(Diagnostic::error("Invalid rule", detail).at(RULES));
            }
        }
    }
    Ok(found)
}
