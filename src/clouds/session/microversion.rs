//! Microversions, and the version documents that list them. No I/O.

use serde_json::Value;

use super::endpoints::major;
use crate::catalog::{InvalidMicroversion, Microversion};
use crate::http::Error;

impl From<InvalidMicroversion> for Error {
    fn from(invalid: InvalidMicroversion) -> Self {
        Self::setup(invalid.to_string())
    }
}

/// The microversions that a server offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Offer {
    pub oldest: Option<Microversion>,
    pub newest: Microversion,
}

impl Offer {
    /// Reads any shape of version document, for the API whose URL ends in `segment`.
    pub fn from_document(document: &Value, segment: &str) -> Option<Self> {
        let listed = document["versions"]
            .as_array()
            .or(document["versions"]["values"].as_array());
        let versions: Vec<_> = listed
            .into_iter()
            .flatten()
            .chain([&document["version"]])
            .collect();
        let number = |value: &Value| value.as_str()?.parse::<Microversion>().ok();
        let wanted = major(segment);
        // Nova's `/v2` is listed as `v2.0`, and has no microversions although `v2.1` has.
        let exact = versions
            .iter()
            .find(|version| version["id"] == segment || version["id"] == format!("{segment}.0"));
        let candidates = exact.map_or(&versions[..], std::slice::from_ref);
        let offers = candidates.iter().filter_map(|version| {
            let newest = number(&version["max_version"]).or(number(&version["version"]))?;
            Some(Self {
                oldest: number(&version["min_version"]),
                newest,
            })
        });
        offers
            .filter(|offer| wanted.is_none_or(|major| major == offer.newest.0))
            .max_by_key(|offer| offer.newest)
    }
}
