//! What a plan says aloud because its diff does not show it.

use super::arguments::{COUNT, LOGIN};
use super::field::Field;
use super::notes::Notes;
use super::{plan, state};
use crate::clouds::cce::Dialect;
use crate::plugin::{Diagnostic, Diagnostics, Value};

pub fn about_replacement(causes: &[&Field], prior: &Value, config: &Value) -> Diagnostics {
    let is_configured = |name: &str| !config.get(name).is_null();
    let shown = (causes.iter())
        .filter(|field| is_configured(field.name) || !field.is_set_in(config))
        .map(|field| field.name);
    let names: Vec<_> = shown.collect();
    let mut warnings = Diagnostics::new();
    if let Some(nodes @ 1..) = prior.get("current_node_count").as_i64() {
        let name = prior.get("name").as_str().unwrap_or_default();
        let summary = format!("Replacing node pool {name} deletes its {nodes} running node(s)");
        let detail = format!(
            "This cloud cannot change {} in place. The new pool starts with initial_node_count nodes, and with the defaults for what the configuration leaves out. To keep workloads running, add a second pool and drain this one first.",
            names.join(", ")
        );
        let warning = Diagnostic::warning(summary, detail);
        warnings.push(warning.at(names.first().copied().unwrap_or("name")));
    }
    warnings.extend(
        broken_rules(state::dialect(prior), config).map(|(name, rule)| {
            let detail =
                format!("{rule}, so it may refuse the new pool after the old one is gone.");
            Diagnostic::warning("The new pool may be refused", detail).at(name)
        }),
    );
    warnings
}

/// The rules of one cloud that a new pool would break. `validate` cannot know the cloud.
fn broken_rules(
    dialect: Dialect,
    config: &Value,
) -> impl Iterator<Item = (&'static str, &'static str)> {
    let given = |name| !config.get(name).is_null() && config.get(name).as_str() != Some("");
    let below = |size: &Value, least| size.as_i64().is_some_and(|size| size < least);
    let disks = config.get("data_volumes").items();
    let no_password = "Open Telekom Cloud documents password login as unsupported";
    let rules = match dialect {
        Dialect::Otc => vec![
            ("password", given("password"), no_password),
            ("password_wo", given("password_wo"), no_password),
            (
                "root_volume_size",
                below(config.get("root_volume_size"), 40),
                "Open Telekom Cloud wants a system disk of at least 40 GB",
            ),
            (
                "data_volumes",
                disks.iter().any(|disk| below(disk.get("size"), 100)),
                "Open Telekom Cloud wants data disks of at least 100 GB",
            ),
        ],
        Dialect::Huawei => vec![(
            "os",
            !given("os") && !given("node_image_id"),
            "Huawei Cloud wants os or node_image_id in the configuration",
        )],
    };
    (rules.into_iter()).filter_map(|(name, broken, rule)| broken.then_some((name, rule)))
}

pub fn about_update(prior: &Value, planned: &Value, notes: &Notes) -> Diagnostics {
    let changes = |name: &str| prior.get(name) != planned.get(name);
    let mut warnings = Diagnostics::new();
    if notes.count_is_inherited && changes(COUNT) {
        let detail = "The pool was autoscaled when it was imported or moved, so its size is the autoscaler's choice. This value is recorded and the pool is not resized. The next change to it will resize the pool.";
        warnings
            .push(Diagnostic::warning(format!("{COUNT} is recorded, not sent"), detail).at(COUNT));
    }
    if let Some(name) = LOGIN.into_iter().find(|name| changes(name))
        && plan::is_first_password(prior, planned, notes)
    {
        let detail = "CCE never shows a pool's password, so this is taken to be the one that the pool has. The next change to it will be sent.";
        warnings.push(Diagnostic::warning("The password is recorded, not sent", detail).at(name));
    }
    if changes("data_volumes") {
        warnings.extend(stranded_selector(planned));
    }
    warnings
}

pub fn about_size(prior: &Value, planned: &Value, notes: &Notes) -> Option<Diagnostic> {
    let autoscaled = planned.get("autoscaling_enabled").as_bool() == Some(true);
    let number = |name| planned.get(name).as_i64();
    let differs = |name| prior.get(name) != planned.get(name);
    if autoscaled && number("max_node_count") == Some(0) && differs("autoscaling_enabled") {
        let detail = "Autoscaling is on and max_node_count is 0. Set it to the most nodes that the pool may have.";
        return Some(Diagnostic::warning("The pool cannot grow", detail).at("max_node_count"));
    }
    let (count, nodes) = (number(COUNT)?, prior.get("current_node_count").as_i64()?);
    if !differs(COUNT) || notes.count_is_inherited {
        return None;
    }
    if let Some(least) = number("min_node_count").filter(|least| autoscaled && count < *least) {
        let detail = format!(
            "The pool has {nodes} nodes now. Changing {COUNT} resizes it to {count}, below min_node_count ({least}), which has been reported to make CCE replace every node."
        );
        return Some(Diagnostic::warning("This apply may delete every node", detail).at(COUNT));
    }
    // The diff starts from the configured number, which need not be the pool's size.
    let hidden = autoscaled || prior.get(COUNT).as_i64() != Some(nodes);
    let detail = format!(
        "The pool has {nodes} nodes now. Changing {COUNT} resizes it to {count}, whoever chose its present size."
    );
    (hidden && count < nodes)
        .then(|| Diagnostic::warning("This apply deletes nodes", detail).at(COUNT))
}

/// CCE writes a `storage` for the disks that a pool begins with, and it names their size and type.
fn stranded_selector(planned: &Value) -> Option<Diagnostic> {
    let disks = planned.get("data_volumes");
    let picks = |labels: &Value, disk: &Value| {
        let size = Value::from(disk.get("size").as_i64().map(|size| size.to_string()));
        [("size", &size), ("volume_type", disk.get("volumetype"))]
            .iter()
            .all(|(label, actual)| {
                let asked = labels.get(label);
                asked.as_str().is_none_or(str::is_empty) || asked == *actual
            })
    };
    let stranded = planned
        .get("storage")
        .get("selectors")
        .items()
        .iter()
        .find(|selector| {
            selector.get("storage_type").as_str() == Some("evs")
                && disks.is_wholly_known()
                && !disks
                    .items()
                    .iter()
                    .any(|disk| picks(selector.get("match_labels"), disk))
        })?;
    let detail = format!(
        "The pool's storage selector {} matches none of the new disks, so new nodes may fail to install. Set `storage` to match them.",
        stranded.get("name").as_str().unwrap_or_default()
    );
    Some(Diagnostic::warning("storage no longer fits data_volumes", detail).at("data_volumes"))
}
