//! Listing and searching.

use anyhow::{Context, bail};
use futures::{StreamExt, TryStreamExt};
use serde_json::Value;

use super::{Api, Found};
use crate::catalog::{Address, Attribute, Attributes, Form, Operation, compare, json, template};
use crate::http::{Error, Pages, Result};

pub(super) type Query = Vec<(String, String)>;

/// How many objects an error names.
const NAMED_IN_ERRORS: usize = 20;

const PARALLEL_READS: usize = 8;

impl Api<'_> {
    /// Every object that has the values of `filter`, sorted by id. Parents are given in it too.
    /// The server is asked to filter, but not trusted to.
    pub async fn search(&self, filter: &Attributes) -> Result<Vec<Found>> {
        let mut found = self.candidates(filter).await?;
        let names: Vec<&str> = filter.keys().map(String::as_str).collect();
        let is_unlisted = |found: &Found, name: &str| {
            !found.object.contains_key(name)
                && (!self.type_.list_matches_read
                    || self.type_.attribute(name).own_read().is_some())
        };
        let as_read = self.type_.as_read(filter);
        let is_met = |found: &Found, name: &str| {
            let actual = found.object.get(name).unwrap_or(&Value::Null);
            [filter, &as_read]
                .iter()
                .any(|wanted| compare::contains(self.type_.attribute(name), &wanted[name], actual))
        };
        found
            .iter_mut()
            .for_each(|found| self.type_.fill_rest(&mut found.object, filter));
        found.retain(|found| {
            names
                .iter()
                .all(|name| is_unlisted(found, name) || is_met(found, name))
        });

        let (unsure, mut found): (Vec<_>, Vec<_>) = found
            .into_iter()
            .partition(|found| names.iter().any(|name| is_unlisted(found, name)));
        let reads: Vec<_> = unsure
            .into_iter()
            .map(|found| self.read_whole(found.address, &names))
            .collect();
        let read: Vec<Option<Found>> = futures::stream::iter(reads)
            .buffer_unordered(PARALLEL_READS)
            .try_collect()
            .await?;
        found.extend(
            read.into_iter()
                .flatten()
                .filter(|found| names.iter().all(|name| is_met(found, name))),
        );
        found.sort_by(|left, right| left.address.id.cmp(&right.address.id));
        found.dedup_by(|left, right| left.address == right.address && left.object == right.object);
        Ok(found)
    }

    /// A fresh read, with those of `names` that have a call of their own.
    pub async fn read_whole(&self, address: Address, names: &[&str]) -> Result<Option<Found>> {
        let Some(mut object) = self.read(&address).await? else {
            return Ok(None);
        };
        self.complete(&address, &mut object, names, &Attributes::new())
            .await?;
        Ok(Some(Found { address, object }))
    }

    async fn candidates(&self, filter: &Attributes) -> Result<Vec<Found>> {
        let is_listed = self.type_.allows(Operation::List) && self.type_.form != Form::Singleton;
        let id = if is_listed {
            json::given(filter, template::ID).and_then(json::text)
        } else {
            self.type_.chosen_id(filter)
        };
        match self
            .type_
            .address(filter, id)
            .filter(|_| self.type_.allows(Operation::Read))
        {
            Some(address) => Ok(Vec::from_iter(self.read_whole(address, &[]).await?)),
            None if is_listed => {
                self.list_with(&self.type_.parameters_in(filter), self.exact_query(filter))
                    .await
            }
            None => Err(Error::setup(format!(
                "{} cannot be listed, so `attributes` must name one object: {}",
                self.type_,
                self.type_.import_forms().join(" or ")
            ))),
        }
    }

    /// The filters that cannot miss an object which the server spells another way.
    fn exact_query(&self, filter: &Attributes) -> Query {
        let as_read = self.type_.as_read(filter);
        (filter.iter())
            .filter(|(name, value)| {
                let attribute = self.type_.attribute(name);
                attribute.compare.is_empty()
                    && attribute.synonyms.is_empty()
                    && as_read.get(*name) == Some(value)
            })
            .filter_map(|(name, value)| query_pair(self.type_.attribute(name), value))
            .collect()
    }

    /// All pages of one list, as the server filters it.
    pub async fn list_with(&self, parameters: &Attributes, query: Query) -> Result<Vec<Found>> {
        let mut pages = self.pages(parameters, query).await?;
        let mut all = Vec::new();
        while let Some(page) = self.next_page(&mut pages, parameters).await? {
            all.extend(page);
        }
        Ok(all)
    }

    pub(super) async fn pages(&self, parameters: &Attributes, query: Query) -> Result<Pages> {
        let request = self
            .request(&self.invocation(Operation::List, parameters.clone()))
            .await?;
        let request = query
            .into_iter()
            .fold(request, |request, (name, value)| request.query(name, value));
        let key = self
            .type_
            .call(Operation::List)
            .reply
            .as_ref()
            .or(self.type_.list_key.as_ref());
        let pages = Pages::new(request, key.map_or("", String::as_str))
            .or_keyed_by(self.type_.list_item_field());
        Ok(if self.type_.page_by_marker {
            pages.by_marker(self.type_.id_field())
        } else {
            pages
        })
    }

    pub(super) async fn next_page(
        &self,
        pages: &mut Pages,
        parameters: &Attributes,
    ) -> Result<Option<Vec<Found>>> {
        let found = |item: Value| {
            let object = self.type_.named_item(item)?;
            let id = json::given(&object, template::ID).and_then(json::text);
            let mut values = parameters.clone();
            let is_address = |name: &str| {
                self.type_.is_identifying(name) || self.type_.call_parameters(true).contains(&name)
            };
            let own = object.iter().filter(|(name, value)| {
                !value.is_null()
                    && is_address(name)
                    && (self.type_.form == Form::Link || !parameters.contains_key(*name))
            });
            values.extend(own.map(|(name, value)| (name.clone(), value.clone())));
            // Some read-only types, such as availability zones, have no id at all.
            let address = self
                .type_
                .address(&values, id.or_else(|| self.name_of(&object)))
                .unwrap_or_default();
            Some(Found {
                object: self.existing(object, &address)?,
                address,
            })
        };
        let items = pages.next(|request| self.send(request)).await?;
        Ok(items.map(|items| items.into_iter().filter_map(found).collect()))
    }

    pub fn name_of(&self, object: &Attributes) -> Option<String> {
        json::given(object, self.type_.name_attribute()?)
            .and_then(json::text)
            .filter(|name| !name.is_empty())
    }

    /// The one object that the tail of an import id names. It and its parents may be given by name.
    pub async fn find(&self, tail: &str) -> anyhow::Result<Found> {
        let mut found = Vec::new();
        for address in self.type_.addresses_in(tail).map_err(anyhow::Error::msg)? {
            let address = self.with_parents_found(address).await?;
            found.extend(self.by_id_or_name(address).await?);
        }
        // Keystone confirms an inherited role of a group when asked about a user of that id.
        if found.len() > 1 && !self.type_.variants.is_empty() {
            for candidate in std::mem::take(&mut found) {
                if !self.lacks_a_parent(&candidate.address).await {
                    found.push(candidate);
                }
            }
        }
        self.only(found, &format!("{tail:?}"))
    }

    async fn lacks_a_parent(&self, address: &Address) -> bool {
        for (name, value) in &address.parameters {
            if let (Some(id), Ok(Some(parent))) = (json::text(value), self.referred(name).await) {
                let address = Address {
                    id,
                    ..Address::default()
                };
                if matches!(parent.read(&address).await, Ok(None)) {
                    return true;
                }
            }
        }
        false
    }

    async fn by_id_or_name(&self, address: Address) -> Result<Vec<Found>> {
        let name = self
            .type_
            .name_attribute()
            .filter(|_| self.type_.form == Form::Collection && self.type_.allows(Operation::List));
        let mut filter = address.parameters.clone();
        let text = address.id.clone();
        match (self.read_whole(address, &[]).await, name) {
            (Ok(Some(mut found)), _) => {
                // Some servers take a name in the URL.
                let id = json::given(&found.object, template::ID).and_then(json::text);
                found.address.id = id.unwrap_or(text);
                Ok(vec![found])
            }
            (Ok(None), None) => Ok(Vec::new()),
            // A name in place of an id gets all manner of refusals.
            (Err(error), name)
                if name.is_none()
                    || !matches!(error.status(), Some(400 | 403 | 404 | 409 | 422)) =>
            {
                Err(error)
            }
            (_, name) => {
                filter.extend(name.map(|name| (name.to_owned(), text.into())));
                self.search(&filter).await
            }
        }
    }

    async fn with_parents_found(&self, address: Address) -> anyhow::Result<Address> {
        let mut parameters = address.parameters;
        for (name, value) in &mut parameters {
            let Some(text) = json::text(value).filter(|text| uuid::Uuid::try_parse(text).is_err())
            else {
                continue;
            };
            let Ok(Some(parent)) = self.referred(name).await else {
                continue;
            };
            // A parent that the user may not look up can still be meant by its id.
            let found = parent
                .by_id_or_name(Address {
                    id: text.clone(),
                    ..Address::default()
                })
                .await
                .unwrap_or_default();
            if !found.is_empty() {
                *value = parent.only(found, &format!("{text:?}"))?.address.id.into();
            }
        }
        self.type_
            .address(&parameters, Some(address.id))
            .context("the import id is incomplete")
    }

    /// The one element of `found`, or an error that says that there is none, or names them.
    pub fn only(&self, mut found: Vec<Found>, wanted: &str) -> anyhow::Result<Found> {
        if found.len() > 1 {
            bail!(
                "{} objects of type {} match {wanted}. Name one by its id, or add attributes that tell them apart:{}",
                found.len(),
                self.type_,
                self.listing(&found)
            );
        }
        let region = self
            .region()
            .map(|region| format!(" in {region}"))
            .unwrap_or_default();
        found.pop().with_context(|| {
            format!(
                "No {}{region} matches {wanted}. Check the values, the project and the region.",
                self.type_
            )
        })
    }

    /// Import ids and names, one a line.
    pub(super) fn listing(&self, found: &[Found]) -> String {
        let line = |found: &Found| {
            let name = self
                .name_of(&found.object)
                .filter(|name| !self.secrets.contains(name));
            format!(
                "\n  {}{}",
                self.type_.import_id(&found.address),
                name.map(|name| format!(" ({name:?})")).unwrap_or_default()
            )
        };
        let more = found
            .len()
            .checked_sub(NAMED_IN_ERRORS)
            .filter(|more| *more > 0)
            .map(|more| format!("\n  and {more} more"));
        found
            .iter()
            .take(NAMED_IN_ERRORS)
            .map(line)
            .chain(more)
            .collect()
    }
}

/// The query parameter that asks for this value, if the server has one.
pub(super) fn query_pair(attribute: &Attribute, value: &Value) -> Option<(String, String)> {
    let parameter = attribute.filter.clone().filter(|_| !attribute.secret)?;
    let text = json::text(value).filter(|text| !text.is_empty())?;
    if !attribute.filter_is_regex {
        return Some((parameter, text));
    }
    // Databases differ in how they escape, but to all of them a dot is any character.
    let is_plain = |character: char| character.is_alphanumeric() || " -_".contains(character);
    let pattern: String = text
        .chars()
        .map(|character| if is_plain(character) { character } else { '.' })
        .collect();
    Some((parameter, format!("^{pattern}$")))
}
