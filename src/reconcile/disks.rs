//! The one edit of a server's create-only disks that Nova makes in place.

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy, Want};
use super::record::Record;
use crate::catalog::hooks::server_disks;

impl Record {
    /// The attribute as it was last applied, if `wanted` changes only which disks are deleted with the server.
    pub fn disks_with_other_flags(&self, wanted: &Declared, name: &str) -> Option<Json> {
        if name != server_disks::DISKS || wanted.replaces_on_change(name) {
            return None;
        }
        let [Want::Value(before), Want::Value(after)] =
            [&self.declared, wanted].map(|declared| declared.want(name, Secrecy::STORED))
        else {
            return None;
        };
        server_disks::changes_only_flags(&wanted.type_, &before, &after).then_some(before)
    }
}
