//! Creating a pool. It fails without its nodes. Once it has them, what goes wrong is a warning, since
//! an error would taint it and the next apply replace them all.

use anyhow::{Result, bail};
use serde_json::Value as Json;
use tokio::time::Instant;

use super::locate::{connect, find_cluster, record_cluster, record_subnet_name, resolve_network};
use super::operation::{cancel_missing_nodes, choose_name, deadline, editor, require_nodes, waits};
use super::{annotations, older_pools};
use crate::clouds::Clouds;
use crate::clouds::cce::{CreatedPool, Pool};
use crate::plugin::{Change, Diagnostic, HandlerContext, Instance, Value};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::state::{self, AcceptedWrite};
use crate::resources::cce_node_pool::successors::Successors;
use crate::resources::cce_node_pool::{arguments, plan};
use crate::resources::timeouts::TimeoutKind;

pub async fn create(
    context: &HandlerContext<Clouds>,
    change: &Change,
    successors: &Successors,
) -> Result<Instance> {
    let mut state = change.planned.clone();
    let deadline = deadline(context, &state, TimeoutKind::Create);
    let began = Instant::now();
    let api = deadline
        .run(connect(context, &state))
        .await??
        .until(&deadline);
    // The plan could not check these if only the sign-in tells the cloud.
    let broken = plan::check_new_pool(Some(api.dialect()), &change.config, &state);
    if let Some(first) = broken.into_iter().next() {
        bail!(first);
    }
    let look_ups = api.sharing_reads_since(began);
    let cluster = find_cluster(&look_ups, &state).await?;
    choose_name(&mut state);
    let sent = resolve_network(&look_ups, &cluster, &mut state).await?;
    record_cluster(&api, &cluster, &mut state);
    let older = older_pools::find(&look_ups, &cluster.id, &state).await?;
    if let Some(objection) = older_pools::objection(&api, &cluster, &older, change, &sent) {
        bail!(objection);
    }
    if let Some(warning) = older_pools::leftovers(&api, &cluster, &older, change, &sent) {
        context.report(warning);
    }
    let mut private = PoolPrivateState::default();
    private.record_configuration(&change.config);

    let fields: Vec<_> = arguments::all().collect();
    let mut document = Json::Null;
    editor(&fields, &sent, change)?(&mut document);
    let CreatedPool {
        mut pool,
        namesakes,
        lost_answer,
    } = api.create_pool(&cluster, document, &deadline).await?;
    if let Some(lost) = lost_answer {
        let detail = format!(
            "The pool {} has appeared since and matches the request, so it is managed from now on. If someone else made an equal one at that moment, remove it from the state.\n\nThe request: {lost}",
            pool.id()
        );
        context.report(Diagnostic::warning(
            "The pool was found after a lost answer",
            detail,
        ));
    }
    if !namesakes.is_empty() {
        context.report(same_name(&pool, &namesakes));
    }
    let checkpoint = |pool: &Pool| {
        let mut reached = state.clone();
        state::fill_unknowns(&mut reached, pool);
        change.checkpoint(private.with(reached.clone()));
        reached
    };
    let mut reached = checkpoint(&pool);
    // Otherwise the CLI would delete the older pool before this one has a node.
    if waits(&state) || !older.is_empty() {
        let asked = sent.get(arguments::COUNT).as_i64().unwrap_or(0);
        let waited = api.wait_for_nodes(state::ids(&reached)?, &deadline).await;
        let mut ready = 0;
        let outcome = match waited {
            Ok(scaled) => {
                (reached, ready) = (checkpoint(&scaled.pool), scaled.ready_nodes);
                let ids = state::ids(&reached)?;
                cancel_missing_nodes(context, &api, ids, asked, &scaled, &deadline).await;
                require_nodes(context, &state, asked, &scaled).map(|()| scaled.pool)
            }
            Err(error) => Err(error.context(format!("{asked} node(s) were asked for"))),
        };
        pool = match outcome {
            Ok(pool) => pool,
            Err(error) => {
                // After an `untaint` the plan then shows a resize, and an older pool waits for it.
                reached.set(arguments::COUNT, ready);
                private.lacks_nodes = true;
                change.checkpoint(private.with(reached.clone()));
                if older.is_empty() {
                    bail!("{error:#}\n{}", older_pools::kept_tainted(&reached));
                }
                return Err(older_pools::take_back(context, &api, change, &reached, error).await);
            }
        };
        for old in &older {
            successors.add(old.id(), pool.current_nodes());
        }
    }
    if state.get("network_name").is_unknown() {
        record_subnet_name(&look_ups, &cluster, &pool, &mut reached, &mut private).await;
    }

    let left_to_cloud = fields
        .iter()
        .filter(|field| change.planned.get(field.name).is_unknown());
    private.chosen_by_cloud = left_to_cloud
        .filter(|field| field.omitted == arguments::Omitted::Kept)
        .map(|field| (field.name.to_owned(), reached.get(field.name).to_json()))
        .collect();
    let written = AcceptedWrite {
        fields: &fields,
        sent: &sent,
        prior: &Value::Null,
        before: None,
    };
    for found in written.verify(&pool, &mut reached, &mut private) {
        context.report(found);
    }
    if annotations::in_use(&reached)
        && let Err(error) = annotations::apply(&api, &reached, &Value::Null, &deadline).await
    {
        private.annotations_failed = true;
        let detail = format!("{error:#}\nThe pool is ready, and the next apply will try again.");
        context
            .report(Diagnostic::warning("The annotations were not set", detail).at("annotations"));
    }
    Ok(private.with(reached))
}

fn same_name(pool: &Pool, others: &[String]) -> Diagnostic {
    let detail = format!(
        "The cluster already had a pool called {}: {}. That is expected with create_before_destroy. If you meant to take that pool over, destroy this one and import it.",
        pool.name(),
        others.join(", ")
    );
    Diagnostic::warning("Another pool has the same name", detail).at("name")
}
