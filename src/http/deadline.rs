//! Deadlines and cancellation.

use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::clock::{Clock, StoppedClock};
use super::{Backoff, Error, ErrorKind, Setting};

/// How long a write may still take after a cancellation or a timeout.
const GRACE: Duration = Duration::from_secs(30);

/// Keeps a stopped clock with little time left from being checked without a pause.
const SHORTEST_CHECK: Duration = Duration::from_millis(50);

/// Why a [`Deadline`] ended the work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("timed out after {0:?}")]
    TimedOut(Duration),
    #[error("interrupted")]
    Cancelled,
}

impl Stopped {
    /// The same as an [`Error`] with this message.
    pub(super) fn with_message(self, message: String) -> Error {
        let error = Error::new(ErrorKind::Stopped, message);
        match self {
            Self::TimedOut(_) => error.about(Setting::OperationTimeout),
            Self::Cancelled => error,
        }
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Self {
        stopped.with_message(stopped.to_string())
    }
}

/// The time that one operation may take, and the signal that ends it sooner.
#[derive(Clone, Debug)]
pub struct Deadline {
    clock: Arc<Clock>,
    allowed: Duration,
    cancel: CancellationToken,
}

/// An operation that others may have to wait for.
pub struct Predecessor {
    clock: Weak<Clock>,
    noted: Instant,
    left: Duration,
}

impl Predecessor {
    /// Whether it is another operation than the deadline's, and is still under way and within its time.
    pub fn holds_up(&self, deadline: &Deadline) -> bool {
        let is_another = |clock: Arc<Clock>| !Arc::ptr_eq(&clock, &deadline.clock);
        self.clock.upgrade().is_some_and(is_another) && self.noted.elapsed() < self.left
    }
}

impl Deadline {
    /// Starts the clock.
    pub fn new(allowed: Duration, cancel: CancellationToken) -> Self {
        Self {
            clock: Arc::new(Clock::start()),
            allowed,
            cancel,
        }
    }

    /// Ends on cancellation only.
    pub fn until_cancelled(cancel: CancellationToken) -> Self {
        Self::new(Duration::MAX, cancel)
    }

    /// A short time that no interruption ends, for putting back what a failed operation changed.
    pub fn for_cleanup() -> Self {
        Self::new(GRACE, CancellationToken::new())
    }

    /// Runs `work`, and drops it when time is up or on cancellation.
    pub fn run<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> impl Future<Output = Result<T, Stopped>> {
        // Each wrapper below would hold a copy of `work`, and deadlines nest several deep.
        let mut work = Box::pin(work);
        async move {
            let mut left = self.left();
            loop {
                match self
                    .cancel
                    .run_until_cancelled(timeout(left, &mut work))
                    .await
                {
                    Some(Ok(outcome)) => return Ok(outcome),
                    // The clock may have been stopped meanwhile.
                    Some(Err(_)) => self.check()?,
                    None => return Err(Stopped::Cancelled),
                }
                left = self.left().max(SHORTEST_CHECK);
            }
        }
    }

    /// For the time that the operation waits behind others of this run. An interruption still ends it.
    #[must_use]
    pub fn stop_clock(&self) -> StoppedClock<'_> {
        self.clock.stop()
    }

    pub fn as_predecessor(&self) -> Predecessor {
        Predecessor {
            clock: Arc::downgrade(&self.clock),
            noted: Instant::now(),
            left: self.left(),
        }
    }

    fn left(&self) -> Duration {
        self.allowed.saturating_sub(self.clock.elapsed())
    }

    /// Fails once the work should stop.
    pub fn check(&self) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() {
            Err(Stopped::Cancelled)
        } else if self.left().is_zero() {
            Err(Stopped::TimedOut(self.allowed))
        } else {
            Ok(())
        }
    }

    /// Like [`Self::run`], but `work` gets a little longer once the deadline has passed or the user has
    /// interrupted. For what must not be left half done, such as learning what a create has made.
    pub fn run_with_grace<T>(
        &self,
        work: impl Future<Output = T>,
    ) -> impl Future<Output = Result<T, Stopped>> {
        let mut work = Box::pin(work);
        async move {
            match self.run(&mut work).await {
                Ok(outcome) => Ok(outcome),
                Err(stopped) => timeout(GRACE, work).await.map_err(|_| stopped),
            }
        }
    }

    /// Sends a write unless the work should stop. Once under way, it gets a little longer for its
    /// answer, so that what it made can be recorded.
    pub async fn finish<T>(
        &self,
        write: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        self.check()
            .map_err(|stopped| Error::from(stopped).into_setup("the request was not sent"))?;
        self.run_with_grace(write).await?
    }

    /// Sleeps before a write is tried again. To wait for something, use a [`Poller`](super::Poller).
    pub async fn pause(&self, backoff: &mut Backoff) -> Result<(), Stopped> {
        self.run(sleep(backoff.next_pause())).await
    }
}
