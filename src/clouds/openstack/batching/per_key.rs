//! State that concurrent calls share when they concern the same thing.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

/// One shared value for each key, made on first use.
#[derive(Default)]
pub struct PerKey<T>(Mutex<HashMap<String, Arc<T>>>);

impl<T: Default> PerKey<T> {
    pub fn get(&self, key: String) -> Arc<T> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(key).or_default().clone()
    }
}
