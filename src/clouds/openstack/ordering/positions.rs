//! Objects that have a `position` among their siblings, as a listener's L7 policies do.
//!
//! The service inserts each at its position and numbers them all anew, so the order in which they
//! are written decides the result. They are written lowest first, each right after the sibling that
//! is to come before it, and read only once all have been written.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::time::{Instant, sleep};

use crate::catalog::{Attributes, Hook, ResourceType, json, template};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::read::{Reader, search};
use crate::clouds::openstack::wire::listing::Found;
use crate::http::{Deadline, Result};

const POSITION: &str = "position";

/// The pause in which writes that the CLI starts together all arrive.
const TIME_TO_GATHER: Duration = Duration::from_secs(1);

/// How long a position waits for the missing ones before it, once the run writes nothing else there.
const TIME_TO_FILL_GAP: Duration = Duration::from_secs(10);

/// By type and parent.
#[derive(Default)]
pub struct Positions(PerKey<Mutex<Siblings>>);

#[derive(Default)]
struct Siblings {
    pending: Vec<PendingPosition>,
    /// By id, the positions that this run has asked for.
    placed: HashMap<String, u64>,
}

/// A position that waits to be written, with its object's id unless that is new.
type PendingPosition = (u64, Option<String>);

/// While it lasts, no higher position is written under the same parent.
pub struct Placement {
    siblings: Arc<Mutex<Siblings>>,
    wanted: u64,
    id: Option<String>,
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
        let parent = parent_of(reader, object);
        let Some(wanted) = position_of(written).filter(|_| !parent.is_empty()) else {
            return Ok(None);
        };
        let placement = Placement {
            siblings: self.0.get(reader.client.batch_key(&parent)),
            wanted,
            id: json::given(object, template::ID).and_then(json::text),
        };
        (placement.siblings().pending).push((wanted, placement.id.clone()));

        let is_new = placement.id.is_none();
        let mut quiet_since = Instant::now();
        loop {
            // A sibling that has been placed keeps the run busy only by waiting for this one.
            let is_first = placement.siblings().placed.is_empty();
            let is_behind = is_first && is_run_busy() || placement.has_lower_pending();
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

    /// Waits until no sibling of the object is still to be placed, since each may shift it.
    pub async fn until_all_placed(
        &self,
        reader: &Reader<'_>,
        deadline: &Deadline,
        object: &Attributes,
    ) -> Result<()> {
        let siblings = (self.0).get(reader.client.batch_key(&parent_of(reader, object)));
        let _stopped_clock = deadline.stop_clock();
        while siblings.lock().is_ok_and(|all| !all.pending.is_empty()) {
            deadline.run(sleep(TIME_TO_GATHER)).await?;
        }
        Ok(())
    }
}

fn parent_of(reader: &Reader<'_>, object: &Attributes) -> Attributes {
    let mut parent = object.clone();
    parent.retain(|name, _| name != template::ID && reader.client.type_.queue_under.contains(name));
    parent
}

/// Whether a write of these attributes has to wait for its place.
pub fn is_positioned(type_: &ResourceType, written: &Attributes) -> bool {
    type_.has_hook(Hook::Positions) && position_of(written).is_some()
}

fn position_of(object: &Attributes) -> Option<u64> {
    json::text(json::given(object, POSITION)?)?.parse().ok()
}

impl Placement {
    pub fn note_written(self, id: &str) {
        self.siblings().placed.insert(id.into(), self.wanted);
    }

    fn has_lower_pending(&self) -> bool {
        self.siblings().pending.iter().any(|it| it.0 < self.wanted)
    }

    /// Siblings that are still to move do not count. One that comes late goes before those that
    /// belong after it, wherever they are by now.
    fn position_among(&self, listed: &[Found]) -> u64 {
        let siblings = self.siblings();
        let mut others: Vec<&Found> = listed.iter().collect();
        others.retain(|found| Some(&found.address.id) != self.id.as_ref());
        others.sort_by_key(|found| position_of(&found.object));
        let (mut position, mut settled_before) = (1, 0);
        for id in others.iter().map(|found| &found.address.id) {
            let belongs_after = siblings.placed.get(id).is_some_and(|it| *it > self.wanted);
            if belongs_after || settled_before + 1 >= self.wanted {
                return position;
            }
            position += 1;
            let is_pending = siblings.pending.iter().any(|it| it.1.as_ref() == Some(id));
            settled_before += u64::from(!is_pending);
        }
        position.max(self.wanted)
    }

    fn siblings(&self) -> MutexGuard<'_, Siblings> {
        self.siblings.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Placement {
    fn drop(&mut self) {
        let mut siblings = self.siblings();
        if let Some(index) =
            (siblings.pending.iter()).position(|it| it.0 == self.wanted && it.1 == self.id)
        {
            siblings.pending.swap_remove(index);
        }
    }
}
