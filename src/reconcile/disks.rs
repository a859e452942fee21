//! The edits of a server's create-only disks that can be made in place.

use super::declared::{Declared, Secrecy, Want};
use super::record::Record;
use crate::catalog::compare;
use crate::catalog::hooks::server_disks::{self, DISKS, DiskWrites};

impl Record {
    /// The change, if `wanted` only grows volumes or changes which go with the server.
    pub fn disks_edited_in_place(&self, wanted: &Declared, name: &str) -> Option<DiskWrites> {
        let disks = self.same_disks(wanted, name)?;
        server_disks::changes_in_place(&disks.before, &disks.after).then_some(disks)
    }

    /// The position and the present size of a disk that `wanted` keeps but makes smaller.
    pub fn shrinking_disk(&self, wanted: &Declared) -> Option<(usize, i64)> {
        let disks = self.same_disks(wanted, DISKS)?;
        server_disks::shrinking(&disks.before, &disks.after)
    }

    /// The disks as they are and as wanted, if they differ at most in sizes and in which go with the server.
    fn same_disks(&self, wanted: &Declared, name: &str) -> Option<DiskWrites> {
        if !server_disks::is_disks(&wanted.type_, name) || wanted.replaces_on_change(name) {
            return None;
        }
        let Want::Value(given) = wanted.want(name, Secrecy::STORED) else {
            return None;
        };
        let before = self.made_with(name)?;
        let after = self.completed(name, &given, &before);
        let attribute = wanted.type_.attribute(name);
        let [fixed_before, fixed_after] = [&before, &after].map(server_disks::fixed_part);
        // Another provider's state may spell them in another way.
        let is_rest_unedited = compare::ask_the_same(attribute, &fixed_after, &fixed_before)
            || (self.is_unedited_import()
                && compare::stands_for(attribute, &fixed_after, &fixed_before));
        is_rest_unedited.then_some(DiskWrites { before, after })
    }
}
