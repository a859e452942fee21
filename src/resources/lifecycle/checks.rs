//! The catalogue's `checks` on a plan's values. No I/O.

use crate::catalog::{Attributes, template, wire};
use crate::plugin::{Diagnostic, Diagnostics, Path};
use crate::reconcile::{Decision, Decisions, Declared, DeclaredKey, Record, Secrecy};

/// In a check, the value that an update would change.
const PRESENT: &str = "present";

/// Errors and warnings for any plan. `update` is `None` for an object that is new or replaced.
pub fn plan_checks(
    wanted: &Declared,
    update: Option<(&Record, &Decisions)>,
    path_of: fn(&DeclaredKey) -> Path,
) -> Diagnostics {
    let type_ = &wanted.type_;
    let is_unknown = |name: &&str| wanted.key(name).is_some_and(|key| !key.is_known);
    let mut found = Diagnostics::new();
    for key in wanted.keys.iter().filter(|key| key.is_known) {
        let (name, checks) = (&key.name, &type_.attribute(&key.name).checks);
        if checks.is_empty() || key.value.is_null() {
            continue;
        }
        let mut values: Attributes = (wanted.values(Secrecy::ALL).into_iter())
            .map(|(name, value)| {
                let value = wire::converted(type_.attribute(&name), value);
                (name, value)
            })
            .collect();
        let present = update
            .filter(|(_, decisions)| decisions.of(name).is_some_and(Decision::needs_request))
            .and_then(|(prior, _)| prior.view.resource.get(name));
        values.extend(present.map(|value| (PRESENT.to_owned(), value.clone())));
        for check in checks {
            // What an update does not send is not its concern: the server has it, or `ignore_changes` took it from there.
            let is_sent = update.is_none_or(|(_, decisions)| {
                let mut concerned = check.when.names().into_iter().chain([name.as_str()]);
                concerned.any(|name| decisions.of(name).is_some_and(Decision::needs_request))
            });
            if !is_sent
                || check.when.names().iter().any(is_unknown)
                || !check.when.hold(&values, &values)
            {
                continue;
            }
            let detail = template::render_text(&check.message, &values);
            let detail = detail.unwrap_or_else(|| check.message.clone());
            let diagnostic = match check.is_warning {
                true => Diagnostic::warning(format!("Check {name} of {type_}"), detail),
                false => Diagnostic::error(format!("Invalid {name} for {type_}"), detail),
            };
            found.push(diagnostic.at(path_of(key)));
        }
    }
    found
}
