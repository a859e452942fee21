//! Deleting an object.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use super::old_segments::OldSegments;
use super::update::edits;
use crate::catalog::force_destroy::ForceDestroy;
use crate::catalog::hooks::shared_port;
use crate::catalog::{Address, Attributes, Form, Operation, Progress, RequestTemplate};
use crate::clouds::openstack::ordering::steps;
use crate::clouds::openstack::ordering::wait::{self, Watch};
use crate::clouds::openstack::ordering::writer::{WriteContext, Writer};
use crate::clouds::openstack::wire::request::Invocation;
use crate::http::{self, Backoff, Deadline, Method};

/// How long an object may stay "in use" by another that has just been deleted.
const TIME_TO_RELEASE: Duration = Duration::from_secs(10);

/// A request that takes back a step of `before_delete`, with the values for its templates.
type Undo<'a> = (&'a RequestTemplate, Attributes);

/// `known` is the object as last seen.
pub async fn delete(
    context: WriteContext<'_>,
    address: &Address,
    known: &Attributes,
    wait: bool,
    force: Option<&ForceDestroy>,
) -> Result<()> {
    let type_ = &context.reader.client.type_;
    if !type_.allows(Operation::Delete) {
        return Ok(());
    }
    let writer = context.writer_for(known).await?.without_waiting();
    // The segments go first: once the object is gone, nothing says which they were.
    let segments = OldSegments::of(&writer, address, known, Operation::Delete).await?;
    segments.delete(&writer).await?;
    let mut undos = Vec::new();
    let outcome = async {
        (prepare(&writer, address, &mut undos).await).context("cannot prepare the delete")?;
        send(&writer, address, known, force).await
    };
    if let Err(error) = outcome.await {
        if is_gone_after_error(&writer, address, &error).await {
            return Ok(());
        }
        return Err(match undo(context, known, undos).await {
            Ok(()) => error,
            Err(failed) => error.context(format!(
                "it was changed in order to be deleted, and cannot be changed back ({failed})"
            )),
        });
    }
    let lingers = type_.status.is_some() && !type_.deletes_at_once || writer.was_only_accepted();
    if wait && lingers && type_.is_readable() && type_.form != Form::Singleton {
        until_gone(&writer, address, known).await?;
    }
    Ok(())
}

/// Empties the lists that block a delete, and takes the steps of `before_delete`.
async fn prepare<'a>(
    writer: &Writer<'a>,
    address: &Address,
    undos: &mut Vec<Undo<'a>>,
) -> Result<()> {
    let type_ = &writer.reader.client.type_;
    let to_empty = type_.attributes.iter().filter_map(|(name, attribute)| {
        let via = attribute.own_writes()?;
        via.remove_before_delete.then_some((name.as_str(), via))
    });
    let (names, vias): (Vec<_>, Vec<_>) = to_empty.unzip();
    if names.is_empty() && type_.before_delete.is_empty() {
        return Ok(());
    }
    let read = writer.reader.read_existing(address, &names);
    let mut object = writer.deadline.run(read).await??;
    for (name, via) in names.into_iter().zip(vias) {
        let present = object.get(name).unwrap_or(&Value::Null);
        for (calls, values) in edits::own_calls(type_.attribute(name), via, &Value::Null, present) {
            steps::run(writer, calls, address, object.clone(), &values).await?;
        }
    }
    let nothing = Attributes::new();
    for step in &type_.before_delete {
        let values = steps::values_for(address, &object, &nothing);
        let taken = steps::run(
            writer,
            std::slice::from_ref(step),
            address,
            object,
            &nothing,
        )
        .await;
        let was_refused = (taken.as_ref().err())
            .and_then(anyhow::Error::downcast_ref::<http::Error>)
            .is_some_and(|error| !error.may_have_acted());
        if step.when.hold(&values, &values) && !was_refused {
            undos.extend(step.undo.as_deref().map(|undo| (undo, values)));
        }
        object = taken?;
    }
    Ok(())
}

/// Leaves an object that could not be deleted as it was found, also after an interruption.
async fn undo(
    context: WriteContext<'_>,
    known: &Attributes,
    undos: Vec<Undo<'_>>,
) -> http::Result<()> {
    let deadline = &Deadline::for_cleanup();
    for (call, values) in undos.into_iter().rev() {
        let writer = WriteContext {
            deadline,
            ..context
        }
        .writer_for(known)
        .await?;
        let invocation = Invocation::step(&context.reader.client.type_, call, values);
        writer.send(&invocation).await?;
    }
    Ok(())
}

async fn send(
    writer: &Writer<'_>,
    address: &Address,
    known: &Attributes,
    force: Option<&ForceDestroy>,
) -> Result<()> {
    let (reader, deadline) = (writer.reader, writer.deadline);
    let type_ = &reader.client.type_;
    let mut call = type_.call(Operation::Delete).clone();
    call.query
        .extend(force.into_iter().flat_map(|force| force.query.clone()));
    // The address of an imported object lacks what only its configuration says.
    let mut values = type_.parameters_in(known);
    values.extend(address.values());
    shared_port::spare_port(type_, address, known, &mut values);
    let invocation = Invocation {
        template: &call,
        ..Invocation::of(type_, Operation::Delete, values)
    };
    // A singleton is still there after its reset, so a read tells nothing.
    let is_reset = type_.form == Form::Singleton && invocation.method()? == Method::DELETE;
    let can_confirm = type_.is_readable() && !is_reset;
    let (began, mut backoff) = (tokio::time::Instant::now(), Backoff::default());
    loop {
        let refusal = match writer.send(&invocation).await {
            // The 404 may be about another object, such as a subnet that is going as well.
            Err(error) if error.is_gone() => {
                if !can_confirm || deadline.run(reader.read(address)).await??.is_none() {
                    return Ok(());
                }
                error.despite_the_object()
            }
            Err(error) if error.is_conflict() => {
                error.or_next_step("Remove what still uses it, then try again.")
            }
            outcome => return Ok(outcome.map(drop)?),
        };
        if began.elapsed() >= TIME_TO_RELEASE {
            return Err(refusal.into());
        }
        deadline.pause(&mut backoff).await?;
    }
}

/// Another client's delete, or our own with its answer lost, may have got there first. A server refuses
/// to repeat a delete that is under way, so that one is waited for.
async fn is_gone_after_error(
    writer: &Writer<'_>,
    address: &Address,
    error: &anyhow::Error,
) -> bool {
    let (reader, deadline) = (writer.reader, writer.deadline);
    if !reader.client.type_.is_readable() {
        return false;
    }
    let may_be_under_way = (error.downcast_ref::<http::Error>())
        .is_some_and(|error| error.may_have_acted() || error.is_gone());
    match deadline.run(reader.read(address)).await {
        Ok(Ok(None)) => true,
        Ok(Ok(Some(object)))
            if may_be_under_way && reader.client.type_.progress(&object) == Progress::Busy =>
        {
            let watch = Watch::new(reader, address, deadline).for_status_only();
            matches!(watch.until_settled(&[]).await, Ok(None))
        }
        _ => false,
    }
}

async fn until_gone(writer: &Writer<'_>, address: &Address, known: &Attributes) -> Result<()> {
    let client = &writer.reader.client;
    let status = |object: &Attributes| client.type_.status.as_ref()?.value(object);
    let mut watch = Watch::new(writer.reader, address, writer.deadline).for_status_only();
    // What the delete has made busy may be polled for many deletes at once, and settles when they end.
    if let Some((other, at)) = watch.holder().await.or_else(|| writer.owner_above()) {
        let is_busy = |object: &Attributes| other.client.type_.progress(object) == Progress::Busy;
        wait::briefly_while(&other, &at, writer.deadline, is_busy).await;
    } else if writer.was_only_accepted() {
        watch = watch.with_first_pause();
    }
    let mut last_status = status(known);
    while let Some(object) = watch.next(&[]).await? {
        // An object that had failed before stays so for a while. Only a new failure is the delete's.
        let earlier = std::mem::replace(&mut last_status, status(&object));
        let is_new = earlier.is_some() && earlier != last_status;
        if is_new && client.type_.progress(&object) == Progress::Failed {
            return Err(wait::failure(client, address, &object));
        }
    }
    Ok(())
}
