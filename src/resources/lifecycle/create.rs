//! Creating an object, or adopting one in its place.

use anyhow::{Context as _, Result, bail};

use super::context::{ADOPT_EXISTING, Checkpoint, Context, REGION, SignedInApi, Stored};
use super::messages::titled;
use super::{server_writes, update};
use crate::catalog::{Attributes, Form, Operation, TypeRef, json, template};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Fate, FateLock, Found};
use crate::clouds::session::ServiceSpec;
use crate::http::Deadline;
use crate::plugin::{Diagnostic, Plan};
use crate::reconcile::{Declared, DeclaredKey, Finding, Record, Secrecy, Update, Written};
use crate::resources::timeouts;

pub async fn create(
    context: Context<'_>,
    wanted: &Declared,
    checkpoint: Checkpoint<'_>,
) -> Result<Stored> {
    let outcome = create_or_adopt(context, wanted, checkpoint).await;
    outcome.map_err(|error| titled("create", &wanted.type_, error))
}

async fn create_or_adopt(
    context: Context<'_>,
    wanted: &Declared,
    checkpoint: Checkpoint<'_>,
) -> Result<Stored> {
    let type_ = &wanted.type_;
    let connection = context.connect(wanted).await?;
    let deadline = context.deadline(type_, timeouts::TimeoutKind::Create);
    let mut values = (connection.api.with_defaults(wanted.values(Secrecy::ALL))).await?;

    let adopts = context.settings.get(ADOPT_EXISTING).as_bool() == Some(true)
        || !type_.allows(Operation::Create);
    if adopts
        && let Some((found, mut fate)) = deadline.run(find_to_adopt(&connection, &values)).await??
    {
        let name = type_.import_id(&found.address);
        let adopted = adopt(context, &connection, wanted, found, &deadline).await;
        let adopted = adopted.with_context(|| match type_.allows(Operation::Create) {
            true => format!("cannot adopt {name}, which was left in place"),
            false => format!("cannot set {name}"),
        })?;
        fate.set(&adopted.object, Fate::Taken);
        return Ok(adopted);
    }

    let named = server_writes::look_up_networks(&connection.api, &mut values, &[]);
    deadline.run(Box::pin(named)).await??;

    // Where the configuration gives the address, an old resource of this run may have the same one.
    let fate = match type_.address(&values, type_.chosen_id(&values)) {
        Some(address) => Some(deadline.run(connection.api.lock_fate(&address)).await?),
        None => None,
    };
    let created = connection.api.create(&values, &deadline).await?;
    if let Some(mut fate) = fate {
        fate.set(&created.object, Fate::Taken);
    }
    let mut record = Record::new(created.address.clone(), wanted);
    let mut unfinished = record.clone();
    unfinished.absorb(&created.object, Some(&Written::default()));
    checkpoint(&connection.stored(unfinished, created.object.clone()));
    if let Some(recovery) = &created.recovery {
        context.call.report(recovered(wanted, recovery));
    }

    let finishing = async {
        let api = &connection.api;
        let mut object = api
            .finish_create(&created, &values, context.waits(), &deadline)
            .await?;
        record.follow_address(&object);
        let known = match created.recovery {
            None => type_.known_from_create(&values, &object),
            Some(_) => Attributes::new(),
        };
        deadline
            .run_with_grace(connection.complete(&record.address(), wanted, &mut object, &known))
            .await??;
        anyhow::Ok(object)
    };
    let mut object = finishing
        .await
        .context("the object was created and is in the state")?;
    // Only the answer to the create has a secret that is shown once.
    for (name, secret) in created
        .object
        .iter()
        .filter(|(name, _)| type_.is_secret(name))
    {
        if object.get(name).is_none_or(json::is_empty) {
            object.insert(name.clone(), secret.clone());
        }
    }
    let mut findings = record.absorb(
        &object,
        Some(&Written::by_create(
            wanted.values(Secrecy::ALL),
            context.settles(type_),
        )),
    );
    // Some servers heed a value only in an update. The object is healthy whatever comes of that.
    let update = Update::new(wanted, &record);
    let is_resent = |finding: &Finding| matches!(finding, Finding::Ignored(name, _) if !wanted.is_destructive(name));
    if findings.iter().any(is_resent) {
        let request = update.request(object.clone());
        match update::send(context, &connection, &update, &request, &deadline, &|_| {}).await {
            Ok(stored) => {
                findings.retain(|finding| !is_resent(finding));
                context.report(wanted, &stored.record, &findings)?;
                return Ok(stored);
            }
            Err(error) => tracing::debug!("an update did not mend the create: {error:#}"),
        }
    }
    context.report(wanted, &record, &findings)?;
    Ok(connection.stored(record, object))
}

/// The id that a create will give, where that is the object's name or the like. What quotes it is then
/// left alone by a replacement.
pub fn known_id(wanted: &Declared) -> Option<String> {
    let type_ = &wanted.type_;
    let is_open = |key: &DeclaredKey| key.is_known && !wanted.is_secret(key);
    let mut identifying = (wanted.keys.iter()).filter(|key| type_.is_identifying(&key.name));
    let is_named = type_.form == Form::Collection && wanted.key(template::ID).is_none();
    let is_certain = type_.id_template().is_none() || identifying.all(is_open);
    let id = type_.chosen_id(&wanted.values(&[Secrecy::Plain]));
    id.filter(|_| is_named && is_certain)
}

/// Shows a new object's region where the provider's settings name one.
pub fn plan_region(clouds: &Clouds, type_: &TypeRef, plan: &mut Plan<'_>) {
    if plan.config.get(REGION).is_null()
        && let Some(region) = clouds.session.region_of(&ServiceSpec::of(&type_.service))
    {
        plan.planned.set(REGION, region);
    }
}

/// The object to adopt, with a lock that keeps this run's deletes away from it. `None` if one has to be created.
async fn find_to_adopt(
    connection: &SignedInApi<'_>,
    values: &Attributes,
) -> Result<Option<(Found, FateLock)>> {
    let (api, type_) = (&connection.api, &connection.api.type_);
    let Some(found) = api.find_to_adopt(values).await? else {
        return Ok(None);
    };
    let fate = api.lock_fate(&found.address).await;
    match fate.get(&found.object) {
        None | Some(Fate::Taken) => Ok(Some((found, fate))),
        Some(Fate::Deleted) if type_.allows(Operation::Create) => Ok(None),
        // The delete of what cannot be created has only reset it.
        Some(Fate::Deleted) => Ok(Some((found, fate))),
        Some(Fate::NotDeleted) => bail!(
            "{} is not adopted, since another resource has just failed to delete it and would try again. \
             To keep the object under a new label, use a `moved` block.",
            type_.import_id(&found.address)
        ),
    }
}

fn recovered(wanted: &Declared, recovery: &str) -> Diagnostic {
    let attributes = wanted.type_.attributes.iter();
    let made =
        attributes.filter(|(name, attribute)| attribute.secret && wanted.key(name).is_none());
    let names: Vec<&str> = made.map(|(name, _)| name.as_str()).collect();
    let mut detail = recovery.to_owned();
    if !names.is_empty() {
        detail += &format!(
            "\n\nA secret may be lost: if the answer held one that is shown only once ({}), the state lacks it. Use -replace to get a new one.",
            names.join(", ")
        );
    }
    Diagnostic::warning("The object was found after a lost answer", detail)
}

/// Stores nothing until the adoption is whole, since the next apply would destroy a tainted object.
async fn adopt(
    context: Context<'_>,
    connection: &SignedInApi<'_>,
    wanted: &Declared,
    found: Found,
    deadline: &Deadline,
) -> Result<Stored> {
    let type_ = &wanted.type_;
    let mut object = found.object;
    if type_.is_readable() {
        object = deadline
            .run(connection.api.read(&found.address))
            .await??
            .unwrap_or(object);
    }
    let mut record = Record::adopted(type_, found.address);
    record.follow_address(&object);
    let (address, nothing) = (record.address(), Attributes::new());
    deadline
        .run(connection.complete(&address, wanted, &mut object, &nothing))
        .await??;

    let adoption = Update::adopting(wanted, &record, &object);
    let request = adoption.request(object);
    let create_only = update::changed(&request, |name| wanted.is_destructive(name));
    if !create_only.is_empty() {
        bail!(
            "its {create_only} differs and cannot be changed. Correct the configuration, or delete the object."
        );
    }
    update::send(context, connection, &adoption, &request, deadline, &|_| {}).await
}
