//! What concurrent operations share: their look-ups, and the names that they are about to take.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde_json::Value as Json;
use tokio::sync::{Mutex as AsyncMutex, OnceCell, OwnedMutexGuard};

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

/// Makes creates of one name take turns, so that neither can mistake the other's pool for its own.
#[derive(Default)]
pub(super) struct Claims(Mutex<HashMap<String, Arc<AsyncMutex<()>>>>);

impl Claims {
    pub async fn claim(&self, cluster_id: &str, name: &str) -> OwnedMutexGuard<()> {
        let key = format!("{cluster_id}/{name}");
        let turn = Arc::clone(lock(&self.0).entry(key).or_default());
        turn.lock_owned().await
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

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
}
