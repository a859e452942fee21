//! Telling, after a create whose answer was lost, whether an object is the one that we asked for.
//!
//! An object is ours only if nothing had its name or unique key before the request, it alone has it
//! now, and no other create of this run can have made it. Finding nothing proves nothing: a slow
//! server may still act.

use serde_json::Value;

use super::ledger::Entry;
use super::list::{Query, query_pair};
use super::undecided::Trace;
use super::{Api, Created, Found};
use crate::catalog::{Address, Attributes, IdFilter, Operation, compare, json};
use crate::http::{self, Deadline};

/// Serves as the name of an object that has none.
const DESCRIPTION: &str = "description";
const PROJECT: &str = "project_id";

/// The values that a new object can be known by.
pub(super) struct Key {
    pub values: Attributes,
    /// The server lets only one object have them.
    is_unique: bool,
}

/// One of the creates in a request.
pub(super) struct Claim<'a> {
    pub attributes: &'a Attributes,
    pub key: Option<&'a Key>,
    pub entry: Entry,
}

impl Api<'_> {
    /// `None` where the attributes hold nothing to know the object by.
    pub(super) fn key_of(&self, attributes: &Attributes) -> Option<Key> {
        let type_ = &self.type_;
        if !type_.allows(Operation::List) {
            return None;
        }
        let value = |name: &str| {
            json::given(attributes, name)
                .or(type_.attribute(name).default.as_deref())
                .cloned()
                .unwrap_or_default()
        };
        let mut values: Attributes = type_
            .unique
            .iter()
            .map(|name| (name.clone(), value(name)))
            .collect();
        // Where objects have names, a value that is left out is the server's to choose.
        let is_unique = !values.is_empty()
            && (type_.name_attribute().is_none() || !values.values().any(Value::is_null));
        if !is_unique {
            let name = [type_.name_attribute(), type_.resolve(DESCRIPTION)]
                .into_iter()
                .flatten()
                .find(|name| !json::is_empty(&value(name)))?;
            values.retain(|_, value| !value.is_null());
            values.insert(name.into(), value(name));
        }
        Some(Key { values, is_unique })
    }

    /// Settles each create of a request whose answer was lost. `before` is what [`Self::holders`] gave before it.
    pub(super) async fn prove(
        &self,
        parameters: &Attributes,
        claims: &[Claim<'_>],
        before: Option<&[Found]>,
        deadline: &Deadline,
    ) -> Vec<Result<Created, Trace>> {
        let keys: Vec<&Key> = claims.iter().filter_map(|claim| claim.key).collect();
        let has_appeared = |claim: &Claim<'_>, after: &[Found]| {
            claim.key.is_none()
                || (self.new_holders(claim, before, after).iter())
                    .any(|found| !self.may_be_anothers(&claim.entry, &found.address, &found.object))
        };
        let after = deadline
            .look_for(
                || self.holders(parameters, &keys),
                |after| claims.iter().all(|claim| has_appeared(claim, after)),
            )
            .await;
        let project = self
            .engine
            .session
            .signed_in()
            .await
            .ok()
            .and_then(|us| us.project_id.clone());

        let settle = |claim: &Claim<'_>| {
            let key = claim.key.ok_or(Trace::Unsought)?;
            let after = after
                .as_ref()
                .map_err(|error| Trace::Hidden(error.clone()))?;
            let new = self.new_holders(claim, before, after);
            let was_free =
                before.is_some_and(|before| self.new_holders(claim, None, before).is_empty());
            // A list shows other projects' objects too, and they may use the same names.
            let is_in_place = |found: &Found| {
                key.is_unique
                    || claim.attributes.contains_key(PROJECT)
                    || (project
                        .as_deref()
                        .zip(found.object.get(PROJECT).and_then(Value::as_str)))
                    .is_none_or(|(ours, its)| ours == its)
            };
            match &new[..] {
                [found]
                    if was_free
                        && is_in_place(found)
                        && self.could_be_from(claim.attributes, &found.object)
                        && !self.may_be_anothers(&claim.entry, &found.address, &found.object) =>
                {
                    let address = Address {
                        id: found.address.id.clone(),
                        parameters: self.type_.parameters_in(claim.attributes),
                    };
                    claim.entry.close(Some(&address));
                    Ok(Created {
                        address,
                        object: found.object.clone(),
                        was_recovered: true,
                    })
                }
                // Only a search reads what the list leaves out.
                [] if !self.type_.list_matches_read && was_free => Err(Trace::Unsought),
                _ if before.is_some() => Err(Trace::New(new)),
                _ => Err(Trace::Alike(new)),
            }
        };
        claims.iter().map(settle).collect()
    }

    /// The objects with the claim's key that were not there `before`, and that this run did not make for another.
    fn new_holders(
        &self,
        claim: &Claim<'_>,
        before: Option<&[Found]>,
        listed: &[Found],
    ) -> Vec<Found> {
        let ledger = self.ledger(claim.attributes);
        let is_new = |found: &&Found| {
            claim
                .key
                .is_some_and(|key| self.holds(&key.values, &found.object))
                && !ledger.has_made(&found.address)
                && !before
                    .into_iter()
                    .flatten()
                    .any(|old| old.address == found.address)
        };
        listed.iter().filter(is_new).cloned().collect()
    }

    pub(super) fn may_be_anothers(
        &self,
        entry: &Entry,
        address: &Address,
        object: &Attributes,
    ) -> bool {
        entry.has_rival(address, |key| self.holds(key, object))
    }

    /// One list that serves all the keys. Run twice, it can miss an object both times but never only the first.
    pub(super) async fn holders(
        &self,
        parameters: &Attributes,
        keys: &[&Key],
    ) -> http::Result<Vec<Found>> {
        if keys.is_empty() {
            return Ok(Vec::new());
        }
        let keys: Vec<Attributes> = keys
            .iter()
            .map(|key| self.type_.as_read(&key.values))
            .collect();
        let repeats = self.type_.id_filter == Some(IdFilter::Repeated);
        let mut query = Query::new();
        for name in keys.first().into_iter().flat_map(Attributes::keys) {
            let attribute = self.type_.attribute(name);
            let Some(values) = keys
                .iter()
                .map(|key| key.get(name))
                .collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let Some(mut pairs) = values
                .iter()
                .map(|value| query_pair(attribute, value))
                .collect::<Option<Query>>()
            else {
                continue;
            };
            if repeats {
                pairs.extend(
                    values.iter().filter_map(|value| {
                        query_pair(attribute, &compare::normal(attribute, value))
                    }),
                );
            }
            pairs.sort();
            pairs.dedup();
            if repeats || pairs.len() == 1 {
                query.extend(pairs);
            }
        }
        let mut listed = self.list_with(parameters, query).await?;
        // Pages may overlap.
        listed.sort_by(|left, right| left.address.id.cmp(&right.address.id));
        listed.dedup_by(|left, right| left.address == right.address);
        Ok(listed)
    }

    fn holds(&self, key: &Attributes, object: &Attributes) -> bool {
        key.iter().all(|(name, value)| {
            self.type_.has_value(key, name, object)
                || object.get(name).is_some_and(|actual| {
                    compare::resembles(self.type_.attribute(name), value, actual)
                })
        })
    }

    /// Whether nothing in the object speaks against its having been made from these attributes.
    pub(super) fn could_be_from(&self, attributes: &Attributes, object: &Attributes) -> bool {
        attributes.iter().all(|(name, sent)| {
            let attribute = self.type_.attribute(name);
            let is_comparable =
                attribute.is_returned() && !attribute.secret && json::text(sent).is_some();
            !is_comparable
                || self.type_.has_value(attributes, name, object)
                || json::given(object, name)
                    .is_none_or(|actual| compare::resembles(attribute, sent, actual))
        })
    }
}
