//! Swift's accounts, containers and objects.

use anyhow::{Result, ensure};
use async_trait::async_trait;
use http::Method;
use jiff::Timestamp;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, TypeRef, instant, json};
use crate::go_compat::asked;
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::http::{Request, segment};
use crate::plugin::{Diagnostic, Value};
use crate::resources::lifecycle::Context;
use crate::resources::lifecycle::local_file::CONTENT_SHA256;

const METADATA: &str = "metadata";
const LEGACY: &str = "versioning_legacy";

/// The Go provider takes a signing key as metadata. Here each is a secret attribute of its own.
fn signing_key(key: &str) -> Option<&'static str> {
    match key.to_lowercase().as_str() {
        "temp-url-key" => Some("meta_temp_url_key"),
        "temp-url-key-2" => Some("meta_temp_url_key_2"),
        _ => None,
    }
}

fn ask_for_signing_keys(values: &Value, asked: &mut Value) {
    for (key, value) in values.get(METADATA).entries() {
        if let (Some(name), Some(metadata)) = (signing_key(key), asked.get_mut(METADATA)) {
            asked::remove(metadata, key);
            asked.set(name, value);
        }
    }
}

fn keep_signing_keys(before: &Value, state: &mut Value) {
    let keys = before
        .get(METADATA)
        .entries()
        .filter(|(key, _)| signing_key(key).is_some());
    for (key, value) in keys {
        asked::put(state, &[METADATA.into(), key.into()], value.clone());
    }
}

pub struct AccountHook;

async fn own_project(cloud: GoCloud<'_>) -> Result<String> {
    let signed_in = cloud.call.context.session.signed_in().await?;
    Ok(signed_in.project_id.clone().unwrap_or_default())
}

#[async_trait]
impl GoHook for AccountHook {
    fn ask(&self, values: &Value, asked: &mut Value) {
        ask_for_signing_keys(values, asked);
    }

    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        _: &str,
    ) -> Result<()> {
        remove_dropped_keys(context, before, planned).await
    }

    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        remove_dropped_keys(context, state, &Value::Null).await
    }

    async fn locate(&self, cloud: GoCloud<'_>, state: &Value, _: &mut Attributes) -> Result<()> {
        let (id, own) = (
            state.get("id").as_str().unwrap_or_default(),
            own_project(cloud).await?,
        );
        ensure!(
            id == own,
            "this is the account of the project {id}, and the provider is signed in to {own}. Use a provider block for that project."
        );
        Ok(())
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        _: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        keep_signing_keys(before, state);
        let own = own_project(cloud).await?;
        state.set("project_id", &own);
        state.set("id", own);
        let reply = cloud
            .send(
                "object_store/account",
                Request::new(Method::HEAD, "/").any_reply(),
            )
            .await?;
        let headers = reply.headers().iter().filter_map(|(name, value)| {
            let is_shown =
                name.as_str().starts_with("x-account-") && !name.as_str().contains("temp-url-key");
            is_shown.then_some((capitalised(name.as_str()), value.to_str().ok()?))
        });
        state.set("headers", Value::object(headers));
        Ok(())
    }
}

/// Swift merges an account's metadata, so each key that goes is named. The quota is the operator's, and stays.
async fn remove_dropped_keys(context: Context<'_>, before: &Value, now: &Value) -> Result<()> {
    let mut dropped = Vec::new();
    for (key, _) in before.get(METADATA).entries() {
        let is_kept = now
            .get(METADATA)
            .entries()
            .any(|(other, _)| other.eq_ignore_ascii_case(key));
        if !is_kept && !key.eq_ignore_ascii_case("quota-bytes") {
            dropped.push(format!("X-Remove-Account-Meta-{key}"));
        }
    }
    send_removals(context, "/".to_owned(), &dropped).await
}

async fn send_removals(context: Context<'_>, path: String, headers: &[String]) -> Result<()> {
    if headers.is_empty() {
        return Ok(());
    }
    let mut request = Request::post(path).repeatable(true).any_reply();
    for header in headers {
        request = request.header(header, "true");
    }
    GoCloud::within(context)
        .send("object_store/account", request)
        .await?;
    Ok(())
}

/// As Go's HTTP library spells a header: `X-Account-Bytes-Used`.
fn capitalised(header: &str) -> String {
    let word = |word: &str| match word.split_at_checked(1) {
        Some((first, rest)) => first.to_uppercase() + rest,
        None => word.to_owned(),
    };
    Vec::from_iter(header.split('-').map(word)).join("-")
}

pub struct ContainerHook;

#[async_trait]
impl GoHook for ContainerHook {
    fn upgrade(&self, version: i64, state: &mut Json) {
        if let (0, Some(state)) = (version, state.as_object_mut()) {
            let legacy = state.remove("versioning").filter(Json::is_array);
            state.extend(legacy.map(|legacy| (LEGACY.to_owned(), legacy)));
        }
    }

    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        if before.get(LEGACY).items().is_empty() || !planned.get(LEGACY).items().is_empty() {
            return Ok(());
        }
        let removal = ["X-Remove-Versions-Location".to_owned()];
        send_removals(context, format!("/{}", segment(id)?), &removal).await
    }

    fn validate(&self, config: &Value) -> Option<Diagnostic> {
        let kind = config.get(LEGACY).items().first()?.get("type").as_str()?;
        let detail = format!("`type` is `versions` or `history`, not {kind:?}.");
        let is_known = ["versions", "history"].contains(&kind.to_lowercase().as_str());
        (!is_known).then(|| Diagnostic::error("Invalid value", detail).at(LEGACY))
    }

    fn ask(&self, values: &Value, asked: &mut Value) {
        ask_for_signing_keys(values, asked);
        if let Some(legacy) = values.get(LEGACY).items().first() {
            let kind = legacy
                .get("type")
                .as_str()
                .unwrap_or("versions")
                .to_lowercase();
            asked.set(format!("{kind}_location"), legacy.get("location"));
        }
        // Swift refuses this header, even as `false`, beside the older ones or without its middleware.
        if asked.get("versioning").as_bool() == Some(false) {
            asked::remove(asked, "versioning");
        }
    }

    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        // An import takes no metadata for its own, so the next apply removes nobody's keys.
        if before.get("force_destroy").is_null() {
            state.set(METADATA, json!({}));
        }
        keep_signing_keys(before, state);
        let legacy = ["versions", "history"].into_iter().filter_map(|kind| {
            let location = json::given(shown, &format!("{kind}_location"))?;
            Some(json!({"type": kind, "location": location}))
        });
        state.set(LEGACY, Value::list(legacy));
        state.set(
            "versioning",
            shown.get("versioning") == Some(&Json::Bool(true)),
        );
        Ok(())
    }
}

pub struct ObjectHook;

#[async_trait]
impl GoHook for ObjectHook {
    fn validate(&self, config: &Value) -> Option<Diagnostic> {
        let time = config
            .get("delete_at")
            .as_str()
            .filter(|time| !time.is_empty())?;
        let detail = format!("{time:?} is no time such as 2030-01-02T03:04:05Z.");
        (instant(time).is_none())
            .then(|| Diagnostic::error("Invalid value", detail).at("delete_at"))
    }

    fn ask(&self, values: &Value, asked: &mut Value) {
        if let Some(time) = asked.get("delete_at").as_str().and_then(instant) {
            asked.set("delete_at", time.as_second());
        }
        if asked.get("detect_content_type").as_bool() == Some(false) {
            asked::remove(asked, "detect_content_type");
        }
        if let Some(path) = asked.get("filename").as_str().map(String::from) {
            // The Go provider uploads a file again when its path or the configured `etag` changes.
            asked.set(
                CONTENT_SHA256,
                format!("{path} {}", values.get("etag").to_json()),
            );
            if let (Some(rest), Some(home)) = (path.strip_prefix("~/"), std::env::home_dir()) {
                asked.set("filename", home.join(rest).to_string_lossy().into_owned());
            }
        } else if ["filename", "data"]
            .iter()
            .all(|name| asked.get(name).is_null())
            && ["copy_from", "manifest_prefix"]
                .iter()
                .any(|name| !asked.get(name).is_null())
        {
            asked.set("data", "");
        }
    }

    fn amend(&self, _: &TypeRef, asked: &mut Attributes, shown: &mut Attributes) {
        asked.retain(|name, value| name != "filename" && (name != "data" || *value != ""));
        for side in [asked, &mut *shown] {
            let second = side
                .get("delete_at")
                .and_then(json::text)
                .and_then(|text| text.parse().ok());
            if let Some(time) = second.and_then(|second| Timestamp::from_second(second).ok()) {
                side.insert("delete_at".into(), time.to_string().into());
            }
        }
        let written = shown.get("last_modified_at").and_then(Json::as_str);
        let written = written.and_then(|text| httpdate::parse_http_date(text).ok());
        if let Some(time) = written.and_then(|time| Timestamp::try_from(time).ok()) {
            shown.insert("last_modified_at".into(), time.to_string().into());
        }
    }

    async fn show(
        &self,
        _: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        state.set(
            "object_manifest",
            shown.get("manifest").unwrap_or(&"".into()),
        );
        for name in ["date", "trans_id"] {
            if state.get(name).is_null() {
                state.set(name, "");
            }
        }
        Ok(())
    }
}
