//! Load balancers, pools and L7 rules.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;

use crate::catalog::{Attributes, json};
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const GROUPS: &str = "security_group_ids";
const PORT: &str = "network/port";

/// A load balancer's security groups are those of its address's port.
pub struct BalancerHook;

#[async_trait]
impl GoHook for BalancerHook {
    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let groups = planned.get(GROUPS);
        if groups.items().is_empty() || groups == before.get(GROUPS) {
            return Ok(());
        }
        let balancer = GoCloud::within(context)
            .read("load_balancer/load_balancer", json!({"id": id}))
            .await?;
        let port = balancer
            .as_ref()
            .and_then(|balancer| balancer.get("vip_port_id"));
        cloud::update(
            context,
            PORT,
            json!({"id": port}),
            json!({GROUPS: groups.to_json()}),
        )
        .await
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let port = cloud
            .read(PORT, json!({"id": shown.get("vip_port_id")}))
            .await?;
        let groups = port.as_ref().and_then(|port| json::given(port, GROUPS));
        state.set(GROUPS, groups.unwrap_or(&json!([])));
        Ok(())
    }
}

pub struct PoolHook;

#[async_trait]
impl GoHook for PoolHook {
    /// A configuration names one parent. An import guesses that it is the listener, if the pool has one.
    async fn show(
        &self,
        _: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let parents = ["listener_id", "loadbalancer_id"];
        if parents.iter().all(|name| state.get(name).is_null())
            && let Some(name) = parents
                .into_iter()
                .find(|name| json::given(shown, name).is_some())
        {
            state.set(name, shown.get(name));
        }
        Ok(())
    }
}

pub struct L7RuleHook;

#[async_trait]
impl GoHook for L7RuleHook {
    async fn show(
        &self,
        cloud: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        if state.get("listener_id").as_str().is_none() {
            let policy = cloud
                .read(
                    "load_balancer/l7_policy",
                    json!({"id": shown.get("l7_policy_id")}),
                )
                .await?;
            state.set(
                "listener_id",
                policy.and_then(|mut policy| policy.remove("listener_id")),
            );
        }
        Ok(())
    }
}
