//! What can be known of a create before the object that it replaces is destroyed.
//!
//! The CLI plans a replacement twice: as an update, which sees the old object, and then as a create. Of the second
//! plan it shows only errors, and for `-replace` only the second knows that it is a replacement.

use anyhow::Result;

use super::checks::plan_checks;
use super::context::{Context, may_adopt};
use super::given::{Configured, GivenValue, value_at};
use super::interface_checks::ambiguous_network;
use super::local_file::CONTENT_SHA256;
use super::references::{check_references, misfits};
use crate::catalog::{Place, TypeRef, compare};
use crate::plugin::{Diagnostic, Diagnostics, Plan, Severity};
use crate::reconcile::{DeclaredKey, Secrecy};

/// For the first plan.
pub(super) async fn check_beside_old_object(
    context: Context<'_>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
) -> Result<Diagnostics> {
    let all = configured.flattened(false);
    let mut found = plan_checks(configured.declared, plan.config, None, configured.path_of);
    found.extend(all.iter().filter_map(unlisted_value));
    let api = context.connect(configured.declared).await?.api;
    found.extend(misfits(&api, &all, Severity::Warning, refusal).await);
    found.retain(|found| found.severity == Severity::Warning);
    found.extend(check_name_is_free(context, plan, configured).await?);
    Ok(found)
}

/// For the second plan, which has the configuration that the create will get.
pub(super) async fn check_create(
    context: Context<'_>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
) -> Result<Diagnostics> {
    let all = configured.flattened(false);
    let mut found = Diagnostics::new();
    if plan.planned.get(CONTENT_SHA256).is_unknown() {
        found.extend(all.iter().filter_map(missing_file));
    }
    found.extend(check_references(context, configured, &all, refusal).await?);
    let problem = ambiguous_network(context, configured.declared).await?;
    found.extend(problem.map(|problem| refusal(&configured.declared.type_, &problem)));
    Ok(found)
}

fn missing_file(given: &GivenValue<'_>) -> Option<Diagnostic> {
    let is_file = given.attribute.place == Place::File;
    let path = given.quoted(given.scalars().next().filter(|_| is_file)?);
    let detail = format!(
        "{} holds {path}, which does not exist, and the old object would be destroyed before it is read. \
         Correct the path, or make the file first.",
        given.label
    );
    Some(given.point(Diagnostic::error("No such file", detail)))
}

fn unlisted_value(given: &GivenValue<'_>) -> Option<Diagnostic> {
    let (attribute, label) = (given.attribute, &given.label);
    let value = given.quoted(given.scalars().find(|value| attribute.is_unlisted(value))?);
    let detail = format!(
        "{label} holds {value}, which is none of {}. Clouds differ, so only the create will show whether this one takes it. \
         Without `create_before_destroy`, the old object is gone by then.",
        attribute.listed_values()
    );
    Some(given.point(Diagnostic::warning("The replacement may fail", detail)))
}

fn refusal(type_: &TypeRef, problem: &str) -> Diagnostic {
    let detail = format!("{problem}\nThe old object was left in place.");
    Diagnostic::error(format!("Cannot replace {type_}"), detail)
}

/// Whether two objects may share a name if they differ in this attribute, or it is the name itself.
fn is_in_scope_of_name(type_: &TypeRef, attribute: &str) -> bool {
    type_.is_identifying(attribute)
        || type_.attribute(attribute).place == Place::Path
        || type_.unique.iter().any(|name| name == attribute)
        || type_.name_attribute() == Some(attribute)
}

/// Whether the new object has another name, where no two may have the same.
fn takes_new_name(plan: &Plan<'_>, configured: Configured<'_>) -> bool {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let Some(key) = (type_.name_attribute()).and_then(|name| declared.key(name)) else {
        return false;
    };
    let before = value_at(plan.prior, &(configured.path_of)(key)).to_json();
    let is_known = |key: &DeclaredKey| key.is_known || !is_in_scope_of_name(type_, &key.name);
    (type_.is_addressed_by_name() || type_.unique.contains(&key.name))
        && !may_adopt(plan.config)
        && declared.keys.iter().all(is_known)
        && !compare::same(type_.attribute(&key.name), &key.value, &before)
}

/// For the first plan, since only that sees the old name.
async fn check_name_is_free(
    context: Context<'_>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
) -> Result<Diagnostics> {
    if !takes_new_name(plan, configured) {
        return Ok(Diagnostics::new());
    }
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let api = context.connect(declared).await?.api;
    let mut filter = declared.values(Secrecy::STORED);
    filter.retain(|name, _| is_in_scope_of_name(type_, name));
    let found = match api.search(&filter).await {
        // A parent that is missing has a check of its own, and may be made by this run.
        Err(error) if error.is_forbidden() || error.is_gone() => Vec::new(),
        found => found?,
    };
    Ok(Diagnostics::from_iter(found.first().map(|holder| {
        let problem = format!(
            "Its new name is that of {}, so the create would fail. Choose another name, or import that object. \
             If this run removes it, apply that first.",
            type_.import_id(&holder.address)
        );
        refusal(type_, &problem)
    })))
}
