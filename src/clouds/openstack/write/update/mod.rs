//! Changing an object in place.
//!
//! The order is: unlock, finish an earlier update that stopped between its steps, wake the object, change a
//! server's disks and interfaces, send the update's own request, write the attributes that have calls of their own,
//! narrow the limits around them, put it to rest, and lock.

mod body;
pub mod edits;
mod server_disks;
mod server_networks;

use anyhow::{Context, Result};
use serde_json::Value;

use crate::catalog::hooks::server_disks::is_disks;
use crate::catalog::hooks::server_networks::is_networks;
use crate::catalog::{
    Address, Attributes, Conditions, Operation, Place, Progress, ResourceType, compare, template,
};
use crate::clouds::openstack::ordering::steps;
use crate::clouds::openstack::ordering::wait::Watch;
use crate::clouds::openstack::ordering::writer::{WriteContext, Writer};
use crate::clouds::openstack::wire::errors::vanished;
use crate::clouds::openstack::wire::versions;
use crate::http::Deadline;

/// What to change about one object.
pub struct UpdateRequest<'a> {
    pub address: &'a Address,
    /// The attributes to write. In a map, a null removes its key; keys that are left out stay.
    pub changes: &'a Attributes,
    /// Every configured attribute, for the services that want them all again.
    pub configured: &'a Attributes,
    /// The object, freshly read.
    pub current: &'a Attributes,
    /// Whether to wait for the ready status at the end.
    pub wait: bool,
    pub deadline: &'a Deadline,
}

/// Writes the changes and gives the object afterwards. `written` gains each attribute as the server takes it.
pub async fn apply(
    context: WriteContext<'_>,
    update: &UpdateRequest<'_>,
    written: &mut Vec<String>,
) -> Result<Attributes> {
    let type_ = &context.reader.client.type_;
    let mut changes =
        versions::offered(&context.reader.client, update.changes, Operation::Update).await?;
    // An object that has no owner yet queues under the one that it is joining.
    let mut owners = changes.clone();
    owners.retain(|name, _| type_.queue_under.contains(name));
    let given = (update.current.iter()).filter(|(_, value)| !value.is_null());
    owners.extend(given.map(|(name, value)| (name.clone(), value.clone())));
    let placement = context.wait_for_place(&owners, &mut changes).await?;
    let mut updater = Updater {
        context,
        writer: context.writer_for(&owners).await?,
        update,
        current: update.current.clone(),
        written,
        may_be_busy: false,
    };
    let mut changes = type_.with_header_keys_folded(&changes);
    let is_on = |attributes: &Attributes, name: &str| {
        (attributes.get(name)).is_some_and(|value| compare::same_scalar(value, &true.into()))
    };

    match type_.lock_attribute() {
        // A lock that the configuration does not ask for is someone else's, and is left to refuse us.
        Some(lock)
            if is_on(update.current, lock)
                && (is_on(&changes, lock)
                    || !changes.contains_key(lock) && is_on(update.configured, lock)) =>
        {
            changes.remove(lock);
            updater.write_while_unlocked(lock, changes).await?;
        }
        Some(lock) if is_on(&changes, lock) => {
            changes.remove(lock);
            updater.write_all(changes).await?;
            updater.write_attribute(lock, &true.into()).await?;
        }
        lock => {
            if let Some((lock, off)) = lock.and_then(|lock| changes.remove_entry(lock)) {
                updater.write_attribute(&lock, &off).await?;
            }
            updater.write_all(changes).await?;
        }
    }

    if let Some(placement) = placement {
        updater.until_written(&[]).await?;
        placement.note_written(&update.address.id);
        let positions = &context.queues.positions;
        (positions.until_all_placed(context.reader, update.deadline, &owners)).await?;
    }
    if update.wait {
        return updater.until_written(&[]).await;
    }
    let read = context.reader.read_existing(update.address, &[]);
    Ok(update.deadline.run(read).await??)
}

/// An update under way.
struct Updater<'a> {
    context: WriteContext<'a>,
    writer: Writer<'a>,
    update: &'a UpdateRequest<'a>,
    /// What the changes are worked out against.
    current: Attributes,
    written: &'a mut Vec<String>,
    /// Something has been written, which the server may still be working on.
    may_be_busy: bool,
}

impl Updater<'_> {
    /// Lifts the lock for the changes, and puts it back whatever becomes of them.
    async fn write_while_unlocked(&mut self, lock: &str, changes: Attributes) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let (address, object) = (self.update.address, self.current.clone());
        let unlocked =
            own_calls(&self.writer, address, &object, lock, &false.into(), &object).await;
        unlocked.context("cannot unlock it for the change")?;
        let outcome = self.write_all(changes).await;
        let locked = async {
            let deadline = &Deadline::for_cleanup();
            let writer = WriteContext {
                deadline,
                ..self.context
            }
            .writer_for(&object)
            .await?;
            own_calls(
                &writer.without_waiting(),
                address,
                &object,
                lock,
                &true.into(),
                &object,
            )
            .await
        };
        let locked = locked
            .await
            .context("cannot lock it again after the change");
        outcome.and(locked)
    }

    async fn write_all(&mut self, mut changes: Attributes) -> Result<()> {
        let type_ = &self.writer.reader.client.type_;
        let names: Vec<String> = changes.keys().cloned().collect();
        for name in names
            .iter()
            .filter(|name| type_.can_stop_between_steps(name))
        {
            let resumed = self.resume(name).await;
            resumed.with_context(|| format!("cannot finish the earlier change of {name}"))?;
            if type_.has_value(&changes, name, &self.current) {
                changes.remove(name);
                self.written.push(name.clone());
            }
        }

        let (states, others): (Attributes, Attributes) =
            (changes.into_iter()).partition(|(name, _)| !first_when(type_, name).is_empty());
        let (first, last): (Attributes, Attributes) =
            states.into_iter().partition(|(name, change)| {
                let mut values = self.current.clone();
                values.insert(template::VALUE.into(), change.clone());
                (first_when(type_, name).iter()).any(|when| when.hold(&values, &values))
            });
        // The steps to a state depend on the present one, which a passing status does not tell.
        self.may_be_busy |= !(first.is_empty() && last.is_empty())
            && type_.progress(&self.current) == Progress::Busy;
        for (name, change) in &first {
            self.write_attribute(name, change).await?;
        }

        let (with_hooks, others): (Attributes, Attributes) =
            others.into_iter().partition(|(name, change)| {
                change.is_object() && (is_disks(type_, name) || is_networks(type_, name))
            });
        for (name, change) in &with_hooks {
            Box::pin(self.write_by_hook(name, change)).await?;
        }
        let (with_own_calls, in_body): (Attributes, Attributes) = (others.into_iter())
            .partition(|(name, _)| type_.attribute(name).own_writes().is_some());
        let (narrowed, in_body): (Attributes, Attributes) =
            in_body.into_iter().partition(|(name, change)| {
                edits::excludes_present_value(name, change, &with_own_calls, &self.current)
            });
        self.write_body(&in_body).await?;
        for (name, change) in &with_own_calls {
            self.write_attribute(name, change).await?;
        }
        if !narrowed.is_empty() {
            self.until_written(&[]).await?;
            self.write_body(&narrowed).await?;
        }
        for (name, change) in &last {
            self.write_attribute(name, change).await?;
        }
        Ok(())
    }

    /// Writes a server's disks or interfaces.
    async fn write_by_hook(&mut self, name: &str, change: &Value) -> Result<()> {
        let (context, update) = (self.context, self.update);
        let outcome = match is_disks(&context.reader.client.type_, name) {
            true => server_disks::write(context, update.address, change).await,
            false => {
                server_networks::write(context, update.address, change, update.configured).await
            }
        };
        outcome.with_context(|| format!("cannot change {name}"))?;
        self.written.push(name.to_owned());
        self.may_be_busy = true;
        Ok(())
    }

    /// Writes attributes in the update's own request.
    async fn write_body(&mut self, changes: &Attributes) -> Result<()> {
        if changes.is_empty() {
            return Ok(());
        }
        let (address, configured) = (self.update.address, self.update.configured);
        let names: Vec<String> = changes.keys().cloned().collect();
        body::write(&self.writer, address, changes, configured, &self.current)
            .await
            .with_context(|| format!("cannot change {}", names.join(", ")))?;
        self.written.extend(names);
        self.may_be_busy = true;
        Ok(())
    }

    /// Lets an earlier change of the attribute run to its end, and takes the steps that it still lacks.
    async fn resume(&mut self, name: &str) -> Result<()> {
        let (reader, address) = (self.writer.reader, self.update.address);
        let type_ = &reader.client.type_;
        let watch = Watch::new(reader, address, self.update.deadline);
        let mut object =
            (watch.until_settled(&[name]).await?).ok_or_else(|| vanished(type_, address))?;
        let remaining = type_.remaining_steps(name, &object);
        let value = object.get(name).cloned().unwrap_or_default();
        let values = Attributes::from_iter([(template::VALUE.to_owned(), value)]);
        object = steps::run(&self.writer, remaining, address, object, &values).await?;
        self.current.extend(object);
        Ok(())
    }

    /// Writes an attribute that has calls of its own.
    async fn write_attribute(&mut self, name: &str, change: &Value) -> Result<()> {
        // An action is refused while an earlier one is under way.
        let type_ = &self.writer.reader.client.type_;
        let has_status = type_.status.is_some();
        // An object that was stuck before this update would never get ready.
        let first_step = (type_.attribute(name).own_writes()).and_then(|via| via.set.first());
        let taken_while = (first_step.map(|step| &step.taken_while[..]))
            .filter(|_| type_.progress(self.update.current) == Progress::Busy)
            .unwrap_or_default();
        let mut object = match std::mem::replace(&mut self.may_be_busy, true) && has_status {
            true => self.until_written(taken_while).await?,
            false => self.current.clone(),
        };
        let configured = self.update.configured.iter();
        let local = configured.filter(|(name, _)| type_.attribute(name).place == Place::Local);
        object.extend(local.map(|(name, value)| (name.clone(), value.clone())));
        let address = self.update.address;
        own_calls(&self.writer, address, &object, name, change, &self.current)
            .await
            .with_context(|| format!("cannot change {name}"))?;
        self.written.push(name.to_owned());
        Ok(())
    }

    /// Waits for the ready status. If that fails, the attributes that no read shows are taken out of
    /// `written` again, since nothing says whether the server kept them.
    async fn until_written(&mut self, also_ready: &[String]) -> Result<Attributes> {
        let (reader, update) = (self.writer.reader, self.update);
        let type_ = &reader.client.type_;
        let shows_change = |object: &Attributes, name: &str, change: &Value| {
            let attribute = type_.attribute(name);
            let is_visible = attribute.is_returned()
                && attribute.own_read().is_none()
                && attribute.secret_keys.is_empty();
            !is_visible
                || object.get(name).is_none_or(|now| {
                    Some(now) != update.current.get(name)
                        || compare::resembles(attribute, change, now)
                })
        };
        // The old ready status can outlast the answer to a write that was only accepted.
        let shows_write = |object: &Attributes| {
            let mut sent = (update.changes.iter()).filter(|(name, _)| self.written.contains(name));
            !self.writer.was_only_accepted()
                || sent.all(|(name, change)| shows_change(object, name, change))
        };
        let watch = Watch::new(reader, update.address, update.deadline);
        let before = self.writer.was_only_accepted().then_some(update.current);
        let ready = watch.until_ready(before, also_ready, shows_write).await;
        if ready.is_err() {
            (self.written).retain(|name| type_.attribute(name).is_returned());
        }
        ready
    }
}

fn first_when<'a>(type_: &'a ResourceType, name: &str) -> &'a [Conditions] {
    (type_.attribute(name).own_writes()).map_or(&[], |via| &via.first_when)
}

/// Makes the calls that take an attribute from its value in `before` to `change`. The steps' conditions
/// see `object`.
async fn own_calls(
    writer: &Writer<'_>,
    address: &Address,
    object: &Attributes,
    name: &str,
    change: &Value,
    before: &Attributes,
) -> Result<()> {
    let attribute = writer.reader.client.type_.attribute(name);
    let Some(via) = attribute.own_writes() else {
        return Ok(());
    };
    let present = match &via.list {
        Some(list) => {
            let listed = writer.reader.read_attribute(list, address);
            edits::listed_as_written(attribute, change, &writer.deadline.run(listed).await??)
        }
        None => before.get(name).cloned().unwrap_or_default(),
    };
    for (calls, mut values) in edits::own_calls(attribute, via, change, &present) {
        // An attribute's name usually stands for the value that the object has, but `content` needs the new one.
        if matches!(attribute.place, Place::Content | Place::File) {
            values.insert(name.to_owned(), change.clone());
        }
        steps::run(writer, calls, address, object.clone(), &values).await?;
    }
    Ok(())
}
