//! Settings and sign-in, shared by OpenStack and CCE.
//!
//! A [`Session`] reads no file and makes no request until something needs it, and then once.

mod access_key;
mod agency;
mod auth_type;
mod cce;
mod connection;
mod credentials;
mod endpoints;
mod keystone;
mod locate;
mod login;
mod microversion;
mod oauth;
mod service;
mod settings;
mod shared_fetch;
mod signing;
#[cfg(test)]
mod tests;
mod vendor;
mod warnings;

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use futures::FutureExt;

pub use auth_type::AuthType;
pub use cce::CceAccess;
use connection::Connection;
pub use endpoints::{ServiceCatalog, ServiceUrl};
pub use keystone::SignIn;
pub use microversion::Ceiling;
pub use oauth::DevicePrompt;
pub use service::{ServiceClient, ServiceSpec};
use settings::Settings;
pub use settings::{AUTH_KEYS, ArgumentNames, Arguments, Environment, setting_named};
pub use vendor::Dialect;
pub use warnings::Warning;
use warnings::Warnings;

pub use crate::catalog::Microversion;
use crate::http::{Options, Result};

/// A service and the region that it was asked for in.
type ServiceKey = (ServiceSpec, Option<String>);

/// The settings of one region, and the connection that signs in for it.
type Regional = (Arc<Settings>, Arc<Connection>);

/// Who is signed in, and where.
pub struct Scope {
    pub sign_in: Arc<SignIn>,
    pub region: Option<String>,
    /// `None` for a service without Keystone.
    pub auth_url: Option<String>,
    /// The catalog's URLs for that region, by service type.
    pub endpoints: BTreeMap<String, String>,
}

pub struct Session {
    arguments: Arguments,
    environment: Environment,
    settings: OnceLock<Result<Arc<Settings>>>,
    connection: OnceLock<Result<Arc<Connection>>>,
    other_regions: Mutex<HashMap<String, Regional>>,
    services: Mutex<HashMap<ServiceKey, Arc<ServiceClient>>>,
    writes: Arc<AtomicU64>,
    warnings: Arc<Warnings>,
}

impl Session {
    pub fn new(arguments: Arguments, environment: Environment) -> Self {
        Self {
            arguments,
            environment,
            settings: OnceLock::new(),
            connection: OnceLock::new(),
            other_regions: Mutex::default(),
            services: Mutex::default(),
            writes: Arc::default(),
            warnings: Arc::default(),
        }
    }

    /// The warnings that have come up since the last call.
    pub fn take_warnings(&self) -> Vec<Warning> {
        self.warnings.take()
    }

    /// The configured region, with no request. `None` if there is none, or none can be told yet.
    pub fn default_region(&self) -> Option<String> {
        match self.settings() {
            Ok(settings) => connection::default_region(settings),
            Err(_) => self.arguments.get("region_name").map(str::to_owned),
        }
    }

    /// The same for one service, which may have a region of its own.
    pub fn region_of(&self, spec: &ServiceSpec) -> Option<String> {
        let own = self
            .settings()
            .ok()?
            .of_service(&spec.names(), "region_name");
        own.map(str::to_owned).or_else(|| self.default_region())
    }

    /// The project that serves `region`, if the settings give its id.
    pub fn configured_project_id(&self, region: Option<&str>) -> Option<String> {
        let (_, connection) = self.in_region(region).ok()?;
        connection.login(region).project("id").map(str::to_owned)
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

    /// Signs in where a person is there to be shown a prompt.
    pub async fn signed_in_with_prompt(
        &self,
        show: impl FnOnce(DevicePrompt),
    ) -> Result<Arc<SignIn>> {
        self.connection()?.login(None).with_prompt(show).await
    }

    /// The sign-in that serves `region`, or the default one, with what it can reach there.
    pub async fn scope(&self, region: Option<&str>) -> Result<Scope> {
        let (settings, connection) = self.in_region(region)?;
        let login = connection.login(region);
        let sign_in = login.current().await?;
        let catalog = &sign_in.catalog;
        let region = (region.or(connection.region.as_deref())).or(catalog.sole_region());
        let endpoints = catalog
            .0
            .iter()
            .filter_map(|ServiceUrl { service_type, .. }| {
                let types = [service_type.as_str()];
                let endpoint = catalog
                    .find(&types, settings.interface(&types), region)
                    .ok()?;
                Some((service_type.clone(), endpoint.url.clone()))
            });
        Ok(Scope {
            endpoints: endpoints.collect(),
            region: region.map(str::to_owned),
            auth_url: login.auth_url().ok().map(str::to_owned),
            sign_in: sign_in.clone(),
        })
    }

    /// Keystone's URL, ending in `/v3`.
    pub fn auth_url(&self) -> Result<String> {
        self.connection()?.login(None).auth_url().map(str::to_owned)
    }

    pub async fn catalog(&self) -> Result<ServiceCatalog> {
        self.connection()?.login(None).catalog().await
    }

    /// A service in `region`, or in the default one.
    pub async fn service(
        &self,
        spec: &ServiceSpec,
        region: Option<&str>,
    ) -> Result<Arc<ServiceClient>> {
        let services = || self.services.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (spec.clone(), region.map(str::to_owned));
        if let Some(service) = services().get(&key) {
            return Ok(service.clone());
        }
        let located = self.locate(spec, region).boxed().await?;
        // Naming the default region must not cost a second discovery.
        let mut services = services();
        let service = services
            .entry((spec.clone(), located.region.clone()))
            .or_insert_with(|| Arc::new(located))
            .clone();
        services.insert(key, service.clone());
        Ok(service)
    }

    async fn locate(&self, spec: &ServiceSpec, region: Option<&str>) -> Result<ServiceClient> {
        let region = region
            .or(self.settings()?.of_service(&spec.names(), "region_name"))
            .or(self.connection()?.region.as_deref());
        let (settings, connection) = self.in_region(region)?;
        locate::service(spec, region, &settings, &connection, self.warnings.clone()).await
    }

    /// Another region shares the default one's token, unless it signs in differently.
    fn in_region(&self, region: Option<&str>) -> Result<Regional> {
        let default = self.connection()?;
        let Some(region) = region.filter(|region| Some(*region) != default.region.as_deref())
        else {
            return Ok((default.settings.clone(), default.clone()));
        };
        let mut regions = self
            .other_regions
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = regions.get(region) {
            return Ok(known.clone());
        }
        let settings = self.load_settings(Some(region))?;
        let connection = if default.serves(&settings) {
            default.clone()
        } else {
            self.connect(&settings)?
        };
        regions.insert(region.to_owned(), (settings.clone(), connection.clone()));
        Ok((settings, connection))
    }

    /// The default region's.
    fn settings(&self) -> Result<&Arc<Settings>> {
        let loaded = self.settings.get_or_init(|| self.load_settings(None));
        loaded.as_ref().map_err(Clone::clone)
    }

    /// The default region's.
    fn connection(&self) -> Result<&Arc<Connection>> {
        let connected = self
            .connection
            .get_or_init(|| self.connect(self.settings()?));
        connected.as_ref().map_err(Clone::clone)
    }

    fn load_settings(&self, region: Option<&str>) -> Result<Arc<Settings>> {
        let settings = settings::load(&self.arguments, &self.environment, region)?;
        for detail in settings.ambiguities() {
            self.warnings.add("A setting is given twice", detail);
        }
        Ok(Arc::new(settings))
    }

    fn connect(&self, settings: &Arc<Settings>) -> Result<Arc<Connection>> {
        Connection::new(settings.clone(), self.writes.clone()).map(Arc::new)
    }
}
