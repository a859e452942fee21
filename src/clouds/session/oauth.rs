//! Getting an OAuth 2.0 access token, with or without a person's approval in a browser.

use std::time::Duration;

use aws_lc_rs::digest::{SHA256, digest};
use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use uuid::Uuid;

use crate::catalog::json;
use crate::http::{Client, Error, Request, Response, Result, one_line};

/// RFC 8628's time between two polls, and what each `slow_down` adds to it.
const POLL_STEP: Duration = Duration::from_secs(5);

type FormFields = Vec<(&'static str, String)>;

/// A request for an access token.
#[derive(Clone)]
pub struct Grant {
    pub token_endpoint: Option<String>,
    /// The document that names the endpoints that are not given.
    pub discovery_endpoint: Option<String>,
    pub form: FormFields,
    pub authorization: Option<String>,
    /// The member of the answer that holds the token.
    pub token_field: String,
    pub secrets: Vec<String>,
}

/// The device flow of RFC 8628.
#[derive(Clone)]
pub struct DeviceGrant {
    /// Its form is what both of the flow's requests carry.
    pub grant: Grant,
    pub scope: String,
    pub device_endpoint: Option<String>,
    pub challenge: Option<ChallengeMethod>,
}

/// The two of RFC 7636.
#[derive(Clone, Copy)]
pub enum ChallengeMethod {
    Plain,
    Sha256,
}

/// Where a person approves the sign-in, and the code that they enter or compare there.
pub struct DevicePrompt {
    pub address: String,
    pub code: String,
}

pub struct AccessToken {
    pub token: String,
    pub life: Option<Duration>,
}

impl Grant {
    pub async fn access_token(&self, client: &Client) -> Result<AccessToken> {
        let url = (self.endpoint(client, &self.token_endpoint, "token_endpoint")).await?;
        self.token_in(&client.send(self.request(&url, &[])).await?)
    }

    async fn endpoint(
        &self,
        client: &Client,
        given: &Option<String>,
        name: &str,
    ) -> Result<String> {
        match (given, &self.discovery_endpoint) {
            (Some(url), _) => Ok(url.clone()),
            (None, Some(document)) => member(&client.send(Request::get(document)).await?, name),
            (None, None) => Err(Error::setup(format!(
                "neither {name} nor discovery_endpoint is set"
            ))),
        }
    }

    fn request(&self, url: &str, more: &[(&'static str, String)]) -> Request {
        let fields = self.form.iter().chain(more);
        let mut request = Request::post(url)
            .form(fields.map(|(key, value)| (*key, value.as_str())))
            .repeatable(true);
        if let Some(authorization) = &self.authorization {
            request = request
                .header("authorization", authorization)
                .secret(authorization);
        }
        self.secrets.iter().fold(request, Request::secret)
    }

    fn token_in(&self, reply: &Response) -> Result<AccessToken> {
        Ok(AccessToken {
            token: member(reply, &self.token_field)?,
            life: seconds(reply, "expires_in"),
        })
    }
}

impl DeviceGrant {
    /// Shows the prompt, and waits until the person has answered it.
    pub async fn access_token(
        &self,
        client: &Client,
        show: impl FnOnce(DevicePrompt),
    ) -> Result<AccessToken> {
        let grant = &self.grant;
        let device_url = grant.endpoint(
            client,
            &self.device_endpoint,
            "device_authorization_endpoint",
        );
        let device_url = device_url.await?;
        let token_url = (grant.endpoint(client, &grant.token_endpoint, "token_endpoint")).await?;

        let (mut asking, mut polling) = self.challenge.map(proof_key).unwrap_or_default();
        asking.push(("scope", self.scope.clone()));
        let offer = client.send(grant.request(&device_url, &asking)).await?;
        let device_code = member(&offer, "device_code")?;
        polling.extend([
            (
                "grant_type",
                "urn:ietf:params:oauth:grant-type:device_code".into(),
            ),
            ("device_code", device_code.clone()),
        ]);
        let address = member(&offer, "verification_uri_complete")
            .or_else(|_| member(&offer, "verification_uri"))?;
        show(DevicePrompt {
            address: one_line(&address),
            code: one_line(&member(&offer, "user_code")?),
        });

        let request = grant.request(&token_url, &polling).secret(device_code);
        let interval = seconds(&offer, "interval").unwrap_or(POLL_STEP);
        let life = seconds(&offer, "expires_in").unwrap_or(Duration::MAX);
        match tokio::time::timeout(life, poll(client, request, interval)).await {
            Ok(reply) => grant.token_in(&reply?),
            Err(_) => Err(Error::setup("the code expired before it was approved")
                .with_next_step("Run the command again for a new code.")),
        }
    }
}

async fn poll(client: &Client, request: Request, mut interval: Duration) -> Result<Response> {
    loop {
        tokio::time::sleep(interval.max(Duration::from_secs(1))).await;
        match client.send(request.clone()).await {
            Err(error) if error.has_code("authorization_pending") => {}
            Err(error) if error.has_code("slow_down") => {
                interval = interval.saturating_add(POLL_STEP);
            }
            outcome => return outcome,
        }
    }
}

/// The fields that announce a fresh secret, and the one that later reveals it.
fn proof_key(method: ChallengeMethod) -> (FormFields, FormFields) {
    let verifier = format!("{}{}", Uuid::new_v4().simple(), Uuid::new_v4().simple());
    let (name, challenge) = match method {
        ChallengeMethod::Plain => ("plain", verifier.clone()),
        ChallengeMethod::Sha256 => {
            let hash = digest(&SHA256, verifier.as_bytes());
            ("S256", BASE64_URL_SAFE_NO_PAD.encode(hash))
        }
    };
    let announcement = vec![
        ("code_challenge_method", name.to_owned()),
        ("code_challenge", challenge),
    ];
    (announcement, vec![("code_verifier", verifier)])
}

fn member(reply: &Response, name: &str) -> Result<String> {
    let text = reply.json()?[name].as_str().map(str::to_owned);
    text.ok_or_else(|| reply.unexpected(format!("the identity provider's reply has no {name}")))
}

/// Some identity providers write numbers as text.
fn seconds(reply: &Response, name: &str) -> Option<Duration> {
    let text = json::text(&reply.json().ok()?[name])?;
    text.parse().ok().map(Duration::from_secs)
}
