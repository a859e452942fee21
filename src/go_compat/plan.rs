//! Showing `reconcile`'s decisions as a plan of the Go provider's arguments.

use anyhow::Result;
use serde_json::Value as Json;

use super::asked::{self, path_of};
use super::cloud::GoCloud;
use super::edit::{self, GoEdit};
use super::hooks;
use super::mapping::{GO_REGION, GoArgument, GoTarget, GoType, ID};
use super::names::NameLookUp;
use super::proposal::{configured_part, proposed};
use super::state::GoState;
use crate::catalog::Place;
use crate::plugin::{Diagnostic, Diagnostics, Plan, Step, Value};
use crate::reconcile::{self, Decision, Decisions, Declared, Reason, Secrecy};
use crate::resources::lifecycle::local_file::{self, CONTENT_SHA256};
use crate::resources::lifecycle::{self, Configured, REGION, value_checks};
use crate::resources::timeouts::TIMEOUTS;

pub async fn plan(go: &GoType, cloud: GoCloud<'_>, plan: &mut Plan<'_>) -> Result<()> {
    let mut values = proposed(&go.arguments, plan.config, plan.prior);
    for name in [ID, GO_REGION] {
        if matches!(plan.config.get(name).as_str(), Some("")) || plan.config.get(name).is_null() {
            let own = if plan.is_create() {
                &Value::Unknown
            } else {
                plan.prior.get(name)
            };
            values.set(name, own);
        }
    }
    plan.planned = values.clone();
    hooks::of(go).stored_form(plan.prior, &mut plan.planned);
    // Apply plans again with the region known.
    let can_ask = !plan.config.get(GO_REGION).is_unknown();
    let found = match plan.is_create() {
        true => {
            let look_up = if plan.is_replacement && can_ask {
                NameLookUp::ForPlan
            } else {
                NameLookUp::Never
            };
            let asked = edit::of_create(go, cloud, (&values, plan.config), look_up).await?;
            plan_create(go, cloud, &asked, plan).await?
        }
        false => {
            let look_up = if can_ask {
                NameLookUp::ForPlan
            } else {
                NameLookUp::Never
            };
            plan_update(go, cloud, look_up, plan).await?
        }
    };
    plan.diagnostics
        .extend(found.into_iter().filter_map(|one| in_go_terms(go, one)));
    Ok(())
}

async fn plan_create(
    go: &GoType,
    cloud: GoCloud<'_>,
    asked: &Value,
    plan: &Plan<'_>,
) -> Result<Diagnostics> {
    let mut wanted = asked::declared(go, asked);
    let has_unknown_keys = (go.arguments.iter()).any(|one| {
        matches!(one.target, GoTarget::Spread(_)) && plan.config.get(&one.name).is_unknown()
    });
    // A part leaves the rest of its object as it is.
    wanted
        .unknown
        .extend((has_unknown_keys || go.keys.is_part).then_some(Secrecy::Plain));
    let config = for_checks(&wanted, asked, plan.config);
    let mut found = Diagnostics::from_iter(value_checks::of_create(&wanted, false));
    found.extend(lifecycle::plan_checks(&wanted, &config, None, path_of));
    found.extend(lifecycle::plan_create(
        &cloud.call.context.openstack.hazards,
        &wanted,
    ));

    let mut inner = Plan::new(&Value::Null, &config, &Json::Null, Value::Null);
    inner.is_replacement = plan.is_replacement;
    if plan.is_replacement && go.type_.attribute_at(Place::File).is_some() {
        let checksum = local_file::planned(&wanted, None, &local_file::checksum, path_of)?;
        inner.planned.set(CONTENT_SHA256, checksum);
    }
    found.extend(with_cloud(cloud, &wanted, inner).await?);
    Ok(found)
}

async fn plan_update(
    go: &GoType,
    cloud: GoCloud<'_>,
    look_up: NameLookUp,
    plan: &mut Plan<'_>,
) -> Result<Diagnostics> {
    let prior = GoState::new(go, plan.prior, plan.private);
    let edit = GoEdit::new(&prior, cloud, (&plan.planned, plan.config), look_up).await?;
    let edit = edit.beside_others(go, &plan.planned, &prior.view().resource);
    let (record, wanted) = (
        prior.record_of(&edit.before)?,
        asked::declared(go, &edit.now),
    );
    let decisions = Decisions::between(&wanted, &record);
    let altered = reconcile::unknown_after(&wanted, &record, &decisions);

    let [earlier, given] = [plan.prior, &plan.planned]
        .map(|values| configured_part(&go.arguments, values, plan.config));
    for argument in &go.arguments {
        let (name, attributes) = (argument.name.as_str(), argument.attributes());
        let own: Vec<Decision> = attributes
            .iter()
            .filter_map(|name| decisions.of(name))
            .collect();
        let is_left_to_object = argument.is_computed() && given.get(name).is_null();
        if is_left_to_object && attributes.iter().any(|name| altered.contains(*name)) {
            plan.planned.set(name, Value::Unknown);
        } else if argument.is_same(given.get(name), earlier.get(name))
            || is_already_so(go, argument, &own)
        {
            plan.planned.set(name, plan.prior.get(name));
        } else if replaces(argument, &own) {
            plan.requires_replace.push(name.into());
        }
    }
    if asked::region(plan.prior).is_some() && plan.changes(GO_REGION) {
        plan.requires_replace.push(GO_REGION.into());
    }
    if plan.requires_replace.is_empty() && !decisions.names(Decision::replaces).is_empty() {
        // The CLI heeds only a path whose value changes.
        plan.planned.set(ID, Value::Unknown);
        plan.requires_replace.push(ID.into());
    }
    let is_replaced = !plan.requires_replace.is_empty();
    // The Go provider stores new time limits only along with another change.
    if (plan.planned.entries())
        .all(|(name, value)| name == TIMEOUTS || value == plan.prior.get(name))
    {
        plan.planned = plan.prior.clone();
    }
    let mut found = match is_replaced {
        true => {
            Diagnostics::from_iter(lifecycle::plan_disks(&wanted, &record, &decisions, path_of))
        }
        false => lifecycle::plan_warnings(&wanted, &record, &decisions, path_of),
    };
    if plan.planned != *plan.prior {
        let config = for_checks(&wanted, &edit.now, plan.config);
        if !is_replaced {
            let update = Some((&record, &decisions));
            found.extend(lifecycle::plan_checks(&wanted, &config, update, path_of));
        }
        let mut before = for_checks(&record.declared, &edit.before, plan.prior);
        before.set(ID, &record.id);
        let mut inner = Plan::new(&before, &config, &Json::Null, Value::Null);
        inner.requires_replace.clone_from(&plan.requires_replace);
        found.extend(with_cloud(cloud, &wanted, inner).await?);
    }
    Ok(found)
}

/// Whether the change of an argument takes a new object. A block may have changed only in what the state keeps.
fn replaces(argument: &GoArgument, decisions: &[Decision]) -> bool {
    let is_sent = argument.fields.is_empty()
        || decisions.is_empty()
        || decisions.iter().any(|decision| decision.needs_request());
    (argument.keys.replaces && is_sent) || decisions.iter().any(|decision| decision.replaces())
}

/// Whether the state can stay although the configuration has another value, such as another spelling.
fn is_already_so(go: &GoType, argument: &GoArgument, decisions: &[Decision]) -> bool {
    let is_only_in_state = |one: &GoArgument| one.path().is_empty() && !one.is_read_only();
    let is_told_by_object = !argument.attributes().is_empty()
        && !argument.keys.unread
        && !argument
            .attributes()
            .iter()
            .any(|name| *name == ID || go.is_shared(name) || go.is_servers_own(name))
        && !argument.fields.iter().any(is_only_in_state);
    let asks_nothing = |decision: &Decision| {
        decision.is_no_change() || (decision.reason == Reason::AlreadySo && argument.is_read())
    };
    let is_ignored = decisions.is_empty() && !argument.is_read();
    is_told_by_object && !is_ignored && decisions.iter().all(asks_nothing)
}

/// The values with their unknowns, each where [`path_of`] says that its key is.
fn for_checks(declared: &Declared, asked: &Value, values: &Value) -> Value {
    let mut config = Value::object([(REGION, values.get(GO_REGION))]);
    if values.get(GO_REGION).as_str() == Some("") {
        config.set(REGION, Value::Null);
    }
    for key in &declared.keys {
        let path: Vec<String> = key.key.split('.').map(String::from).collect();
        asked::put(&mut config, &path, asked.get(&key.name).clone());
    }
    config
}

/// Notes the names that this plan gives, and checks a replacement against the cloud.
async fn with_cloud(
    cloud: GoCloud<'_>,
    wanted: &Declared,
    mut plan: Plan<'_>,
) -> Result<Diagnostics> {
    let configured = Configured {
        declared: wanted,
        config: plan.config,
        path_of,
    };
    lifecycle::check_with_cloud(cloud.call, &mut plan, configured).await?;
    Ok(plan.diagnostics)
}

/// A message of the catalogue, with the Go provider's names. `None` if its argument is not checked.
fn in_go_terms(go: &GoType, mut found: Diagnostic) -> Option<Diagnostic> {
    let holder = (found.path.as_ref()).and_then(|path| match path.0.first()? {
        Step::Attribute(name) => go.arguments.iter().find(|one| one.name == *name),
        _ => None,
    });
    let is_of_value = ["Invalid", "Missing", "Check"]
        .iter()
        .any(|word| found.summary.starts_with(word));
    if is_of_value && holder.is_some_and(|holder| holder.keys.skips_checks) {
        return None;
    }
    if let Some(holder) = holder {
        for attribute in holder.attributes() {
            let (ours, theirs) = (format!(" {attribute} "), format!(" {} ", holder.name));
            found.summary = found.summary.replace(&ours, &theirs);
        }
    }
    found.path = holder.map(|holder| holder.name.as_str().into());
    for name in go
        .type_
        .attributes
        .keys()
        .filter(|name| found.detail.contains(*name))
        .collect::<Vec<_>>()
    {
        if let Some(argument) = go
            .giving(name)
            .find(|one| !one.is_read_only() && one.path().len() == 1)
        {
            found.detail = found
                .detail
                .replace(&format!("`{name}"), &format!("`{}", argument.name));
        }
    }
    Some(found)
}
