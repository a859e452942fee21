//! Deleting an object.

use anyhow::{Context as _, Result};

use super::context::Context;
use super::read::in_own_project;
use crate::catalog::Operation;
use crate::reconcile::{Record, Standing};
use crate::resources::timeouts;

pub async fn delete(context: Context<'_>, record: &Record) -> Result<()> {
    let (type_, address) = (record.type_(), record.address());
    if !type_.allows(Operation::Delete) {
        return Ok(());
    }
    let connection = context.connect(&record.declared).await?;
    let deadline = context.deadline(type_, timeouts::Operation::Delete);
    // From another project, a 404 to the delete would pass for success.
    if matches!(record.standing(&connection.caller), Standing::Elsewhere(_)) && type_.is_readable()
    {
        let read = async { Ok(connection.api.read(&address).await?) };
        deadline
            .run(in_own_project(&connection, record, read))
            .await??;
    }
    let known = record.last_known();
    let deleted = connection
        .api
        .delete(&address, &known, context.waits(), &deadline)
        .await;
    deleted.with_context(|| format!("cannot delete {}", record.import_id()))
}
