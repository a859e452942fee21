//! Changing a template within what Magnum accepts.

use anyhow::Result;
use serde_json::Value as Json;

use super::advice;
use super::fields::{FIELDS, TemplateField};
use super::plan::changed_arguments;
use super::references::look_up;
use super::stored::{self, FLOATING_IP, TemplateMemory};
use crate::clouds::Clouds;
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::lifecycle::{self, REGION, Stored};

const DISTRO: &str = "cluster_distro";

pub async fn update(call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
    let mut memory = TemplateMemory::of(&change.prior.private)?;
    // A spelling that the configuration shares with Magnum needs no more look-ups.
    (memory.other_spellings)
        .retain(|field, _| change.config.get(field) != change.planned.get(field));
    if !change.config.get(FLOATING_IP).is_null() {
        memory.moved_defaults.remove(FLOATING_IP);
    }
    let mut current = Instance {
        state: change.prior.state.clone(),
        private: memory.beside(&stored::private_state(&change.prior.private)?),
    };

    let mut wanted = change.planned.clone();
    let mut names = changed_arguments(&current.state, &wanted);
    if names.contains(&"image_id")
        && let Some(distro) = distro_of(call, &wanted).await
    {
        wanted.set(DISTRO, distro);
        names.push(DISTRO);
    }
    let changed: Vec<&TemplateField> = FIELDS
        .iter()
        .filter(|field| names.contains(&field.name))
        .collect();
    match patch(call, change, &current, &changed, &wanted).await {
        Ok(patched) => current = patched,
        Err(error) if advice::is_in_use(&error) => {
            let locked = changed
                .iter()
                .filter(|field| field.name != DISTRO && !changes_while_in_use(field, &wanted));
            let locked: Vec<&str> = locked.map(|field| field.name).collect();
            if !locked.is_empty() {
                return Err(advice::locked_while_in_use(&error, &locked));
            }
            // Even those that may change pass only one to a request.
            for field in changed {
                current = patch(call, change, &current, &[field], &wanted).await?;
            }
        }
        Err(error) => return Err(error),
    }
    Ok(Instance {
        state: change.planned.filled_from(&current.state),
        ..current
    })
}

async fn patch(
    call: &HandlerContext<Clouds>,
    change: &Change,
    current: &Instance,
    fields: &[&TemplateField],
    wanted: &Value,
) -> Result<Instance> {
    let prior = stored::record(current, fields.iter().copied())?;
    let declared = stored::declared(fields.iter().copied(), wanted)?;
    let memory = TemplateMemory::of(&current.private)?;
    let checkpoint =
        |stored: &Stored| change.checkpoint(stored::instance(stored, &current.state, &memory));
    let updated = lifecycle::update(
        stored::context(call, wanted),
        &declared,
        &prior,
        &checkpoint,
    )
    .await;
    Ok(stored::instance(
        &updated.map_err(advice::explained)?,
        &current.state,
        &memory,
    ))
}

/// A patch leaves `cluster_distro` as it was, and Magnum picks a cluster's driver by it.
async fn distro_of(call: &HandlerContext<Clouds>, wanted: &Value) -> Option<Json> {
    let (region, image) = (
        wanted.get(REGION).as_str(),
        wanted.get("image_id").as_str()?,
    );
    match look_up(&call.context.openstack, region, "image_id", image).await {
        Ok((_, mut found)) => found.object.remove("os_distro"),
        Err(error) => {
            let detail = format!(
                "The new image could not be read, so cluster_distro may still be the old image's: {error:#}"
            );
            call.report(
                Diagnostic::warning("Check the template's cluster_distro", detail).at("image_id"),
            );
            None
        }
    }
}

fn changes_while_in_use(field: &TemplateField, wanted: &Value) -> bool {
    matches!(field.name, "name" | "tags" | "hidden")
        || (field.name == "public" && wanted.get("public").as_bool() == Some(true))
}
