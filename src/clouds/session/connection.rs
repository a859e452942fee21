//! Settings made ready for use: the client, the credentials and a sign-in for each project.

use std::collections::HashMap;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, Mutex, PoisonError};

use serde_json::Value;

use super::agency::Agency;
use super::auth_type::AuthType;
use super::credentials::{self, Credentials};
use super::endpoints::Roots;
use super::login::{Account, Login};
use super::settings::Settings;
use super::vendor::{self, Dialect, region_of_project};
use crate::clouds::replies;
use crate::http::Result;

pub struct Connection {
    pub settings: Arc<Settings>,
    pub account: Arc<Account>,
    /// Known without signing in, for the two CCE clouds only.
    pub dialect: Option<Dialect>,
    pub region: Option<String>,
    /// By region, for clouds whose projects are regional. `None` is the configured scope.
    logins: Mutex<HashMap<Option<String>, Arc<Login>>>,
}

impl Connection {
    pub fn new(settings: Arc<Settings>, writes: Arc<AtomicU64>) -> Result<Self> {
        let auth_type = AuthType::of(&settings)?;
        let dialect = Dialect::of(&settings)?;
        if auth_type == AuthType::Password
            && dialect.is_none()
            && settings
                .source_of(&["auth_url", "username", "user_id"])
                .is_none()
        {
            return Err(settings.missing("auth_url"));
        }
        let region = default_region(&settings);
        let credentials = Credentials::from_settings(auth_type, &settings)?;
        let account = Account {
            client: replies::client(settings.http_options()?),
            auth_type,
            agency: Agency::from_settings(&settings, &credentials, region.as_deref())?,
            credentials,
            spare_token: settings.get("token").map(str::to_owned),
            settings_sources: settings_sources(auth_type, &settings),
            writes,
        };
        Ok(Self {
            region,
            dialect,
            account: Arc::new(account),
            settings,
            logins: Mutex::default(),
        })
    }

    /// Whether this can also sign in for another region, whose settings are given.
    pub fn serves(&self, regional: &Settings) -> bool {
        // Where projects are regional, each region's sign-in gets its own URL anyway.
        let has_own_keystone = !self.has_regional_projects()
            && configured_auth_url(regional).is_some_and(|url| url.contains("{region_name}"));
        regional.signs_in_like(&self.settings) && !has_own_keystone
    }

    fn has_regional_projects(&self) -> bool {
        self.dialect.is_some() || self.account.auth_type == AuthType::AkSk
    }

    /// The sign-in that serves `region`. In OpenStack one token serves them all.
    pub fn login(&self, region: Option<&str>) -> Arc<Login> {
        if self.has_regional_projects() {
            return self.regional_login(region);
        }
        self.login_under(None, || {
            self.new_login(self.region.as_deref(), self.scope())
        })
    }

    /// For clouds with a project in each region: the configured project in the default region, and
    /// elsewhere the project that is named after the region.
    pub fn regional_login(&self, region: Option<&str>) -> Arc<Login> {
        let configured = self.scope().filter(|scope| scope.get("project").is_some());
        let region = region.or(self.region.as_deref());
        let home = self.region.as_deref().or(configured
            .as_ref()
            .and_then(|scope| scope["project"]["name"].as_str())
            .map(region_of_project));
        let at_home = home.is_none() || home == region;
        // A given token has its own project.
        let has_project = configured.is_some()
            || matches!(
                self.account.auth_type,
                AuthType::Token | AuthType::ApplicationCredential
            );
        match region {
            Some(name) if !(at_home && has_project) => self.login_under(region, || {
                self.new_login(
                    region,
                    Some(credentials::project_scope(&self.settings, name)),
                )
            }),
            _ => self.login_under(None, || self.new_login(region, self.scope())),
        }
    }

    fn login_under(&self, key: Option<&str>, new: impl FnOnce() -> Login) -> Arc<Login> {
        let mut logins = self.logins.lock().unwrap_or_else(PoisonError::into_inner);
        logins
            .entry(key.map(str::to_owned))
            .or_insert_with(|| Arc::new(new()))
            .clone()
    }

    fn new_login(&self, region: Option<&str>, scope: Option<Value>) -> Login {
        Login::new(self.account.clone(), self.auth_url(region), scope)
    }

    fn scope(&self) -> Option<Value> {
        if let Some(agency) = &self.account.agency {
            return agency.scope.clone();
        }
        credentials::scope(&self.settings).filter(|_| !self.account.auth_type.has_own_scope())
    }

    fn auth_url(&self, region: Option<&str>) -> Result<String> {
        let settings = &self.settings;
        let region = || region.ok_or_else(|| settings.missing("region_name"));
        let url = match (configured_auth_url(settings), self.dialect) {
            (Some(url), _) if url.contains("{region_name}") => {
                url.replace("{region_name}", vendor::host_label(region()?)?)
            }
            (Some(url), _) => url.to_owned(),
            // A password must not be sent to a guessed URL. A signature reveals no secret, so it may be.
            (None, None) if self.account.auth_type != AuthType::AkSk => {
                return Err(settings.missing("auth_url"));
            }
            (None, dialect) => dialect
                .unwrap_or(Dialect::of_region(region()?))
                .public_url("iam", region()?, settings.get("cce_domain"))?,
        };
        Ok(Roots::new(
            url.trim_end_matches('/').trim_end_matches("/auth/tokens"),
            Some("v3"),
            None,
            false,
        )?
        .versioned)
    }
}

fn configured_auth_url(settings: &Settings) -> Option<&str> {
    (settings.get("auth_url")).or(settings.get("identity_endpoint_override"))
}

/// The configured region, which on the CCE clouds a project's name gives as well.
pub fn default_region(settings: &Settings) -> Option<String> {
    let regional = matches!(Dialect::of(settings), Ok(Some(_)))
        || matches!(AuthType::of(settings), Ok(AuthType::AkSk));
    let of_project = vendor::region_of_configured_project(settings).filter(|_| regional);
    settings.region().or(of_project).map(str::to_owned)
}

/// Such as "auth_type password; auth_url, username from the OS_* variables; password from …".
fn settings_sources(auth_type: AuthType, settings: &Settings) -> String {
    let keys: Vec<_> = [
        "auth_url",
        "username",
        "user_id",
        "project_name",
        "project_id",
    ]
    .iter()
    .chain(auth_type.own_keys())
    .collect();
    let mut parts = vec![format!("auth_type {}", auth_type.name())];
    for layer in settings.layers() {
        let is_source = |key: &&&str| {
            settings
                .source_of(&[key])
                .is_some_and(|source| source.origin == layer.origin)
        };
        let given: Vec<_> = keys.iter().copied().filter(is_source).copied().collect();
        if !given.is_empty() {
            parts.push(format!("{} from {}", given.join(", "), layer.origin));
        }
    }
    parts.join("; ")
}
