//! `openstack_objectstorage_tempurl_v1`, which is a signature and no object of the cloud.

use anyhow::{Context as _, Result, bail};
use async_trait::async_trait;
use aws_lc_rs::{digest, hmac};
use jiff::Timestamp;
use percent_encoding::percent_decode_str;
use serde_json::{Value as Json, json};

use super::cloud::GoCloud;
use super::mapping::{GO_REGION, ID};
use crate::catalog::{Attributes, json, template};
use crate::clouds::Clouds;
use crate::plugin::{
    Change, Diagnostic, Diagnostics, HandlerContext, Import, Instance, Plan, Resource, Schema,
    SchemaAttribute, Type, Value,
};

const URL: &str = "url";
const ACCOUNT: &str = "object_store/account";
const ARGUMENTS: [&str; 8] = [
    "container",
    "object",
    "method",
    "ttl",
    "split",
    "key",
    "digest",
    "regenerate",
];

pub struct TempUrl;

fn text<'a>(values: &'a Value, name: &str) -> Option<&'a str> {
    values.get(name).as_str().filter(|text| !text.is_empty())
}

#[async_trait]
impl Resource<Clouds> for TempUrl {
    fn schema(&self) -> Schema {
        let optional =
            |name, description| SchemaAttribute::optional(name, Type::String, description);
        let attributes = [
            SchemaAttribute::required("container", Type::String, "The container's name."),
            SchemaAttribute::required("object", Type::String, "The object's name."),
            SchemaAttribute::required("ttl", Type::Number, "How many seconds the URL works for."),
            optional("method", "`get`, which is the default, or `post`."),
            optional("split", "Where the signed path starts. By default `/v1/`."),
            optional(
                "key",
                "The signing key. By default the container's, or else the account's.",
            )
            .sensitive(),
            optional(
                "digest",
                "`sha1`, which is the default, `sha256` or `sha512`.",
            ),
            SchemaAttribute::optional(
                "regenerate",
                Type::Bool,
                "Make a new URL once it has expired.",
            ),
            SchemaAttribute::optional_computed(
                GO_REGION,
                Type::String,
                "By default the provider's.",
            ),
            SchemaAttribute::computed(ID, Type::String, "A digest of the URL."),
            SchemaAttribute::computed(URL, Type::String, "The URL.").sensitive(),
        ];
        Schema::new(
            "A URL that gives access to one object for a while.",
            attributes,
        )
    }

    fn follows_go_sdk(&self) -> bool {
        true
    }

    fn upgrade(&self, _version: i64, state: Json) -> Result<Json> {
        Ok(state)
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        for (name, words) in [
            ("method", &["get", "post"][..]),
            ("digest", &["sha1", "sha256", "sha512"]),
        ] {
            if text(config, name).is_some_and(|word| !words.contains(&word)) {
                let detail = format!("`{name}` is one of {}.", words.join(", "));
                diagnostics.push(Diagnostic::error("Invalid value", detail).at(name));
            }
        }
    }

    fn plan(&self, _: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        if plan.config.get("method").is_null() {
            plan.planned.set("method", "get");
        }
        if !plan.is_create() {
            let changed = ARGUMENTS
                .into_iter()
                .chain([GO_REGION])
                .filter(|name| plan.changes(name));
            plan.requires_replace = changed.map(Into::into).collect();
        }
        Ok(())
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        let (values, cloud) = (&change.planned, GoCloud::of(call, &change.planned));
        let swift = cloud.service(ACCOUNT).await?;
        let names = Attributes::from_iter(
            ["container", "object"].map(|name| (name.into(), values.get(name).to_json())),
        );
        let tail =
            template::render_path("/{container}/{object*}", &names).map_err(anyhow::Error::msg)?;
        let address = format!("{}{tail}", swift.root().trim_end_matches('/'));
        let split = text(values, "split").unwrap_or("/v1/");
        let start = address
            .find(split)
            .with_context(|| format!("{address} has no {split:?}; set `split`"))?;

        let expires = Timestamp::now()
            .as_second()
            .saturating_add(values.get("ttl").as_i64().unwrap_or_default());
        let method = text(values, "method").unwrap_or_default().to_uppercase();
        let signed = format!(
            "{method}\n{expires}\n{}",
            percent_decode_str(&address[start..]).decode_utf8_lossy()
        );
        let algorithm = match text(values, "digest") {
            Some("sha256") => hmac::HMAC_SHA256,
            Some("sha512") => hmac::HMAC_SHA512,
            _ => hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY,
        };
        let key = hmac::Key::new(algorithm, signing_key(cloud, values).await?.as_bytes());
        let signature = hex::encode(hmac::sign(&key, signed.as_bytes()));
        let url = format!("{address}?temp_url_sig={signature}&temp_url_expires={expires}");

        let mut state = values.clone();
        state.set(
            ID,
            hex::encode(digest::digest(&digest::SHA256, url.as_bytes())),
        );
        state.set(URL, url);
        state.set(GO_REGION, swift.region().unwrap_or_default());
        Ok(state.into())
    }

    async fn read(
        &self,
        _: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let expires =
            text(&current.state, URL).and_then(|url| url.rsplit_once("temp_url_expires="));
        let expires = expires.and_then(|(_, second)| second.parse::<i64>().ok());
        let has_expired = expires.is_some_and(|second| second < Timestamp::now().as_second());
        let is_renewed = current.state.get("regenerate").as_bool() == Some(true);
        Ok((!(has_expired && is_renewed)).then_some(current))
    }

    /// Every change replaces it.
    async fn update(&self, _: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        Ok(change.prior.clone())
    }

    /// Only a new key ends a URL early.
    async fn delete(&self, _: &HandlerContext<Clouds>, _: &Instance) -> Result<()> {
        Ok(())
    }

    async fn import(&self, _: &HandlerContext<Clouds>, _: &Import) -> Result<Instance> {
        bail!("a temporary URL cannot be imported. Remove the import, and apply makes a new one.")
    }
}

async fn signing_key(cloud: GoCloud<'_>, values: &Value) -> Result<String> {
    if let Some(key) = text(values, "key") {
        return Ok(key.to_owned());
    }
    let container = (
        "object_store/container",
        json!({"id": text(values, "container")}),
    );
    for (type_, address) in [container, (ACCOUNT, json!({}))] {
        let holder = cloud.read(type_, address).await?.unwrap_or_default();
        if let Some(key) = json::given(&holder, "meta_temp_url_key").and_then(json::text) {
            return Ok(key);
        }
    }
    bail!(
        "neither the container nor the account has a signing key. Put `Temp-URL-Key` in the `metadata` of one, or set `key`."
    )
}
