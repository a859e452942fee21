//! Planning, which needs no network: the cloud and both names of each reference are in state.

mod changes;
mod cloud_rules;
mod predecessor;
mod replacement;
mod selectors;
mod values;
mod warnings;

use anyhow::{Result, ensure};
use serde::Deserialize;

pub use changes::changes;
pub use cloud_rules::check_new_pool;
pub use predecessor::ReplacedPool;

use super::arguments::{Effect, Field};
use super::compare::is_none;
use super::private_state::PoolPrivateState;
use super::{state, validate};
use crate::clouds::cce::Dialect;
use crate::plugin::{Diagnostic, Diagnostics, Instance, Plan, Severity, Value};

/// What the provider's settings say with no request.
#[derive(Default)]
pub struct Target {
    /// `None` where only signing in can tell.
    pub dialect: Option<Dialect>,
    pub default_region: Option<String>,
}

pub fn plan(plan: &mut Plan<'_>, target: &Target) -> Result<()> {
    let prior = plan.prior;
    ensure!(
        plan.is_create() || state::has_been_read(prior),
        "the pool has not been read since it was moved here; plan again without -refresh=false"
    );
    let private = PoolPrivateState::read(plan.private);
    let dialect = if plan.is_create() {
        target.dialect
    } else {
        Some(state::dialect(prior))
    };
    values::set_arguments(&mut plan.planned, plan.config, prior, &private, dialect);
    plan.diagnostics.extend(validate::limits(&plan.planned));
    plan.diagnostics
        .extend(warnings::cannot_grow(prior, &plan.planned));
    if dialect == Some(Dialect::Huawei) {
        plan.diagnostics
            .extend(validate::extra_spec(plan.config, dialect));
    }
    if plan.is_create() {
        // This is also the second half of every replacement, those by -replace and by taint too.
        plan.diagnostics
            .extend(check_new_pool(dialect, plan.config, &plan.planned));
        if let Ok(old) = ReplacedPool::deserialize(&plan.handover) {
            plan.diagnostics
                .extend(old.objections(plan.config, &plan.planned));
        }
    } else {
        plan_update(plan, &private, target);
        // Any plan may turn out to be the first half of a replacement, by -replace.
        plan.handover = serde_json::to_value(ReplacedPool::new(prior, &plan.planned, &private))?;
    }
    Ok(())
}

/// A pool for which the CLI plans no update, as `config` would replace it. Also says whether the
/// configuration alone calls for a new pool.
pub fn as_predecessor(pool: &Instance, config: &Value) -> (ReplacedPool, bool) {
    let (prior, private) = (&pool.state, PoolPrivateState::read(&pool.private));
    let mut planned = prior.clone();
    values::set_arguments(
        &mut planned,
        config,
        prior,
        &private,
        Some(state::dialect(prior)),
    );
    let causes = replacing(&changes(prior, &planned, &private), prior, &planned);
    (
        ReplacedPool::new(prior, &planned, &private),
        !causes.is_empty(),
    )
}

/// Why `new` must not replace this tainted pool, whose name or prefix no configuration has any more.
pub fn objections_if_renamed(pool: &Instance, config: &Value, new: &Value) -> Diagnostics {
    let name = pool.state.get("name").as_str().unwrap_or_default();
    let mut objections = as_predecessor(pool, config).0.objections(config, new);
    for objection in &mut objections {
        objection.detail += &format!(
            "\nThe CLI plans no change to {name}, so it is taken to be tainted and to be replaced by this pool. If it is not, create this pool in an apply of its own, with -target."
        );
    }
    objections
}

/// A destroy begins with an ordinary plan, so the errors of a replacement stop it too.
pub fn advise_on_destroy(diagnostics: &mut Diagnostics) {
    let mut errors = (diagnostics.iter_mut()).filter(|said| said.severity == Severity::Error);
    if let Some(last) = errors.next_back() {
        last.detail += "\nIf you meant to destroy the pool, run destroy with -refresh=false.";
    }
}

/// Those of the `changes` that take a new pool.
fn replacing(changes: &[&'static Field], prior: &Value, planned: &Value) -> Vec<&'static Field> {
    let nodes = prior.get("current_node_count").as_i64().unwrap_or(0);
    let replaces = |field: &&Field| match field.effect(state::dialect(prior)) {
        Effect::Replace => true,
        Effect::InPlaceIfEmpty => nodes > 0 && !is_none(field, planned.get(field.name)),
        Effect::InPlace | Effect::InPlaceIfAccepted | Effect::Ignored | Effect::Unsupported => {
            false
        }
    };
    changes.iter().copied().filter(replaces).collect()
}

fn plan_update(plan: &mut Plan<'_>, private: &PoolPrivateState, target: &Target) {
    let prior = plan.prior;
    let changes = changes(prior, &plan.planned, private);
    if changes.iter().any(|field| field.name != "annotations") {
        plan.planned.set("status", Value::Unknown);
        plan.planned.set("current_node_count", Value::Unknown);
    }
    for alias in changes.iter().flat_map(|field| field.aliases) {
        plan.planned.set(*alias, Value::Unknown);
    }
    plan.diagnostics
        .extend(unresolved_network(prior, &plan.planned));

    let causes = replacing(&changes, prior, &plan.planned);
    plan.requires_replace
        .extend(causes.iter().map(|field| field.name.into()));
    if causes.is_empty() {
        plan.diagnostics
            .extend(cloud_rules::check_update(&changes, prior, &plan.planned));
        plan.diagnostics.extend(warnings::about_update(
            &changes,
            prior,
            &plan.planned,
            private,
        ));
    } else {
        let region = target.default_region.as_deref();
        plan.diagnostics.extend(replacement::review(
            &causes,
            prior,
            plan.config,
            private,
            region,
        ));
    }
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
