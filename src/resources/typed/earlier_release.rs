//! State from release 0.1, in which deleting most lines did nothing and so was never recorded.

use serde_json::Value as Json;

use super::layout::Layout;
use crate::reconcile::{PrivateState, Record};

/// For each type, the attributes whose removal that release did plan. It describes the past, so it never changes.
const UNDONE: &str = include_str!("undone_by_0_1.txt");

/// Marks the values whose lines may be gone already, so that the upgrade alone undoes none of them.
pub fn doubt_what_was_set(layout: &Layout, record: &mut Record, stored: &Json) {
    if stored.is_null() || PrivateState::version_of(stored) > 1 {
        return;
    }
    let type_ = layout.type_.to_string();
    let line = UNDONE
        .lines()
        .find_map(|line| line.strip_prefix(&type_)?.strip_prefix(':'));
    let undone: Vec<&str> = line.unwrap_or_default().split_whitespace().collect();
    for argument in layout.shown() {
        let name = argument.attribute.as_str();
        let is_recorded = record
            .applied_keys()
            .iter()
            .any(|key| key.key == argument.name);
        if is_recorded && (!undone.contains(&name) || record.has_drifted(name)) {
            record.doubt(name);
        }
    }
}
