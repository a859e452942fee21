//! How one object shows that another is unchanged.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Attributes, json};

/// Another object that lists this one, as a volume lists its attachments.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Witness {
    /// The attribute that refers to the other object.
    pub of: String,
    /// The other object's attribute that has an element for this one.
    #[serde(rename = "in")]
    pub list: String,
    /// The element's keys, each with the attribute of this object that it repeats.
    pub shows: BTreeMap<String, String>,
}

impl Witness {
    /// Whether `other` shows the object as it was last `known`. A value that is null there confirms nothing, and
    /// one that the state has no place for is not compared.
    pub fn confirms(&self, known: &Attributes, other: &Attributes) -> bool {
        let mut elements = other.get(&self.list).into_iter().flat_map(json::elements);
        elements.any(|element| {
            (self.shows.iter()).all(|(key, name)| {
                (known.get(name))
                    .is_none_or(|value| !value.is_null() && element.get(key) == Some(value))
            })
        })
    }
}
