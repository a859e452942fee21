//! What this run's creates have made or may be making, so that one never takes another's object.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::catalog::{Address, Attributes};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::wire::client::TypeClient;

#[derive(Default)]
pub struct Ledgers(PerKey<Ledger>);

/// The creates of one type, region and parent.
#[derive(Clone, Default)]
pub struct Ledger(Arc<Mutex<Entries>>);

#[derive(Default)]
struct Entries {
    /// The keys of the creates whose outcome is not known.
    open: Vec<Arc<Attributes>>,
    made: HashSet<String>,
}

/// One create, opened before it is sent. If its outcome is never learnt it stays open, since the
/// server may still act.
pub struct LedgerEntry {
    ledger: Ledger,
    key: Arc<Attributes>,
}

impl Ledgers {
    /// The ledger that a create of these attributes belongs in.
    pub fn of(&self, client: &TypeClient<'_>, attributes: &Attributes) -> Ledger {
        let parents: Vec<_> = (client.type_.parents(attributes).into_iter())
            .map(|name| attributes.get(name))
            .collect();
        let place = format!("{} {:?} {parents:?}", client.type_, client.region());
        Ledger::clone(&self.0.get(place))
    }
}

impl Ledger {
    /// `key` holds the values that the object will be known by, and is empty if there are none.
    pub fn open(&self, key: Attributes) -> LedgerEntry {
        let key = Arc::new(key);
        if !key.is_empty() {
            self.entries().open.push(key.clone());
        }
        LedgerEntry {
            ledger: self.clone(),
            key,
        }
    }

    pub fn has_made(&self, address: &Address) -> bool {
        self.entries().made.contains(&address.id)
    }

    fn entries(&self) -> MutexGuard<'_, Entries> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl LedgerEntry {
    /// Records what the create made, or that it made nothing.
    pub fn close(&self, made: Option<&Address>) {
        let mut entries = self.ledger.entries();
        entries.open.retain(|key| !Arc::ptr_eq(key, &self.key));
        entries.made.extend(made.map(|address| address.id.clone()));
    }

    /// Whether a create of this run is known to have made the object.
    pub fn is_anothers(&self, address: &Address) -> bool {
        self.ledger.has_made(address)
    }

    /// Whether another create is still open with a key that `fits`.
    pub fn has_rival(&self, fits: impl Fn(&Attributes) -> bool) -> bool {
        let entries = self.ledger.entries();
        (entries.open.iter()).any(|key| !Arc::ptr_eq(key, &self.key) && fits(key))
    }
}
