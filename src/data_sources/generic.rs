//! The `polystack_generic_resource` and `polystack_generic_resources` data sources.

use std::collections::BTreeSet;

use anyhow::Result;
use async_trait::async_trait;
use serde_json::Value as Json;

use crate::catalog::Attributes;
use crate::clouds::Clouds;
use crate::plugin::{
    Attribute, DataSource, Diagnostics, HandlerContext, Registry, Schema, Type, Value,
};
use crate::resources::generic::schema::{
    ATTRIBUTES, ID, RESOURCE, SENSITIVE_RESOURCE, search_arguments,
};
use crate::resources::generic::search;
use crate::resources::generic::view::View;

const IDS: &str = "ids";
const RESOURCES: &str = "resources";

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_generic_resource", One);
    types.data_source("polystack_generic_resources", All);
}

struct One;

#[async_trait]
impl DataSource<Clouds> for One {
    fn schema(&self) -> Schema {
        let results = [
            Attribute::computed(ID, Type::String, "The object's id."),
            Attribute::computed(
                RESOURCE,
                Type::Dynamic,
                "The whole object under openstacksdk's names, without secrets.",
            ),
            Attribute::computed(
                SENSITIVE_RESOURCE,
                Type::Dynamic,
                "The object's secrets that the server shows, such as a secret's `payload`.",
            )
            .sensitive(),
        ];
        Schema::new(
            "Finds one object of any OpenStack type. It fails if none or several match.",
            search_arguments().into_iter().chain(results),
        )
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(search::validate(config));
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (api, found) = search::search(call, config).await?;
        let filter = config
            .get(ATTRIBUTES)
            .entries()
            .filter(|(key, _)| !api.type_.is_secret(api.type_.resolve(key).unwrap_or(key)));
        let mut found = api.only(found, &Value::object(filter).to_json().to_string())?;
        api.enrich(&mut found, |_| true).await?;
        let view = View::of(&api.type_, &found.object, &BTreeSet::new());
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
            Attribute::computed(IDS, Type::list(Type::String), "The objects' ids, sorted."),
            Attribute::computed(
                RESOURCES,
                Type::Dynamic,
                "The objects as the service lists them, in the order of `ids` and without secrets. All have the same top-level keys.",
            ),
        ];
        Schema::new(
            "Finds all matching objects of any OpenStack type, over all pages.",
            search_arguments().into_iter().chain(results),
        )
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        diagnostics.extend(search::validate(config));
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (api, found) = search::search(call, config).await?;
        let (ids, objects): (Vec<String>, Vec<Attributes>) = found
            .into_iter()
            .map(|found| {
                (
                    found.address.id,
                    View::of(&api.type_, &found.object, &BTreeSet::new()).resource,
                )
            })
            .unzip();
        let keys: BTreeSet<String> = objects.iter().flat_map(Attributes::keys).cloned().collect();
        let aligned = |mut object: Attributes| {
            Value::object(keys.iter().map(|key| (key, object.remove(key))))
        };
        let mut state = config.clone();
        state.set(IDS, ids);
        state.set(RESOURCES, Value::list(objects.into_iter().map(aligned)));
        Ok(state)
    }
}
