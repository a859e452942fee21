//! What a session notices about its settings or its cloud, and the user should know.

use std::sync::{Mutex, PoisonError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    pub summary: String,
    pub detail: String,
}

/// Hands out each distinct warning once, however many calls run into its cause.
#[derive(Default)]
pub struct Warnings(Mutex<Collected>);

#[derive(Default)]
struct Collected {
    all: Vec<Warning>,
    taken: usize,
}

impl Warnings {
    pub fn add(&self, summary: impl Into<String>, detail: String) {
        let warning = Warning {
            summary: summary.into(),
            detail,
        };
        let mut collected = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !collected.all.contains(&warning) {
            collected.all.push(warning);
        }
    }

    pub fn take(&self) -> Vec<Warning> {
        let mut collected = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let count = collected.all.len();
        let first_new = std::mem::replace(&mut collected.taken, count);
        collected.all[first_new..].to_vec()
    }
}
