//! One file of the catalogue: a service and its types.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::{ResourceType, check, file_error};

/// What one catalogue file holds.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Service {
    /// openstacksdk's name for it, such as `block_storage`.
    #[serde(rename = "service")]
    pub name: String,
    /// Other names, such as `cinder`.
    #[serde(default)]
    pub aliases: Vec<String>,
    /// `None` in a file that adds to a built-in service.
    pub endpoint: Option<Endpoint>,
    /// By name.
    #[serde(deserialize_with = "check::each_type")]
    pub types: BTreeMap<String, Arc<ResourceType>>,
}

/// How the service is found in Keystone's catalog and told a microversion.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Endpoint {
    /// Its types in Keystone's catalog, tried in order.
    pub catalog_types: Vec<String>,
    /// The segment to add to a URL that has no version, such as `v2.0`.
    pub version: Option<String>,
    /// The project id follows the version in URLs.
    pub project_in_url: bool,
    /// The listed URL is complete: an account may follow the version, and none is ever added.
    pub account_in_url: bool,
    /// The word in `OpenStack-API-Version`.
    pub microversion_name: Option<String>,
    /// The service's older header for the same purpose.
    pub microversion_header: Option<String>,
}

impl Service {
    /// Far above the largest built-in file.
    pub const MAX_BYTES: usize = 4 << 20;

    /// Reads a file's text. The error names the line and the key.
    pub fn parse(text: &str) -> Result<Self, String> {
        if text.len() > Self::MAX_BYTES {
            return Err(format!("it is larger than {} MiB", Self::MAX_BYTES >> 20));
        }
        file_error::parse(text)
    }

    /// Adds another file's types, which take the place of those with the same name.
    pub(super) fn extend(&mut self, other: Self) {
        self.aliases.extend(other.aliases);
        self.endpoint = other.endpoint.or(self.endpoint.take());
        self.types.extend(other.types);
    }
}
