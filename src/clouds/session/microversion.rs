//! The highest microversion that a service may be asked for, and the one that requests get. No I/O.

use serde_json::Value;

use super::endpoints::major;
use crate::catalog::{InvalidMicroversion, Microversion};
use crate::http::{Error, Result};

impl From<InvalidMicroversion> for Error {
    fn from(invalid: InvalidMicroversion) -> Self {
        Self::setup(invalid.to_string())
    }
}

/// The limit on a service's microversions, and where it comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ceiling {
    /// From the server's version document.
    Offered {
        oldest: Option<Microversion>,
        newest: Microversion,
    },
    /// From a setting, which takes the place of discovery.
    Configured {
        version: Microversion,
        setting: String,
    },
    /// The endpoint ignores microversions, as Nova's `/v2` does.
    NoMicroversions,
    /// The server did not show its version document.
    Unknown,
}

impl Ceiling {
    /// Reads any shape of version document, for the API whose URL ends in `segment`.
    pub fn from_document(document: &Value, segment: &str) -> Self {
        let versions: Vec<_> = versions_in(document).collect();
        let number = |value: &Value| value.as_str()?.parse::<Microversion>().ok();
        let wanted = major(segment);
        // Nova's `/v2` is listed as `v2.0`, and has no microversions although `v2.1` has.
        let exact = versions
            .iter()
            .find(|version| version["id"] == segment || version["id"] == format!("{segment}.0"));
        let candidates = exact.map_or(&versions[..], std::slice::from_ref);
        let ranges = candidates.iter().filter_map(|version| {
            let newest = number(&version["max_version"]).or(number(&version["version"]))?;
            Some((newest, number(&version["min_version"])))
        });
        match ranges
            .filter(|(newest, _)| wanted.is_none_or(|major| major == newest.0))
            .max()
        {
            Some((newest, oldest)) => Self::Offered { oldest, newest },
            None if exact.is_some_and(|version| version["version"] == "") => Self::NoMicroversions,
            None => Self::Unknown,
        }
    }

    /// The newest microversion up to `wanted` that is allowed. `None` sends no header.
    pub fn cap(&self, wanted: Microversion) -> Option<Microversion> {
        match self {
            Self::Offered { oldest, newest } => Some(wanted.min(*newest)).max(*oldest),
            Self::Configured { version, .. } => Some(wanted.min(*version)),
            Self::NoMicroversions | Self::Unknown => None,
        }
    }

    /// Fails if `subject`, such as a type or an attribute, needs a microversion past the ceiling.
    pub fn require(&self, service: &str, subject: &str, needed: Microversion) -> Result<()> {
        if self.cap(needed) >= Some(needed) {
            return Ok(());
        }
        let (limit, next_step) = match self {
            Self::Offered { newest, .. } => (
                format!("the cloud offers {newest} at most"),
                "The cloud is too old for this. Leave it out, or use a newer cloud.".to_owned(),
            ),
            Self::Configured { version, setting } => (
                format!("{setting} allows {version} at most"),
                format!(
                    "Raise or remove {setting} if the cloud offers more. Otherwise leave this out."
                ),
            ),
            Self::NoMicroversions => (
                "its endpoint has no microversions".to_owned(),
                format!(
                    "Leave it out, or set {service}_endpoint_override to an endpoint that has them, such as Nova's /v2.1."
                ),
            ),
            Self::Unknown => (
                "the cloud does not show which microversions it offers".to_owned(),
                advice_without_discovery(service),
            ),
        };
        let problem = format!("{subject} needs microversion {needed} of {service}, but {limit}");
        Err(Error::setup(problem).with_next_step(next_step))
    }
}

/// The entries of any shape of version document.
pub fn versions_in(document: &Value) -> impl Iterator<Item = &Value> {
    let listed = (document["versions"].as_array()).or(document["versions"]["values"].as_array());
    listed.into_iter().flatten().chain([&document["version"]])
}

pub fn advice_without_discovery(service: &str) -> String {
    format!(
        "Set {service}_default_microversion in clouds.yaml, or OS_{}_DEFAULT_MICROVERSION when signing in without that file, \
         to the newest microversion that the cloud offers.",
        service.to_uppercase()
    )
}
