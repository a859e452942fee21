//! The settings that the caller gives directly, and what it calls them.

use super::layer::Layer;
use crate::http::Error;

/// What the user said outright, such as in a provider block or a command's options.
#[derive(Clone, Default)]
pub struct Arguments {
    /// The entry of `clouds.yaml`.
    pub cloud: Option<String>,
    pub clouds_file: Option<String>,
    /// Why these arguments cannot be used yet. Whatever needs them fails with it.
    pub unusable: Option<Error>,
    pub(super) names: ArgumentNames,
    pub(super) settings: Layer,
}

/// The caller's words for its arguments, so that an error can say what to change.
/// The default suits a caller that has none, and points to the file and the variables.
#[derive(Clone, Copy)]
pub struct ArgumentNames {
    /// Where the caller's settings are written, such as "the provider block".
    pub source: Option<&'static str>,
    /// The ways to choose an entry.
    pub cloud: &'static str,
    /// The ways to choose a file.
    pub clouds_file: &'static str,
    /// How to give the URL of the named service.
    pub endpoint: fn(&str) -> String,
}

impl Default for ArgumentNames {
    fn default() -> Self {
        Self {
            source: None,
            cloud: "OS_CLOUD",
            clouds_file: "OS_CLIENT_CONFIG_FILE",
            endpoint: |service| {
                format!(
                    "{}_endpoint_override in clouds.yaml",
                    service.replace('-', "_")
                )
            },
        }
    }
}

impl Arguments {
    pub fn new(names: ArgumentNames) -> Self {
        Self {
            names,
            settings: Layer::new(names.source.unwrap_or_default()),
            ..Self::default()
        }
    }

    /// Sets what `clouds.yaml` calls `key`, inside `auth` or beside it.
    pub fn set(&mut self, key: &str, value: &str) {
        self.settings.set(key, value);
    }

    /// Uses `url` for a service, given by name or catalog type.
    pub fn set_endpoint(&mut self, service: &str, url: &str) {
        self.set(&format!("{}_endpoint_override", service.trim()), url);
    }

    pub fn get(&self, setting: &str) -> Option<&str> {
        self.settings.get(setting)
    }
}
