//! Images and their members.

use anyhow::{Result, bail, ensure};
use async_trait::async_trait;
use aws_lc_rs::digest;
use serde_json::{Value as Json, json};

use crate::catalog::{Address, Attributes, TypeRef};
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::{Context, local_file};

const PROPERTIES: &str = "properties";

/// The fields of an image that the Go provider does not count among its properties.
const STANDARD: [&str; 14] = [
    "id",
    "name",
    "status",
    "container_format",
    "disk_format",
    "owner",
    "visibility",
    "checksum",
    "created_at",
    "updated_at",
    "file",
    "schema",
    "self",
    "metadata",
];

/// The properties that only Glance sets.
fn is_glances(key: &str) -> bool {
    key.starts_with("os_glance")
        || ["os_hash_algo", "os_hash_value", "stores", "direct_url"].contains(&key)
}

pub struct ImageHook;

#[async_trait]
impl GoHook for ImageHook {
    fn ask(&self, values: &Value, asked: &mut Value) {
        if let Some(Value::Map(properties)) = asked.get_mut(PROPERTIES) {
            properties.retain(|key, _| !is_glances(key));
        }
        let is_on = |flag| values.get(flag).as_bool() == Some(true);
        let is_download = !asked.get("source_url").is_null();
        if is_download && !is_on("web_download") {
            asked.set("is_relayed", true);
        }
        // The Go provider never unpacks a local file.
        if !asked.get("filename").is_null() || (is_download && !is_on("decompress")) {
            asked.set("stays_packed", true);
        }
    }

    /// To the Go provider, `os_distro` and its like are properties too.
    fn amend(&self, type_: &TypeRef, _: &mut Attributes, shown: &mut Attributes) {
        let named = type_.attributes.iter().filter_map(|(name, attribute)| {
            let (wire, value) = (attribute.wire_name(name), shown.get(name)?);
            let is_property = value.is_string() && !attribute.secret && !STANDARD.contains(&wire);
            is_property.then(|| (wire.to_owned(), value.clone()))
        });
        let mut properties: Attributes = named.collect();
        let others = shown.get(PROPERTIES).and_then(Json::as_object).cloned();
        properties.extend(
            others
                .into_iter()
                .flatten()
                .filter(|(_, value)| value.is_string()),
        );
        shown.insert(PROPERTIES.into(), properties.into());
    }

    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let path = planned
            .get("local_file_path")
            .as_str()
            .filter(|path| !path.is_empty());
        let is_asked = before.is_null() && planned.get("verify_checksum").as_bool() != Some(false);
        let Some(path) = path.filter(|_| is_asked).map(String::from) else {
            return Ok(());
        };
        let api = GoCloud::of(context.call, planned)
            .api("image/image")
            .await?;
        let image = api.read(&Address::of(id)).await?.unwrap_or_default();
        let text = |name: &str| image.get(name).and_then(Json::as_str);
        let algorithm = match text("hash_algo") {
            Some("sha512") => &digest::SHA512,
            Some("sha256") => &digest::SHA256,
            _ => return Ok(()),
        };
        let own =
            tokio::task::spawn_blocking(move || local_file::digest_of(&path, algorithm)).await??;
        ensure!(
            own.as_deref() == text("hash_value"),
            "the image {id} does not hold what `local_file_path` does. Apply again, or set `verify_checksum = false` if the cloud converts images."
        );
        Ok(())
    }

    /// Without the Go provider's default here, going back to it would plan an update.
    async fn show(
        &self,
        _: GoCloud<'_>,
        _: &Value,
        _: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        if let Some(path @ Value::Null) = state.get_mut("image_cache_path") {
            *path = format!(
                "{}/.terraform/image_cache",
                std::env::var("HOME").unwrap_or_default()
            )
            .into();
        }
        Ok(())
    }
}

/// The member who accepts an image need not say who that is.
pub struct MemberHook;

#[async_trait]
impl GoHook for MemberHook {
    async fn before_write(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        _: &Value,
        asked: &mut Value,
    ) -> Result<()> {
        if before.is_null() && asked.get("member_id").is_null() {
            let member = only_member(cloud, asked.get("image_id").to_json()).await?;
            asked.set("member_id", member);
        }
        Ok(())
    }

    async fn locate(&self, cloud: GoCloud<'_>, _: &Value, known: &mut Attributes) -> Result<()> {
        if !known.contains_key("id") {
            let member =
                only_member(cloud, known.get("image_id").cloned().unwrap_or_default()).await?;
            known.insert("id".into(), member.into());
        }
        Ok(())
    }
}

async fn only_member(cloud: GoCloud<'_>, image: Json) -> Result<String> {
    match &cloud
        .search("image/member", json!({"image_id": image}))
        .await?[..]
    {
        [only] => Ok(only.address.id.clone()),
        all => bail!(
            "the image {image} shows {} members, so set `member_id`",
            all.len()
        ),
    }
}
