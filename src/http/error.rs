//! The one error of every call, with the questions that callers ask of it.

use std::fmt;
use std::time::{Duration, SystemTime};

use super::{ErrorReply, Meaning, StatusCode, one_line, scrub};

const MESSAGE_CHARS: usize = 2000;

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

/// A setting that would mend an error. Only the layer that reads the settings knows their names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The certificates and the key of [`Tls`](super::Tls).
    Certificates,
    /// How long one attempt at a request may take.
    RequestTimeout,
    /// How often a request is retried, and how many are sent at once.
    Retries,
    /// The time that a [`Deadline`](super::Deadline) allows.
    OperationTimeout,
}

/// A failed call. Its text names the request, the server's message, the request id and a next step.
#[derive(Clone, Debug)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug)]
struct Details {
    kind: ErrorKind,
    /// The method and URL.
    call: Option<String>,
    status: Option<StatusCode>,
    /// What the server said. Without a reply, only its message is set.
    refusal: ErrorReply,
    retry_after: Option<Duration>,
    next_step: Option<String>,
    setting: Option<Setting>,
    attempts: u32,
    earlier_answer_lost: bool,
}

impl Error {
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            call: None,
            status: None,
            refusal: ErrorReply {
                message: message.into(),
                ..ErrorReply::default()
            },
            retry_after: None,
            next_step: None,
            setting: None,
            attempts: 1,
            earlier_answer_lost: false,
        }))
    }

    /// A problem that kept a request from being sent.
    pub fn setup(message: impl Into<String>) -> Self {
        Self::new(ErrorKind::Setup, message)
    }

    /// The error for a reply with an error status. `retry_after` is the header of that name.
    pub fn refused(status: StatusCode, refusal: ErrorReply, retry_after: Option<&str>) -> Self {
        let mut error = Self::new(ErrorKind::Status, "");
        error.0.status = Some(status);
        error.0.refusal = refusal;
        error.0.retry_after = retry_after.and_then(parse_retry_after);
        error
    }

    /// Says which setting would mend the error.
    pub fn about(mut self, setting: Setting) -> Self {
        self.0.setting = Some(setting);
        self
    }

    /// The setting that would mend the error, if there is one.
    pub fn setting(&self) -> Option<Setting> {
        self.0.setting.or(match self.kind() {
            _ if self.0.next_step.is_some() => None,
            ErrorKind::Tls => Some(Setting::Certificates),
            ErrorKind::Timeout => Some(Setting::RequestTimeout),
            _ => self.is_throttled().then_some(Setting::Retries),
        })
    }

    /// Replaces the general advice with the caller's own.
    pub fn with_next_step(mut self, next_step: impl Into<String>) -> Self {
        self.0.next_step = Some(next_step.into());
        self
    }

    /// Like [`Self::with_next_step`], unless a caller that knows more has given advice already.
    pub fn or_next_step(mut self, next_step: &str) -> Self {
        self.0.next_step.get_or_insert_with(|| next_step.to_owned());
        self
    }

    /// Puts what the caller has found out before the next step.
    pub fn with_findings(self, findings: &str) -> Self {
        let lines = [Some(findings), self.next_step()].into_iter().flatten();
        let text = Vec::from_iter(lines).join("\n");
        self.with_next_step(text)
    }

    /// For a 404 to the delete of an object that a read still finds.
    pub fn despite_the_object(self) -> Self {
        self.with_next_step(
            "The object still exists. Check that you are signed in to its project, then try again.",
        )
    }

    /// Marks the failure of a step that comes before the real request, such as sign-in, so that
    /// its 404 or lost answer is not taken for that of the request.
    pub fn into_setup(self, step: &str) -> Self {
        match self.kind() {
            ErrorKind::Setup => self,
            _ => {
                let mut error = Self::setup(format!("{step}: {self}"));
                error.0.setting = self.setting();
                error
            }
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
        &self.0.refusal.message
    }

    /// The server's error codes or type names, the main one first.
    pub fn codes(&self) -> &[String] {
        &self.0.refusal.codes
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.codes().iter().any(|own| own == code)
    }

    #[cfg(test)]
    pub fn request_id(&self) -> Option<&str> {
        self.0.refusal.request_id.as_deref()
    }

    /// Whether the server may have carried the request out although no usable answer came.
    pub fn may_have_acted(&self) -> bool {
        self.0.earlier_answer_lost
            || match self.kind() {
                ErrorKind::Setup | ErrorKind::Connect | ErrorKind::Tls => false,
                ErrorKind::Status => {
                    matches!(self.status(), Some(303 | 500 | 502..))
                        && self.meaning() != Meaning::TryLater
                }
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
        self.meaning() == Meaning::Gone
    }

    pub fn is_busy(&self) -> bool {
        self.meaning() == Meaning::Busy
    }

    /// Whether policy refuses the call. An application credential's access rules answer with a 401.
    pub fn is_forbidden(&self) -> bool {
        matches!(self.status(), Some(401 | 403))
    }

    pub fn is_conflict(&self) -> bool {
        self.status() == Some(409)
    }

    pub fn is_throttled(&self) -> bool {
        // A 413 is a rate limit only if it names a pause (RFC 9110). A used-up quota names none, or 0.
        let names_a_pause = self.retry_after().is_some_and(|pause| !pause.is_zero());
        self.status() == Some(429)
            || self.status() == Some(413) && names_a_pause
            || self.meaning() == Meaning::Throttled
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
                    || matches!(self.meaning(), Meaning::NoBackend | Meaning::TryLater)
            }
            ErrorKind::Setup | ErrorKind::Tls | ErrorKind::Limit | ErrorKind::Stopped => false,
        }
    }

    /// Whether the service as a whole is out of reach, as opposed to failing at this one request.
    pub fn is_outage(&self) -> bool {
        matches!(self.kind(), ErrorKind::Connect | ErrorKind::Dropped)
            || matches!(self.status(), Some(502 | 503))
    }

    fn meaning(&self) -> Meaning {
        self.0.refusal.meaning
    }

    /// How long the server asked to be left alone.
    pub fn retry_after(&self) -> Option<Duration> {
        self.0.retry_after
    }

    pub(super) fn during(mut self, call: &str) -> Self {
        self.0.call = Some(call.to_owned());
        self
    }

    pub(super) fn with_request_id(mut self, id: Option<&str>) -> Self {
        self.0.refusal.request_id = id.map(one_line).or(self.0.refusal.request_id);
        self
    }

    pub(super) fn after(mut self, attempts: u32, earlier_answer_lost: bool) -> Self {
        self.0.attempts = attempts;
        self.0.earlier_answer_lost = earlier_answer_lost;
        self
    }

    /// Removes secrets, and only then shortens the message, so that no half of one is left.
    pub(super) fn scrubbed<'a>(mut self, secrets: impl Iterator<Item = &'a str>) -> Self {
        let message = &mut self.0.refusal.message;
        *message = scrub(message, secrets);
        if let Some((end, _)) = message.char_indices().nth(MESSAGE_CHARS) {
            message.replace_range(end.., "…");
        }
        self
    }

    fn needs_no_quota(&self) -> bool {
        let method = self.0.call.as_ref().and_then(|call| call.split(' ').next());
        matches!(method, Some("GET" | "HEAD" | "DELETE"))
    }

    fn next_step(&self) -> Option<&str> {
        self.0.next_step.as_deref().or(match (self.kind(), self.status()) {
            (ErrorKind::Connect, _) => Some("Check the URL, the network and the proxy variables (HTTPS_PROXY, NO_PROXY)."),
            (ErrorKind::Tls, _) => Some(
                "Trust the authority that signed the server's certificate, and give a client certificate if the server asks for one.",
            ),
            (ErrorKind::Timeout, _) => Some("Try again, or allow each request more time."),
            (ErrorKind::Dropped | ErrorKind::Garbled, _) => Some("Try again; if it persists, check the endpoint and any proxy in front of it."),
            (ErrorKind::Limit, _) => Some("Use a narrower filter, or check that the endpoint leads to the service."),
            _ if self.is_throttled() => Some("Send fewer requests at once, or allow more retries."),
            (_, Some(401)) => Some("Check the credentials."),
            (_, Some(403)) if self.needs_no_quota() => Some("Check the user's roles in this project."),
            (_, Some(403)) => Some("Check the user's roles in this project, and the project's quota."),
            (_, Some(404)) if !self.is_gone() => {
                Some("The URL leads to no API: check the endpoint, and that the cloud offers this feature.")
            }
            (_, Some(500..)) => Some("Try again; if it persists, report it to the cloud's operator."),
            _ => None,
        })
    }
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
            refusal,
            attempts,
            ..
        } = &*self.0;
        let headline = [
            call.clone(),
            status.map(|status| status.to_string()),
            Some(refusal.message.clone()),
        ];
        let headline: Vec<_> = headline
            .into_iter()
            .flatten()
            .filter(|part| !part.is_empty())
            .collect();
        f.write_str(&headline.join(": "))?;

        let mut notes = refusal.codes.clone();
        notes.extend(
            refusal
                .request_id
                .iter()
                .map(|id| format!("request id {id}")),
        );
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
