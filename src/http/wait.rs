//! Deadlines, cancellation and polling.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

/// How long a write may still take after a cancellation.
const GRACE: Duration = Duration::from_secs(30);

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

    /// Like [`Deadline::run`], for a write: once under way, it gets a little longer for its answer
    /// after a cancellation, so that what it made can be recorded.
    pub async fn finish<T>(&self, write: impl Future<Output = T>) -> Result<T, Stopped> {
        if self.cancel.is_cancelled() {
            return Err(Stopped::Cancelled);
        }
        let mut write = std::pin::pin!(write);
        match self.run(&mut write).await {
            Err(Stopped::Cancelled) => timeout(GRACE, write).await.map_err(|_| Stopped::Cancelled),
            outcome => outcome,
        }
    }

    /// A deadline that is `allowed` from now, or this one if that is sooner.
    pub fn within(&self, allowed: Duration) -> Self {
        Self {
            allowed: self
                .allowed
                .min(self.started.elapsed().saturating_add(allowed)),
            ..self.clone()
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
