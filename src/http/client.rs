//! The client: authorises each attempt, follows redirects and retries.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use async_trait::async_trait;
use url::{Position, Url};

use super::error::scrub;
use super::request::Body;
use super::response::{header, request_id};
use super::retry::Retries;
use super::transport::{Reply, Transport};
use super::{
    Error, ErrorKind, HeaderMap, HeaderValue, Method, Request, Response, Result, Tls, limits,
};

/// How to connect. Proxies come from `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub tls: Tls,
    /// The longest that one attempt may take.
    pub timeout: Duration,
    pub max_retries: u32,
    /// Ignores the proxy variables.
    pub direct: bool,
}

impl Default for Options {
    /// The retries span about a minute and a half, which outlasts the restart of a service.
    fn default() -> Self {
        Self {
            tls: Tls::default(),
            timeout: Duration::from_secs(120),
            max_retries: 10,
            direct: false,
        }
    }
}

/// One attempt at a request, about to be sent.
pub struct Attempt<'a> {
    pub method: &'a Method,
    pub url: Url,
    pub headers: HeaderMap,
    /// `None` for a streamed file.
    pub body: Option<&'a [u8]>,
}

impl Attempt<'_> {
    /// `name` must be in lower case.
    pub fn set_header(&mut self, name: &'static str, value: &str) -> Result<()> {
        let value = HeaderValue::try_from(value).map_err(|_| {
            Error::setup(format!(
                "the credential for the header {name} holds a line break or a control character"
            ))
        })?;
        self.headers.insert(name, value);
        Ok(())
    }

    /// Sets a header whose value is kept out of errors.
    pub fn set_secret_header(&mut self, name: &'static str, value: &str) -> Result<()> {
        self.set_header(name, value)?;
        if let Some(value) = self.headers.get_mut(name) {
            value.set_sensitive(true);
        }
        Ok(())
    }
}

/// Adds credentials to each attempt.
#[async_trait]
pub trait Authoriser: Send + Sync {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()>;

    /// Called after a 401, with the headers that were refused. True means that the next
    /// [`authorise`](Authoriser::authorise) has fresh credentials, and gets the request one more try.
    async fn renew(&self, _refused: &HeaderMap) -> bool {
        false
    }
}

/// Cheap to make and to clone: nothing is loaded before the first request.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    options: Options,
    transport: Transport,
    ever_answered: AtomicBool,
}

impl Client {
    pub fn new(options: Options) -> Self {
        Self(Arc::new(Shared {
            options,
            transport: Transport::default(),
            ever_answered: AtomicBool::new(false),
        }))
    }

    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// Sends a request with no credentials but its own headers. Any status outside 2xx is an error.
    pub async fn send(&self, request: Request) -> Result<Response> {
        Box::pin(self.send_with_retries(request, None)).await
    }

    /// Sends a request with the authoriser's credentials.
    pub async fn send_as(&self, authoriser: &dyn Authoriser, request: Request) -> Result<Response> {
        Box::pin(self.send_with_retries(request, Some(authoriser))).await
    }

    async fn send_with_retries(
        &self,
        request: Request,
        authoriser: Option<&dyn Authoriser>,
    ) -> Result<Response> {
        let url = request.full_url()?;
        let mut retries = Retries::new(self.0.options.max_retries, &request);
        let (mut attempts, mut renewed, mut answer_lost) = (0, false, false);
        loop {
            attempts += 1;
            let mut sent = HeaderMap::new();
            let error = match self
                .follow(&request, url.clone(), authoriser, &mut sent)
                .await
            {
                Ok(response) => return Ok(response),
                Err(error) => error,
            };
            let credentials = sent
                .values()
                .filter(|value| value.is_sensitive())
                .filter_map(|value| value.to_str().ok());
            let error = error.scrubbed(
                request
                    .secrets
                    .iter()
                    .map(String::as_str)
                    .chain(credentials),
            );
            answer_lost |= error.may_have_acted();

            // Fresh credentials that are refused at once are wrong. Later on, they were revoked too.
            let were_fresh = std::mem::take(&mut renewed);
            if let (Some(401), false, Some(authoriser)) = (error.status(), were_fresh, authoriser) {
                renewed = authoriser.renew(&sent).await;
                if renewed {
                    continue;
                }
            }
            let Some(pause) =
                retries.pause_after(&error, self.0.ever_answered.load(Ordering::Relaxed))
            else {
                return Err(error.after(attempts, answer_lost));
            };
            tracing::info!(?request, kind = ?error.kind(), status = error.status(), ?pause, "retrying");
            tokio::time::sleep(pause).await;
        }
    }

    /// One attempt, with its redirects. Leaves the last headers that it sent in `sent`.
    async fn follow(
        &self,
        request: &Request,
        mut url: Url,
        authoriser: Option<&dyn Authoriser>,
        sent: &mut HeaderMap,
    ) -> Result<Response> {
        let method = &request.method;
        let body = match &request.body {
            Body::Bytes(bytes) => Some(&bytes[..]),
            Body::File(_) => None,
        };
        let mut redirects = 0;
        loop {
            let call = format!("{method} {}", shown(&url));
            let mut attempt = Attempt {
                method,
                url,
                headers: request.headers.clone(),
                body,
            };
            if let Some(authoriser) = authoriser {
                authoriser
                    .authorise(&mut attempt)
                    .await
                    .map_err(|error| error.into_setup("cannot sign in"))?;
            }
            let reply = self.exchange(request, &attempt, &call).await;
            *sent = attempt.headers;
            let Reply {
                status,
                headers,
                body,
            } = reply?;

            if status.is_success() || Some(status) == request.also_accepted {
                return Response {
                    call,
                    status,
                    headers,
                    bytes: body,
                    json: None,
                    values: 0,
                }
                .checked(request);
            }
            let refusal = Error::from_reply(method, status, &headers, &body).during(&call);
            // A 303 to a write says that it was carried out.
            let moved = matches!(status.as_u16(), 301 | 302 | 307 | 308)
                || status == 303 && method.is_safe();
            let location =
                header(&headers, "location").and_then(|location| attempt.url.join(location).ok());
            let Some(location) = location.filter(|_| moved) else {
                return Err(refusal);
            };
            redirects += 1;
            if redirects > limits::REDIRECTS {
                return Err(refusal.with_next_step("The redirects do not end: check the endpoint."));
            }
            url = on_same_server(&attempt.url, &location).ok_or_else(|| {
                refusal.with_next_step(format!(
                    "The redirect to {} was not followed, since credentials stay with the server they were meant for. If that address is right, configure it as the endpoint.",
                    shown(&location)
                ))
            })?;
        }
    }

    async fn exchange(
        &self,
        request: &Request,
        attempt: &Attempt<'_>,
        call: &str,
    ) -> Result<Reply> {
        let started = Instant::now();
        let reply = self
            .0
            .transport
            .exchange(&self.0.options, attempt, &request.body)
            .await;
        let elapsed = started.elapsed();
        match &reply {
            Ok(Reply {
                status,
                headers,
                body,
            }) => {
                self.0.ever_answered.store(true, Ordering::Relaxed);
                tracing::debug!(
                    query = attempt
                        .url
                        .query()
                        .map(|query| scrub(query, request.secrets.iter().map(String::as_str))),
                    status = status.as_u16(),
                    bytes = body.len(),
                    request_id = request_id(headers),
                    ?elapsed,
                    "{call}"
                );
            }
            Err(error) => tracing::debug!(error = error.message(), ?elapsed, "{call}"),
        }
        reply.map_err(|error| {
            if error.kind() == ErrorKind::Setup {
                error
            } else {
                error.during(call)
            }
        })
    }
}

/// Without the user, password and query.
fn shown(url: &Url) -> String {
    format!(
        "{}://{}",
        url.scheme(),
        &url[Position::BeforeHost..Position::AfterPath]
    )
}

/// Where a redirect leads, if that is the server which sent it.
fn on_same_server(from: &Url, to: &Url) -> Option<Url> {
    if from.host() != to.host() || from.port() != to.port() {
        return None;
    }
    match (from.scheme(), to.scheme()) {
        // A service behind a TLS terminator does not know that it is reached by HTTPS.
        ("https", "http") => Url::parse(&format!("https{}", &to[Position::AfterScheme..])).ok(),
        (_, "http" | "https") => Some(to.clone()),
        _ => None,
    }
}
