//! Credentials and scope, checked and put in the form that is sent. No I/O.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::auth_type::{AuthType, USER};
use super::oauth::{ChallengeMethod, DeviceGrant, Grant};
use super::settings::{Layer, Settings};
use super::signing::Keys;
use super::vendor::Dialect;
use crate::http::{Error, Result};

const PROJECT: &[&str] = &["project_id", "project_name"];
const DOMAIN: &[&str] = &["domain_id", "domain_name"];

/// Has no `Debug`, since it holds secrets.
#[derive(Clone)]
pub enum Credentials {
    /// The `identity` member of a request for a token.
    Identity {
        identity: Value,
        secrets: Vec<String>,
    },
    Token(String),
    Oidc(Oidc),
    /// Keystone's OAuth 2.0 API. Requests carry its access token beside the usual one.
    OAuth2 {
        grant: Grant,
        /// The client as an application credential. Without one, the access token is the usual one too.
        identity: Option<Value>,
    },
    /// Keystone knows the user by the client certificate. These headers give the scope.
    Tokenless(Vec<(&'static str, String)>),
    Keys(Keys),
    /// For services that run without Keystone: a header to send, if any.
    Standalone(Option<(&'static str, String)>),
}

#[derive(Clone)]
pub struct Oidc {
    pub identity_provider: String,
    pub protocol: String,
    pub access: OidcAccess,
}

#[derive(Clone)]
pub enum OidcAccess {
    Token(String),
    Grant(Grant),
    Device(DeviceGrant),
}

impl Credentials {
    pub fn from_settings(auth_type: AuthType, settings: &Settings) -> Result<Self> {
        let read = CredentialReader(settings);
        Ok(match auth_type {
            AuthType::Password => read.factors(&["password"])?,
            AuthType::Totp => read.factors(&["totp"])?,
            AuthType::MultiFactor => {
                let listed = settings
                    .get("auth_methods")
                    .unwrap_or("password,totp")
                    .split(',');
                read.factors(
                    &listed
                        .map(|name| name.trim().trim_start_matches("v3"))
                        .collect::<Vec<_>>(),
                )?
            }
            AuthType::ApplicationCredential => read.application_credential()?,
            AuthType::Token => Self::Token(read.required("token")?),
            AuthType::OidcAccessToken => {
                read.oidc(OidcAccess::Token(read.required("access_token")?))?
            }
            AuthType::OidcClientCredentials => read.oidc(read.client_grant()?)?,
            AuthType::OidcPassword => read.oidc(read.password_grant()?)?,
            AuthType::OidcDevice => read.oidc(read.device_grant()?)?,
            AuthType::OAuth2ClientSecret => read.oauth2(true)?,
            AuthType::OAuth2Certificate => read.oauth2(false)?,
            AuthType::Tokenless => read.tokenless()?,
            AuthType::AkSk => Self::Keys(Keys {
                access_key: read.required("access_key")?,
                secret_key: read.secret("secret_key", &["access_key"])?,
                security_token: settings
                    .secret("security_token", &["access_key"])
                    .map(str::to_owned),
                dialect: Dialect::for_signing(settings)?,
            }),
            AuthType::HttpBasic => Self::Standalone(Some((
                "authorization",
                basic(&read.required("username")?, &read.secret("password", USER)?),
            ))),
            AuthType::AdminToken => {
                Self::Standalone(Some(("x-auth-token", read.required("token")?)))
            }
            AuthType::None => Self::Standalone(None),
        })
    }
}

/// The `scope` member of a request for a token.
pub fn scope(settings: &Settings) -> Option<Value> {
    let read = CredentialReader(settings);
    let targets = ["trust_id", "project_id", "project_name", "system_scope"];
    // `domain_name` also serves as the user's domain. Where it is not needed for that, it is a scope.
    let user_is_placed = settings
        .source_of(&["user_id", "user_domain_id", "user_domain_name"])
        .is_some();
    let layer = settings
        .layers()
        .iter()
        .find(|layer| layer.has_any(&targets) || user_is_placed && layer.has_any(DOMAIN))
        .or(settings.source_of(DOMAIN))?;
    Some(if let Some(id) = layer.get("trust_id") {
        json!({"OS-TRUST:trust": {"id": id}})
    } else if let Some(id) = layer.get("project_id") {
        json!({"project": {"id": id}})
    } else if let Some(name) = layer.get("project_name") {
        project_scope(settings, name)
    } else if layer.has("system_scope") {
        json!({"system": {"all": true}})
    } else {
        json!({"domain": read.id_or_name(layer, "domain")})
    })
}

pub fn project_scope(settings: &Settings, name: &str) -> Value {
    json!({"project": {"name": name, "domain": CredentialReader(settings).domain_of("project", PROJECT, "user")}})
}

fn basic(user: &str, password: &str) -> String {
    format!(
        "Basic {}",
        BASE64_STANDARD.encode(format!("{user}:{password}"))
    )
}

struct CredentialReader<'a>(&'a Settings);

impl CredentialReader<'_> {
    fn required(&self, key: &str) -> Result<String> {
        self.secret(key, &[])
    }

    fn secret(&self, key: &str, owner_keys: &[&str]) -> Result<String> {
        let found = self.0.secret(key, owner_keys).map(str::to_owned);
        found.ok_or_else(|| match self.0.source_of(&[key]) {
            Some(other) => Error::setup(format!(
                "{key} is not set; the one in {} belongs to another {}",
                other.origin,
                owner_keys.join(" or ")
            )),
            None => self.0.missing(key),
        })
    }

    fn id_or_name(&self, layer: &Layer, thing: &str) -> Option<Value> {
        ["id", "name"]
            .into_iter()
            .find_map(|field| Some(json!({field: layer.get(&format!("{thing}_{field}"))?})))
    }

    /// The domain of the user or the project: its own setting, else `domain_*`, else the default
    /// domain, else that of the other one.
    fn domain_of(&self, thing: &str, named_by: &[&str], other: &str) -> Value {
        let layers = self.0.layers();
        let own = layers.iter().find_map(|layer| {
            let beside_its_name = || {
                self.id_or_name(layer, "domain")
                    .filter(|_| layer.has_any(named_by))
            };
            self.id_or_name(layer, &format!("{thing}_domain"))
                .or_else(beside_its_name)
        });
        let fallbacks = [
            "domain".to_owned(),
            "default_domain".to_owned(),
            format!("{other}_domain"),
        ];
        own.or_else(|| {
            fallbacks
                .iter()
                .find_map(|key| layers.iter().find_map(|layer| self.id_or_name(layer, key)))
        })
        .unwrap_or_else(|| json!({"id": "default"}))
    }

    fn user(&self) -> Result<Value> {
        let layer = self
            .0
            .source_of(USER)
            .ok_or_else(|| self.0.missing("username"))?;
        Ok(match layer.get("user_id") {
            Some(id) => json!({"id": id}),
            None => {
                json!({"name": layer.get("username"), "domain": self.domain_of("user", USER, "project")})
            }
        })
    }

    fn factors(&self, methods: &[&str]) -> Result<Credentials> {
        let mut identity = json!({"methods": methods});
        let mut secrets = Vec::new();
        for method in methods {
            let key = match *method {
                "password" => "password",
                "totp" => "passcode",
                other => {
                    return Err(Error::setup(format!(
                        "auth_methods may list v3password and v3totp, but not {other:?}"
                    )));
                }
            };
            let (mut user, secret) = (self.user()?, self.secret(key, USER)?);
            user[key] = secret.as_str().into();
            identity[method] = json!({"user": user});
            secrets.push(secret);
        }
        Ok(Credentials::Identity { identity, secrets })
    }

    fn application_credential(&self) -> Result<Credentials> {
        let names = ["application_credential_id", "application_credential_name"];
        let named = self
            .0
            .source_of(&names)
            .and_then(|layer| self.id_or_name(layer, "application_credential"));
        let mut credential = named.ok_or_else(|| self.0.missing("application_credential_id"))?;
        if credential.get("name").is_some() {
            credential["user"] = self.user()?;
        }
        let secret = self.secret("application_credential_secret", &names)?;
        credential["secret"] = secret.as_str().into();
        Ok(Credentials::Identity {
            identity: json!({"methods": ["application_credential"], "application_credential": credential}),
            secrets: vec![secret],
        })
    }

    fn oidc(&self, access: OidcAccess) -> Result<Credentials> {
        Ok(Credentials::Oidc(Oidc {
            identity_provider: self.required("identity_provider")?,
            protocol: self.required("protocol")?,
            access,
        }))
    }

    /// What every request to the identity provider holds. A public client has no secret.
    fn oidc_client(&self) -> Result<Grant> {
        let text = |key| self.0.get(key).map(str::to_owned);
        let client_id = self.required("client_id")?;
        let secret = self.0.secret("client_secret", &["client_id"]);
        self.any_of("access_token_endpoint", "discovery_endpoint")?;
        Ok(Grant {
            token_endpoint: text("access_token_endpoint"),
            discovery_endpoint: text("discovery_endpoint"),
            authorization: secret.map(|secret| basic(&client_id, secret)),
            form: Vec::from_iter(secret.is_none().then_some(("client_id", client_id))),
            token_field: text("access_token_type").unwrap_or_else(|| "access_token".into()),
            secrets: Vec::from_iter(secret.map(str::to_owned)),
        })
    }

    fn any_of(&self, key: &str, other: &str) -> Result<()> {
        let source = self.0.source_of(&[key, other]);
        (source.map(drop)).ok_or_else(|| self.0.missing(&format!("{key} or {other}")))
    }

    fn openid_scope(&self) -> String {
        (self.0.get("openid_scope").unwrap_or("openid profile")).to_owned()
    }

    fn client_grant(&self) -> Result<OidcAccess> {
        let mut grant = self.oidc_client()?;
        self.secret("client_secret", &["client_id"])?;
        grant.form.extend([
            ("grant_type", "client_credentials".into()),
            ("scope", self.openid_scope()),
        ]);
        Ok(OidcAccess::Grant(grant))
    }

    fn password_grant(&self) -> Result<OidcAccess> {
        let (mut grant, password) = (self.oidc_client()?, self.secret("password", USER)?);
        grant.secrets.push(password.clone());
        grant.form.extend([
            ("grant_type", "password".into()),
            ("scope", self.openid_scope()),
            ("username", self.required("username")?),
            ("password", password),
        ]);
        Ok(OidcAccess::Grant(grant))
    }

    fn device_grant(&self) -> Result<OidcAccess> {
        const ENDPOINT: &str = "device_authorization_endpoint";
        self.any_of(ENDPOINT, "discovery_endpoint")?;
        let method = |name: &str| match name {
            "plain" => Some(ChallengeMethod::Plain),
            "S256" => Some(ChallengeMethod::Sha256),
            _ => None,
        };
        Ok(OidcAccess::Device(DeviceGrant {
            grant: Grant {
                // Here a client with a secret names itself too.
                form: vec![("client_id", self.required("client_id")?)],
                ..self.oidc_client()?
            },
            scope: self.openid_scope(),
            device_endpoint: self.0.get(ENDPOINT).map(str::to_owned),
            challenge: (self.0).parsed("code_challenge_method", "S256 or plain", method)?,
        }))
    }

    fn oauth2(&self, has_secret: bool) -> Result<Credentials> {
        let id = self.required("oauth2_client_id")?;
        let mut grant = Grant {
            token_endpoint: Some(self.required("oauth2_endpoint")?),
            discovery_endpoint: None,
            form: vec![("grant_type", "client_credentials".into())],
            authorization: None,
            token_field: "access_token".into(),
            secrets: Vec::new(),
        };
        let identity = if has_secret {
            let secret = self.secret("oauth2_client_secret", &["oauth2_client_id"])?;
            grant.authorization = Some(basic(&id, &secret));
            grant.secrets.push(secret.clone());
            let credential = json!({"id": id, "secret": secret});
            Some(
                json!({"methods": ["application_credential"], "application_credential": credential}),
            )
        } else {
            self.required("client_cert")?;
            grant.form.push(("client_id", id));
            None
        };
        Ok(Credentials::OAuth2 { grant, identity })
    }

    fn tokenless(&self) -> Result<Credentials> {
        self.required("client_cert")?;
        let scope = scope(self.0).unwrap_or_default();
        let places = [
            ("x-project-id", "/project/id"),
            ("x-project-name", "/project/name"),
            ("x-project-domain-id", "/project/domain/id"),
            ("x-project-domain-name", "/project/domain/name"),
            ("x-domain-id", "/domain/id"),
            ("x-domain-name", "/domain/name"),
        ];
        let headers: Vec<_> = (places.into_iter())
            .filter_map(|(header, place)| {
                Some((header, scope.pointer(place)?.as_str()?.to_owned()))
            })
            .collect();
        if headers.is_empty() {
            return Err(self.0.missing("a project or a domain"));
        }
        Ok(Credentials::Tokenless(headers))
    }
}
