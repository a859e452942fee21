//! What the plans of this run add to each quota, and what the project has of it.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use tokio::sync::OnceCell;
use tokio::time::timeout;

use crate::catalog::Attributes;
use crate::clouds::openstack::batching::per_key::PerKey;

/// Nothing but a warning depends on a look-up. Neutron takes seconds to count a project's objects.
const TIME_FOR_A_LOOK_UP: Duration = Duration::from_secs(20);

#[derive(Default)]
pub struct Quotas {
    pub are_checked: bool,
    looked_up: PerKey<OnceCell<Option<Attributes>>>,
    planned: PerKey<AtomicU64>,
}

impl Quotas {
    /// The answer of the first look-up with this key. `None` if that failed or was slow.
    pub async fn look_up_once(
        &self,
        key: String,
        look_up: impl Future<Output = anyhow::Result<Option<Attributes>>>,
    ) -> Option<Attributes> {
        let (answer, look_up) = (self.looked_up.get(key.clone()), Box::pin(look_up));
        let once = || async {
            let outcome = timeout(TIME_FOR_A_LOOK_UP, look_up).await;
            let outcome = outcome.unwrap_or_else(|late| Err(late.into()));
            outcome.unwrap_or_else(|error| {
                tracing::debug!("quotas are checked without {key}: {error:#}");
                None
            })
        };
        answer.get_or_init(once).await.clone()
    }

    /// Adds to what this run's plans need of a quota, and gives what they needed before.
    pub fn add(&self, key: String, amount: u64) -> u64 {
        self.planned.get(key).fetch_add(amount, Ordering::Relaxed)
    }
}
