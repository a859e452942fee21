//! Elements of a set that only their position tells apart, such as a port's two addresses on one subnet.

use serde_json::Value as Json;

use super::record::Record;
use crate::catalog::{Attributes, compare};

impl Record {
    /// Leaves the elements that were there before in their order, and puts new ones last.
    pub(super) fn keep_order(&self, object: &mut Attributes) {
        for (name, value) in object {
            let attribute = self.type_().attribute(name);
            if let (true, Json::Array(elements), Some(Json::Array(before))) = (
                attribute.keeps_duplicates,
                value,
                self.view.resource.get(name),
            ) {
                elements.sort_by_cached_key(|element| {
                    let mut earlier = before.iter();
                    (earlier.position(|old| compare::same(attribute, old, element)))
                        .unwrap_or(usize::MAX)
                });
            }
        }
    }

    /// Spells out each element that could stand for several present ones, so that the server keeps the one that
    /// the plan showed.
    pub fn pin_elements(&self, changes: &mut Attributes) {
        for (name, change) in changes {
            let attribute = self.type_().attribute(name);
            let (true, Json::Array(wanted), Some(Json::Array(present))) = (
                attribute.keeps_duplicates,
                change,
                self.view.resource.get(name),
            ) else {
                continue;
            };
            let partners = compare::partners(attribute, wanted, present);
            for (kept, at) in present.iter().zip(partners) {
                let Some(element) = at.and_then(|at| wanted.get_mut(at)) else {
                    continue;
                };
                let asked = Json::from(vec![element.clone()]);
                let could_be = |one: &&Json| {
                    compare::satisfies(attribute, &asked, &vec![(*one).clone()].into())
                };
                if present.iter().filter(could_be).count() > 1 {
                    *element = kept.clone();
                    attribute.keep_settable_fields(element);
                }
            }
        }
    }
}
