//! Reading a new object out of the answer to its create.

use serde_json::Value;

use super::Api;
use crate::catalog::{Address, Attributes, Operation, json, template};
use crate::http::{self, Response};

/// An object that exists now, and must be stored before anything else is tried.
pub struct Created {
    pub address: Address,
    /// What the answer held, which may be little more than the id.
    pub object: Attributes,
    /// The answer was lost and the object found, so a secret that is shown only once is lost too.
    pub was_recovered: bool,
}

impl Api<'_> {
    /// The objects of a bulk create, which the server lists in the order that they were sent.
    pub(super) fn all_answered(
        &self,
        reply: &Response,
        sent: &[&Attributes],
    ) -> http::Result<Vec<Created>> {
        let made = |(item, attributes): (&Value, &&Attributes)| {
            self.made(item.as_object()?.clone(), None, attributes)
        };
        json::at(
            reply.json()?,
            self.type_.list_key.as_deref().unwrap_or_default(),
        )
        .and_then(Value::as_array)
        .filter(|items| items.len() == sent.len())
        .and_then(|items| items.iter().zip(sent).map(made).collect())
        .ok_or_else(|| reply.unexpected("the reply does not list the new objects"))
    }

    pub(super) fn answered(
        &self,
        reply: &Response,
        attributes: &Attributes,
    ) -> http::Result<Created> {
        let call = self.type_.call(Operation::Create);
        let made = match &call.reply_id {
            Some(field) => {
                let inside = self.unwrapped(call, reply).unwrap_or_default();
                let id = json::field(&inside, field).or(json::at(reply.json()?, field));
                id.and_then(|id| {
                    self.made(Attributes::new(), Some(self.type_.id_from(id)?), attributes)
                })
            }
            None => self
                .unwrapped(call, reply)
                .and_then(|fields| self.made(fields, None, attributes)),
        };
        // An action leaves nothing behind, so any id will do.
        let action = || {
            (!self.type_.is_readable()).then(|| {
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

    fn made(
        &self,
        fields: Attributes,
        id: Option<String>,
        attributes: &Attributes,
    ) -> Option<Created> {
        let mut created = self.bare(
            self.type_
                .address(attributes, id.or_else(|| self.type_.id_in(&fields)))?,
        );
        let named = self.type_.named(fields, &[]);
        created
            .object
            .extend(named.into_iter().filter(|(name, _)| name != template::ID));
        Some(created)
    }

    /// An object of which only the address is known.
    pub(super) fn bare(&self, address: Address) -> Created {
        let mut object = address.values();
        object.retain(|name, _| name == template::ID || self.type_.is_identifying(name));
        Created {
            address,
            object,
            was_recovered: false,
        }
    }
}
