//! The poll loop behind every wait.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::{Backoff, Deadline, Error, Result, Stopped};

/// How long the service may answer every look with a 500 before the wait gives up.
const LONGEST_FAILURE: Duration = Duration::from_secs(60);

/// Looks at something again and again: at once, and then after growing pauses.
///
/// ```text
/// let mut poller = Poller::new(deadline, "the server");
/// loop {
///     let server = poller.next(|| read(id)).await?;
///     if server.is_ready() {
///         return Ok(server);
///     }
///     poller.note(format!("its status was {}", server.status));
/// }
/// ```
///
/// A look that fails for a passing reason is logged and repeated. An outage is waited out until the
/// deadline, but a service that is up and keeps answering 500 ends the wait after a minute.
pub struct Poller<'a> {
    deadline: &'a Deadline,
    awaited: String,
    backoff: Backoff,
    began: Instant,
    tolerates: fn(&Error, Duration) -> bool,
    takes_last_look: bool,
    has_looked: bool,
    /// Set once a look has begun after the deadline ended the work.
    stopped: Option<Stopped>,
    last_seen: Option<String>,
}

impl<'a> Poller<'a> {
    /// `awaited` completes "stopped waiting for" in an error.
    pub fn new(deadline: &'a Deadline, awaited: impl Into<String>) -> Self {
        Self {
            deadline,
            awaited: awaited.into(),
            backoff: Backoff::default(),
            began: Instant::now(),
            tolerates: |_, _| false,
            takes_last_look: false,
            has_looked: false,
            stopped: None,
            last_seen: None,
        }
    }

    /// Also takes these errors for passing ones. `tolerates` is given the time since the last look that
    /// succeeded, or since the wait began.
    #[must_use]
    pub fn tolerating(self, tolerates: fn(&Error, Duration) -> bool) -> Self {
        Self { tolerates, ..self }
    }

    /// Looks once more after an interruption or a timeout, in case the wait is over anyway.
    #[must_use]
    pub fn with_last_look(self) -> Self {
        Self {
            takes_last_look: true,
            ..self
        }
    }

    /// Pauses before the first look too, for what is known not to be ready yet.
    #[must_use]
    pub fn with_first_pause(self) -> Self {
        Self {
            has_looked: true,
            ..self
        }
    }

    /// The time since the wait began.
    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    /// Says how things stand, for the error should the wait end here.
    pub fn note(&mut self, last_seen: impl Into<String>) {
        self.last_seen = Some(last_seen.into());
    }

    /// What the next look that succeeds sees.
    pub async fn next<T, F>(&mut self, mut look: impl FnMut() -> F) -> Result<T>
    where
        F: Future<Output = Result<T>>,
    {
        self.next_after(rest, |_| look()).await
    }

    /// Like [`Self::next`], with `pause` in place of the sleep before each look. It is told how long to take,
    /// and may end with something for the look, such as its share of a request that served others too.
    pub async fn next_after<S, T, P, F>(
        &mut self,
        mut pause: impl FnMut(Duration) -> P,
        mut look: impl FnMut(Option<S>) -> F,
    ) -> Result<T>
    where
        P: Future<Output = Option<S>>,
        F: Future<Output = Result<T>>,
    {
        let (began, mut failing_since) = (Instant::now(), None);
        loop {
            let error = match self.attempt_after(&mut pause, &mut look).await? {
                Ok(seen) => return Ok(seen),
                Err(error) => error,
            };
            if !error.is_transient() && !(self.tolerates)(&error, began.elapsed()) {
                return Err(error);
            }
            let is_services_own = error.status() == Some(500);
            failing_since = is_services_own.then(|| failing_since.unwrap_or_else(Instant::now));
            if failing_since.is_some_and(|since| since.elapsed() >= LONGEST_FAILURE) {
                return Err(error);
            }
            tracing::warn!(%error, "a read failed while waiting for {}", self.awaited);
            self.note(format!("the last read failed: {error}"));
        }
    }

    /// One look and its outcome, whatever that is. The outer error says that the wait is over.
    pub async fn attempt<T, F>(&mut self, look: impl FnOnce() -> F) -> Result<Result<T>>
    where
        F: Future<Output = Result<T>>,
    {
        self.attempt_after(rest, |_| look()).await
    }

    async fn attempt_after<S, T, P, F>(
        &mut self,
        pause: impl FnOnce(Duration) -> P,
        look: impl FnOnce(Option<S>) -> F,
    ) -> Result<Result<T>>
    where
        P: Future<Output = Option<S>>,
        F: Future<Output = Result<T>>,
    {
        if let Some(stopped) = self.stopped {
            return Err(self.ended_by(stopped));
        }
        let length = match std::mem::replace(&mut self.has_looked, true) {
            true => self.backoff.next_pause(),
            false => Duration::ZERO,
        };
        let paused = match self.deadline.check() {
            Ok(()) => self.deadline.run(pause(length)).await,
            Err(stopped) => Err(stopped),
        };
        self.stopped = paused.as_ref().err().copied();
        let outcome = match paused {
            _ if self.takes_last_look => {
                let look = look(paused.ok().flatten());
                self.deadline.run_with_grace(look).await
            }
            Ok(share) => self.deadline.run(look(share)).await,
            Err(stopped) => Err(stopped),
        };
        outcome.map_err(|stopped| self.ended_by(stopped))
    }

    fn ended_by(&self, stopped: Stopped) -> Error {
        let last_seen = (self.last_seen.iter()).map(|seen| format!(" ({seen})"));
        stopped.with_message(format!(
            "stopped waiting for {}{}: {stopped}",
            self.awaited,
            last_seen.collect::<String>()
        ))
    }
}

async fn rest(length: Duration) -> Option<()> {
    if !length.is_zero() {
        sleep(length).await;
    }
    None
}
