//! What the refresh of one resource has found that a plan must heed. The CLI plans a replacement's create
//! without the old object, so this is the only way for that plan to know.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

#[derive(Debug, Clone, PartialEq)]
pub enum Hazard {
    /// The object belongs to this other user.
    OtherUser(String),
    /// The service deletes the object along with the one that has this import id.
    DeletedWith {
        owner: String,
        /// The plan is known to delete that one.
        is_planned: bool,
    },
}

/// By import id.
#[derive(Default)]
pub struct Hazards(Mutex<HashMap<String, Hazard>>);

impl Hazards {
    pub fn note(&self, import_id: String, hazard: Hazard) {
        self.all().insert(import_id, hazard);
    }

    pub fn of(&self, import_id: &str) -> Option<Hazard> {
        self.all().get(import_id).cloned()
    }

    fn all(&self) -> MutexGuard<'_, HashMap<String, Hazard>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
