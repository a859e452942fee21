//! Credentials and scope, checked and put in the form that is sent. No I/O.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use super::auth_type::{AuthType, USER};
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
    Keys(Keys),
    /// For services that run without Keystone: a header to send, if any.
    Standalone(Option<(&'static str, String)>),
}

#[derive(Clone)]
pub struct Oidc {
    pub identity_provider: String,
    pub protocol: String,
    pub access: Access,
}

#[derive(Clone)]
pub enum Access {
    Token(String),
    Grant(Grant),
}

/// An OAuth 2.0 request for an access token.
#[derive(Clone)]
pub struct Grant {
    /// The token endpoint, or the discovery document that names it.
    pub url: String,
    pub url_is_discovery: bool,
    pub form: Vec<(&'static str, String)>,
    pub authorization: Option<String>,
    /// The member of the answer that Keystone is shown.
    pub token_field: String,
    pub secrets: Vec<String>,
}

impl Credentials {
    pub fn from_settings(auth_type: AuthType, settings: &Settings) -> Result<Self> {
        let read = Reader(settings);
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
                read.oidc(Access::Token(read.required("access_token")?))?
            }
            AuthType::OidcClientCredentials => read.oidc(Access::Grant(read.grant(false)?))?,
            AuthType::OidcPassword => read.oidc(Access::Grant(read.grant(true)?))?,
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
    let read = Reader(settings);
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
    json!({"project": {"name": name, "domain": Reader(settings).domain_of("project", PROJECT, "user")}})
}

fn basic(user: &str, password: &str) -> String {
    format!(
        "Basic {}",
        BASE64_STANDARD.encode(format!("{user}:{password}"))
    )
}

struct Reader<'a>(&'a Settings);

impl Reader<'_> {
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

    fn oidc(&self, access: Access) -> Result<Credentials> {
        Ok(Credentials::Oidc(Oidc {
            identity_provider: self.required("identity_provider")?,
            protocol: self.required("protocol")?,
            access,
        }))
    }

    fn grant(&self, with_password: bool) -> Result<Grant> {
        let client_id = self.required("client_id")?;
        let client_secret = self.secret("client_secret", &["client_id"]);
        let mut form = vec![(
            "scope",
            self.0
                .get("openid_scope")
                .unwrap_or("openid profile")
                .to_owned(),
        )];
        let mut secrets: Vec<String> = client_secret.iter().cloned().collect();
        if with_password {
            let password = self.secret("password", USER)?;
            secrets.push(password.clone());
            form.extend([
                ("grant_type", "password".into()),
                ("username", self.required("username")?),
                ("password", password),
            ]);
        } else {
            form.push(("grant_type", "client_credentials".into()));
        }
        let authorization = match client_secret {
            Ok(secret) => Some(basic(&client_id, &secret)),
            // A public client has no secret.
            Err(_) if with_password => {
                form.push(("client_id", client_id));
                None
            }
            Err(missing) => return Err(missing),
        };
        let token_endpoint = self.0.get("access_token_endpoint");
        let url = token_endpoint.or(self.0.get("discovery_endpoint"));
        Ok(Grant {
            url: url
                .ok_or_else(|| {
                    self.0
                        .missing("access_token_endpoint or discovery_endpoint")
                })?
                .to_owned(),
            url_is_discovery: token_endpoint.is_none(),
            form,
            authorization,
            token_field: self
                .0
                .get("access_token_type")
                .unwrap_or("access_token")
                .to_owned(),
            secrets,
        })
    }
}
