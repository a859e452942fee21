//! What create, update and delete have in common.

use anyhow::{Result, ensure};
use serde_json::{Value as Json, json};

use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Scaled, Shortfall, items, password};
use crate::http::Deadline;
use crate::plugin::{Change, Diagnostic, HandlerContext, Value};
use crate::resources::cce_node_pool::arguments::checks::NAME_SUFFIX;
use crate::resources::cce_node_pool::arguments::{COUNT, Field, Kind, LOGIN, MIN_READY};
use crate::resources::cce_node_pool::document;
use crate::resources::timeouts::{self, TimeoutKind};

pub fn deadline(
    context: &HandlerContext<Clouds>,
    state: &Value,
    operation: TimeoutKind,
) -> Deadline {
    let allowed = timeouts::configured(state, operation).unwrap_or(timeouts::DEFAULT);
    Deadline::new(allowed, context.cancel.clone())
}

pub fn waits(state: &Value) -> bool {
    state.get("wait").as_bool() != Some(false)
}

/// Fails if the pool has fewer ready nodes than `state` accepts of the `asked`, and warns of any
/// other shortfall.
pub fn require_nodes(
    context: &HandlerContext<Clouds>,
    state: &Value,
    asked: i64,
    scaled: &Scaled,
) -> Result<()> {
    let ready = scaled.ready_nodes;
    if ready >= asked && scaled.shortfall.is_none() {
        return Ok(());
    }
    let why = (scaled.shortfall.as_ref()).map_or_else(
        || "CCE or the autoscaler has lowered the pool's size.".to_owned(),
        ToString::to_string,
    );
    let counts = format!("{ready} of the {asked} nodes that were asked for are ready");
    let needed = state.get(MIN_READY).as_i64().unwrap_or(asked).min(asked);
    ensure!(
        ready >= needed,
        "only {counts}: {why}\nTo accept fewer nodes, set {MIN_READY}."
    );
    let mut detail = format!("{counts}: {why}");
    if is_stalled(asked, scaled) {
        detail += &format!("\nThe rest are not bought later. To ask again, change {COUNT}.");
    }
    context.report(Diagnostic::warning(
        "The pool did not get all of its nodes",
        detail,
    ));
    Ok(())
}

fn is_stalled(asked: i64, scaled: &Scaled) -> bool {
    matches!(scaled.shortfall, Some(Shortfall::CannotGrow(_)))
        && scaled.pool.current_nodes() < asked
}

/// Sets the size of a pool that can get no more nodes to those that it has, and says whether it did.
/// Otherwise CCE would buy the rest at some later time, which no plan shows.
pub async fn cancel_missing_nodes(
    context: &HandlerContext<Clouds>,
    api: &CceApi<'_>,
    ids: (&str, &str),
    asked: i64,
    scaled: &Scaled,
    deadline: &Deadline,
) -> bool {
    if !is_stalled(asked, scaled) {
        return false;
    }
    let nodes = scaled.pool.current_nodes();
    let outcome = api.update_pool(ids, Some(nodes), |_| {}, deadline).await;
    if let Err(error) = &outcome {
        let detail = format!(
            "Node pool {} still asks for {asked} nodes. To stop that, set its size to {nodes} in the CCE console. Doing so failed here: {error:#}",
            scaled.pool.name()
        );
        context.report(Diagnostic::warning(
            "CCE may buy the missing nodes later",
            detail,
        ));
    }
    outcome.is_ok()
}

/// Makes up the name that the plan left to `name_prefix`.
pub fn choose_name(state: &mut Value) {
    if !state.get("name").is_unknown() {
        return;
    }
    let prefix = state.get("name_prefix").as_str().unwrap_or_default();
    let random = (0..NAME_SUFFIX).map(|_| fastrand::digit(36));
    let name: String = prefix.chars().chain(random).collect();
    state.set("name", name);
}

/// A function that writes these fields into a pool's document.
pub fn editor<'a>(
    fields: &'a [&Field],
    sent: &'a Value,
    change: &'a Change,
) -> Result<impl Fn(&mut Json) + 'a> {
    let changes_login = fields.iter().any(|field| LOGIN.contains(&field.name));
    let login = changes_login.then(|| login(change)).transpose()?;
    Ok(move |pool: &mut Json| {
        for field in fields {
            let prior = change.prior.state.get(field.name);
            document::write(field, pool, sent.get(field.name), prior);
            // The pool does not show the old list, so only an explicit empty one clears it.
            if matches!(field.kind, Kind::IdSet) && !prior.items().is_empty() {
                document::edit(pool, field.wire, |ids| items(&ids).into());
            }
        }
        if let Some(login) = &login {
            document::edit(pool, &["spec", "nodeTemplate", "login"], |_| login.clone());
        }
    })
}

/// From the plan, which obeys `ignore_changes`. Only the write-only password is not in there.
fn login(change: &Change) -> Result<Json> {
    let passwords = [
        change.planned.get("password"),
        change.config.get("password_wo"),
    ];
    let plain = passwords
        .into_iter()
        .filter_map(Value::as_str)
        .find(|text| !text.is_empty());
    Ok(match plain {
        Some(plain) => {
            json!({ "userPassword": { "username": "root", "password": password::salted(plain)? } })
        }
        None => json!({ "sshKey": change.planned.get("ssh_key").as_str() }),
    })
}
