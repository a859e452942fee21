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
use super::credentials::{Credentials, Oidc, OidcAccess};
use super::keystone::{Keystone, LOG_IN_FIRST};
use super::oauth::DevicePrompt;
use super::shared_fetch::SharedFetch;
use super::{ServiceCatalog, SignIn};
use crate::clouds::replies::SECOND_FACTOR_NEEDED;
use crate::http::{
    Attempt, Authoriser, Client, Error, HeaderMap, Method, Request, Response, Result,
};

const TOKEN_HEADER: &str = "x-auth-token";

/// What every scope's sign-in has in common.
pub struct Account {
    pub client: Client,
    pub auth_type: AuthType,
    pub credentials: Credentials,
    /// Used if Keystone wants a second factor beside the credentials.
    pub spare_token: Option<String>,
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
            (
                Credentials::Keys(_) | Credentials::Standalone(_) | Credentials::Tokenless(_),
                Some(401),
            ) => self.with_advice(error),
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

    /// Like [`Self::current`], where a person is there to approve the sign-in.
    pub async fn with_prompt(&self, show: impl FnOnce(DevicePrompt)) -> Result<Arc<SignIn>> {
        let Credentials::Oidc(
            oidc @ Oidc {
                access: OidcAccess::Device(device),
                ..
            },
        ) = &self.account.credentials
        else {
            return self.current().await;
        };
        let keystone = self.keystone()?;
        let approved = device.access_token(keystone.client, show).await;
        let access = approved.map_err(|error| error.into_setup("cannot sign in"))?;
        let sign_in = keystone.federated(oidc, access.token).await;
        sign_in.map(Arc::new).map_err(|error| self.explained(error))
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
        sign_in.map_err(|error| self.explained(error))
    }

    fn explained(&self, error: Error) -> Error {
        match error.status() {
            Some(400..=404) => self.with_advice(error).into_setup("cannot sign in"),
            _ => error.into_setup("cannot sign in"),
        }
    }

    fn keystone(&self) -> Result<Keystone<'_>> {
        Ok(Keystone {
            client: &self.account.client,
            url: self.auth_url()?,
            scope: self.scope.as_ref(),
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
        let keystone = self.keystone();
        let configured = SignIn {
            project_id: self.project("id").map(str::to_owned),
            ..SignIn::default()
        };
        match &self.account.credentials {
            Credentials::Identity { identity, secrets } => {
                let keystone = keystone?;
                match (
                    keystone.with_identity(identity, secrets).await,
                    &self.account.spare_token,
                ) {
                    (Err(error), Some(token)) if error.has_code(SECOND_FACTOR_NEEDED) => {
                        keystone.with_token(token).await
                    }
                    (outcome, _) => outcome,
                }
            }
            Credentials::Token(token) => keystone?.with_token(token).await,
            Credentials::Oidc(oidc) => keystone?.with_oidc(oidc).await,
            Credentials::OAuth2 { grant, identity } => {
                keystone?.with_oauth2(grant, identity.as_ref()).await
            }
            Credentials::Keys(keys) if configured.project_id.is_none() => {
                access_key::look_up_project(client, self.auth_url()?, keys, self.project("name"))
                    .await
            }
            Credentials::Keys(_) | Credentials::Standalone(_) | Credentials::Tokenless(_) => {
                Ok(configured)
            }
        }
    }

    pub fn project(&self, field: &str) -> Option<&str> {
        self.scope.as_ref()?["project"][field].as_str()
    }

    fn with_advice(&self, refusal: Error) -> Error {
        if refusal.has_code(SECOND_FACTOR_NEEDED) {
            return refusal
                .with_next_step(format!("Set OS_PASSCODE to a passcode. {LOG_IN_FIRST}"));
        }
        let advice = match self.account.auth_type {
            AuthType::Totp | AuthType::MultiFactor => &format!(
                " A passcode is valid only briefly, and each run signs in anew. {LOG_IN_FIRST}"
            ),
            AuthType::Token => {
                " The token may have expired; `terraform-provider-polystack login` gets a new one."
            }
            AuthType::OidcAccessToken => " The token may have expired.",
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
        if let Some(bearer) = &sign_in.bearer {
            let value = format!("Bearer {}", bearer.expose_secret());
            attempt.set_secret_header("authorization", &value)?;
        }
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
            (Credentials::Tokenless(scope), _) => {
                (scope.iter()).try_for_each(|(name, value)| attempt.set_header(name, value))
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
