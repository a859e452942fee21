//! `openstack_compute_instance_v2`.

use anyhow::Result;
use async_trait::async_trait;
use aws_lc_rs::digest;
use serde_json::json;

use super::server_networks;
use crate::catalog::Attributes;
use crate::catalog::hooks::server_interfaces::INTERFACES;
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const USER_DATA: &str = "user_data";
/// What the Go provider's state has in place of the image of a server that boots from a volume.
const NO_IMAGE: &str = "Attempt to boot from volume - no image supplied";

pub struct ServerHook;

fn sha1(text: &str) -> Value {
    hex::encode(digest::digest(
        &digest::SHA1_FOR_LEGACY_USE_ONLY,
        text.as_bytes(),
    ))
    .into()
}

/// Whether it is sure to have disks, of which none is a local one made from an image.
fn boots_from_volume(values: &Value) -> bool {
    let may_be = |value: &Value, word| value.is_unknown() || value.as_str() == Some(word);
    let may_need_image = |disk: &Value| {
        may_be(disk.get("source_type"), "image") && may_be(disk.get("destination_type"), "local")
    };
    let disks = values.get("block_device").items();
    !disks.is_empty() && !disks.iter().any(may_need_image)
}

#[async_trait]
impl GoHook for ServerHook {
    /// With the text of `user_data` in the state, going back to the Go provider would replace the server.
    fn stored_form(&self, before: &Value, planned: &mut Value) {
        let (given, had) = (planned.get(USER_DATA), before.get(USER_DATA));
        let is_empty =
            |value: &Value| value.is_null() || value.as_str() == Some("") || *value == sha1("");
        let stored = match given.as_str() {
            // `ignore_changes` puts the digest in the configuration.
            _ if !before.is_null() && (given == had || (is_empty(given) && is_empty(had))) => {
                had.clone()
            }
            Some(text) => sha1(text),
            None => given.clone(),
        };
        planned.set(USER_DATA, stored);
        if let Some(state @ ("error" | "migrating")) = before.get("power_state").as_str() {
            planned.set("power_state", state);
        }
    }

    fn prepare(&self, values: &mut Value, is_create: bool) {
        for (id, name, prefix) in [
            ("image_id", "image_name", "OS_IMAGE"),
            ("flavor_id", "flavor_name", "OS_FLAVOR"),
        ] {
            let variable = |ending| {
                std::env::var(format!("{prefix}_{ending}"))
                    .ok()
                    .filter(|text| !text.is_empty())
            };
            if is_create && values.get(id).is_null() {
                values.set(id, variable("ID"));
                if values.get(name).is_null() {
                    values.set(name, variable("NAME"));
                }
            }
        }
        if boots_from_volume(values) || values.get("image_id").as_str() == Some(NO_IMAGE) {
            values.set("image_id", Value::Null);
            values.set("image_name", Value::Null);
        }
    }

    /// Nova takes a scheduler's query as JSON text.
    fn ask(&self, values: &Value, asked: &mut Value) {
        let given = values
            .get("scheduler_hints")
            .items()
            .first()
            .map(|hints| hints.get("query"));
        let query = asked
            .get_mut("scheduler_hints")
            .and_then(|hints| hints.get_mut("query"));
        if let Some((query, given)) = query.zip(given) {
            *query = match given.is_wholly_known() {
                true => given.to_json().to_string().into(),
                false => Value::Unknown,
            };
        }
    }

    /// A list of servers shows the flavor's name and the addresses, which spares the requests for their ids.
    fn recall(&self, state: &Value, known: &mut Attributes) {
        if let Some(image) = known.get_mut("image_id").filter(|id| **id == NO_IMAGE) {
            image.take();
        }
        known.extend(server_networks::interfaces(state).map(|all| (INTERFACES.to_owned(), all)));
        if let Some(name) = state
            .get("flavor_name")
            .as_str()
            .filter(|name| !name.is_empty())
        {
            known
                .entry("flavor")
                .or_insert(json!({"original_name": name}));
        }
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        if boots_from_volume(state) {
            state.set("image_id", NO_IMAGE);
        }
        server_networks::show(cloud, before, shown, state).await
    }

    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        let mut options = state.get("vendor_options").items().iter();
        if !options.any(|one| one.get("detach_ports_before_destroy").as_bool() == Some(true)) {
            return Ok(());
        }
        for network in state.get("network").items() {
            if let Some(port) = network.get("port").as_str().filter(|port| !port.is_empty()) {
                let parents = json!({"server_id": state.get("id").to_json()});
                cloud::delete(context, "compute/server_interface", port, parents).await?;
            }
        }
        Ok(())
    }
}
