//! `openstack_identity_auth_scope_v3`, which describes the provider's own token and no object.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use secrecy::ExposeSecret;
use serde_json::Value as Json;

use super::cloud::GoCloud;
use super::mapping::{GO_REGION, ID};
use crate::catalog::json;
use crate::clouds::Clouds;
use crate::http::Request;
use crate::plugin::{DataSource, HandlerContext, Schema, SchemaAttribute, Type, Value};

/// Each text, and where Keystone's description of a token has it.
const TEXTS: [(&str, &str); 10] = [
    ("user_id", "user.id"),
    ("user_name", "user.name"),
    ("user_domain_id", "user.domain.id"),
    ("user_domain_name", "user.domain.name"),
    ("domain_id", "domain.id"),
    ("domain_name", "domain.name"),
    ("project_id", "project.id"),
    ("project_name", "project.name"),
    ("project_domain_id", "project.domain.id"),
    ("project_domain_name", "project.domain.name"),
];
const ROLE: [(&str, &str); 2] = [("role_id", "id"), ("role_name", "name")];
const SERVICE: [(&str, &str); 3] = [("id", "id"), ("name", "name"), ("type", "type")];
const ENDPOINT: [(&str, &str); 5] = [
    ("id", "id"),
    ("region", "region"),
    ("region_id", "region_id"),
    ("interface", "interface"),
    ("url", "url"),
];

pub struct GoAuthScope;

#[async_trait]
impl DataSource<Clouds> for GoAuthScope {
    fn schema(&self) -> Schema {
        let list_of = |texts: &[(&'static str, &str)], more: Option<(&'static str, Type)>| {
            Type::list(Type::object(
                texts
                    .iter()
                    .map(|(name, _)| (*name, Type::String))
                    .chain(more),
            ))
        };
        let services = list_of(&SERVICE, Some(("endpoints", list_of(&ENDPOINT, None))));
        let others = [
            SchemaAttribute::required("name", Type::String, "Any text. It becomes the id."),
            SchemaAttribute::optional("set_token_id", Type::Bool, "Store the token in `token_id`."),
            SchemaAttribute::optional_computed(
                GO_REGION,
                Type::String,
                "By default the provider's.",
            ),
            SchemaAttribute::computed(ID, Type::String, "Its name."),
            SchemaAttribute::computed("token_id", Type::String, "The token.").sensitive(),
            SchemaAttribute::computed(
                "roles",
                list_of(&ROLE, None),
                "The user's roles in this scope.",
            ),
            SchemaAttribute::computed(
                "service_catalog",
                services,
                "The services and their endpoints.",
            ),
        ];
        let texts =
            TEXTS.map(|(name, _)| SchemaAttribute::computed(name, Type::String, "From the token."));
        Schema::new(
            "Who the provider is signed in as, and where.",
            others.into_iter().chain(texts),
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (cloud, session) = (GoCloud::of(call, config), &call.context.session);
        let sign_in = session.signed_in().await?;
        let secret = sign_in
            .token
            .as_ref()
            .context("this provider block gets no token from Keystone")?
            .expose_secret();
        let request = Request::get("/auth/tokens")
            .header("X-Subject-Token", secret)
            .secret(secret);
        let reply = cloud.send("identity/token", request).await?;
        let token = &reply.json()?["token"];
        let each = |list: &Json| list.as_array().cloned().unwrap_or_default().into_iter();
        let service = |service: Json| {
            let mut shown = texts(&service, &SERVICE);
            shown.set(
                "endpoints",
                Value::list(each(&service["endpoints"]).map(|one| texts(&one, &ENDPOINT))),
            );
            shown
        };

        let mut state = texts(token, &TEXTS);
        state.set(
            "roles",
            Value::list(each(&token["roles"]).map(|role| texts(&role, &ROLE))),
        );
        state.set(
            "service_catalog",
            Value::list(each(&token["catalog"]).map(service)),
        );
        state.set(ID, config.get("name"));
        state.set("name", config.get("name"));
        state.set("set_token_id", config.get("set_token_id"));
        state.set(
            "token_id",
            (config.get("set_token_id").as_bool() == Some(true)).then_some(secret),
        );
        let region = cloud
            .region
            .map(String::from)
            .or_else(|| session.default_region());
        state.set(GO_REGION, region.unwrap_or_default());
        Ok(state)
    }
}

fn texts(object: &Json, fields: &[(&str, &str)]) -> Value {
    let text = |path| {
        json::at(object, path)
            .and_then(Json::as_str)
            .unwrap_or_default()
    };
    Value::object(fields.iter().map(|(name, path)| (*name, text(path))))
}
