//! The pools that a new one may be replacing under `create_before_destroy`. The CLI does not tell a
//! create, so they are known by their names.

use anyhow::{Result, anyhow};

use super::delete::begin_delete;
use super::locate::record_cluster;
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Cluster, Pool};
use crate::http::Deadline;
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::cce_node_pool::arguments::checks::NAME_SUFFIX;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::{plan, state};

/// The pools of the same name, or whose names begin as `name_prefix` does. For the prefix `web-` that
/// takes in `web` and `web-old`, which the configuration may have had before, but not `web-gpu-x7k2m9qa`.
pub async fn find(api: &CceApi<'_>, cluster: &Cluster, planned: &Value) -> Result<Vec<Pool>> {
    let has_longer_prefix =
        |rest: &str| (rest.rsplit_once('-')).is_some_and(|(_, suffix)| suffix.len() == NAME_SUFFIX);
    let is_related = |name: &str| match planned.get("name_prefix").as_str() {
        Some(prefix) => match name.strip_prefix(prefix) {
            Some(rest) => !has_longer_prefix(rest),
            None => name == prefix.trim_end_matches('-'),
        },
        None => Some(name) == planned.get("name").as_str(),
    };
    let mut pools = api.pools(&cluster.id).await?;
    pools.retain(|pool| {
        is_related(pool.name())
            && !pool.is_deleting()
            && !api.is_made_by_this_run(&cluster.id, pool.name())
    });
    Ok(pools)
}

/// Makes the plan's checks again, against the pools as they are now. The plan misses a tainted pool
/// that it did not refresh, and what the autoscaler has done since.
pub fn objection(
    api: &CceApi<'_>,
    cluster: &Cluster,
    older: &[Pool],
    change: &Change,
    sent: &Value,
) -> Option<Diagnostic> {
    let prefix = sent.get("name_prefix").as_str();
    let has_our_form =
        |pool: &&Pool| prefix.is_none_or(|prefix| pool.name().len() == prefix.len() + NAME_SUFFIX);
    let mut config = change.config.clone();
    if !config.get("network").is_null() {
        config.set("network", sent.get("network"));
    }
    let mut objection = older.iter().filter(has_our_form).find_map(|pool| {
        let mut live = Value::object([("cluster", sent.get("cluster"))]);
        let mut private = PoolPrivateState::default();
        record_cluster(api, cluster, &mut live);
        state::refresh(&mut live, &mut private, pool);
        let (mut old, is_replaced_by_edit) = plan::as_predecessor(&private.with(live), &config);
        // The plan has judged such an edit, and it knew which changes the user meant.
        if is_replaced_by_edit {
            return old.paid_twice();
        }
        // Only the autoscaler gives a pool a size that no configuration named.
        old.is_resized = !pool.is_autoscaled();
        old.is_drained = true;
        old.objections(&config, sent).into_iter().next()
    })?;
    objection.detail += "\nNothing was created. If the new pool is not meant to replace that one, give it another name or name_prefix.";
    Some(objection)
}

/// Deletes a new pool that did not get its nodes, and returns the create's error. The CLI puts the old
/// pool back only if the failed create leaves no state; otherwise an `untaint` would delete the old one.
pub async fn take_back(
    context: &HandlerContext<Clouds>,
    api: &CceApi<'_>,
    change: &Change,
    new: &Value,
    cause: anyhow::Error,
) -> anyhow::Error {
    let start_clock = |allowed| match context.cancel.is_cancelled() {
        true => Deadline::for_cleanup(),
        false => Deadline::new(allowed, context.cancel.clone()),
    };
    let delete = async {
        let (accepted, deadline) = begin_delete(api, new, start_clock).await?;
        if context.cancel.is_cancelled() {
            return Ok(());
        }
        match api
            .wait_until_gone(state::ids(new)?, accepted, &deadline)
            .await
        {
            // CCE goes on deleting it.
            Err(_) if deadline.check().is_err() => Ok(()),
            outcome => outcome,
        }
    };
    let name = new.get("name").as_str().unwrap_or_default();
    match delete.await {
        Ok(()) => {
            change.checkpoint(Instance::default());
            anyhow!(
                "{cause:#}\nThe new pool {name} was deleted again, and the older pool stays as it is."
            )
        }
        Err(error) => anyhow!(
            "{cause:#}\nThe new pool {name} is in the state, tainted, and the next apply replaces it. Do not untaint it: the next apply would then delete the older pool. Deleting it again failed: {error:#}"
        ),
    }
}
