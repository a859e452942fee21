//! Creating an object, and never twice.

mod answer;
mod at_address;
mod batch_add;
mod in_collection;
mod order;

use anyhow::Result;

pub use self::answer::Created;
use self::in_collection::Batches;
use super::update::{self, UpdateRequest};
use crate::catalog::{
    Access, Attributes, Form, Operation, Place, Progress, ResourceType, json, template, wire,
};
use crate::clouds::openstack::ordering::positions;
use crate::clouds::openstack::ordering::wait::{self, Watch};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::recovery::ledger::Ledgers;
use crate::clouds::openstack::wire::versions;

/// What the creates of one provider block share.
pub struct Creates {
    /// `None` if requests are not to be merged.
    batches: Option<Batches>,
    ledgers: Ledgers,
}

impl Creates {
    pub fn new(merge_requests: bool) -> Self {
        Self {
            batches: merge_requests.then(Batches::default),
            ledgers: Ledgers::default(),
        }
    }

    /// Sends the create, and if its answer is lost looks for the object.
    pub async fn send(
        &self,
        context: WriteContext<'_>,
        configured: &Attributes,
    ) -> Result<Created> {
        let type_ = &context.reader.client.type_;
        type_.check_values(configured).map_err(anyhow::Error::msg)?;
        let offered =
            versions::offered(&context.reader.client, configured, Operation::Create).await?;
        let mut attributes = sent_on_create(type_, &offered);
        let makes_up_id = type_.client_id
            && type_.form == Form::Collection
            && type_.chosen_id(&attributes).is_none();
        if makes_up_id {
            let name = type_.resolve(type_.id_field()).unwrap_or(type_.id_field());
            attributes.insert(name.into(), uuid::Uuid::new_v4().to_string().into());
        }
        let ledger = self.ledgers.of(&context.reader.client, &attributes);
        let placement = context.wait_for_place(configured, &mut attributes).await?;
        let created = match type_.address(&attributes, type_.chosen_id(&attributes)) {
            Some(address) => {
                at_address::create(context, &ledger, address, &attributes, makes_up_id).await
            }
            None => {
                in_collection::create(context, &ledger, self.batches.as_ref(), &attributes).await
            }
        }?;
        if let Some(placement) = placement {
            placement.note_written(&created.address.id);
        }
        Ok(created)
    }
}

/// Waits for the new object, writes what the create could not carry, and gives the object as it then is.
/// Its reads outlast an interruption, so that an object that is whole is not reported as unfinished.
pub async fn finish(
    context: WriteContext<'_>,
    created: &Created,
    configured: &Attributes,
    wait: bool,
) -> Result<Attributes> {
    let (reader, deadline, address) = (context.reader, context.deadline, &created.address);
    let type_ = &reader.client.type_;
    let mut later = configured.clone();
    later.retain(|name, value| {
        let attribute = type_.attribute(name);
        let is_off = attribute.place == Place::Local && attribute.asks_for_nothing(value);
        is_sent_later(type_, name) && !value.is_null() && !is_off
    });
    if positions::is_positioned(type_, configured) {
        (context
            .queues
            .positions
            .until_all_placed(reader, deadline, configured))
        .await?;
    }
    let must_be_ready = wait || !later.is_empty();
    let mut object = first_read(context, created, configured, must_be_ready).await?;

    let is_returned = |name: &str| type_.attribute(name).is_returned();
    let names = later.keys().map(String::as_str);
    let names: Vec<&str> = names.filter(|name| is_returned(name)).collect();
    let nothing = Attributes::new();
    let completed = reader.complete(address, &mut object, &names, &nothing);
    deadline.run_with_grace(completed).await??;
    let mut changes = later.clone();
    changes.retain(|name, _| !is_returned(name) || !type_.has_value(&later, name, &object));
    // An older server takes a null in a create for no wish at all, and obeys it in an update.
    let ignored_nulls = configured.iter().filter(|(name, value)| {
        value.is_null()
            && type_.attribute(name).null_on_create
            && json::given(&object, name).is_some()
    });
    changes.extend(ignored_nulls.map(|(name, null)| (name.clone(), null.clone())));
    if changes.is_empty() {
        return Ok(object);
    }
    object.insert(template::IS_NEW.into(), true.into());
    let update = UpdateRequest {
        address,
        changes: &changes,
        configured,
        current: &object,
        wait,
        deadline,
    };
    update::apply(context, &update, &mut Vec::new()).await
}

/// The new object: from the create's answer if that shows it whole, and otherwise from a read.
async fn first_read(
    context: WriteContext<'_>,
    created: &Created,
    configured: &Attributes,
    must_be_ready: bool,
) -> Result<Attributes> {
    let (reader, deadline, address) = (context.reader, context.deadline, &created.address);
    let type_ = &reader.client.type_;
    // The answer for an object that is still being built often lacks much.
    let is_built = type_.progress(&created.object) != Progress::Busy;
    let is_whole = is_built
        && type_.list_matches_read
        && type_.has_values(&sent_on_create(type_, configured), &created.object);
    if !type_.is_readable()
        || is_whole && (!must_be_ready || wait::is_ready(reader, address, &created.object).await?)
    {
        return Ok(created.object.clone());
    }
    if must_be_ready {
        let watch = Watch::new(reader, address, deadline).with_last_look();
        let watch = match is_built {
            true => watch,
            false => watch.with_first_pause(),
        };
        return watch.until_ready(None, &[], |_| true).await;
    }
    match deadline.run_with_grace(reader.read(address)).await? {
        Ok(Some(object)) => Ok(object),
        // Not there yet, or only half recorded.
        Ok(None) => Ok(created.object.clone()),
        Err(error) if error.status() == Some(400) => Ok(created.object.clone()),
        Err(error) => Err(error.into()),
    }
}

/// Whether the attribute can only be written once the object exists.
fn is_sent_later(type_: &ResourceType, name: &str) -> bool {
    let attribute = type_.attribute(name);
    attribute.access == Access::UpdateOnly
        || (attribute.own_writes()).is_some_and(|via| !via.inline_on_create)
}

/// What the create itself carries. A null is left out, unless the server gives it a meaning of its own.
fn sent_on_create(type_: &ResourceType, configured: &Attributes) -> Attributes {
    let mut sent = Attributes::new();
    for (name, value) in configured {
        let attribute = type_.attribute(name);
        if !is_sent_later(type_, name) && (!value.is_null() || attribute.null_on_create) {
            // The server may take an empty list to mean "choose for me", and have another word for none.
            let value =
                match value.as_array().is_some_and(Vec::is_empty) && attribute.clear.is_some() {
                    true => attribute.cleared(),
                    false => wire::converted(attribute, wire::without_nulls(value.clone())),
                };
            sent.insert(name.clone(), value);
        }
    }
    sent
}
