//! `openstack_compute_secgroup_v2`, whose blocks are the group's rules for incoming traffic as Nova shows them.

use anyhow::Result;
use async_trait::async_trait;
use futures::future::join_all;
use serde_json::{Value as Json, json};

use crate::catalog::{Attributes, json};
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;
use crate::resources::lifecycle::{Context, REGION};

const RULE: &str = "network/security_group_rule";

pub struct InlineRules;

/// The Neutron rule that a block asks for.
fn rule_of(block: &Value, group: &str) -> Json {
    let text = |name: &str| block.get(name).as_str().filter(|text| !text.is_empty());
    let port = |name: &str| block.get(name).as_i64().filter(|port| *port >= 0);
    let protocol = text("ip_protocol").map(str::to_lowercase);
    let ports = match (protocol.as_deref(), port("from_port"), port("to_port")) {
        (Some("tcp" | "udp"), Some(1), Some(65535)) => (None, None),
        (_, first, last) => (first, last),
    };
    let is_own = block.get("self").as_bool() == Some(true);
    let remote = if is_own {
        Some(group)
    } else {
        text("from_group_id")
    };
    let prefix = text("cidr").unwrap_or("0.0.0.0/0").to_lowercase();
    json!({
        "security_group_id": group,
        "direction": "ingress",
        "ether_type": if prefix.contains(':') { "IPv6" } else { "IPv4" },
        "protocol": protocol,
        "port_range_min": ports.0,
        "port_range_max": ports.1,
        "remote_group_id": remote,
        "remote_ip_prefix": remote.is_none().then_some(prefix),
    })
}

/// The other way.
fn block_of(rule: &Attributes, group: &str) -> Value {
    let text = |name: &str| rule.get(name).and_then(Json::as_str).unwrap_or_default();
    let port =
        |name: &str, all: i64| match (rule.get(name).and_then(Json::as_i64), text("protocol")) {
            (Some(port), _) => port,
            (None, "tcp" | "udp") => all,
            (None, _) => -1,
        };
    let remote = text("remote_group_id");
    let cidr = match (text("remote_ip_prefix"), remote, text("ether_type")) {
        ("", "", "IPv6") => "::/0",
        ("", "", _) => "0.0.0.0/0",
        (prefix, ..) => prefix,
    };
    Value::from(json!({
        "id": text("id"),
        "ip_protocol": text("protocol").replace("ipv6-icmp", "icmp"),
        "from_port": port("port_range_min", 1),
        "to_port": port("port_range_max", 65535),
        "cidr": cidr,
        "from_group_id": if remote == group { "" } else { remote },
        "self": remote == group,
    }))
}

async fn blocks(cloud: GoCloud<'_>, group: &str) -> Result<Vec<Value>> {
    let rules = cloud
        .search(
            RULE,
            json!({"security_group_id": group, "direction": "ingress"}),
        )
        .await?;
    Ok(rules
        .iter()
        .map(|rule| block_of(&rule.object, group))
        .collect())
}

#[async_trait]
impl GoHook for InlineRules {
    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let cloud = GoCloud {
            call: context.call,
            region: context.settings.get(REGION).as_str(),
        };
        let rules =
            |blocks: &[Value]| Vec::from_iter(blocks.iter().map(|block| rule_of(block, id)));
        let present = blocks(cloud, id).await?;
        let (wanted, had, has) = (
            rules(planned.get("rule").items()),
            rules(before.get("rule").items()),
            rules(&present),
        );
        let mut creates = Vec::new();
        for rule in wanted.iter().filter(|rule| !has.contains(rule)) {
            let mut values = rule.as_object().cloned().unwrap_or_default();
            values.retain(|_, value| !value.is_null());
            creates.push(cloud::create(context, RULE, values));
        }
        join_all(creates)
            .await
            .into_iter()
            .collect::<Result<()>>()?;
        for (block, rule) in present.iter().zip(&has) {
            if had.contains(rule) && !wanted.contains(rule) {
                cloud::delete(
                    context,
                    RULE,
                    block.get("id").as_str().unwrap_or_default(),
                    Json::Null,
                )
                .await?;
            }
        }
        Ok(())
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let group = json::given(shown, "id")
            .and_then(Json::as_str)
            .unwrap_or_default();
        let (mut others, mut all) = (blocks(cloud, group).await?, Vec::new());
        for own in before.get("rule").items() {
            let wanted = rule_of(own, group);
            if let Some(at) = others
                .iter()
                .position(|block| rule_of(block, group) == wanted)
            {
                // The configuration's spelling stays.
                let mut block = others.remove(at);
                let spelt = own
                    .entries()
                    .filter(|(name, value)| *name != "id" && !value.is_null());
                spelt.for_each(|(name, value)| block.set(name, value));
                all.push(block);
            }
        }
        all.extend(others);
        state.set("rule", all);
        Ok(())
    }
}
