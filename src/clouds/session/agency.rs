//! Acting in another account through one of its IAM agencies, which Huawei Cloud also calls
//! assuming a role.
//!
//! Each cloud is asked as its own clients ask it. Huawei Cloud exchanges an access key for
//! temporary keys. Everything else is exchanged for a token.

use std::time::Duration;

use secrecy::ExposeSecret;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::access_key;
use super::credentials::{self, Credentials};
use super::keystone::{Keystone, SignIn, subject_token};
use super::settings::{Layer, Settings};
use super::signing::Keys;
use super::vendor::{self, Dialect};
use crate::http::{Client, Error, Request, Result};

/// An hour is within the limits of every agency, and the keys are renewed when it has passed.
const DEFAULT_SECONDS: u32 = 3600;

pub struct Agency {
    name: String,
    /// The account that made the agency: `("domain_id", id)` or `("domain_name", name)`.
    domain: (&'static str, String),
    /// The `scope` of the project to act in, if the settings or the region give one.
    pub scope: Option<Value>,
    /// If not empty, the only roles of the agency to take.
    roles: Vec<String>,
    seconds: u32,
    own_domain_id: Option<String>,
    region: Option<String>,
    sts_url: Option<String>,
    /// The source that names it, for errors.
    origin: String,
}

impl Agency {
    /// Half an agency is an error: going on without it would act in the wrong account.
    pub fn from_settings(
        settings: &Settings,
        credentials: &Credentials,
        region: Option<&str>,
    ) -> Result<Option<Self>> {
        if let Some(layer) = settings.source_of(&["assume_role_idp_id"]) {
            return Err(Error::setup(format!(
                "assume_role_idp_id is set in {}, but assuming an agency with an OpenID Connect token is not supported",
                layer.origin
            ))
            .with_next_step("Exchange the token for temporary keys first, and give those as access_key, secret_key and security_token."));
        }
        let parts = [
            "target_agency_name",
            "target_domain_id",
            "target_domain_name",
            "target_project_id",
            "target_project_name",
        ];
        let Some(layer) = settings.source_of(&parts) else {
            return match settings.get("auth_type") {
                Some("agency") => Err(settings.missing("target_agency_name")),
                _ => Ok(None),
            };
        };
        let incomplete = |lacking: &str| {
            Error::setup(format!("the agency in {} has no {lacking}", layer.origin))
                .with_next_step("Give the agency's name and its account in the same place, or remove all of the agency's settings.")
        };
        let name = layer
            .get("target_agency_name")
            .ok_or_else(|| incomplete("target_agency_name"))?;
        let domain = ["domain_id", "domain_name"]
            .into_iter()
            .find_map(|key| Some((key, layer.get(&format!("target_{key}"))?.to_owned())))
            .ok_or_else(|| incomplete("target_domain_name or target_domain_id"))?;

        // With temporary keys the usual project settings name a project of the other account.
        let configured = credentials::scope(settings)
            .filter(|scope| gets_keys(credentials) && scope.get("project").is_some());
        let of_region = region.map(|name| json!({"project": {"name": name}}));
        let seconds = settings.parsed("assume_role_duration", "a number of seconds", |text| {
            text.parse().ok().filter(|seconds| *seconds > 0)
        })?;
        let roles = layer
            .get("roles")
            .into_iter()
            .flat_map(|list| list.split(','));
        Ok(Some(Self {
            name: name.to_owned(),
            domain,
            scope: target_project(layer).or(configured).or(of_region),
            roles: roles.map(|role| role.trim().to_owned()).collect(),
            seconds: seconds.unwrap_or(DEFAULT_SECONDS),
            own_domain_id: (settings.get("user_domain_id").or(settings.get("domain_id")))
                .map(str::to_owned),
            region: region.map(str::to_owned),
            sts_url: (settings.of_service(&["sts"], "endpoint_override")).map(str::to_owned),
            origin: layer.origin.clone(),
        }))
    }

    /// Signs in with the user's own credentials, and then to the other account's project in `scope`.
    pub async fn assume(
        &self,
        client: &Client,
        auth_url: &str,
        credentials: &Credentials,
        scope: Option<&Value>,
    ) -> Result<SignIn> {
        let project = &scope.unwrap_or(&Value::Null)["project"];
        let project = match (project["id"].as_str(), project["name"].as_str()) {
            (Some(id), _) => json!({"id": id}),
            (None, Some(name)) => json!({"name": name}),
            (None, None) => {
                return Err(Error::setup(
                    "an agency needs region_name, auth.target_project_name or auth.target_project_id",
                ));
            }
        };
        match credentials {
            Credentials::Keys(keys) if gets_keys(credentials) => {
                self.temporary_keys(client, auth_url, keys, &project).await
            }
            _ => self.token(client, auth_url, credentials, &project).await,
        }
    }

    async fn token(
        &self,
        client: &Client,
        auth_url: &str,
        credentials: &Credentials,
        project: &Value,
    ) -> Result<SignIn> {
        let mut role = json!({"xrole_name": self.name, self.domain.0: self.domain.1});
        if !self.roles.is_empty() {
            role["restrict"] = json!({"roles": self.roles});
        }
        let identity = json!({"methods": ["assume_role"], "assume_role": role});
        let request = Request::post(format!("{auth_url}/auth/tokens"))
            .json(&json!({"auth": {"identity": identity, "scope": {"project": project}}}))
            .repeatable(true);
        let reply = match credentials {
            Credentials::Keys(keys) => {
                let request = self.in_own_domain(client, auth_url, keys, request).await?;
                client.send_as(keys, request).await
            }
            _ => {
                let token = own_token(client, auth_url, credentials).await?;
                let request = request.header("x-auth-token", &token).secret(token);
                client.send(request).await
            }
        };
        let reply = reply.map_err(|error| self.refused(error))?;
        SignIn::from_reply(&reply, subject_token(&reply)?)
    }

    async fn temporary_keys(
        &self,
        client: &Client,
        auth_url: &str,
        own: &Keys,
        project: &Value,
    ) -> Result<SignIn> {
        if !self.roles.is_empty() {
            return Err(Error::setup(format!(
                "roles is set in {}, but temporary keys cannot be limited to some of an agency's roles",
                self.origin
            )));
        }
        // An account's id selects the newer of Huawei's two APIs, as it does in Huawei's provider.
        let (request, fields) = match &self.domain {
            ("domain_id", id) => {
                let body = json!({
                    "agency_urn": format!("iam::{id}:agency:{}", self.name),
                    "agency_session_name": self.name,
                    "duration_seconds": self.seconds,
                });
                let url = format!("{}/v5/agencies/assume", self.sts_url(auth_url)?);
                let fields = [
                    "credentials",
                    "access_key_id",
                    "secret_access_key",
                    "security_token",
                ];
                (Request::post(url).json(&body), fields)
            }
            (_, name) => {
                let role = json!({"agency_name": self.name, "domain_name": name, "duration_seconds": self.seconds});
                let identity = json!({"methods": ["assume_role"], "assume_role": role});
                let root = auth_url.trim_end_matches("/v3");
                let request = Request::post(format!("{root}/v3.0/OS-CREDENTIAL/securitytokens"))
                    .json(&json!({"auth": {"identity": identity}}));
                let request = self.in_own_domain(client, auth_url, own, request).await?;
                (request, ["credential", "access", "secret", "securitytoken"])
            }
        };
        let asked_at = Instant::now();
        let reply = client.send_as(own, request.repeatable(true)).await;
        let reply = reply.map_err(|error| self.refused(error))?;
        let [envelope, access_key, secret_key, security_token] = fields;
        let field = |name: &str| match reply.json()?[envelope][name].as_str() {
            Some(text) => Ok(text.to_owned()),
            None => Err(reply.unexpected(format!("the reply has no {envelope}.{name}"))),
        };
        let keys = Keys {
            access_key: field(access_key)?,
            secret_key: field(secret_key)?,
            security_token: Some(field(security_token)?),
            dialect: own.dialect,
        };
        let mut sign_in = SignIn::default();
        match project["id"].as_str() {
            Some(id) => sign_in.project_id = Some(id.to_owned()),
            None => {
                let name = project["name"].as_str();
                sign_in = access_key::look_up_project(client, auth_url, &keys, name).await?;
            }
        }
        sign_in.keys = Some(keys);
        sign_in.renew_at = Some(asked_at + Duration::from_secs(self.seconds.into()) * 9 / 10);
        Ok(sign_in)
    }

    /// IAM wants a signed request that is about no project to name the caller's account.
    async fn in_own_domain(
        &self,
        client: &Client,
        auth_url: &str,
        keys: &Keys,
        request: Request,
    ) -> Result<Request> {
        let id = match &self.own_domain_id {
            Some(id) => id.clone(),
            None => access_key::look_up_domain(client, auth_url, keys).await?,
        };
        Ok(request.header("x-domain-id", &id))
    }

    fn sts_url(&self, auth_url: &str) -> Result<String> {
        let beside_iam = || vendor::beside_iam(auth_url, "sts", self.region.as_deref()?);
        let url = self.sts_url.clone().or_else(beside_iam).ok_or_else(|| {
            Error::setup("this cloud has no known sts endpoint").with_next_step(
                "Give the URL of the endpoint sts, or the agency's account by name.",
            )
        })?;
        Ok(url.trim_end_matches('/').to_owned())
    }

    fn refused(&self, error: Error) -> Error {
        if !matches!(error.status(), Some(400..=404)) {
            return error;
        }
        let advice = format!(
            "Check the agency's settings in {}, that the agency trusts your account and covers the project, and that your user has the role Agent Operator.",
            self.origin
        );
        error.with_next_step(advice).into_setup(&format!(
            "cannot assume the agency {:?} of the account {:?}",
            self.name, self.domain.1
        ))
    }
}

fn gets_keys(credentials: &Credentials) -> bool {
    matches!(credentials, Credentials::Keys(keys) if keys.dialect == Dialect::Huawei)
}

fn target_project(layer: &Layer) -> Option<Value> {
    ["id", "name"].into_iter().find_map(|field| {
        let value = layer.get(&format!("target_project_{field}"))?;
        Some(json!({"project": {field: value}}))
    })
}

/// A token for the user's own account as a whole, where the role Agent Operator is granted.
async fn own_token(client: &Client, url: &str, credentials: &Credentials) -> Result<String> {
    let (identity, secrets) = match credentials {
        Credentials::Token(token) => return Ok(token.clone()),
        Credentials::Identity { identity, secrets } => (identity, secrets),
        _ => {
            return Err(Error::setup(
                "an agency is assumed with an access key, a password or a token",
            ));
        }
    };
    let scope = (identity.pointer("/password/user/domain")).map(|domain| json!({"domain": domain}));
    let scope = scope.as_ref();
    let own = Keystone { client, url, scope };
    let token = own.with_identity(identity, secrets).await?.token;
    Ok(token.unwrap_or_default().expose_secret().to_owned())
}
