//! Asking the cloud whether the objects that some values name exist, and fit those values.

use anyhow::Result;
use futures::future::join_all;

use super::checks;
use super::context::Context;
use super::given::{Configured, GivenValue};
use crate::catalog::{Attributes, Check, Related, TypeRef, json};
use crate::clouds::openstack::Api;
use crate::plugin::{Diagnostic, Diagnostics};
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
    for given in all.iter().filter(|given| given.is_set()) {
        for check in (given.attribute.checks.iter()).filter(|check| check.with.is_some()) {
            found.extend(
                misfit(api, given, check, refusal)
                    .await
                    .map(|found| given.point(found)),
            );
        }
    }
    Ok(found)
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
            if takes_name { "name or id" } else { "id" }
        )),
        Err(error) => Some(format!("that {referred} cannot be looked up: {error}")),
    }
}
