//! Gets an access token.

use std::{error::Error as StdError, iter::successors, time::Duration};

use google_cloud_auth::{
    credentials::{AccessTokenCredentials, mds},
    errors::CredentialsError,
};
use secrecy::{ExposeSecret, SecretString};
use serde_json::json;

use super::{
    GkeSetting, GkeSettings,
    method::{Method, NO_CREDENTIALS},
};
use crate::clouds::replies;
use crate::http::{Backoff, Client, Error, Options, Request, Response, Result, segment};

pub(super) const QUOTA_HEADER: &str = "x-goog-user-project";
const DEFAULT_SCOPE: &str = "https://www.googleapis.com/auth/cloud-platform";
const IAM_CREDENTIALS: &str = "https://iamcredentials.googleapis.com";
const METADATA_HOST: &str = "metadata.google.internal";
/// Off Google Cloud, the metadata server's address may stay silent.
const METADATA_TIMEOUT: Duration = Duration::from_secs(10);
const MOST_RETRIES: u32 = 3;
const ON_A_VM: &str = "machineaccount works only on Google Cloud, on a machine that has this service account attached.";

#[derive(Clone)]
pub(super) struct Token {
    pub secret: SecretString,
    /// The quota project that the credential file names.
    pub quota_project: Option<String>,
}

impl Token {
    fn new(secret: impl Into<SecretString>) -> Self {
        Self {
            secret: secret.into(),
            quota_project: None,
        }
    }

    fn from_reply(reply: &Response, field: &str) -> Result<Self> {
        let secret = reply.json()?[field].as_str();
        secret
            .map(Self::new)
            .ok_or_else(|| reply.unexpected(format!("the reply has no {field}")))
    }

    pub fn header(&self) -> String {
        format!("Bearer {}", self.secret.expose_secret())
    }

    pub async fn fetch(settings: &GkeSettings, client: &Client) -> Result<Self> {
        let scopes = settings.scopes()?;
        let Some(account) = settings.text(GkeSetting::IMPERSONATE)? else {
            return Self::of_caller(settings, client.options(), scopes).await;
        };
        // The scopes are the account's: the caller's own must reach the IAM API.
        let caller = Self::of_caller(settings, client.options(), None).await?;
        caller.impersonate(settings, client, account, scopes).await
    }

    async fn of_caller(
        settings: &GkeSettings,
        options: &Options,
        scopes: Option<Vec<String>>,
    ) -> Result<Self> {
        let metadata_host = settings
            .environment
            .get("GCE_METADATA_HOST")
            .unwrap_or(METADATA_HOST);
        let metadata_url = format!("http://{metadata_host}");
        let for_metadata = Options {
            timeout: options.timeout.min(METADATA_TIMEOUT),
            max_retries: options.max_retries.min(MOST_RETRIES),
            direct: true,
            ..Options::default()
        };
        let (failure, remedy) = match Method::choose(settings)? {
            Method::Token(token) => return Ok(Self::new(token)),
            Method::File(file) => {
                let failure = format!(
                    "cannot sign in to Google with the {} in {}",
                    file.kind(),
                    file.origin
                );
                let (remedy, quota_project) =
                    (file.remedy(), file.quota_project().map(str::to_owned));
                let build = move || file.credentials(scopes.clone());
                let token = from_library(build, options, &failure, remedy).await?;
                return Ok(Self {
                    quota_project,
                    ..token
                });
            }
            Method::Machine(Some(email)) => {
                return of_named_machine_account(&metadata_url, email, scopes, for_metadata).await;
            }
            Method::Machine(None) => ("the metadata server gave no token", ON_A_VM),
            Method::LastResort => (
                "found no Google credentials, and the metadata server gave none",
                NO_CREDENTIALS,
            ),
        };
        let build = move || {
            let builder = mds::Builder::default().with_endpoint(&metadata_url);
            let builder = scopes.iter().fold(builder, mds::Builder::with_scopes);
            builder
                .build_access_token_credentials()
                .map_err(|error| Error::setup(error.to_string()))
        };
        from_library(build, &for_metadata, failure, remedy).await
    }

    /// The library's own call has a fixed address, which no private endpoint could replace.
    async fn impersonate(
        &self,
        settings: &GkeSettings,
        client: &Client,
        account: &str,
        scopes: Option<Vec<String>>,
    ) -> Result<Self> {
        let root = settings.api_root(GkeSetting::IAM_ENDPOINT, IAM_CREDENTIALS)?;
        let url = format!(
            "{root}/projects/-/serviceAccounts/{}:generateAccessToken",
            address(account)?
        );
        let mut request = Request::post(url)
            .json(&json!({ "scope": scopes.unwrap_or_else(|| vec![DEFAULT_SCOPE.into()]) }))
            .header("authorization", &self.header())
            .secret(self.secret.expose_secret())
            .repeatable(true);
        if let Some(project) = settings
            .text(GkeSetting::QUOTA_PROJECT)?
            .or(self.quota_project.as_deref())
        {
            request = request.header(QUOTA_HEADER, project);
        }
        let reply = client.send(request).await.map_err(|error| match error.status() {
            Some(403 | 404) => error.with_next_step(format!(
                "Check that {account} exists, and give the caller roles/iam.serviceAccountTokenCreator on it."
            )),
            _ => error,
        });
        Self::from_reply(
            &reply.map_err(|error| error.into_setup("cannot impersonate"))?,
            "accessToken",
        )
    }
}

/// The library can ask for the default account only.
async fn of_named_machine_account(
    metadata_url: &str,
    email: &str,
    scopes: Option<Vec<String>>,
    options: Options,
) -> Result<Token> {
    let url = format!(
        "{metadata_url}/computeMetadata/v1/instance/service-accounts/{}/token",
        address(email)?
    );
    let mut request = Request::get(url).header("metadata-flavor", "Google");
    if let Some(scopes) = scopes {
        request = request.query("scopes", scopes.join(","));
    }
    let reply = replies::client(options).send(request).await;
    Token::from_reply(
        &reply.map_err(|error| error.with_next_step(ON_A_VM))?,
        "access_token",
    )
}

/// An account's address as a path segment, spelt as Google's clients send it.
fn address(account: &str) -> Result<String> {
    Ok(segment(account)?.replace("%40", "@"))
}

/// Builds the credentials anew for each attempt, because they remember a failure.
async fn from_library(
    build: impl Fn() -> Result<AccessTokenCredentials> + Send + 'static,
    options: &Options,
    failure: &str,
    remedy: &str,
) -> Result<Token> {
    let (timeout, mut retries) = (options.timeout, options.max_retries.min(MOST_RETRIES));
    // The library panics when it cannot set up TLS; a task of its own contains that.
    let attempts = tokio::spawn(async move {
        let mut backoff = Backoff::default();
        loop {
            match tokio::time::timeout(timeout, build()?.access_token()).await {
                Ok(Err(error)) if error.is_transient() && retries > 0 => retries -= 1,
                outcome => return Ok::<_, Error>(outcome),
            }
            tokio::time::sleep(backoff.next_pause()).await;
        }
    });
    let refuse = |cause: &str, remedy: &str| {
        Error::setup(format!("{failure}: {cause}")).with_next_step(remedy)
    };
    let outcome = attempts
        .await
        .map_err(|_| refuse("cannot set up TLS", "Install the system's CA certificates."))??;
    match outcome {
        Ok(Ok(token)) => Ok(Token::new(token.token)),
        Ok(Err(error)) => Err(refuse(&cause(&error), remedy)),
        Err(_) => Err(refuse(&format!("no answer within {timeout:?}"), remedy)),
    }
}

/// The server's own words, or else the root cause, out of the library's layers of general ones.
fn cause(error: &CredentialsError) -> String {
    let layers = successors(Some(error as &dyn StdError), |&layer| layer.source());
    let mut root = String::new();
    for text in layers.map(ToString::to_string) {
        // What follows is the file or reply that holds the subject token.
        if let Some((words, _)) = text
            .split_once(", body=<")
            .filter(|(words, _)| words.contains("subject token"))
        {
            return words.to_owned();
        }
        let body = text
            .find('{')
            .zip(text.rfind('}'))
            .and_then(|(start, end)| text.get(start..=end));
        match body.map(|body| replies::parse_fault(body.as_bytes())) {
            Some(fault) if !fault.codes.is_empty() => {
                return format!("{} ({})", fault.message, fault.codes.join(", "));
            }
            _ => root = text,
        }
    }
    root
}
