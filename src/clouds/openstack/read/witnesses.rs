//! What this run's refreshes have shown of other objects, as a volume does of its attachments.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::catalog::{Attributes, Witness, json};
use crate::clouds::openstack::wire::client::TypeClient;

/// A type's qualified name, a region and an id.
type ObjectKey = (String, Option<String>, String);

#[derive(Default)]
pub(super) struct Witnesses(Mutex<HashMap<ObjectKey, Sighting>>);

struct Sighting {
    /// The session's count of writes before the read.
    writes: u64,
    /// Those that are marked `is_witness`.
    attributes: Attributes,
}

impl Witnesses {
    pub fn note(&self, client: &TypeClient<'_>, id: &str, object: &Attributes, writes: u64) {
        let attributes: Attributes = (client.type_.attributes.iter())
            .filter(|(_, attribute)| attribute.is_witness)
            .filter_map(|(name, _)| Some((name.clone(), object.get(name)?.clone())))
            .collect();
        if !attributes.is_empty() {
            let place = place(client, client.type_.to_string(), id.to_owned());
            self.all().insert(place, Sighting { writes, attributes });
        }
    }

    /// Whether the type has witnesses, and each was read with no write since and shows the object as `known`.
    pub fn confirm(&self, client: &TypeClient<'_>, known: &Attributes) -> bool {
        let (type_, all) = (&client.type_, self.all());
        let seen = |witness: &Witness| {
            let other = type_.attribute(&witness.of).reference.clone()?;
            let id = json::text(json::given(known, &witness.of)?)?;
            all.get(&place(client, other, id))
        };
        !type_.witnesses.is_empty()
            && type_.witnesses.iter().all(|witness| {
                seen(witness).is_some_and(|seen| {
                    seen.writes == client.service.writes()
                        && witness.confirms(known, &seen.attributes)
                })
            })
    }

    fn all(&self) -> MutexGuard<'_, HashMap<ObjectKey, Sighting>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn place(client: &TypeClient<'_>, type_: String, id: String) -> ObjectKey {
    (type_, client.region().map(String::from), id)
}
