//! Manila's shares and share networks.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;

use crate::catalog::{Attributes, json};
use crate::clouds::openstack::Found;
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const SERVICES: &str = "security_service_ids";
const LINK: &str = "shared_file_system/share_network_security_service";

pub struct ShareHook;

#[async_trait]
impl GoHook for ShareHook {
    /// The state has the type's name, unless the configuration gave its id.
    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        if let Some(name) = json::given(shown, "share_type_name")
            && before.get("share_type") != state.get("share_type")
        {
            state.set("share_type", name);
        }
        // An import takes no metadata for its own, so the next apply removes nobody's keys.
        if before.get("share_proto").is_null() {
            state.set("metadata", json!({}));
        }
        Ok(())
    }
}

pub struct ShareZonesHook;

#[async_trait]
impl GoHook for ShareZonesHook {
    /// The list is of their names, and Manila gives them ids too.
    async fn narrow(&self, _: GoCloud<'_>, _: &Value, mut found: Vec<Found>) -> Result<Vec<Found>> {
        for zone in &mut found {
            zone.address.id = zone
                .object
                .get("name")
                .and_then(json::text)
                .unwrap_or_default();
        }
        found.sort_by(|one, other| one.address.id.cmp(&other.address.id));
        Ok(found)
    }
}

pub struct ShareNetworkHook;

#[async_trait]
impl GoHook for ShareNetworkHook {
    /// Manila takes one service of each kind, so the old ones go first.
    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let link = |service: &Value| {
            Attributes::from_iter([
                ("share_network_id".into(), id.into()),
                ("security_service_id".into(), service.to_json()),
            ])
        };
        for service in cloud::only_in(before, planned, SERVICES) {
            let own_id = format!("{id}/{}", service.as_str().unwrap_or_default());
            cloud::delete(context, LINK, &own_id, link(service).into()).await?;
        }
        for service in cloud::only_in(planned, before, SERVICES) {
            cloud::create(context, LINK, link(service)).await?;
        }
        Ok(())
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let links = cloud
            .search(LINK, json!({"share_network_id": shown.get("id")}))
            .await?;
        let services = links
            .iter()
            .filter_map(|link| link.object.get("security_service_id"));
        state.set(SERVICES, Value::list(services));
        Ok(())
    }
}
