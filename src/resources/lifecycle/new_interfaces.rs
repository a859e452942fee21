//! Looking up what a server's new interface names, since it may take the place of one that works.

use anyhow::Result;

use super::context::Context;
use super::given::{Configured, GivenValue, value_at};
use super::references::check_references;
use crate::catalog::hooks::server_networks::{NETWORKS, is_networks};
use crate::plugin::{Diagnostic, Diagnostics, Path, Plan};

/// For the plan of an update.
pub(super) async fn check_new_interfaces(
    context: Context<'_>,
    plan: &Plan<'_>,
    configured: Configured<'_>,
) -> Result<Diagnostics> {
    let new = of_new_interfaces(plan, configured);
    if new.is_empty() {
        return Ok(Diagnostics::new());
    }
    check_references(context, configured, &new, |_, problem| {
        let detail = format!("{problem}\nThe server keeps the interfaces that it has.");
        Diagnostic::error("Cannot attach the interface", detail)
    })
    .await
}

/// The fields of the elements that an update adds to a server's `networks`.
fn of_new_interfaces<'a>(plan: &Plan<'_>, configured: Configured<'a>) -> Vec<GivenValue<'a>> {
    let declared = configured.declared;
    let key = (declared.key(NETWORKS)).filter(|_| is_networks(&declared.type_, NETWORKS));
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
