//! The `polystack_generic_resource` and `polystack_generic_resources` data sources.

use std::collections::BTreeMap;

use anyhow::{Result, anyhow, bail};
use async_trait::async_trait;
use serde_json::Value as Json;

use super::{most_recent, name_regex};
use crate::catalog::{Attributes, Place, TypeRef, template};
use crate::clouds::Clouds;
use crate::plugin::{
    DataSource, Diagnostic, Diagnostics, HandlerContext, Registry, Schema, SchemaAttribute, Type,
    Value,
};
use crate::reconcile::View;
use crate::resources::generic::schema::{
    ATTRIBUTES, ID, RESOURCE, SENSITIVE_RESOURCE, search_arguments,
};
use crate::resources::generic::search;

const IDS: &str = "ids";
const RESOURCES: &str = "resources";

/// The most that `resources` may hold. On its way to the CLI each value takes some 400 bytes, and each
/// text is copied several times.
const MOST_VALUES: usize = 1_000_000;
const MOST_TEXT_BYTES: usize = 64 << 20;

/// Up to so many keys that only some objects have are added to the others as null. Without a bound, objects
/// that each have a key of their own would take memory by the square of their number.
const MOST_UNEVEN_KEYS: usize = 100;

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_generic_resource", One);
    types.data_source("polystack_generic_resources", All);
}

struct One;

#[async_trait]
impl DataSource<Clouds> for One {
    fn schema(&self) -> Schema {
        let results = [
            SchemaAttribute::computed(ID, Type::String, "The object's id."),
            SchemaAttribute::computed(
                RESOURCE,
                Type::Dynamic,
                "The whole object under openstacksdk's names, without secrets.",
            ),
            SchemaAttribute::computed(
                SENSITIVE_RESOURCE,
                Type::Dynamic,
                "The object's secrets that the server shows, such as a secret's `payload`, and the secret elements of its maps.",
            )
            .sensitive(),
        ];
        Schema::new(
            "Finds one object of any OpenStack type. It fails if none matches, or if several do and `most_recent` is not set.",
            search_arguments()
                .into_iter()
                .chain([most_recent::attribute(), name_regex::attribute()])
                .chain(results),
        )
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(search::validate(config));
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (api, found) = search::search(call, config).await?;
        let found = name_regex::narrow(&api.type_, config, found)?;
        let found = most_recent::narrow(&api, config, config.get(ATTRIBUTES), found).await?;
        let filter = config
            .get(ATTRIBUTES)
            .entries()
            .filter(|(key, _)| !api.type_.is_secret(api.type_.resolve(key).unwrap_or(key)));
        let hint = unknown_keys_hint(&api.type_, config).filter(|_| found.is_empty());
        let wanted = name_regex::with_pattern(Value::object(filter).to_json().to_string(), config);
        let found = api.only(found, &wanted);
        let mut found = found.map_err(|error| match hint {
            Some(hint) => anyhow!("{error}\n{hint}"),
            None => error,
        })?;
        api.enrich(&mut found, |_| true).await?;
        let view = View::of(&api.type_, &found.object);
        let mut state = config.clone();
        state.set(ID, found.address.id);
        state.set(RESOURCE, Json::from(view.resource));
        state.set(SENSITIVE_RESOURCE, Json::from(view.secrets));
        Ok(state)
    }
}

struct All;

#[async_trait]
impl DataSource<Clouds> for All {
    fn schema(&self) -> Schema {
        let results = [
            SchemaAttribute::computed(IDS, Type::list(Type::String), "The objects' ids, sorted."),
            SchemaAttribute::computed(
                RESOURCES,
                Type::Dynamic,
                "The objects as the service lists them, in the order of `ids` and without secrets. All have the same top-level keys, unless they differ in more than 100 that the catalogue lacks.",
            ),
        ];
        Schema::new(
            "Finds all matching objects of any OpenStack type, over all pages.",
            search_arguments()
                .into_iter()
                .chain([name_regex::attribute()])
                .chain(results),
        )
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(search::validate(config));
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (api, found) = search::search(call, config).await?;
        let found = name_regex::narrow(&api.type_, config, found)?;
        if let Some(hint) = unknown_keys_hint(&api.type_, config).filter(|_| found.is_empty()) {
            call.report(Diagnostic::warning("Nothing matches", hint).at(ATTRIBUTES));
        }
        let (mut ids, mut objects, mut size) = (Vec::new(), Vec::new(), ResultSize::default());
        for found in found {
            let object = View::of(&api.type_, &found.object).resource;
            size.add_entries(&object);
            size.check(&api.type_)?;
            ids.push(found.address.id);
            objects.push(object);
        }
        let uneven = uneven_keys(&objects);
        size.values += uneven.values().sum::<usize>();
        size.check(&api.type_)?;
        let evened = |mut object: Attributes| {
            for key in uneven.keys() {
                object.entry(key).or_insert(Json::Null);
            }
            Json::from(object)
        };
        let mut state = config.clone();
        state.set(IDS, ids);
        state.set(RESOURCES, Value::list(objects.into_iter().map(evened)));
        Ok(state)
    }
}

/// The keys to fill in with null, each with the number of objects that lack it.
fn uneven_keys(objects: &[Attributes]) -> BTreeMap<String, usize> {
    let mut lacking: BTreeMap<&String, usize> = BTreeMap::new();
    for key in objects.iter().flat_map(Attributes::keys) {
        *lacking.entry(key).or_insert(objects.len()) -= 1;
    }
    lacking.retain(|_, count| *count > 0);
    if lacking.len() > MOST_UNEVEN_KEYS {
        return BTreeMap::new();
    }
    let owned = lacking.into_iter().map(|(key, count)| (key.clone(), count));
    owned.collect()
}

/// How much a result holds.
#[derive(Default)]
struct ResultSize {
    values: usize,
    text_bytes: usize,
}

impl ResultSize {
    fn add(&mut self, value: &Json) {
        self.values += 1;
        match value {
            Json::String(text) => self.text_bytes += text.len(),
            Json::Number(number) => self.text_bytes += number.as_str().len(),
            Json::Array(items) => items.iter().for_each(|item| self.add(item)),
            Json::Object(object) => self.add_entries(object),
            Json::Null | Json::Bool(_) => {}
        }
    }

    fn add_entries(&mut self, object: &Attributes) {
        for (key, value) in object {
            self.text_bytes += key.len();
            self.add(value);
        }
    }

    fn check(&self, type_: &TypeRef) -> Result<()> {
        if self.values > MOST_VALUES || self.text_bytes > MOST_TEXT_BYTES {
            bail!(
                "the matching objects of type {type_} hold more than the limit of {MOST_VALUES} values or {} MiB of text.\nUse a narrower filter.",
                MOST_TEXT_BYTES >> 20
            );
        }
        Ok(())
    }
}

/// A type with free-form properties takes any key as a filter, so `validate` cannot warn of a stray one.
fn unknown_keys_hint(type_: &TypeRef, config: &Value) -> Option<String> {
    type_.attribute_at(Place::Rest)?;
    let unknown: Vec<String> = (config.get(ATTRIBUTES).entries())
        .filter(|(key, value)| {
            !value.is_null() && *key != template::ID && type_.resolve(key).is_none()
        })
        .map(|(key, _)| format!("{key:?}"))
        .collect();
    (!unknown.is_empty()).then(|| {
        format!(
            "{type_} has no attribute {}, so only objects with a property of that name and value can match. \
             `terraform-provider-polystack types {type_}` lists the attributes.",
            unknown.join(" or ")
        )
    })
}
