//! Creating an object, and never twice.

use anyhow::{Result, bail};

use super::request::Invocation;
use super::undecided::Trace;
use super::writer::Writer;
use super::{Api, Created, Update};
use crate::catalog::{Access, Address, Attributes, Form, Operation, template, wire};
use crate::http::{self, Deadline, Method};

impl Api<'_> {
    /// Sends the create. Follow it with [`Self::finish_create`].
    pub async fn create(&self, configured: &Attributes, deadline: &Deadline) -> Result<Created> {
        let type_ = &self.type_;
        let mut attributes = self.inline(configured);
        let has_own_id = type_.client_id
            && type_.form == Form::Collection
            && type_.chosen_id(&attributes).is_none();
        if has_own_id {
            let name = type_.resolve(type_.id_field()).unwrap_or(type_.id_field());
            attributes.insert(name.into(), uuid::Uuid::new_v4().to_string().into());
        }
        match type_.address(&attributes, type_.chosen_id(&attributes)) {
            Some(address) => {
                let was_free = has_own_id || self.refuse_existing(&address, deadline).await?;
                self.create_at(address, &attributes, was_free, deadline)
                    .await
            }
            None => self.create_in_collection(&attributes, deadline).await,
        }
    }

    /// Waits for the new object, writes what the create could not carry, and gives the object as it then is.
    pub async fn finish_create(
        &self,
        created: &Created,
        configured: &Attributes,
        wait: bool,
        deadline: &Deadline,
    ) -> Result<Attributes> {
        let address = &created.address;
        let mut later = configured.clone();
        later.retain(|name, value| self.is_deferred(name) && !value.is_null());
        let is_in_hand = self.type_.list_matches_read
            && self
                .type_
                .has_values(&self.inline(configured), &created.object);
        let must_be_ready = wait || !later.is_empty();

        let mut object = if !self.type_.is_readable()
            || (is_in_hand && (!must_be_ready || self.is_ready(address, &created.object).await?))
        {
            created.object.clone()
        } else if must_be_ready {
            self.until_ready(address, deadline, |_| true).await?
        } else {
            match deadline.run(self.read(address)).await? {
                // Not there yet, or only half recorded.
                Ok(None) => created.object.clone(),
                Err(error) if error.status() == Some(400) => created.object.clone(),
                Ok(Some(object)) => object,
                Err(error) => return Err(error.into()),
            }
        };
        let names: Vec<&str> = later
            .keys()
            .map(String::as_str)
            .filter(|name| self.type_.attribute(name).is_returned())
            .collect();
        deadline
            .run(self.complete(address, &mut object, &names, &Attributes::new()))
            .await??;
        let mut changes = later.clone();
        changes.retain(|name, _| {
            !self.type_.attribute(name).is_returned()
                || !self.type_.has_value(&later, name, &object)
        });
        if changes.is_empty() {
            return Ok(object);
        }
        self.update(
            &Update {
                address,
                changes: &changes,
                configured,
                current: &object,
                wait,
                deadline,
            },
            &mut Vec::new(),
        )
        .await
    }

    fn is_deferred(&self, name: &str) -> bool {
        let attribute = self.type_.attribute(name);
        attribute.access == Access::UpdateOnly
            || attribute
                .own_writes()
                .is_some_and(|via| !via.inline_on_create)
    }

    /// What the create itself carries. Null asks for nothing, except where it has a meaning of its own.
    fn inline(&self, configured: &Attributes) -> Attributes {
        (configured.iter())
            .filter(|(name, value)| {
                !self.is_deferred(name)
                    && (!value.is_null() || self.type_.attribute(name).null_on_create)
            })
            .map(|(name, value)| {
                (
                    name.clone(),
                    wire::converted(
                        self.type_.attribute(name),
                        wire::without_nulls(value.clone()),
                    ),
                )
            })
            .collect()
    }

    /// A PUT would silently take over what is there, and a destroy would then delete it.
    /// False where the address cannot be looked at.
    async fn refuse_existing(&self, address: &Address, deadline: &Deadline) -> Result<bool> {
        if !self.type_.is_readable() || self.type_.form == Form::Singleton {
            return Ok(false);
        }
        match deadline.run(self.read(address)).await? {
            Ok(Some(_)) => bail!(
                "it exists already. Import it as {}, or set `adopt_existing = true`.",
                self.type_.import_id(address)
            ),
            Ok(None) => Ok(true),
            Err(error) if matches!(error.status(), Some(400 | 403)) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    /// Creates an object whose address is known beforehand.
    async fn create_at(
        &self,
        address: Address,
        attributes: &Attributes,
        was_free: bool,
        deadline: &Deadline,
    ) -> Result<Created> {
        let writer = Writer::new(self, attributes, deadline).await?;
        let invocation = self
            .invocation(Operation::Create, address.values())
            .carrying(attributes.clone());
        let is_idempotent = self.is_idempotent(&invocation)?;
        let ledger = self.ledger(attributes);
        let entry = ledger.open(Attributes::from_iter([(
            template::ID.into(),
            address.id.as_str().into(),
        )]));
        let lost = match writer.send(&invocation, Some(is_idempotent)).await {
            Ok(reply) => {
                let created = self
                    .answered(&reply, attributes)
                    .unwrap_or_else(|_| Created {
                        was_recovered: !is_idempotent && !reply.bytes().is_empty(),
                        ..self.bare(address)
                    });
                entry.close(Some(&created.address));
                return Ok(created);
            }
            Err(error) if error.may_have_acted() => error,
            Err(error) => {
                entry.close(None);
                return Err(error.into());
            }
        };
        if was_free
            && let Ok(Some(object)) = deadline
                .look_for(|| self.read(&address), Option::is_some)
                .await
            && self.could_be_from(attributes, &object)
            && !self.may_be_anothers(&entry, &address, &object)
        {
            entry.close(Some(&address));
            return Ok(Created {
                address,
                object,
                was_recovered: true,
            });
        }
        Err(self
            .undecided(&lost, attributes, Trace::At(address), deadline)
            .await)
    }

    /// Whether the create is a PUT to the object's own URL, which can be sent again.
    fn is_idempotent(&self, invocation: &Invocation<'_>) -> http::Result<bool> {
        let path = self.path_template(invocation)?;
        let is_own_url = |name: &str| {
            name == template::ID || self.type_.resolve(self.type_.id_field()) == Some(name)
        };
        Ok(self.method(invocation)? == Method::PUT
            && (self.type_.form != Form::Collection && invocation.call.path.is_none()
                || template::names(&path).any(is_own_url)))
    }
}
