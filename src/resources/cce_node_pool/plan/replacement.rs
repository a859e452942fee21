//! What replacing a pool costs: its nodes, and the settings that its configuration leaves out.
//!
//! The CLIs plan a replacement twice, and show the warnings of the first plan only. So that one
//! works out the new pool too.

use std::collections::BTreeSet;

use super::{cloud_rules, values};
use crate::clouds::cce::Dialect;
use crate::plugin::{Diagnostic, Diagnostics, Path, Value};
use crate::resources::cce_node_pool::arguments::{
    self, COUNT, DRAIN_TIMEOUT, Field, Kind, Omitted,
};
use crate::resources::cce_node_pool::compare::{is_none, satisfies};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::{document, state};

/// Arguments that a new pool gets from others, or that are reported apart.
const NO_LOSS: [&str; 5] = [COUNT, "name", "ssh_key", "public_key", "extra_spec"];
/// A longer value is named, but not shown.
const LONGEST_SHOWN: usize = 60;

pub fn review(
    causes: &[&Field],
    prior: &Value,
    config: &Value,
    private: &PoolPrivateState,
    default_region: Option<&str>,
) -> Diagnostics {
    let dialect = Some(state::dialect(prior));
    let mut new = config.clone();
    values::set_arguments(
        &mut new,
        config,
        &Value::Null,
        &PoolPrivateState::default(),
        dialect,
    );

    let mut diagnostics = cloud_rules::check_new_pool(dialect, config, &new);
    diagnostics.extend(password_on_otc(prior, config));
    diagnostics.extend(other_region(prior, config, default_region));
    diagnostics.extend(lost_nodes(causes, prior, config, &new));
    diagnostics.extend(smaller(prior, config));
    diagnostics.extend(lost_settings(prior, config, &new, private));
    diagnostics
}

/// A pool that has a password shows that its cloud takes one, whatever the documents say.
fn password_on_otc(prior: &Value, config: &Value) -> Option<Diagnostic> {
    let is_given = |name: &&str| {
        config
            .get(name)
            .as_str()
            .is_some_and(|text| !text.is_empty())
    };
    let name = ["password", "password_wo"].into_iter().find(is_given)?;
    let has_key = prior.get("ssh_key").as_str() != Some("");
    let detail = "Open Telekom Cloud documents password login as unsupported. Use ssh_key.";
    (state::dialect(prior) == Dialect::Otc && has_key)
        .then(|| Diagnostic::error("CCE would refuse the new pool", detail).at(name))
}

fn other_region(prior: &Value, config: &Value, default_region: Option<&str>) -> Option<Diagnostic> {
    let old = prior
        .get("region_name")
        .as_str()
        .filter(|name| !name.is_empty())?;
    let new = default_region.filter(|new| *new != old && config.get("region_name").is_null())?;
    let detail = format!(
        "The pool is in {old}, and a new one would be made in the provider's region, {new}. Set region_name to the one that you mean."
    );
    Some(Diagnostic::error("The new pool would be in another region", detail).at("region_name"))
}

fn lost_nodes(causes: &[&Field], prior: &Value, config: &Value, new: &Value) -> Option<Diagnostic> {
    let nodes = prior
        .get("current_node_count")
        .as_i64()
        .filter(|nodes| *nodes > 0)?;
    // Of a script's two spellings, name the one that is configured.
    let names: Vec<_> = (causes.iter())
        .filter(|field| !config.get(field.name).is_null() || !field.is_set_in(config))
        .map(|field| field.name)
        .collect();
    let name = prior.get("name").as_str().unwrap_or_default();
    let summary = format!("Replacing node pool {name} deletes its {nodes} running node(s)");
    let count = new.get(COUNT).as_i64();
    let mut detail = format!(
        "This cloud cannot change {} in place. The new pool starts with {} node(s)",
        names.join(", "),
        count.map_or(COUNT.to_owned(), |count| count.to_string())
    );
    if let Some(least) = new.get("min_node_count").as_i64()
        && state::is_autoscaled(new)
        && count.is_some_and(|count| count < least)
    {
        detail +=
            &format!(", although min_node_count is {least}: raise {COUNT} to start with more");
    }
    // A provider is not told of `lifecycle`.
    detail += match config.get("name_prefix").is_null() {
        true => {
            ". To have them ready before the old ones go, use name_prefix and create_before_destroy."
        }
        false => ". Under create_before_destroy they are ready before the old ones go.",
    };
    if config.get(DRAIN_TIMEOUT).is_null() && prior.get(DRAIN_TIMEOUT).is_null() {
        detail += " To have the pods evicted, apply drain_timeout first.";
    }
    Some(Diagnostic::warning(summary, detail).at(names.first().copied().unwrap_or("name")))
}

/// A changed count is the user's choice, but the diff starts from the configured number, which need
/// not be the pool's size.
fn smaller(prior: &Value, config: &Value) -> Option<Diagnostic> {
    let nodes = prior.get("current_node_count").as_i64()?;
    let (old, count) = (prior.get(COUNT).as_i64()?, config.get(COUNT).as_i64()?);
    let detail = format!(
        "The pool has {nodes} nodes now, and the pool that replaces it starts with {count}. Set {COUNT} = {nodes} to keep the size."
    );
    (count < nodes && old != count && old != nodes)
        .then(|| Diagnostic::warning("This replacement shrinks the pool", detail).at(COUNT))
}

fn lost_settings(
    prior: &Value,
    config: &Value,
    new: &Value,
    private: &PoolPrivateState,
) -> Option<Diagnostic> {
    let mut losses = Losses::default();
    for field in arguments::all().filter(|field| field.is_readable()) {
        let old = prior.get(field.name);
        let chosen = private.chosen_by_cloud.get(field.name);
        let was_clouds_choice = chosen.is_some_and(|chosen| Value::from(chosen) == *old);
        // A script is named once: as text, unless it is none.
        let is_second_spelling = matches!(field.kind, Kind::Base64Script)
            && field.twin.is_some_and(|twin| !prior.get(twin).is_null());
        if !was_clouds_choice && !is_second_spelling && !NO_LOSS.contains(&field.name) {
            losses.add(field, field.name.into(), [prior, config, new]);
        }
    }
    let extra = config.get("extra_spec").to_json();
    let declared: BTreeSet<_> = document::leaves(&extra)
        .into_iter()
        .map(|(keys, _)| keys.join("."))
        .collect();
    let unmanaged = private.unmanaged.iter().map(|keys| keys.join("."));
    let unmanaged: Vec<_> = unmanaged
        .filter(|path| !declared.contains(path) && !is_configured_key(path, config))
        .collect();

    let sections = [
        (
            "Not in the configuration, so the new pool would lack:",
            losses.lacking,
        ),
        (
            "Not in the configuration, so the cloud would choose anew:",
            losses.left_to_cloud,
        ),
        (
            "Set outside this resource's arguments, under the pool's spec. extra_spec can carry a field that has no argument:",
            unmanaged,
        ),
        (
            "Not shown by CCE since the import, so the pool may also have:",
            private
                .hidden
                .iter()
                .filter(|name| config.get(name).is_null())
                .cloned()
                .collect(),
        ),
    ];
    let sections = sections.iter().filter(|(_, items)| !items.is_empty());
    let sections: Vec<_> = sections
        .map(|(title, items)| format!("{title}\n  {}", items.join("\n  ")))
        .collect();
    let name = prior.get("name").as_str().unwrap_or_default();
    let summary = format!("The pool that replaces {name} would not have all of its settings");
    (!sections.is_empty()).then(|| Diagnostic::warning(summary, sections.join("\n\n")))
}

/// Whether this is a label, tag or taint that others had set, and the configuration now sets too.
fn is_configured_key(path: &str, config: &Value) -> bool {
    let mut keyed = arguments::all()
        .filter(|field| matches!(field.kind, Kind::Labels | Kind::Tags | Kind::Taints(_)));
    keyed.any(|field| {
        let key = path.strip_prefix(&format!("{}.", field.wire[1..].join(".")));
        key.is_some_and(|key| document::keys(config.get(field.name)).any(|ours| ours == key))
    })
}

#[derive(Default)]
struct Losses {
    lacking: Vec<String>,
    left_to_cloud: Vec<String>,
}

impl Losses {
    /// Takes the objects that hold the field: in state, in the configuration and in the new pool.
    /// What the configuration sets to another value is the user's own edit, and no loss.
    fn add(&mut self, field: &Field, path: Path, objects: [&Value; 3]) {
        let [old, wanted, new] = objects.map(|object| object.get(field.name));
        let is_configured = field.is_set_in(objects[1]);
        match field.kind {
            _ if is_none(field, old) => {}
            Kind::Object(fields) if new.as_map().is_some() => {
                self.add_nested(fields, &path, [old, wanted, new])
            }
            Kind::List(fields) if !new.is_unknown() => {
                for (index, old) in old.items().iter().enumerate() {
                    let wanted = wanted.items().get(index).unwrap_or(&Value::Null);
                    match new.items().get(index) {
                        Some(new) => {
                            self.add_nested(fields, &path.index(index), [old, wanted, new])
                        }
                        None if is_configured => {}
                        None => self.lacking.push(path.index(index).to_string()),
                    }
                }
            }
            _ if is_configured
                && !(wanted.as_str() == Some("") && field.omitted == Omitted::Kept) => {}
            _ if field.omitted == Omitted::Kept => {
                self.left_to_cloud.push(describe(field, &path, old))
            }
            _ if satisfies(field, old, new) => {}
            _ => self.lacking.push(describe(field, &path, old)),
        }
    }

    fn add_nested(&mut self, fields: &[Field], path: &Path, objects: [&Value; 3]) {
        for field in fields {
            self.add(field, path.attribute(field.name), objects);
        }
    }
}

/// A script may hold a secret, so its text is never shown.
fn describe(field: &Field, path: &Path, value: &Value) -> String {
    let shown = value.to_json().to_string();
    let is_script = matches!(field.kind, Kind::PlainScript | Kind::Base64Script);
    if is_script || shown.len() > LONGEST_SHOWN {
        path.to_string()
    } else {
        format!("{path} = {shown}")
    }
}
