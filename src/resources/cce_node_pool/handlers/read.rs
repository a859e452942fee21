//! Refreshing a pool.

use anyhow::Result;

use super::annotations;
use super::locate::{confirm_gone, connect, record_cluster, record_subnet_name};
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Cluster, Pool};
use crate::plugin::{Diagnostic, HandlerContext, Instance, Value};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::state;

pub async fn read(context: &HandlerContext<Clouds>, current: Instance) -> Result<Option<Instance>> {
    let (mut state, mut private) = (current.state, PoolPrivateState::read(&current.private));
    let api = connect(context, &state).await?.sharing_reads();
    let (cluster_id, id) = state::ids(&state)?;
    let Some(pool) = api.pool(cluster_id, id).await? else {
        confirm_gone(&api, &state).await?;
        return Ok(None);
    };
    let cluster = api.cluster(cluster_id).await?;
    record_pool(&api, &cluster, &pool, &mut state, &mut private).await;
    // In place of an empty one, so that naming the region later is no change.
    state.set("region_name", api.region());
    if annotations::in_use(&state)
        && let Err(error) = annotations::refresh(&api, &mut state).await
    {
        if private.annotations_failed {
            state.set("annotations", annotations::in_doubt(&[&state]));
        }
        let detail = format!("{error:#}\nThe plan assumes that they are as last seen.");
        context
            .report(Diagnostic::warning("The annotations were not read", detail).at("annotations"));
    }
    Ok(Some(private.with(state)))
}

/// Writes all that can be read of a pool into `state`.
pub async fn record_pool(
    api: &CceApi<'_>,
    cluster: &Cluster,
    pool: &Pool,
    state: &mut Value,
    private: &mut PoolPrivateState,
) {
    record_cluster(api, cluster, state);
    state::refresh(state, private, pool);
    record_subnet_name(api, cluster, pool, state, private).await;
}
