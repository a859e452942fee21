//! Settings and sign-in, shared by OpenStack and CCE.
//!
//! A [`Session`] reads no file and makes no request until something needs it, and then once.

mod auth_type;
mod cce;
mod connection;
mod credentials;
mod endpoints;
mod keystone;
mod login;
mod microversion;
mod once;
mod service;
mod settings;
mod signing;
#[cfg(test)]
mod tests;
mod vendor;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

pub use auth_type::AuthType;
pub use cce::CceAccess;
use connection::Connection;
use credentials::Credentials;
use endpoints::Roots;
pub use endpoints::{Endpoint, ServiceCatalog};
pub use keystone::SignIn;
use once::Fetched;
pub use service::{Service, ServiceSpec};
use settings::Settings;
pub use settings::{AUTH_KEYS, Arguments, Environment, setting_named};
pub use vendor::Dialect;

pub use crate::catalog::Microversion;
use crate::http::{Error, Options, Result};

/// A service and the region that it was asked for in.
type ServiceKey = (ServiceSpec, Option<String>);

pub struct Session {
    arguments: Arguments,
    environment: Environment,
    settings: OnceLock<Result<Arc<Settings>>>,
    connection: OnceLock<Result<Connection>>,
    services: Mutex<HashMap<ServiceKey, Arc<Service>>>,
}

impl Session {
    pub fn new(arguments: Arguments, environment: Environment) -> Self {
        Self {
            arguments,
            environment,
            settings: OnceLock::new(),
            connection: OnceLock::new(),
            services: Mutex::default(),
        }
    }

    /// A session from the files and the process's environment alone.
    pub fn for_cloud(cloud: Option<&str>) -> Self {
        let arguments = Arguments {
            cloud: cloud.map(str::to_owned),
            ..Arguments::default()
        };
        Self::new(arguments, Environment::of_process())
    }

    /// The configured region, with no request. `None` if there is none, or none can be told yet.
    pub fn default_region(&self) -> Option<String> {
        match self.settings() {
            Ok(settings) => connection::default_region(settings),
            Err(_) => self
                .arguments
                .settings
                .get("region_name")
                .map(str::to_owned),
        }
    }

    /// The configured region, or else the only one in the cloud's catalog.
    pub async fn region_in_use(&self) -> Result<Option<String>> {
        match self.default_region() {
            None => Ok(self.catalog().await?.sole_region().map(str::to_owned)),
            configured => Ok(configured),
        }
    }

    /// The timeout, retries and TLS settings, for clients of other APIs to start from.
    pub fn http_options(&self) -> Result<Options> {
        self.settings()?.http_options()
    }

    /// Signs in, unless that has been done and still holds.
    pub async fn signed_in(&self) -> Result<Arc<SignIn>> {
        self.connection()?.login(None).current().await
    }

    /// Keystone's URL, ending in `/v3`.
    pub fn auth_url(&self) -> Result<String> {
        self.connection()?.login(None).auth_url().map(str::to_owned)
    }

    pub async fn catalog(&self) -> Result<ServiceCatalog> {
        self.connection()?.login(None).catalog().await
    }

    /// A service in `region`, or in the default one.
    pub async fn service(&self, spec: &ServiceSpec, region: Option<&str>) -> Result<Arc<Service>> {
        let services = || self.services.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (spec.clone(), region.map(str::to_owned));
        if let Some(service) = services().get(&key) {
            return Ok(service.clone());
        }
        let located = Box::pin(self.locate(spec, region)).await?;
        // Naming the default region must not cost a second discovery.
        let mut services = services();
        let service = services
            .entry((spec.clone(), located.region.clone()))
            .or_insert_with(|| Arc::new(located))
            .clone();
        services.insert(key, service.clone());
        Ok(service)
    }

    async fn locate(&self, spec: &ServiceSpec, region: Option<&str>) -> Result<Service> {
        let connection = self.connection()?;
        let settings = &connection.settings;
        let listed_types = spec.catalog_types.iter().map(String::as_str);
        let names: Vec<_> = [spec.name.as_str()]
            .into_iter()
            .chain(listed_types.clone())
            .collect();
        let mut region = (region
            .or(settings.of_service(&names, "region_name"))
            .or(connection.region.as_deref()))
        .map(str::to_owned);
        let login = connection.login(region.as_deref());
        let sign_in = login.current().await?;

        let url = match (
            settings.of_service(&names, "endpoint_override"),
            &connection.account.credentials,
        ) {
            (Some(url), _) => {
                region = region.or_else(|| sign_in.catalog.sole_region().map(str::to_owned));
                url.to_owned()
            }
            (None, Credentials::Standalone(_)) => {
                let wanted = format!(
                    "there is no catalog without Keystone, and auth.endpoint or endpoints.{}",
                    spec.name
                );
                settings
                    .get("endpoint")
                    .ok_or_else(|| settings.missing(&wanted))?
                    .to_owned()
            }
            (None, _) => {
                let types: Vec<_> = settings
                    .of_service(&names, "service_type")
                    .into_iter()
                    .chain(listed_types)
                    .collect();
                match login.catalog().await?.find(
                    &types,
                    settings.interface(&names),
                    region.as_deref(),
                ) {
                    Ok(endpoint) => {
                        region = region.or_else(|| endpoint.region.clone());
                        endpoint.url.clone()
                    }
                    // One Keystone serves all regions, and is often listed in only one.
                    Err(_) if types.contains(&"identity") => login.auth_url()?.to_owned(),
                    Err(error) => return Err(error),
                }
            }
        };
        Ok(Service {
            roots: Roots::new(
                &url,
                spec.version.as_deref(),
                sign_in.project_id.as_deref(),
                spec.project_in_url,
            )?,
            pinned: settings
                .of_service(&names, "default_microversion")
                .filter(|text| *text != "latest")
                .map(str::parse)
                .transpose()?,
            spec: spec.clone(),
            login,
            region,
            offer: Fetched::default(),
        })
    }

    fn settings(&self) -> Result<&Arc<Settings>> {
        let load = || {
            match &self.arguments.unknown[..] {
            [] => Settings::load(&self.arguments, &self.environment).map(Arc::new),
            unknown => Err(Error::setup(format!(
                "the cloud must be contacted now, but the provider's {} will be known only after apply",
                unknown.join(", ")
            ))
            .with_next_step("Apply what the provider block depends on first, with -target, or use values that are known while planning.")),
        }
        };
        self.settings
            .get_or_init(load)
            .as_ref()
            .map_err(Clone::clone)
    }

    fn connection(&self) -> Result<&Connection> {
        let connect = || Connection::new(self.settings()?.clone());
        self.connection
            .get_or_init(connect)
            .as_ref()
            .map_err(Clone::clone)
    }
}
