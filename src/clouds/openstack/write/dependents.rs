//! Deleting the objects that block another's delete, for `force_destroy`.

use anyhow::{Context, Result};
use futures::{StreamExt, TryStreamExt};
use serde_json::Value;

use super::{delete, related};
use crate::catalog::force_destroy::{BulkDelete, Dependents, ForceDestroy};
use crate::catalog::{Address, Attributes, Progress, template};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http;

const PARALLEL_DELETES: usize = 8;

/// A delete may bring back an older version of its object, and someone may still be adding more.
const MOST_PASSES: usize = 20;

/// A pass stops here, far inside the limits on one list, and does not count.
const OBJECTS_IN_A_PASS: usize = 100_000;

pub async fn delete_all(
    context: WriteContext<'_>,
    address: &Address,
    force: &ForceDestroy,
) -> Result<()> {
    if force.dependents.is_empty() {
        return Ok(());
    }
    // If the object is gone, what is found in its place depends on another.
    let Some(mut object) = context.deadline.run(context.reader.read(address)).await?? else {
        return Ok(());
    };
    object.extend(address.values());
    for dependents in &force.dependents {
        let deleted = delete_of_type(context, dependents, object.clone()).await;
        deleted.with_context(|| format!("cannot remove {}", force.removes))?;
    }
    Ok(())
}

/// Deletes the object's owner, with all that is under it, if that has failed. `known` is the object as last seen.
pub async fn delete_failed_owner(context: WriteContext<'_>, known: &Attributes) -> Result<()> {
    let writer = context.writer_for(known).await?;
    let Some(owner) = writer.owner_above() else {
        return Ok(());
    };
    let (reader, address) = (&owner.reader, &owner.address);
    let type_ = &reader.client.type_;
    let object = context.deadline.run(reader.read(address)).await??;
    let Some(object) = object.filter(|object| type_.progress(object) == Progress::Failed) else {
        return Ok(());
    };
    let (context, force) = (
        WriteContext { reader, ..context },
        type_.force_destroy.as_deref(),
    );
    let deleted = delete::delete(context, address, &object, true, force).await;
    deleted.with_context(|| format!("cannot delete the failed {}", type_.import_id(address)))
}

async fn delete_of_type(
    context: WriteContext<'_>,
    dependents: &Dependents,
    object: Attributes,
) -> Result<()> {
    let (deadline, client) = (context.deadline, &context.reader.client);
    let values = (deadline.run(related::values(client, dependents, object))).await??;
    let reader = &deadline
        .run(context.reader.of_type(&dependents.type_name))
        .await??;
    let context = WriteContext { reader, ..context };
    let mut passes = 0;
    while passes < MOST_PASSES {
        let mut listing = related::listing(&reader.client, dependents, &values).await?;
        let mut deleted = 0;
        while deleted < OBJECTS_IN_A_PASS
            && let Some(mut page) = deadline.run(listing.next_page(&reader.client)).await??
        {
            page.retain(|found| dependents.when.hold(&found.object, &values));
            delete_page(context, &page).await?;
            deleted += page.len();
        }
        if deleted == 0 {
            break;
        }
        passes += usize::from(deleted < OBJECTS_IN_A_PASS);
    }
    Ok(())
}

async fn delete_page(context: WriteContext<'_>, page: &[Found]) -> Result<()> {
    let type_ = &context.reader.client.type_;
    let bulk = type_.bulk_delete.as_deref();
    for batch in page.chunks(bulk.map_or(usize::MAX, |bulk| bulk.limit.max(1))) {
        if let Some(bulk) = bulk
            && delete_in_bulk(context, bulk, batch).await?
        {
            continue;
        }
        // The cloud has no bulk delete, or left some objects. Their own deletes say why.
        let deletes: Vec<_> = (batch.iter())
            .map(|Found { address, object }| async move {
                let deleted = delete::delete(context, address, object, true, None).await;
                deleted.with_context(|| type_.import_id(address))
            })
            .collect();
        let deletes = futures::stream::iter(deletes).buffer_unordered(PARALLEL_DELETES);
        deletes.try_collect::<()>().await?;
    }
    Ok(())
}

/// Whether the answer accounts for every object.
async fn delete_in_bulk(
    context: WriteContext<'_>,
    bulk: &BulkDelete,
    batch: &[Found],
) -> Result<bool> {
    let client = &context.reader.client;
    let lines = batch.iter().filter_map(|found| {
        let line = template::render_text(&bulk.line, &found.address.values())?;
        Some(http::encode(&line).replace("%2F", "/") + "\n")
    });
    let lines: String = lines.collect();
    let invocation = Invocation::step(&client.type_, &bulk.call, Attributes::new());
    let request = invocation.request(client).await?.bytes("text/plain", lines);
    let reply = context
        .deadline
        .run(client.send(request.repeatable(true)))
        .await?;
    let answer = reply
        .and_then(http::Response::into_json)
        .unwrap_or_default();
    let counts = (bulk.counts.iter()).filter_map(|name| answer.get(name).and_then(Value::as_u64));
    Ok(counts.fold(0, u64::saturating_add) == batch.len() as u64)
}
