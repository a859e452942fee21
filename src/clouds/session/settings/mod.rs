//! Settings from the caller, the configuration files and the environment.
//!
//! `docs/guides/authentication.md` states the order of precedence.

mod arguments;
mod environment;
mod files;
mod folders;
mod hcloud;
mod layer;
mod load;
mod yaml;

use std::time::Duration;

pub use arguments::{ArgumentNames, Arguments};
pub use environment::Environment;
pub use layer::{AUTH_KEYS, Layer, plain_key, setting_named};
pub use load::load;

use crate::http::{Error, Options, Pem, Result, Tls};

/// Every source, the strongest first.
#[derive(Default)]
pub struct Settings {
    layers: Vec<Layer>,
    region: Option<String>,
    /// The clouds of a file from which none was chosen.
    unchosen: Vec<String>,
    environment: Environment,
    pub names: ArgumentNames,
}

impl Arguments {
    /// The timeout, retries and TLS settings that these arguments give by themselves.
    pub fn http_options(&self) -> Result<Options> {
        let settings = Settings {
            layers: vec![self.settings.clone()],
            ..Settings::default()
        };
        settings.http_options()
    }
}

impl Settings {
    pub fn layers(&self) -> &[Layer] {
        &self.layers
    }

    pub fn region(&self) -> Option<&str> {
        self.region.as_deref()
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.layers.iter().find_map(|layer| layer.get(key))
    }

    /// The strongest source that has any of `keys`. Keys that name one thing, such as a project's
    /// id and name, are read from one source, so that a weaker id cannot beat a stronger name.
    pub fn source_of(&self, keys: &[&str]) -> Option<&Layer> {
        self.layers.iter().find(|layer| layer.has_any(keys))
    }

    /// Whether the caller gave this setting outright.
    pub fn is_argument(&self, key: &str) -> bool {
        (self.source_of(&[key])).is_some_and(|layer| Some(&*layer.origin) == self.names.source)
    }

    /// A secret, skipping sources in which it belongs to another owner.
    pub fn secret(&self, key: &str, owner_keys: &[&str]) -> Option<&str> {
        let owner = self.source_of(owner_keys);
        let same_owner = |layer: &Layer| {
            owner_keys.iter().all(|key| {
                match (layer.get(key), owner.and_then(|owner| owner.get(key))) {
                    (Some(theirs), Some(ours)) => theirs == ours,
                    _ => true,
                }
            })
        };
        self.layers
            .iter()
            .filter(|layer| same_owner(layer))
            .find_map(|layer| layer.get(key))
    }

    /// `<service>_<setting>`, for any of the service's names, unless a stronger source sets
    /// `<setting>` for all services.
    pub fn of_service(&self, names: &[&str], setting: &str) -> Option<&str> {
        let keys: Vec<_> = names
            .iter()
            .map(|name| format!("{}_{setting}", plain_key(name)))
            .collect();
        self.layers
            .iter()
            .find_map(|layer| match keys.iter().find_map(|key| layer.get(key)) {
                None => layer.has(setting).then_some(None),
                own => Some(own),
            })?
    }

    pub fn interface(&self, service_names: &[&str]) -> &str {
        self.of_service(service_names, "interface")
            .or(self.get("interface"))
            .unwrap_or("public")
    }

    /// Whether one token serves both. They are the settings of two regions.
    pub fn signs_in_like(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|settings| settings.layers.iter());
        own.flat_map(Layer::sign_in_settings)
            .eq(others.flat_map(Layer::sign_in_settings))
    }

    /// Says of each setting that a file gives twice, and differently, which one is used.
    pub fn ambiguities(&self) -> impl Iterator<Item = String> {
        self.layers.iter().flat_map(|layer| {
            layer.ambiguous.iter().map(|key| {
                format!(
                    "{key} has one value inside auth and another beside it, in {}. The one inside auth is used, \
                     while openstacksdk and the openstack command use the other. Remove one of them.",
                    layer.origin
                )
            })
        })
    }

    /// Says that a needed setting is nowhere, and where it was looked for.
    pub fn missing(&self, what: &str) -> Error {
        let origins: Vec<_> = self
            .layers
            .iter()
            .map(|layer| layer.origin.as_str())
            .collect();
        let error = match origins[..] {
            [] => Error::setup(format!("{what} is not set")),
            _ => Error::setup(format!("{what} is not set in {}", origins.join(" or "))),
        };
        let ArgumentNames { source, cloud, .. } = self.names;
        let mut blank = self.layers.iter().flat_map(|layer| &layer.blank);
        match self.unchosen[..] {
            [] if blank.any(|key| key == what) => error.with_next_step("The file lists it with no value. Fill it in, and quote a value that starts with #, & or !, which YAML takes for something else."),
            [] => error.with_next_step(format!(
                "Set it {}in a clouds.yaml entry named by {cloud}, or in an OS_* variable.",
                source.map(|source| format!("in {source}, ")).unwrap_or_default()
            )),
            _ => error.with_next_step(format!("Set {cloud} to one of: {}.", self.unchosen.join(", "))),
        }
    }

    /// A setting read by `parse`. The error names its source and what is `wanted`.
    pub fn parsed<T>(
        &self,
        key: &str,
        wanted: &str,
        parse: impl Fn(&str) -> Option<T>,
    ) -> Result<Option<T>> {
        let found = self
            .layers
            .iter()
            .find_map(|layer| Some((layer.get(key)?, &layer.origin)));
        found
            .map(|(text, origin)| {
                parse(text).ok_or_else(|| {
                    Error::setup(format!(
                        "{key} is {text:?} in {origin}, but must be {wanted}"
                    ))
                })
            })
            .transpose()
    }

    pub fn http_options(&self) -> Result<Options> {
        let defaults = Options::default();
        let pem = |text: &str| Pem::from(self.environment.path(text).to_string_lossy());
        let insecure = match self.source_of(&["validate_certs", "insecure"]) {
            Some(layer) if authority_in_verify(layer).is_some() => false,
            Some(layer) if layer.has("validate_certs") => {
                self.parsed(
                    "validate_certs",
                    "true or false, or the path of a certificate",
                    flag,
                )? == Some(false)
            }
            _ => self.parsed("insecure", "true or false", flag)? == Some(true),
        };
        let ca_cert = (self.layers.iter())
            .find_map(|layer| layer.get("ca_cert").or(authority_in_verify(layer)));
        let timeout = self.parsed("api_timeout", "a number of seconds above zero", |text| {
            Duration::try_from_secs_f64(text.parse().ok()?)
                .ok()
                .filter(|timeout| !timeout.is_zero())
        })?;
        let max_retries = self.parsed("max_retries", "a whole number, zero or more", |text| {
            text.parse().ok()
        })?;
        Ok(Options {
            tls: Tls {
                ca_cert: ca_cert.map(pem),
                client_cert: self.get("client_cert").map(pem),
                client_key: self.secret("client_key", &["client_cert"]).map(pem),
                insecure,
            },
            timeout: timeout.unwrap_or(defaults.timeout),
            max_retries: max_retries.unwrap_or(defaults.max_retries),
            ..defaults
        })
    }
}

/// `verify` may hold the path of the authority to trust, as in Python's `requests`.
fn authority_in_verify(layer: &Layer) -> Option<&str> {
    (layer.get("validate_certs")).filter(|text| text.contains(['/', '\\', '.']))
}

fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}
