//! Deleting an object.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;

use super::blockers;
use super::detach;
use super::old_segments::OldSegments;
use super::update::edits;
use crate::catalog::force_destroy::ForceDestroy;
use crate::catalog::hooks::shared_port;
use crate::catalog::{
    Address, Attributes, Form, OnDelete, Operation, Place, Progress, RequestTemplate, template,
};
use crate::clouds::openstack::ordering::course::{Course, Outlook};
use crate::clouds::openstack::ordering::steps;
use crate::clouds::openstack::ordering::wait::{self, Watch};
use crate::clouds::openstack::ordering::writer::{WriteContext, Writer};
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::wire::retry::{Patience, Tried, retry};
use crate::http::{self, Deadline, Method, Stopped};

/// How long an object may stay "in use" by another that has just been deleted.
const TIME_TO_RELEASE: Patience = Patience::Time(Duration::from_secs(10));

/// An object that has its old status back for this long is not about to go.
const TIME_TO_VANISH: Duration = Duration::from_secs(3);

/// A guest that would not let go of a disk often does when it is asked again.
const DELETES_GIVEN_UP: Patience = Patience::Attempts(3);

/// How the services that answer with a 400 say that another object needs this one.
const IN_USE: [&str; 5] = [
    "in use",
    "being used",
    "used by",
    "referenced by",
    "dependent",
];

const ADVICE_IN_USE: &str = "Remove what still uses it, then try again. If it is being replaced, give it \
    `lifecycle { create_before_destroy = true }`, so that its users move to the new one first.";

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
        (prepare(&writer, address, known, force.is_some(), &mut undos).await)
            .context("cannot prepare the delete")?;
        let sent = send(&writer, address, known, force).await;
        let is_forbidden = (sent.as_ref().err())
            .and_then(anyhow::Error::downcast_ref::<http::Error>)
            .is_some_and(|error| error.status() == Some(403));
        match is_forbidden && Box::pin(detach::from_its_server(context, address)).await? {
            true => send(&writer, address, known, force).await,
            false => sent,
        }
    };
    if let Err(mut error) = outcome.await {
        if is_gone_after_error(&writer, address, &error).await {
            return Ok(());
        }
        name_blockers(context, address, known, &mut error).await;
        return Err(match undo(context, known, undos).await {
            Ok(()) => error,
            Err(failed) => error.context(format!(
                "it was changed in order to be deleted, and cannot be changed back ({failed})"
            )),
        });
    }
    let lingers = (type_.status.as_ref()).is_some_and(|status| status.on_delete != OnDelete::Gone)
        || writer.was_only_accepted();
    if !(wait && lingers && type_.is_readable()) || type_.form == Form::Singleton {
        return Ok(());
    }
    let writer = &writer;
    let attempt = |earlier: u32| async move {
        if earlier > 0
            && let Err(error) = send(writer, address, known, force).await
            && !is_gone_after_error(writer, address, &error).await
        {
            return Err(error);
        }
        until_gone(writer, address, known).await
    };
    retry(context.deadline, attempt).await
}

/// Adds to a refusal the objects that may be its cause.
async fn name_blockers(
    context: WriteContext<'_>,
    address: &Address,
    known: &Attributes,
    error: &mut anyhow::Error,
) {
    // A refusal that is repeated until the time is up ends as a timeout.
    let is_late = matches!(context.deadline.check(), Err(Stopped::TimedOut(_)));
    let refusal = (error.downcast_mut::<http::Error>())
        .filter(|refusal| is_late || matches!(refusal.status(), Some(400 | 409)));
    let Some(refusal) = refusal else {
        return;
    };
    let mut object = known.clone();
    object.extend(address.values());
    let described = (context.deadline).run_with_grace(blockers::describe(context.reader, &object));
    if let Ok(Some(lines)) = described.await {
        *refusal = refusal.clone().with_findings(&lines);
    }
}

/// Empties the lists that block a delete, and takes the steps of `before_delete`.
async fn prepare<'a>(
    writer: &Writer<'a>,
    address: &Address,
    known: &Attributes,
    is_forced: bool,
    undos: &mut Vec<Undo<'a>>,
) -> Result<()> {
    let type_ = &writer.reader.client.type_;
    let to_empty = type_.attributes.iter().filter_map(|(name, attribute)| {
        let via = attribute.own_writes()?;
        via.remove_before_delete.then_some((name.as_str(), via))
    });
    let (names, vias): (Vec<_>, Vec<_>) = to_empty.unzip();
    // A step that the configuration has not asked for costs no read.
    let is_setting =
        |name: &str| name == template::IS_FORCED || type_.attribute(name).place == Place::Local;
    let mut settings = known.clone();
    settings.retain(|name, _| is_setting(name));
    settings.insert(template::IS_FORCED.into(), is_forced.into());
    let asked_for: Vec<&RequestTemplate> = (type_.before_delete.iter())
        .filter(|step| step.when.only(is_setting).hold(&settings, &settings))
        .collect();
    if names.is_empty() && asked_for.is_empty() {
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
    for step in asked_for {
        let values = steps::values_for(address, &object, &settings);
        let taken = steps::run(
            writer,
            std::slice::from_ref(step),
            address,
            object,
            &settings,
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
    let forced = force.and_then(|force| force.call.as_ref());
    let mut call = forced.unwrap_or(type_.call(Operation::Delete)).clone();
    call.query
        .extend(force.into_iter().flat_map(|force| force.query.clone()));
    // The address of an imported object lacks what only its configuration says.
    let mut values = type_.parameters_in(known);
    values.extend(address.values());
    shared_port::spare_port(type_, address, known, &mut values);
    let invocation = &Invocation {
        template: &call,
        repeatable: forced.map(|_| true),
        ..Invocation::of(type_, Operation::Delete, values)
    };
    // A singleton is still there after its reset, so a read tells nothing.
    let is_reset = type_.form == Form::Singleton && invocation.method()? == Method::DELETE;
    let can_confirm = type_.is_readable() && !is_reset;
    let attempt = |_: u32| async move {
        let refusal = match writer.send(invocation).await {
            Ok(_) => return anyhow::Ok(Tried::Done(())),
            // The 404 may be about another object, such as a subnet that is going as well.
            Err(error) if error.is_gone() => {
                if !can_confirm || deadline.run(reader.read(address)).await??.is_none() {
                    return Ok(Tried::Done(()));
                }
                error.despite_the_object()
            }
            Err(error) if says_in_use(&error) => error.or_next_step(ADVICE_IN_USE),
            Err(error) => return Err(error.into()),
        };
        Ok(Tried::Again(refusal, TIME_TO_RELEASE))
    };
    retry(deadline, attempt).await
}

fn says_in_use(error: &http::Error) -> bool {
    let message = error.message().to_lowercase();
    error.is_conflict()
        || error.status() == Some(400) && IN_USE.iter().any(|words| message.contains(words))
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

/// Fails on a new failure, and asks for another delete if the object goes back to a ready status.
async fn until_gone(
    writer: &Writer<'_>,
    address: &Address,
    known: &Attributes,
) -> Result<Tried<()>> {
    let client = &writer.reader.client;
    let mut watch = (Watch::new(writer.reader, address, writer.deadline).for_status_only())
        .with_status_source();
    // What the delete has made busy may be polled for many deletes at once, and settles when they end.
    let above = (writer.owner_above()).map(|owner| (owner.reader.clone(), owner.address.clone()));
    if let Some((other, at)) = watch.status_source().await.or(above) {
        let is_busy = |object: &Attributes| other.client.type_.progress(object) == Progress::Busy;
        wait::briefly_while(&other, &at, writer.deadline, is_busy).await;
    } else if writer.was_only_accepted() {
        watch = watch.with_first_pause();
    }
    let status = client.type_.status.as_ref();
    let mut course = status.map(|status| {
        Course::new(status, known, true).busy_already(status.on_delete == OnDelete::Busy)
    });
    let gone = watch.until(&[], |look, elapsed| {
        let Some(look) = look else {
            return Some(Ok(Tried::Done(())));
        };
        let (status, source) = (status?, look.status_source());
        // A volume is free a moment before its attachment goes.
        if status.progress(source) == Progress::Gone {
            return None;
        }
        match course.as_mut()?.see(source, elapsed) {
            Outlook::Failed => Some(Err(wait::failure(client, address, source))),
            // Elsewhere an earlier change may just have ended, with the delete still to come.
            Outlook::ReadyAgain(time)
                if time >= TIME_TO_VANISH && status.on_delete == OnDelete::Busy =>
            {
                let given_up = http::Error::setup(format!(
                    "the server took the delete and then gave up, so the status is {} again. {}\n\
                     Stop what still uses the object, then try again.",
                    status.value(source).unwrap_or_default(),
                    wait::reason(client, source)
                ));
                Some(Ok(Tried::Again(given_up, DELETES_GIVEN_UP)))
            }
            _ => None,
        }
    });
    gone.await?
}
