//! What a plan does about each attribute of an existing object. Plan and update both follow it.

use std::collections::BTreeMap;

use super::declared::{Declared, Removal, Staying};
use super::facts::{Comparison, Edit, Evidence, Facts, Mutability};
use super::private_state::Origin;
use super::record::Record;
use crate::catalog::Attributes;

/// In rising order of consequence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PlannedAction {
    /// The state can stay as it is.
    Keep,
    /// Only the state changes.
    StateOnly,
    Write,
    Replace,
}

/// Where an attribute has two decisions with one action, the later reason counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// The state says the same already, if in another spelling.
    Unchanged,
    /// The object needs no change to be as the edit asks.
    AlreadySo,
    /// It is create-only, and the server now shows another value.
    CreateOnlyDrift,
    /// The user has left it out of updates.
    LeftOutOfUpdates,
    /// It can be neither read nor updated, and someone else made the object.
    TakenOnTrust,
    /// A key or a field was removed from a value that no update can change.
    PartStays,
    /// Its line was deleted, and the object keeps the value.
    ValueStays(Staying),
    Edited,
    /// Its line was deleted, and that is undone.
    Undone,
    /// An object, or an element of a list, has lost a field.
    FieldRemoved,
    /// Its last update stopped halfway.
    Resumed,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Decision {
    pub action: PlannedAction,
    pub reason: Reason,
}

impl Decision {
    pub fn is_no_change(self) -> bool {
        self.action == PlannedAction::Keep
    }

    pub fn needs_request(self) -> bool {
        self.action >= PlannedAction::Write
    }

    pub fn replaces(self) -> bool {
        self.action == PlannedAction::Replace
    }

    /// Whether it is sent even if a read seems to show it already.
    pub(super) fn is_always_sent(self) -> bool {
        matches!(self.reason, Reason::FieldRemoved | Reason::Resumed)
    }
}

/// The rules. `tests/decisions.rs` has a row for each.
pub(super) fn decide(facts: &Facts<'_>) -> Decision {
    use Edit::*;
    use Evidence::*;
    use Mutability::*;
    use PlannedAction::*;
    use Reason::*;

    // An import's state has whatever the object has, so it need not change to record that.
    let record = match facts.origin {
        Origin::Imported { is_edited: false } => Keep,
        _ => StateOnly,
    };
    let was_imported_or_adopted = facts.origin != Origin::Created;

    let (action, reason) = match (facts.edit, facts.evidence, facts.mutability) {
        (Unedited, HadIt, CreateOnly | InPlace) => (Keep, CreateOnlyDrift),
        (Unedited, _, _) => (Keep, Unchanged),
        (Interrupted, _, _) => (Write, Resumed),
        (Relocated, _, _) | (Unknown, _, LeftOut | ProviderOnly) => (StateOnly, AlreadySo),

        (Removed(Removal::Stays(why)), _, _) => (record, ValueStays(*why)),
        (Removed(Removal::Replace), _, _) | (Removed(_), _, ReplacedOnChange) => (Replace, Undone),
        (Removed(_), _, _) => (Write, Undone),

        (Added | AddedNothing | Changed, HasIt, _)
        | (AddedNothing, Unreadable, _)
        | (Added | AddedNothing, Unreadable | Secret | ReadAtApply, LeftOut)
        | (_, _, ProviderOnly) => (record, AlreadySo),
        (Added | AddedNothing, HadIt, _) => (Keep, CreateOnlyDrift),
        (_, _, LeftOut) => (Keep, LeftOutOfUpdates),

        (Added | AddedNothing, Unreadable | Secret, CreateOnly | ReplacedOnChange)
            if was_imported_or_adopted =>
        {
            (StateOnly, TakenOnTrust)
        }
        // Apply reads it, and stops if it differs and cannot be changed.
        (Added | AddedNothing, Secret | ReadAtApply, _) => (Write, Edited),
        (LostKey | LostField, HasIt, CreateOnly) => (StateOnly, PartStays),
        (_, _, CreateOnly | ReplacedOnChange) => (Replace, Edited),
        (LostField, _, InPlace) => (Write, FieldRemoved),
        (_, _, InPlace) => (Write, Edited),
    };
    Decision { action, reason }
}

/// A decision for each attribute that is declared or removed, by the catalogue's name.
#[derive(Debug, Default, PartialEq)]
pub struct Decisions(pub BTreeMap<String, Decision>);

impl Decisions {
    pub fn between(wanted: &Declared, prior: &Record) -> Self {
        Self::from_facts(&Comparison::with_record(wanted, prior))
    }

    /// For taking over `object` in place of a create. `found` declares nothing yet.
    pub(super) fn for_adoption(wanted: &Declared, found: &Record, object: &Attributes) -> Self {
        Self::from_facts(&Comparison::with_found(wanted, found, object))
    }

    fn from_facts(comparison: &Comparison<'_>) -> Self {
        let mut decisions = BTreeMap::new();
        for (name, facts) in comparison.facts() {
            let decision = decide(&facts);
            let gravest = decisions.entry(name.to_owned()).or_insert(decision);
            *gravest = decision.max(*gravest);
        }
        Self(decisions)
    }

    pub fn of(&self, name: &str) -> Option<Decision> {
        self.0.get(name).copied()
    }

    pub fn names(&self, is_meant: impl Fn(Decision) -> bool) -> Vec<&str> {
        let meant = self.0.iter().filter(|(_, decision)| is_meant(**decision));
        meant.map(|(name, _)| name.as_str()).collect()
    }

    pub fn are_no_change(&self) -> bool {
        self.0.values().all(|decision| decision.is_no_change())
    }
}
