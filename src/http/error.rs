//! The one error of every call, with the questions that callers ask of it.

use std::fmt;
use std::time::{Duration, SystemTime};

use super::fault::one_line;
use super::response::{header, request_id};
use super::{Fault, HeaderMap, Method, StatusCode, Stopped, encode, parse_fault};

const MESSAGE_CHARS: usize = 2000;

/// What web frameworks and gateways say about a URL that leads nowhere.
const NO_ROUTE: [&str; 6] = [
    "Not Found",
    "resource not found",
    "The resource could not be found",
    "The requested URL was not found",
    "the server could not find the requested resource",
    "API not found",
];

/// How a call failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// Nothing was sent: settings, sign-in or discovery failed.
    Setup,
    /// No connection was made.
    Connect,
    /// The TLS handshake failed.
    Tls,
    /// The server answered with an error status.
    Status,
    /// No complete answer came within the timeout.
    Timeout,
    /// The connection broke before the answer was complete.
    Dropped,
    /// A successful answer could not be understood.
    Garbled,
    /// The answer broke one of the [limits](super::limits).
    Limit,
    /// The caller's [`Deadline`](super::Deadline) passed or was cancelled.
    Stopped,
}

/// A failed call. Its text names the request, the server's message, the request id and a next step.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    call: Option<String>,
    status: Option<StatusCode>,
    fault: Fault,
    gone: bool,
    retry_after: Option<Duration>,
    next_step: Option<String>,
    attempts: u32,
    earlier_answer_lost: bool,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            call: None,
            status: None,
            fault: Fault {
                message: message.into(),
                ..Fault::default()
            },
            gone: false,
            retry_after: None,
            next_step: None,
            attempts: 1,
            earlier_answer_lost: false,
        }))
    }

    /// A problem that kept a request from being sent.
    pub fn setup(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Setup, message)
    }

    /// The error that a reply with an error status stands for.
    pub fn from_reply(
        method: &Method,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> Self {
        let mut error = Self::new(ErrorKind::Status, "");
        error.0.status = Some(status);
        error.0.fault = parse_fault(body);
        error.0.gone = matches!(status.as_u16(), 404 | 410)
            && names_an_object(method, headers, &error.0.fault);
        error.0.retry_after = header(headers, "retry-after").and_then(parse_retry_after);
        error.with_request_id(request_id(headers))
    }

    /// Replaces the general advice with the caller's own.
    pub fn with_next_step(mut self, next_step: impl Into<String>) -> Self {
        self.0.next_step = Some(next_step.into());
        self
    }

    /// For a 404 to the delete of an object that a read still finds.
    pub fn despite_the_object(self) -> Self {
        self.with_next_step(
            "The object still exists, and stays in the state. Check that you are signed in to its project, then try again.",
        )
    }

    /// Marks the failure of a step that comes before the real request, such as sign-in, so that
    /// its 404 or lost answer is not taken for that of the request.
    pub fn into_setup(self, step: &str) -> Self {
        match self.kind() {
            ErrorKind::Setup => self,
            _ => Self::setup(format!("{step}: {self}")),
        }
    }

    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The error status, if the server answered with one.
    pub fn status(&self) -> Option<u16> {
        self.0.status.map(|status| status.as_u16())
    }

    /// The server's own words, or else what went wrong.
    pub fn message(&self) -> &str {
        &self.0.fault.message
    }

    /// The server's error codes or type names, the main one first.
    pub fn codes(&self) -> &[String] {
        &self.0.fault.codes
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.codes().iter().any(|own| own == code)
    }

    pub fn request_id(&self) -> Option<&str> {
        self.0.fault.request_id.as_deref()
    }

    /// Whether the server may have carried the request out although no usable answer came.
    pub fn may_have_acted(&self) -> bool {
        self.0.earlier_answer_lost
            || match self.kind() {
                ErrorKind::Setup | ErrorKind::Connect | ErrorKind::Tls => false,
                ErrorKind::Status => matches!(self.status(), Some(303 | 500 | 502..)),
                ErrorKind::Timeout
                | ErrorKind::Dropped
                | ErrorKind::Garbled
                | ErrorKind::Limit
                | ErrorKind::Stopped => true,
            }
    }

    /// Whether the service itself said that the object does not exist. A 404 from a gateway, or
    /// for a URL that the service does not serve, is not that.
    pub fn is_gone(&self) -> bool {
        self.0.gone
    }

    pub fn is_conflict(&self) -> bool {
        self.status() == Some(409)
    }

    pub fn is_throttled(&self) -> bool {
        // Google also throttles with a 403.
        let google = [
            "rateLimitExceeded",
            "userRateLimitExceeded",
            "RATE_LIMIT_EXCEEDED",
        ];
        self.status() == Some(429)
            || self.status() == Some(403) && google.iter().any(|code| self.has_code(code))
    }

    /// Whether the same call may well succeed later, so that a long wait can carry on.
    pub fn is_transient(&self) -> bool {
        match self.kind() {
            ErrorKind::Connect | ErrorKind::Timeout | ErrorKind::Dropped | ErrorKind::Garbled => {
                true
            }
            ErrorKind::Status => {
                matches!(self.status(), Some(408 | 500 | 502..=504 | 520..=524))
                    || self.is_throttled()
                    || self.is_stray_404()
            }
            ErrorKind::Setup | ErrorKind::Tls | ErrorKind::Limit | ErrorKind::Stopped => false,
        }
    }

    /// Whether the service as a whole is out of reach, as opposed to failing at this one request.
    pub fn is_outage(&self) -> bool {
        matches!(self.kind(), ErrorKind::Connect | ErrorKind::Dropped)
            || matches!(self.status(), Some(502 | 503))
    }

    /// Gateways answer so while the service behind them restarts.
    fn is_stray_404(&self) -> bool {
        self.status() == Some(404)
            && !self.is_gone()
            && !self.0.fault.from_service
            && self.request_id().is_none()
    }

    pub(super) fn retry_after(&self) -> Option<Duration> {
        self.0.retry_after
    }

    pub(super) fn during(mut self, call: &str) -> Self {
        self.0.call = Some(call.to_owned());
        self
    }

    pub(super) fn with_request_id(mut self, id: Option<&str>) -> Self {
        self.0.fault.request_id = id.map(one_line).or(self.0.fault.request_id);
        self
    }

    pub(super) fn after(mut self, attempts: u32, earlier_answer_lost: bool) -> Self {
        self.0.attempts = attempts;
        self.0.earlier_answer_lost = earlier_answer_lost;
        self
    }

    /// Removes secrets, and only then shortens the message, so that no half of one is left.
    pub(super) fn scrubbed<'a>(mut self, secrets: impl Iterator<Item = &'a str>) -> Self {
        let message = &mut self.0.fault.message;
        *message = scrub(message, secrets);
        if let Some((end, _)) = message.char_indices().nth(MESSAGE_CHARS) {
            message.replace_range(end.., "…");
        }
        self
    }

    fn next_step(&self) -> Option<&str> {
        self.0.next_step.as_deref().or(match (self.kind(), self.status()) {
            (ErrorKind::Connect, _) => Some("Check the URL, the network and the proxy variables (HTTPS_PROXY, NO_PROXY)."),
            (ErrorKind::Tls, _) => Some(
                "Set ca_cert to the authority that signed the server's certificate, and client_cert and client_key if the server asks for a certificate.",
            ),
            (ErrorKind::Timeout, _) => Some("Try again, or raise the provider's api_timeout."),
            (ErrorKind::Dropped | ErrorKind::Garbled, _) => Some("Try again; if it persists, check the endpoint and any proxy in front of it."),
            (ErrorKind::Limit, _) => Some("Use a narrower filter, or check that the endpoint leads to the service."),
            _ if self.is_throttled() => Some("Lower -parallelism, or raise the provider's max_retries."),
            (_, Some(401)) => Some("Check the credentials."),
            (_, Some(403)) => Some("Check the user's roles in this project, and the project's quota."),
            (_, Some(404)) if !self.is_gone() => {
                Some("The URL leads to no API: check the endpoint, and that the cloud offers this feature.")
            }
            (_, Some(500..)) => Some("Try again; if it persists, report it to the cloud's operator."),
            _ => None,
        })
    }
}

/// Replaces each secret, also as JSON, Python and URLs would spell it.
pub fn scrub<'a>(text: &str, secrets: impl Iterator<Item = &'a str>) -> String {
    let mut spellings: Vec<String> = secrets
        .flat_map(|secret| {
            let escaped = secret
                .replace('\\', "\\\\")
                .replace('\n', "\\n")
                .replace('\r', "\\r")
                .replace('\t', "\\t");
            [
                escaped.replace('"', "\\\""),
                escaped.replace('\'', "\\'"),
                escaped,
                encode(secret),
                secret.to_owned(),
            ]
        })
        .map(|spelling| one_line(&spelling))
        .filter(|spelling| !spelling.is_empty())
        .collect();
    // The longest first, in case one secret holds another.
    spellings.sort_by(|a, b| b.len().cmp(&a.len()).then_with(|| a.cmp(b)));
    spellings.dedup();
    spellings.iter().fold(text.to_owned(), |text, spelling| {
        text.replace(spelling, "***")
    })
}

fn names_an_object(method: &Method, headers: &HeaderMap, fault: &Fault) -> bool {
    // Swift's own 404 is HTML or empty, and no answer to HEAD has a body.
    if headers.contains_key("x-trans-id")
        || method == Method::HEAD && headers.contains_key("x-openstack-request-id")
    {
        return true;
    }
    let wrong_url = fault
        .codes
        .iter()
        .any(|code| code == "HTTPNotFound" || code.starts_with("APIGW."));
    // Placement puts its own sentence after the stock one.
    let stock = NO_ROUTE
        .iter()
        .any(|stock| match fault.message.strip_prefix(stock) {
            Some(rest) => rest.len() <= 1 || rest.starts_with(" on the server"),
            None => false,
        });
    fault.from_service && !wrong_url && !stock
}

fn parse_retry_after(text: &str) -> Option<Duration> {
    match text.trim().parse::<f64>() {
        Ok(seconds) => Duration::try_from_secs_f64(seconds).ok(),
        Err(_) => httpdate::parse_http_date(text)
            .ok()?
            .duration_since(SystemTime::now())
            .ok(),
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Details {
            call,
            status,
            fault,
            attempts,
            ..
        } = &*self.0;
        let headline = [
            call.clone(),
            status.map(|status| status.to_string()),
            Some(fault.message.clone()),
        ];
        let headline: Vec<_> = headline
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect();
        f.write_str(&headline.join(": "))?;

        let mut notes = fault.codes.clone();
        notes.extend(fault.request_id.iter().map(|id| format!("request id {id}")));
        if *attempts > 1 {
            notes.push(format!("{attempts} attempts"));
        }
        if !notes.is_empty() {
            write!(f, " ({})", notes.join(", "))?;
        }
        self.next_step()
            .map_or(Ok(()), |step| write!(f, "\n{step}"))
    }
}

impl std::error::Error for Error {}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        Self::new(ErrorKind::Stopped, stopped.to_string())
    }
}
