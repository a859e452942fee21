//! Reading a new object out of the answer to its create.

use serde_json::Value;

use super::Api;
use crate::catalog::{Address, Object, Operation, json, template};
use crate::http::{self, Response};

/// An object that exists now, and must be stored before anything else is tried.
pub struct Created {
    pub address: Address,
    /// What the answer held, which may be little more than the id.
    pub object: Object,
    /// The answer was lost and the object found, so a secret that is shown only once is lost too.
    pub was_recovered: bool,
}

impl Api<'_> {
    /// The objects of a bulk create, which the server lists in the order that they were sent.
    pub(super) fn all_answered(
        &self,
        reply: &Response,
        sent: &[&Object],
    ) -> http::Result<Vec<Created>> {
        let made = |(item, attributes): (&Value, &&Object)| {
            self.made(item.as_object()?.clone(), None, attributes)
        };
        json::at(
            reply.json()?,
            self.kind.list_key.as_deref().unwrap_or_default(),
        )
        .and_then(Value::as_array)
        .filter(|items| items.len() == sent.len())
        .and_then(|items| items.iter().zip(sent).map(made).collect())
        .ok_or_else(|| reply.unexpected("the reply does not list the new objects"))
    }

    pub(super) fn answered(&self, reply: &Response, attributes: &Object) -> http::Result<Created> {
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

    /// An object of which only the address is known.
    pub(super) fn bare(&self, address: Address) -> Created {
        let mut object = address.values();
        object.retain(|name, _| name == template::ID || self.kind.is_identifying(name));
        Created {
            address,
            object,
            was_recovered: false,
        }
    }
}
