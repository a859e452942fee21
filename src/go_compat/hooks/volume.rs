//! Volumes and their quotas.

use anyhow::{Result, bail};
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Address, Attributes, TypeRef, json};
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

pub struct VolumeHook;

/// The servers that the volume is attached to now.
async fn servers(cloud: GoCloud<'_>, id: &str) -> Result<Vec<String>> {
    let volume = cloud
        .api("block_storage/volume")
        .await?
        .read(&Address::of(id))
        .await?;
    let attachments = volume
        .and_then(|mut volume| volume.remove("attachments"))
        .unwrap_or_default();
    let all = json::elements(&attachments).iter();
    Ok(all
        .filter_map(|one| json::text(&one["server_id"]))
        .collect())
}

#[async_trait]
impl GoHook for VolumeHook {
    async fn before_write(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        planned: &Value,
        _: &mut Value,
    ) -> Result<()> {
        if let Some(id) = before.get("id").as_str()
            && before.get("size") != planned.get("size")
            && planned.get("enable_online_resize").as_bool() != Some(true)
            && let Some(server) = servers(cloud, id).await?.first()
        {
            bail!(
                "the volume {id} is attached to the server {server}. To extend it there, set `enable_online_resize = true`. Nothing was changed."
            );
        }
        Ok(())
    }

    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        let id = state.get("id").as_str().unwrap_or_default();
        for server in servers(GoCloud::of(context.call, state), id).await? {
            let values = json!({"server_id": server, "volume_id": id});
            cloud::delete(context, "compute/volume_attachment", id, values).await?;
        }
        Ok(())
    }
}

pub struct QuotaHook;

impl GoHook for QuotaHook {
    /// Cinder shows the quotas of each volume type beside the others.
    fn amend(&self, type_: &TypeRef, _: &mut Attributes, shown: &mut Attributes) {
        let of_types = shown
            .iter()
            .filter(|(name, value)| value.is_number() && !type_.attributes.contains_key(*name));
        let of_types: Json = of_types
            .map(|(name, value)| (name, value.clone()))
            .collect();
        shown.insert("volume_type_quota".into(), of_types);
    }
}
