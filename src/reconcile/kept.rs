//! What an object keeps of a create-only value that no read shows, after the configuration has dropped it or a
//! part of it. Without this, putting a line back would look like an edit, and replace the object.

use std::collections::BTreeSet;

use aws_lc_rs::digest;
use serde_json::Value as Json;

use super::declared::{Declared, Secrecy, Want};
use super::record::Record;
use crate::catalog::hooks::server_disks;
use crate::catalog::{compare, json};

impl Record {
    /// Whether the object was made with this value, or with one that says more.
    pub(super) fn has_kept(&self, name: &str, value: &Json) -> bool {
        let (attribute, memory) = (self.type_().attribute(name), self.private.memory(name));
        let is_part_of = |kept| compare::satisfies(attribute, &self.in_full(name, value), kept);
        memory.kept_value.as_ref().is_some_and(is_part_of)
            || (memory.kept_digest.as_ref()).is_some_and(|kept| *kept == self.digest(name, value))
    }

    /// The value as it was last applied, with the parts that have been dropped.
    pub(super) fn made_with(&self, name: &str) -> Option<Json> {
        let applied = || match self.declared.want(name, Secrecy::STORED) {
            Want::Value(value) => Some(value),
            _ => None,
        };
        (self.private.memory(name).kept_value.clone()).or_else(applied)
    }

    /// `value`, with the fields of `made_with` that it lacks.
    pub(super) fn completed(&self, name: &str, value: &Json, made_with: &Json) -> Json {
        overlaid(made_with, &self.in_full(name, value))
    }

    /// Call it before `next` takes the place of what is declared.
    pub(super) fn note_what_is_kept(&mut self, next: &Declared) {
        let type_ = &next.type_;
        let now = next.values(Secrecy::STORED);
        let before = self.declared.values(Secrecy::STORED);
        let names = BTreeSet::from_iter(
            before
                .keys()
                .chain(now.keys())
                .filter(|name| !type_.attribute(name).is_returned() && next.is_create_only(name)),
        );
        for name in names {
            let attribute = type_.attribute(name);
            let Some(old) = self.made_with(name).filter(|old| !json::is_empty(old)) else {
                continue;
            };
            let now = now.get(name).filter(|now| !now.is_null());
            let whole = now.map_or(old.clone(), |now| self.completed(name, now, &old));
            let has_less = now.is_none_or(|now| !compare::ask_the_same(attribute, now, &whole));
            // Private state is no place for a secret, or for a long text.
            let is_open = !attribute.fields.is_empty()
                && !type_.is_secret(name)
                && attribute.without_secret_keys(&whole) == whole
                && [&self.declared, next].iter().all(|declared| {
                    (declared.keys_at(Secrecy::SECRET)).all(|key| key.name != *name)
                });
            let digest = (has_less && !is_open).then(|| self.digest(name, &old));
            self.private.remember(name, |memory| {
                memory.kept_value = Some(whole).filter(|_| has_less && is_open);
                memory.kept_digest = memory.kept_digest.take().or(digest);
            });
        }
    }

    /// A disk that lacks `delete_on_termination` asks for `false`, since an update can give it that.
    fn in_full(&self, name: &str, value: &Json) -> Json {
        match server_disks::is_disks(self.type_(), name) {
            true => server_disks::with_delete_flags(value),
            false => value.clone(),
        }
    }

    fn digest(&self, name: &str, value: &Json) -> String {
        let normal = compare::normal(self.type_().attribute(name), value);
        let salted = format!("{}\n{normal}", self.id);
        hex::encode(digest::digest(&digest::SHA256, salted.as_bytes()))
    }
}

/// `new`, with what it leaves unset taken from the same place in `old`.
fn overlaid(old: &Json, new: &Json) -> Json {
    match (old, new) {
        (_, Json::Null) => old.clone(),
        (Json::Object(old), Json::Object(new)) => {
            let mut whole = old.clone();
            for (key, value) in new {
                let under = old.get(key).unwrap_or(&Json::Null);
                whole.insert(key.clone(), overlaid(under, value));
            }
            whole.into()
        }
        (Json::Array(old), Json::Array(new)) if old.len() == new.len() => (old.iter().zip(new))
            .map(|(old, new)| overlaid(old, new))
            .collect(),
        _ => new.clone(),
    }
}
