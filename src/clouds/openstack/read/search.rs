//! Finding objects by their values, by name or by import id.

use anyhow::{Context, bail};
use futures::{StreamExt, TryStreamExt};
use serde_json::Value;

use super::Reader;
use crate::catalog::{Address, Attributes, Form, Operation, TypeRef, compare, json, template};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::{self, Found, query_pair};
use crate::http::{Error, Query, Result};

/// How many objects an error names.
const NAMED_IN_ERRORS: usize = 20;

const PARALLEL_READS: usize = 8;

/// Every object that has the values of `filter`, sorted by id. The server is asked to filter, but not
/// trusted to.
pub async fn matching(reader: &Reader<'_>, filter: &Attributes) -> Result<Vec<Found>> {
    matching_with(reader, filter, Query::new()).await
}

/// Like [`matching`]. If there is none, it also looks among the objects that the usual list leaves out,
/// such as hidden images.
pub async fn matching_anywhere(reader: &Reader<'_>, filter: &Attributes) -> Result<Vec<Found>> {
    let found = matching(reader, filter).await?;
    let unlisted = &reader.client.type_.unlisted;
    if !found.is_empty() || unlisted.is_empty() {
        return Ok(found);
    }
    let query =
        (unlisted.iter()).filter_map(|(name, value)| Some((name.clone(), json::text(value)?)));
    matching_with(reader, filter, query.collect()).await
}

/// Like [`matching`], among the objects that the server lists for `query`.
pub async fn matching_with(
    reader: &Reader<'_>,
    filter: &Attributes,
    query: Query,
) -> Result<Vec<Found>> {
    let type_ = &reader.client.type_;
    let names: Vec<&str> = filter.keys().map(String::as_str).collect();
    let as_stored = type_.as_stored(filter);
    let needs_read = |object: &Attributes, name: &str| {
        let attribute = type_.attribute(name);
        !object.contains_key(name)
            && (!type_.list_matches_read || attribute.not_in_list || attribute.own_read().is_some())
    };
    let is_met = |object: &Attributes, name: &str| {
        let actual = object.get(name).unwrap_or(&Value::Null);
        let mut spellings = [filter, &as_stored]
            .into_iter()
            .filter_map(|all| all.get(name));
        spellings.any(|wanted| compare::contains(type_.attribute(name), wanted, actual))
    };

    let (mut found, mut unsure) = (Vec::new(), Vec::new());
    for mut candidate in candidates(reader, filter, query).await? {
        type_.fill_rest(&mut candidate.object, filter);
        let object = &candidate.object;
        if (names.iter()).any(|name| !needs_read(object, name) && !is_met(object, name)) {
            continue;
        }
        if names.iter().any(|name| needs_read(object, name)) {
            unsure.push(candidate.address);
        } else {
            found.push(candidate);
        }
    }
    let names = &names;
    let mut reads = futures::stream::iter(unsure)
        .map(|address| read_found(reader, address, names))
        .buffer_unordered(PARALLEL_READS);
    while let Some(read) = reads.try_next().await? {
        found.extend(read.filter(|read| names.iter().all(|name| is_met(&read.object, name))));
    }
    found.sort_by(|left, right| left.address.id.cmp(&right.address.id));
    found.dedup_by(|left, right| left.address == right.address && left.object == right.object);
    Ok(found)
}

async fn read_found(
    reader: &Reader<'_>,
    address: Address,
    names: &[&str],
) -> Result<Option<Found>> {
    let object = reader.read_with(&address, names).await?;
    Ok(object.map(|object| Found { address, object }))
}

/// The one object that the filter addresses, or else a list that holds at least those that match.
async fn candidates(
    reader: &Reader<'_>,
    filter: &Attributes,
    mut query: Query,
) -> Result<Vec<Found>> {
    let type_ = &reader.client.type_;
    type_.check_values(filter).map_err(Error::setup)?;
    let is_listed = type_.allows(Operation::List) && type_.form != Form::Singleton;
    let id = if is_listed {
        json::given(filter, template::ID).and_then(json::text)
    } else {
        type_.chosen_id(filter)
    };
    match (type_.address(filter, id)).filter(|_| type_.allows(Operation::Read)) {
        Some(address) => Ok(Vec::from_iter(read_found(reader, address, &[]).await?)),
        None if is_listed => {
            query.extend(exact_query(type_, filter));
            listing::all(&reader.client, &type_.parameters_in(filter), query).await
        }
        None => Err(Error::setup(format!(
            "{type_} cannot be listed, so the given values must name one object: {}",
            type_.import_forms().join(" or ")
        ))),
    }
}

/// The filters that cannot miss an object which the server spells another way.
fn exact_query(type_: &TypeRef, filter: &Attributes) -> Query {
    let as_stored = type_.as_stored(filter);
    (filter.iter())
        .filter(|(name, value)| {
            let attribute = type_.attribute(name);
            attribute.compare.is_empty()
                && attribute.synonyms.is_empty()
                && as_stored.get(*name) == Some(value)
        })
        .filter_map(|(name, value)| query_pair(type_.attribute(name), value))
        .collect()
}

/// The one object that the tail of an import id names. It and its parents may be given by name.
pub async fn by_import_id(reader: &Reader<'_>, tail: &str) -> anyhow::Result<Found> {
    let type_ = &reader.client.type_;
    let mut found = Vec::new();
    for address in type_.addresses_in(tail).map_err(anyhow::Error::msg)? {
        (type_.check_values(&address.values())).map_err(anyhow::Error::msg)?;
        let address = with_parents_found(reader, address).await?;
        found.extend(by_id_or_name(reader, address).await?);
    }
    // Keystone confirms an inherited role of a group when asked about a user of that id.
    if found.len() > 1 && !type_.variants.is_empty() {
        for candidate in std::mem::take(&mut found) {
            if !lacks_a_parent(reader, &candidate.address).await {
                found.push(candidate);
            }
        }
    }
    only(&reader.client, found, &format!("{tail:?}"))
}

async fn lacks_a_parent(reader: &Reader<'_>, address: &Address) -> bool {
    for (name, value) in &address.parameters {
        if let (Some(id), Ok(Some(parent))) = (json::text(value), reader.referred(name).await)
            && matches!(parent.read(&Address::of(id)).await, Ok(None))
        {
            return true;
        }
    }
    false
}

pub async fn by_id_or_name(reader: &Reader<'_>, address: Address) -> Result<Vec<Found>> {
    let type_ = &reader.client.type_;
    let name = (type_.name_attribute())
        .filter(|_| type_.form == Form::Collection && type_.allows(Operation::List));
    // A name in place of an id gets all manner of refusals.
    let may_be_a_name =
        |error: &Error| matches!(error.status(), Some(302 | 400 | 403 | 404 | 409 | 422));
    let name = match (reader.read(&address).await, name) {
        (Ok(Some(object)), _) => {
            // Some servers take a name in the URL.
            let id = json::given(&object, template::ID).and_then(json::text);
            let address = Address {
                id: id.unwrap_or(address.id),
                ..address
            };
            return Ok(vec![Found { address, object }]);
        }
        (Ok(None), None) => return Ok(Vec::new()),
        (Ok(None), Some(name)) => name,
        (Err(error), Some(name)) if may_be_a_name(&error) => name,
        (Err(error), _) => return Err(error),
    };
    let mut filter = address.parameters;
    filter.insert(name.to_owned(), address.id.into());
    matching_anywhere(reader, &filter).await
}

/// Puts ids in the place of the parents' names.
async fn with_parents_found(reader: &Reader<'_>, address: Address) -> anyhow::Result<Address> {
    let mut parameters = address.parameters;
    for (name, value) in &mut parameters {
        let Some(text) = json::text(value).filter(|text| uuid::Uuid::try_parse(text).is_err())
        else {
            continue;
        };
        let Ok(Some(parent)) = reader.referred(name).await else {
            continue;
        };
        // A parent that the user may not look up can still be meant by its id.
        let found = (by_id_or_name(&parent, Address::of(&text)).await).unwrap_or_default();
        if !found.is_empty() {
            let found = only(&parent.client, found, &format!("{text:?}"))?;
            *value = found.address.id.into();
        }
    }
    (reader.client.type_)
        .address(&parameters, Some(address.id))
        .context("the import id is incomplete")
}

/// The one element of `found`, or an error that says that there is none, or names them.
pub fn only(client: &TypeClient<'_>, mut found: Vec<Found>, wanted: &str) -> anyhow::Result<Found> {
    let type_ = &client.type_;
    if found.len() > 1 {
        bail!(
            "{} objects of type {type_} match {wanted}. Name one by its id, or add attributes that tell them apart:{}",
            found.len(),
            one_a_line(client, &found)
        );
    }
    let region = client.region().map(|region| format!(" in {region}"));
    found.pop().with_context(|| {
        format!(
            "No {type_}{} matches {wanted}. Check the values, the project and the region.",
            region.unwrap_or_default()
        )
    })
}

/// The objects' import ids and names, for an error.
pub fn one_a_line(client: &TypeClient<'_>, found: &[Found]) -> String {
    let line = |found: &Found| {
        let name = (client.type_.name_of(&found.object))
            .filter(|name| !client.secrets.contains(name))
            .map(|name| format!(" ({name:?})"));
        let import_id = client.type_.import_id(&found.address);
        format!("\n  {import_id}{}", name.unwrap_or_default())
    };
    let more = found.len().saturating_sub(NAMED_IN_ERRORS);
    let more = (more > 0).then(|| format!("\n  and {more} more"));
    (found.iter().take(NAMED_IN_ERRORS).map(line).chain(more)).collect()
}
