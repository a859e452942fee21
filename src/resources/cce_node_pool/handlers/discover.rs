//! Finding pools that exist already: for import, `terraform query` and the data source.

use anyhow::{Context, Result};

use super::locate::{connect, find_cluster, record_cluster};
use super::read::record_pool;
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Cluster, Pool};
use crate::plugin::{HandlerContext, Import, ListQuery, Listed, Value};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;

/// Returns the pool's ids. The read that follows fills in the rest.
pub async fn import(context: &HandlerContext<Clouds>, target: &Import) -> Result<Value> {
    let mut state = match target {
        Import::Id(id) => parse_import_id(id)?,
        Import::Identity(identity) => Value::object([
            ("region_name", identity.get("region_name")),
            ("cluster", identity.get("cluster_id")),
            ("name", identity.get("id")),
        ]),
    };
    let (api, cluster, pool) = find(context, &state).await?;
    record_cluster(&api, &cluster, &mut state);
    state.set("id", pool.id());
    Ok(state)
}

/// The data source's result for the `cluster` and `name` in `config`.
pub async fn look_up(context: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
    let (api, cluster, pool) = find(context, config).await?;
    let mut state = config.clone();
    record_pool(
        &api,
        &cluster,
        &pool,
        &mut state,
        &mut PoolPrivateState::default(),
    )
    .await;
    state.set("name", config.get("name"));
    if let Value::Map(attributes) = &mut state {
        attributes.retain(|name, _| !["annotations", "extra_spec"].contains(&name.as_str()));
    }
    Ok(state)
}

pub async fn list(context: &HandlerContext<Clouds>, query: &ListQuery) -> Result<Vec<Listed>> {
    let api = connect(context, &query.config).await?.sharing_reads();
    let mut clusters = match query.config.get("cluster") {
        Value::Null => api.clusters().await?,
        _ => vec![find_cluster(&api, &query.config).await?],
    };
    clusters.sort_by(|a, b| a.name.cmp(&b.name));
    let mut found = Vec::new();
    for cluster in &clusters {
        let mut pools = match api.pools(&cluster.id).await {
            Err(error) if error.is_gone() => continue,
            pools => pools?,
        };
        pools.sort_by(|a, b| a.name().cmp(b.name()));
        for pool in pools.iter().take(query.limit - found.len()) {
            let mut state = Value::object([("cluster", cluster.id.as_str()), ("id", pool.id())]);
            record_cluster(&api, cluster, &mut state);
            if query.include_resource {
                record_pool(
                    &api,
                    cluster,
                    pool,
                    &mut state,
                    &mut PoolPrivateState::default(),
                )
                .await;
            }
            let display_name = format!("{}/{}", cluster.name, pool.name());
            found.push(Listed {
                display_name,
                state,
            });
        }
        if found.len() == query.limit {
            break;
        }
    }
    Ok(found)
}

async fn find<'a>(
    context: &'a HandlerContext<Clouds>,
    keys: &Value,
) -> Result<(CceApi<'a>, Cluster, Pool)> {
    let api = connect(context, keys).await?.sharing_reads();
    let cluster = find_cluster(&api, keys).await?;
    let name = keys.get("name").as_str().unwrap_or_default();
    let pool = api.find_pool(&cluster, name).await?;
    Ok((api, cluster, pool))
}

fn parse_import_id(id: &str) -> Result<Value> {
    let parts: Vec<_> = id.split('/').map(str::trim).collect();
    let well_formed = matches!(parts.len(), 2 | 3) && !parts.contains(&"");
    let keys = ["name", "cluster", "region_name"]
        .into_iter()
        .zip(parts.into_iter().rev());
    well_formed.then(|| Value::object(keys)).with_context(|| {
        format!("{id:?} is not a pool's import id. Write CLUSTER/POOL, each a name or an id, or REGION/CLUSTER/POOL for another region than the provider's.")
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn import_ids_have_two_or_three_parts() {
        let parsed = |id| parse_import_id(id).map(|keys| keys.to_json()).ok();
        assert_eq!(
            parsed("main/web\n"),
            Some(json!({"cluster": "main", "name": "web"}))
        );
        assert_eq!(parsed("eu-nl/main/web").unwrap()["region_name"], "eu-nl");
        for id in ["", "web", "main/", "/web", "a//b", "a/b/c/d"] {
            assert_eq!(parsed(id), None, "{id}");
        }
    }
}
