//! Planning, with no I/O.

use anyhow::Result;

use super::fields::arguments;
use super::stored::TemplateMemory;
use crate::plugin::{Diagnostic, Plan, Value};
use crate::resources::lifecycle::plan_region_change;

pub fn plan(plan: &mut Plan<'_>) -> Result<()> {
    let memory = TemplateMemory::of(plan.private)?;
    for field in arguments() {
        let (configured, prior) = (plan.config.get(field.name), plan.prior.get(field.name));
        let other_spelling = memory
            .other_spellings
            .get(field.name)
            .and_then(Option::as_deref);
        if other_spelling.is_some() && configured.as_str() == other_spelling && !prior.is_null() {
            plan.planned.set(field.name, prior);
        } else if let (Value::Null, Some(default)) = (configured, field.default()) {
            let moved = memory.moved_defaults.get(field.name);
            plan.planned
                .set(field.name, moved.map_or(default, Value::from));
        }
    }
    if plan.is_create() {
        return Ok(());
    }

    plan_region_change(plan);
    let changed = changed_arguments(plan.prior, &plan.planned);
    let network = plan.planned.get("external_network_id");
    if changed.contains(&"external_network_id")
        && (network.is_null() || network.as_str() == Some(""))
    {
        plan.requires_replace.push("external_network_id".into());
    }
    if !changed.is_empty() {
        plan.planned.set("updated_at", Value::Unknown);
    }
    if changed.contains(&"image_id") {
        plan.planned.set("cluster_distro", Value::Unknown);
    }
    if changed.contains(&"driver") && plan.requires_replace.is_empty() {
        let detail = "Magnum checks a driver's name only when a template is created. A wrong one shows when the next cluster is made.";
        plan.diagnostics
            .push(Diagnostic::warning("The new driver will not be checked", detail).at("driver"));
    }
    Ok(())
}

/// The arguments whose change needs a request, or may.
pub fn changed_arguments(prior: &Value, planned: &Value) -> Vec<&'static str> {
    let changed = arguments()
        .filter(|field| !field.is_equivalent(prior.get(field.name), planned.get(field.name)));
    changed.map(|field| field.name).collect()
}
