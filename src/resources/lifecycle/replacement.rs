//! What can be known of a create before the object that it replaces is destroyed.
//!
//! The CLI plans a replacement twice: as an update, which sees the old object, and then as a create.

use anyhow::Result;

use super::context::{Context, may_adopt};
use super::given::{Configured, GivenValue, value_at};
use super::local_file::CONTENT_SHA256;
use super::references::check_references;
use crate::catalog::{Place, TypeRef, compare};
use crate::plugin::{Diagnostic, Diagnostics, Plan};
use crate::reconcile::{DeclaredKey, Secrecy};

/// For the second plan, which has the configuration that the create will get.
pub(super) async fn check_create(
    context: Context<'_>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
) -> Result<Diagnostics> {
    let all = configured.flattened(false);
    let has_file = !plan.planned.get(CONTENT_SHA256).is_unknown();
    let mut found =
        Diagnostics::from_iter(all.iter().filter_map(|given| of_own_value(given, has_file)));
    found.extend(check_references(context, configured, &all, refusal).await?);
    Ok(found)
}

/// What a plain create may leave to the apply.
fn of_own_value(given: &GivenValue<'_>, has_file: bool) -> Option<Diagnostic> {
    let (attribute, label) = (given.attribute, &given.label);
    let found = if attribute.place == Place::File && !has_file {
        let path = given.quoted(given.scalars().next()?);
        let detail = format!(
            "{label} holds {path}, which does not exist, and the old object would be destroyed before it is read. \
             Correct the path, or make the file first."
        );
        Diagnostic::error("No such file", detail)
    } else {
        let value = given.quoted(given.scalars().find(|value| attribute.is_unlisted(value))?);
        let detail = format!(
            "{label} holds {value}, which is none of {}. Clouds differ, so only the create will show whether this one takes it. \
             Without `create_before_destroy`, the old object is gone by then.",
            attribute.listed_values()
        );
        Diagnostic::warning("The replacement may fail", detail)
    };
    Some(given.point(found))
}

fn refusal(type_: &TypeRef, problem: &str) -> Diagnostic {
    let detail = format!("{problem}\nThe old object was left in place.");
    Diagnostic::error(format!("Cannot replace {type_}"), detail)
}

/// Whether the new object has another name, where no two may have the same.
fn takes_new_name(plan: &Plan<'_>, configured: Configured<'_>) -> bool {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let Some(key) = (type_.name_attribute()).and_then(|name| declared.key(name)) else {
        return false;
    };
    let before = value_at(plan.prior, &(configured.path_of)(key)).to_json();
    let is_known = |key: &DeclaredKey| {
        key.is_known || !(type_.is_identifying(&key.name) || type_.unique.contains(&key.name))
    };
    (type_.is_addressed_by_name() || type_.unique.contains(&key.name))
        && !may_adopt(plan.config)
        && key.is_known
        && declared.keys.iter().all(is_known)
        && !compare::same(type_.attribute(&key.name), &key.value, &before)
}

/// For the first plan, since only that sees the old name.
pub(super) async fn check_name_is_free(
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
    filter.retain(|name, _| {
        type_.is_identifying(name)
            || type_.unique.contains(name)
            || type_.name_attribute() == Some(name.as_str())
    });
    let found = match api.search(&filter).await {
        Err(error) if error.is_forbidden() => Vec::new(),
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
