//! Sending writes, one at a time where they share an owner such as a load balancer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::timeout;

use super::wait::Watch;
use crate::catalog::{Address, Attributes, Operation, json, template};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::read::Reader;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http::{Backoff, Deadline, Error, Response, Result, StatusCode};

/// An L7 rule's load balancer is three steps away; a longer chain is a loop in the catalogue.
const LONGEST_CHAIN: usize = 8;

/// Another client can make the owner busy between our look and our write, but not every time.
const CONFLICTS_TOLERATED: u32 = 3;

/// How long a write that must not wait for a stuck owner lets this run's previous write finish.
const TIME_TO_SETTLE: Duration = Duration::from_secs(30);

const NOT_SENT: &str = "the request was not sent";

/// The owners that this run writes under.
#[derive(Default)]
pub struct Queues {
    by_owner: PerKey<Mutex<Queue>>,
    /// The objects between a written one and its owner, such as a member's pool, once they have been read.
    between: PerKey<Mutex<Option<Attributes>>>,
}

impl Queues {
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

/// Locking it takes a turn.
#[derive(Default)]
struct Queue {
    /// This run has written under the owner, which may be busy with that still.
    has_written: bool,
}

/// What a create, an update or a delete works with.
#[derive(Clone, Copy)]
pub struct WriteContext<'a> {
    pub reader: &'a Reader<'a>,
    pub queues: &'a Queues,
    pub deadline: &'a Deadline,
}

impl<'a> WriteContext<'a> {
    /// `object` is what is known of the object to be written.
    pub async fn writer_for(self, object: &Attributes) -> Result<Writer<'a>> {
        let owner = self.deadline.run(Owner::of(self, object)).await??;
        Ok(Writer {
            reader: self.reader,
            deadline: self.deadline,
            owner,
            waits_first: true,
            accepted: AtomicBool::new(false),
            report: &|_| {},
        })
    }
}

/// Sends the writes to one object.
pub struct Writer<'a> {
    pub reader: &'a Reader<'a>,
    pub deadline: &'a Deadline,
    owner: Option<Owner<'a>>,
    waits_first: bool,
    accepted: AtomicBool,
    report: Report<'a>,
}

/// Takes a line that says how a long change is going.
pub type Report<'a> = &'a (dyn Fn(String) + Send + Sync);

impl<'a> Writer<'a> {
    #[must_use]
    pub fn reporting_to(self, report: Report<'a>) -> Self {
        Self { report, ..self }
    }

    pub fn report(&self, line: String) {
        (self.report)(line);
    }

    /// Sends each write at once, and waits for a busy owner only after the server has refused it.
    /// An object that is stuck never stops being busy, but can still be deleted.
    #[must_use]
    pub fn without_waiting(mut self) -> Self {
        self.waits_first = false;
        self
    }

    /// Whether the server answered a write with 202, to carry it out later.
    pub fn was_only_accepted(&self) -> bool {
        self.accepted.load(Ordering::Relaxed)
    }

    pub async fn send(&self, invocation: &Invocation<'_>) -> Result<Response> {
        let mut turn = self.take_turn().await?;
        let reply = (self.send_until_no_conflict(invocation, self.owner_with_status())).await?;
        turn.note_write();
        Ok(reply)
    }

    /// Waits for this run's earlier writes under the owner, and until the owner has settled.
    pub async fn take_turn(&self) -> Result<Turn<'_>> {
        let mut turn = Turn {
            writer: self,
            queue: None,
        };
        let Some(owner) = &self.owner else {
            return Ok(turn);
        };
        let queue = (self.deadline.run(owner.queue.lock()).await)
            .map_err(|stopped| Error::from(stopped).into_setup(NOT_SENT))?;
        if let Some(owner) = self.owner_with_status() {
            let is_likely_busy = queue.has_written && self.owner_above().is_some();
            let settled = owner.wait_if_busy(self.deadline, NOT_SENT, is_likely_busy);
            if self.waits_first {
                settled.await?;
            } else if queue.has_written {
                timeout(TIME_TO_SETTLE, settled).await.unwrap_or(Ok(()))?;
            }
        }
        turn.queue = Some(queue);
        Ok(turn)
    }

    /// The owner that a write makes busy, unless that is the written object itself.
    pub fn owner_above(&self) -> Option<(Reader<'a>, Address)> {
        let owner = self.owner_with_status().filter(|owner| !owner.is_itself)?;
        Some((owner.reader.clone(), owner.address.clone()))
    }

    fn owner_with_status(&self) -> Option<&Owner<'a>> {
        (self.owner.as_ref()).filter(|owner| owner.reader.client.type_.status.is_some())
    }

    /// Sends the write again if it lost a race: for the `owner`, or for a generation counter.
    async fn send_until_no_conflict(
        &self,
        invocation: &Invocation<'_>,
        owner: Option<&Owner<'_>>,
    ) -> Result<Response> {
        let may_race = owner.is_some() || !invocation.template.fetch.is_empty();
        let mut backoff = Backoff::default();
        for attempt in 0..CONFLICTS_TOLERATED {
            // Magnum and Cinder say "busy" with a 400, which is only likely if we have not waited.
            let has_not_waited = owner.is_some() && !self.waits_first && attempt == 0;
            let refusal = match self.send_once(invocation).await {
                Err(error) if may_race && error.is_conflict() => error,
                Err(error) if has_not_waited && error.status() == Some(400) => error,
                outcome => return outcome,
            };
            let refused = format!("{refusal}\nThe request was not sent again");
            (self.deadline.pause(&mut backoff).await)
                .map_err(|stopped| Error::from(stopped).into_setup(&refused))?;
            if let Some(owner) = owner {
                owner.wait_if_busy(self.deadline, &refused, false).await?;
            }
        }
        self.send_once(invocation).await
    }

    /// The server carries the write out at most once: it is repeated only while it is refused as busy.
    async fn send_once(&self, invocation: &Invocation<'_>) -> Result<Response> {
        let mut backoff = Backoff::default();
        loop {
            let refusal = match self.send_request(invocation).await {
                Err(error) if error.is_busy() => error.with_next_step("The service stayed busy"),
                outcome => return outcome,
            };
            (self.deadline.pause(&mut backoff).await)
                .map_err(|stopped| Error::from(stopped).into_setup(&refusal.to_string()))?;
        }
    }

    async fn send_request(&self, invocation: &Invocation<'_>) -> Result<Response> {
        let client = &self.reader.client;
        let request = invocation.request(client).await?;
        let reply = match invocation.operation {
            // A create under way outlasts the deadline for a while, since its answer holds the id.
            Some(Operation::Create) => self.deadline.finish(client.send(request)).await?,
            _ => self.deadline.run(client.send(request)).await??,
        };
        let is_accepted = reply.status() == StatusCode::ACCEPTED;
        self.accepted.fetch_or(is_accepted, Ordering::Relaxed);
        Ok(reply)
    }
}

/// While it lasts, no other write of this run goes to the same owner.
pub struct Turn<'a> {
    writer: &'a Writer<'a>,
    queue: Option<MutexGuard<'a, Queue>>,
}

impl Turn<'_> {
    /// For a write that rests on what was seen during the turn, so that a conflict must not repeat it.
    pub async fn send_once(mut self, invocation: &Invocation<'_>) -> Result<Response> {
        let reply = self.writer.send_once(invocation).await?;
        self.note_write();
        Ok(reply)
    }

    fn note_write(&mut self) {
        if let Some(queue) = &mut self.queue {
            queue.has_written = true;
        }
    }
}

/// The topmost object that a write makes busy. It may be the written object itself.
struct Owner<'a> {
    reader: Reader<'a>,
    address: Address,
    queue: Arc<Mutex<Queue>>,
    is_itself: bool,
}

impl<'a> Owner<'a> {
    /// Follows `queue_under` upwards from the object.
    async fn of(context: WriteContext<'a>, object: &Attributes) -> Result<Option<Self>> {
        let (mut reader, mut object) = (context.reader.clone(), object.clone());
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
                    object = (context.queues.parent(&reader, &address).await?).unwrap_or_default();
                    continue;
                }
            }
            return Ok(Some(Self {
                queue: context.queues.by_owner.get(place(&reader, &address)),
                is_itself: step == 0 && name == template::ID,
                reader,
                address,
            }));
        }
        Ok(None)
    }

    /// `consequence` opens the error, which must not pass for that of the write.
    async fn wait_if_busy(
        &self,
        deadline: &Deadline,
        consequence: &str,
        pauses_first: bool,
    ) -> Result<()> {
        let mut watch = Watch::new(&self.reader, &self.address, deadline).for_status_only();
        if pauses_first {
            watch = watch.with_first_pause();
        }
        match watch.until_settled(&[]).await {
            Ok(_) => Ok(()),
            Err(error) => Err(error.into_setup(consequence)),
        }
    }
}
