//! Writing the attributes that go in the update's own request.

use anyhow::Result;

use super::edits;
use crate::catalog::{Address, Attributes, Operation, UpdateStyle, json};
use crate::clouds::openstack::ordering::writer::Writer;
use crate::clouds::openstack::wire::errors::Obstacle;
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::wire::retry::{Patience, Tried, retry};
use crate::clouds::openstack::write::old_segments::{self, OldSegments};
use crate::clouds::openstack::write::segments;

pub(super) async fn write(
    writer: &Writer<'_>,
    address: &Address,
    changes: &Attributes,
    configured: &Attributes,
    current: &Attributes,
) -> Result<()> {
    let type_ = &writer.reader.client.type_;
    if !type_.allows(Operation::Update) {
        return Err(Obstacle::NoUpdate(type_.to_string()).into());
    }
    let mut values = address.values();
    for name in type_.call(Operation::Update).placeholders() {
        if let Some(value) = json::given(current, name).filter(|_| !changes.contains_key(name)) {
            values.entry(name).or_insert_with(|| value.clone());
        }
    }
    let mut attributes = edits::body_attributes(type_, changes, configured, current);
    if changes.keys().any(|name| edits::is_content(type_, name)) {
        let mut whole = configured.clone();
        whole.append(&mut attributes);
        whole.retain(|name, value| {
            !value.is_null()
                && (!edits::is_content(type_, name) || json::given(configured, name).is_some())
        });
        old_segments::remove_ceph_mark(&mut whole);
        let invocation = Invocation::of(type_, Operation::Create, values).carrying(whole);
        let old = OldSegments::of(writer, address, current, Operation::Update).await?;
        if let Err(error) = segments::upload(writer, &invocation.repeatable(true)).await {
            old.keep(writer).await;
            return Err(error.into());
        }
        return Ok(old.delete(writer).await?);
    }
    if type_.update_style == UpdateStyle::JsonPatch {
        return patch(writer, address, changes, current).await;
    }
    let invocation = Invocation::of(type_, Operation::Update, values).carrying(attributes);
    // An update sets values, so even as a POST it can be sent again.
    writer.send(&invocation.repeatable(true)).await?;
    Ok(())
}

/// A patch depends on what was there before, so after a lost answer it is made anew from a fresh read.
async fn patch(
    writer: &Writer<'_>,
    address: &Address,
    wanted: &Attributes,
    before: &Attributes,
) -> Result<()> {
    let (reader, deadline) = (writer.reader, writer.deadline);
    let type_ = &reader.client.type_;
    let attempt = |earlier: u32| async move {
        let (mut changes, mut current) = (wanted.clone(), before.clone());
        if earlier > 0 {
            current = deadline.run(reader.read_existing(address, &[])).await??;
            changes.retain(|name, _| {
                !type_.attribute(name).is_returned() || !type_.has_value(wanted, name, &current)
            });
        }
        let patch = edits::json_patch(type_, &changes, &current);
        if patch.is_empty() {
            return anyhow::Ok(Tried::Done(()));
        }
        let invocation = Invocation {
            body: Some(patch.into()),
            ..Invocation::of(type_, Operation::Update, address.values())
        };
        match writer.send(&invocation).await {
            Ok(_) => Ok(Tried::Done(())),
            Err(error) if error.may_have_acted() && error.is_transient() => {
                Ok(Tried::Again(error, Patience::Attempts(4)))
            }
            Err(error) => Err(error.into()),
        }
    };
    retry(deadline, attempt).await
}
