//! What the APIs document as fixed about a single argument.

use std::collections::BTreeSet;

use base64::{Engine, prelude::BASE64_STANDARD};

use crate::clouds::cce::{self, is_clouds_label};
use crate::plugin::Value;

pub type ValueCheck = fn(&Value) -> Outcome;
type Outcome = Result<(), String>;

pub const LARGEST: i64 = i32::MAX as i64;
/// The random characters that follow `name_prefix`.
pub const NAME_SUFFIX: usize = 8;
const LONGEST_NAME: usize = 50;
const MOST_LABELS: usize = 20;
const EFFECTS: [&str; 3] = ["NoSchedule", "PreferNoSchedule", "NoExecute"];
const LABEL_TEXT: &str =
    "at most 63 letters, digits, `-`, `_` and `.`, with a letter or digit at each end";
const ANNOTATION_BYTES: usize = 256 << 10;

fn require(holds: bool, otherwise: impl FnOnce() -> String) -> Outcome {
    if holds { Ok(()) } else { Err(otherwise()) }
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub fn not_empty(value: &Value) -> Outcome {
    require(!text(value).trim().is_empty(), || {
        "It must not be empty.".into()
    })
}

pub fn no_empty_element(list: &Value) -> Outcome {
    let filled = list.items().iter().all(|item| not_empty(item).is_ok());
    require(filled, || "No element may be empty or null.".into())
}

pub fn within<const LEAST: i64, const MOST: i64>(value: &Value) -> Outcome {
    let fits = value.as_i64().is_some_and(|n| (LEAST..=MOST).contains(&n));
    require(fits, || {
        format!("It must be a whole number from {LEAST} to {MOST}.")
    })
}

pub fn zero_or_within<const LEAST: i64, const MOST: i64>(value: &Value) -> Outcome {
    within::<0, 0>(value).or_else(|_| within::<LEAST, MOST>(value))
}

pub fn ids<const MOST: usize>(list: &Value) -> Outcome {
    at_most::<MOST>(list)?;
    no_empty_element(list)
}

pub fn object(value: &Value) -> Outcome {
    require(value.as_map().is_some(), || "It must be an object.".into())
}

pub fn count(value: &Value) -> Outcome {
    within::<0, LARGEST>(value)
}

pub fn at_most<const MOST: usize>(collection: &Value) -> Outcome {
    let size = collection.items().len() + collection.entries().count();
    require(size <= MOST, || {
        format!("CCE takes at most {MOST}, and here are {size}.")
    })
}

pub fn pool_name(value: &Value) -> Outcome {
    let name = text(value);
    let valid = name.len() <= LONGEST_NAME
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && is_dns_label(name);
    require(valid, || {
        format!(
            "{name:?} must be 1 to 50 lower-case letters, digits and hyphens, start with a letter, and not end with a hyphen."
        )
    })
}

pub fn name_prefix(value: &Value) -> Outcome {
    let longest = LONGEST_NAME - NAME_SUFFIX;
    let name = format!("{}{}", text(value), "0".repeat(NAME_SUFFIX));
    pool_name(&name.into()).map_err(|_| {
        format!("It must be 1 to {longest} lower-case letters, digits and hyphens, and start with a letter.")
    })
}

pub fn scale_groups(list: &Value) -> Outcome {
    let mut seen = BTreeSet::new();
    list.items().iter().try_for_each(|group| {
        let name = text(group.get("name"));
        let valid = name.len() <= 56 && name.starts_with(char::is_alphabetic) && is_dns_label(name);
        require(valid && name != "default", || {
            format!("A group cannot be called {name:?}. A name is 1 to 56 lower-case letters, digits and hyphens, starts with a letter, and is not `default`.")
        })?;
        let limit = |name| group.get(name).as_i64().unwrap_or(0);
        require(limit("min_node_count") <= limit("max_node_count"), || {
            format!("The min_node_count of {name} must not be above its max_node_count.")
        })?;
        require(seen.insert(name), || format!("Two groups are called {name}."))
    })
}

pub fn base64(value: &Value) -> Outcome {
    require(decode_base64(text(value)).is_some(), || {
        "It is not base64. For plain text, use the argument without `_base64`.".into()
    })
}

/// Line breaks, which the `base64` command writes, do not count.
pub fn decode_base64(base64: &str) -> Option<Vec<u8>> {
    let compact: String = base64.split_ascii_whitespace().collect();
    BASE64_STANDARD.decode(compact).ok()
}

pub fn password(value: &Value) -> Outcome {
    match text(value) {
        "" => Ok(()),
        password => cce::password::check(password),
    }
}

pub fn charge_mode(value: &Value) -> Outcome {
    either(value, "bandwidth", "traffic")
}

pub fn charging_mode(value: &Value) -> Outcome {
    either(value, "postPaid", "prePaid")
}

pub fn period_unit(value: &Value) -> Outcome {
    either(value, "month", "year")
}

pub fn policy(value: &Value) -> Outcome {
    either(value, "refresh", "ignore")
}

fn either(value: &Value, first: &str, second: &str) -> Outcome {
    let known = ["", first, second].contains(&text(value));
    require(known, || format!("It must be `{first}` or `{second}`."))
}

pub fn labels(map: &Value) -> Outcome {
    at_most::<MOST_LABELS>(map)?;
    map.entries().try_for_each(|(key, value)| {
        require(!is_clouds_label(key), || {
            format!("{key}: CCE sets the labels under cce.cloud.com itself. Leave it out.")
        })?;
        label(key, text(value))
    })
}

pub fn taints(set: &Value) -> Outcome {
    at_most::<MOST_LABELS>(set)?;
    let mut seen = BTreeSet::new();
    set.items().iter().try_for_each(|taint| {
        let (key, effect) = (text(taint.get("key")), text(taint.get("effect")));
        label(key, text(taint.get("value")))?;
        require(EFFECTS.contains(&effect), || {
            format!(
                "The effect of {key} is {effect:?}; it must be one of {}.",
                EFFECTS.join(", ")
            )
        })?;
        require(seen.insert((key, effect)), || {
            format!("{key} has the effect {effect} twice.")
        })
    })
}

pub fn annotations(map: &Value) -> Outcome {
    // Kubernetes checks an annotation's key in lower case.
    map.entries()
        .try_for_each(|(key, _)| label(&key.to_ascii_lowercase(), ""))?;
    let bytes: usize = map
        .entries()
        .map(|(key, value)| key.len() + text(value).len())
        .sum();
    require(bytes <= ANNOTATION_BYTES, || {
        format!("Kubernetes takes {ANNOTATION_BYTES} bytes of annotations, and here are {bytes}.")
    })
}

/// How many tags a pool may have differs by region, so that is left to the cloud.
pub fn tags(map: &Value) -> Outcome {
    map.entries().try_for_each(|(key, value)| {
        require(!is_clouds_tag(key), || {
            format!("{key:?}: keys that start with `CCE-` or `__type_baremetal` are reserved.")
        })?;
        let fits = (1..=128).contains(&key.chars().count()) && text(value).chars().count() <= 255;
        require(fits, || {
            format!("{key:?}: a key has 1 to 128 characters, and a value at most 255.")
        })
    })
}

pub fn is_clouds_tag(key: &str) -> bool {
    key.starts_with("CCE-") || key.starts_with("__type_baremetal")
}

fn label(key: &str, value: &str) -> Outcome {
    let key_is_valid = match key.split_once('/') {
        Some((domain, name)) => {
            domain.len() <= 253 && domain.split('.').all(is_dns_label) && is_label_text(name)
        }
        None => is_label_text(key),
    };
    require(key_is_valid, || {
        format!(
            "The key {key:?} must be {LABEL_TEXT}, after an optional prefix such as `example.com/`."
        )
    })?;
    require(value.is_empty() || is_label_text(value), || {
        format!("The value of {key}, {value:?}, must be empty or {LABEL_TEXT}.")
    })
}

fn is_label_text(text: &str) -> bool {
    text.len() <= 63 && is_word(text, "-_.")
}

fn is_dns_label(text: &str) -> bool {
    is_word(text, "-") && !text.contains(|c: char| c.is_ascii_uppercase())
}

/// Letters and digits, with `joiners` between them.
fn is_word(text: &str, joiners: &str) -> bool {
    let alphanumeric = |c: char| c.is_ascii_alphanumeric();
    text.starts_with(alphanumeric)
        && text.ends_with(alphanumeric)
        && text.chars().all(|c| alphanumeric(c) || joiners.contains(c))
}
