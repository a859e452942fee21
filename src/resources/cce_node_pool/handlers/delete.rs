//! Deleting a pool, and with it its nodes, after a drain if the state asks for one.

use std::time::Duration;

use anyhow::{Result, anyhow, bail, ensure};

use super::locate::{confirm_gone, connect};
use super::operation::{deadline, waits};
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Drain, Pool, UNSUBSCRIBE};
use crate::http::Deadline;
use crate::plugin::{HandlerContext, Value};
use crate::resources::cce_node_pool::arguments::{COUNT, DRAIN_TIMEOUT};
use crate::resources::cce_node_pool::state::ids;
use crate::resources::cce_node_pool::successors::Successor;
use crate::resources::timeouts::{self, TimeoutKind};

pub async fn delete(
    context: &HandlerContext<Clouds>,
    state: &Value,
    successor: Option<Successor>,
) -> Result<()> {
    let sign_in = deadline(context, state, TimeoutKind::Delete);
    let api = sign_in.run(connect(context, state)).await??;
    if let Some(successor) = successor {
        sign_in
            .run(refuse_if_grown(&api, state, successor))
            .await??;
    }
    let start_clock = |allowed| Deadline::new(allowed, context.cancel.clone());
    let (accepted, deadline) = begin_delete(&api, state, start_clock).await?;
    let api = api.until(&deadline);
    if accepted.is_none() {
        confirm_gone(&api, state).await?;
    }
    if waits(state) {
        api.wait_until_gone(ids(state)?, accepted, &deadline)
            .await?;
    }
    Ok(())
}

/// A replacement was approved for the size that the plan saw, which is the one in `state`.
async fn refuse_if_grown(api: &CceApi<'_>, state: &Value, successor: Successor) -> Result<()> {
    let (cluster_id, id) = ids(state)?;
    let Some(pool) = api.pool(cluster_id, id).await? else {
        return Ok(());
    };
    let (nodes, count) = (pool.current_nodes(), successor.nodes);
    let seen = state.get("current_node_count").as_i64().unwrap_or(nodes);
    if nodes <= seen.max(count) || pool.is_deleting() {
        return Ok(());
    }
    let next = match successor.exists {
        true => {
            "Both pools run now. The next apply deletes the old one, so to keep the size first set"
        }
        false => "Nothing was changed. Plan again, and to keep the size set",
    };
    bail!(
        "node pool {} has grown from {seen} to {nodes} nodes since the plan, and the pool that replaces it starts with {count}, so it was not deleted.\n{next} {COUNT} = {nodes}.",
        pool.name()
    )
}

/// Drains the pool and has CCE accept its delete. Returns the pool as CCE then shows it, and the
/// delete's deadline, whose clock starts after the drain.
pub async fn begin_delete(
    api: &CceApi<'_>,
    state: &Value,
    start_clock: impl Fn(Duration) -> Deadline,
) -> Result<(Option<Pool>, Deadline)> {
    let ids = ids(state)?;
    let for_delete = timeouts::configured(state, TimeoutKind::Delete).unwrap_or(timeouts::DEFAULT);
    let send = || async {
        let deadline = start_clock(for_delete);
        let accepted = api
            .clone()
            .until(&deadline)
            .delete_pool(ids, &deadline)
            .await?;
        Ok((accepted, deadline))
    };
    let Some(for_drain) = state.get(DRAIN_TIMEOUT).as_str().and_then(timeouts::parse) else {
        return send().await;
    };
    let preparing = start_clock(for_delete);
    let api = api.clone().until(&preparing);
    let pool = api.pool(ids.0, ids.1).await?;
    let Some(pool) = pool.filter(|pool| !pool.is_deleting() && pool.current_nodes() > 0) else {
        return send().await;
    };
    let name = pool.name();
    ensure!(
        !pool.has_prepaid_nodes(),
        "node pool {name} was not drained, because CCE refuses to delete a prepaid pool. {UNSUBSCRIBE}"
    );
    let not_drained = |error: anyhow::Error| {
        anyhow!(
            "cannot drain node pool {name}: {error:#}\nRemove what is in the way and try again. To delete it undrained, delete it in the CCE console and apply again. Applying without {DRAIN_TIMEOUT} does not reach a pool whose replacement exists already."
        )
    };
    let prepared = preparing.run(Drain::prepare(&api, ids.0, &pool, for_drain + for_delete));
    let mut drain = prepared.await?.map_err(not_drained)?;
    let outcome = match drain.run(&start_clock(for_drain)).await {
        Ok(()) => send().await,
        Err(error) => Err(not_drained(error)),
    };
    match outcome {
        Err(error) => Err(anyhow!("{error:#}\n{}", drain.undo().await)),
        accepted => accepted,
    }
}
