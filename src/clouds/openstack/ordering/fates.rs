//! What this run has done to each object, so that it never deletes what it has taken, nor takes what it deletes.
//!
//! Two resources can mean one object in the same apply: the old and the new half of a replacement, or a block
//! under its old and its new label. The CLI may run the two in either order, or at once.

use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::catalog::{Address, Attributes, TypeRef, json};
use crate::clouds::openstack::batching::per_key::PerKey;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    /// A resource has created or adopted it.
    Taken,
    Deleted,
    /// Its delete has failed, so the next run tries that again.
    NotDeleted,
}

/// The fates of the objects at one address, each with the ids that tell it from the others there.
type AtAddress = Vec<(Attributes, Fate)>;

#[derive(Default)]
pub struct Fates(PerKey<Mutex<AtAddress>>);

impl Fates {
    /// Waits until no other create, adoption or delete of this run is at work on the address.
    pub async fn lock(&self, type_: &TypeRef, region: Option<&str>, address: &Address) -> FateLock {
        let key = format!("{region:?} {}", type_.import_id(address));
        FateLock {
            type_: type_.clone(),
            parameters: address.parameters.clone(),
            fates: self.0.get(key).lock_owned().await,
        }
    }
}

pub struct FateLock {
    type_: TypeRef,
    parameters: Attributes,
    fates: OwnedMutexGuard<AtAddress>,
}

impl FateLock {
    /// The last thing that this run did to the object, which is as `known`.
    pub fn get(&self, known: &Attributes) -> Option<Fate> {
        let ids = self.ids(known);
        let is_same = |others: &Attributes| {
            (ids.iter()).all(|(name, id)| json::given(others, name).is_none_or(|other| other == id))
        };
        let mut latest_first = self.fates.iter().rev();
        latest_first.find_map(|(others, fate)| is_same(others).then_some(*fate))
    }

    pub fn set(&mut self, known: &Attributes, fate: Fate) {
        let ids = self.ids(known);
        self.fates.push((ids, fate));
    }

    /// An import id does not always tell two objects apart: each user has key pairs of the same names.
    fn ids(&self, known: &Attributes) -> Attributes {
        let mut ids = self.type_.parameters_in(known);
        ids.extend(self.parameters.clone());
        ids.retain(|name, _| {
            self.type_.attribute(name).reference.is_some() && !self.type_.is_identifying(name)
        });
        ids
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    #[tokio::test]
    async fn key_pairs_of_one_name_have_one_fate_for_each_user() {
        let type_ = Catalog::default().qualified("compute/keypair").unwrap();
        let of = |user: &str| json!({"user_id": user}).as_object().unwrap().clone();
        let (fates, address) = (Fates::default(), Address::of("key"));
        (fates.lock(&type_, None, &address).await).set(&of("ann"), Fate::Taken);

        let lock = fates.lock(&type_, None, &address).await;
        assert_eq!(lock.get(&of("ann")), Some(Fate::Taken));
        assert_eq!(lock.get(&of("bob")), None);
        let elsewhere = fates.lock(&type_, Some("Two"), &address).await;
        assert_eq!(elsewhere.get(&of("ann")), None);
    }
}
