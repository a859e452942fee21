//! A data source with a real schema for each verified type, under the name of its resource.

use anyhow::{Context as _, Result};
use async_trait::async_trait;
use serde_json::Value as Json;

use super::{most_recent, name_regex};
use crate::catalog::{Attributes, template};
use crate::clouds::Clouds;
use crate::plugin::{DataSource, HandlerContext, Registry, Schema, Value};
use crate::reconcile::{Secrecy, View};
use crate::resources::lifecycle::REGION;
use crate::resources::typed::layout::{ID, Layout, LazyLayout, TYPES};
use crate::resources::typed::schema::{self, is_looked_up};

pub fn register(types: &mut Registry<Clouds>) {
    for (name, ..) in TYPES.iter().filter(|(.., is_readable)| *is_readable) {
        types.data_source(name, TypedDataSource(LazyLayout::new(name)));
    }
}

struct TypedDataSource(LazyLayout);

#[async_trait]
impl DataSource<Clouds> for TypedDataSource {
    fn schema(&self) -> Schema {
        self.0.schema(|layout| {
            let description = format!(
                "{} This data source finds the one that has all the values that you give.",
                layout.type_.description
            );
            Schema::new(
                description,
                schema::data_source(layout)
                    .into_iter()
                    .chain([most_recent::attribute()])
                    .chain(name_regex::applies_to(&layout.type_).then(name_regex::attribute)),
            )
        })
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let layout = self.0.get()?;
        let (type_, filter) = (&layout.type_, filter(layout, config));
        let api = call
            .context
            .openstack
            .api(type_, config.get(REGION).as_str(), None)
            .await?;
        let found =
            (api.search(&filter).await).with_context(|| format!("cannot look up {type_}"))?;
        let found = name_regex::narrow(type_, config, found)?;
        let found = most_recent::narrow(&api, config, config, found).await?;
        let wanted = name_regex::with_pattern(Json::from(filter).to_string(), config);
        let mut found = api.only(found, &wanted)?;
        api.enrich(&mut found, |_| true).await?;

        let View { resource, secrets } = View::of(type_, &found.object);
        let mut state = config.clone();
        let unset = layout
            .arguments
            .iter()
            .filter(|argument| config.get(&argument.name).is_null());
        for argument in unset.filter(|argument| is_looked_up(layout, argument)) {
            let shown = resource
                .get(&argument.attribute)
                .or(secrets.get(&argument.attribute));
            state.set(
                &argument.name,
                shown.and_then(|value| argument.to_state(value)),
            );
        }
        state.set(ID, found.address.id);
        state.set(REGION, config.get(REGION).as_str().or(api.region()));
        Ok(state)
    }
}

fn filter(layout: &Layout, config: &Value) -> Attributes {
    let open = layout
        .arguments
        .iter()
        .filter(|argument| argument.secrecy == Secrecy::Plain);
    let mut filter: Attributes = open
        .map(|argument| (argument.attribute.clone(), argument.value_in(config)))
        .collect();
    filter.insert(template::ID.into(), config.get(ID).to_json());
    filter.retain(|_, value| !value.is_null());
    filter
}
