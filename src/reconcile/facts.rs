//! The few facts about an attribute that its decision rests on. Spellings and empty values are dealt with here.

use serde_json::Value as Json;

use super::declared::{Declared, Removal, Secrecy, Want};
use super::observed::{Observed, Seen};
use super::private_state::Origin;
use super::record::Record;
use super::removal::removed_keys;
use crate::catalog::{Attributes, Place, ValueType, compare};

#[derive(Debug, Clone, Copy)]
pub(super) struct Facts<'a> {
    pub edit: Edit<'a>,
    pub evidence: Evidence,
    pub mutability: Mutability,
    pub origin: Origin,
}

/// How the configuration differs from the state.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum Edit<'a> {
    Unedited,
    /// Its last update stopped halfway, whether or not it has been edited since.
    Interrupted,
    /// The same value comes from another place: a file's new path, a write-only argument, or a server's
    /// interfaces listed in another way.
    Relocated,
    /// It is known only after other objects have been applied.
    Unknown,
    /// It was not managed.
    Added,
    /// It was not managed, and is now empty or the default.
    AddedNothing,
    Changed,
    /// A map has lost a key.
    LostKey,
    /// An object, or an element of a list, has lost a field.
    LostField,
    Removed(&'a Removal),
}

/// What is known of the object, beside the configured value.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Evidence {
    HasIt,
    /// It had the value, and the server has changed that although it is create-only.
    HadIt,
    HasAnother,
    /// No read shows it, or not all of it.
    Unreadable,
    /// A read may show it, but it is a secret that the state does not keep.
    Secret,
    /// A read would show it, but the last one did not ask or was not kept.
    ReadAtApply,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Mutability {
    InPlace,
    CreateOnly,
    /// The user has asked for a new object on each change.
    ReplacedOnChange,
    /// The user has left it out of updates.
    LeftOut,
    /// Only the provider obeys it, so a change asks nothing of the object.
    ProviderOnly,
}

/// A configuration beside the record of its object.
pub(super) struct Comparison<'a> {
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
    pub fn with_record(wanted: &'a Declared, prior: &'a Record) -> Self {
        Self::new(wanted, prior, Observed::of_record(prior), false)
    }

    pub fn with_found(wanted: &'a Declared, found: &'a Record, object: &Attributes) -> Self {
        let observed = Observed::of_reply(&wanted.type_, object);
        Self::new(wanted, found, observed, true)
    }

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

    /// An attribute comes twice if some of it is write-only and some is stored.
    pub fn facts(&self) -> impl Iterator<Item = (&str, Facts<'a>)> {
        let declared = self.wanted.keys.iter().map(|key| {
            let (edit, evidence) = match key.secrecy {
                _ if key.is_unset() => (Edit::Unedited, Evidence::HasIt),
                Secrecy::WriteOnly => (self.write_only_edit(&key.name), Evidence::Unreadable),
                Secrecy::Plain | Secrecy::Sensitive => self.of_stored(&key.name),
            };
            (key.name.as_str(), edit, evidence)
        });
        let removed = (self.wanted.removed.iter())
            .map(|(name, removal)| (name.as_str(), Edit::Removed(removal), Evidence::HasAnother));
        declared.chain(removed).map(|(name, edit, evidence)| {
            let facts = Facts {
                edit,
                evidence,
                mutability: self.mutability(name),
                origin: self.prior.private.origin,
            };
            (name, facts)
        })
    }

    fn mutability(&self, name: &str) -> Mutability {
        if self.wanted.replaces_on_change(name) {
            Mutability::ReplacedOnChange
        } else if self.wanted.type_.attribute(name).place == Place::Local
            && !self.wanted.is_create_only(name)
            && !self.turns_on(name)
        {
            Mutability::ProviderOnly
        } else if self.wanted.is_ignored_after_create(name) {
            Mutability::LeftOut
        } else if self.wanted.is_create_only(name)
            && (self.prior.disks_edited_in_place(self.wanted, name)).is_none()
        {
            Mutability::CreateOnly
        } else {
            Mutability::InPlace
        }
    }

    /// Whether a flag of the provider's is, or may be, on and has calls to make. An import takes it on trust.
    fn turns_on(&self, name: &str) -> bool {
        let attribute = self.wanted.type_.attribute(name);
        let is_on = || match self.wanted.want(name, Secrecy::STORED) {
            Want::Value(value) => !attribute.asks_for_nothing(&value),
            want => want == Want::Unknown,
        };
        attribute.own_writes().is_some() && !self.prior.is_unedited_import() && is_on()
    }

    /// Only its version tells whether a write-only value has changed.
    fn write_only_edit(&self, name: &str) -> Edit<'a> {
        let (wanted, earlier) = (self.wanted, &self.prior.declared);
        let was_stored = match (
            wanted.want(name, &[Secrecy::WriteOnly]),
            self.before.get(name),
        ) {
            (Want::Value(value), Some(before)) => {
                compare::stands_for(wanted.type_.attribute(name), &value, before)
            }
            _ => false,
        };
        if !self.is_adoption && !wanted.has_new_version(name, earlier) {
            Edit::Unedited
        } else if was_stored && removed_keys(wanted, self.prior, name).is_none() {
            Edit::Relocated
        } else if *earlier.version_of(name) == Want::Unmanaged && !self.before.contains_key(name) {
            Edit::Added
        } else {
            Edit::Changed
        }
    }

    fn of_stored(&self, name: &str) -> (Edit<'a>, Evidence) {
        let value = match self.wanted.want(name, Secrecy::STORED) {
            Want::Unknown => return (Edit::Unknown, Evidence::Unreadable),
            Want::Value(value) => value,
            Want::Clear | Want::Unmanaged => Json::Null,
        };
        let edit = self.edit(name, &value);
        match (self.prior.has_networks(name, &value)).filter(|_| edit != Edit::Unedited) {
            Some(true) => (Edit::Relocated, Evidence::HasIt),
            Some(false) => (Edit::Changed, Evidence::HasAnother),
            None => (edit, self.evidence(name, &value, edit)),
        }
    }

    fn edit(&self, name: &str, value: &Json) -> Edit<'a> {
        let attribute = self.wanted.type_.attribute(name);
        // Of what an import lists, only what it learnt from a move is known to have been set.
        let was_set = self.before.get(name).is_some_and(|before| {
            !self.prior.is_unedited_import()
                || !(attribute.is_returned() || compare::extends(attribute, value, before))
        });
        // An apply has recorded that there is none, so a value is not taken on trust.
        let was_none = !attribute.is_returned()
            && !attribute.asks_for_nothing(value)
            && (self.prior.applied_keys().iter()).any(|key| key.name == name && key.is_unset());
        let can_be_sent = !value.is_null() && self.mutability(name) == Mutability::InPlace;
        if attribute.place == Place::File && was_set && !value.is_null() {
            self.file_edit(name)
        } else if self.prior.private.memory(name).is_unfinished && can_be_sent {
            Edit::Interrupted
        } else if let Some(loss) = self.lost_parts(name, value) {
            loss
        } else if self.is_unedited(name, value) {
            Edit::Unedited
        } else if was_set || was_none {
            Edit::Changed
        } else if attribute.asks_for_nothing(value) {
            Edit::AddedNothing
        } else {
            Edit::Added
        }
    }

    /// A local file counts by its content.
    fn file_edit(&self, name: &str) -> Edit<'a> {
        if (self.wanted.content_sha256).differs_from(&self.prior.declared.content_sha256) {
            Edit::Changed
        } else if self.now.get(name) != self.before.get(name) {
            Edit::Relocated
        } else {
            Edit::Unedited
        }
    }

    fn lost_parts(&self, name: &str, value: &Json) -> Option<Edit<'a>> {
        let attribute = self.wanted.type_.attribute(name);
        let is_sent_whole = value.is_array() || attribute.value_type == ValueType::Object;
        let has_lost_fields = |before: &Json| {
            is_sent_whole
                && !self.prior.is_unedited_import()
                && self.wanted.want(name, &[Secrecy::WriteOnly]) == Want::Unmanaged
                && compare::satisfies(attribute, value, before)
                && !compare::ask_the_same(attribute, value, before)
        };
        if attribute.is_map(value) {
            removed_keys(self.wanted, self.prior, name).map(|_| Edit::LostKey)
        } else {
            let before = self.before.get(name)?;
            let has_lost_key = removed_keys(self.wanted, self.prior, name).is_some()
                && !compare::ask_the_same(attribute, value, before);
            (has_lost_key || has_lost_fields(before)).then_some(Edit::LostField)
        }
    }

    /// Whether the state has this value already, and what it has can be relied on.
    fn is_unedited(&self, name: &str, value: &Json) -> bool {
        let type_ = &self.wanted.type_;
        let attribute = type_.attribute(name);
        let Some(before) = self.before.get(name) else {
            return false;
        };
        if self.prior.is_unedited_import() {
            return match attribute.is_returned() {
                // The state keeps the create-only values as the import found them.
                true => {
                    self.wanted.keeps_configured_form(name)
                        && self.wanted.is_met(name, value, &self.before)
                }
                false => compare::stands_for(attribute, value, before),
            };
        }
        // What was left out of updates has not been compared, so its state says nothing about the object.
        let was_not_compared = self.prior.declared.is_ignored_after_create(name)
            && !self.wanted.is_ignored_after_create(name)
            && attribute.is_returned();
        let is_same_together = || {
            let (now, before) = (type_.as_read(&self.now), type_.as_read(&self.before));
            (now.get(name).zip(before.get(name)))
                .is_some_and(|(now, before)| compare::same(attribute, now, before))
        };
        // A null empties a map, while a map with no keys leaves those of others alone.
        let empties_map = value.is_null() && before.is_object() && attribute.is_map(value);
        !was_not_compared
            && !empties_map
            && (compare::ask_the_same(attribute, value, before)
                || (!type_.equivalents.is_empty() && is_same_together()))
    }

    fn evidence(&self, name: &str, value: &Json, edit: Edit<'_>) -> Evidence {
        let (wanted, type_) = (self.wanted, &self.wanted.type_);
        let (attribute, memory) = (type_.attribute(name), self.prior.private.memory(name));
        if edit == Edit::Unedited && !memory.has_create_only_drift {
            return Evidence::HasIt;
        }
        let was_applied = |before: &Json| {
            matches!(edit, Edit::LostKey | Edit::LostField)
                && compare::satisfies(attribute, value, before)
        };
        if self.observed.shows(wanted, name, value)
            || self.before.get(name).is_some_and(was_applied)
            || self.prior.has_kept(name, value)
            || self.prior.is_imported_without(name, value)
        {
            return Evidence::HasIt;
        }
        // A value that the object had when it was added to the configuration needed no apply.
        let had_it = (memory.drift.as_ref()).is_some_and(|drift| {
            matches!(edit, Edit::Added | Edit::AddedNothing)
                && wanted.keeps_configured_form(name)
                && !value.is_null()
                && compare::satisfies(attribute, value, &drift.before)
        });
        if had_it || edit == Edit::Unedited {
            return Evidence::HadIt;
        }
        let takes_own_read = attribute.is_returned() && attribute.own_read().is_some();
        match self.observed.seen(name, value) {
            Seen::Value(_) => {
                let readable = attribute.readable_part(value);
                match readable != *value && self.observed.shows(wanted, name, &readable) {
                    true => Evidence::Unreadable,
                    false => Evidence::HasAnother,
                }
            }
            // The server may never have heard of an attribute that the catalogue lacks.
            Seen::NotShown if !type_.attributes.contains_key(name) => Evidence::HasAnother,
            Seen::NotShown if attribute.opt_in => Evidence::ReadAtApply,
            Seen::NotShown if !takes_own_read => Evidence::Unreadable,
            Seen::NotShown | Seen::Masked if type_.is_secret(name) => Evidence::Secret,
            Seen::NotShown | Seen::Masked => Evidence::ReadAtApply,
        }
    }
}
