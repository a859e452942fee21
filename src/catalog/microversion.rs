//! A version of a service's API.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

/// A pair of numbers, so that 2.100 is above 2.99.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Microversion(pub u32, pub u32);

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a microversion such as \"2.79\"")]
pub struct InvalidMicroversion(String);

impl FromStr for Microversion {
    type Err = InvalidMicroversion;

    fn from_str(text: &str) -> Result<Self, InvalidMicroversion> {
        let pair = || {
            let (major, minor) = text.trim().split_once('.')?;
            Some(Self(major.parse().ok()?, minor.parse().ok()?))
        };
        pair().ok_or_else(|| InvalidMicroversion(text.to_owned()))
    }
}

impl TryFrom<String> for Microversion {
    type Error = InvalidMicroversion;

    fn try_from(text: String) -> Result<Self, InvalidMicroversion> {
        text.parse()
    }
}

impl fmt::Display for Microversion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}", self.0, self.1)
    }
}
