//! `openstack_compute_floatingip_associate_v2`, which names a server where Neutron wants a port.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, json};
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

pub struct OfServer;

#[async_trait]
impl GoHook for OfServer {
    /// Its id is `ADDRESS/SERVER/FIXED_ADDRESS`.
    async fn locate(
        &self,
        cloud: GoCloud<'_>,
        state: &Value,
        known: &mut Attributes,
    ) -> Result<()> {
        known.remove("id");
        let id = state.get("id").as_str().unwrap_or_default();
        let own_id = match id.split_once('/') {
            Some((address, _)) => {
                let found = cloud
                    .search("network/ip", json!({"floating_ip_address": address}))
                    .await?;
                found.into_iter().next().map(|one| one.address.id)
            }
            None => Some(id.to_owned()),
        };
        known.extend(own_id.map(|id| ("floatingip_id".to_owned(), id.into())));
        Ok(())
    }

    async fn before_write(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        planned: &Value,
        asked: &mut Value,
    ) -> Result<()> {
        if !before.is_null() {
            return Ok(());
        }
        let server = planned.get("instance_id").as_str().unwrap_or_default();
        let wanted = planned
            .get("fixed_ip")
            .as_str()
            .filter(|text| !text.is_empty());
        // In the order of their attachment, as Nova chose.
        let interfaces = cloud.api("compute/server_interface").await?;
        let parents = Attributes::from_iter([("server_id".to_owned(), server.into())]);
        let interfaces = interfaces.list_with(&parents, Vec::new()).await?;
        let fits =
            |address: &&str| wanted.map_or(!address.contains(':'), |wanted| wanted == *address);
        let (port, address) = (interfaces.iter())
            .find_map(|one| {
                let all = json::elements(one.object.get("fixed_ips")?).iter();
                let address = all
                    .filter_map(|fixed| fixed["ip_address"].as_str())
                    .find(fits)?;
                Some((&one.address.id, address))
            })
            .with_context(|| {
                format!(
                    "the server {server} has no address {}",
                    wanted.unwrap_or("of IPv4")
                )
            })?;
        asked.set("port_id", port);
        asked.set("fixed_ip_address", address);
        Ok(())
    }

    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let server = json::field(shown, "port_details.device_id").and_then(Json::as_str);
        let configured = before.get("instance_id").as_str();
        let has_moved = server
            .zip(configured)
            .is_some_and(|(server, configured)| server != configured);
        if json::given(shown, "port_id").is_none() || has_moved {
            *state = Value::Null;
            return Ok(());
        }
        state.set("instance_id", configured.or(server));
        if before.get("id").as_str().is_none() {
            let parts = ["floating_ip", "instance_id", "fixed_ip"];
            let id = parts
                .map(|name| state.get(name).as_str().unwrap_or_default())
                .join("/");
            state.set("id", id);
        }
        Ok(())
    }
}
