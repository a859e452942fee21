//! The `polystack_compute_availability_zones` data source.

use anyhow::{Context, Result};

use crate::catalog::{Attributes, Catalog, json};
use crate::clouds::Clouds;
use crate::plugin::{
    DataSource, HandlerContext, Registry, Schema, SchemaAttribute, Type, Value, async_trait,
};
use crate::resources::lifecycle::{REGION, region_in};

const NAMES: &str = "names";
const UNAVAILABLE_NAMES: &str = "unavailable_names";

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_compute_availability_zones", ComputeZones);
}

struct ComputeZones;

#[async_trait]
impl DataSource<Clouds> for ComputeZones {
    fn schema(&self) -> Schema {
        let names = |name, text| SchemaAttribute::computed(name, Type::list(Type::String), text);
        Schema::new(
            "The availability zones for servers.",
            [
                names(NAMES, "The zones that take new servers, sorted."),
                names(UNAVAILABLE_NAMES, "The other zones, sorted."),
                SchemaAttribute::optional(
                    REGION,
                    Type::String,
                    "The region, if not the provider's.",
                ),
            ],
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let type_ = Catalog::default().qualified("compute/availability_zone")?;
        let engine = &call.context.openstack;
        let api = engine.api(&type_, region_in(config), None).await?;
        let zones = (api.search(&Attributes::new()).await)
            .with_context(|| format!("cannot look up {type_}"))?;
        let mut state = config.clone();
        for (attribute, is_available) in [(NAMES, true), (UNAVAILABLE_NAMES, false)] {
            let zones = zones.iter().filter(|zone| {
                json::field(&zone.object, "state.available") == Some(&is_available.into())
            });
            state.set(attribute, Value::list(zones.map(|zone| &zone.address.id)));
        }
        Ok(state)
    }
}
