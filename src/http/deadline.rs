//! Deadlines and cancellation.

use std::time::Duration;

use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::{Backoff, Error, ErrorKind, Setting};

/// How long a write may still take after a cancellation or a timeout.
const GRACE: Duration = Duration::from_secs(30);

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
        let work = Box::pin(work);
        async move {
            let left = self.allowed.saturating_sub(self.started.elapsed());
            match self.cancel.run_until_cancelled(timeout(left, work)).await {
                Some(outcome) => outcome.map_err(|_| Stopped::TimedOut(self.allowed)),
                None => Err(Stopped::Cancelled),
            }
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
