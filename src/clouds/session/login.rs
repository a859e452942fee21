//! One scope's sign-in: made on first need, shared by all calls, renewed when it ends.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use async_trait::async_trait;
use futures::FutureExt;
use jiff::Timestamp;
use secrecy::ExposeSecret;
use serde_json::Value;
use tokio::time::Instant;

use super::access_key;
use super::agency::Agency;
use super::auth_type::AuthType;
use super::credentials::Credentials;
use super::keystone::Keystone;
use super::shared_fetch::SharedFetch;
use super::{ServiceCatalog, SignIn};
use crate::http::{
    Attempt, Authoriser, Client, Error, HeaderMap, Method, Request, Response, Result,
};

const TOKEN_HEADER: &str = "x-auth-token";

/// What every scope's sign-in has in common.
pub struct Account {
    pub client: Client,
    pub auth_type: AuthType,
    pub credentials: Credentials,
    /// The agency through which the credentials act in another account.
    pub agency: Option<Agency>,
    /// Says where the credentials came from, for when they are refused.
    pub settings_sources: String,
    /// Rises before and after every write, with any of the session's accounts.
    pub writes: Arc<AtomicU64>,
}

pub struct Login {
    account: Arc<Account>,
    /// An error only for what needs it: an access key with a project id and endpoints does not.
    auth_url: Result<String>,
    scope: Option<Value>,
    sign_in: SharedFetch<SignIn>,
    signed_catalog: SharedFetch<ServiceCatalog>,
}

impl Login {
    pub fn new(account: Arc<Account>, auth_url: Result<String>, scope: Option<Value>) -> Self {
        Self {
            account,
            auth_url,
            scope,
            sign_in: SharedFetch::default(),
            signed_catalog: SharedFetch::default(),
        }
    }

    pub fn auth_url(&self) -> Result<&str> {
        self.auth_url.as_deref().map_err(Clone::clone)
    }

    pub async fn send(&self, request: Request) -> Result<Response> {
        let is_write = ![Method::GET, Method::HEAD].contains(request.method());
        let count_write = || (self.account.writes).fetch_add(is_write.into(), Ordering::SeqCst);
        count_write();
        let outcome = self.account.client.send_as(self, request).await;
        count_write();
        outcome.map_err(|error| match (&self.account.credentials, error.status()) {
            (Credentials::Keys(_) | Credentials::Standalone(_), Some(401)) => {
                self.with_advice(error)
            }
            _ => error,
        })
    }

    pub fn writes(&self) -> u64 {
        self.account.writes.load(Ordering::SeqCst)
    }

    pub async fn current(&self) -> Result<Arc<SignIn>> {
        // A token made from another token expires when that one does, and a passcode works only once.
        let renewable = !matches!(
            self.account.auth_type,
            AuthType::Token | AuthType::Totp | AuthType::MultiFactor
        );
        self.current_unless(|sign_in| {
            renewable && sign_in.renew_at.is_some_and(|due| due <= Instant::now())
        })
        .await
    }

    pub async fn catalog(&self) -> Result<ServiceCatalog> {
        if !matches!(self.account.credentials, Credentials::Keys(_)) {
            return Ok(self.current().await?.catalog.clone());
        }
        let fetch = async {
            let reply = self
                .send(Request::get(format!("{}/auth/catalog", self.auth_url()?)))
                .await?;
            Ok(ServiceCatalog::from_json(&reply.json()?["catalog"]))
        };
        let catalog = self
            .signed_catalog
            .get(fetch)
            .await
            .map_err(|error| error.into_setup("cannot read the service catalog"))?;
        Ok((*catalog).clone())
    }

    async fn current_unless(&self, stale: impl FnOnce(&SignIn) -> bool) -> Result<Arc<SignIn>> {
        // Boxed only when it runs: every request passes through here.
        let sign_in = self
            .sign_in
            .get_unless(stale, async { self.sign_in().boxed().await })
            .await;
        sign_in.map_err(|error| match error.status() {
            Some(400..=404) => self.with_advice(error).into_setup("cannot sign in"),
            _ => error.into_setup("cannot sign in"),
        })
    }

    async fn sign_in(&self) -> Result<SignIn> {
        let Account {
            client,
            credentials,
            agency,
            ..
        } = &*self.account;
        if let Some(agency) = agency {
            return agency
                .assume(client, self.auth_url()?, credentials, self.scope.as_ref())
                .await;
        }
        let keystone = self.auth_url().map(|url| Keystone {
            client: &self.account.client,
            url,
            scope: self.scope.as_ref(),
        });
        let configured = SignIn {
            project_id: self.project("id").map(str::to_owned),
            ..SignIn::default()
        };
        match &self.account.credentials {
            Credentials::Identity { identity, secrets } => {
                keystone?.with_identity(identity, secrets).await
            }
            Credentials::Token(token) => keystone?.with_token(token).await,
            Credentials::Oidc(oidc) => keystone?.with_oidc(oidc).await,
            Credentials::Keys(keys) if configured.project_id.is_none() => {
                access_key::look_up_project(client, self.auth_url()?, keys, self.project("name"))
                    .await
            }
            Credentials::Keys(_) | Credentials::Standalone(_) => Ok(configured),
        }
    }

    fn project(&self, field: &str) -> Option<&str> {
        self.scope.as_ref()?["project"][field].as_str()
    }

    fn with_advice(&self, refusal: Error) -> Error {
        let advice = match self.account.auth_type {
            AuthType::Totp | AuthType::MultiFactor => {
                " A passcode is valid only briefly, and each run signs in anew: sign in once, and use that token."
            }
            AuthType::Token | AuthType::OidcAccessToken => " The token may have expired.",
            AuthType::AkSk => {
                " A signature is also refused when this machine's clock is 15 minutes off."
            }
            _ => "",
        };
        let scope = self
            .scope
            .as_ref()
            .map(|scope| format!(" The scope was {scope}."))
            .unwrap_or_default();
        refusal.with_next_step(format!(
            "Check the settings: {}.{scope}{advice}",
            self.account.settings_sources
        ))
    }
}

#[async_trait]
impl Authoriser for Login {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()> {
        let sign_in = self.current().await?;
        match (&self.account.credentials, &sign_in.token) {
            (_, Some(token)) => attempt.set_secret_header(TOKEN_HEADER, token.expose_secret()),
            (Credentials::Keys(keys), _) => {
                if let Some(project_id) = &sign_in.project_id {
                    attempt.set_header("x-project-id", project_id)?;
                }
                sign_in
                    .keys
                    .as_ref()
                    .unwrap_or(keys)
                    .sign(attempt, Timestamp::now())
            }
            (Credentials::Standalone(Some((name, value))), _) => {
                attempt.set_secret_header(name, value)
            }
            _ => Ok(()),
        }
    }

    async fn renew(&self, refused: &HeaderMap) -> bool {
        let is_refused = |sign_in: &SignIn| match (&sign_in.token, refused.get(TOKEN_HEADER)) {
            (Some(token), Some(sent)) => sent == token.expose_secret(),
            _ => false,
        };
        // After a failure the next attempt reports it, which says more than the 401 does.
        self.current_unless(is_refused)
            .await
            .map_or(true, |fresh| fresh.token.is_some() && !is_refused(&fresh))
    }
}
