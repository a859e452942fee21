//! What can be said against declared values with no network, whichever resource declares them.

use serde_json::Value as Json;

use super::given::{Configured, GivenValue};
use crate::catalog::{Operation, ValueType, json};
use crate::plugin::{Diagnostic, Diagnostics};
use crate::reconcile::{Declared, DeclaredKey, Secrecy, overlap};

/// The summary of the error about a null in a list of objects.
pub const NULL_OBJECT: &str = "Null in place of an object";

/// An error for each value that cannot work, and a warning for each one outside the known ones.
pub fn of_values(configured: Configured<'_>) -> Diagnostics {
    (configured.flattened(false).iter().flat_map(of_value)).collect()
}

/// The same for one attribute or field.
pub(super) fn of_value(given: &GivenValue<'_>) -> Diagnostics {
    let (attribute, label) = (given.attribute, &given.label);
    let mut found = of_elements(given);
    if given.is_nested && attribute.required && given.value.is_null() {
        let detail = format!("{label} is needed. {}", attribute.description);
        found.push(Diagnostic::error("Missing key", detail.trim_end()));
    }
    for value in given.scalars() {
        let quoted = given.quoted(value);
        if let Some(problem) = attribute.problem_with(value) {
            let detail = format!("{label} holds {quoted}, which {problem}");
            found.push(Diagnostic::error("Invalid value", detail));
        } else if attribute.is_unlisted(value) {
            let detail = format!(
                "{label} holds {quoted}, which is none of {}. It is sent all the same, since clouds differ.",
                attribute.listed_values()
            );
            found.push(Diagnostic::warning("Unknown value", detail));
        }
    }
    found.into_iter().map(|found| given.point(found)).collect()
}

/// No service takes a null in a list of texts or objects, nor an object with nothing in it.
fn of_elements(given: &GivenValue<'_>) -> Diagnostics {
    let (attribute, label) = (given.attribute, &given.label);
    let has_fields = !attribute.fields.is_empty();
    let is_described =
        has_fields || attribute.item_key.is_some() || attribute.items != ValueType::Any;
    let elements = given.value.as_array().filter(|_| is_described);
    let of_element = |(index, element): (usize, &Json)| match element {
        Json::Null => Some(Diagnostic::error(
            if has_fields {
                NULL_OBJECT
            } else {
                "Null element"
            },
            format!(
                "{label} holds a null, which the server would refuse. Leave it out, as `[for x in LIST : x if x != null]` does."
            ),
        )),
        Json::Object(object) if has_fields && object.is_empty() => Some(Diagnostic::error(
            "Empty element",
            format!(
                "{} sets nothing. The CLI drops a key that it does not know, so check the spelling of its keys.",
                label.index(index)
            ),
        )),
        _ => None,
    };
    (elements
        .into_iter()
        .flatten()
        .enumerate()
        .filter_map(of_element))
    .collect()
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
            format!(
                "A new {type_} needs {}. An empty text is no value.",
                missing.join(" and ")
            ),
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
    let attributes = declared.keys.chunk_by(|one, other| one.name == other.name);
    attributes.flat_map(move |keys| {
        keys.iter().enumerate().filter_map(move |(position, key)| {
            let mut earlier = keys[..position].iter();
            Some((earlier.find(|earlier| clash(earlier, key))?, key))
        })
    })
}
