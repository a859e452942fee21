//! Asking the cloud whether a server can have its new interfaces, which may take the place of ones that work.

use anyhow::Result;
use serde_json::Value as Json;

use super::context::Context;
use super::given::{Configured, GivenValue, value_at};
use super::references::check_references;
use crate::catalog::Attributes;
use crate::catalog::hooks::server_interfaces::NETWORK;
use crate::catalog::hooks::server_networks::{NETWORKS, is_networks};
use crate::plugin::{Diagnostic, Diagnostics, Path, Plan};
use crate::reconcile::{Declared, Secrecy, Want};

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

/// Why Nova cannot choose a network for a new server that names none. It does so only if the project has one or none.
pub(super) async fn ambiguous_network(
    context: Context<'_>,
    declared: &Declared,
) -> Result<Option<String>> {
    let is_left_to_nova = match declared.want(NETWORKS, Secrecy::ALL) {
        Want::Value(value) => value == "auto",
        Want::Unmanaged | Want::Clear => !declared.has_unknown_keys(Secrecy::ALL),
        Want::Unknown => false,
    };
    if !is_left_to_nova || !is_networks(&declared.type_, NETWORKS) {
        return Ok(None);
    }
    let api = context.connect(declared).await?.api;
    let project = Json::from(api.signed_in().await?.project_id.clone());
    let own = [
        ("is_shared", false.into()),
        ("is_admin_state_up", true.into()),
        ("project_id", project),
    ];
    let mut count = 0;
    for filter in [&own[..], &[("is_shared", true.into())]] {
        let filter = filter
            .iter()
            .map(|(name, value)| ((*name).to_owned(), value.clone()));
        count += api
            .settled(NETWORK, &Attributes::from_iter(filter))
            .await?
            .len();
    }
    Ok((count > 1).then(|| {
        format!("The new server names no network, and Nova cannot choose among the project's {count}. Give it a network or a port.")
    }))
}
