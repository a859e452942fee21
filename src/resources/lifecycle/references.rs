//! Asking the cloud whether the objects that some values name exist, and fit those values.

use anyhow::Result;
use futures::future::join_all;

use super::checks;
use super::context::Context;
use super::given::{Configured, GivenValue};
use crate::catalog::{Attributes, Check, Related, TypeRef, json};
use crate::clouds::openstack::Api;
use crate::plugin::{Diagnostic, Diagnostics, Severity};
use crate::reconcile::Secrecy;

/// What to do about an object that is missing only because the run has yet to make it.
pub const NOT_THERE_YET: &str = "If this run creates it, refer to that resource. If another provider block or provider does, \
                       create it first with -target.";

/// Makes the error from a problem, and says what has not happened.
type RefusalText = fn(&TypeRef, &str) -> Diagnostic;

pub(super) async fn check_references(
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
    let api = &api;
    let problems = (look_ups.iter()).map(|(given, referred, value)| async move {
        let missing = missing_object(
            api,
            referred,
            &json::text(value)?,
            given.attribute.takes_name,
        )
        .await?;
        Some(format!(
            "{} holds {}, and {missing}",
            given.label,
            given.quoted(value)
        ))
    });
    let problems = join_all(problems.collect::<Vec<_>>()).await;
    for ((given, ..), problem) in look_ups.iter().zip(problems) {
        found.extend(problem.map(|problem| given.point(refused(problem))));
    }
    found.extend(misfits(api, all, Severity::Error, refusal).await);
    Ok(found)
}

/// What the checks of one severity that need other objects say.
pub(super) async fn misfits(
    api: &Api<'_>,
    all: &[GivenValue<'_>],
    severity: Severity,
    refusal: RefusalText,
) -> Diagnostics {
    let mut found = Diagnostics::new();
    for given in all {
        for check in &given.attribute.checks {
            let applies = given.is_set() || check.when.want_null(given.name);
            if applies
                && check.with.is_some()
                && check.is_warning == (severity == Severity::Warning)
            {
                let misfit = misfit(api, given, check, refusal).await;
                found.extend(misfit.map(|misfit| given.point(misfit)));
            }
        }
    }
    found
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
        let mut longer = Vec::new();
        for trial in &trials {
            match api
                .settled(&related.type_, &filter_of(related, trial)?)
                .await
            {
                Ok(found) => longer
                    .extend((found.into_iter()).map(|one| trial.beside(name, one.object.into()))),
                Err(error) => {
                    let (label, type_) = (&given.label, &related.type_);
                    let problem =
                        format!("{label} must fit a {type_} that cannot be looked up: {error}");
                    return Some(refusal(&api.type_, &problem));
                }
            }
        }
        trials = longer;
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

fn referred_types<'a>(given: &GivenValue<'a>) -> Vec<&'a str> {
    match &given.attribute.must_exist {
        Some(all) => (all.iter().filter(|one| given.meets(&one.when)))
            .map(|one| one.type_.as_str())
            .collect(),
        None => Vec::from_iter(given.attribute.reference.as_deref()),
    }
}

/// The end of a sentence, if no object of the type `referred` has this id or name.
pub async fn missing_object(
    api: &Api<'_>,
    referred: &str,
    word: &str,
    takes_name: bool,
) -> Option<String> {
    match api.may_exist(referred, word, takes_name).await {
        Ok(true) => None,
        Ok(false) => Some(format!(
            "no {referred} has that {}. {NOT_THERE_YET}",
            match takes_name {
                true => "name or id",
                false if api.is_addressed_by_name(referred) => "name",
                false => "id",
            }
        )),
        Err(error) => Some(format!("that {referred} cannot be looked up: {error}")),
    }
}
