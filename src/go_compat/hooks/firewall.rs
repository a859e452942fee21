//! Firewall rules.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::json;
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::http::{Request, segment};
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const RULE: &str = "network/firewall_rule";

pub struct FirewallRuleHook;

#[async_trait]
impl GoHook for FirewallRuleHook {
    /// The CLI deletes a rule before it updates the policies that have dropped it, and Neutron refuses that.
    async fn before_delete(&self, context: Context<'_>, state: &Value) -> Result<()> {
        let (cloud, id) = (GoCloud::within(context), state.get("id").to_json());
        let rule = cloud
            .read(RULE, json!({"id": id}))
            .await?
            .unwrap_or_default();
        let policies = json::given(&rule, "firewall_policy_id").map(json::elements);
        for policy in policies.into_iter().flatten().filter_map(Json::as_str) {
            let request = Request::put(format!(
                "/fwaas/firewall_policies/{}/remove_rule",
                segment(policy)?
            ));
            let sent = cloud
                .send(RULE, request.json(&json!({"firewall_rule_id": id})))
                .await;
            cloud::unless_status(sent, &[404])?;
        }
        Ok(())
    }
}
