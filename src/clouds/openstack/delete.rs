//! Deleting an object.

use std::time::Duration;

use anyhow::{Context, Result};
use serde_json::Value;
use tokio::time::Instant;

use super::writer::Writer;
use super::{Api, edits};
use crate::catalog::{Address, Attributes, Form, Operation, Progress};
use crate::http::{self, Backoff, Deadline, Method};

/// How long an object may stay "in use" by another that has just been deleted.
const TIME_TO_RELEASE: Duration = Duration::from_secs(10);

impl Api<'_> {
    /// Deletes the object, or resets a singleton. A type with no delete is left as it is. `known` is the object as last seen.
    pub async fn delete(
        &self,
        address: &Address,
        known: &Attributes,
        wait: bool,
        deadline: &Deadline,
    ) -> Result<()> {
        if !self.type_.allows(Operation::Delete) {
            return Ok(());
        }
        let writer = Writer::new(self, known, deadline).await?;
        let outcome = async {
            self.prepare_delete(&writer, address)
                .await
                .context("cannot prepare the delete")?;
            self.send_delete(&writer, address).await
        };
        if let Err(error) = outcome.await {
            // Another's delete, or our own with its answer lost, may have got there first.
            let may_be_under_way = error
                .downcast_ref()
                .is_some_and(|error: &http::Error| error.may_have_acted() || error.is_gone());
            let is_gone = self.type_.is_readable()
                && self.goes_anyway(address, may_be_under_way, deadline).await;
            return if is_gone { Ok(()) } else { Err(error) };
        }
        let lingers = self.type_.status.is_some() || writer.was_only_accepted();
        if !(wait && lingers && self.type_.is_readable()) || self.type_.form == Form::Singleton {
            return Ok(());
        }
        // An object that had failed before stays so for a while; only a new failure is the delete's.
        let status = |object: &Attributes| self.type_.status.as_ref()?.value(object);
        let mut before = status(known);
        let judge = |object: Option<Attributes>| {
            std::future::ready(match object {
                None => Ok(Some(())),
                Some(object) => {
                    let earlier = std::mem::replace(&mut before, status(&object));
                    let has_failed = self.progress(&object) == Progress::Failed
                        && earlier.is_some()
                        && earlier != before;
                    if has_failed {
                        Err(self.failure(address, &object))
                    } else {
                        Ok(None)
                    }
                }
            })
        };
        self.watch(address, deadline, judge).await
    }

    /// Whether the object is gone. A server refuses to repeat a delete that is under way, so then that is waited for.
    async fn goes_anyway(
        &self,
        address: &Address,
        may_be_under_way: bool,
        deadline: &Deadline,
    ) -> bool {
        let judge = |object: Option<Attributes>| match object {
            Some(object) if may_be_under_way && self.progress(&object) == Progress::Busy => None,
            object => Some(object.is_none()),
        };
        let look = || async { self.read(address).await.map(judge) };
        deadline.poll(look).await.unwrap_or(false)
    }

    async fn prepare_delete(&self, writer: &Writer<'_>, address: &Address) -> Result<()> {
        let to_empty = self
            .type_
            .attributes
            .iter()
            .filter_map(|(name, attribute)| {
                Some((
                    name.as_str(),
                    attribute
                        .own_writes()
                        .filter(|via| via.remove_before_delete)?,
                ))
            });
        let (names, vias): (Vec<_>, Vec<_>) = to_empty.unzip();
        if names.is_empty() && self.type_.before_delete.is_empty() {
            return Ok(());
        }
        let found = writer
            .deadline
            .run(self.read_whole(address.clone(), &names))
            .await??;
        let object = found.ok_or_else(|| self.vanished(address))?.object;
        for (name, via) in names.into_iter().zip(vias) {
            let present = object.get(name).unwrap_or(&Value::Null);
            for (steps, values) in
                edits::own_calls(self.type_.attribute(name), via, &Value::Null, present)
            {
                writer
                    .steps(steps, address, object.clone(), &values)
                    .await?;
            }
        }
        writer
            .steps(
                &self.type_.before_delete,
                address,
                object,
                &Attributes::new(),
            )
            .await
    }

    async fn send_delete(&self, writer: &Writer<'_>, address: &Address) -> Result<()> {
        let invocation = self.invocation(Operation::Delete, address.values());
        // A singleton is still there after its reset, so a read tells nothing.
        let is_reset =
            self.type_.form == Form::Singleton && self.method(&invocation)? == Method::DELETE;
        let can_confirm = self.type_.is_readable() && !is_reset;
        let (began, mut backoff) = (Instant::now(), Backoff::default());
        loop {
            match writer.send(&invocation, None).await {
                // The 404 may be about another object, such as a subnet that is going as well.
                Err(error) if error.is_gone() => {
                    if !can_confirm || writer.deadline.run(self.read(address)).await??.is_none() {
                        return Ok(());
                    }
                    if began.elapsed() >= TIME_TO_RELEASE {
                        return Err(error.despite_the_object().into());
                    }
                    writer.deadline.pause(&mut backoff).await?
                }
                Err(error) if error.is_conflict() && began.elapsed() < TIME_TO_RELEASE => {
                    writer.deadline.pause(&mut backoff).await?
                }
                Err(error) if error.is_conflict() => {
                    return Err(error
                        .with_next_step("Remove what still uses it, then try again.")
                        .into());
                }
                outcome => return Ok(outcome.map(drop)?),
            }
        }
    }
}
