//! The objects that a write makes busy, and this run's queue under each.

use std::sync::{Arc, PoisonError};

use tokio::sync::Mutex;

use super::course::TIME_TO_SHOW;
use super::positions::Positions;
use super::wait::{self, Watch};
use crate::catalog::{Address, Attributes, Progress, json, template};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::read::Reader;
use crate::http::{Deadline, Predecessor, Result};

/// An L7 rule's load balancer is three steps away; a longer chain is a loop in the catalogue.
const LONGEST_CHAIN: usize = 8;

/// The owners that this run writes under.
#[derive(Default)]
pub struct Queues {
    by_owner: PerKey<Queue>,
    /// The objects between a written one and its owner, such as a member's pool, once they have been read.
    between: PerKey<Mutex<Option<Attributes>>>,
    pub positions: Positions,
}

#[derive(Default)]
pub struct Queue {
    pub turn: Mutex<()>,
    /// The operation of this run that last wrote under the owner, which may be busy with that still.
    last_writer: std::sync::Mutex<Option<Predecessor>>,
}

impl Queue {
    pub fn note_write(&self, deadline: &Deadline) {
        *self.last_writer() = Some(deadline.as_predecessor());
    }

    pub fn has_written(&self) -> bool {
        self.last_writer().is_some()
    }

    /// Whether the last write was that of another operation, which has not ended yet.
    pub fn has_one_ahead_of(&self, deadline: &Deadline) -> bool {
        (self.last_writer().as_ref()).is_some_and(|last| last.holds_up(deadline))
    }

    fn last_writer(&self) -> std::sync::MutexGuard<'_, Option<Predecessor>> {
        (self.last_writer.lock()).unwrap_or_else(PoisonError::into_inner)
    }
}

/// An object that a write makes busy.
pub struct Owner<'a> {
    pub reader: Reader<'a>,
    pub address: Address,
    pub queue: Arc<Queue>,
    pub relation: Relation,
}

/// What an owner is to the written object.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Itself,
    /// The topmost object that `queue_under` leads to.
    Above,
    /// It holds the object's status, as a volume does for its attachments.
    StatusSource,
}

impl Queues {
    /// The owners of the object, in the order in which every write takes its turns.
    pub async fn owners_of<'a>(
        &self,
        reader: &Reader<'a>,
        object: &Attributes,
    ) -> Result<Vec<Owner<'a>>> {
        let mut owners = Vec::from_iter(self.topmost(reader.clone(), object.clone()).await?);
        if let Some((reader, address)) = wait::status_source(reader, object).await? {
            owners.push(self.owner(reader, address, Relation::StatusSource));
        }
        Ok(owners)
    }

    /// Follows `queue_under` upwards from the object.
    async fn topmost<'a>(
        &self,
        mut reader: Reader<'a>,
        mut object: Attributes,
    ) -> Result<Option<Owner<'a>>> {
        for step in 0..LONGEST_CHAIN {
            let mut names = reader.client.type_.queue_under.iter();
            let Some((name, id)) = names
                .find_map(|name| Some((name.clone(), json::text(json::given(&object, name)?)?)))
            else {
                break;
            };
            let mut address = Address::of(id);
            if name == template::ID {
                // Its URL may hold more than the id, as a stack's does.
                let whole = (reader.client.type_).address(&object, Some(address.id.clone()));
                address = whole.unwrap_or(address);
            } else {
                let Some(parent) = reader.referred(&name).await? else {
                    break;
                };
                reader = parent;
                if (reader.client.type_.queue_under.iter()).any(|name| name != template::ID) {
                    // If the parent is gone, the write itself will say so.
                    object = self.parent(&reader, &address).await?.unwrap_or_default();
                    continue;
                }
            }
            let relation = match step == 0 && name == template::ID {
                true => Relation::Itself,
                false => Relation::Above,
            };
            return Ok(Some(self.owner(reader, address, relation)));
        }
        Ok(None)
    }

    fn owner<'a>(&self, reader: Reader<'a>, address: Address, relation: Relation) -> Owner<'a> {
        Owner {
            queue: self.by_owner.get(place(&reader, &address)),
            reader,
            address,
            relation,
        }
    }

    /// Reads an object's way to its owner once, unless an update could change that.
    async fn parent(&self, reader: &Reader<'_>, address: &Address) -> Result<Option<Attributes>> {
        let type_ = &reader.client.type_;
        let slot = self.between.get(place(reader, address));
        let mut parent = slot.lock().await;
        if parent.is_none() || !(type_.queue_under.iter()).all(|name| type_.is_create_only(name)) {
            *parent = reader.read(address).await?;
        }
        Ok(parent.clone())
    }
}

fn place(reader: &Reader<'_>, address: &Address) -> String {
    let client = &reader.client;
    format!("{} {:?} {}", client.type_, client.region(), address.id)
}

impl Owner<'_> {
    pub fn has_status(&self) -> bool {
        self.reader.client.type_.status.is_some()
    }

    /// Waits until it takes writes, or has a status among `taken_while`. Gives it unless it is gone.
    /// The time that it spends on another operation of this run does not count against the deadline.
    pub async fn until_free(
        &self,
        deadline: &Deadline,
        taken_while: &[String],
        pauses_first: bool,
    ) -> Result<Option<Attributes>> {
        let Some(status) = &self.reader.client.type_.status else {
            return Ok(None);
        };
        let mut watch = Watch::new(&self.reader, &self.address, deadline).for_status_only();
        if pauses_first {
            watch = watch.with_first_pause();
        }
        let stop_clock = || (self.queue.has_one_ahead_of(deadline)).then(|| deadline.stop_clock());
        let mut stopped_clock = stop_clock();
        let free = watch.until(&[], |look, elapsed| {
            let Some(look) = look else {
                return Some(None);
            };
            stopped_clock = stop_clock();
            let may_pass = self.relation != Relation::Itself
                && status.is_among(&status.settling, &look.object)
                && (stopped_clock.is_some() || elapsed < TIME_TO_SHOW);
            let is_busy = self.reader.client.type_.progress(&look.object) == Progress::Busy;
            let is_free = !(is_busy || may_pass) || status.is_among(taken_while, &look.object);
            is_free.then_some(Some(look.object))
        });
        free.await
    }
}
