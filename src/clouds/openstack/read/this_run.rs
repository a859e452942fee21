//! The names and ids that this run's plans will bring about, and the objects that its applies have made.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};

use crate::catalog::TypeRef;

/// An object that is to have a name or an id which the cloud does not show yet.
#[derive(Clone)]
pub struct PlannedObject {
    /// `None` if it is not known.
    pub region: Option<String>,
    /// The id of an object that is renamed. `None` for a new one.
    pub id: Option<String>,
}

/// What a resource's plan means to do with an object that exists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Intent {
    Keep,
    Delete,
}

/// Each is by type, and then by name or id.
#[derive(Default)]
pub struct ThisRun {
    planned: Mutex<HashMap<(String, String), Vec<PlannedObject>>>,
    made: Mutex<HashSet<(String, String)>>,
    changing: Mutex<HashSet<(String, Option<String>)>>,
    intents: Mutex<HashMap<(String, String), Intent>>,
}

impl ThisRun {
    pub fn note_planned(&self, type_: &TypeRef, word: &str, planned: PlannedObject) {
        let mut all = self.planned.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(key(type_, word)).or_default().push(planned);
    }

    /// Those that may be in `region`.
    pub fn planned(&self, type_: &TypeRef, word: &str, region: Option<&str>) -> Vec<PlannedObject> {
        let all = self.planned.lock().unwrap_or_else(PoisonError::into_inner);
        let named = all.get(&key(type_, word)).into_iter().flatten();
        let is_here = |one: &&PlannedObject| {
            one.region
                .as_deref()
                .zip(region)
                .is_none_or(|(a, b)| a == b)
        };
        named.filter(is_here).cloned().collect()
    }

    /// Notes that a plan changes the object with this id, or with `None` makes a new one.
    pub fn note_changing(&self, type_: &TypeRef, id: Option<&str>) {
        let mut all = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert((type_.to_string(), id.map(String::from)));
    }

    pub fn is_changing(&self, type_: &TypeRef, id: Option<&str>) -> bool {
        let all = self.changing.lock().unwrap_or_else(PoisonError::into_inner);
        all.contains(&(type_.to_string(), id.map(String::from)))
    }

    /// False if another plan has the opposite intent.
    pub fn note_intent(&self, type_: &TypeRef, id: &str, intent: Intent) -> bool {
        let mut all = self.intents.lock().unwrap_or_else(PoisonError::into_inner);
        *all.entry(key(type_, id)).or_insert(intent) == intent
    }

    pub fn has_made_any(&self) -> bool {
        let all = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        !all.is_empty()
    }

    pub fn note_made(&self, type_: &TypeRef, id: &str) {
        let mut all = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        all.insert(key(type_, id));
    }

    pub fn has_made(&self, type_: &TypeRef, id: &str) -> bool {
        let all = self.made.lock().unwrap_or_else(PoisonError::into_inner);
        all.contains(&key(type_, id))
    }
}

fn key(type_: &TypeRef, word: &str) -> (String, String) {
    (type_.to_string(), word.to_owned())
}
