//! Deleting a pool, and with it its nodes.

use anyhow::Result;

use super::locate::{confirm_gone, connect};
use super::operation::{deadline, waits};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Value};
use crate::resources::cce_node_pool::state::ids;
use crate::resources::timeouts::TimeoutKind;

pub async fn delete(context: &HandlerContext<Clouds>, state: &Value) -> Result<()> {
    let deadline = deadline(context, state, TimeoutKind::Delete);
    let api = deadline
        .run(connect(context, state))
        .await??
        .until(&deadline);
    let accepted = api.delete_pool(ids(state)?, &deadline).await?;
    if accepted.is_none() {
        confirm_gone(&api, state).await?;
    }
    if waits(state) {
        api.wait_until_gone(ids(state)?, accepted, &deadline)
            .await?;
    }
    Ok(())
}
