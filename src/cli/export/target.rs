//! The objects that exported ones refer to.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::Value;

use super::draft::Draft;
use crate::catalog::Attribute;

/// An object that an attribute refers to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Referent {
    /// `service/type`
    pub type_: String,
    pub id: String,
}

impl Referent {
    pub fn new(type_: &(impl ToString + ?Sized), id: &str) -> Self {
        Self {
            type_: type_.to_string(),
            id: id.into(),
        }
    }
}

/// An object that is used and not exported.
pub struct Outside {
    pub name: String,
    /// Each project has its own object of this name, so a module must look it up.
    pub is_in_every_project: bool,
}

pub type OutsideObjects = BTreeMap<Referent, Outside>;

/// What the drafts refer to besides each other.
pub fn outside_references(drafts: &[Draft<'_>]) -> BTreeSet<Referent> {
    fn collect(attribute: &Attribute, value: &Value, found: &mut BTreeSet<Referent>) {
        match value {
            Value::String(id) => found.extend(
                attribute
                    .reference
                    .iter()
                    .map(|type_| Referent::new(type_, id)),
            ),
            Value::Array(items) => items
                .iter()
                .for_each(|item| collect(attribute, item, found)),
            Value::Object(map) => map
                .iter()
                .for_each(|(key, item)| collect(attribute.field(key), item, found)),
            _ => {}
        }
    }
    let mut found = BTreeSet::new();
    for draft in drafts {
        for (name, value) in &draft.attributes {
            collect(draft.type_.attribute(name), value, &mut found);
        }
    }
    for draft in drafts {
        found.remove(&Referent::new(&draft.type_, &draft.address.id));
    }
    found
}
