//! Growing the volumes that a server started with, and changing which of them are deleted along with it.

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde_json::Value;

use super::body;
use crate::catalog::hooks::server_disks::{self, DELETE_FLAG, DISKS, DiskWrites, VOLUME};
use crate::catalog::{Address, Attributes, Operation, template};
use crate::clouds::openstack::ordering::steps;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::wire::listing::{self, Found};
use crate::clouds::openstack::wire::versions;
use crate::http::Query;

/// `change` is a [`DiskWrites`].
pub(super) async fn write(
    context: WriteContext<'_>,
    server: &Address,
    change: &Value,
) -> Result<()> {
    let DiskWrites { before, after } = DiskWrites::deserialize(change)?;
    let deadline = context.deadline;
    let reader = &deadline
        .run(context.reader.of_type("compute/volume_attachment"))
        .await??;
    let parent = Attributes::from_iter([("server_id".to_owned(), server.id.as_str().into())]);
    let listed = deadline
        .run(listing::all(&reader.client, &parent, Query::new()))
        .await??;
    let attachments: Vec<Attributes> = listed.iter().map(|found| found.object.clone()).collect();
    let edits = server_disks::edits(&before, &after, &attachments).map_err(|position| {
        anyhow!(
            "the volume of {DISKS}[{position}] is not among those that are attached, or cannot be told from the others. \
             Attach it again, or leave that disk as it was."
        )
    })?;
    for edit in edits {
        let id = &edit.volume_id;
        let attachment = listed.iter().find(|found| found.address.id == *id);
        if let Some((flag, attachment)) = edit.is_deleted_along.zip(attachment) {
            let written = set_flag(WriteContext { reader, ..context }, attachment, flag).await;
            written.with_context(|| format!("cannot change {DELETE_FLAG} of the volume {id}"))?;
        }
        if let Some(size) = edit.size {
            let grown = grow(context, id, size).await;
            grown.with_context(|| format!("cannot extend the volume {id} to {size} GiB"))?;
        }
    }
    Ok(())
}

async fn set_flag(context: WriteContext<'_>, attachment: &Found, flag: bool) -> Result<()> {
    let changes = Attributes::from_iter([(DELETE_FLAG.to_owned(), flag.into())]);
    let changes = versions::offered(&context.reader.client, &changes, Operation::Update).await?;
    let Found { address, object } = attachment;
    let writer = context.writer_for(object).await?;
    body::write(&writer, address, &changes, &changes, object).await
}

/// A volume that someone has made larger already is left as it is.
async fn grow(context: WriteContext<'_>, volume_id: &str, size: i64) -> Result<()> {
    let (deadline, address) = (context.deadline, Address::of(volume_id));
    let reader = &deadline.run(context.reader.of_type(VOLUME)).await??;
    let volume = deadline.run(reader.read_existing(&address, &[])).await??;
    let extend = (reader.client.type_.attribute("size").own_writes())
        .filter(|_| volume.get("size").and_then(Value::as_i64) < Some(size));
    if let Some(extend) = extend {
        let writer = WriteContext { reader, ..context }
            .writer_for(&volume)
            .await?;
        let value = Attributes::from_iter([(template::VALUE.to_owned(), size.into())]);
        steps::run(&writer, &extend.set, &address, volume, &value).await?;
    }
    Ok(())
}
