//! One file of the catalogue: a service and its types.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{ResourceType, check};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Service {
    #[serde(rename = "service")]
    pub name: String,
    #[serde(default)]
    pub aliases: Vec<String>,
    pub endpoint: Option<Endpoint>,
    #[serde(deserialize_with = "check::each_type")]
    pub types: BTreeMap<String, Arc<ResourceType>>,
}

/// How the service is found in Keystone's catalog and told a microversion.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Endpoint {
    pub catalog_types: Vec<String>,
    pub version: Option<String>,
    pub project_in_url: bool,
    /// The listed URL is complete: an account may follow the version, and none is ever added.
    pub account_in_url: bool,
    pub microversion_name: Option<String>,
    pub microversion_header: Option<String>,
}

impl Service {
    /// Far above the largest built-in file, which is about 100 KiB.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Reads a file's text. The error names the line.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > Self::MAX_BYTES {
            return Err(format!("it is larger than {} MiB", Self::MAX_BYTES >> 20));
        }
        serde_saphyr::from_str(text).map_err(|error| error.to_string())
    }

    /// Adds another file's types, which take the place of those with the same name.
    pub(super) fn extend(&mut self, other: Self) {
        self.aliases.extend(other.aliases);
        self.endpoint = other.endpoint.or(self.endpoint.take());
        self.types.extend(other.types);
    }
}
