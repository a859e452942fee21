//! From a reply to an object under the catalogue's names.

use serde_json::Value;

use crate::catalog::hooks::shared_port;
use crate::catalog::{
    Address, Attributes, Form, Operation, Progress, RequestTemplate, TypeRef, json, template,
};
use crate::http::{Response, Result};

/// The fields inside the reply's envelope, under their wire names.
pub fn unwrapped(type_: &TypeRef, call: &RequestTemplate, reply: &Response) -> Option<Attributes> {
    let path = call.reply.as_ref().or(type_.key.as_ref());
    let fields = json::at(reply.json().ok()?, path.map_or("", String::as_str))?;
    fields.as_object().cloned()
}

/// The object in the reply to a read. Links and Swift's objects have no body.
pub fn object_in(type_: &TypeRef, reply: &Response) -> Result<Attributes> {
    let fields = match unwrapped(type_, type_.call(Operation::Read), reply) {
        Some(fields) => fields,
        None if reply.bytes().is_empty() || type_.form == Form::Link => Attributes::new(),
        None => return Err(reply.unexpected(format!("the reply holds no {type_}"))),
    };
    let headers = reply.headers().iter().map(|(name, value)| {
        let value = String::from_utf8_lossy(value.as_bytes());
        (name.to_string(), value.into_owned())
    });
    Ok(type_.named(fields, &headers.collect::<Vec<_>>()))
}

/// Adds the values that only the object's URL holds. `None` for an object that the server still shows
/// after its deletion, or that is of another type at the same URL.
pub fn located(type_: &TypeRef, mut object: Attributes, address: &Address) -> Option<Attributes> {
    for (name, value) in &address.parameters {
        if type_.is_identifying(name) && json::given(&object, name).is_none() {
            object.insert(name.clone(), value.clone());
        }
    }
    let id = Value::from(address.id.as_str());
    if type_.form == Form::Collection {
        for name in (type_.resolve(type_.id_field()).into_iter()).chain([template::ID]) {
            object.entry(name).or_insert_with(|| id.clone());
        }
    } else {
        object.insert(template::ID.into(), id);
    }
    let object = shared_port::select(type_, object, address)?;
    let exists = type_.progress(&object) != Progress::Gone;
    (exists && type_.only_if.hold(&object, &address.parameters)).then_some(object)
}
