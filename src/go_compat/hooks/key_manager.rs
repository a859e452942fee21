//! Barbican's secrets and containers, which hold their ACL as a block.

use anyhow::Result;
use async_trait::async_trait;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, instant, json};
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::go_compat::values::NO_TIME;
use crate::http::{Request, segment};
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const ACL: &str = "acl";
const PAYLOAD: &str = "payload";

/// `secret` or `container`.
pub struct KeyManagerHook(pub &'static str);

impl KeyManagerHook {
    /// The type of its ACL, and the address of that.
    fn acl(&self, id: &str) -> (String, Attributes) {
        let address = Attributes::from_iter([(format!("{}_id", self.0), id.into())]);
        (format!("key_manager/{}_acl", self.0), address)
    }
}

/// What the `acl` block asks for, if it has a `read` block.
fn wanted_acl(values: &Value) -> Option<Json> {
    let read = values
        .get(ACL)
        .items()
        .first()?
        .get("read")
        .items()
        .first()?;
    let mut users = Vec::from_iter(read.get("users").items().iter().filter_map(Value::as_str));
    users.sort_unstable();
    Some(
        json!({"users": users, "project-access": read.get("project_access").as_bool().unwrap_or(true)}),
    )
}

#[async_trait]
impl GoHook for KeyManagerHook {
    /// Barbican may strip the space round a payload, so that makes no new secret.
    fn stored_form(&self, before: &Value, planned: &mut Value) {
        let [old, new] =
            [before, &*planned].map(|values| values.get(PAYLOAD).as_str().map(str::trim));
        if old.is_some() && old == new {
            planned.set(PAYLOAD, before.get(PAYLOAD));
        }
    }

    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let Some(read) =
            wanted_acl(planned).filter(|read| Some(read) != wanted_acl(before).as_ref())
        else {
            return Ok(());
        };
        let (type_, mut values) = self.acl(id);
        values.insert("read".into(), read);
        cloud::create(context, &type_, values).await
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let id = shown.get("id").and_then(Json::as_str).unwrap_or_default();
        let (type_, address) = self.acl(id);
        // Someone whom the ACL lets read the object may not read the ACL.
        let acl = cloud::unless_status(cloud.read(&type_, address.into()).await, &[403])?;
        match acl.flatten().and_then(|mut acl| acl.remove("read")) {
            Some(read) => state.set(ACL, json!([{"read": [block_of(&read)]}])),
            None if state.get(ACL).is_null() => state.set(ACL, json!([])),
            None => {}
        }

        // An import takes no metadata for its own, so the next apply removes nobody's keys.
        if before.get("secret_ref").is_null() && !state.get("all_metadata").is_null() {
            state.set("metadata", json!({}));
        }
        if state.get("expiration").as_str() == Some(NO_TIME) {
            state.set("expiration", "");
        }

        // For an import or a look-up. Release 1.31 of the Go provider also loses a binary payload.
        let is_new = match state.get(PAYLOAD).as_str() {
            None => before.get("secret_ref").is_null(),
            Some(payload) => {
                payload.is_empty()
                    && state.get("payload_content_encoding").as_str() == Some("base64")
            }
        };
        let media_type = json::field(shown, "content_types.default").and_then(Json::as_str);
        if let Some(media_type) = media_type.filter(|_| is_new) {
            let request = Request::get(format!("/secrets/{}/payload", segment(id)?));
            let sent = cloud
                .send(
                    "key_manager/secret",
                    request.header("Accept", media_type).any_reply(),
                )
                .await;
            let payload = cloud::unless_status(sent, &[403, 404])?.map(|reply| {
                match media_type.starts_with("text/") {
                    true => String::from_utf8_lossy(reply.bytes()).into_owned(),
                    false => BASE64_STANDARD.encode(reply.bytes()),
                }
            });
            state.set(PAYLOAD, payload.unwrap_or_default());
        }
        Ok(())
    }
}

fn block_of(read: &Json) -> Json {
    let time = |key: &str| {
        let time = read[key].as_str().and_then(instant);
        time.map_or(NO_TIME.into(), |time| {
            time.strftime("%Y-%m-%dT%H:%M:%SZ").to_string()
        })
    };
    json!({
        "project_access": read["project-access"].as_bool().unwrap_or(true),
        "users": read["users"].as_array().cloned().unwrap_or_default(),
        "created_at": time("created"),
        "updated_at": time("updated"),
    })
}
