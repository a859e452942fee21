//! What is known of an object from reading it. Not shown, masked and null are three different things.

use serde_json::Value as Json;

use super::declared::{Declared, KeyPath, Secrecy, leaves, overlap};
use super::record::Record;
use crate::catalog::{Attributes, TypeRef};

/// What the last read said of one attribute.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Seen<'a> {
    Value(&'a Json),
    /// No reply has had it: by a policy, a lower microversion, or because it takes a call of its own.
    NotShown,
    /// A reply may have had it, but it is a secret that was not kept.
    Masked,
}

pub struct Observed {
    type_: TypeRef,
    /// Holds only what was really seen.
    values: Attributes,
    masked: Vec<KeyPath>,
}

impl Observed {
    /// A reply as the server gave it.
    pub fn of_reply(type_: &TypeRef, reply: &Attributes) -> Self {
        Self {
            type_: type_.clone(),
            values: reply.clone(),
            masked: Vec::new(),
        }
    }

    /// What a record has kept of the last reply.
    pub fn of_record(record: &Record) -> Self {
        let (type_, private) = (record.type_(), &record.private);
        let mut values = record.view.resource.clone();
        values.extend(record.view.secrets.clone());
        values.retain(|name, value| {
            let was_not_asked_for = value.is_null() && type_.attribute(name).own_read().is_some();
            !was_not_asked_for && !private.memory(name).is_not_shown
        });
        let mut masked = record.declared.leaves(Secrecy::SECRET);
        masked.extend(private.hidden.iter().cloned());
        Self {
            type_: type_.clone(),
            values,
            masked: masked.into_iter().collect(),
        }
    }

    /// What was seen of the part of an attribute that `wanted` speaks of.
    pub fn seen(&self, name: &str, wanted: &Json) -> Seen<'_> {
        let paths = leaves(vec![name.to_owned()], wanted);
        let is_masked = |masked: &KeyPath| {
            masked[..] == [name] || paths.iter().any(|(path, _)| overlap(masked, path))
        };
        match self.values.get(name) {
            Some(value) if self.type_.attribute(name).shown_once && value == wanted => {
                Seen::Value(value)
            }
            _ if !self.type_.attribute(name).is_returned() => Seen::NotShown,
            _ if self.masked.iter().any(is_masked) => Seen::Masked,
            Some(value) => Seen::Value(value),
            None if self.type_.lacks_only_when_empty(name) => Seen::Value(&Json::Null),
            None => Seen::NotShown,
        }
    }

    /// Whether the object was seen to have this value.
    pub fn shows(&self, declared: &Declared, name: &str, value: &Json) -> bool {
        matches!(self.seen(name, value), Seen::Value(_))
            && declared.is_met(name, value, &self.values)
    }
}
