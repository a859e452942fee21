//! What concurrent operations share: their look-ups, and the names that they are about to take.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value as Json;
use tokio::sync::{Mutex as AsyncMutex, OnceCell, OwnedMutexGuard};
use tokio::time::Instant;

use crate::http::Result;

/// Replies by URL. Callers that come while a request is under way wait for that one.
#[derive(Default)]
pub(super) struct Lookups(Mutex<HashMap<String, Arc<OnceCell<Arc<Json>>>>>);

impl Lookups {
    pub async fn get_or_fetch(
        &self,
        key: &str,
        fetch: impl Future<Output = Result<Json>>,
    ) -> Result<Arc<Json>> {
        let cell = Arc::clone(lock(&self.0).entry(key.to_owned()).or_default());
        let reply = cell.get_or_try_init(|| async { fetch.await.map(Arc::new) });
        reply.await.cloned()
    }

    /// Forgets everything now, requests under way included, and again when the guard is dropped.
    pub fn void_around_write(&self) -> impl Drop + use<'_> {
        struct Guard<'a>(&'a Lookups);
        impl Drop for Guard<'_> {
            fn drop(&mut self) {
                lock(&self.0.0).clear();
            }
        }
        lock(&self.0).clear();
        Guard(self)
    }
}

/// The last reply from each URL, for callers to whom only a recent one will do.
#[derive(Default)]
pub(super) struct Latest(Mutex<HashMap<String, Arc<Slot>>>);

/// A reply, and when its request was sent.
type Slot = AsyncMutex<Option<(Instant, Arc<Json>)>>;

impl Latest {
    /// The reply to a request sent at `moment` or later.
    pub async fn since(
        &self,
        moment: Instant,
        key: &str,
        fetch: impl Future<Output = Result<Json>>,
    ) -> Result<Arc<Json>> {
        let slot = self.slot(key);
        let mut latest = slot.lock().await;
        if let Some((_, reply)) = latest.as_ref().filter(|(sent, _)| *sent >= moment) {
            return Ok(Arc::clone(reply));
        }
        let sent = Instant::now();
        let reply = Arc::new(fetch.await?);
        *latest = Some((sent, Arc::clone(&reply)));
        Ok(reply)
    }

    /// Counts the caller among those who poll this URL, for as long as it keeps the result.
    pub fn follow(&self, key: &str) -> Follower {
        Follower(self.slot(key))
    }

    fn slot(&self, key: &str) -> Arc<Slot> {
        Arc::clone(lock(&self.0).entry(key.to_owned()).or_default())
    }
}

pub(super) struct Follower(Arc<Slot>);

impl Follower {
    pub fn is_alone(&self) -> bool {
        // The other reference is the map's.
        Arc::strong_count(&self.0) == 2
    }
}

/// Makes creates of one name take turns, so that neither can mistake the other's pool for its own.
#[derive(Default)]
pub(super) struct Claims(Mutex<HashMap<String, Arc<AsyncMutex<()>>>>);

impl Claims {
    pub async fn claim(&self, cluster_id: &str, name: &str) -> OwnedMutexGuard<()> {
        let key = format!("{cluster_id}/{name}");
        let turn = Arc::clone(lock(&self.0).entry(key).or_default());
        turn.lock_owned().await
    }

    pub fn was_claimed(&self, cluster_id: &str, name: &str) -> bool {
        lock(&self.0).contains_key(&format!("{cluster_id}/{name}"))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use serde_json::json;
    use tokio::time::{sleep, sleep_until};

    use super::*;
    use crate::http::Error;

    async fn read(lookups: &Lookups, current: i64) -> Json {
        let reply = lookups.get_or_fetch("url", async { Ok(json!(current)) });
        Json::clone(&reply.await.unwrap())
    }

    #[tokio::test]
    async fn a_reply_lasts_until_a_write_and_a_failure_is_not_kept() {
        let lookups = Lookups::default();
        let failure = lookups.get_or_fetch("url", async { Err(Error::setup("down")) });
        assert!(failure.await.is_err());
        assert_eq!(read(&lookups, 1).await, 1);
        assert_eq!(read(&lookups, 2).await, 1);
        let write = lookups.void_around_write();
        assert_eq!(read(&lookups, 3).await, 3);
        drop(write);
        assert_eq!(read(&lookups, 4).await, 4);
    }

    #[tokio::test(start_paused = true)]
    async fn a_reply_serves_only_those_who_asked_before_its_request_was_sent() {
        let (latest, start) = (&Latest::default(), Instant::now());
        let second = |count| start + Duration::from_secs(count);
        let ask = |at: u64| async move {
            sleep_until(second(at)).await;
            let slow = async {
                sleep(Duration::from_secs(5)).await;
                Ok(json!(at))
            };
            latest.since(second(at), "url", slow).await.unwrap()
        };
        let replies = futures::future::join_all([0, 1, 2, 6].map(ask)).await;
        assert_eq!(replies, [0, 1, 1, 6].map(|asker| Arc::new(json!(asker))));

        let first = latest.follow("url");
        assert!(!latest.follow("url").is_alone());
        assert!(first.is_alone());
    }
}
