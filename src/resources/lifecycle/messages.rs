//! What the user is told about the rules' verdicts and findings.

use anyhow::{Result, anyhow, bail};
use serde_json::Value as Json;

use super::context::Context;
use crate::catalog::{Catalog, Place, TypeRef, compare};
use crate::http;
use crate::plugin::{Diagnostic, Diagnostics, Path, Title};
use crate::reconcile::{
    Caller, Decisions, Declared, DeclaredKey, Finding, Record, Secrecy, Verdict,
};

/// The warnings that go with a plan's decisions.
pub fn plan_warnings(
    wanted: &Declared,
    prior: &Record,
    decisions: &Decisions,
    path_of: fn(&DeclaredKey) -> Path,
) -> Diagnostics {
    let warning = |(name, verdict): (&String, &Verdict)| {
        let key = wanted.key(name)?;
        if let Some(detail) = catalogue_warning(wanted, prior, key, *verdict) {
            let summary = format!("Changing {} of {}", key.key, wanted.type_);
            return Some(Diagnostic::warning(summary, detail).at(path_of(key)));
        }
        let (summary, consequence) = match verdict {
            Verdict::ReadsOtherwise => ("A value that cannot be updated has changed", reads_otherwise(wanted, prior, key)),
            Verdict::IgnoredAfterCreate => (
                "A change is left out",
                "is left out of updates by `updateable_attributes` or `non_updateable_attributes`, so the object keeps its value.".into(),
            ),
            Verdict::TrustImported => (
                "A value is recorded and not sent",
                "cannot be read back, so the imported object is taken to have this value. Later changes are sent.".into(),
            ),
            Verdict::StopManagingKey => (
                "A removed key stays on the server",
                "cannot be changed in place, so the removed key is only no longer managed. Use -replace to be rid of it.".into(),
            ),
            Verdict::StopManagingValue => (
                "A value stays on the server",
                "cannot be cleared, so the object keeps its value, which is no longer managed. Set another value, or use -replace for a new object without it.".into(),
            ),
            _ => return None,
        };
        let detail = format!("{:?} of {} {consequence}", key.key, wanted.type_);
        Some(Diagnostic::warning(summary, detail).at(path_of(key)))
    };
    decisions.0.iter().filter_map(warning).collect()
}

/// The attribute's `warning`, if the plan changes what it asks for.
fn catalogue_warning<'a>(
    wanted: &'a Declared,
    prior: &Record,
    key: &DeclaredKey,
    verdict: Verdict,
) -> Option<&'a str> {
    let attribute = wanted.type_.attribute(&key.name);
    let is_set = |key: &DeclaredKey| !attribute.asks_for_nothing(&key.value);
    let is_switched = attribute.place == Place::Local
        && verdict == Verdict::StateOnly
        && is_set(key) != prior.declared.key(&key.name).is_some_and(is_set);
    (attribute.warning.as_deref()).filter(|_| verdict.needs_request() || is_switched)
}

/// Gives an error a title that names the OpenStack type, which the resource's own name may not.
pub(super) fn titled(verb: &str, type_: &TypeRef, error: anyhow::Error) -> anyhow::Error {
    if error.is::<Diagnostic>() {
        return error;
    }
    error.context(Title(format!("Cannot {verb} {type_}")))
}

fn reads_otherwise(wanted: &Declared, prior: &Record, key: &DeclaredKey) -> String {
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

/// For the plan of a new object.
pub fn never_run(type_: &TypeRef) -> Option<Diagnostic> {
    (!type_.verified && Catalog::is_built_in(type_)).then(|| {
        let detail = format!(
            "The catalogue's entry for {type_} is derived from openstacksdk, and has not been tested against the real service. \
             Check the result. If the entry is wrong, `catalog_files` can replace it."
        );
        Diagnostic::warning("This type has never been run", detail)
    })
}

impl Context<'_> {
    /// Warns of what a reply has shown, and fails if an update did not take.
    pub(super) fn report(
        &self,
        wanted: &Declared,
        record: &Record,
        findings: &[Finding],
    ) -> Result<()> {
        let mut not_done = Vec::new();
        for finding in findings {
            let (name, summary, detail) = match finding {
                Finding::NotDone(name) => {
                    not_done.push(wanted.key(name).map_or(name.as_str(), |key| &key.key));
                    continue;
                }
                Finding::NotKept(name, read) => (
                    name,
                    "The server did not keep a value",
                    not_kept(wanted, name, read),
                ),
                Finding::BetweenSteps(name) => (
                    name,
                    "A change is waiting to be finished",
                    format!(
                        "{} is between the steps of a change to {name:?} that this resource has no record of. \
                         Finish it or take it back with the service's own client; until then other changes may be refused.",
                        record.import_id()
                    ),
                ),
            };
            let mut warning = Diagnostic::warning(summary, detail);
            warning.path = wanted.key(name).map(self.path_of);
            self.call.report(warning);
        }
        if not_done.is_empty() {
            return Ok(());
        }
        bail!(
            "the server accepted the change to {} and still shows the old value, so it declined or ignored it. Its logs may say why. \
             The next plan shows the change again: mend the cause, choose another value, or use -replace for a new object.",
            not_done.join(", ")
        )
    }
}

fn not_kept(wanted: &Declared, name: &str, read: &Json) -> String {
    let outcome = match read {
        Json::Null => "shows no value".into(),
        read => format!(
            "has {}",
            http::scrub(
                &read.to_string(),
                wanted.secrets().iter().map(String::as_str)
            )
        ),
    };
    let plain = wanted
        .keys_at(&[Secrecy::Plain])
        .find(|key| key.name == name);
    format!(
        "The server took the request but {outcome} for {:?} of {}. It ignored the value or chose another. \
         Plans accept what it has now; check that this is what you want.",
        plain.map_or(name, |key| &key.key),
        wanted.type_
    )
}

pub(super) fn wrong_project(record: &Record, project: &str, caller: &Caller) -> anyhow::Error {
    let named = |project: &str| match project {
        "" => "no project".to_owned(),
        id => format!("the project {id}"),
    };
    let meaning = if record.type_().has_local_name() {
        "An object of that name here would be someone else's"
    } else {
        "It cannot be found from here, which does not mean that it is gone"
    };
    anyhow!(
        "{} was last seen signed in to {}, and this run is signed in to {}. {meaning}. Nothing was changed.\n\
         Sign in as before. If the object is really gone, or is to be left behind, remove it from the state with `state rm`.",
        record.import_id(),
        named(project),
        named(caller.project_id.as_deref().unwrap_or_default())
    )
}

pub(super) fn colleagues_object(record: &Record, owner: &str) -> Diagnostic {
    let detail = format!(
        "{} was made by the user {owner}, and each user has their own. This run sees, makes and deletes the signed-in user's. \
         The other one stays as it is, and leaves the state.",
        record.import_id()
    );
    Diagnostic::warning("The object belongs to another user", detail)
}
