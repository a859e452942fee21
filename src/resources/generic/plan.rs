//! Planning. No I/O.

use std::collections::BTreeMap;

use anyhow::Result;

use super::checks;
use super::diff::{Diff, Verdict};
use super::given::{Given, Source};
use super::memory::Memory;
use super::refresh::made_by_server;
use super::schema::*;
use crate::catalog::{Catalog, Place};
use crate::plugin::{Diagnostic, Path, Plan, Severity, Value};

/// What a plan needs to know besides the configuration and the state.
pub struct Surroundings<'a> {
    pub catalog: &'a Catalog,
    /// The checksum of a local file; `None` if it is not there.
    pub checksum: &'a dyn Fn(&str) -> Result<Option<String>>,
    /// False in the plan that apply makes, which may not turn an update into a replacement, and under `-refresh=false`.
    pub follows_refresh: bool,
}

pub fn plan(plan: &mut Plan<'_>, surroundings: &Surroundings<'_>) -> Result<()> {
    for (argument, default) in [(WAIT, true), (ADOPT_EXISTING, false)] {
        if plan.config.get(argument).is_null() {
            plan.planned.set(argument, default);
        }
    }
    let Some(type_) = checks::type_of(surroundings.catalog, plan.config)? else {
        plan.requires_replace
            .extend([SERVICE, TYPE].map(Path::from));
        return Ok(());
    };
    let config = Given::new(&type_, plan.config);
    let mut found = checks::of_resource(&config);
    if plan.is_create()
        && found
            .iter()
            .all(|found| found.severity == Severity::Warning)
    {
        found.extend(checks::of_create(&config));
    }
    plan.diagnostics
        .extend(checks::beyond_validation(&config, found));
    if plan
        .diagnostics
        .iter()
        .any(|found| found.severity == Severity::Error)
    {
        return Ok(());
    }
    let content = content_checksum(&config, plan.prior, surroundings)?;
    plan.planned.set(CONTENT_SHA256, &content);
    if plan.is_create() {
        return Ok(());
    }

    if checks::type_of(surroundings.catalog, plan.prior)
        .ok()
        .flatten()
        .as_ref()
        != Some(&type_)
    {
        plan.requires_replace
            .extend([SERVICE, TYPE].map(Path::from));
        return Ok(());
    }
    for argument in [SERVICE, TYPE] {
        plan.planned.set(argument, plan.prior.get(argument));
    }
    if !plan.prior.get(REGION).is_null() && plan.changes(REGION) {
        plan.requires_replace.push(REGION.into());
    }
    let prior = Given::new(&type_, plan.prior);
    let memory = Memory::recall(&prior, plan.private)?;
    super::moved::require_read(&prior, &memory)?;
    let verdicts = Diff::new(&config, &prior, &memory, &content).verdicts();

    plan_replacement(plan, &config, &verdicts, surroundings.follows_refresh);
    if plan.requires_replace.is_empty() {
        plan_attributes(plan, &config, &prior, &memory, &verdicts);
        plan_views(plan, &config, &prior, &memory, &verdicts);
    }
    Ok(())
}

fn content_checksum(
    config: &Given<'_>,
    prior: &Value,
    surroundings: &Surroundings<'_>,
) -> Result<Value> {
    let Some(name) = config.type_.attribute_at(Place::File) else {
        return Ok(Value::Null);
    };
    let Some(part) = config.part(name).filter(|part| !part.value.is_null()) else {
        return Ok(if config.has_unknown_keys(Source::ALL) {
            Value::Unknown
        } else {
            Value::Null
        });
    };
    let Some(path) = part.value.as_str() else {
        return Ok(Value::Unknown);
    };
    let checksum = (surroundings.checksum)(path).map_err(|error| {
        Diagnostic::error("Cannot read the file", format!("{error:#}")).at(part.path())
    })?;
    // A file that was uploaded and then deleted has not changed. Any other may yet be made during apply.
    let was_uploaded = Given::new(config.type_, prior)
        .part(name)
        .is_some_and(|before| before.value == part.value);
    Ok(match checksum {
        Some(checksum) => checksum.into(),
        None if was_uploaded => prior.get(CONTENT_SHA256).clone(),
        // A replacement destroys first, so a slip in the path would cost the object.
        None if !prior.is_null() && config.forces_replacement(name) && !config.is_frozen(name) => {
            let detail = format!(
                "{path:?} does not exist, and the {} would be destroyed before its file is read. \
                 Correct the path, or make the file first.",
                config.type_
            );
            return Err(Diagnostic::error("No such file", detail)
                .at(part.path())
                .into());
        }
        None => Value::Unknown,
    })
}

fn plan_replacement(
    plan: &mut Plan<'_>,
    config: &Given<'_>,
    verdicts: &BTreeMap<&str, Verdict>,
    follows_refresh: bool,
) {
    let causes = names_with(verdicts, Verdict::Replace);
    for part in config
        .parts
        .iter()
        .filter(|part| causes.contains(&part.name))
    {
        // The CLI heeds only a path whose value changes.
        let path = if part.source == Source::WriteOnly {
            WRITE_ONLY_VERSION.into()
        } else if plan.prior.get(part.source.argument()).get(part.key) != part.value {
            part.path()
        } else if plan.changes(CONTENT_SHA256) {
            CONTENT_SHA256.into()
        } else {
            plan.planned.set(ID, Value::Unknown);
            ID.into()
        };
        plan.requires_replace.push(path);
    }
    if !causes.is_empty() && !follows_refresh {
        let detail = format!(
            "{} of {} cannot be changed in place.\n\nIf this appears during apply, `attributes` was wholly unknown when the plan was made, \
             so an update was planned. Apply stops and nothing is changed: run it again, and the new plan will show the replacement.",
            causes.join(", "),
            config.type_
        );
        plan.diagnostics
            .push(Diagnostic::warning("The object must be replaced", detail).at(ATTRIBUTES));
    }
}

/// A plan may show the configuration or the prior state, and nothing in between.
fn plan_attributes(
    plan: &mut Plan<'_>,
    config: &Given<'_>,
    prior: &Given<'_>,
    memory: &Memory,
    verdicts: &BTreeMap<&str, Verdict>,
) {
    let place = |given: &Given<'_>| -> Vec<(&'static str, String)> {
        let mut places: Vec<_> = given
            .from(Source::STORED)
            .map(|part| (part.source.argument(), part.name.to_owned()))
            .collect();
        places.sort();
        places
    };
    let is_null_alike = |source: &Source| {
        config.arguments.get(source.argument()).is_null()
            == prior.arguments.get(source.argument()).is_null()
    };
    let has_same_keys = match memory.owned {
        Some(_) => {
            place(config) == place(prior)
                && config.leaves(&[Source::Sensitive]) == prior.leaves(&[Source::Sensitive])
        }
        None => config.from(&[Source::Sensitive]).next().is_none(),
    };
    let is_equivalent = has_same_keys
        && !config.has_unknown_keys(Source::STORED)
        && Source::STORED.iter().all(is_null_alike)
        && verdicts.values().all(|verdict| *verdict <= Verdict::Frozen);
    if is_equivalent {
        for argument in Source::STORED.iter().map(|source| source.argument()) {
            plan.planned.set(argument, plan.prior.get(argument));
        }
    }
    if config.type_.attribute_at(Place::File).is_some_and(|name| {
        verdicts
            .get(name)
            .is_some_and(|verdict| *verdict <= Verdict::Frozen)
    }) {
        plan.planned
            .set(CONTENT_SHA256, plan.prior.get(CONTENT_SHA256));
    }

    let type_ = config.type_;
    let warnings = [
        (
            Verdict::Frozen,
            "A change is left out",
            "is left out of updates by `updateable_attributes` or `non_updateable_attributes`, so the object keeps its value.",
        ),
        (
            Verdict::Assume,
            "A value is recorded and not sent",
            "cannot be read back, so the imported object is taken to have this value. Later changes are sent.",
        ),
        (
            Verdict::Abandon,
            "A removed key stays on the server",
            "cannot be changed in place, so the removed key is only no longer managed. Use -replace to be rid of it.",
        ),
    ];
    for (verdict, summary, consequence) in warnings {
        for part in names_with(verdicts, verdict)
            .into_iter()
            .filter_map(|name| config.part(name))
        {
            plan.diagnostics.push(
                Diagnostic::warning(summary, format!("{:?} of {type_} {consequence}", part.key))
                    .at(part.source.argument()),
            );
        }
    }
    let dropped: Vec<&str> = prior
        .parts
        .iter()
        .map(|part| part.name)
        .filter(|name| config.part(name).is_none())
        .collect();
    if memory.owned.is_none()
        && !is_equivalent
        && !dropped.is_empty()
        && !config.has_unknown_keys(Source::STORED)
    {
        let detail = format!(
            "The import filled in {}. The plan shows them as removed, but they stay untouched on the server.",
            dropped.join(", ")
        );
        plan.diagnostics.push(
            Diagnostic::warning("Keys shown as removed are only no longer listed", detail)
                .at(ATTRIBUTES),
        );
    }
}

/// Keeps known all of `resource` that the update cannot change, so that dependants are left alone.
/// Its keys are always the prior ones, since apply plans again with more known and must agree.
fn plan_views(
    plan: &mut Plan<'_>,
    config: &Given<'_>,
    prior: &Given<'_>,
    memory: &Memory,
    verdicts: &BTreeMap<&str, Verdict>,
) {
    let is_edited = [ATTRIBUTES, SENSITIVE_ATTRIBUTES, WRITE_ONLY_VERSION]
        .iter()
        .any(|argument| plan.changes(argument));
    let writes = config.has_unknown_keys(Source::STORED)
        || (config.has_unknown_keys(Source::ALL) && plan.changes(WRITE_ONLY_VERSION))
        || verdicts.values().any(|verdict| *verdict == Verdict::Write);
    if !is_edited && !writes {
        return;
    }
    let type_ = config.type_;
    let mut newly_hidden = config.leaves(Source::SECRET);
    newly_hidden.retain(|path| !memory.hidden.contains(path));
    let was_hidden = prior.leaves(Source::SECRET);
    newly_hidden.retain(|path| !was_hidden.contains(path));
    let rest = type_.attribute_at(Place::Rest);
    let is_stable = |key: &str| {
        let name = type_.resolve(key).unwrap_or(key);
        let may_become_hidden = config.has_unknown_keys(Source::SECRET)
            || newly_hidden.iter().any(|path| {
                rest == Some(name)
                    || path.first().is_some_and(|first| first == name)
                    || (rest.is_some() && path.get(1).is_some_and(|inner| inner == name))
            });
        let is_untouched = match verdicts.get(name) {
            Some(Verdict::Write) => false,
            Some(Verdict::Same) => true,
            _ => config.is_fixed(name),
        };
        name == ID || (!may_become_hidden && (!writes || is_untouched))
    };
    let fields = plan.prior.get(RESOURCE).entries().map(|(key, value)| {
        (
            key,
            if is_stable(key) {
                value.clone()
            } else {
                Value::Unknown
            },
        )
    });
    plan.planned.set(RESOURCE, Value::object(fields));
    plan.planned.set(
        SENSITIVE_RESOURCE,
        made_by_server(config, plan.prior.get(SENSITIVE_RESOURCE)),
    );
}

fn names_with<'a>(verdicts: &BTreeMap<&'a str, Verdict>, wanted: Verdict) -> Vec<&'a str> {
    verdicts
        .iter()
        .filter(|(_, verdict)| **verdict == wanted)
        .map(|(name, _)| *name)
        .collect()
}
