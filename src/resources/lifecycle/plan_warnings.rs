//! What a plan tells the user about its decisions.

use crate::catalog::{Place, compare};
use crate::plugin::{Diagnostic, Diagnostics, Path};
use crate::reconcile::{
    Decision, Decisions, Declared, DeclaredKey, PlannedAction, Reason, Record, Staying,
};

/// The summary of a warning about keys that a plan shows as removed.
pub const KEYS_STAY: &str = "These keys leave the state and stay on the server";

pub fn plan_warnings(
    wanted: &Declared,
    prior: &Record,
    decisions: &Decisions,
    path_of: fn(&DeclaredKey) -> Path,
) -> Diagnostics {
    let warning = |(name, decision): (&String, &Decision)| {
        let key = wanted.key(name).or(prior.declared.key(name))?;
        if let Some(detail) = catalogue_warning(wanted, prior, name, *decision) {
            let summary = format!("Changing {} of {}", key.key, wanted.type_);
            return Some(Diagnostic::warning(summary, detail).at(path_of(key)));
        }
        let (summary, consequence) = match decision.reason {
            Reason::CreateOnlyDrift => (
                "A value that cannot be updated has changed",
                create_only_drift(wanted, prior, key),
            ),
            Reason::LeftOutOfUpdates => (
                "A change is left out",
                "is left out of updates by `updateable_attributes` or `non_updateable_attributes`, so the object keeps its value.".into(),
            ),
            Reason::TakenOnTrust => (
                "A value is recorded and not sent",
                "can be neither read nor updated, so the imported object is taken to have this value. A later change replaces the object.".into(),
            ),
            Reason::PartStays => (
                "A removed key stays on the server",
                "cannot be changed in place, so the removed key leaves the state and stays on the server. Use -replace to be rid of it.".into(),
            ),
            Reason::ValueStays(why) => ("A value stays on the server", stays(why)?.into()),
            Reason::AlreadySo if is_flag_of_import(prior, key) => (
                "A value is recorded and not sent",
                "is taken to have had its effect on the imported object. If it has not, apply `false` and then `true`.".into(),
            ),
            _ => return None,
        };
        let detail = format!("{:?} of {} {consequence}", key.key, prior.import_id());
        Some(Diagnostic::warning(summary, detail).at(path_of(key)))
    };
    decisions.0.iter().filter_map(warning).collect()
}

/// Whether the key turns on a flag of the provider's whose calls an import does not make.
fn is_flag_of_import(prior: &Record, key: &DeclaredKey) -> bool {
    let attribute = prior.type_().attribute(&key.name);
    prior.is_unedited_import()
        && attribute.place == Place::Local
        && attribute.own_writes().is_some()
        && !attribute.asks_for_nothing(&key.value)
}

fn stays(why: Staying) -> Option<&'static str> {
    Some(match why {
        Staying::ServersChoice => return None,
        Staying::CreateOnly => {
            "is no longer set, but no update can change it, so the object keeps its value. \
             Put the line back, or use -replace for a new object without it."
        }
        Staying::NoKnownDefault => {
            "is no longer set, but it has no known default to go back to, so the object keeps its value. \
             Set the value that you want, or use -replace for a new object without it."
        }
        Staying::EarlierRelease => {
            "was set under an earlier release of the provider, and is not set now. An upgrade changes nothing, \
             so the object keeps its value. Set the value that you want, even if that is the default."
        }
        Staying::OpenSinceImport => {
            "opens access, and the configuration does not set it. It stays as the import found it, since a controller \
             may have set it. Set it, to the present value or to the one that you want."
        }
    })
}

/// The attribute's `warning`, if the plan changes what it asks for.
fn catalogue_warning<'a>(
    wanted: &'a Declared,
    prior: &Record,
    name: &str,
    decision: Decision,
) -> Option<&'a str> {
    let attribute = wanted.type_.attribute(name);
    let is_set = |declared: &Declared| {
        (declared.key(name)).is_some_and(|key| !attribute.asks_for_nothing(&key.value))
    };
    let is_switched = attribute.place == Place::Local
        && decision.action == PlannedAction::StateOnly
        && is_set(wanted) != is_set(&prior.declared);
    (attribute.warning.as_deref()).filter(|_| decision.needs_request() || is_switched)
}

fn create_only_drift(wanted: &Declared, prior: &Record, key: &DeclaredKey) -> String {
    let attribute = wanted.type_.attribute(&key.name);
    let is_open = |other: &DeclaredKey| other.name != key.name || !wanted.is_secret(other);
    let values = match prior
        .view
        .resource
        .get(&key.name)
        .filter(|_| wanted.keys.iter().all(is_open))
    {
        Some(shown) => {
            let configured = attribute.without_secret_keys(&key.value);
            let shown = compare::project(attribute, &configured, shown);
            format!("is configured as {configured}, and the server now shows {shown}")
        }
        None => "is a secret, and the server now shows another".into(),
    };
    format!(
        "{values}. Only a new object could have the configured value, and a read never causes a replacement. \
         Use -replace for a new object, or configure the server's value, which replaces nothing."
    )
}
