//! Finding a pool's region, project, cluster and subnet, and recording them in its state.

use anyhow::{Result, bail};

use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Cluster, Pool};
use crate::plugin::{Diagnostic, HandlerContext, Value};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::state;

/// The API in the region that a state or a configuration names.
pub async fn connect<'a>(context: &'a HandlerContext<Clouds>, pool: &Value) -> Result<CceApi<'a>> {
    let region = pool
        .get("region_name")
        .as_str()
        .filter(|name| !name.is_empty());
    Ok(context.context.cce.region(region).await?)
}

pub async fn find_cluster(api: &CceApi<'_>, pool: &Value) -> Result<Cluster> {
    let found = api
        .find_cluster(pool.get("cluster").as_str().unwrap_or_default())
        .await;
    found.map_err(|error| error_at("cluster", "Cannot find the cluster", &error))
}

/// Fails unless CCE's 404 for this pool came from the pool's own project. State from another
/// provider or an earlier release names no project, and there the cluster has to show it.
pub async fn confirm_gone(api: &CceApi<'_>, state: &Value) -> Result<()> {
    let (cluster_id, id) = state::ids(state)?;
    let doubt = match state.get("project_id").as_str() {
        Some(project) if project == api.project_id() => return Ok(()),
        Some(project) => format!("it was last seen in the project {project}"),
        None => match api.cluster(cluster_id).await {
            Err(error) if error.is_gone() => {
                format!("neither was its cluster {cluster_id}, so both may be in another project")
            }
            found => return Ok(found.map(drop)?),
        },
    };
    bail!(
        "node pool {id} was not found in the project {}, and {doubt}. It stays in the state. Sign in to the pool's project, with auth.project_name or auth.project_id; or, if the pool is really gone, remove it with `state rm`.",
        api.describe_project()
    )
}

pub fn record_cluster(api: &CceApi<'_>, cluster: &Cluster, state: &mut Value) {
    if state.get("region_name").as_str().is_none() {
        state.set("region_name", api.region());
    }
    state.set("project_id", api.project_id());
    state.set("cluster_id", &cluster.id);
    state.set("cluster_name", &cluster.name);
    state::set_dialect(state, api.dialect());
}

/// The name only serves to recognise the subnet, so a user who may not read it can do without.
pub async fn record_subnet_name(
    api: &CceApi<'_>,
    cluster: &Cluster,
    pool: &Pool,
    state: &mut Value,
    private: &mut PoolPrivateState,
) {
    match api.subnets(cluster).await {
        Ok(subnets) => {
            let subnet = subnets
                .into_iter()
                .find(|subnet| subnet.id == pool.subnet_id());
            state::set_network_name(state, private, subnet.and_then(|subnet| subnet.name));
        }
        Err(error) => tracing::warn!("cannot read the names of subnets: {error}"),
    }
}

/// Records the configured subnet in `state`, and returns the values to send: those with its id.
pub async fn resolve_network(
    api: &CceApi<'_>,
    cluster: &Cluster,
    state: &mut Value,
) -> Result<Value> {
    let mut sent = state.clone();
    if let Some(network) = state
        .get("network")
        .as_str()
        .filter(|name| !name.is_empty())
    {
        let found = api.find_subnet(cluster, network).await;
        let subnet =
            found.map_err(|error| error_at("network", "Cannot find the subnet", &error))?;
        sent.set("network", &subnet.id);
        state.set("network_id", subnet.id);
        state.set("network_name", subnet.name);
    }
    Ok(sent)
}

pub fn error_at(argument: &str, summary: &str, error: &anyhow::Error) -> anyhow::Error {
    Diagnostic::from_error(summary, error).at(argument).into()
}
