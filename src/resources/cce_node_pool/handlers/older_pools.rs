//! The pools that a new one may be replacing under `create_before_destroy`. The CLI does not tell a
//! create, so they are known by their names.

use anyhow::{Result, anyhow};

use super::delete::begin_delete;
use super::locate::{connect, record_cluster};
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Cluster, Pool};
use crate::http::Deadline;
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::cce_node_pool::arguments::COUNT;
use crate::resources::cce_node_pool::arguments::checks::NAME_SUFFIX;
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::{plan, state};

/// The pools of the same name, or whose names begin as `name_prefix` does. For the prefix `web-` that
/// takes in `web` and `web-old`, which the configuration may have had before, but not `web-gpu-x7k2m9qa`.
pub async fn find(api: &CceApi<'_>, cluster_id: &str, planned: &Value) -> Result<Vec<Pool>> {
    let has_longer_prefix =
        |rest: &str| (rest.rsplit_once('-')).is_some_and(|(_, suffix)| suffix.len() == NAME_SUFFIX);
    let is_related = |name: &str| match planned.get("name_prefix").as_str() {
        Some(prefix) => match name.strip_prefix(prefix) {
            Some(rest) => !has_longer_prefix(rest),
            None => name == prefix.trim_end_matches('-'),
        },
        None => Some(name) == planned.get("name").as_str(),
    };
    let mut pools = api.pools(cluster_id).await?;
    pools.retain(|pool| {
        is_related(pool.name())
            && !pool.is_deleting()
            && !api.is_made_by_this_run(cluster_id, pool.name())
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
    let config = with_subnet_id(&change.config, sent);
    let mut ours = older.iter().filter(|pool| has_our_form(pool, sent));
    let mut objection = ours.find_map(|pool| {
        let (mut old, is_replaced_by_edit) = as_predecessor(api, cluster, pool, &config);
        // The plan has judged such an edit, and it knew which changes the user meant.
        if is_replaced_by_edit {
            return old.paid_twice();
        }
        // Only the autoscaler gives a pool a size that no configuration named.
        old.is_resized = !pool.is_autoscaled();
        old.is_drained = true;
        old.objections(&config, sent).into_iter().next()
    })?;
    objection.detail += "\nNothing was created. A create cannot see what an edit has changed: if it refuses a change that you mean, apply that first, with no taint or -replace. If the new pool is not meant to replace that one, give it another name or name_prefix.";
    Some(objection)
}

/// Names the pools that this configuration may have made before, in an apply that was killed.
pub fn leftovers(
    api: &CceApi<'_>,
    cluster: &Cluster,
    older: &[Pool],
    change: &Change,
    sent: &Value,
) -> Option<Diagnostic> {
    let config = with_subnet_id(&change.config, sent);
    let is_alike = |pool: &&Pool| !as_predecessor(api, cluster, pool, &config).1;
    same_prefix(older.iter().filter(is_alike), &cluster.id, sent)
}

/// The same for the plan of a replacement, which knows the pool that it replaces.
pub async fn others_with_prefix(
    context: &HandlerContext<Clouds>,
    prior: &Value,
    config: &Value,
) -> Result<Option<Diagnostic>> {
    if config.get("name_prefix").as_str().is_none() {
        return Ok(None);
    }
    let (cluster_id, id) = state::ids(prior)?;
    let api = connect(context, prior).await?.sharing_reads();
    let pools = match find(&api, cluster_id, config).await {
        Ok(pools) => pools,
        Err(error) => {
            tracing::warn!("cannot look for other pools with the prefix: {error:#}");
            return Ok(None);
        }
    };
    let others = pools.iter().filter(|pool| pool.id() != id);
    Ok(same_prefix(others, cluster_id, config))
}

fn same_prefix<'a>(
    pools: impl Iterator<Item = &'a Pool>,
    cluster_id: &str,
    config: &Value,
) -> Option<Diagnostic> {
    let prefix = config.get("name_prefix").as_str()?;
    let describe = |pool: &Pool| {
        let (name, nodes, id) = (pool.name(), pool.current_nodes(), pool.id());
        format!("  {name}, {nodes} node(s), import id {cluster_id}/{id}")
    };
    let ours = pools.filter(|pool| has_our_form(pool, config));
    let lines: Vec<_> = ours.map(describe).collect();
    let detail = format!(
        "The cluster already has, with the prefix {prefix}:\n{}\nThat is expected of a pool that this run deletes. A pool that is in no state was probably left by a killed apply, and is still billed: import it, or delete it in the CCE console.",
        lines.join("\n")
    );
    (!lines.is_empty())
        .then(|| Diagnostic::warning("Another pool has the same prefix", detail).at("name_prefix"))
}

/// Whether a related pool's name is one that this configuration could have given it.
fn has_our_form(pool: &Pool, config: &Value) -> bool {
    (config.get("name_prefix").as_str())
        .is_none_or(|prefix| pool.name().len() == prefix.len() + NAME_SUFFIX)
}

fn with_subnet_id(config: &Value, sent: &Value) -> Value {
    let mut config = config.clone();
    if !config.get("network").is_null() {
        config.set("network", sent.get("network"));
    }
    config
}

/// [`plan::as_predecessor`], for a pool of which there is no state.
fn as_predecessor(
    api: &CceApi<'_>,
    cluster: &Cluster,
    pool: &Pool,
    config: &Value,
) -> (plan::ReplacedPool, bool) {
    let mut live = Value::object([("cluster", config.get("cluster"))]);
    let mut private = PoolPrivateState::default();
    record_cluster(api, cluster, &mut live);
    state::refresh(&mut live, &mut private, pool);
    plan::as_predecessor(&private.with(live), config)
}

/// What to do about a new pool that lacks nodes and stays.
pub fn kept_tainted(new: &Value) -> String {
    let name = new.get("name").as_str().unwrap_or_default();
    let to_give_up = match new.get("charging_mode").as_str() {
        Some("prePaid") => {
            "To give it up, unsubscribe its nodes in the CCE console; the next apply then replaces it."
        }
        _ => "The next apply replaces it.",
    };
    format!(
        "The new pool {name} is in the state, tainted. {to_give_up} To keep it, run `untaint` on it: the next apply then adds the missing nodes, and only after that deletes any pool that this one was to replace. If ignore_changes names {COUNT}, take that out first, or the older pool goes at once."
    )
}

/// Deletes a new pool that did not get its nodes, and returns the create's error. The CLI puts the old
/// pool back only if the failed create leaves no state; otherwise the old one stays deposed.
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
            "{cause:#}\nDeleting the new pool again failed: {error:#}\n{}",
            kept_tainted(new)
        ),
    }
}
