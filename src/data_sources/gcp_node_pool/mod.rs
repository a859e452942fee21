//! The `polystack_gcp_node_pool` and `polystack_gcp_node_pools` data sources.

mod config_fields;
mod field;
mod pool_fields;
mod system_fields;

use anyhow::Result;
use serde_json::Value as Json;

use crate::{
    clouds::{
        Clouds,
        gke::{Gke, GkeCluster},
    },
    plugin::{
        DataSource, Diagnostic, HandlerContext, Nested, Path, Presence, Registry, Schema,
        SchemaAttribute, Type, Value, async_trait,
    },
};
use pool_fields::POOL;

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_gcp_node_pool", GkePoolDataSource);
    types.data_source("polystack_gcp_node_pools", NodePools);
}

struct GkePoolDataSource;

#[async_trait]
impl DataSource<Clouds> for GkePoolDataSource {
    fn schema(&self) -> Schema {
        let name = SchemaAttribute::optional_computed(
            "name",
            Type::String,
            "The pool's name. It may be left out where the cluster has one pool.",
        );
        let fields = pool_attributes().filter(|attribute| attribute.name != "name");
        Schema::new(
            "Looks up one node pool of a Google Kubernetes Engine cluster.",
            place_arguments()
                .into_iter()
                .chain([name.check(not_empty)])
                .chain(fields),
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let gke = &call.context.gke;
        let (cluster, place) = locate(gke, config)?;
        let name = config.get("name").as_str();
        if let Some(name) = name
            && let Some(pool) = gke.node_pool(&cluster, name).await?
        {
            return pool_object(&cluster, &place, &pool);
        }
        // For a pool that was not found, the list tells whether it or its cluster is missing.
        let pools = gke.node_pools(&cluster).await?;
        pool_object(&cluster, &place, choose(&cluster, &pools, name)?)
    }
}

struct NodePools;

#[async_trait]
impl DataSource<Clouds> for NodePools {
    fn schema(&self) -> Schema {
        let place = place_arguments().map(|argument| {
            SchemaAttribute::new(
                Presence::Computed,
                &argument.name,
                Type::String,
                format!("The same as the data source's `{}`.", argument.name),
            )
        });
        let pools = Nested::list(place.into_iter().chain(pool_attributes()));
        let results = [
            SchemaAttribute::computed("id", Type::String, "The cluster's resource path."),
            SchemaAttribute::computed("node_pools", pools, "The pools, sorted by name."),
        ];
        Schema::new(
            "Looks up all node pools of a Google Kubernetes Engine cluster. A cluster that does not exist is an error.",
            place_arguments().into_iter().chain(results),
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let gke = &call.context.gke;
        let (cluster, mut state) = locate(gke, config)?;
        let pools = gke.node_pools(&cluster).await?;
        let pools = pools.iter().map(|pool| pool_object(&cluster, &state, pool));
        state.set("node_pools", pools.collect::<Result<Vec<_>>>()?);
        state.set("id", cluster.to_string());
        Ok(state)
    }
}

fn place_arguments() -> [SchemaAttribute; 3] {
    [
        SchemaAttribute::required(
            "cluster",
            Type::String,
            "The cluster's name, its resource path (`projects/PROJECT/locations/LOCATION/clusters/NAME`) or its self link.",
        )
        .check(|cluster| GkeCluster::from_path(cluster.as_str().unwrap_or_default()).map(drop)),
        SchemaAttribute::optional_computed(
            "location",
            Type::String,
            "The cluster's own zone or region. By default the one in `cluster`, or else the provider's `gcp.location`.",
        )
        .check(not_empty),
        SchemaAttribute::optional_computed(
            "project",
            Type::String,
            "The cluster's project. By default the one in `cluster`, or else the provider's `gcp.project`.",
        )
        .check(not_empty),
    ]
}

fn not_empty(text: &Value) -> Result<(), String> {
    match text.as_str() {
        Some("") => Err("It cannot be empty. Use null to leave it out.".into()),
        _ => Ok(()),
    }
}

/// The cluster, and the values of the three arguments that name it.
fn locate(gke: &Gke, config: &Value) -> Result<(GkeCluster, Value)> {
    let given = config.get("cluster").as_str().unwrap_or_default();
    let cluster = gke.locate(
        config.get("project").as_str(),
        config.get("location").as_str(),
        given,
    )?;
    let place = Value::object([
        ("cluster", given),
        ("location", &cluster.location),
        ("project", &cluster.project),
    ]);
    Ok((cluster, place))
}

fn pool_attributes() -> impl Iterator<Item = SchemaAttribute> {
    let urls =
        |name, description| SchemaAttribute::computed(name, Type::list(Type::String), description);
    field::attributes(POOL).chain([
        SchemaAttribute::computed("id", Type::String, "The pool's resource path."),
        urls("instance_group_manager_urls", "The URLs of the pool's instance group managers (`…/instanceGroupManagers/NAME`)."),
        urls("instance_group_self_links", "The URLs of the instance groups themselves (`…/instanceGroups/NAME`), which a load balancer's backends take."),
    ])
}

fn pool_object(cluster: &GkeCluster, place: &Value, pool: &Json) -> Result<Value> {
    let mut object = field::read(POOL, pool, &Path::default())?;
    let managers = object.get("instance_group_urls").clone();
    let groups = managers.items().iter().filter_map(Value::as_str);
    let groups =
        groups.map(|manager| manager.replace("/instanceGroupManagers/", "/instanceGroups/"));
    object.set("instance_group_self_links", Value::list(groups));
    object.set("instance_group_manager_urls", managers);
    object.set("id", format!("{cluster}/nodePools/{}", name_of(pool)));
    place
        .entries()
        .for_each(|(argument, value)| object.set(argument, value));
    Ok(object)
}

fn name_of(pool: &Json) -> &str {
    pool["name"].as_str().unwrap_or_default()
}

fn choose<'a>(
    cluster: &GkeCluster,
    pools: &'a [Json],
    name: Option<&str>,
) -> Result<&'a Json, Diagnostic> {
    let mut matching = pools
        .iter()
        .filter(|pool| name.is_none_or(|name| name == name_of(pool)));
    let summary = match (matching.next(), matching.next(), name) {
        (Some(pool), None, _) => return Ok(pool),
        (None, _, Some(name)) => format!("No GKE node pool is named {name:?}"),
        (None, _, None) => "No GKE node pool found".to_owned(),
        (Some(_), Some(_), _) => "Several GKE node pools found".to_owned(),
    };
    let detail = match pools.iter().map(name_of).collect::<Vec<_>>().join(", ") {
        names if names.is_empty() => format!("{cluster} has no node pools."),
        names => format!(
            "{cluster} has these: {names}. Set name to one of them, or read all with polystack_gcp_node_pools."
        ),
    };
    Err(Diagnostic::error(summary, detail).at("name"))
}
