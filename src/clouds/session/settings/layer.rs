//! The settings of one source, under one spelling each.

use std::collections::BTreeMap;

/// What `auth` may hold.
pub const AUTH_KEYS: &[&str] = &[
    "auth_url",
    "endpoint",
    "username",
    "user_id",
    "password",
    "passcode",
    "auth_methods",
    "token",
    "project_id",
    "project_name",
    "domain_id",
    "domain_name",
    "system_scope",
    "trust_id",
    "user_domain_id",
    "user_domain_name",
    "project_domain_id",
    "project_domain_name",
    "default_domain_id",
    "default_domain_name",
    "application_credential_id",
    "application_credential_name",
    "application_credential_secret",
    "identity_provider",
    "protocol",
    "access_token",
    "access_token_endpoint",
    "access_token_type",
    "discovery_endpoint",
    "client_id",
    "client_secret",
    "openid_scope",
    "device_authorization_endpoint",
    "code_challenge_method",
    "oauth2_endpoint",
    "oauth2_client_id",
    "oauth2_client_secret",
    "access_key",
    "secret_key",
    "security_token",
    "target_agency_name",
    "target_domain_id",
    "target_domain_name",
    "target_project_id",
    "target_project_name",
];

const OTHER_KEYS: &[&str] = &[
    "auth_type",
    "profile",
    "region_name",
    "interface",
    "ca_cert",
    "client_cert",
    "client_key",
    "validate_certs",
    "insecure",
    "api_timeout",
    "max_retries",
    "cce_dialect",
    "cce_domain",
    "roles",
    "assume_role_duration",
    "assume_role_idp_id",
];

/// Settings that take a service's name or type as their prefix.
const SERVICE_SUFFIXES: [&str; 7] = [
    "_endpoint_override",
    "_default_microversion",
    "_api_version",
    "_service_name",
    "_interface",
    "_region_name",
    "_service_type",
];

const SYNONYMS: &[(&str, &str)] = &[
    ("tenant_id", "project_id"),
    ("tenant_name", "project_name"),
    ("user_name", "username"),
    ("user_password", "password"),
    ("auth_token", "token"),
    ("default_domain", "default_domain_id"),
    ("auth_plugin", "auth_type"),
    ("endpoint_type", "interface"),
    ("region", "region_name"),
    ("cacert", "ca_cert"),
    ("cert", "client_cert"),
    ("key", "client_key"),
    ("verify", "validate_certs"),
    ("timeout", "api_timeout"),
    ("ak", "access_key"),
    ("sk", "secret_key"),
    ("iam_endpoint", "auth_url"),
    ("cloud", "profile"),
    ("agency_name", "target_agency_name"),
    ("agency_domain_name", "target_domain_name"),
    ("delegated_project", "target_project_name"),
    ("assume_role_agency_name", "target_agency_name"),
    ("assume_role_domain_name", "target_domain_name"),
    ("assume_role_domain_id", "target_domain_id"),
];

/// Letter case and dashes carry no meaning in a key.
pub fn plain_key(written: &str) -> String {
    written.trim().to_ascii_lowercase().replace('-', "_")
}

/// The setting that a key stands for, if it is one of ours.
pub fn setting_named(written: &str) -> Option<String> {
    let key = plain_key(written);
    if let Some((_, setting)) = SYNONYMS.iter().find(|(synonym, _)| *synonym == key) {
        return Some((*setting).to_owned());
    }
    if let Some(service) = key.strip_suffix("_endpoint_type") {
        return Some(format!("{service}_interface"));
    }
    let known = AUTH_KEYS.contains(&&*key) || OTHER_KEYS.contains(&&*key);
    if known || is_for_one_service(&key) {
        return Some(key);
    }
    key.ends_with("_endpoint").then(|| key + "_override")
}

fn is_for_one_service(setting: &str) -> bool {
    SERVICE_SUFFIXES
        .iter()
        .any(|suffix| setting.ends_with(suffix))
}

/// One source of settings. It has no `Debug`, since it holds secrets.
#[derive(Clone, Default)]
pub struct Layer {
    /// Names the source in errors.
    pub origin: String,
    /// Settings that a file lists with no value.
    pub(super) blank: Vec<String>,
    /// Settings that a file gives both inside `auth` and beside it, with different values.
    pub(super) ambiguous: Vec<String>,
    values: BTreeMap<String, String>,
}

impl Layer {
    pub fn new(origin: impl Into<String>) -> Self {
        Self {
            origin: origin.into(),
            ..Self::default()
        }
    }

    /// Ignores keys that mean nothing here, and empty values. A synonym yields to the main spelling.
    pub fn set(&mut self, key: &str, value: &str) {
        let Some(setting) = setting_named(key) else {
            return;
        };
        // Spaces may be part of a password; the line end of a file that held it is not.
        let value = if setting == "password" {
            value.trim_end_matches(['\r', '\n'])
        } else {
            value.trim()
        };
        if !value.is_empty() && (setting == plain_key(key) || !self.has(&setting)) {
            self.values.insert(setting, value.to_owned());
        }
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.values.get(key).map(String::as_str)
    }

    pub fn has(&self, key: &str) -> bool {
        self.values.contains_key(key)
    }

    pub fn has_any(&self, keys: &[&str]) -> bool {
        keys.iter().any(|key| self.has(key))
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn keep(&mut self, keys: &[&str]) {
        self.values.retain(|key, _| keys.contains(&key.as_str()));
    }

    /// The settings that bear on signing in, as opposed to finding a service.
    pub fn sign_in_settings(&self) -> impl Iterator<Item = (&String, &String)> {
        self.values.iter().filter(|(key, _)| {
            *key == "identity_endpoint_override"
                || !(is_for_one_service(key) || matches!(key.as_str(), "interface" | "region_name"))
        })
    }

    /// Takes `higher`'s values in place of its own.
    pub fn overlay(&mut self, higher: Self) {
        self.values.extend(higher.values);
        self.blank.extend(higher.blank);
        self.ambiguous.extend(higher.ambiguous);
    }
}
