//! The `polystack_coe_cluster_template` data source.

use anyhow::{Context, Result};

use crate::clouds::Clouds;
use crate::plugin::{
    DataSource, Diagnostic, Diagnostics, HandlerContext, Presence, Registry, Schema,
    SchemaAttribute, Type, Value, async_trait,
};
use crate::resources::coe_cluster_template::fields::{FIELDS, state_of};
use crate::resources::coe_cluster_template::stored::template_type;

const KEYS: [&str; 2] = ["id", "name"];
const ONE_KEY: &str = "Set either id or name.";

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_coe_cluster_template", ClusterTemplateDataSource);
}

struct ClusterTemplateDataSource;

#[async_trait]
impl DataSource<Clouds> for ClusterTemplateDataSource {
    fn schema(&self) -> Schema {
        let fields = FIELDS.iter().map(|field| match field.name {
            "id" => field.attribute(Presence::OptionalComputed, " Set this or `name`."),
            "name" => field.attribute(Presence::OptionalComputed, " An id is accepted here too."),
            _ => field.attribute(Presence::Computed, ""),
        });
        let region = SchemaAttribute::optional_computed(
            "region_name",
            Type::String,
            "The region. Defaults to the provider's.",
        );
        Schema::new(
            "Looks up one Magnum cluster template, among the project's own and the public ones. No match, or several, is an error.",
            fields.chain([region]),
        )
    }

    fn validate(&self, config: &Value, diagnostics: &mut Diagnostics) {
        let keys = KEYS.map(|key| config.get(key));
        if keys.iter().all(|key| key.is_null()) || keys.iter().all(|key| key.as_str().is_some()) {
            diagnostics.push(Diagnostic::error("Which cluster template?", ONE_KEY));
        }
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let (key, wanted) = KEYS
            .iter()
            .find_map(|key| Some((*key, config.get(key).as_str()?)))
            .context(ONE_KEY)?;
        let api = (call.context.openstack)
            .api(&template_type()?, config.get("region_name").as_str(), None)
            .await?;
        // Empty rather than null, so that expressions need no guard.
        let empty = Value::object([
            ("labels", Value::Map(Default::default())),
            ("tags", Value::List(Vec::new())),
        ]);
        let mut state = state_of(&api.type_, &api.find(wanted).await?.object, &empty);
        state.set("region_name", api.region());
        state.set(key, wanted);
        Ok(state)
    }
}
