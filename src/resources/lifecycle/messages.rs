//! What the user is told about what a reply has shown.

use anyhow::{Result, anyhow, bail};
use serde_json::Value as Json;

use super::context::Context;
use crate::catalog::{Catalog, TypeRef};
use crate::http;
use crate::plugin::{Diagnostic, Title};
use crate::reconcile::{Caller, Declared, Finding, Record, Secrecy};

/// Gives an error a title that names the OpenStack type, which the resource's own name may not.
pub(super) fn titled(verb: &str, type_: &TypeRef, error: anyhow::Error) -> anyhow::Error {
    if error.is::<Diagnostic>() {
        return error;
    }
    error.context(Title(format!("Cannot {verb} {type_}")))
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
                    not_kept(wanted, name, read)
                        + " Plans accept what it has now; check that this is what you want.",
                ),
                Finding::Ignored(name, read) => (
                    name,
                    "The server ignored a value",
                    not_kept(wanted, name, read)
                        + " The state will show what the server has, and plans will point out the difference. \
                           Mend the cause, or remove the value from the configuration.",
                ),
                Finding::NeverAttached(name) => (
                    name,
                    "A listed interface is not attached",
                    format!(
                        "An element of {name:?} matches none of the interfaces of {}, and has never been seen to, so the \
                         plan leaves that as it is. Remove the element. To have it attached, apply that and then add it again.",
                        record.import_id()
                    ),
                ),
                Finding::BetweenSteps(name) => (
                    name,
                    "A change is waiting to be finished",
                    format!(
                        "{} is between the steps of a change to {name:?} that this resource has no record of. \
                         If the plan changes that attribute, apply finishes it first. Otherwise finish it or take it back \
                         with the service's own client; until then other changes may be refused.",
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
        "The server took the request but {outcome} for {:?} of {}.",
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

pub(super) fn other_users_object(import_id: &str, owner: &str) -> Diagnostic {
    let detail = format!(
        "{import_id} belongs to the user {owner}, so this run can neither change nor delete it. Nothing was changed.\n\
         Sign in as that user. To leave the object behind, remove it from the state with `state rm`, after saving any \
         private key or secret that only the state holds."
    );
    Diagnostic::error("The object belongs to another user", detail)
}
