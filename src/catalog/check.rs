//! Faults in a catalogue entry that its syntax does not rule out.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Deserializer};

use super::{ResourceType, template};

/// A type that has been checked while the parser still knows its line.
#[derive(Deserialize)]
#[serde(try_from = "ResourceType")]
struct Checked(Arc<ResourceType>);

pub(super) fn each_type<'de, D: Deserializer<'de>>(
    deserializer: D,
) -> Result<BTreeMap<String, Arc<ResourceType>>, D::Error> {
    let types = BTreeMap::<String, Checked>::deserialize(deserializer)?;
    Ok(types
        .into_iter()
        .map(|(name, entry)| (name, entry.0))
        .collect())
}

impl TryFrom<ResourceType> for Checked {
    type Error = String;

    fn try_from(mut entry: ResourceType) -> Result<Self, String> {
        if entry.path.is_empty() && entry.variants.is_empty() {
            return Err("a type needs a `path`".into());
        }
        for path in entry.paths() {
            if !path.starts_with('/') {
                return Err(format!("the path {path:?} must start with a slash"));
            }
        }
        entry.declare_parameters();
        let named = (entry.unique.iter().map(|name| ("unique", name)))
            .chain(entry.keys.iter().map(|name| ("keys", name)))
            .chain(entry.bulk_shares.iter().map(|name| ("bulk_shares", name)))
            .chain(entry.witnesses.iter().flat_map(|witness| {
                (witness.shows.values().chain([&witness.of])).map(|name| ("witnesses", name))
            }))
            .chain(entry.queue_under.iter().map(|name| ("queue_under", name)));
        for (key, name) in named {
            if name != template::ID && !entry.attributes.contains_key(name) {
                return Err(format!(
                    "`{key}` names {name:?}, which is no attribute of {}",
                    entry.path
                ));
            }
        }
        Ok(Self(Arc::new(entry)))
    }
}
