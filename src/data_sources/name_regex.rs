//! The `name_regex` argument of the data sources that search.

use anyhow::{Context, Result};
use regex_lite::Regex;

use crate::catalog::{Operation, ResourceType, TypeRef};
use crate::clouds::openstack::Found;
use crate::plugin::{SchemaAttribute, Type, Value};

const NAME_REGEX: &str = "name_regex";

pub fn applies_to(type_: &ResourceType) -> bool {
    type_.name_attribute() == Some("name") && type_.allows(Operation::List)
}

pub fn attribute() -> SchemaAttribute {
    let description = "A regular expression that matches a part of its name.";
    SchemaAttribute::optional(NAME_REGEX, Type::String, description).check(|pattern| {
        let parsed = Regex::new(pattern.as_str().unwrap_or_default());
        (parsed.map(drop)).map_err(|error| format!("It is no regular expression: {error}."))
    })
}

/// Those of `found` whose names match, or all if the configuration has no pattern.
pub fn narrow(type_: &TypeRef, config: &Value, mut found: Vec<Found>) -> Result<Vec<Found>> {
    let Some(pattern) = config.get(NAME_REGEX).as_str() else {
        return Ok(found);
    };
    (type_.name_attribute()).with_context(|| format!("{type_} has no name for {NAME_REGEX}"))?;
    let pattern = Regex::new(pattern)?;
    found.retain(|one| pattern.is_match(&type_.name_of(&one.object).unwrap_or_default()));
    Ok(found)
}

/// What was searched for, for an error.
pub fn with_pattern(filter: String, config: &Value) -> String {
    match config.get(NAME_REGEX).as_str() {
        Some(pattern) if filter == "{}" => format!("{NAME_REGEX} {pattern:?}"),
        Some(pattern) => format!("{filter} and {NAME_REGEX} {pattern:?}"),
        None => filter,
    }
}
