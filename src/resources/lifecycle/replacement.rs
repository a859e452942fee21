//! What only the cloud can tell of a create, asked before the object that it replaces is destroyed.
//!
//! The CLI plans a replacement's create by a call of its own, with the configuration that the create will get.
//! No other plan asks anything here, but for the interfaces that it adds to a server.

use anyhow::Result;
use futures::future::join_all;
use serde_json::Value as Json;

use super::checks;
use super::context::{Context, MICROVERSION, REGION, may_adopt, region_in};
use super::given::{Configured, GivenValue, value_at};
use super::local_file::CONTENT_SHA256;
use crate::catalog::hooks::server_networks::{NETWORKS, is_networks};
use crate::catalog::{Attributes, Check, Place, Related, TypeRef, compare, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, PlannedObject};
use crate::plugin::{Diagnostic, Diagnostics, HandlerContext, Path, Plan, Severity};
use crate::reconcile::{DeclaredKey, Secrecy};

/// What to do about an object that is missing only because the run has yet to make it.
pub const NOT_THERE_YET: &str = "If this run creates it, refer to that resource. If another provider block or provider does, \
                       create it first with -target.";

/// Ends the plan of any resource that changes. `configured` is what a create would be given.
pub async fn check_replacement(
    call: &HandlerContext<Clouds>,
    plan: &mut Plan<'_>,
    configured: Configured<'_>,
) -> Result<()> {
    note_names(&call.context, plan, configured);
    if plan.planned != *plan.prior {
        let (type_, id) = (&configured.declared.type_, plan.prior.get("id").as_str());
        call.context.openstack.note_changing(type_, id);
    }
    let has_failed = (plan.diagnostics.iter()).any(|found| found.severity == Severity::Error);
    let is_placed = [REGION, MICROVERSION]
        .iter()
        .all(|name| !plan.config.get(name).is_unknown());
    if has_failed || !is_placed {
        return Ok(());
    }
    let context = Context {
        call,
        settings: plan.config,
        path_of: configured.path_of,
    };
    let deadline = context.until_cancelled();
    let found = if plan.is_replacement {
        let all = configured.flattened(false);
        let has_file = !plan.planned.get(CONTENT_SHA256).is_unknown();
        for given in &all {
            plan.diagnostics.extend(of_own_value(given, has_file));
        }
        deadline
            .run(ask(context, configured, &all, refusal))
            .await??
    } else if takes_new_name(plan, configured) {
        Vec::from_iter(deadline.run(taken_name(context, configured)).await??)
    } else {
        let new = of_new_interfaces(plan, configured);
        if new.is_empty() {
            return Ok(());
        }
        deadline
            .run(ask(context, configured, &new, refusal_to_attach))
            .await??
    };
    plan.diagnostics.extend(found);
    Ok(())
}

/// The fields of the elements that an update adds to a server's `networks`. They may take another's place.
fn of_new_interfaces<'a>(plan: &Plan<'_>, configured: Configured<'a>) -> Vec<GivenValue<'a>> {
    let declared = configured.declared;
    let is_update = !plan.is_create() && plan.requires_replace.is_empty();
    let key =
        (declared.key(NETWORKS)).filter(|_| is_update && is_networks(&declared.type_, NETWORKS));
    let Some(path) = key.map(configured.path_of) else {
        return Vec::new();
    };
    let earlier = value_at(plan.prior, &path).items();
    let elements = value_at(plan.config, &path).items().iter().enumerate();
    let new: Vec<Path> = (elements.filter(|(_, element)| !earlier.contains(element)))
        .map(|(index, _)| path.index(index))
        .collect();
    let mut all = configured.flattened(false);
    all.retain(|given| {
        new.iter()
            .any(|element| given.label.0.starts_with(&element.0))
    });
    all
}

/// Lets the plans of dependants, which come later, count on a name or an id that the cloud does not have yet.
fn note_names(clouds: &Clouds, plan: &Plan<'_>, configured: Configured<'_>) {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let name = (type_.name_attribute()).and_then(|name| declared.key(name));
    let (source, id, chosen_id) = match (plan.is_create(), name.map(configured.path_of)) {
        (true, _) => {
            let chosen_id = type_.chosen_id(&declared.values(Secrecy::STORED));
            (plan.config, None, chosen_id)
        }
        (false, Some(path))
            if plan.requires_replace.is_empty()
                && value_at(plan.prior, &path) != value_at(plan.config, &path) =>
        {
            (plan.prior, plan.prior.get("id").as_str(), None)
        }
        (false, _) => return,
    };
    let name = name.and_then(|key| json::text(&key.value));
    for word in name.iter().chain(&chosen_id) {
        let planned = PlannedObject {
            region: region_in(source).map(String::from),
            id: id.map(String::from),
        };
        clouds.openstack.note_planned(type_, word, planned);
    }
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

async fn ask(
    context: Context<'_>,
    configured: Configured<'_>,
    all: &[GivenValue<'_>],
    refusal: RefusalText,
) -> Result<Diagnostics> {
    let declared = configured.declared;
    let refused = |problem: String| refusal(&declared.type_, &problem);
    let api = context.connect(declared).await?.api;
    let mut found = Diagnostics::new();
    if let Err(error) = api.check_versions(&declared.values(Secrecy::ALL)).await {
        found.push(refused(error.to_string()));
    }
    // Only a real service has shown what a type's references hold.
    let referring = all.iter().filter(|_| declared.type_.verified);
    let mut look_ups = Vec::new();
    for given in referring {
        for referred in referred_types(given) {
            look_ups.extend(given.scalars().map(|value| (given, referred, value)));
        }
    }
    let problems =
        (look_ups.iter()).map(|(given, referred, value)| problem(&api, given, referred, value));
    let problems = join_all(problems.collect::<Vec<_>>()).await;
    for ((given, ..), problem) in look_ups.iter().zip(problems) {
        found.extend(problem.map(|problem| given.point(refused(problem))));
    }
    for given in all.iter().filter(|given| given.is_set()) {
        for check in (given.attribute.checks.iter()).filter(|check| check.with.is_some()) {
            found.extend(
                misfit(&api, given, check, refusal)
                    .await
                    .map(|found| given.point(found)),
            );
        }
    }
    Ok(found)
}

type RefusalText = fn(&TypeRef, &str) -> Diagnostic;

fn refusal_to_attach(_: &TypeRef, problem: &str) -> Diagnostic {
    let detail = format!("{problem}\nThe server keeps the interfaces that it has.");
    Diagnostic::error("Cannot attach the interface", detail)
}

fn refusal(type_: &TypeRef, problem: &str) -> Diagnostic {
    let detail = format!("{problem}\nThe old object was left in place.");
    Diagnostic::error(format!("Cannot replace {type_}"), detail)
}

/// What a check says if it holds beside each of the objects that it names, and there are some.
async fn misfit(
    api: &Api<'_>,
    given: &GivenValue<'_>,
    check: &Check,
    refusal: RefusalText,
) -> Option<Diagnostic> {
    let mut trials = vec![given.clone()];
    for (name, related) in check.with.iter().flatten() {
        let found = match api
            .settled(&related.type_, &filter_of(related, given)?)
            .await
        {
            Ok(found) => found,
            Err(error) => {
                let (label, type_) = (&given.label, &related.type_);
                let problem =
                    format!("{label} must fit a {type_} that cannot be looked up: {error}");
                return Some(refusal(&api.type_, &problem));
            }
        };
        trials = (trials.iter())
            .flat_map(|trial| {
                (found.iter()).map(|one| trial.beside(name, one.object.clone().into()))
            })
            .collect();
    }
    let holds = trials.iter().all(|trial| trial.meets(&check.when));
    let first = trials.first().filter(|_| holds)?;
    Some(checks::diagnostic(&api.type_, first, check))
}

/// `None` if a value is missing or unknown.
fn filter_of(related: &Related, given: &GivenValue<'_>) -> Option<Attributes> {
    (related.filter.iter())
        .map(|(name, template)| Some((name.clone(), given.known_text(template)?.into())))
        .collect()
}

/// Whether this plan replaces an object by one of another name, where no two may have the same.
/// Only the first half of a replacement sees the old name.
fn takes_new_name(plan: &Plan<'_>, configured: Configured<'_>) -> bool {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let Some(key) = (type_.name_attribute()).and_then(|name| declared.key(name)) else {
        return false;
    };
    let before = value_at(plan.prior, &(configured.path_of)(key)).to_json();
    let is_known = |key: &DeclaredKey| {
        key.is_known || !(type_.is_identifying(&key.name) || type_.unique.contains(&key.name))
    };
    !plan.requires_replace.is_empty()
        && (type_.is_addressed_by_name() || type_.unique.contains(&key.name))
        && !may_adopt(plan.config)
        && key.is_known
        && declared.keys.iter().all(is_known)
        && !compare::same(type_.attribute(&key.name), &key.value, &before)
}

async fn taken_name(
    context: Context<'_>,
    configured: Configured<'_>,
) -> Result<Option<Diagnostic>> {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let api = context.connect(declared).await?.api;
    let mut filter = declared.values(Secrecy::STORED);
    filter.retain(|name, _| {
        type_.is_identifying(name)
            || type_.unique.contains(name)
            || type_.name_attribute() == Some(name.as_str())
    });
    let found = match api.search(&filter).await {
        Err(error) if matches!(error.status(), Some(401 | 403)) => Vec::new(),
        found => found?,
    };
    Ok(found.first().map(|holder| {
        let problem = format!(
            "Its new name is that of {}, so the create would fail. Choose another name, or import that object. \
             If this run removes it, apply that first.",
            type_.import_id(&holder.address)
        );
        refusal(type_, &problem)
    }))
}

fn referred_types<'a>(given: &GivenValue<'a>) -> Vec<&'a str> {
    match &given.attribute.must_exist {
        Some(all) => (all.iter().filter(|one| given.meets(&one.when)))
            .map(|one| one.type_.as_str())
            .collect(),
        None => Vec::from_iter(given.attribute.reference.as_deref()),
    }
}

async fn problem(
    api: &Api<'_>,
    given: &GivenValue<'_>,
    referred: &str,
    value: &Json,
) -> Option<String> {
    let (label, quoted, takes_name) = (
        &given.label,
        given.quoted(value),
        given.attribute.takes_name,
    );
    match api
        .may_exist(referred, &json::text(value)?, takes_name)
        .await
    {
        Ok(true) => None,
        Ok(false) => Some(format!(
            "{label} holds {quoted}, and no {referred} has that {}. {NOT_THERE_YET}",
            if takes_name { "name or id" } else { "id" }
        )),
        Err(error) => Some(format!(
            "{label} holds {quoted}, and that {referred} cannot be looked up: {error}"
        )),
    }
}
