//! What a plan refuses or warns of with no network: values that cannot work, and the catalogue's `checks`.

use super::given::{Configured, GivenValue};
use super::value_checks;
use crate::catalog::{Check, TypeRef, template};
use crate::plugin::{Diagnostic, Diagnostics, Path, Severity, Value};
use crate::reconcile::{Decision, Decisions, Declared, DeclaredKey, Record};

/// In a check, the value that an update would change.
const PRESENT: &str = "present";

/// Errors and warnings for any plan. `update` is `None` for an object that is new or replaced.
/// Only what the plan would send counts: what the server has is right whatever the catalogue thinks.
pub fn plan_checks(
    wanted: &Declared,
    config: &Value,
    update: Option<(&Record, &Decisions)>,
    path_of: fn(&DeclaredKey) -> Path,
) -> Diagnostics {
    let is_sent = |name: &str| {
        update.is_none_or(|(_, decisions)| decisions.of(name).is_some_and(Decision::needs_request))
    };
    let mut found = Diagnostics::new();
    if !wanted.keys.iter().any(|key| is_sent(&key.name)) {
        return found;
    }
    let configured = Configured {
        declared: wanted,
        config,
        path_of,
    };
    for mut given in configured.flattened(update.is_some()) {
        if wanted.type_.verified && is_sent(given.top) {
            let of_value = value_checks::of_value(&given).into_iter();
            found.extend(of_value.filter(|found| found.severity == Severity::Error));
        }
        let present = update.and_then(|(prior, _)| prior.view.resource.get(given.top));
        let present = present.filter(|_| !given.attribute.checks.is_empty() && is_sent(given.top));
        if let Some(present) = present {
            given = given.beside(PRESENT, present.clone());
        }
        for check in (given.attribute.checks.iter()).filter(|check| check.with.is_none()) {
            let is_due = is_sent(given.top) || check.when.names().into_iter().any(is_sent);
            // An empty list is not set, and yet it changes what is there.
            let is_changed = !given.value.is_null() && check.when.names().contains(&PRESENT);
            let applies = given.is_set() || is_changed || check.when.want_null(given.name);
            if is_due && applies && given.meets(&check.when) {
                found.push(given.point(diagnostic(&wanted.type_, &given, check)));
            }
        }
    }
    found
}

pub(super) fn diagnostic(type_: &TypeRef, given: &GivenValue<'_>, check: &Check) -> Diagnostic {
    let detail = template::render_text(&check.message, &given.around);
    let detail = detail.unwrap_or_else(|| check.message.clone());
    let subject = match given.is_nested {
        true => given.label.to_string(),
        false => given.name.to_owned(),
    };
    match (check.is_warning, given.is_set()) {
        (true, _) => Diagnostic::warning(format!("Check {subject} of {type_}"), detail),
        (false, true) => Diagnostic::error(format!("Invalid {subject} for {type_}"), detail),
        (false, false) => Diagnostic::error(format!("Missing {subject} for {type_}"), detail),
    }
}
