//! The calls that turn credentials into a token.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::Timestamp;
use secrecy::SecretString;
use serde_json::{Value, json};
use tokio::time::Instant;

use super::ServiceCatalog;
use super::credentials::{Oidc, OidcAccess};
use super::oauth::{AccessToken, Grant};
use super::signing::Keys;
use crate::http::{Client, Error, Request, Response, Result, segment};

/// A token is replaced this long before it expires, or at nine tenths of a short life.
const RENEWAL_MARGIN: Duration = Duration::from_secs(120);

/// For every way of signing in that takes a person.
pub const LOG_IN_FIRST: &str =
    "Run `terraform-provider-polystack login` first, and export the token that it prints.";

/// Who is signed in. A sign-in without Keystone or with an access key has no token.
#[derive(Debug, Default)]
pub struct SignIn {
    pub token: Option<SecretString>,
    pub expires_at: Option<Timestamp>,
    pub user_id: Option<String>,
    pub user_name: Option<String>,
    pub user_domain_id: Option<String>,
    pub user_domain_name: Option<String>,
    pub project_id: Option<String>,
    pub project_name: Option<String>,
    pub project_domain_id: Option<String>,
    pub project_domain_name: Option<String>,
    /// The scope, where that is a domain.
    pub domain_id: Option<String>,
    pub domain_name: Option<String>,
    pub is_system_scoped: bool,
    /// The names of the user's roles in the scope, sorted.
    pub roles: Vec<String>,
    pub catalog: ServiceCatalog,
    /// An agency's temporary keys, which sign in place of the user's own.
    pub(super) keys: Option<Keys>,
    /// An OAuth 2.0 access token, which is sent beside `token`.
    pub(super) bearer: Option<SecretString>,
    pub(super) renew_at: Option<Instant>,
}

impl SignIn {
    pub(super) fn from_reply(reply: &Response, token: &str) -> Result<Self> {
        let body = &reply.json()?["token"];
        let text = |value: &Value| value.as_str().map(str::to_owned);
        let time = |key: &str| body[key].as_str()?.parse::<Timestamp>().ok();
        // Both times are the server's, so a wrong local clock does no harm.
        let issued_at = time("issued_at").unwrap_or_else(Timestamp::now);
        let life = time("expires_at")
            .and_then(|end| Duration::try_from(end.duration_since(issued_at)).ok());
        let roles = body["roles"].as_array().into_iter().flatten();
        let role_names: BTreeSet<_> = roles.filter_map(|role| text(&role["name"])).collect();
        Ok(Self {
            token: Some(token.into()),
            expires_at: time("expires_at"),
            user_id: text(&body["user"]["id"]),
            user_name: text(&body["user"]["name"]),
            user_domain_id: text(&body["user"]["domain"]["id"]),
            user_domain_name: text(&body["user"]["domain"]["name"]),
            project_id: text(&body["project"]["id"]),
            project_name: text(&body["project"]["name"]),
            project_domain_id: text(&body["project"]["domain"]["id"]),
            project_domain_name: text(&body["project"]["domain"]["name"]),
            domain_id: text(&body["domain"]["id"]),
            domain_name: text(&body["domain"]["name"]),
            is_system_scoped: body["system"]["all"] == true,
            roles: Vec::from_iter(role_names),
            catalog: ServiceCatalog::from_json(&body["catalog"]),
            keys: None,
            bearer: None,
            renew_at: life.and_then(renewal_time),
        })
    }
}

fn renewal_time(life: Duration) -> Option<Instant> {
    Instant::now().checked_add(life - RENEWAL_MARGIN.min(life / 10))
}

pub struct Keystone<'a> {
    pub client: &'a Client,
    /// Ends in `/v3`.
    pub url: &'a str,
    pub scope: Option<&'a Value>,
}

impl Keystone<'_> {
    pub async fn with_identity(&self, identity: &Value, secrets: &[String]) -> Result<SignIn> {
        let mut auth = json!({"identity": identity});
        if let Some(scope) = self.scope {
            auth["scope"] = scope.clone();
        }
        let request = Request::post(format!("{}/auth/tokens", self.url))
            .json(&json!({"auth": auth}))
            .repeatable(true);
        let reply = self
            .client
            .send(secrets.iter().fold(request, Request::secret))
            .await?;
        SignIn::from_reply(&reply, subject_token(&reply)?)
    }

    /// Keeps the token's own scope unless another is asked for.
    pub async fn with_token(&self, token: &str) -> Result<SignIn> {
        let Some(scope) = self.scope else {
            return self.inspect(token).await;
        };
        match self.rescope(token).await {
            // Some tokens cannot be exchanged, such as an application credential's.
            Err(refusal) if matches!(refusal.status(), Some(400..=403)) => {
                let is_wanted = |own: &SignIn| {
                    let same = |field: &str, own: &Option<String>| {
                        own.is_some() && scope["project"][field].as_str() == own.as_deref()
                    };
                    same("id", &own.project_id) || same("name", &own.project_name)
                };
                self.inspect(token)
                    .await
                    .ok()
                    .filter(is_wanted)
                    .ok_or(refusal)
            }
            outcome => outcome,
        }
    }

    pub async fn with_oidc(&self, oidc: &Oidc) -> Result<SignIn> {
        let access_token = match &oidc.access {
            OidcAccess::Token(token) => token.clone(),
            OidcAccess::Grant(grant) => grant.access_token(self.client).await?.token,
            OidcAccess::Device(_) => {
                let problem = "this cloud's sign-in has to be approved in a browser";
                return Err(Error::setup(problem).with_next_step(LOG_IN_FIRST));
            }
        };
        self.federated(oidc, access_token).await
    }

    pub async fn federated(&self, oidc: &Oidc, access_token: String) -> Result<SignIn> {
        let (provider, protocol) = (segment(&oidc.identity_provider)?, segment(&oidc.protocol)?);
        let request = Request::post(format!(
            "{}/OS-FEDERATION/identity_providers/{provider}/protocols/{protocol}/auth",
            self.url
        ))
        .header("authorization", &format!("Bearer {access_token}"))
        .secret(access_token)
        .repeatable(true);
        let reply = self.client.send(request).await?;
        let unscoped = subject_token(&reply)?;
        match self.scope {
            Some(_) => self.rescope(unscoped).await,
            None => SignIn::from_reply(&reply, unscoped),
        }
    }

    pub async fn with_oauth2(&self, grant: &Grant, identity: Option<&Value>) -> Result<SignIn> {
        let AccessToken { token, life } = grant.access_token(self.client).await?;
        let mut sign_in = match identity {
            Some(identity) => self.with_identity(identity, &grant.secrets).await?,
            None => self.inspect(&token).await?,
        };
        let due = [sign_in.renew_at, life.and_then(renewal_time)];
        sign_in.renew_at = due.into_iter().flatten().min();
        sign_in.bearer = Some(token.into());
        Ok(sign_in)
    }

    async fn rescope(&self, token: &str) -> Result<SignIn> {
        self.with_identity(
            &json!({"methods": ["token"], "token": {"id": token}}),
            &[token.to_owned()],
        )
        .await
    }

    async fn inspect(&self, token: &str) -> Result<SignIn> {
        let request = Request::get(format!("{}/auth/tokens", self.url))
            .header("x-auth-token", token)
            .header("x-subject-token", token);
        SignIn::from_reply(&self.client.send(request.secret(token)).await?, token)
    }
}

pub fn subject_token(reply: &Response) -> Result<&str> {
    reply.header("x-subject-token").ok_or_else(|| {
        reply
            .unexpected("the reply carries no token")
            .with_next_step("Check that auth_url is the address of Keystone, the identity service.")
    })
}
