//! Showing `reconcile`'s decisions as a plan. No I/O.

use std::collections::BTreeSet;

use anyhow::{Result, ensure};
use serde_json::Value as Json;

use super::arguments::{self, argument_for, path_of};
use super::checks;
use super::schema::*;
use crate::catalog::{Catalog, Place};
use crate::plugin::{Diagnostic, Path, Plan, Severity, Value};
use crate::reconcile::{self, Decision, Decisions, Declared, Reason, Record, Secrecy, Staying};
use crate::resources::lifecycle::{self, Configured, local_file};

/// What a plan needs to know besides the configuration and the state.
pub struct GenericSurroundings<'a> {
    pub catalog: &'a Catalog,
    pub checksum: local_file::Checksum<'a>,
    /// False in the second plan that apply makes, which must agree with the first, and under `-refresh=false`.
    pub follows_refresh: bool,
}

pub fn plan(plan: &mut Plan<'_>, surroundings: &GenericSurroundings<'_>) -> Result<()> {
    for (argument, default) in [(WAIT, true), (ADOPT_EXISTING, false)] {
        if plan.config.get(argument).is_null() {
            plan.planned.set(argument, default);
        }
    }
    lifecycle::plan_force_destroy(plan);
    let Some(type_) = checks::type_of(surroundings.catalog, plan.config)? else {
        plan.requires_replace
            .extend([SERVICE, TYPE].map(Path::from));
        return Ok(());
    };
    let config = arguments::declared(&type_, plan.config);
    if !passes_checks(plan, &config) {
        return Ok(());
    }
    let before = (!plan.is_create()).then(|| arguments::declared(&type_, plan.prior));
    let content = local_file::planned(&config, before.as_ref(), surroundings.checksum, path_of)?;
    plan.planned.set(CONTENT_SHA256, content);
    if plan.is_create() {
        if let Some(id) = lifecycle::known_id(&config) {
            plan.planned.set(ID, id);
        }
        plan.diagnostics.extend(lifecycle::never_run(&type_));
        plan.diagnostics
            .extend(lifecycle::plan_checks(&config, plan.config, None, path_of));
        return Ok(());
    }

    let prior_type = checks::type_of(surroundings.catalog, plan.prior)
        .ok()
        .flatten();
    if prior_type.as_ref() != Some(&type_) {
        plan.requires_replace
            .extend([SERVICE, TYPE].map(Path::from));
        return Ok(());
    }
    for argument in [SERVICE, TYPE] {
        plan.planned.set(argument, plan.prior.get(argument));
    }
    lifecycle::plan_region_change(plan);
    let prior = arguments::record(&type_, plan.prior, plan.private)?;
    // With nothing read, every create-only attribute would seem changed, and the object be replaced.
    ensure!(
        !prior.is_unread() || !type_.is_readable(),
        "this {type_} has not been read since its state was moved. Run this once without -refresh=false."
    );
    let wanted = prior.with_removals(arguments::planned(&type_, &plan.planned, plan.config));
    let decisions = Decisions::between(&wanted, &prior);

    plan_replacement(plan, &wanted, &prior, &decisions);
    if !plan.requires_replace.is_empty() {
        let warning = lifecycle::force_destroy_warning(&type_, plan.prior, &plan.planned);
        plan.diagnostics.extend(warning);
        (plan.diagnostics).extend(lifecycle::plan_disks(&wanted, &prior, &decisions, path_of));
    } else {
        plan.diagnostics.extend(unknown_keys_warning(&wanted));
        plan.diagnostics.extend(lifecycle::plan_checks(
            &wanted,
            plan.config,
            Some((&prior, &decisions)),
            path_of,
        ));
        plan.diagnostics.extend(lifecycle::plan_warnings(
            &wanted, &prior, &decisions, path_of,
        ));
        plan_update(
            plan,
            &wanted,
            &prior,
            &decisions,
            surroundings.follows_refresh,
        );
    }
    Ok(())
}

fn passes_checks(plan: &mut Plan<'_>, config: &Declared) -> bool {
    let is_error = |found: &Diagnostic| found.severity == Severity::Error;
    let mut found = checks::of_resource(config, plan.config);
    if plan.is_create() && !found.iter().any(is_error) {
        found.extend(checks::of_create(config, plan.config));
    }
    plan.diagnostics
        .extend(checks::beyond_validation(plan.config, found));
    !plan.diagnostics.iter().any(is_error)
}

fn plan_replacement(plan: &mut Plan<'_>, wanted: &Declared, prior: &Record, decisions: &Decisions) {
    let causes = decisions.names(Decision::replaces);
    let removed = (prior.declared.keys.iter()).filter(|key| wanted.key(&key.name).is_none());
    for key in (wanted.keys.iter().chain(removed)).filter(|key| causes.contains(&key.name.as_str()))
    {
        let value_in = |arguments: &Value| {
            arguments
                .get(argument_for(key.secrecy))
                .get(&key.key)
                .clone()
        };
        // The CLI heeds only a path whose value changes.
        let path = if key.secrecy == Secrecy::WriteOnly {
            WRITE_ONLY_VERSION.into()
        } else if value_in(plan.prior) != value_in(plan.config) {
            path_of(key)
        } else if plan.changes(CONTENT_SHA256) {
            CONTENT_SHA256.into()
        } else {
            plan.planned.set(ID, Value::Unknown);
            ID.into()
        };
        plan.requires_replace.push(path);
    }
}

/// With no keys to compare, a plan cannot tell an update from a replacement.
fn unknown_keys_warning(wanted: &Declared) -> Option<Diagnostic> {
    let mut secrecies = Secrecy::STORED.iter();
    let argument = argument_for(*secrecies.find(|secrecy| wanted.unknown.contains(secrecy))?);
    let detail = format!(
        "`{argument}` is wholly unknown, so an update of the {} is planned. If the change turns out to need a new object, \
         apply stops and changes nothing: run it again, and the new plan shows the replacement.",
        wanted.type_
    );
    Some(Diagnostic::warning("The plan cannot tell what changes", detail).at(argument))
}

fn plan_update(
    plan: &mut Plan<'_>,
    wanted: &Declared,
    prior: &Record,
    decisions: &Decisions,
    follows_refresh: bool,
) {
    let file = wanted.type_.attribute_at(Place::File);
    if file
        .and_then(|name| decisions.of(name))
        .is_some_and(Decision::is_no_change)
    {
        plan.planned
            .set(CONTENT_SHA256, plan.prior.get(CONTENT_SHA256));
    }
    let exposed = reconcile::exposed_secrets(wanted, prior);
    let is_equivalent =
        exposed.is_empty() && decisions.are_no_change() && has_same_keys(plan, wanted, prior);

    // A plan may show the configuration or the prior state, and nothing in between. Apply plans an
    // update again, with more known, and must show the same. So only an empty plan keeps the state.
    let mut unchanged = plan.planned.clone();
    for argument in Secrecy::STORED.iter().copied().map(argument_for) {
        unchanged.set(argument, plan.prior.get(argument));
    }
    let is_empty = (unchanged.entries()).all(|(argument, value)| value == plan.prior.get(argument));
    if is_equivalent && is_empty && follows_refresh {
        plan.planned = unchanged;
        return;
    }
    let altered = reconcile::unknown_after(wanted, prior, decisions);
    plan.diagnostics
        .extend(dropped_keys_warning(wanted, prior, decisions, &altered));
    if prior.is_unedited_import() {
        plan.diagnostics.extend(exposed_secrets_warning(&exposed));
    }

    if plan.planned != *plan.prior || !is_equivalent {
        let mut resource = planned_resource(plan.prior.get(RESOURCE), wanted, &altered);
        let configured = Configured {
            declared: wanted,
            config: plan.config,
            path_of,
        };
        let networks = lifecycle::plan_networks(configured, prior, decisions);
        plan.diagnostics.extend(networks.warning);
        for (name, value) in networks.known {
            if let Some(unknown) = resource.get_mut(name) {
                *unknown = value;
            }
        }
        plan.planned.set(RESOURCE, resource);
    }
    let secrets = reconcile::made_by_server(wanted, prior.view.secrets.clone());
    let is_secret = |name: &String| wanted.type_.attribute(name).secret;
    if altered.iter().any(is_secret) {
        plan.planned.set(SENSITIVE_RESOURCE, Value::Unknown);
    } else if secrets != prior.view.secrets {
        plan.planned.set(SENSITIVE_RESOURCE, Json::from(secrets));
    }
}

/// Its keys are the prior ones but for those that are now configured, so that the second plan agrees with the first.
fn planned_resource(before: &Value, wanted: &Declared, altered: &BTreeSet<String>) -> Value {
    let Json::Object(mut shown) = before.to_json() else {
        return before.clone();
    };
    if wanted.has_unknown_keys(&[Secrecy::Plain]) {
        return Value::Unknown;
    }
    wanted.withhold(&mut shown);
    Value::object(
        shown
            .iter()
            .map(|(key, value)| match altered.contains(key) {
                true => (key, Value::Unknown),
                false => (key, value.into()),
            }),
    )
}

/// Whether the state has each declared key in the same argument, or is that of an import.
fn has_same_keys(plan: &Plan<'_>, wanted: &Declared, prior: &Record) -> bool {
    let places = |declared: &Declared| {
        let keys = (declared.keys.iter()).filter(|key| key.secrecy != Secrecy::WriteOnly);
        let mut places: Vec<_> = keys.map(|key| (key.secrecy, key.name.clone())).collect();
        places.sort();
        (places, declared.leaves(&[Secrecy::Sensitive]))
    };
    let is_null_alike = |secrecy: &Secrecy| {
        let argument = argument_for(*secrecy);
        plan.config.get(argument).is_null() == plan.prior.get(argument).is_null()
    };
    let is_placed_alike = match prior.is_unedited_import() {
        true => {
            wanted.leaves(&[Secrecy::Sensitive]) == prior.declared.leaves(&[Secrecy::Sensitive])
        }
        false => places(wanted) == places(&prior.declared),
    };
    is_placed_alike
        && !wanted.has_unknown_keys(Secrecy::STORED)
        && Secrecy::STORED.iter().all(is_null_alike)
}

/// The plan shows a key as removed whether or not that is undone, so it names those that no other warning does.
fn dropped_keys_warning(
    wanted: &Declared,
    prior: &Record,
    decisions: &Decisions,
    altered: &BTreeSet<String>,
) -> Option<Diagnostic> {
    let stays = |name: &str, value: &Json| {
        let attribute = wanted.type_.attribute(name);
        match decisions.of(name) {
            // An option of a request, such as a quota's `force`, leaves nothing behind.
            Some(_) if !attribute.is_returned() && !attribute.secret => false,
            Some(decision) => {
                decision.reason == Reason::ValueStays(Staying::ServersChoice)
                    && !altered.contains(name)
            }
            None => {
                attribute.place != Place::Local
                    && (prior.is_unedited_import() || !attribute.asks_for_nothing(value))
            }
        }
    };
    let dropped = (prior.declared.keys_at(Secrecy::STORED))
        .filter(|key| stays(&key.name, &key.value))
        .map(|key| key.key.as_str());
    let dropped: Vec<&str> = dropped.collect();
    (!dropped.is_empty() && !wanted.has_unknown_keys(Secrecy::STORED)).then(|| {
        let detail = format!(
            "The plan shows {} of {} as removed, but they stay untouched on the server.",
            dropped.join(", "),
            prior.import_id()
        );
        Diagnostic::warning(lifecycle::KEYS_STAY, detail).at(ATTRIBUTES)
    })
}

fn exposed_secrets_warning(exposed: &[Vec<String>]) -> Option<Diagnostic> {
    (!exposed.is_empty()).then(|| {
        let paths: Vec<String> = exposed.iter().map(|path| path.join(".")).collect();
        let detail = format!(
            "An import cannot see the configuration, so it read {} like any other value, and this plan holds it. \
             Apply removes it from the state. Treat the plan as secret, or use `adopt_existing` in place of the import.",
            paths.join(", ")
        );
        Diagnostic::warning("The import has read a secret", detail)
    })
}
