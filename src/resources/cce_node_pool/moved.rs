//! `moved` blocks from the node pools of the two clouds' own providers.

use anyhow::{Result, bail};
use serde_json::{Value as Json, json};

use super::arguments::COUNT;
use super::private_state::PoolPrivateState;
use crate::plugin::{Instance, Moved, Value};

/// Each source type, with its names for our `k8s_tags` and `tags`.
const SOURCES: [(&str, &str, &str); 2] = [
    ("opentelekomcloud_cce_node_pool_v3", "k8s_tags", "user_tags"),
    ("huaweicloud_cce_node_pool", "labels", "tags"),
];

/// Takes only what a read cannot tell: the rest may be stale, and the scripts are mere digests.
pub fn take_over(source: &Moved) -> Result<Instance> {
    let old = |name: &str| match Value::from(&source.state[name]) {
        Value::String(text) if text.is_empty() => Value::Null,
        value => value,
    };
    // With null, the read would take over the keys that others set, and the plan remove them.
    let or_empty = |name: &str, none: Json| match old(name) {
        Value::Null => none.into(),
        value => value,
    };
    let known = SOURCES.iter().find(|(name, ..)| *name == source.type_name);
    let (cluster, id) = (old("cluster_id"), old("id"));
    let (Some((_, labels, tags)), 0, Some(_), Some(_)) =
        (known, source.schema_version, cluster.as_str(), id.as_str())
    else {
        bail!(
            "state cannot be moved here from {} (schema version {}), only from version 0 of {} and {}. Forget the pool with a `removed` block, and import it with the id {}/{}.",
            source.type_name,
            source.schema_version,
            SOURCES[0].0,
            SOURCES[1].0,
            cluster.as_str().unwrap_or("CLUSTER"),
            id.as_str().unwrap_or("POOL"),
        );
    };
    let timeouts = source.state["timeouts"].as_object().map(|limits| {
        let limit = |name| {
            limits
                .get(name)
                .and_then(Json::as_str)
                .filter(|text| !text.is_empty())
        };
        Value::object(["create", "update", "delete"].map(|name| (name, limit(name))))
    });
    // Huawei's provider then keeps the live size in state, whatever the configuration says.
    let private = PoolPrivateState {
        count_is_inherited: source.state["ignore_initial_node_count"] == true,
        ..PoolPrivateState::default()
    };
    let period = old("period").as_i64().filter(|period| *period > 0);
    let auto_renew = old("auto_renew").as_str().map(|text| text == "true");
    // CCE never shows them, so the old state's word that there are none is worth keeping.
    let pod_security_groups = (source.state.get("pod_security_groups"))
        .map(|_| or_empty("pod_security_groups", json!([])));
    Ok(private.with(Value::object([
        ("id", id),
        ("cluster", cluster.clone()),
        ("cluster_id", cluster),
        ("region_name", old("region")),
        (COUNT, old(COUNT)),
        ("password", old("password")),
        ("k8s_tags", or_empty(labels, json!({}))),
        ("tags", or_empty(tags, json!({}))),
        ("taints", or_empty("taints", json!([]))),
        ("period_unit", old("period_unit")),
        ("period", period.into()),
        ("auto_renew", auto_renew.into()),
        ("pod_security_groups", pod_security_groups.into()),
        ("timeouts", timeouts.into()),
    ])))
}
