//! A volume that is attached to a host outside Nova. The Go provider makes one by Cinder's older calls.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, Microversion, json};
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::http::{Request, segment};
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const ATTACHMENT: &str = "block_storage/attachment";
const CONNECTION: &str = "connection_info";
const COMPLETION_SINCE: Microversion = Microversion(3, 44);

/// Go's arguments, and their keys in a connector.
const CONNECTOR: [(&str, &str); 10] = [
    ("attach_mode", "mode"),
    ("device", "mountpoint"),
    ("host_name", "host"),
    ("initiator", "initiator"),
    ("ip_address", "ip"),
    ("multipath", "multipath"),
    ("os_type", "os_type"),
    ("platform", "platform"),
    ("wwnn", "wwnns"),
    ("wwpn", "wwpns"),
];

/// What the older calls give beside `data`, and the newer ones among it.
const BESIDE_DATA: [&str; 2] = ["driver_volume_type", "mount_point_base"];

pub struct HostAttachmentHook;

fn connector(values: &Value) -> Value {
    let is_set = |value: &Value| {
        !value.is_wholly_known()
            || !(json::is_empty(&value.to_json()) || value.as_bool() == Some(false))
    };
    let all = CONNECTOR.map(|(argument, key)| (key, values.get(argument)));
    Value::object(all.into_iter().filter(|(_, value)| is_set(value)))
}

#[async_trait]
impl GoHook for HostAttachmentHook {
    fn ask(&self, values: &Value, asked: &mut Value) {
        asked.set("connector", connector(values));
    }

    /// The volume is in use only once its attachment is completed.
    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        _: &Value,
        id: &str,
    ) -> Result<()> {
        if before.is_null() {
            let cinder = GoCloud::within(context).service(ATTACHMENT).await?;
            let request = Request::post(format!("/attachments/{}/action", segment(id)?));
            let request = request
                .json(&json!({"os-complete": null}))
                .repeatable(true)
                .any_reply();
            cinder
                .send(cinder.at_microversion(request, Some(COMPLETION_SINCE)))
                .await?;
        }
        Ok(())
    }

    /// Cinder keeps no record of a connection that the older calls made, so its state stays.
    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let mut data = shown
            .get(CONNECTION)
            .and_then(Json::as_object)
            .cloned()
            .unwrap_or_default();
        if data.is_empty() {
            for name in BESIDE_DATA.into_iter().chain(["data"]) {
                state.set(name, before.get(name));
            }
            return Ok(());
        }
        for name in BESIDE_DATA {
            state.set(name, data.remove(name).unwrap_or_default());
        }
        data.retain(|name, value| value.is_string() && name != "attachment_id");
        state.set("data", Json::from(data));
        Ok(())
    }

    /// For the same reason, the delete would leave such a connection open on the storage.
    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        let cloud = GoCloud::within(context);
        let both = state.get("id").as_str().unwrap_or_default();
        let (volume, id) = both.split_once('/').unwrap_or_default();
        let attachment = cloud.read(ATTACHMENT, json!({"id": id})).await?;
        if attachment
            .is_some_and(|attachment| attachment.get(CONNECTION).is_none_or(json::is_empty))
        {
            let body =
                json!({"os-terminate_connection": {"connector": connector(state).to_json()}});
            let request = Request::post(format!("/volumes/{}/action", segment(volume)?));
            cloud
                .send(ATTACHMENT, request.json(&body).repeatable(true).any_reply())
                .await?;
        }
        Ok(())
    }
}
