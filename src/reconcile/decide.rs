//! What a plan asks of an existing object, attribute by attribute. Plan and update both follow it.

use std::collections::BTreeMap;

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy, Want};
use super::observed::{Observed, Seen};
use super::record::Record;
use crate::catalog::{Attributes, Place, ValueType, compare, json};

/// In rising order of consequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    /// The state says the same already, if in another spelling.
    Same,
    /// Not edited. It is create-only, and the server now shows another value.
    ReadsOtherwise,
    /// It differs, but is left out of updates.
    IgnoredAfterCreate,
    /// Only the state changes.
    StateOnly,
    /// A value that cannot be read after an import, taken on trust.
    TrustImported,
    /// A key was removed from a map that no update can change.
    StopManagingKey,
    /// A value became null, and no update can take it away.
    StopManagingValue,
    /// Sent, unless a fresh read shows it already.
    Write,
    /// Sent even if a read seems to show it: a part of it was removed, or its last update stopped halfway.
    Resend,
    Replace,
}

impl Verdict {
    /// Whether the state can stay as it is.
    pub fn is_no_change(self) -> bool {
        self <= Self::IgnoredAfterCreate
    }

    pub fn needs_request(self) -> bool {
        self >= Self::Write
    }
}

/// A verdict for each declared attribute, by the catalogue's name.
#[derive(Debug, Default, PartialEq)]
pub struct Decisions(pub BTreeMap<String, Verdict>);

impl Decisions {
    pub fn of(&self, name: &str) -> Option<Verdict> {
        self.0.get(name).copied()
    }

    pub fn names(&self, is_meant: impl Fn(Verdict) -> bool) -> Vec<&str> {
        let meant = self.0.iter().filter(|(_, verdict)| is_meant(**verdict));
        meant.map(|(name, _)| name.as_str()).collect()
    }

    pub fn are_no_change(&self) -> bool {
        self.0.values().all(|verdict| verdict.is_no_change())
    }
}

pub fn decide(wanted: &Declared, prior: &Record) -> Decisions {
    Comparison::new(wanted, prior, Observed::of_record(prior), false).decisions()
}

/// The same for taking over `object` in place of a create. `found` declares nothing yet.
pub(super) fn decide_adoption(wanted: &Declared, found: &Record, object: &Attributes) -> Decisions {
    Comparison::new(
        wanted,
        found,
        Observed::of_reply(&wanted.type_, object),
        true,
    )
    .decisions()
}

/// The keys of a map that were ours and are no longer declared, each with a null.
pub(super) fn removed_keys(wanted: &Declared, prior: &Record, name: &str) -> Option<Json> {
    fn missing(before: &Json, wanted: &Json) -> Option<Json> {
        let (before, wanted) = (before.as_object()?, wanted.as_object()?);
        let gone = before
            .iter()
            .filter_map(|(key, inner)| match wanted.get(key) {
                Some(wanted) => Some((key.clone(), missing(inner, wanted)?)),
                None => (!inner.is_null()).then(|| (key.clone(), Json::Null)),
            });
        let gone: Attributes = gone.collect();
        (!gone.is_empty()).then(|| gone.into())
    }
    if prior.private.manages_nothing || wanted.has_unknown_keys(Secrecy::ALL) {
        return None;
    }
    let mut ours = prior.declared.values(Secrecy::STORED);
    if wanted.has_new_version(name, &prior.declared) {
        for path in &prior.private.write_only {
            let nested = (path.iter().rev()).fold(Json::Bool(true), |inner, key| {
                Attributes::from_iter([(key.clone(), inner)]).into()
            });
            json::merge(&mut ours, nested.as_object().cloned().unwrap_or_default());
        }
    }
    missing(ours.get(name)?, wanted.values(Secrecy::ALL).get(name)?)
}

struct Comparison<'a> {
    wanted: &'a Declared,
    prior: &'a Record,
    observed: Observed,
    /// Whether write-only values are sent whatever their version.
    is_adoption: bool,
    /// The stored values of `wanted` and of `prior`.
    now: Attributes,
    before: Attributes,
}

impl<'a> Comparison<'a> {
    fn new(wanted: &'a Declared, prior: &'a Record, observed: Observed, is_adoption: bool) -> Self {
        Self {
            wanted,
            prior,
            observed,
            is_adoption,
            now: wanted.values(Secrecy::STORED),
            before: prior.declared.values(Secrecy::STORED),
        }
    }

    fn decisions(&self) -> Decisions {
        let mut verdicts = BTreeMap::new();
        for key in &self.wanted.keys {
            let verdict = match key.secrecy {
                Secrecy::WriteOnly => self.of_write_only(&key.name),
                Secrecy::Plain | Secrecy::Sensitive => self.of_stored(&key.name),
            };
            let gravest = verdicts.entry(key.name.clone()).or_insert(verdict);
            *gravest = verdict.max(*gravest);
        }
        Decisions(verdicts)
    }

    fn of_write_only(&self, name: &str) -> Verdict {
        let attribute = self.wanted.type_.attribute(name);
        let was_stored = match (
            self.wanted.want(name, &[Secrecy::WriteOnly]),
            self.before.get(name),
        ) {
            (Want::Value(value), Some(before)) => compare::satisfies(attribute, &value, before),
            _ => false,
        };
        let is_first_version = *self.prior.declared.version_of(name) == Want::Unmanaged;
        if !self.is_adoption && !self.wanted.has_new_version(name, &self.prior.declared) {
            Verdict::Same
        } else if self.wanted.is_ignored_after_create(name) {
            Verdict::IgnoredAfterCreate
        } else if was_stored && removed_keys(self.wanted, self.prior, name).is_none() {
            Verdict::StateOnly
        } else if is_first_version && self.takes_on_trust(name) {
            Verdict::TrustImported
        } else {
            self.of_edit(name)
        }
    }

    fn of_stored(&self, name: &str) -> Verdict {
        let (wanted, private) = (self.wanted, &self.prior.private);
        let attribute = wanted.type_.attribute(name);
        let is_ignored = wanted.is_ignored_after_create(name);
        let value = match wanted.want(name, Secrecy::STORED) {
            Want::Unknown if is_ignored => return Verdict::StateOnly,
            Want::Unknown => return self.of_edit(name),
            Want::Value(value) => value,
            Want::Clear | Want::Unmanaged => Json::Null,
        };
        if attribute.place == Place::File && self.is_managed(name) && !value.is_null() {
            return self.of_file(name);
        }
        let can_be_sent = !value.is_null() && !is_ignored && !wanted.forces_replacement(name);
        if private.unfinished.contains(name) && can_be_sent {
            return Verdict::Resend;
        }

        let has_lost_parts = self.has_lost_parts(name, &value);
        let is_there = self.observed.shows(wanted, name, &value);
        if !has_lost_parts && self.is_unedited(name, &value) {
            let reads_otherwise =
                private.reads_otherwise.contains(name) && !is_there && !is_ignored;
            return if reads_otherwise {
                Verdict::ReadsOtherwise
            } else {
                Verdict::Same
            };
        }
        if (is_there && !has_lost_parts) || self.is_only_in_state(name) {
            return self.of_newly_declared();
        }
        // A value that the object had when it was added to the configuration needed no apply.
        let had_it =
            |before: &Json| !value.is_null() && compare::satisfies(attribute, &value, before);
        if !self.is_managed(name)
            && wanted.keeps_configured_form(name)
            && private.before_drift.get(name).is_some_and(had_it)
        {
            return Verdict::ReadsOtherwise;
        }
        let seen = self.observed.seen(name, &value);
        if is_ignored {
            let is_known_to_differ = self.is_managed(name) || matches!(seen, Seen::Value(_));
            return if is_known_to_differ {
                Verdict::IgnoredAfterCreate
            } else {
                self.of_newly_declared()
            };
        }
        if has_lost_parts {
            return self.of_lost_parts(name, &value);
        }
        if value.is_null() {
            return self.of_null(name, seen);
        }
        if self.is_managed(name) {
            return self.of_edit(name);
        }
        self.of_added(name, &value, seen)
    }

    /// A local file counts by its content.
    fn of_file(&self, name: &str) -> Verdict {
        let before = &self.prior.declared.content_sha256;
        if !self.wanted.content_sha256.differs_from(before) {
            let has_moved = self.now.get(name) != self.before.get(name);
            if has_moved {
                Verdict::StateOnly
            } else {
                Verdict::Same
            }
        } else if self.wanted.is_ignored_after_create(name) {
            Verdict::IgnoredAfterCreate
        } else {
            self.of_edit(name)
        }
    }

    fn of_lost_parts(&self, name: &str, value: &Json) -> Verdict {
        let attribute = self.wanted.type_.attribute(name);
        let before = self.before.get(name).unwrap_or(&Json::Null);
        if !self.wanted.forces_replacement(name) {
            // The removal of a map's key shows in a read. What a list's element has lost does not.
            return if attribute.is_map(value) {
                Verdict::Write
            } else {
                Verdict::Resend
            };
        }
        let is_otherwise_unedited = compare::satisfies(attribute, value, before)
            || self.observed.shows(self.wanted, name, value);
        if self.wanted.is_create_only(name) && is_otherwise_unedited {
            Verdict::StopManagingKey
        } else {
            Verdict::Replace
        }
    }

    fn of_null(&self, name: &str, seen: Seen<'_>) -> Verdict {
        let (wanted, type_) = (self.wanted, &self.wanted.type_);
        let attribute = type_.attribute(name);
        let had_value = self.is_managed(name) && json::given(&self.before, name).is_some();
        let can_be_cleared = !wanted.is_create_only(name) && attribute.takes_null();
        let is_absent = seen == Seen::NotShown && attribute.own_read().is_none();
        if !attribute.is_returned() || (!had_value && (is_absent || !can_be_cleared)) {
            // A null is not sent on create, so it is no change now either.
            self.of_newly_declared()
        } else if can_be_cleared || wanted.replaces_on_change(name) {
            self.of_edit(name)
        } else if self.null_means_another_object(name) {
            Verdict::Replace
        } else {
            Verdict::StopManagingValue
        }
    }

    fn null_means_another_object(&self, name: &str) -> bool {
        let type_ = &self.wanted.type_;
        let attribute = type_.attribute(name);
        let is_default = |before: &Json| {
            (attribute.default.as_ref())
                .is_some_and(|default| compare::same(attribute, default, before))
        };
        let is_in_address = self.prior.private.parameters.contains_key(name)
            && type_.is_identifying(name)
            && attribute.defaults_to.is_none();
        self.wanted.is_create_only(name)
            && (attribute.null_replaces || attribute.null_on_create || is_in_address)
            && !self.before.get(name).is_some_and(is_default)
    }

    /// An attribute that was not managed, at a value that the object was not seen to have.
    fn of_added(&self, name: &str, value: &Json, seen: Seen<'_>) -> Verdict {
        let type_ = &self.wanted.type_;
        let attribute = type_.attribute(name);
        let takes_own_read = attribute.is_returned() && attribute.own_read().is_some();
        let open_part = attribute.without_secret_keys(value);
        let cannot_be_read = match seen {
            Seen::Value(_) => {
                open_part != *value && self.observed.shows(self.wanted, name, &open_part)
            }
            Seen::Masked => type_.is_secret(name),
            // The server may never have heard of an attribute that the catalogue lacks.
            Seen::NotShown => {
                type_.is_secret(name) || (!takes_own_read && type_.attributes.contains_key(name))
            }
        };
        let means_none = (attribute.unset_if_imported.as_ref())
            .is_some_and(|none| compare::same(attribute, none, value));
        if means_none && seen == Seen::Value(&Json::Null) && self.prior.private.manages_nothing {
            self.of_newly_declared()
        } else if cannot_be_read && self.takes_on_trust(name) {
            Verdict::TrustImported
        } else if seen == Seen::Masked || (seen == Seen::NotShown && takes_own_read) {
            // Apply reads it, and stops if it differs and cannot be changed.
            Verdict::Write
        } else {
            self.of_edit(name)
        }
    }

    fn of_edit(&self, name: &str) -> Verdict {
        if self.wanted.forces_replacement(name) {
            Verdict::Replace
        } else if self.is_only_in_state(name) {
            Verdict::StateOnly
        } else {
            Verdict::Write
        }
    }

    /// Whether the attribute is for the provider alone, and a change to it asks nothing of the object.
    fn is_only_in_state(&self, name: &str) -> bool {
        self.wanted.type_.attribute(name).place == Place::Local
            && !self.wanted.forces_replacement(name)
    }

    /// After an import, the state need not change for a value that the object has.
    fn of_newly_declared(&self) -> Verdict {
        if self.prior.private.manages_nothing {
            Verdict::Same
        } else {
            Verdict::StateOnly
        }
    }

    fn is_managed(&self, name: &str) -> bool {
        !self.prior.private.manages_nothing && self.before.contains_key(name)
    }

    /// Whether the state has this value already, and what it has can be relied on.
    fn is_unedited(&self, name: &str, value: &Json) -> bool {
        let type_ = &self.wanted.type_;
        let attribute = type_.attribute(name);
        if self.prior.private.manages_nothing {
            // The state keeps the create-only values as the import found them.
            return self.wanted.keeps_configured_form(name)
                && self.before.contains_key(name)
                && self.wanted.is_met(name, value, &self.before);
        }
        // What was ignored has not been compared, so its state says nothing about the object.
        let was_not_compared = self.prior.declared.is_ignored_after_create(name)
            && !self.wanted.is_ignored_after_create(name)
            && attribute.is_returned();
        let is_same =
            |now: &Attributes, before: &Attributes| match (now.get(name), before.get(name)) {
                // A null empties a map, while a map with no keys leaves those of others alone.
                (Some(Json::Null), Some(Json::Object(_))) if attribute.is_map(&Json::Null) => false,
                (Some(now), Some(before)) => compare::same(attribute, now, before),
                _ => false,
            };
        !was_not_compared
            && (is_same(&self.now, &self.before)
                || (!type_.equivalents.is_empty()
                    && is_same(&type_.as_read(&self.now), &type_.as_read(&self.before))))
    }

    /// Whether a map has lost a key, or an object or a list's element has lost a field.
    fn has_lost_parts(&self, name: &str, value: &Json) -> bool {
        let attribute = self.wanted.type_.attribute(name);
        let is_sent_whole = value.is_array() || attribute.value_type == ValueType::Object;
        let has_lost_fields = |before: &Json| {
            let has_write_only_part =
                self.wanted.want(name, &[Secrecy::WriteOnly]) != Want::Unmanaged;
            is_sent_whole
                && !has_write_only_part
                && compare::satisfies(attribute, value, before)
                && !compare::same(attribute, value, before)
        };
        removed_keys(self.wanted, self.prior, name).is_some()
            || (self.is_managed(name) && self.before.get(name).is_some_and(has_lost_fields))
    }

    /// A guess must never replace an imported object. Once it has been edited, what can be sent is sent.
    fn takes_on_trust(&self, name: &str) -> bool {
        let private = &self.prior.private;
        private.is_foreign && (private.manages_nothing || self.wanted.forces_replacement(name))
    }
}
