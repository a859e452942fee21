//! The values by which an object can be recognised before its id is known.

use serde_json::Value;

use crate::catalog::hooks::port_addresses;
use crate::catalog::{Attributes, IdFilter, Operation, ResourceType, compare, json};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::{self, Found, query_pair};
use crate::http::{Query, Result};

/// Serves as the name of an object that has none.
const DESCRIPTION: &str = "description";

/// The type's `unique` values, or else a name.
pub struct Key {
    pub values: Attributes,
    /// The server lets only one object have these values.
    pub is_unique: bool,
    /// The key names a parent, as a rule's names its group. That settles whose the object is.
    pub names_parent: bool,
}

impl Key {
    /// `None` where the attributes hold nothing to recognise the object by.
    pub fn of(type_: &ResourceType, attributes: &Attributes) -> Option<Self> {
        if !type_.allows(Operation::List) {
            return None;
        }
        let value = |name: &str| {
            let default = type_.attribute(name).default.as_deref();
            (json::given(attributes, name).or(default).cloned()).unwrap_or_default()
        };
        let unique = type_.unique.iter();
        let mut values: Attributes = unique.map(|name| (name.clone(), value(name))).collect();
        // In a type with names, the server fills in a value that is left out, so the key is incomplete.
        let mut is_unique = !values.is_empty()
            && (type_.name_attribute().is_none() || !values.values().any(Value::is_null));
        if !is_unique && let Some(addresses) = port_addresses::unique_values(type_, attributes) {
            (values, is_unique) = (addresses, true);
        }
        if !is_unique {
            let name = [type_.name_attribute(), type_.resolve(DESCRIPTION)]
                .into_iter()
                .flatten()
                .find(|name| !json::is_empty(&value(name)))?;
            values.retain(|_, value| !value.is_null());
            values.insert(name.into(), value(name));
        }
        let is_parent = |name: &String| {
            type_.attribute(name).reference.is_some() && name != type_.project_attribute()
        };
        let names_parent =
            !type_.parents(attributes).is_empty() || is_unique && values.keys().any(is_parent);
        Some(Self {
            values,
            is_unique,
            names_parent,
        })
    }
}

/// Whether the object has a key's values, in any spelling.
pub fn is_held_by(type_: &ResourceType, values: &Attributes, object: &Attributes) -> bool {
    values.iter().all(|(name, value)| {
        type_.has_value(values, name, object)
            || object.get(name).is_some_and(|actual| {
                compare::resembles(type_.attribute(name), value, actual)
                    || type_.has_value(object, name, values)
            })
    })
}

/// One list that holds every object with one of the keys, and maybe others. The same keys always give
/// the same query, so a look before a create and one after it can be compared.
pub async fn list_holders(
    client: &TypeClient<'_>,
    parameters: &Attributes,
    keys: &[&Key],
) -> Result<Vec<Found>> {
    if keys.is_empty() {
        return Ok(Vec::new());
    }
    let mut listed = listing::all(client, parameters, query_for(&client.type_, keys)).await?;
    // Pages may overlap.
    listed.sort_by(|left, right| left.address.id.cmp(&right.address.id));
    listed.dedup_by(|left, right| left.address == right.address);
    Ok(listed)
}

/// Filters by each attribute that all keys have, if they agree on it or the server takes several values.
fn query_for(type_: &ResourceType, keys: &[&Key]) -> Query {
    let keys: Vec<Attributes> = keys.iter().map(|key| type_.as_read(&key.values)).collect();
    let takes_several = type_.id_filter == Some(IdFilter::Repeated);
    let pairs_for = |name: &String| {
        let attribute = type_.attribute(name);
        let mut pairs = Query::new();
        for key in &keys {
            let value = key.get(name)?;
            pairs.push(query_pair(attribute, value)?);
            if takes_several {
                pairs.extend(query_pair(attribute, &compare::normal(attribute, value)));
            }
        }
        pairs.sort();
        pairs.dedup();
        (takes_several || pairs.len() == 1).then_some(pairs)
    };
    let names = keys.first().into_iter().flat_map(Attributes::keys);
    names.filter_map(pairs_for).flatten().collect()
}
