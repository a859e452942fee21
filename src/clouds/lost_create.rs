//! Telling, after a create whose answer was lost, whether an object is the one that was asked for.
//!
//! The request is never sent again. An object is ours only if nothing had its name or unique key before
//! the request, it alone has it now, it holds what was sent, and no other create of this run can have
//! made it. Finding nothing proves nothing: a slow server may still act.

use std::time::Duration;

use crate::http::{Deadline, Error, ErrorKind, Poller, Result};

/// How long to look for an object that a slow server may still be making, unless a claim says otherwise.
pub(super) const TIME_TO_APPEAR: Duration = Duration::from_secs(10);

/// One create whose answer was lost, and how to recognise its object of type `T`.
pub trait Claim<T> {
    const TIME_TO_APPEAR: Duration = TIME_TO_APPEAR;

    /// Whether a look before the request showed that nothing had the name or key.
    fn was_free(&self) -> bool;

    /// Whether the object has the name or key, and is not known to be older or another create's.
    fn is_candidate(&self, object: &T) -> bool;

    /// Whether nothing in the object contradicts the request.
    fn matches(&self, object: &T) -> bool;

    /// Whether another create of this run, whose outcome is not known yet, may have made the object.
    fn is_contested(&self, _object: &T) -> bool {
        false
    }
}

/// Why no object is proved to be a claim's.
#[derive(Debug)]
pub enum Unproven<T> {
    /// Any of these may be it. There may be none yet.
    Candidates(Vec<T>),
    LookFailed(Error),
}

/// Settles the creates of one request, in order. `look` lists the objects that may be theirs.
pub async fn prove<T: Clone, C: Claim<T>, F: Future<Output = Result<Vec<T>>>>(
    claims: &[C],
    look: impl FnMut() -> F,
    deadline: &Deadline,
) -> Vec<Result<T, Unproven<T>>> {
    let all_have_appeared = |listed: &Vec<T>| {
        claims.iter().all(|claim| {
            (listed.iter()).any(|object| claim.is_candidate(object) && !claim.is_contested(object))
        })
    };
    let listed = look_until(look, all_have_appeared, C::TIME_TO_APPEAR, deadline).await;
    let settled = claims.iter().map(|claim| match &listed {
        Ok(listed) => settle(claim, listed),
        Err(error) => Err(Unproven::LookFailed(error.clone())),
    });
    settled.collect()
}

fn settle<T: Clone>(claim: &impl Claim<T>, listed: &[T]) -> Result<T, Unproven<T>> {
    let candidates = listed.iter().filter(|object| claim.is_candidate(object));
    let candidates: Vec<T> = candidates.cloned().collect();
    match &candidates[..] {
        [only] if claim.was_free() && claim.matches(only) && !claim.is_contested(only) => {
            Ok(only.clone())
        }
        _ => Err(Unproven::Candidates(candidates)),
    }
}

/// Looks until what it sees `is_enough`, or for the `longest` time, and gives the last thing that it saw.
/// It looks once even after an interruption.
pub(super) async fn look_until<T, F: Future<Output = Result<T>>>(
    mut look: impl FnMut() -> F,
    is_enough: impl Fn(&T) -> bool,
    longest: Duration,
    deadline: &Deadline,
) -> Result<T> {
    // A list that runs in a loop may mend, as a passing fault may.
    let is_final = |error: &Error| error.kind() != ErrorKind::Limit && !error.is_transient();
    let mut poller = Poller::new(deadline, "the new object").with_last_look();
    let mut seen = poller.attempt(&mut look).await?;
    while !seen.as_ref().map_or_else(is_final, &is_enough) && poller.elapsed() < longest {
        match poller.attempt(&mut look).await {
            Err(_) => break,
            Ok(Err(_)) if seen.is_ok() => {}
            Ok(again) => seen = again,
        }
    }
    seen
}

#[cfg(test)]
mod tests {
    use tokio_util::sync::CancellationToken;

    use super::*;

    /// Asks for the number 10. Any from 10 to 19 has its key.
    struct Ten {
        was_free: bool,
    }

    impl Claim<u8> for Ten {
        fn was_free(&self) -> bool {
            self.was_free
        }

        fn is_candidate(&self, object: &u8) -> bool {
            (10..20).contains(object)
        }

        fn matches(&self, object: &u8) -> bool {
            *object == 10
        }
    }

    async fn outcome(was_free: bool, looks: Vec<Result<Vec<u8>>>, deadline: &Deadline) -> String {
        let mut looks = looks.into_iter();
        let look = || std::future::ready(looks.next().unwrap_or_else(dropped));
        match prove(&[Ten { was_free }], look, deadline).await.remove(0) {
            Ok(ours) => format!("ours: {ours}"),
            Err(Unproven::Candidates(candidates)) => format!("{candidates:?}"),
            Err(Unproven::LookFailed(_)) => "failed".into(),
        }
    }

    fn dropped() -> Result<Vec<u8>> {
        Err(Error::new(ErrorKind::Dropped, ""))
    }

    #[tokio::test(start_paused = true)]
    async fn only_the_one_new_object_that_matches_is_ours() {
        let deadline = Deadline::until_cancelled(CancellationToken::new());
        for (was_free, looks, expected) in [
            (
                true,
                vec![dropped(), Ok(vec![1]), Ok(vec![1, 10])],
                "ours: 10",
            ),
            (false, vec![Ok(vec![10])], "[10]"),
            (true, vec![Ok(vec![11])], "[11]"),
            (true, vec![Ok(vec![10, 11])], "[10, 11]"),
            (true, vec![Ok(vec![1])], "[]"),
            (true, vec![Err(Error::setup("")), Ok(vec![10])], "failed"),
        ] {
            assert_eq!(outcome(was_free, looks, &deadline).await, expected);
        }
    }

    #[tokio::test(start_paused = true)]
    async fn after_an_interruption_there_is_one_look() {
        let cancel = CancellationToken::new();
        let deadline = Deadline::until_cancelled(cancel.clone());
        cancel.cancel();
        assert_eq!(
            outcome(true, vec![Ok(vec![10])], &deadline).await,
            "ours: 10"
        );
        let late = vec![Ok(vec![]), Ok(vec![10])];
        assert_eq!(outcome(true, late, &deadline).await, "[]");
    }
}
