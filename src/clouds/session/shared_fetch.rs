//! A value that many calls need and one of them fetches.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::Mutex;

use crate::http::Result;

/// Calls that wait for a fetch share its outcome, a failure too. A later call tries again, except
/// after a 401: repeating a wrong password would lock the account.
pub struct SharedFetch<T> {
    outcome: Mutex<Option<Result<Arc<T>>>>,
    fetches: AtomicU64,
}

impl<T> Default for SharedFetch<T> {
    fn default() -> Self {
        Self {
            outcome: Mutex::new(None),
            fetches: AtomicU64::new(0),
        }
    }
}

impl<T> SharedFetch<T> {
    pub async fn get(&self, fetch: impl Future<Output = Result<T>>) -> Result<Arc<T>> {
        self.get_unless(|_| false, fetch).await
    }

    /// Fetches again if the value in hand is `stale`.
    pub async fn get_unless(
        &self,
        stale: impl FnOnce(&T) -> bool,
        fetch: impl Future<Output = Result<T>>,
    ) -> Result<Arc<T>> {
        let fetches_before = self.fetches.load(Ordering::Acquire);
        let mut outcome = self.outcome.lock().await;
        let waited = self.fetches.load(Ordering::Acquire) != fetches_before;
        match &*outcome {
            Some(Ok(value)) if !stale(value) => return Ok(value.clone()),
            Some(Err(error)) if waited || error.status() == Some(401) => return Err(error.clone()),
            _ => {}
        }
        let fetched = fetch.await.map(Arc::new);
        self.fetches.fetch_add(1, Ordering::Release);
        outcome.insert(fetched).clone()
    }
}
