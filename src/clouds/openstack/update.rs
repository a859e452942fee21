//! Changing an object in place.

use anyhow::{Context, Result, bail};
use serde_json::Value;

use super::request::Invocation;
use super::writer::Writer;
use super::{Api, edits};
use crate::catalog::{Address, Attributes, Operation, Place, UpdateStyle, compare, json};
use crate::http::{Backoff, Deadline};

const LOST_PATCHES_TOLERATED: u32 = 3;

pub struct Update<'a> {
    pub address: &'a Address,
    /// The attributes to write. In a map, a null removes its key; keys that are left out stay.
    pub changes: &'a Attributes,
    /// Every configured attribute, for the services that want them all again.
    pub configured: &'a Attributes,
    /// The object, freshly read.
    pub current: &'a Attributes,
    pub wait: bool,
    pub deadline: &'a Deadline,
}

impl Api<'_> {
    /// Writes the changes and gives the object afterwards. `written` gains each attribute as the server takes it.
    pub async fn update(
        &self,
        update: &Update<'_>,
        written: &mut Vec<String>,
    ) -> Result<Attributes> {
        let Update {
            address,
            changes,
            current,
            deadline,
            ..
        } = *update;
        let writer = Writer::new(self, current, deadline).await?;
        let (with_own_calls, in_body): (Attributes, Attributes) =
            edits::with_header_keys_folded(&self.type_, changes)
                .into_iter()
                .partition(|(name, _)| self.type_.attribute(name).own_writes().is_some());

        let mut is_first = in_body.is_empty();
        if !in_body.is_empty() {
            let names = || in_body.keys().cloned().collect::<Vec<_>>();
            self.update_body(&writer, update, &in_body)
                .await
                .with_context(|| format!("cannot change {}", names().join(", ")))?;
            written.extend(names());
        }
        for (name, change) in &with_own_calls {
            let attribute = self.type_.attribute(name);
            let before = current.get(name).unwrap_or(&Value::Null);
            // An action is refused while an earlier one is under way.
            let object = match self.type_.status {
                Some(_) if !std::mem::take(&mut is_first) => {
                    self.until_written(&writer, update, written).await?
                }
                _ => current.clone(),
            };
            for (steps, mut values) in attribute
                .own_writes()
                .into_iter()
                .flat_map(|via| edits::own_calls(attribute, via, change, before))
            {
                // Under its own name, `when` must see what the object has, and `content` what is to be sent.
                if matches!(attribute.place, Place::Content | Place::File) {
                    values.insert(name.clone(), change.clone());
                }
                writer
                    .steps(steps, address, object.clone(), &values)
                    .await
                    .with_context(|| format!("cannot change {name}"))?;
            }
            written.push(name.clone());
        }

        if !update.wait {
            return deadline
                .run(self.read(address))
                .await??
                .ok_or_else(|| self.vanished(address));
        }
        self.until_written(&writer, update, written).await
    }

    /// Waits for the ready status. If that fails, what no read shows may not have taken, and leaves `written`.
    async fn until_written(
        &self,
        writer: &Writer<'_>,
        update: &Update<'_>,
        written: &mut Vec<String>,
    ) -> Result<Attributes> {
        // The old ready status can outlast the answer to a write that was only accepted.
        let has_shown = |object: &Attributes| {
            let mut sent = (update.changes.iter()).filter(|(name, _)| written.contains(name));
            !writer.was_only_accepted()
                || sent.all(|(name, change)| {
                    let attribute = self.type_.attribute(name);
                    let is_visible = attribute.is_returned()
                        && attribute.own_read().is_none()
                        && attribute.secret_keys.is_empty();
                    !is_visible
                        || object.get(name).is_none_or(|now| {
                            Some(now) != update.current.get(name)
                                || compare::resembles(attribute, change, now)
                        })
                })
        };
        let ready = self.until_ready(update.address, update.deadline, has_shown);
        ready
            .await
            .inspect_err(|_| written.retain(|name| self.type_.attribute(name).is_returned()))
    }

    async fn update_body(
        &self,
        writer: &Writer<'_>,
        update: &Update<'_>,
        changes: &Attributes,
    ) -> Result<()> {
        if !self.type_.allows(Operation::Update) {
            bail!(
                "{} has no update. Name the attribute in `replace_on_change` to have the object replaced.",
                self.type_
            );
        }
        let mut values = update.address.values();
        for name in self.type_.call(Operation::Update).placeholders() {
            if let Some(value) =
                json::given(update.current, name).filter(|_| !changes.contains_key(name))
            {
                values.entry(name).or_insert_with(|| value.clone());
            }
        }
        let mut attributes =
            edits::body_attributes(&self.type_, changes, update.configured, update.current);
        let invocation = if changes
            .keys()
            .any(|name| edits::is_content(&self.type_, name))
        {
            let mut whole = update.configured.clone();
            whole.append(&mut attributes);
            whole.retain(|name, value| {
                !value.is_null()
                    && (!edits::is_content(&self.type_, name)
                        || json::given(update.configured, name).is_some())
            });
            self.invocation(Operation::Create, values).carrying(whole)
        } else if self.type_.update_style == UpdateStyle::JsonPatch {
            return self.patch(writer, update, changes.clone()).await;
        } else {
            self.invocation(Operation::Update, values)
                .carrying(attributes)
        };
        // An update sets values, so even as a POST it can be sent again.
        writer.send(&invocation, Some(true)).await?;
        Ok(())
    }

    /// A patch names what was there before, so after a lost answer it is made anew from a fresh read.
    async fn patch(
        &self,
        writer: &Writer<'_>,
        update: &Update<'_>,
        mut changes: Attributes,
    ) -> Result<()> {
        let (mut current, mut backoff) = (update.current.clone(), Backoff::default());
        let mut lost = 0;
        loop {
            let patch = edits::json_patch(&self.type_, &changes, &current);
            if patch.is_empty() {
                return Ok(());
            }
            let invocation = Invocation {
                body: Some(patch.into()),
                ..self.invocation(Operation::Update, update.address.values())
            };
            match writer.send(&invocation, None).await {
                Err(error)
                    if error.may_have_acted()
                        && error.is_transient()
                        && lost < LOST_PATCHES_TOLERATED =>
                {
                    lost += 1
                }
                outcome => return Ok(outcome.map(drop)?),
            }
            update.deadline.pause(&mut backoff).await?;
            let read = update.deadline.run(self.read(update.address)).await??;
            current = read.ok_or_else(|| self.vanished(update.address))?;
            let wanted = changes.clone();
            changes.retain(|name, _| {
                !self.type_.attribute(name).is_returned()
                    || !self.type_.has_value(&wanted, name, &current)
            });
        }
    }
}
