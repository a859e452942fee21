//! Keystone's users, projects, endpoints, limits and application credentials.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, json};
use crate::clouds::openstack::Found;
use crate::go_compat::asked;
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::http::{Request, segment};
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const RULES: &str = "multi_factor_auth_rule";
const SERVICE: &str = "identity/service";
const PROJECT: &str = "identity/project";

pub struct UserHook;

#[async_trait]
impl GoHook for UserHook {
    fn ask(&self, values: &Value, asked: &mut Value) {
        for (key, value) in values.get("extra").entries() {
            asked::put(asked, &[key.into()], value.clone());
        }
        let rules = values.get(RULES).items();
        if !rules.is_empty() {
            let rules = Value::list(rules.iter().map(|block| block.get("rule")));
            asked::put(
                asked,
                &["options".into(), "multi_factor_auth_rules".into()],
                rules,
            );
        }
    }

    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let own = before.get("extra").entries().map(|(key, _)| key);
        // Only an import has no name yet. It takes the one extra field that most users have.
        let keys = own.chain(before.get("name").is_null().then_some("email"));
        let extra = keys.filter_map(|key| Some((key, json::text(shown.get(key)?)?)));
        state.set("extra", Value::object(extra));
        let rules = json::field(shown, "options.multi_factor_auth_rules").and_then(Json::as_array);
        state.set(
            RULES,
            Value::list(
                rules
                    .into_iter()
                    .flatten()
                    .map(|rule| json!({"rule": rule})),
            ),
        );
        Ok(())
    }
}

pub struct ProjectHook;

#[async_trait]
impl GoHook for ProjectHook {
    /// A look-up by id finds a disabled project too.
    fn ask(&self, values: &Value, asked: &mut Value) {
        if values
            .get("project_id")
            .as_str()
            .is_some_and(|id| !id.is_empty())
        {
            *asked = Value::object([("id", values.get("project_id"))]);
        }
    }

    /// Keystone deletes a domain only once it is disabled.
    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        if state.get("is_domain").as_bool() == Some(true) {
            let id = json!({"id": state.get("id").to_json()});
            cloud::update(context, PROJECT, id, json!({"is_enabled": false})).await?;
        }
        Ok(())
    }

    /// A member may list only their own projects.
    fn type_when_forbidden(&self) -> Option<&'static str> {
        Some("identity/user_project")
    }
}

pub struct EndpointHook;

#[async_trait]
impl GoHook for EndpointHook {
    async fn narrow(
        &self,
        cloud: GoCloud<'_>,
        values: &Value,
        mut found: Vec<Found>,
    ) -> Result<Vec<Found>> {
        let filter = [("name", "service_name"), ("type", "service_type")].into_iter();
        let filter = filter.filter_map(|(ours, theirs)| {
            Some((
                ours,
                values
                    .get(theirs)
                    .as_str()
                    .filter(|text| !text.is_empty())?,
            ))
        });
        let services = cloud.search(SERVICE, filter.collect()).await?;
        found.retain(|endpoint| {
            let own = endpoint.object.get("service_id").and_then(Json::as_str);
            services
                .iter()
                .any(|service| own == Some(&service.address.id))
        });
        Ok(found)
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let service = cloud
            .read(SERVICE, json!({"id": shown.get("service_id")}))
            .await?
            .unwrap_or_default();
        for name in ["name", "type"] {
            let text = service.get(name).and_then(Json::as_str);
            state.set(format!("service_{name}"), text.unwrap_or_default());
        }
        Ok(())
    }
}

/// A limit holds in the resource's region.
pub struct LimitHook;

#[async_trait]
impl GoHook for LimitHook {
    async fn before_write(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        _: &Value,
        asked: &mut Value,
    ) -> Result<()> {
        let region = (cloud.region.map(String::from))
            .or_else(|| cloud.call.context.session.default_region());
        if let Some(region) = region.filter(|_| before.is_null()) {
            asked.set("region_id", region);
        }
        Ok(())
    }
}

pub struct CredentialHook;

#[async_trait]
impl GoHook for CredentialHook {
    /// Its access rules outlive it. Keystone refuses to delete those that another credential uses.
    async fn after_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        let user = context
            .call
            .context
            .session
            .signed_in()
            .await?
            .user_id
            .clone()
            .unwrap_or_default();
        for id in state
            .get("access_rules")
            .items()
            .iter()
            .filter_map(|rule| rule.get("id").as_str())
        {
            let request = Request::delete(format!(
                "/users/{}/access_rules/{}",
                segment(&user)?,
                segment(id)?
            ));
            let sent = GoCloud::within(context)
                .send("identity/access_rule", request)
                .await;
            cloud::unless_status(sent, &[403, 404])?;
        }
        Ok(())
    }
}
