//! The client: authorises each attempt, follows redirects and retries.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use futures::future::BoxFuture;
use url::{Position, Url};

use super::request::Body;
use super::retry::Retries;
use super::text::shown;
use super::transport::{Reply, Transport};
use super::{
    Attempt, Authoriser, Conventions, ErrorKind, HeaderMap, Options, Request, Response, Result,
    limits, scrub,
};

/// Cheap to make and to clone: nothing is loaded before the first request.
#[derive(Clone)]
pub struct Client(Arc<Shared>);

struct Shared {
    options: Options,
    conventions: &'static dyn Conventions,
    transport: Transport,
    ever_answered: AtomicBool,
}

impl Client {
    pub fn new(options: Options, conventions: &'static dyn Conventions) -> Self {
        Self(Arc::new(Shared {
            options,
            conventions,
            transport: Transport::default(),
            ever_answered: AtomicBool::new(false),
        }))
    }

    pub fn options(&self) -> &Options {
        &self.0.options
    }

    /// Sends a request with no credentials but its own headers. Any status outside 2xx is an error.
    /// The future is boxed, or every caller's own would hold it, and take far longer to compile.
    pub fn send(&self, request: Request) -> BoxFuture<'_, Result<Response>> {
        Box::pin(self.send_with_retries(request, None))
    }

    /// Sends a request with the authoriser's credentials.
    pub fn send_as<'a>(
        &'a self,
        authoriser: &'a dyn Authoriser,
        request: Request,
    ) -> BoxFuture<'a, Result<Response>> {
        Box::pin(self.send_with_retries(request, Some(authoriser)))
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
            Body::File(..) | Body::Download(_) | Body::Unpacked(_) => None,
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

            let response = Response {
                call,
                method: method.clone(),
                status,
                headers,
                bytes: body,
                json: None,
                size: limits::Size::default(),
                conventions: self.0.conventions,
            };
            if status.is_success() || Some(status) == request.also_accepted {
                return response.checked(request);
            }
            let refusal = response.refusal();
            // A 303 to a write says that it was carried out.
            let moved = matches!(status.as_u16(), 301 | 302 | 307 | 308)
                || status == 303 && method.is_safe();
            let location = response
                .header("location")
                .and_then(|location| attempt.url.join(location).ok());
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
            .exchange(&self.0.options, self.0.conventions, attempt, &request.body)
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
                    request_id = self.0.conventions.request_id(headers),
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
