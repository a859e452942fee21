//! Updating an object in place.

use anyhow::{Context as _, Result, bail};

use super::context::{Checkpoint, Context, SignedInApi, Stored};
use super::messages::titled;
use super::read::{check_user, in_own_project};
use super::{defaults, server_writes};
use crate::catalog::Attributes;
use crate::clouds::openstack;
use crate::http::Deadline;
use crate::reconcile::{Declared, Ending, Record, Secrecy, Update, WritesToSend};
use crate::resources::timeouts::TimeoutKind;

pub async fn update(
    context: Context<'_>,
    wanted: &Declared,
    prior: &Record,
    checkpoint: Checkpoint<'_>,
) -> Result<Stored> {
    let outcome = read_and_write(context, wanted, prior, checkpoint).await;
    outcome.map_err(|error| titled("update", &wanted.type_, error))
}

async fn read_and_write(
    context: Context<'_>,
    wanted: &Declared,
    prior: &Record,
    checkpoint: Checkpoint<'_>,
) -> Result<Stored> {
    let update = Update::new(wanted, prior);
    if !update.needs_request() {
        return Ok(Stored {
            record: update.without_request(),
            object: Attributes::new(),
            region: None,
        });
    }
    let name = prior.import_id();
    let connection = context.connect(wanted).await?;
    check_user(&connection, prior)?;
    let deadline = context.deadline(&wanted.type_, TimeoutKind::Update);
    let fresh = deadline.run(read_afresh(&connection, &update)).await??;
    let resolving = defaults::resolved(&connection, wanted, prior, &fresh);
    let wanted = &deadline.run(resolving).await??;
    let update = Update::new(wanted, prior);
    let mut request = update.request(fresh);
    // A key that is only respelt is not removed, so it is no failure that the server still shows it.
    request.changes = wanted.type_.with_header_keys_folded(&request.changes);
    let create_only = changed(&request, |name| {
        wanted.forces_replacement(name) && prior.disks_edited_in_place(wanted, name).is_none()
    });
    if !create_only.is_empty() {
        bail!(
            "{create_only} of {name} cannot be changed in place, which was not known when the plan was made. \
             Nothing was changed. Apply again with -replace for this resource."
        );
    }
    let sent = send(
        context,
        &connection,
        &update,
        &request,
        &deadline,
        checkpoint,
    )
    .await;
    sent.with_context(|| format!("cannot update {name}"))
}

/// The names of those changes that `is_meant` picks, for a message.
pub(super) fn changed(request: &WritesToSend, is_meant: impl Fn(&str) -> bool) -> String {
    let names = request.changes.keys().map(String::as_str);
    names
        .filter(|name| is_meant(name))
        .collect::<Vec<_>>()
        .join(", ")
}

/// Sends the request, and records whatever became of it.
pub(super) async fn send(
    context: Context<'_>,
    connection: &SignedInApi<'_>,
    update: &Update<'_>,
    request: &WritesToSend,
    deadline: &Deadline,
    checkpoint: Checkpoint<'_>,
) -> Result<Stored> {
    let (wanted, address) = (update.wanted, update.prior.address());
    let named = server_writes::with_network_ids(&connection.api, update, request);
    let request = &deadline.run(Box::pin(named)).await??;
    let mut written = Vec::new();
    let writing = async {
        if request.changes.is_empty() {
            return Ok(request.before.clone());
        }
        let mut changes = server_writes::as_steps(update, request)?;
        update.prior.pin_elements(&mut changes);
        let write = openstack::UpdateRequest {
            address: &address,
            changes: &changes,
            configured: &request.repeated,
            current: &request.before,
            wait: context.waits(),
            deadline,
        };
        let mut object = connection.api.update(&write, &mut written).await?;
        deadline
            .run(complete(connection, update, &mut object))
            .await??;
        anyhow::Ok(object)
    };
    match writing.await {
        Ok(object) => {
            let ending = Ending::Succeeded {
                object: &object,
                is_settled: context.settles(&wanted.type_),
            };
            let (record, findings) = update.finish(request, &ending);
            let stored = connection.stored(record, object);
            checkpoint(&stored);
            context.report(wanted, &stored.record, &findings)?;
            Ok(stored)
        }
        Err(error) => {
            let read = context
                .until_cancelled()
                .run(read_afresh(connection, update))
                .await;
            let object = read.ok().and_then(Result::ok);
            let ending = Ending::Failed {
                written: &written,
                object: object.as_ref(),
            };
            let (record, _) = update.finish(request, &ending);
            checkpoint(&connection.stored(record, object.unwrap_or_default()));
            Err(error)
        }
    }
}

async fn read_afresh(connection: &SignedInApi<'_>, update: &Update<'_>) -> Result<Attributes> {
    let prior = update.prior;
    if !prior.type_().is_readable() {
        return Ok(prior.view.resource.clone());
    }
    let read = async { Ok(connection.api.read(&prior.address()).await?) };
    let mut object = in_own_project(connection, prior, read)
        .await?
        .with_context(|| {
            format!(
                "{} no longer exists. Run apply again to have it made anew.",
                prior.import_id()
            )
        })?;
    complete(connection, update, &mut object).await?;
    (prior.type_()).hide_unfinished(&mut object, &prior.view.resource);
    Ok(object)
}

/// Adds what only further calls show. Around a write, nothing that was read earlier can be trusted.
async fn complete(
    connection: &SignedInApi<'_>,
    update: &Update<'_>,
    object: &mut Attributes,
) -> Result<()> {
    let (wanted, prior) = (update.wanted, update.prior);
    connection
        .complete(&prior.address(), wanted, object, &Attributes::new())
        .await?;
    // The keys that are to be removed must show too.
    wanted
        .type_
        .fill_rest(object, &prior.declared.values(Secrecy::STORED));
    Ok(())
}
