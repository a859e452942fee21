//! What to do about Magnum's refusals, in the names of this resource's arguments.

use anyhow::{Error, anyhow};

use crate::http;

fn refusal(error: &Error) -> Option<&http::Error> {
    error.chain().find_map(|cause| cause.downcast_ref())
}

/// Magnum says this with a 400, not a 409.
pub fn is_in_use(error: &Error) -> bool {
    refusal(error).is_some_and(|refusal| {
        refusal.status() == Some(400) && refusal.message().contains("is referenced by")
    })
}

pub fn locked_while_in_use(error: &Error, locked: &[&str]) -> Error {
    let next_step = format!(
        "A cluster uses this template, so {} cannot change; only name, tags, hidden and public (to true) can. \
         Declare a second template with the new values and move the cluster to it, or delete the cluster first.",
        locked.join(", ")
    );
    with_next_step(error, &next_step)
}

/// For the refusal of a delete.
pub fn explained_delete(error: Error) -> Error {
    if !is_in_use(&error) {
        return error;
    }
    let next_step = "A cluster uses this template. Delete the cluster first, or stop managing the template with a `removed` block.";
    with_next_step(&error, next_step)
}

/// For the refusal of a create or an update.
pub fn explained(error: Error) -> Error {
    let Some(refusal) = refusal(&error) else {
        return error;
    };
    let message = refusal.message();
    let next_step = if message.contains("os_distro") || message.contains("(vm, None, ") {
        "Magnum picks its driver by the image's os_distro property. Choose an image that has one, or set it: `openstack image set --property os_distro=ubuntu IMAGE`."
    } else if message.contains("Unable to find flavor None") {
        "This Magnum refuses every change to a template that lacks a flavor. Set both flavor_id and master_flavor_id, which can be part of the same change, or make the template anew with -replace."
    } else if refusal.status() == Some(403) && message.contains("public") {
        "Only an administrator may change public or hidden. Leave them out, or sign in as one."
    } else if refusal.status() == Some(404) && message.contains("ClusterTemplate") {
        "Magnum lets only its own project change a private template, even for an administrator. Sign in to the template's project."
    } else {
        return error;
    };
    with_next_step(&error, next_step)
}

/// The server's own words, with this advice in the place of the general one.
fn with_next_step(error: &Error, next_step: &str) -> Error {
    match refusal(error) {
        Some(refusal) => refusal.clone().with_next_step(next_step).into(),
        None => anyhow!("{error:#}\n{next_step}"),
    }
}
