//! The rules that join several arguments, and hold for every pool on both clouds. What is unknown passes until it is known.

use super::arguments::{self, Effect, Field, Kind};
use super::{document, script};
use crate::clouds::cce::Dialect;
use crate::plugin::{Diagnostic, Diagnostics, Path, Value};

const SCRIPT_CHARACTERS: usize = 10_240;

pub fn validate(config: &Value, diagnostics: &mut Diagnostics) {
    name(config, diagnostics);
    default_group(config, diagnostics);
    login(config, diagnostics);
    diagnostics.extend(subnets(config));
    diagnostics.extend(extra_spec(config, None));
    diagnostics.extend(limits(config));
    volumes(config, diagnostics);
    scripts(config, diagnostics);
}

/// Checks the autoscaler's limits, of a configuration or of a plan.
pub fn limits(pool: &Value) -> Option<Diagnostic> {
    let min = pool.get("min_node_count").as_i64()?;
    let max = pool.get("max_node_count").as_i64()?;
    let detail = format!("min_node_count ({min}) must not be above max_node_count ({max}).");
    (min > max)
        .then(|| Diagnostic::error("Invalid autoscaling limits", detail).at("min_node_count"))
}

fn is_filled(value: &Value) -> bool {
    value.as_str().is_some_and(|text| !text.is_empty())
}

fn is_empty(value: &Value) -> bool {
    !is_filled(value) && !value.is_unknown()
}

fn name(config: &Value, diagnostics: &mut Diagnostics) {
    let given = ["name", "name_prefix"].map(|name| config.get(name));
    let detail = if given.iter().all(|value| value.is_null()) {
        "Give one of name and name_prefix."
    } else if given.into_iter().all(is_filled) {
        "Give only one of name and name_prefix."
    } else {
        return;
    };
    diagnostics.push(Diagnostic::error("Invalid name", detail).at("name"));
}

/// Huawei Cloud lets a pool with extension scale groups drop its own flavor and zone.
fn default_group(config: &Value, diagnostics: &mut Diagnostics) {
    let groups = config.get("extension_scale_groups");
    if groups.is_unknown() || !groups.items().is_empty() {
        return;
    }
    for name in ["flavor", "availability_zone"] {
        let detail = match config.get(name) {
            Value::String(text) if text.trim().is_empty() => "It must not be empty.",
            Value::Null if name == "flavor" => "It is required.",
            _ => continue,
        };
        diagnostics.push(Diagnostic::error(format!("Invalid value for {name}"), detail).at(name));
    }
}

/// A generated configuration has both, with `network` among the list.
fn subnets(config: &Value) -> Option<Diagnostic> {
    let (network, list) = (config.get("network"), config.get("subnet_list"));
    let is_id = uuid::Uuid::try_parse(network.as_str()?).is_ok();
    let is_outside =
        list.is_wholly_known() && !list.items().is_empty() && !list.items().contains(network);
    let detail =
        "CCE uses only subnet_list where a pool has both. Add network to it, or leave network out.";
    (is_id && is_outside)
        .then(|| Diagnostic::error("network is not in subnet_list", detail).at("network"))
}

/// One field with two owners would change back and forth.
/// Where a cloud has no argument for a field, `extra_spec` is the way to try it all the same.
pub fn extra_spec(config: &Value, dialect: Option<Dialect>) -> Diagnostics {
    let mut diagnostics = Diagnostics::new();
    let has_argument = |field: &&Field| {
        field.effect(dialect.unwrap_or(Dialect::Otc)) != Effect::Unsupported
            || field.is_set_in(config)
    };
    let extra = config.get("extra_spec").to_json();
    for (keys, _) in document::leaves(&extra)
        .into_iter()
        .filter(|(keys, _)| !keys.is_empty())
    {
        let keys = [&["spec"], &keys[..]].concat();
        let overlaps = |wire: &[&str]| keys.starts_with(wire) || wire.starts_with(&keys);
        let owner = arguments::all()
            .filter(|field| field.is_readable() && !matches!(field.kind, Kind::Extra))
            .filter(has_argument)
            .find(|field| overlaps(field.wire))
            .map(|field| field.name);
        let login = overlaps(&["spec", "nodeTemplate", "login"]).then_some("password");
        if let Some(owner) = owner.or(login) {
            let detail = format!(
                "{} has an argument of its own: use {owner}.",
                keys[1..].join(".")
            );
            diagnostics
                .push(Diagnostic::error("Invalid value for extra_spec", detail).at("extra_spec"));
        }
    }
    diagnostics
}

fn login(config: &Value, diagnostics: &mut Diagnostics) {
    const METHODS: [&str; 3] = ["ssh_key", "password", "password_wo"];
    let mut refuse = |at: &str, detail: String| {
        diagnostics.push(Diagnostic::error("Invalid login", detail).at(at));
    };
    let given: Vec<_> = METHODS
        .into_iter()
        .filter(|name| is_filled(config.get(name)))
        .collect();
    if let [_, second, ..] = given[..] {
        refuse(second, format!("Give only one of {}.", given.join(" and ")));
    } else if METHODS.iter().all(|name| is_empty(config.get(name))) {
        refuse("ssh_key", format!("Give one of {}.", METHODS.join(", ")));
    }
    for (extra, needs) in [
        ("public_key", "ssh_key"),
        ("password_wo_version", "password_wo"),
    ] {
        let value = config.get(extra);
        if (is_filled(value) || matches!(value, Value::Number(_))) && is_empty(config.get(needs)) {
            refuse(
                extra,
                format!("{extra} goes with {needs}, which is not set."),
            );
        }
    }
}

fn volumes(config: &Value, diagnostics: &mut Diagnostics) {
    let mut refuse = |at: Path, detail: &str| {
        diagnostics.push(Diagnostic::error(format!("Invalid value for {at}"), detail).at(at));
    };
    let (volumes, divided) = (config.get("data_volumes"), !config.get("storage").is_null());
    if *volumes == Value::List(Vec::new()) && !divided {
        let detail =
            "A node needs a data disk, unless `storage` puts everything on the system disk.";
        refuse("data_volumes".into(), detail);
    }
    for (index, volume) in volumes.items().iter().enumerate() {
        let path = Path::from("data_volumes").index(index);
        if volume.is_null() {
            refuse(path.clone(), "A disk must not be null.");
        }
        match volume.get("size").as_i64() {
            Some(10..100) if !divided => refuse(
                path.attribute("size"),
                "A data disk has at least 100 GB. Huawei Cloud takes less only with `storage`.",
            ),
            Some(10..20) if index == 0 => {
                refuse(
                    path.attribute("size"),
                    "The first data disk has at least 20 GB.",
                );
            }
            _ => {}
        }
        let (encrypted, key) = (volume.get("encrypted"), volume.get("cmk_id"));
        match encrypted {
            Value::Bool(true) if is_empty(key) => {
                refuse(
                    path.attribute("cmk_id"),
                    "An encrypted disk needs the id of a KMS key.",
                );
            }
            Value::Bool(false) | Value::Null if is_filled(key) => {
                refuse(
                    path.attribute("encrypted"),
                    "Set `encrypted = true`, or leave `cmk_id` out.",
                );
            }
            _ => {}
        }
    }
}

fn scripts(config: &Value, diagnostics: &mut Diagnostics) {
    let mut characters = 0;
    for field in arguments::all().filter(|field| matches!(field.kind, Kind::PlainScript)) {
        let (name, twin) = (field.name, field.twin.unwrap_or_default());
        let plain = script::bytes(field, config.get(name));
        let decoded = config.get(twin).as_str().and_then(script::decode);
        // Generated configurations hold both.
        if plain.is_some() && decoded.is_some() && plain != decoded {
            let detail = format!("Give only one of {name} and {twin}.");
            diagnostics.push(Diagnostic::error("Two scripts in one place", detail).at(twin));
        }
        let is_alone = config.get(twin).is_null();
        if is_alone && config.get(name).as_str().is_some_and(script::looks_encoded) {
            let detail = format!(
                "{name} is plain text and is encoded when sent, so the node would run the base64 itself. Give the script's text, or pass this value as {twin}."
            );
            diagnostics.push(Diagnostic::error("The script looks like base64", detail).at(name));
        }
        characters += plain
            .or(decoded)
            .map_or(0, |bytes| bytes.len().div_ceil(3) * 4);
        if characters > SCRIPT_CHARACTERS {
            let detail = format!(
                "In base64 the two scripts may have {SCRIPT_CHARACTERS} characters together, and here are {characters}. Let a short script download the rest."
            );
            let at = if config.get(name).is_null() {
                twin
            } else {
                name
            };
            diagnostics.push(Diagnostic::error("The scripts are too long", detail).at(at));
            return;
        }
    }
}
