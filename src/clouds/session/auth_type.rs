//! The ways to sign in, and which one the settings mean.

use super::settings::{Layer, Settings};
use crate::http::Result;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuthType {
    Password,
    Token,
    ApplicationCredential,
    Totp,
    MultiFactor,
    OidcAccessToken,
    OidcClientCredentials,
    OidcPassword,
    OidcDevice,
    OAuth2ClientSecret,
    OAuth2Certificate,
    Tokenless,
    AkSk,
    HttpBasic,
    AdminToken,
    None,
}

/// Each type's name, and the settings that are its own.
const TYPES: [(AuthType, &str, &[&str]); 16] = [
    (AuthType::Password, "password", &["password"]),
    (AuthType::Token, "token", &["token"]),
    (
        AuthType::ApplicationCredential,
        "v3applicationcredential",
        APPLICATION_CREDENTIAL,
    ),
    (AuthType::Totp, "v3totp", &["passcode"]),
    (
        AuthType::MultiFactor,
        "v3multifactor",
        &["password", "passcode", "auth_methods"],
    ),
    (
        AuthType::OidcAccessToken,
        "v3oidcaccesstoken",
        &["access_token"],
    ),
    (
        AuthType::OidcClientCredentials,
        "v3oidcclientcredentials",
        &["client_secret"],
    ),
    (
        AuthType::OidcPassword,
        "v3oidcpassword",
        &["password", "client_secret"],
    ),
    (
        AuthType::OidcDevice,
        "v3oidcdeviceauthz",
        &["client_secret"],
    ),
    (
        AuthType::OAuth2ClientSecret,
        "v3oauth2clientcredential",
        &["oauth2_client_id", "oauth2_client_secret"],
    ),
    (
        AuthType::OAuth2Certificate,
        "v3oauth2mtlsclientcredential",
        &["oauth2_client_id"],
    ),
    (AuthType::Tokenless, "v3tokenlessauth", &[]),
    (AuthType::AkSk, "aksk", &["access_key"]),
    (AuthType::HttpBasic, "http_basic", &["password"]),
    (AuthType::AdminToken, "admin_token", &["token"]),
    (AuthType::None, "none", &[]),
];

const APPLICATION_CREDENTIAL: &[&str] = &[
    "application_credential_id",
    "application_credential_name",
    "application_credential_secret",
];
pub const USER: &[&str] = &["user_id", "username"];

impl AuthType {
    pub fn names() -> String {
        TYPES.map(|(_, name, _)| name).join(", ")
    }

    pub(super) fn name(self) -> &'static str {
        TYPES
            .iter()
            .find(|(own, ..)| *own == self)
            .map_or("", |(_, name, _)| name)
    }

    pub(super) fn own_keys(self) -> &'static [&'static str] {
        TYPES
            .iter()
            .find(|(own, ..)| *own == self)
            .map_or(&[], |(.., keys)| keys)
    }

    /// The `v3` prefix, letter case and separators are optional.
    pub fn parse(written: &str) -> Option<Self> {
        let plain = |name: &str| {
            name.trim()
                .to_ascii_lowercase()
                .replace(['_', '-'], "")
                .trim_start_matches("v3")
                .to_owned()
        };
        let wanted = match plain(written).as_str() {
            "noauth" => "none".to_owned(),
            // otcextensions' name for a password that then assumes an agency.
            "agency" => "password".to_owned(),
            other => other.to_owned(),
        };
        TYPES
            .iter()
            .find(|(_, name, _)| plain(name) == wanted)
            .map(|(auth_type, ..)| *auth_type)
    }

    /// A token from any source stands in for a way that cannot be taken here, without a person.
    pub(super) fn of(settings: &Settings) -> Result<Self> {
        let has_token = settings.get("token").is_some();
        match Self::configured(settings) {
            Ok(own) if has_token && own.needs_a_person(settings) => Ok(Self::Token),
            Err(_) if has_token => Ok(Self::Token),
            outcome => outcome.map_err(|unknown| {
                unknown.with_next_step(
                    "For another way to sign in, get a token with a tool that has it: export OS_TOKEN=$(openstack token issue -f value -c id)",
                )
            }),
        }
    }

    fn needs_a_person(self, settings: &Settings) -> bool {
        let is_asked_for =
            |secret| settings.get(secret).is_none() && !settings.is_argument("auth_type");
        match self {
            Self::OidcDevice => true,
            // A passcode in a file or a variable was spent on getting the token.
            Self::Totp | Self::MultiFactor => !settings.is_argument("passcode"),
            Self::Password | Self::OidcPassword => is_asked_for("password"),
            Self::OidcAccessToken => is_asked_for("access_token"),
            _ => false,
        }
    }

    /// Whether Keystone decides the scope, and refuses to be asked for one.
    pub(super) fn has_own_scope(self) -> bool {
        matches!(
            self,
            Self::ApplicationCredential | Self::OAuth2ClientSecret | Self::OAuth2Certificate
        )
    }

    /// The strongest source that holds `auth_type` or a credential decides. A weaker source's
    /// `auth_type` stands if it can use that credential.
    fn configured(settings: &Settings) -> Result<Self> {
        let stated = || {
            settings.parsed(
                "auth_type",
                &format!("one of {}", Self::names()),
                Self::parse,
            )
        };
        let mut user_named = false;
        for layer in settings.layers() {
            if layer.has("auth_type") {
                break;
            }
            if let Some(implied) = Self::implied_by(layer, user_named, settings) {
                let usable = |stated: &Self| layer.has_any(stated.own_keys());
                return Ok(stated().ok().flatten().filter(usable).unwrap_or(implied));
            }
            user_named |= layer.has_any(USER);
        }
        let standalone = settings.get("auth_url").is_none() && settings.get("endpoint").is_some();
        Ok(stated()?.unwrap_or(if standalone {
            Self::None
        } else {
            Self::Password
        }))
    }

    fn implied_by(layer: &Layer, user_named: bool, settings: &Settings) -> Option<Self> {
        let anywhere = |key| settings.get(key).is_some();
        let standalone = !anywhere("auth_url") && anywhere("endpoint");
        // A user whom a stronger source names signs in as that user, whatever else is lying around.
        let as_user = user_named && layer.has("password");
        Some(if layer.has_any(APPLICATION_CREDENTIAL) && !as_user {
            Self::ApplicationCredential
        } else if layer.has("access_token") && !as_user {
            Self::OidcAccessToken
        } else if layer.has("token") && !as_user {
            if standalone {
                Self::AdminToken
            } else {
                Self::Token
            }
        } else if layer.has_any(&["password", "passcode"]) {
            match (anywhere("password"), anywhere("passcode")) {
                (true, true) => Self::MultiFactor,
                (false, _) => Self::Totp,
                _ if anywhere("identity_provider") && anywhere("client_id") => Self::OidcPassword,
                _ if standalone => Self::HttpBasic,
                _ => Self::Password,
            }
        } else if layer.has("client_secret") {
            Self::OidcClientCredentials
        } else if layer.has_any(Self::OAuth2ClientSecret.own_keys()) {
            if anywhere("oauth2_client_secret") || !anywhere("client_cert") {
                Self::OAuth2ClientSecret
            } else {
                Self::OAuth2Certificate
            }
        } else if layer.has("access_key") {
            Self::AkSk
        } else {
            return None;
        })
    }
}
