//! What create, update and delete have in common.

use anyhow::Result;
use serde_json::{Value as Json, json};

use crate::clouds::Clouds;
use crate::clouds::cce::password;
use crate::http::Deadline;
use crate::plugin::{Change, HandlerContext, Value};
use crate::resources::cce_node_pool::arguments::checks::NAME_SUFFIX;
use crate::resources::cce_node_pool::arguments::{Field, LOGIN};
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
