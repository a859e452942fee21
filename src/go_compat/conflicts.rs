//! The two ways in which the Go provider gets past a 409, which its modules rely on.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use anyhow::Result;

use super::asked;
use super::mapping::GoType;
use crate::http::{self, Backoff, Deadline};
use crate::plugin::Value;
use crate::reconcile::Record;
use crate::resources::lifecycle::{self, Context, Stored};
use crate::resources::timeouts::{self, TimeoutKind};

/// The Go provider's default for a delete.
const TIME_TO_BE_FREED: Duration = Duration::from_secs(10 * 60);

fn is_conflict(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<http::Error>());
    causes.any(|cause| cause.status() == Some(409))
}

/// Tries each value of a list such as `subnet_ids` until the cloud has room in one.
pub async fn create_in_turn(
    go: &GoType,
    context: Context<'_>,
    (now, planned): (&Value, &Value),
    checkpoint: &(dyn Fn(&Stored) + Sync),
) -> Result<Stored> {
    let is_made = AtomicBool::new(false);
    let checkpoint = |stored: &Stored| {
        is_made.store(true, Ordering::Relaxed);
        checkpoint(stored);
    };
    let mut outcome = lifecycle::create(context, &asked::declared(go, now), &checkpoint).await;
    if let Some(argument) = go.arguments.iter().find(|one| one.keys.in_turn) {
        for value in planned.get(&argument.name).items().iter().skip(1) {
            if is_made.load(Ordering::Relaxed) || !outcome.as_ref().is_err_and(is_conflict) {
                break;
            }
            let mut next = now.clone();
            asked::replace(&mut next, argument.path(), value);
            outcome = lifecycle::create(context, &asked::declared(go, &next), &checkpoint).await;
        }
    }
    outcome
}

/// A server that names only its network does not depend on the subnet, so the CLI destroys the two at once.
pub async fn delete_once_free(go: &GoType, context: Context<'_>, record: &Record) -> Result<()> {
    let limit = timeouts::configured(context.settings, TimeoutKind::Delete);
    let deadline = Deadline::new(
        limit.unwrap_or(TIME_TO_BE_FREED),
        context.call.cancel.clone(),
    );
    let mut backoff = Backoff::default();
    loop {
        let outcome = lifecycle::delete(context, record).await;
        let is_used = go.keys.waits_while_used && outcome.as_ref().is_err_and(is_conflict);
        if !is_used || deadline.pause(&mut backoff).await.is_err() {
            return outcome;
        }
    }
}
