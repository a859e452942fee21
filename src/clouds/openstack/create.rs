//! Creating an object, alone or in bulk, and never twice.

use anyhow::{Result, anyhow, bail};
use serde_json::{Value, json};

use super::proof::Claim;
use super::request::Invocation;
use super::rounds::Rounds;
use super::writer::Writer;
use super::{Api, Found, Update};
use crate::catalog::{Access, Address, Form, Object, Operation, json, template, wire};
use crate::http::{self, Deadline, Method, Response};

/// How often a PUT to the object's own URL is sent before its lost answer is an error.
const PUT_ATTEMPTS: u32 = 4;

/// The creates that can share one bulk request.
pub(super) type Merged = Rounds<Order, Outcome>;

pub(super) struct Order {
    attributes: Object,
    claim: Option<Claim>,
    secrets: Vec<String>,
}

pub(super) enum Outcome {
    Made(Created),
    Failed(http::Error),
    Undecided(http::Error),
    /// A bulk request was refused as a whole, so nothing was made.
    TryAlone(Order),
}

/// An object that exists now, and must be stored before anything else is tried.
pub struct Created {
    pub address: Address,
    /// What the answer held, which may be little more than the id.
    pub object: Object,
    /// The answer was lost and the object found, so a secret that is shown only once is lost too.
    pub was_recovered: bool,
}

impl Api<'_> {
    /// Sends the create. Follow it with [`Self::finish_create`].
    pub async fn create(&self, configured: &Object, deadline: &Deadline) -> Result<Created> {
        let mut attributes = self.inline(configured);
        let is_chosen =
            self.kind.form != Form::Collection || self.kind.chosen_id(&attributes).is_some();
        let own_id = (self.kind.client_id && !is_chosen).then(|| uuid::Uuid::new_v4().to_string());
        if let Some(id) = &own_id {
            attributes.insert(
                self.kind
                    .resolve(self.kind.id_field())
                    .unwrap_or(self.kind.id_field())
                    .into(),
                id.as_str().into(),
            );
        }
        let writer = Writer::new(self, &attributes, deadline).await?;
        let outcome = match self
            .kind
            .address(&attributes, self.kind.chosen_id(&attributes))
        {
            Some(address) => {
                self.create_at(&writer, &attributes, address, own_id.is_some())
                    .await?
            }
            None => self.create_unnamed(&writer, &attributes).await?,
        };
        match outcome {
            Outcome::Made(created) => Ok(created),
            Outcome::Failed(error) => Err(error.into()),
            Outcome::Undecided(lost) => Err(self.undecided(&lost, &attributes).await),
            Outcome::TryAlone(_) => bail!("the server refused the request"),
        }
    }

    /// Waits for the new object, writes what the create could not carry, and gives the object as it then is.
    pub async fn finish_create(
        &self,
        created: &Created,
        configured: &Object,
        wait: bool,
        deadline: &Deadline,
    ) -> Result<Object> {
        let address = &created.address;
        let mut later = configured.clone();
        later.retain(|name, value| self.is_deferred(name) && !value.is_null());
        let is_in_hand = self.kind.list_matches_read
            && self
                .kind
                .has_values(&self.inline(configured), &created.object);
        let must_be_ready = wait || !later.is_empty();

        let mut object = if !self.kind.is_readable()
            || (is_in_hand && (!must_be_ready || self.is_ready(address, &created.object).await?))
        {
            created.object.clone()
        } else if must_be_ready {
            self.until_ready(address, deadline, |_| true).await?
        } else {
            deadline
                .run(self.read(address))
                .await??
                .unwrap_or_else(|| created.object.clone())
        };
        let names: Vec<&str> = later
            .keys()
            .map(String::as_str)
            .filter(|name| self.kind.attribute(name).is_returned())
            .collect();
        deadline
            .run(self.complete(address, &mut object, &names, &Object::new()))
            .await??;
        let mut changes = later.clone();
        changes.retain(|name, _| {
            !self.kind.attribute(name).is_returned() || !self.kind.has_value(&later, name, &object)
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
        let attribute = self.kind.attribute(name);
        attribute.access == Access::UpdateOnly
            || attribute
                .own_writes()
                .is_some_and(|via| !via.inline_on_create)
    }

    /// What the create itself carries. Null asks for nothing, except where it has a meaning of its own.
    fn inline(&self, configured: &Object) -> Object {
        (configured.iter())
            .filter(|(name, value)| {
                !self.is_deferred(name)
                    && (!value.is_null() || self.kind.attribute(name).null_on_create)
            })
            .map(|(name, value)| {
                (
                    name.clone(),
                    wire::converted(
                        self.kind.attribute(name),
                        wire::without_nulls(value.clone()),
                    ),
                )
            })
            .collect()
    }

    /// Creates an object whose address is known beforehand. `is_unused` says that nothing can be there.
    async fn create_at(
        &self,
        writer: &Writer<'_>,
        attributes: &Object,
        address: Address,
        is_unused: bool,
    ) -> Result<Outcome> {
        let invocation = self
            .invocation(Operation::Create, address.values())
            .carrying(attributes.clone());
        let is_put = self.method(&invocation)? == Method::PUT;
        // A PUT would silently take over what is there, and a destroy would then delete it.
        let was_free = is_unused
            || (self.kind.is_readable()
                && self.kind.form != Form::Singleton
                && match writer.deadline.run(self.read(&address)).await? {
                    Ok(Some(_)) => bail!(
                        "it exists already. Import it as {}, or set `adopt_existing = true`.",
                        self.kind.import_id(&address)
                    ),
                    Ok(None) => true,
                    Err(error) if matches!(error.status(), Some(400 | 403)) => false,
                    Err(error) => return Err(error.into()),
                });
        let is_idempotent = is_put
            && (invocation.call.path.is_none()
                || template::names(&self.path_template(&invocation)?)
                    .any(|name| name == template::ID));
        let mut attempts = 0;
        loop {
            attempts += 1;
            let lost = match writer.send(&invocation, Some(false)).await {
                Ok(reply) => {
                    return Ok(Outcome::Made(
                        self.answered(&reply, attributes)
                            .unwrap_or_else(|_| self.bare(address)),
                    ));
                }
                Err(error) if error.may_have_acted() => error,
                Err(error) => return Ok(Outcome::Failed(error)),
            };
            let may_repeat = is_idempotent && attempts < PUT_ATTEMPTS;
            let is_enough = |seen: &Option<Object>| seen.is_some() || may_repeat;
            if was_free
                && let Ok(Some(object)) = self
                    .look_for(writer.deadline, || self.read(&address), is_enough)
                    .await
            {
                return Ok(Outcome::Made(Created {
                    address,
                    object,
                    was_recovered: true,
                }));
            }
            if !may_repeat {
                return Ok(Outcome::Undecided(lost));
            }
        }
    }

    /// Creates an object whose id the server chooses.
    async fn create_unnamed(&self, writer: &Writer<'_>, attributes: &Object) -> Result<Outcome> {
        self.kind.path_for(attributes).map_err(anyhow::Error::msg)?;
        let mut order = Order {
            attributes: attributes.clone(),
            claim: self.claim(attributes),
            secrets: self.secrets.clone(),
        };
        if self.kind.bulk_create && self.engine.merge_requests {
            let mut shared = self.kind.parameters_in(attributes);
            shared.extend(
                self.kind
                    .bulk_shares
                    .iter()
                    .filter_map(|name| Some((name.clone(), attributes.get(name)?.clone()))),
            );
            let rounds = self.engine.creates.get(self.key(&shared));
            match rounds
                .join(order, |orders| self.create_round(writer, orders))
                .await
            {
                Some(Outcome::TryAlone(refused)) => order = refused,
                Some(outcome) => return Ok(outcome),
                None => {
                    return Ok(Outcome::Undecided(http::Error::setup(
                        "the bulk request was abandoned",
                    )));
                }
            }
        }
        self.create_round(writer, vec![order])
            .await
            .pop()
            .ok_or_else(|| anyhow!("the create was not sent"))
    }

    /// One look-up, one POST and, if its answer is lost, the same look-up again.
    async fn create_round(&self, writer: &Writer<'_>, orders: Vec<Order>) -> Vec<Outcome> {
        let parameters = orders
            .first()
            .map(|order| self.kind.parameters_in(&order.attributes))
            .unwrap_or_default();
        let claims: Vec<&Claim> = orders
            .iter()
            .filter_map(|order| order.claim.as_ref())
            .collect();
        let before = if claims.is_empty() {
            None
        } else {
            self.holders(&parameters, &claims).await.ok()
        };

        let lost = match self.post(writer, &orders).await {
            Ok(made) => return made.into_iter().map(Outcome::Made).collect(),
            Err(error) if error.may_have_acted() => error,
            Err(error) if orders.len() > 1 && matches!(error.status(), Some(400..500)) => {
                return orders.into_iter().map(Outcome::TryAlone).collect();
            }
            Err(error) => {
                return orders
                    .iter()
                    .map(|_| Outcome::Failed(error.clone()))
                    .collect();
            }
        };

        let was_free = |claim: &&Claim| {
            !claim.is_contested()
                && before
                    .as_ref()
                    .is_some_and(|before| !before.iter().any(|found| self.holds(claim, found)))
        };
        let is_enough = |after: &Vec<Found>| {
            claims
                .iter()
                .copied()
                .filter(was_free)
                .all(|claim| after.iter().any(|found| self.holds(claim, found)))
        };
        let after = if claims.iter().any(was_free) {
            self.look_for(
                writer.deadline,
                || self.holders(&parameters, &claims),
                is_enough,
            )
            .await
            .unwrap_or_default()
        } else {
            Vec::new()
        };
        let recovered = |order: &Order| {
            let claim = order.claim.as_ref().filter(was_free)?;
            let mut holders = after.iter().filter(|found| self.holds(claim, found));
            let found = holders.next().filter(|found| {
                holders.next().is_none() && self.could_be_from(&order.attributes, &found.object)
            })?;
            let address = self
                .kind
                .address(&order.attributes, Some(found.address.id.clone()))?;
            Some(Created {
                address,
                object: found.object.clone(),
                was_recovered: true,
            })
        };
        orders
            .iter()
            .map(|order| {
                recovered(order).map_or_else(|| Outcome::Undecided(lost.clone()), Outcome::Made)
            })
            .collect()
    }

    async fn post(&self, writer: &Writer<'_>, orders: &[Order]) -> http::Result<Vec<Created>> {
        let invocation = |order: &Order| {
            self.invocation(Operation::Create, Object::new())
                .carrying(order.attributes.clone())
        };
        let (first, others) = orders
            .split_first()
            .ok_or_else(|| http::Error::setup("there is nothing to create"))?;
        if others.is_empty() && first.secrets == self.secrets {
            let reply = writer.send(&invocation(first), Some(false)).await?;
            return Ok(vec![self.answered(&reply, &first.attributes)?]);
        }
        let list_key = self.kind.list_key.as_deref().unwrap_or_default();
        let bodies: Vec<Object> = orders
            .iter()
            .map(|order| Ok(self.fields(&invocation(order))?.body))
            .collect::<http::Result<_>>()?;
        let request = self
            .request(&Invocation {
                body: Some(json!({list_key: bodies})),
                ..invocation(first)
            })
            .await?;
        let request = orders
            .iter()
            .flat_map(|order| &order.secrets)
            .fold(request, http::Request::secret);
        let reply = self.send(request.repeatable(false)).await?;
        let items = json::at(reply.json()?, list_key)
            .and_then(Value::as_array)
            .filter(|items| items.len() == orders.len());
        let made = items
            .into_iter()
            .flatten()
            .zip(orders)
            .map(|(item, order)| self.made(item.as_object()?.clone(), None, &order.attributes));
        (made
            .collect::<Option<Vec<_>>>()
            .filter(|made| !made.is_empty()))
        .ok_or_else(|| reply.unexpected("the reply does not list the new objects"))
    }

    fn answered(&self, reply: &Response, attributes: &Object) -> http::Result<Created> {
        let call = self.kind.call(Operation::Create);
        let made = match &call.reply_id {
            Some(field) => {
                let inside = self.unwrapped(call, reply).unwrap_or_default();
                let id = json::field(&inside, field).or(json::at(reply.json()?, field));
                id.and_then(|id| self.made(Object::new(), Some(self.kind.id_from(id)?), attributes))
            }
            None => self
                .unwrapped(call, reply)
                .and_then(|fields| self.made(fields, None, attributes)),
        };
        // An action leaves nothing behind, so any id will do.
        let action = || {
            (!self.kind.is_readable()).then(|| {
                self.made(
                    self.unwrapped(call, reply).unwrap_or_default(),
                    Some(uuid::Uuid::new_v4().to_string()),
                    attributes,
                )
            })?
        };
        made.or_else(action)
            .ok_or_else(|| reply.unexpected("the reply does not hold the new object's id"))
    }

    fn made(&self, fields: Object, id: Option<String>, attributes: &Object) -> Option<Created> {
        let mut created = self.bare(
            self.kind
                .address(attributes, id.or_else(|| self.kind.id_in(&fields)))?,
        );
        let named = self.kind.named(fields, &[]);
        created
            .object
            .extend(named.into_iter().filter(|(name, _)| name != template::ID));
        Some(created)
    }

    fn bare(&self, address: Address) -> Created {
        let mut object = address.values();
        object.retain(|name, _| name == template::ID || self.kind.is_identifying(name));
        Created {
            address,
            object,
            was_recovered: false,
        }
    }
}
