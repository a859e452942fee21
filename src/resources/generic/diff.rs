//! What a configuration asks of an existing object, attribute by attribute. No I/O.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{CONTENT_SHA256, RESOURCE, SENSITIVE_RESOURCE, WRITE_ONLY_VERSION};
use super::view::without_secret_keys;
use crate::catalog::{Attributes, Place, compare, json};
use crate::plugin::Value;

/// In rising order of consequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The state says the same already, if in another spelling.
    Same,
    /// It differs, but is left out of updates.
    Frozen,
    /// Only the state changes.
    Record,
    /// A never-returned value after an import, taken on trust.
    Assume,
    /// A key was removed from a map that no update can change.
    Abandon,
    Write,
    Replace,
}

pub struct Diff<'a> {
    config: &'a Given<'a>,
    prior: &'a Given<'a>,
    memory: &'a Memory,
    /// The planned checksum of the local file.
    content: &'a Value,
    wanted: Attributes,
    before: Attributes,
    /// The object as last read.
    pub live: Attributes,
}

impl<'a> Diff<'a> {
    pub fn new(
        config: &'a Given<'a>,
        prior: &'a Given<'a>,
        memory: &'a Memory,
        content: &'a Value,
    ) -> Self {
        let shown = [RESOURCE, SENSITIVE_RESOURCE]
            .into_iter()
            .flat_map(|view| prior.arguments.get(view).entries());
        let live = shown
            .map(|(name, value)| (name.to_owned(), value.to_json()))
            .collect();
        Self {
            config,
            prior,
            memory,
            content,
            wanted: config.merged(Source::STORED),
            before: prior.merged(Source::STORED),
            live,
        }
    }

    pub fn verdicts(&self) -> BTreeMap<&'a str, Verdict> {
        let mut verdicts = BTreeMap::new();
        for part in &self.config.parts {
            let verdict = match part.source {
                Source::WriteOnly => self.of_write_only(part.name, part.value),
                Source::Plain | Source::Sensitive => self.of_stored(part.name),
            };
            verdicts
                .entry(part.name)
                .and_modify(|other: &mut Verdict| *other = verdict.max(*other))
                .or_insert(verdict);
        }
        verdicts
    }

    /// Whether write-only values are to be sent.
    pub fn has_new_version(&self) -> bool {
        self.config.arguments.get(WRITE_ONLY_VERSION)
            != self.prior.arguments.get(WRITE_ONLY_VERSION)
    }

    /// What to write: the wanted value, with null for each key of ours that is no longer given.
    pub fn change(&self, name: &str) -> Json {
        let mut change = Attributes::from_iter(
            self.removed_keys(name)
                .map(|removed| (name.to_owned(), removed)),
        );
        let mut wanted = self.config.merged(if self.has_new_version() {
            Source::ALL
        } else {
            Source::STORED
        });
        wanted.retain(|other, _| other == name);
        json::merge(&mut change, wanted);
        change.remove(name).unwrap_or_default()
    }

    fn removed_keys(&self, name: &str) -> Option<Json> {
        fn missing(owned: &Json, wanted: &Json) -> Option<Json> {
            let (owned, wanted) = (owned.as_object()?, wanted.as_object()?);
            let gone = owned.iter().filter_map(|(key, inner)| {
                Some((
                    key.clone(),
                    wanted
                        .get(key)
                        .map_or(Some(Json::Null), |wanted| missing(inner, wanted))?,
                ))
            });
            Some(gone.collect::<Attributes>())
                .filter(|gone| !gone.is_empty())
                .map(Json::Object)
        }
        let owned = self
            .memory
            .owned_keys(name)
            .filter(|owned| owned.is_object())?;
        missing(owned, self.config.merged(Source::ALL).get(name)?)
    }

    fn of_write_only(&self, name: &str, value: &Value) -> Verdict {
        let was_stored = value.is_wholly_known()
            && self.before.get(name).is_some_and(|before| {
                compare::satisfies(self.config.type_.attribute(name), &value.to_json(), before)
            });
        if !self.has_new_version() {
            Verdict::Same
        } else if self.config.is_frozen(name) {
            Verdict::Frozen
        } else if was_stored {
            Verdict::Record
        } else if self.takes_on_trust(name)
            && self.prior.arguments.get(WRITE_ONLY_VERSION).is_null()
        {
            Verdict::Assume
        } else {
            self.of_real_change(name)
        }
    }

    fn of_stored(&self, name: &str) -> Verdict {
        let attribute = self.config.type_.attribute(name);
        let wanted = self.wanted.get(name).unwrap_or(&Json::Null);
        let is_owned = self.memory.owned_keys(name).is_some();
        let is_frozen = self.config.is_frozen(name);
        let newly_given = if self.memory.owned.is_none() {
            Verdict::Same
        } else {
            Verdict::Record
        };

        if self
            .config
            .from(Source::STORED)
            .any(|part| part.name == name && !part.value.is_wholly_known())
        {
            return if is_frozen {
                Verdict::Record
            } else {
                self.of_real_change(name)
            };
        }
        let has_removed_keys =
            self.removed_keys(name).is_some() && !self.config.has_unknown_keys(Source::ALL);
        // What was frozen has not been compared, so its state says nothing about the object.
        let state_is_true =
            is_owned && (is_frozen || !attribute.is_returned() || !self.prior.is_frozen(name));
        if attribute.place == Place::File && is_owned && !wanted.is_null() {
            return match self.content == self.prior.arguments.get(CONTENT_SHA256) {
                true if self.is_as_before(name) => Verdict::Same,
                true => Verdict::Record,
                false if is_frozen => Verdict::Frozen,
                false => self.of_real_change(name),
            };
        }
        if state_is_true && !has_removed_keys && self.is_as_before(name) {
            return Verdict::Same;
        }
        let is_there = self.is_visible(name) && self.config.is_shown(name, wanted, &self.live);
        if is_there && !has_removed_keys {
            return newly_given;
        }
        if is_frozen {
            return if is_owned || self.is_visible(name) {
                Verdict::Frozen
            } else {
                newly_given
            };
        }
        if has_removed_keys && self.config.is_fixed(name) {
            let is_otherwise_same = self
                .before
                .get(name)
                .is_some_and(|before| compare::satisfies(attribute, wanted, before));
            return if is_otherwise_same {
                Verdict::Abandon
            } else {
                Verdict::Replace
            };
        }
        // Null on create asked for nothing, so it asks for nothing here.
        if wanted.is_null()
            && (!attribute.is_returned() || (!is_owned && self.config.is_fixed(name)))
        {
            return newly_given;
        }
        if !is_owned {
            let is_unseen = !attribute.is_returned()
                || (self.config.type_.is_secret(name) && !self.is_visible(name));
            let open_part = without_secret_keys(attribute, wanted.clone());
            let only_secret_keys_are_unseen =
                open_part != *wanted && self.config.is_shown(name, &open_part, &self.live);
            if (is_unseen || only_secret_keys_are_unseen) && self.takes_on_trust(name) {
                return Verdict::Assume;
            }
            if attribute.is_returned() && !self.is_visible(name) {
                // Apply reads it, and stops if it differs and cannot be changed.
                return Verdict::Write;
            }
        }
        self.of_real_change(name)
    }

    fn of_real_change(&self, name: &str) -> Verdict {
        if self.config.forces_replacement(name) {
            Verdict::Replace
        } else {
            Verdict::Write
        }
    }

    fn is_as_before(&self, name: &str) -> bool {
        let type_ = self.config.type_;
        let is_same =
            |wanted: &Attributes, before: &Attributes| match (wanted.get(name), before.get(name)) {
                (Some(wanted), Some(before)) => {
                    compare::same(type_.attribute(name), wanted, before)
                }
                _ => false,
            };
        is_same(&self.wanted, &self.before)
            || (!type_.equivalents.is_empty()
                && is_same(&type_.as_read(&self.wanted), &type_.as_read(&self.before)))
    }

    /// Whether the last read tells the attribute's value.
    fn is_visible(&self, name: &str) -> bool {
        let attribute = self.config.type_.attribute(name);
        let is_hidden = self
            .prior
            .from(&[Source::Sensitive])
            .any(|part| part.name == name)
            || self.memory.hidden.iter().any(|path| path[..] == [name]);
        let may_be_withheld = attribute.own_read().is_some() || self.config.type_.is_secret(name);
        attribute.is_returned()
            && !is_hidden
            && (!may_be_withheld || json::given(&self.live, name).is_some())
    }

    /// A guess must never replace an imported object. Once it has been edited, what can be sent is sent.
    fn takes_on_trust(&self, name: &str) -> bool {
        self.memory.is_foreign
            && (self.memory.owned.is_none() || self.config.forces_replacement(name))
    }
}
