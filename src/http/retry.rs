//! Whether to send a request again, and when.

use std::time::Duration;

use super::{Backoff, Error, ErrorKind, Request};

/// A server that asks for a longer pause is asked again after this one.
const LONGEST_RETRY_AFTER: Duration = Duration::from_secs(60);

/// The retries that one request has left.
pub(super) struct Retries {
    max: u32,
    used: u32,
    timeouts: u32,
    repeatable: bool,
    is_write: bool,
    backoff: Backoff,
}

impl Retries {
    pub fn new(max: u32, request: &Request) -> Self {
        let backoff = Backoff::new(Duration::from_millis(200), Duration::from_secs(20));
        Self {
            max,
            used: 0,
            timeouts: 0,
            repeatable: request.repeatable,
            is_write: !request.method.is_safe(),
            backoff,
        }
    }

    /// The pause before the next attempt, or `None` to give up.
    /// `ever_answered` tells a service that restarts from a URL that never worked.
    pub fn pause_after(&mut self, error: &Error, ever_answered: bool) -> Option<Duration> {
        let not_carried_out = error.kind() == ErrorKind::Connect
            || error.is_throttled()
            || self.is_write && !error.may_have_acted();
        if !error.is_transient() || !(self.repeatable || not_carried_out) {
            return None;
        }
        // Failures that are slow, or seldom pass, get fewer retries.
        let allowed = match (error.kind(), error.status()) {
            (ErrorKind::Timeout, _) => {
                self.timeouts += 1;
                if self.timeouts > 3 { 0 } else { self.max }
            }
            (ErrorKind::Connect | ErrorKind::Dropped, _) if !ever_answered => 4,
            (ErrorKind::Garbled, _) | (_, Some(404 | 500)) => 5,
            _ => self.max,
        };
        if self.used >= allowed.min(self.max) {
            return None;
        }
        self.used += 1;
        let pause = self.backoff.next_pause();
        Some(match error.retry_after() {
            // Jitter on top, so that parallel calls do not return together.
            Some(asked) => asked.min(LONGEST_RETRY_AFTER) + pause / 4,
            None => pause,
        })
    }
}
