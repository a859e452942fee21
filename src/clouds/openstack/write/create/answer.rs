//! Reading a new object out of the answer to its create.

use serde_json::Value;

use crate::catalog::{Address, Attributes, Operation, TypeRef, json, template};
use crate::clouds::openstack::recovery::likeness;
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::reply;
use crate::http::{Error, Response, Result};

/// An object that exists now, and must be stored before anything else is tried.
pub struct Created {
    pub address: Address,
    /// What the answer held, which may be little more than the id.
    pub object: Attributes,
    /// A warning for the user, if the answer was lost and the object was found in another way. A secret
    /// that is shown only once is then lost too.
    pub recovery: Option<String>,
}

impl Created {
    /// An object of which only the address is known.
    pub(super) fn at(type_: &TypeRef, address: Address) -> Self {
        let mut object = address.values();
        object.retain(|name, _| name == template::ID || type_.is_identifying(name));
        Self {
            address,
            object,
            recovery: None,
        }
    }

    /// An object that was proved to be the one whose answer was `lost`.
    pub(super) fn recovered(type_: &TypeRef, found: Found, lost: &Error) -> Self {
        let recovery = format!(
            "The answer to the create was lost. {} has appeared since and matches the request, so it is managed \
             from now on. If someone else made an equal object at that moment, remove it from the state.\n\n\
             The request: {lost}",
            type_.import_id(&found.address)
        );
        Self {
            address: found.address,
            object: found.object,
            recovery: Some(recovery),
        }
    }
}

/// The object in the answer to a create of these attributes.
pub(super) fn one(type_: &TypeRef, reply: &Response, sent: &Attributes) -> Result<Created> {
    let call = type_.call(Operation::Create);
    let fields = reply::unwrapped(type_, call, reply);
    let created = match &call.reply_id {
        Some(path) => {
            let inside = fields.as_ref().and_then(|fields| json::field(fields, path));
            let header = reply.headers().get(path).and_then(|id| id.to_str().ok());
            let header = header.map(Value::from);
            let id = inside.or(json::at(reply.json()?, path)).or(header.as_ref());
            id.and_then(|id| made(type_, Attributes::new(), Some(type_.id_from(id)?), sent))
        }
        None => (fields.clone()).and_then(|fields| made(type_, fields, None, sent)),
    };
    let created = match created {
        // An action leaves nothing behind, so any id will do.
        None if !type_.is_readable() => {
            let id = uuid::Uuid::new_v4().to_string();
            made(type_, fields.unwrap_or_default(), Some(id), sent)
        }
        created => created,
    };
    created.ok_or_else(|| reply.unexpected("the reply does not hold the new object's id"))
}

/// The objects in the answer to a bulk create, in the order of `sent` whatever the order of the answer.
pub(super) fn many(
    type_: &TypeRef,
    reply: &Response,
    sent: &[&Attributes],
) -> Result<Vec<Created>> {
    let list = json::at(reply.json()?, type_.list_key.as_deref().unwrap_or_default());
    let items: Vec<&Attributes> = (list.and_then(Value::as_array).into_iter().flatten())
        .filter_map(Value::as_object)
        .collect();
    let named = |fields: &&Attributes| type_.named(Attributes::clone(fields), &[]);
    let objects: Vec<Attributes> = items.iter().map(named).collect();
    likeness::pair_up(type_, sent, &objects)
        .and_then(|positions| {
            (positions.into_iter().zip(sent))
                .map(|(at, sent)| made(type_, items[at].clone(), None, sent))
                .collect()
        })
        .ok_or_else(|| reply.unexpected("the reply does not list the objects that were asked for"))
}

/// `fields` are under their wire names.
fn made(
    type_: &TypeRef,
    fields: Attributes,
    id: Option<String>,
    sent: &Attributes,
) -> Option<Created> {
    // An answer need not repeat an id that the request chose.
    let id = (id.or_else(|| type_.id_in(&fields))).or_else(|| type_.chosen_id(sent));
    let address = type_.address(sent, id)?;
    let mut created = Created::at(type_, address);
    let named = type_.named(fields, &[]).into_iter();
    (created.object).extend(named.filter(|(name, _)| name != template::ID));
    Some(created)
}
