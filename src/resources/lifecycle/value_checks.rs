//! What can be said against declared values with no network, whichever resource declares them.

use serde_json::Value as Json;

use crate::catalog::{Attribute, Operation, Rule, compare, json};
use crate::plugin::{Diagnostic, Diagnostics, Path};
use crate::reconcile::{Declared, DeclaredKey, Secrecy, overlap};

/// An error for each malformed address, and a warning for each value outside the known ones.
pub fn of_values(declared: &Declared, path_of: fn(&DeclaredKey) -> Path) -> Diagnostics {
    let mut found = Diagnostics::new();
    for key in declared.keys.iter().filter(|key| !declared.is_secret(key)) {
        check_value(
            declared.type_.attribute(&key.name),
            &key.value,
            &path_of(key),
            &mut found,
        );
    }
    found
}

fn check_value(attribute: &Attribute, value: &Json, path: &Path, found: &mut Diagnostics) {
    match value {
        Json::Array(items) => items
            .iter()
            .for_each(|item| check_value(attribute, item, path, found)),
        Json::Object(map) => {
            for (key, field) in &attribute.fields {
                check_value(field, map.get(key).unwrap_or(&Json::Null), path, found);
            }
        }
        _ if json::is_empty(value) => {}
        Json::String(text) if is_malformed_address(attribute, text) => {
            let detail = format!(
                "{path} holds {value}, which is no IP address or prefix. Write one such as 10.0.0.5 or 10.0.0.0/24."
            );
            found.push(Diagnostic::error("Malformed address", detail).at(path.clone()));
        }
        _ if !attribute.values.is_empty()
            && !attribute
                .values
                .iter()
                .any(|known| compare::resembles(attribute, known, value)) =>
        {
            let known: Vec<String> = attribute.values.iter().map(Json::to_string).collect();
            let detail = format!(
                "{path} holds {value}, which is none of {}. It is sent all the same, since clouds differ.",
                known.join(", ")
            );
            found.push(Diagnostic::warning("Unknown value", detail).at(path.clone()));
        }
        _ => {}
    }
}

fn is_malformed_address(attribute: &Attribute, text: &str) -> bool {
    let is_address =
        (attribute.compare.iter()).any(|rule| matches!(rule, Rule::Ip | Rule::Network));
    let (address, length) = text.trim().split_once('/').unwrap_or((text.trim(), "0"));
    // The length may be written as a mask.
    let is_well_formed = |text: &str| text.parse::<std::net::IpAddr>().is_ok();
    is_address
        && !attribute.takes_other_text
        && !(is_well_formed(address)
            && (length.parse::<u8>().is_ok_and(|bits| bits <= 128) || is_well_formed(length)))
}

/// What a create lacks. One that `adopts` needs only what says which object is meant.
pub fn of_create(declared: &Declared, adopts: bool) -> Option<Diagnostic> {
    if declared.has_unknown_keys(Secrecy::ALL) {
        return None;
    }
    let type_ = &declared.type_;
    let mut values = declared.values(Secrecy::ALL);
    if let Err(problem) = type_.check_values(&values) {
        return Some(Diagnostic::error("Invalid value", format!("{problem}.")));
    }
    for key in declared.keys.iter().filter(|key| !key.is_known) {
        // Which of a link's shapes is meant may hang on whether this turns out null.
        if !type_.variants.is_empty() {
            return None;
        }
        values.insert(key.name.clone(), "unknown".into());
    }
    let is_missing = |name: &&str| {
        type_.attribute(name).defaults_to.is_none() && json::given(&values, name).is_none()
    };
    let parent = type_.parents(&values).into_iter().find(is_missing);
    if let Some(problem) =
        (type_.path_for(&values).err()).or(parent.map(|name| format!("give `{name}`")))
    {
        return Some(Diagnostic::error(
            "Missing attribute",
            format!("To say which {type_} is meant, {problem}."),
        ));
    }
    // Only a real service has shown that a mark is right, and a key that the catalogue lacks may stand in for one.
    let is_proved = type_.verified
        && type_.allows(Operation::Create)
        && type_.variants.is_empty()
        && values
            .keys()
            .all(|name| type_.attributes.contains_key(name));
    let required = type_.attributes.iter().filter(|(name, attribute)| {
        let has_fallback = attribute.default.is_some()
            || type_.call(Operation::Create).defaults.contains_key(*name);
        is_proved && !adopts && attribute.required && !has_fallback && attribute.since.is_none()
    });
    let missing: Vec<String> = (required.map(|(name, _)| name.as_str()).filter(is_missing))
        .map(|name| format!("`{name}`"))
        .collect();
    (!missing.is_empty()).then(|| {
        Diagnostic::error(
            "Missing attribute",
            format!("A new {type_} needs {}.", missing.join(" and ")),
        )
    })
}

/// Each key that clashes with an earlier one, after that one. Two may share an attribute only as maps with different keys.
pub fn given_twice(declared: &Declared) -> impl Iterator<Item = (&DeclaredKey, &DeclaredKey)> {
    let clash = |left: &DeclaredKey, right: &DeclaredKey| {
        let is_open = [left, right]
            .iter()
            .any(|key| !key.is_known && key.value.is_null());
        let theirs = right.leaves();
        !is_open && (left.leaves().iter()).any(|one| theirs.iter().any(|other| overlap(one, other)))
    };
    declared
        .keys
        .iter()
        .enumerate()
        .filter_map(move |(position, key)| {
            let mut earlier = declared.keys[..position].iter();
            Some((
                earlier.find(|earlier| earlier.name == key.name && clash(earlier, key))?,
                key,
            ))
        })
}
