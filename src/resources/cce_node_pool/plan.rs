//! Planning, which needs no network: the dialect and both names of each reference are in state.

use anyhow::{Result, ensure};

use super::arguments::{self, COUNT, LOGIN};
use super::compare::{is_none, satisfies};
use super::field::{Effect, Field, Kind, Omitted};
use super::notes::Notes;
use super::{script, state, validate, warnings, wire};
use crate::plugin::{Diagnostic, Plan, Value};

pub fn plan(plan: &mut Plan<'_>) -> Result<()> {
    let (prior, config) = (plan.prior, plan.config);
    ensure!(
        plan.is_create() || state::has_been_read(prior),
        "the pool has not been read since it was moved here; plan again without -refresh=false"
    );
    let notes = Notes::read(plan.private);
    for field in arguments::all().filter(|field| !field.write_only) {
        let value = planned_value(field, config, prior, &notes);
        plan.planned.set(field.name, value);
    }
    plan.diagnostics.extend(validate::limits(&plan.planned));
    plan.diagnostics
        .extend(warnings::about_size(prior, &plan.planned, &notes));
    if !plan.is_create() {
        plan_update(plan, &notes);
    }
    Ok(())
}

/// The arguments that the apply has to send.
pub fn changes(prior: &Value, planned: &Value, notes: &Notes) -> Vec<&'static Field> {
    let only_recorded = |field: &Field| match field.name {
        COUNT => notes.count_is_inherited,
        name => LOGIN.contains(&name) && is_first_password(prior, planned, notes),
    };
    let differs = |field: &Field| {
        let (old, new) = (prior.get(field.name), planned.get(field.name));
        old != new && !(is_none(field, old) && is_none(field, new))
    };
    arguments::all()
        .filter(|field| differs(field) && !only_recorded(field))
        .collect()
}

/// An imported pool's password cannot be read, so the first one configured is taken to be it.
pub fn is_first_password(prior: &Value, planned: &Value, notes: &Notes) -> bool {
    let no_key = |pool: &Value| pool.get("ssh_key").as_str() == Some("");
    let known = |name: &&str| notes.configured.contains(*name) || !prior.get(name).is_null();
    no_key(prior) && no_key(planned) && !LOGIN[1..].iter().any(known)
}

fn planned_value(field: &Field, config: &Value, prior: &Value, notes: &Notes) -> Value {
    let (wanted, old) = (config.get(field.name), prior.get(field.name));
    if !wanted.is_null() {
        // The CLIs accept the prior value in place of a configured one, unless it is null.
        if !old.is_null() && is_already(field, wanted, prior, notes) {
            return old.clone();
        }
        return with_nested_defaults(field, wanted, old);
    }
    if let Some(twin) = arguments::all().find(|twin| field.twin == Some(twin.name))
        && !config.get(twin.name).is_null()
    {
        let planned = planned_value(twin, config, prior, notes);
        if !prior.is_null() && planned == *prior.get(twin.name) {
            return old.clone();
        }
        return script::from_twin(field, &planned);
    }
    let was_configured = field.names().any(|name| notes.configured.contains(name));
    match field.omitted {
        Omitted::Required | Omitted::Null => Value::Null,
        Omitted::Cleared => wire::none(field),
        Omitted::Withdrawn if was_configured && !is_none(field, old) => wire::none(field),
        _ if !prior.is_null() => old.clone(),
        _ if matches!(field.kind, Kind::Flag | Kind::Count) => wire::none(field),
        _ => (field.default_value()).map_or(Value::Unknown, |default| {
            with_nested_defaults(field, &default, &Value::Null)
        }),
    }
}

/// Whether the pool has the wanted value, under this spelling or another.
fn is_already(field: &Field, wanted: &Value, prior: &Value, notes: &Notes) -> bool {
    let stored_as = notes.stored_as.get(field.name).map(Value::from);
    let names = [&field.name].into_iter().chain(field.aliases);
    let mut spellings = names.map(|name| prior.get(name)).chain(&stored_as);
    let ignored = field.effect(state::dialect(prior)) == Effect::Ignored;
    let was_called =
        |name: &str| field.name == "network" && notes.former_network_names.contains(name);
    let is_its_id = |text: &str| {
        let id = field.aliases.first().and_then(|id| prior.get(id).as_str());
        id.is_some_and(|id| id.eq_ignore_ascii_case(text))
    };
    // Endpoints alone placed the pool, so no name can be shown to be another region.
    let unnamed = field.name == "region_name" && prior.get(field.name).as_str() == Some("");
    (ignored || unnamed) && wanted.is_wholly_known()
        || wanted
            .as_str()
            .is_some_and(|text| was_called(text) || is_its_id(text))
        || spellings.any(|actual| satisfies(field, wanted, actual))
}

/// Fills what a configured object leaves out: from the object in its place, else by default.
fn with_nested_defaults(field: &Field, wanted: &Value, old: &Value) -> Value {
    let complete = |fields: &[Field], wanted: &Value, old: &Value| {
        let mut object = wanted.clone();
        for inner in fields
            .iter()
            .filter(|inner| wanted.get(inner.name).is_null())
        {
            let kept = old.get(inner.name);
            let value = match inner.default_value() {
                Some(_) if !kept.is_null() && !inner.is_set_in(wanted) => kept.clone(),
                default => default.into(),
            };
            object.set(inner.name, value);
        }
        object
    };
    match (field.kind, wanted) {
        (Kind::Object(fields), Value::Map(_)) => complete(fields, wanted, old),
        (Kind::List(fields), Value::List(items)) => {
            let olds = old.items().iter().chain(std::iter::repeat(&Value::Null));
            Value::list(
                items
                    .iter()
                    .zip(olds)
                    .map(|(item, old)| complete(fields, item, old)),
            )
        }
        _ => wanted.clone(),
    }
}

fn plan_update(plan: &mut Plan<'_>, notes: &Notes) {
    let prior = plan.prior;
    let changes = changes(prior, &plan.planned, notes);
    if changes.iter().any(|field| field.name != "annotations") {
        plan.planned.set("status", Value::Unknown);
        plan.planned.set("current_node_count", Value::Unknown);
    }
    for alias in changes.iter().flat_map(|field| field.aliases) {
        plan.planned.set(*alias, Value::Unknown);
    }
    plan.diagnostics
        .extend(unresolved_network(prior, &plan.planned));

    let nodes = prior.get("current_node_count").as_i64().unwrap_or(0);
    let replaces = |field: &&Field| match field.effect(state::dialect(prior)) {
        Effect::Replace => true,
        Effect::InPlaceIfEmpty => nodes > 0 && !is_none(field, plan.planned.get(field.name)),
        Effect::InPlace | Effect::Ignored => false,
    };
    let causes: Vec<_> = changes.into_iter().filter(replaces).collect();
    plan.requires_replace
        .extend(causes.iter().map(|field| field.name.into()));
    let warnings = match causes[..] {
        [] => warnings::about_update(prior, &plan.planned, notes),
        _ => warnings::about_replacement(&causes, prior, plan.config),
    };
    plan.diagnostics.extend(warnings);
}

/// Without the subnet's name, a configured name could be it or another: never replace on a guess.
fn unresolved_network(prior: &Value, planned: &Value) -> Option<Diagnostic> {
    let wanted = planned.get("network").as_str()?;
    let id = prior
        .get("network_id")
        .as_str()
        .filter(|id| !id.is_empty())?;
    let undecided = planned.get("network") != prior.get("network")
        && prior.get("network_name").is_null()
        && uuid::Uuid::try_parse(wanted).is_err();
    let detail = format!(
        "The pool is in subnet {id}, whose name could not be read, so it is not known whether {wanted:?} is another one. Give the subnet's id, or let this user list the VPC's subnets."
    );
    undecided.then(|| Diagnostic::error("Cannot compare subnets", detail).at("network"))
}
