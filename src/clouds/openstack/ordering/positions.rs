//! Objects that have a `position` among their siblings, as a listener's L7 policies do.
//!
//! The service inserts each at its position and numbers them all anew, so the order in which they
//! are written decides the result. They are written lowest first.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::catalog::{Attributes, json, template};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::read::{Reader, search};
use crate::clouds::openstack::wire::listing::Found;
use crate::http::{Deadline, Result};

const POSITION: &str = "position";

/// The pause in which writes that the CLI starts together all arrive.
const TIME_TO_GATHER: Duration = Duration::from_secs(1);

/// How long a position waits for the missing ones before it, once the run writes nothing else there.
const TIME_TO_FILL_GAP: Duration = Duration::from_secs(5);

/// By type and parent.
#[derive(Default)]
pub struct Positions(PerKey<Mutex<Siblings>>);

#[derive(Default)]
struct Siblings {
    /// The positions that wait to be written.
    pending: Vec<u64>,
    /// By id, the positions that this run has asked for.
    placed: HashMap<String, u64>,
}

/// While it lasts, no higher position is written under the same parent.
pub struct Placement {
    siblings: Arc<Mutex<Siblings>>,
    wanted: u64,
}

impl Positions {
    /// Waits until the position in `written` is due, and changes it to the one that gives the right
    /// order. `object` names the parent. `is_run_busy` says that the run is still writing there.
    pub async fn wait_for_place(
        &self,
        reader: &Reader<'_>,
        deadline: &Deadline,
        object: &Attributes,
        written: &mut Attributes,
        is_run_busy: impl Fn() -> bool,
    ) -> Result<Option<Placement>> {
        let mut parent = object.clone();
        parent.retain(|name, _| {
            name != template::ID && reader.client.type_.queue_under.contains(name)
        });
        let Some(wanted) = position_of(written).filter(|_| !parent.is_empty()) else {
            return Ok(None);
        };
        let placement = Placement {
            siblings: self.0.get(reader.client.batch_key(&parent)),
            wanted,
        };
        placement.siblings().pending.push(wanted);

        let is_new = json::given(object, template::ID).is_none();
        let mut quiet_since = Instant::now();
        loop {
            let is_behind = is_run_busy() || placement.has_lower_pending();
            let stopped_clock = is_behind.then(|| deadline.stop_clock());
            deadline.run(sleep(TIME_TO_GATHER)).await?;
            drop(stopped_clock);
            if is_behind {
                quiet_since = Instant::now();
            }
            if placement.has_lower_pending() {
                continue;
            }
            let listed = (deadline.run(search::matching_anywhere(reader, &parent))).await??;
            let last = listed.len() as u64 + u64::from(is_new);
            // Positions such as 10, 20 and 30 never fill their gaps.
            let has_gaps = placement.siblings().placed.values().any(|it| *it > last);
            if wanted <= last || has_gaps || quiet_since.elapsed() >= TIME_TO_FILL_GAP {
                written.insert(POSITION.into(), placement.position_among(&listed).into());
                return Ok(Some(placement));
            }
        }
    }
}

/// Whether a write of these attributes has to wait for its place.
pub fn is_positioned(written: &Attributes) -> bool {
    position_of(written).is_some()
}

fn position_of(object: &Attributes) -> Option<u64> {
    json::text(json::given(object, POSITION)?)?.parse().ok()
}

impl Placement {
    pub fn note_written(self, id: &str) {
        self.siblings().placed.insert(id.into(), self.wanted);
    }

    fn has_lower_pending(&self) -> bool {
        self.siblings().pending.iter().any(|it| *it < self.wanted)
    }

    /// One that comes late goes before those that belong after it, wherever they are by now.
    fn position_among(&self, listed: &[Found]) -> u64 {
        let siblings = self.siblings();
        let belongs_after = |found: &&Found| {
            (siblings.placed.get(&found.address.id)).is_some_and(|it| *it > self.wanted)
        };
        let after = listed.iter().filter(belongs_after);
        (after.filter_map(|found| position_of(&found.object))).fold(self.wanted, u64::min)
    }

    fn siblings(&self) -> MutexGuard<'_, Siblings> {
        self.siblings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Placement {
    fn drop(&mut self) {
        let mut siblings = self.siblings();
        if let Some(index) = siblings.pending.iter().position(|it| *it == self.wanted) {
            siblings.pending.swap_remove(index);
        }
    }
}
