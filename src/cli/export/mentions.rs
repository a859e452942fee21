//! Where ids and IP addresses occur in what is to be written.

use std::collections::HashMap;
use std::net::IpAddr;

use super::draft::Draft;
use crate::catalog::json;

/// A subnet's pools bound a range; they do not mean whichever port has such an address.
const BOUNDS: &str = "allocation_pools";

pub struct Mention {
    /// It is the address of the object that mentions it. Separate networks can use the same ones.
    pub is_own_address: bool,
    /// It is a whole value of an attribute that may refer to another object's address.
    pub can_be_reference: bool,
}

pub struct Mentions(HashMap<String, Vec<Mention>>);

impl Mentions {
    pub fn of(drafts: &[Draft<'_>]) -> Self {
        let mut all: HashMap<String, Vec<Mention>> = HashMap::new();
        for draft in drafts {
            let chosen = draft.rules.chosen_address.as_ref();
            for (name, value) in draft.attributes.iter().filter(|(name, _)| *name != BOUNDS) {
                let mut texts = Vec::new();
                json::strings(value, &mut texts);
                for (text, word) in texts
                    .iter()
                    .flat_map(|text| ids_and_addresses(text).map(move |word| (*text, word)))
                {
                    all.entry(word.to_owned()).or_default().push(Mention {
                        is_own_address: chosen.is_some_and(|chosen| chosen.attribute == *name),
                        can_be_reference: word == text && draft.rules.takes_address.contains(name),
                    });
                }
            }
        }
        Self(all)
    }

    pub fn of_text(&self, id_or_address: &str) -> &[Mention] {
        self.0.get(id_or_address).map_or(&[], Vec::as_slice)
    }
}

/// Also finds the address in `10.0.0.5/32` and `https://10.0.0.5:6443`.
fn ids_and_addresses(text: &str) -> impl Iterator<Item = &str> {
    let words = text
        .split(|character: char| !character.is_ascii_alphanumeric() && !".:-".contains(character));
    words
        .flat_map(|word| {
            [
                Some(word.trim_end_matches('.')),
                word.split_once(':').map(|(host, _)| host),
            ]
        })
        .flatten()
        .filter(|word| word.parse::<IpAddr>().is_ok() || uuid::Uuid::try_parse(word).is_ok())
}
