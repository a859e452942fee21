//! Refreshing and importing an object.

use anyhow::{Context as _, Result, bail};

use super::context::{Context, SignedInApi, Stored};
use super::{losses, messages};
use crate::catalog::{Address, Attributes, TypeRef};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found, Hazard};
use crate::http;
use crate::plugin::{Diagnostic, HandlerContext, ListQuery, Listed, Value};
use crate::reconcile::{OwnerCheck, Record};

/// `None` if the object is gone.
pub async fn read(context: Context<'_>, record: Record) -> Result<Option<Stored>> {
    let type_ = record.type_().clone();
    let outcome = read_and_absorb(context, record).await;
    outcome.map_err(|error| messages::titled("refresh", &type_, error))
}

async fn read_and_absorb(context: Context<'_>, mut record: Record) -> Result<Option<Stored>> {
    let connection = context.connect(&record.declared).await?;
    if !record.learn_user(connection.caller.user_id.as_deref()) {
        bail!("sign in as the user who owns this {}", record.type_());
    }
    if let OwnerCheck::OtherUser(owner) = record.check_owner(&connection.caller) {
        return Ok(Some(leave_unread(context, record, owner)));
    }
    let refreshing = refresh(&connection, &record);
    let refreshed = in_own_project(&connection, &record, refreshing).await;
    // An administrator can read another user's object, and a colleague cannot.
    if let Some(owner) = record.other_user(&connection.caller)
        && !record.is_unread()
        && is_hidden_from_caller(context, &connection, &owner, &refreshed).await
    {
        return Ok(Some(leave_unread(context, record, owner)));
    }
    let Some(object) = refreshed? else {
        return Ok(None);
    };
    if record.type_().is_unreachable(&object) {
        let detail = format!(
            "The service cannot reach {} at present, so it is taken to be as it was last seen.",
            record.import_id()
        );
        (context.call).report(Diagnostic::warning("The object was not refreshed", detail));
        let known = record.view.resource.clone();
        return Ok(Some(connection.stored(record, known)));
    }
    let findings = record.absorb(&object, None);
    context.report(&record.declared, &record, &findings)?;
    warn_of_failure(context, &connection, &record, &object);
    losses::note_volumes(&context.call.context.openstack.hazards, &record, false);
    Ok(Some(connection.stored(record, object)))
}

/// The state may hold the only copy of a private key, so it stays as it is.
fn leave_unread(context: Context<'_>, record: Record, owner: String) -> Stored {
    let hazards = &context.call.context.openstack.hazards;
    hazards.note(record.import_id(), Hazard::OtherUser(owner));
    Stored {
        record,
        object: Attributes::new(),
        region: None,
    }
}

/// Whether another user's object was not found only because the caller may not see that user's.
async fn is_hidden_from_caller(
    context: Context<'_>,
    connection: &SignedInApi<'_>,
    owner: &str,
    refreshed: &Result<Option<Attributes>>,
) -> bool {
    let read_owner = async {
        let engine = &context.call.context.openstack;
        let users = engine.catalog().qualified("identity/user")?;
        let api = engine.api(&users, connection.api.region(), None).await?;
        anyhow::Ok(api.read(&Address::of(owner)).await?)
    };
    let is_forbidden = |error: &anyhow::Error| {
        (error.downcast_ref::<http::Error>()).is_some_and(|error| error.status() == Some(403))
    };
    match refreshed {
        Ok(Some(_)) => false,
        // A list leaves out without a word what the caller may not see.
        Ok(None) => read_owner.await.is_err_and(|error| is_forbidden(&error)),
        Err(error) => is_forbidden(error),
    }
}

/// Fails before a write that would reach the signed-in user's object of the same name.
pub(super) fn check_user(connection: &SignedInApi<'_>, record: &Record) -> Result<()> {
    match record.check_owner(&connection.caller) {
        OwnerCheck::OtherUser(owner) => {
            Err(messages::other_users_object(&record.import_id(), &owner).into())
        }
        _ => Ok(()),
    }
}

/// Fails before the delete of another user's object that the caller cannot see, since that would seem to be gone.
pub(super) async fn check_visible(
    context: Context<'_>,
    connection: &SignedInApi<'_>,
    record: &Record,
) -> Result<()> {
    let owner = record.other_user(&connection.caller);
    let Some(owner) = owner.filter(|_| record.type_().is_readable()) else {
        return Ok(());
    };
    let read = connection.api.read(&record.address()).await;
    match is_hidden_from_caller(context, connection, &owner, &read.map_err(Into::into)).await {
        true => Err(messages::other_users_object(&record.import_id(), &owner).into()),
        false => Ok(()),
    }
}

async fn refresh(connection: &SignedInApi<'_>, record: &Record) -> Result<Option<Attributes>> {
    let (api, address, known) = (&connection.api, record.address(), &record.view.resource);
    let Some(mut object) = api.refresh(&address, known).await? else {
        return Ok(None);
    };
    if api.type_.is_unreachable(&object) {
        if known.is_empty() {
            bail!("the service cannot reach it at present. Try again later.");
        }
        return Ok(Some(object));
    }
    if record.is_unedited_import() {
        api.complete_all(
            &address,
            &mut object,
            |attribute| attribute.is_returned(),
            known,
        )
        .await?;
    } else {
        connection
            .complete(&address, &record.declared, &mut object, known)
            .await?;
    }
    api.type_.hide_unfinished(&mut object, known);
    Ok(Some(object))
}

/// Awaits a read of the object, unless the answer would be about another object or prove nothing.
pub(super) async fn in_own_project(
    connection: &SignedInApi<'_>,
    record: &Record,
    read: impl Future<Output = Result<Option<Attributes>>>,
) -> Result<Option<Attributes>> {
    let read = async {
        read.await
            .with_context(|| format!("cannot read {}", record.import_id()))
    };
    let OwnerCheck::OtherProject(project) = record.check_owner(&connection.caller) else {
        return read.await;
    };
    let object = if record.type_().has_local_name() {
        None
    } else {
        read.await?
    };
    match object {
        None => Err(messages::wrong_project(
            record,
            &project,
            &connection.caller,
        )),
        found => Ok(found),
    }
}

fn warn_of_failure(
    context: Context<'_>,
    connection: &SignedInApi<'_>,
    record: &Record,
    object: &Attributes,
) {
    let Some(mut failure) = connection.api.failure_of(&record.address(), object) else {
        return;
    };
    if record.may_quote_write_only(object) {
        failure = format!(
            "{} has a failed status. The server's reason may quote a write-only value, so ask the service's own client for it.",
            record.import_id()
        );
    }
    let detail = format!(
        "{failure}\nA plan compares attributes, so it may not show this. Mend the object or its configuration, or use -replace."
    );
    context
        .call
        .report(Diagnostic::warning("The object has failed", detail));
}

/// Finds the object that the tail of an import id names. The read that follows fills its record.
pub async fn import(
    call: &HandlerContext<Clouds>,
    type_: &TypeRef,
    region: Option<&str>,
    tail: &str,
) -> Result<Stored> {
    if !type_.is_manageable() {
        bail!(
            "{type_} can only be read. Look it up with the data source polystack_generic_resource."
        );
    }
    if !type_.is_readable() {
        bail!("{type_} is an action and leaves no object to import.");
    }
    let api = call.context.openstack.api(type_, region, None).await?;
    let Found {
        mut address,
        object,
    } = (api.find(tail).await).map_err(|error| messages::titled("import", type_, error))?;
    for (name, value) in type_.parameters_in(&object) {
        address.parameters.entry(name).or_insert(value);
    }
    Ok(Stored {
        record: Record::imported(type_, address),
        object,
        region: api.region().map(String::from),
    })
}

/// What a search has `found`, each in the state that its import would have.
pub async fn list(
    api: &Api<'_>,
    found: Vec<Found>,
    query: &ListQuery,
    state_of: impl Fn(&Stored) -> Value,
) -> Result<Vec<Listed>> {
    let mut listed = Vec::new();
    for mut found in found.into_iter().take(query.limit) {
        if query.include_resource {
            api.enrich(&mut found, |attribute| attribute.is_returned())
                .await?;
        }
        let Found { address, object } = found;
        let display_name = api.name_of(&object).unwrap_or_else(|| address.id.clone());
        let mut record = Record::imported(&api.type_, address);
        record.absorb(&object, None);
        let state = state_of(&Stored {
            record,
            object,
            region: api.region().map(String::from),
        });
        listed.push(Listed {
            display_name,
            state,
        });
    }
    Ok(listed)
}
