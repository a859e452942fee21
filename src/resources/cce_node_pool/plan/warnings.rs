//! What the plan of an update says aloud, because its diff does not show it.

use super::changes::{differences, why_state_only};
use crate::clouds::cce::Dialect;
use crate::plugin::{Diagnostic, Diagnostics, Value};
use crate::resources::cce_node_pool::arguments::{COUNT, Field};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::state;

/// Each argument that reaches existing nodes, and the policy that can keep it from them.
const POLICIES: [(&str, &str); 3] = [
    ("k8s_tags", "label_policy_on_existing_nodes"),
    ("taints", "taint_policy_on_existing_nodes"),
    ("tags", "tag_policy_on_existing_nodes"),
];

pub fn about_update(
    changes: &[&Field],
    prior: &Value,
    planned: &Value,
    private: &PoolPrivateState,
) -> Diagnostics {
    let is_changed = |name: &str| changes.iter().any(|field| field.name == name);
    let mut warnings = Diagnostics::new();
    for field in differences(prior, planned) {
        if let Some(reason) = why_state_only(field, prior, planned, private) {
            let summary = format!("{} is recorded, not sent", field.name);
            warnings.push(Diagnostic::warning(summary, reason).at(field.name));
        }
    }
    if changes.iter().any(|field| field.name != "annotations") {
        warnings.extend(new_size(is_changed(COUNT), prior, planned));
    }
    if is_changed("extension_scale_groups") {
        warnings.extend(removed_scale_groups(prior, planned));
    }
    for (name, policy) in POLICIES {
        if is_changed(name) && nodes(prior) > 0 && planned.get(policy).as_str() == Some("ignore") {
            let detail = format!(
                "The pool's {policy} is \"ignore\". Set it to \"refresh\" to change the existing nodes too."
            );
            warnings.push(
                Diagnostic::warning(
                    format!("The change of {name} reaches only new nodes"),
                    detail,
                )
                .at(name),
            );
        }
    }
    warnings
}

pub fn cannot_grow(prior: &Value, planned: &Value) -> Option<Diagnostic> {
    let is_switched_on = state::is_autoscaled(planned) && !state::is_autoscaled(prior);
    let detail = "Autoscaling is on and max_node_count is 0. Set it to the most nodes that the pool may have.";
    (is_switched_on && planned.get("max_node_count").as_i64() == Some(0))
        .then(|| Diagnostic::warning("The pool cannot grow", detail).at("max_node_count"))
}

fn nodes(prior: &Value) -> i64 {
    prior.get("current_node_count").as_i64().unwrap_or(0)
}

fn new_size(is_resized: bool, prior: &Value, planned: &Value) -> Option<Diagnostic> {
    let (nodes, autoscaled) = (nodes(prior), state::is_autoscaled(planned));
    // Only Huawei Cloud takes an update that gives no size.
    let count = match is_resized {
        true => planned.get(COUNT).as_i64()?,
        false if state::dialect(prior) == Dialect::Otc => nodes,
        false => return None,
    };
    let least = planned.get("min_node_count").as_i64();
    if let Some(least) = least.filter(|least| autoscaled && count < *least) {
        let detail = format!(
            "The pool has {nodes} nodes now, and this apply resizes it to {least}. A size of {count} would be below min_node_count ({least}), which has been reported to make CCE replace every node."
        );
        return Some(
            Diagnostic::warning("The pool is resized to min_node_count", detail)
                .at("min_node_count"),
        );
    }
    // The diff starts from the configured number, which need not be the pool's size.
    let is_hidden = autoscaled || prior.get(COUNT).as_i64() != Some(nodes);
    let detail = format!(
        "The pool has {nodes} nodes now. Changing {COUNT} resizes it to {count}, whoever chose its present size."
    );
    (is_hidden && count < nodes)
        .then(|| Diagnostic::warning("This apply deletes nodes", detail).at(COUNT))
}

fn removed_scale_groups(prior: &Value, planned: &Value) -> Option<Diagnostic> {
    let [old, new] = [prior, planned].map(|pool| pool.get("extension_scale_groups"));
    let may_stay = |name: &Value| {
        new.is_unknown()
            || new
                .items()
                .iter()
                .any(|group| group.get("name") == name || group.get("name").is_unknown())
    };
    let names = old.items().iter().map(|group| group.get("name"));
    let removed: Vec<_> = names
        .filter(|name| !may_stay(name))
        .filter_map(Value::as_str)
        .collect();
    let detail = format!(
        "Any nodes of these scale groups are deleted with them: {}.",
        removed.join(", ")
    );
    (!removed.is_empty() && nodes(prior) > 0).then(|| {
        Diagnostic::warning("This apply deletes scale groups", detail).at("extension_scale_groups")
    })
}
