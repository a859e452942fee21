//! Sending writes, one at a time where they share an owner such as a load balancer.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::Mutex;
use tokio::time::timeout;

use super::per_key::PerKey;
use super::read::Reader;
use super::request::Invocation;
use super::wait::Watch;
use crate::catalog::{Address, Attributes, Operation, json, template};
use crate::http::{Backoff, Deadline, Error, Response, Result, StatusCode};

/// An L7 rule's load balancer is three steps away; a longer chain is a loop in the catalogue.
const LONGEST_CHAIN: usize = 8;

/// Another client can make the owner busy between our look and our write, but not every time.
const CONFLICTS_TOLERATED: u32 = 3;

/// How long a write that must not wait for a stuck owner lets this run's previous write finish.
const TIME_TO_SETTLE: Duration = Duration::from_secs(30);

const NOT_SENT: &str = "the request was not sent";

/// One queue for each owner that this run writes under.
pub(super) type Queues = PerKey<Mutex<Queue>>;

/// Locking it takes a turn.
#[derive(Default)]
pub(super) struct Queue {
    /// This run has written under the owner, which may be busy with that still.
    has_written: bool,
}

/// What a create, an update or a delete works with.
#[derive(Clone, Copy)]
pub(super) struct WriteContext<'a> {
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
pub(super) struct Writer<'a> {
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
        let Some(owner) = &self.owner else {
            return self.send_until_no_conflict(invocation, None).await;
        };
        let mut queue = (self.deadline.run(owner.queue.lock()).await)
            .map_err(|stopped| Error::from(stopped).into_setup(NOT_SENT))?;
        let owner = Some(owner).filter(|owner| owner.reader.client.type_.status.is_some());
        match owner {
            Some(owner) if self.waits_first => owner.wait_if_busy(self.deadline, NOT_SENT).await?,
            Some(owner) if queue.has_written => {
                let settled = timeout(TIME_TO_SETTLE, owner.wait_if_busy(self.deadline, NOT_SENT));
                settled.await.unwrap_or(Ok(()))?;
            }
            _ => {}
        }
        let reply = self.send_until_no_conflict(invocation, owner).await?;
        queue.has_written = true;
        Ok(reply)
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
                owner.wait_if_busy(self.deadline, &refused).await?;
            }
        }
        self.send_once(invocation).await
    }

    async fn send_once(&self, invocation: &Invocation<'_>) -> Result<Response> {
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

/// The topmost object that a write makes busy. It may be the written object itself.
struct Owner<'a> {
    reader: Reader<'a>,
    address: Address,
    queue: Arc<Mutex<Queue>>,
}

impl<'a> Owner<'a> {
    /// Follows `queue_under` upwards from the object.
    async fn of(context: WriteContext<'a>, object: &Attributes) -> Result<Option<Self>> {
        let (mut reader, mut object) = (context.reader.clone(), object.clone());
        for _ in 0..LONGEST_CHAIN {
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
                    object = reader.read(&address).await?.unwrap_or_default();
                    continue;
                }
            }
            let client = &reader.client;
            let place = format!("{} {:?} {}", client.type_, client.region(), address.id);
            return Ok(Some(Self {
                queue: context.queues.get(place),
                reader,
                address,
            }));
        }
        Ok(None)
    }

    /// `consequence` opens the error, which must not pass for that of the write.
    async fn wait_if_busy(&self, deadline: &Deadline, consequence: &str) -> Result<()> {
        let watch = Watch::new(&self.reader, &self.address, deadline);
        match watch.until_settled(&[]).await {
            Ok(_) => Ok(()),
            Err(error) => Err(error.into_setup(consequence)),
        }
    }
}
