//! The one loop that repeats a call which the service turned away for a reason that may pass.
//!
//! Faults of the connection and of gateways are retried below this, by the HTTP client.

use std::time::Duration;

use tokio::time::Instant;

use crate::http::{Backoff, Deadline, Error};

/// How one attempt ended, unless it failed for good.
pub enum Tried<T> {
    Done(T),
    /// The error is the outcome once the patience is spent.
    Again(Error, Patience),
}

/// How long a refusal is borne, counted from the first attempt.
#[derive(Clone, Copy)]
pub enum Patience {
    Attempts(u32),
    Time(Duration),
}

/// Repeats `attempt` after growing pauses. It is told how many attempts there have been.
pub async fn retry<T, E: From<Error>, F: Future<Output = Result<Tried<T>, E>>>(
    deadline: &Deadline,
    mut attempt: impl FnMut(u32) -> F,
) -> Result<T, E> {
    let (began, mut backoff, mut attempts) = (Instant::now(), Backoff::default(), 0);
    loop {
        let (refusal, patience) = match Box::pin(attempt(attempts)).await? {
            Tried::Done(outcome) => return Ok(outcome),
            Tried::Again(refusal, patience) => (refusal, patience),
        };
        attempts += 1;
        let is_spent = match patience {
            Patience::Attempts(most) => attempts >= most,
            Patience::Time(longest) => began.elapsed() >= longest,
        };
        if is_spent {
            return Err(refusal.into());
        }
        if let Err(stopped) = deadline.pause(&mut backoff).await {
            let refused = format!("{refusal}\nThe request was not sent again");
            return Err(Error::from(stopped).into_setup(&refused).into());
        }
    }
}
