//! How the object of an OpenStack create is recognised after a lost answer.

use super::ledger::LedgerEntry;
use super::likeness;
use crate::catalog::{Attributes, ResourceType};
use crate::clouds::lost_create;
use crate::clouds::openstack::read::key::{self, Key};
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::wire::listing::Found;

/// One create whose answer was lost.
pub struct LostCreate<'a> {
    pub type_: &'a ResourceType,
    pub sent: &'a Attributes,
    /// `None` for a create at a known address, where the look sees nothing else.
    pub key: Option<&'a Key>,
    /// What the same look saw before the request. `None` if it failed.
    pub before: Option<&'a [Found]>,
    pub entry: &'a LedgerEntry,
    pub ownership: &'a Ownership,
}

impl LostCreate<'_> {
    /// Whether the object stands in the place that this create asked for. Other projects may use the same
    /// names, and another create of this run may have been given an equal object.
    fn is_in_our_place(&self, found: &Found) -> bool {
        let has_key = |key: &Key| {
            key::is_held_by(self.type_, &key.values, &found.object)
                && (key.names_parent
                    || (self.ownership.other_project(self.type_, &found.object)).is_none())
        };
        self.key.is_none_or(has_key) && !self.entry.is_anothers(&found.address)
    }
}

impl lost_create::Claim<Found> for LostCreate<'_> {
    fn was_free(&self) -> bool {
        (self.before).is_some_and(|before| !before.iter().any(|old| self.is_in_our_place(old)))
    }

    fn is_candidate(&self, found: &Found) -> bool {
        let mut older = self.before.into_iter().flatten();
        self.is_in_our_place(found) && !older.any(|old| old.address == found.address)
    }

    fn matches(&self, found: &Found) -> bool {
        likeness::contradictions(self.type_, self.sent, &found.object) == 0
            && !self.ownership.is_another_users(&found.object)
    }

    fn is_contested(&self, found: &Found) -> bool {
        (self.entry).has_rival(|values| key::is_held_by(self.type_, values, &found.object))
    }
}
