//! Changing which of the disks that a server started with are deleted along with it.

use anyhow::{Context, Result, anyhow};
use serde_json::Value;

use super::update::{self, UpdateRequest};
use crate::catalog::hooks::server_disks::{self, DELETE_FLAG, DISKS};
use crate::catalog::{Address, Attributes};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::wire::listing;
use crate::http::Query;

/// `before` and `after` are the server's disks as they were last applied and as they are configured.
pub async fn write_flags(
    context: WriteContext<'_>,
    server: &Address,
    before: &Value,
    after: &Value,
) -> Result<()> {
    let deadline = context.deadline;
    let reader = &deadline
        .run(context.reader.of_type("compute/volume_attachment"))
        .await??;
    let parent = Attributes::from_iter([("server_id".to_owned(), server.id.as_str().into())]);
    let listed = deadline
        .run(listing::all(&reader.client, &parent, Query::new()))
        .await??;
    let attachments: Vec<Attributes> = listed.iter().map(|found| found.object.clone()).collect();
    let flags = server_disks::flag_changes(before, after, &attachments).map_err(|position| {
        anyhow!(
            "the volume of {DISKS}[{position}] is not among those that are attached, or cannot be told from the others. \
             Attach it again, or leave its `{DELETE_FLAG}` as it was."
        )
    })?;
    for (volume_id, flag) in flags {
        let changes = Attributes::from_iter([(DELETE_FLAG.to_owned(), flag.into())]);
        for found in listed.iter().filter(|found| found.address.id == volume_id) {
            let update = UpdateRequest {
                address: &found.address,
                changes: &changes,
                configured: &changes,
                current: &found.object,
                wait: false,
                deadline,
            };
            let written =
                update::apply(WriteContext { reader, ..context }, &update, &mut Vec::new()).await;
            written.with_context(|| {
                format!("cannot change {DELETE_FLAG} of the volume {volume_id}")
            })?;
        }
    }
    Ok(())
}
