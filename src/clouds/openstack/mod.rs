//! The engine that drives any catalogue type, on JSON values under the catalogue's names.

mod api;
mod bulk;
mod create;
mod created;
mod delete;
mod edits;
mod ledger;
mod list;
mod proof;
mod read;
mod read_ahead;
mod request;
mod rounds;
mod undecided;
mod update;
mod wait;
mod writer;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, PoisonError};

pub use api::{Api, Found};
pub use created::Created;
pub use update::Update;

use super::session::Session;
use crate::catalog::Catalog;

/// What all calls of one provider block share.
pub struct Engine {
    session: Arc<Session>,
    catalog: Catalog,
    merge_requests: bool,
    reads: PerKey<read::Merged>,
    creates: PerKey<bulk::Merged>,
    ledgers: PerKey<ledger::Ledger>,
    queues: PerKey<tokio::sync::Mutex<()>>,
}

impl Engine {
    pub fn new(session: Arc<Session>, catalog: Catalog, merge_requests: bool) -> Self {
        Self {
            session,
            catalog,
            merge_requests,
            reads: PerKey::default(),
            creates: PerKey::default(),
            ledgers: PerKey::default(),
            queues: PerKey::default(),
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }
}

/// One shared value for each key, made on first use.
#[derive(Default)]
struct PerKey<T>(Mutex<HashMap<String, Arc<T>>>);

impl<T: Default> PerKey<T> {
    fn get(&self, key: String) -> Arc<T> {
        let mut all = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        all.entry(key).or_default().clone()
    }
}
