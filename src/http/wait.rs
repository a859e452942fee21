//! Deadlines, cancellation and polling.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Error, ErrorKind};

/// How long a write may still take after a cancellation or a timeout.
const GRACE: Duration = Duration::from_secs(30);

/// How long to look for an object that a slow server may still be making.
const TIME_TO_APPEAR: Duration = Duration::from_secs(10);

/// Pauses that double up to a ceiling, each with a quarter of jitter either way.
#[derive(Clone, Debug)]
pub struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Self {
        Self {
            next: first,
            longest,
        }
    }

    pub fn next_pause(&mut self) -> Duration {
        let pause = self.next.mul_f64(0.75 + fastrand::f64() / 2.0);
        self.next = (self.next * 2).min(self.longest);
        pause
    }
}

impl Default for Backoff {
    /// Suits polling a status: quick objects are seen soon, slow ones cost little.
    fn default() -> Self {
        Self::new(Duration::from_millis(200), Duration::from_secs(5))
    }
}

/// Why a [`Deadline`] ended the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("timed out after {0:?}; raise `timeouts` if the cloud needs longer")]
    TimedOut(Duration),
    #[error("interrupted")]
    Cancelled,
}

/// The time that one operation may take, and the signal that ends it sooner.
#[derive(Clone, Debug)]
pub struct Deadline {
    started: Instant,
    allowed: Duration,
    cancel: CancellationToken,
}

impl Deadline {
    /// Starts the clock.
    pub fn new(allowed: Duration, cancel: CancellationToken) -> Self {
        Self {
            started: Instant::now(),
            allowed,
            cancel,
        }
    }

    /// Ends on cancellation only.
    pub fn until_cancelled(cancel: CancellationToken) -> Self {
        Self::new(Duration::MAX, cancel)
    }

    /// Runs `work`, and drops it when time is up or on cancellation.
    pub async fn run<T>(&self, work: impl Future<Output = T>) -> Result<T, Stopped> {
        let left = self.allowed.saturating_sub(self.started.elapsed());
        match self.cancel.run_until_cancelled(timeout(left, work)).await {
            Some(outcome) => outcome.map_err(|_| Stopped::TimedOut(self.allowed)),
            None => Err(Stopped::Cancelled),
        }
    }

    /// Fails once the work should stop.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() {
            Err(Stopped::Cancelled)
        } else if self.started.elapsed() >= self.allowed {
            Err(Stopped::TimedOut(self.allowed))
        } else {
            Ok(())
        }
    }

    /// Sends a write unless the work should stop. Once under way, it gets a little longer for its
    /// answer, so that what it made can be recorded.
    pub async fn finish<T>(
        &self,
        write: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        self.check()
            .map_err(|stopped| Error::setup(format!("the request was not sent: {stopped}")))?;
        self.with_grace(write).await
    }

    /// Looks for what a write with a lost answer made, until `is_enough` or for a short while, and
    /// gives the last thing seen. It looks once even if the work should stop.
    pub async fn look_for<T, F: Future<Output = Result<T, Error>>>(
        &self,
        mut look: impl FnMut() -> F,
        is_enough: impl Fn(&T) -> bool,
    ) -> Result<T, Error> {
        let mut seen = self.with_grace(look()).await;
        let began = Instant::now();
        let mut backoff = Backoff::new(Duration::from_millis(200), TIME_TO_APPEAR / 5);
        // A list that loops may mend, as a passing fault may.
        let is_final = |error: &Error| error.kind() != ErrorKind::Limit && !error.is_transient();
        while !seen.as_ref().map_or_else(is_final, &is_enough)
            && began.elapsed() < TIME_TO_APPEAR
            && self.pause(&mut backoff).await.is_ok()
        {
            let again = self.with_grace(look()).await;
            if again.is_ok() || seen.is_err() {
                seen = again;
            }
        }
        seen
    }

    async fn with_grace<T>(
        &self,
        work: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let mut work = std::pin::pin!(work);
        match self.run(&mut work).await {
            Ok(outcome) => outcome,
            Err(stopped) => timeout(GRACE, work).await.map_err(|_| stopped)?,
        }
    }

    /// Sleeps for the next pause: the step of a polling loop that keeps its own state.
    pub async fn pause(&self, backoff: &mut Backoff) -> Result<(), Stopped> {
        self.run(sleep(backoff.next_pause())).await
    }

    /// Calls `check` at once, and then with backoff until it gives a value or fails.
    pub async fn poll<T, E, F>(&self, mut check: impl FnMut() -> F) -> Result<T, E>
    where
        F: Future<Output = Result<Option<T>, E>>,
        E: From<Stopped>,
    {
        let mut backoff = Backoff::default();
        loop {
            if let Some(done) = self.run(check()).await?? {
                return Ok(done);
            }
            self.pause(&mut backoff).await?;
        }
    }
}
