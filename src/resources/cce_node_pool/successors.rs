//! Tells a delete that it is half of a replacement. The CLI carries nothing from a plan to a create, so
//! only the delete, whose state is the plan's, can see that the old pool has grown since.

use std::collections::BTreeMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Deserialize;

use super::plan::ReplacedPool;
use super::state;
use crate::plugin::Instance;

/// The pool that takes the place of one that is being deleted.
pub struct Successor {
    pub nodes: i64,
    /// Whether it was made first, by `create_before_destroy`.
    pub exists: bool,
}

/// The size of each pool that this run has made, by the ids of the pools that it may replace.
#[derive(Default)]
pub struct Successors(Mutex<BTreeMap<String, i64>>);

impl Successors {
    pub fn add(&self, older_id: &str, nodes: i64) {
        self.sizes().insert(older_id.to_owned(), nodes);
    }

    pub fn of(&self, old: &Instance) -> Option<Successor> {
        let (_, id) = state::ids(&old.state).ok()?;
        let made = self.sizes().get(id).copied();
        let planned = || {
            ReplacedPool::deserialize(old.handover())
                .ok()?
                .planned_count
        };
        Some(Successor {
            nodes: made.or_else(planned)?,
            exists: made.is_some(),
        })
    }

    fn sizes(&self) -> MutexGuard<'_, BTreeMap<String, i64>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
