//! A stopwatch for the time that counts against a deadline.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::Instant;

#[derive(Debug)]
pub(super) struct Clock(Mutex<ClockState>);

#[derive(Debug)]
struct ClockState {
    /// The time up to `since`.
    counted: Duration,
    since: Instant,
    stops: usize,
}

impl ClockState {
    fn elapsed(&self) -> Duration {
        match self.stops {
            0 => self.counted + self.since.elapsed(),
            _ => self.counted,
        }
    }
}

/// The clock stands still while any of these lasts.
pub struct StoppedClock<'a>(&'a Clock);

impl Clock {
    pub(super) fn start() -> Self {
        Self(Mutex::new(ClockState {
            counted: Duration::ZERO,
            since: Instant::now(),
            stops: 0,
        }))
    }

    pub(super) fn elapsed(&self) -> Duration {
        self.state().elapsed()
    }

    pub(super) fn stop(&self) -> StoppedClock<'_> {
        let mut state = self.state();
        state.counted = state.elapsed();
        state.stops += 1;
        StoppedClock(self)
    }

    fn state(&self) -> MutexGuard<'_, ClockState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for StoppedClock<'_> {
    fn drop(&mut self) {
        let mut state = self.0.state();
        state.since = Instant::now();
        state.stops -= 1;
    }
}
