//! Settings from the provider block, the configuration files and the environment.
//!
//! `docs/guides/authentication.md` states the order of precedence.

mod environment;
mod files;
mod layer;
mod yaml;

use std::time::Duration;

pub use environment::Environment;
use files::{Cloud, Files};
pub use layer::{AUTH_KEYS, Layer, plain_key, setting_named};

use super::Dialect;
use crate::http::{Error, Options, Pem, Result, Tls};

/// All that the environment adds to a cloud from a file, besides the region.
const FILLS_A_NAMED_CLOUD: &[&str] = &[
    "password",
    "passcode",
    "token",
    "application_credential_secret",
    "access_token",
    "client_secret",
    "access_key",
    "secret_key",
    "security_token",
    "ca_cert",
    "client_cert",
    "client_key",
    "insecure",
    // Kept so that a secret of someone else is recognised, and for an entry that names nobody.
    "username",
    "user_id",
    "application_credential_id",
];

/// What the user said outright: the provider block, or a subcommand's options.
#[derive(Clone)]
pub struct Arguments {
    pub cloud: Option<String>,
    pub clouds_file: Option<String>,
    /// Arguments whose value is known only after apply.
    pub unknown: Vec<String>,
    pub(super) settings: Layer,
}

impl Default for Arguments {
    fn default() -> Self {
        Self {
            cloud: None,
            clouds_file: None,
            unknown: Vec::new(),
            settings: Layer::new("the provider block"),
        }
    }
}

impl Arguments {
    /// Sets what `clouds.yaml` calls `key`, inside `auth` or beside it.
    pub fn set(&mut self, key: &str, value: &str) {
        self.settings.set(key, value);
    }

    /// The timeout, retries and TLS settings that these arguments give by themselves.
    pub fn http_options(&self) -> Result<Options> {
        let layers = vec![self.settings.clone()];
        Settings {
            layers,
            ..Settings::default()
        }
        .http_options()
    }

    /// Uses `url` for a service, given by name or catalog type.
    pub fn set_endpoint(&mut self, service: &str, url: &str) {
        self.set(&format!("{}_endpoint_override", service.trim()), url);
    }
}

/// Every source, the strongest first.
#[derive(Default)]
pub struct Settings {
    layers: Vec<Layer>,
    region: Option<String>,
    /// The clouds of a file from which none was chosen.
    unchosen: Vec<String>,
    environment: Environment,
}

impl Settings {
    pub fn load(arguments: &Arguments, environment: &Environment) -> Result<Self> {
        let block = arguments.settings.clone();
        let mut variables = Vec::from(environment.layers());
        let (cloud, unchosen) = choose_cloud(arguments, &variables, environment)?;

        let entry: Vec<_> = cloud
            .iter()
            .flat_map(|cloud| [&cloud.entry, &cloud.profile])
            .collect();
        let others = [&[&block], &entry[..], &[&variables[0]]].concat();
        if is_another_cloud_than_huawei(others.into_iter().cloned().collect()) {
            variables.truncate(1);
        }
        let first_listed = cloud
            .as_ref()
            .and_then(|cloud| Some(cloud.regions.first()?.name.as_str()));
        let region = [&block]
            .into_iter()
            .chain(&variables)
            .chain(entry)
            .find_map(|layer| layer.get("region_name"))
            .or(first_listed)
            .map(str::to_owned);

        let mut layers = vec![block];
        if let Some(Cloud {
            mut entry,
            profile,
            regions,
        }) = cloud
        {
            let chosen = regions
                .into_iter()
                .find(|listed| Some(&listed.name) == region.as_ref());
            entry.overlay(
                chosen
                    .and_then(|region| region.values)
                    .unwrap_or_default()
                    .settings,
            );
            layers.extend([entry, profile]);
            variables
                .iter_mut()
                .for_each(|layer| layer.keep(FILLS_A_NAMED_CLOUD));
        }
        layers.extend(variables);
        layers.retain(|layer| !layer.is_empty());
        Ok(Self {
            layers,
            region,
            unchosen,
            environment: environment.clone(),
        })
    }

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
        let mut blank = self.layers.iter().flat_map(|layer| &layer.blank);
        match self.unchosen[..] {
            [] if blank.any(|key| key == what) => error.with_next_step("The file lists it with no value. Fill it in, and quote a value that starts with #, & or !, which YAML takes for something else."),
            [] => error.with_next_step("Set it in the provider block, in a clouds.yaml entry named by cloud or OS_CLOUD, or in an OS_* variable."),
            _ => error.with_next_step(format!("Set cloud or OS_CLOUD to one of: {}.", self.unchosen.join(", "))),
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
            Some(layer) if layer.has("validate_certs") => {
                self.parsed("validate_certs", "true or false", flag)? == Some(false)
            }
            _ => self.parsed("insecure", "true or false", flag)? == Some(true),
        };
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
                ca_cert: self.get("ca_cert").map(pem),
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

/// Whether these sources say where to sign in and as whom, and Huawei's variables would only mislead.
fn is_another_cloud_than_huawei(layers: Vec<Layer>) -> bool {
    let others = Settings {
        layers,
        ..Settings::default()
    };
    let identities = [
        "username",
        "user_id",
        "token",
        "access_token",
        "client_id",
        "application_credential_id",
        "access_key",
    ];
    others.get("auth_url").is_some()
        && others.source_of(&identities).is_some()
        && !matches!(Dialect::of(&others), Ok(Some(Dialect::Huawei)))
}

fn flag(text: &str) -> Option<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" | "1" => Some(true),
        "false" | "no" | "off" | "0" => Some(false),
        _ => None,
    }
}

/// The cloud to use, or else the names that could have been given.
fn choose_cloud(
    arguments: &Arguments,
    variables: &[Layer],
    environment: &Environment,
) -> Result<(Option<Cloud>, Vec<String>)> {
    let file = arguments.clouds_file.as_deref();
    let self_contained = [&arguments.settings]
        .into_iter()
        .chain(variables)
        .any(|layer| {
            layer.has_any(&["auth_url", "endpoint", "access_key", "cce_dialect"])
                || layer.get("auth_type") == Some("none")
        });
    match arguments.cloud.as_deref().or(environment.get("OS_CLOUD")) {
        // openstacksdk's name for the variables.
        Some("envvars") => Ok((None, Vec::new())),
        Some(name) => Ok((
            Some(Files::find(file, environment)?.cloud(name)?),
            Vec::new(),
        )),
        None if self_contained && file.is_none() => Ok((None, Vec::new())),
        None => {
            let files = Files::find(file, environment)?;
            let names: Vec<String> = files.names().into_iter().map(str::to_owned).collect();
            match &names[..] {
                [only] => Ok((Some(files.cloud(only)?), Vec::new())),
                [_, _, ..] if file.is_some() => Err(Error::setup(format!(
                    "clouds_file holds several clouds; set cloud to one of: {}",
                    names.join(", ")
                ))),
                _ => Ok((None, names)),
            }
        }
    }
}
