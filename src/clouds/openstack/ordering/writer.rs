//! Sending writes, one at a time where they share an owner such as a load balancer.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::sync::MutexGuard;
use tokio::time::timeout;

use super::owner::{Owner, Queues, Relation};
use super::positions::{self, Placement};
use crate::catalog::{Attributes, Operation, Progress};
use crate::clouds::openstack::read::Reader;
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::wire::retry::{Patience, Tried, retry};
use crate::http::{Deadline, Error, Response, Result, StatusCode};

/// Another client can make the owner busy between our look and our write, but not every time.
const CONFLICTS: Patience = Patience::Attempts(4);

/// How long a write keeps its turn while the owner is busy. The owner may be stuck, and a write
/// further back in the queue may be the one that frees it.
const TIME_TO_SETTLE: Duration = Duration::from_secs(30);

const NOT_SENT: &str = "the request was not sent";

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
        let owners = self.queues.owners_of(self.reader, object);
        Ok(Writer {
            reader: self.reader,
            deadline: self.deadline,
            owners: self.deadline.run(owners).await??,
            waits_first: true,
            accepted: AtomicBool::new(false),
            report: &|_| {},
        })
    }

    /// If `written` gives the object a position among its siblings, waits until that is due.
    pub async fn wait_for_place(
        self,
        object: &Attributes,
        written: &mut Attributes,
    ) -> Result<Option<Placement>> {
        if !positions::is_positioned(&self.reader.client.type_, written) {
            return Ok(None);
        }
        let (reader, deadline) = (self.reader, self.deadline);
        let owners = self.writer_for(object).await?.owners;
        let is_run_busy = || (owners.iter()).any(|owner| owner.queue.has_one_ahead_of(deadline));
        let positions = &self.queues.positions;
        (positions.wait_for_place(reader, deadline, object, written, is_run_busy)).await
    }
}

/// Sends the writes to one object.
pub struct Writer<'a> {
    pub reader: &'a Reader<'a>,
    pub deadline: &'a Deadline,
    owners: Vec<Owner<'a>>,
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

    /// The owner that a write makes busy, unless that is the written object itself.
    pub fn owner_above(&self) -> Option<&Owner<'a>> {
        (self.owners.iter()).find(|owner| owner.relation == Relation::Above && owner.has_status())
    }

    /// Sends the write in its turn, and again after a refusal that may pass.
    pub async fn send(&self, invocation: &Invocation<'_>) -> Result<Response> {
        let attempt = |earlier: u32| async move {
            let turn = (self.turn(&invocation.template.taken_while, earlier > 0)).await?;
            match turn.send_once(invocation).await {
                Ok(reply) => Ok(Tried::Done(reply)),
                Err(error) => self.after_refusal(invocation, error, earlier).await,
            }
        };
        retry(self.deadline, attempt).await
    }

    async fn after_refusal(
        &self,
        invocation: &Invocation<'_>,
        error: Error,
        earlier: u32,
    ) -> Result<Tried<Response>> {
        if error.is_busy() {
            let error = error.with_next_step("The service stayed busy. Try again later.");
            return Ok(Tried::Again(error, Patience::Time(Duration::MAX)));
        }
        let type_ = &self.reader.client.type_;
        let passes = (error.status()).and_then(|code| type_.time_to_pass(code, error.message()));
        if let Some(time) = passes {
            return Ok(Tried::Again(error, Patience::Time(time)));
        }
        let owners: Vec<&Owner<'_>> = self.owners.iter().filter(|one| one.has_status()).collect();
        // The race is for an owner, or for a generation counter.
        let may_race = !owners.is_empty() || !invocation.template.fetch.is_empty();
        // Magnum and Cinder say "busy" with a 400, which is only likely if we have not waited.
        let has_not_waited = earlier == 0 && owners.iter().any(|one| !self.looks_first_at(one));
        if !(may_race && error.is_conflict() || has_not_waited && error.status() == Some(400)) {
            return Err(error);
        }
        for owner in owners {
            let free = owner.until_free(self.deadline, &invocation.template.taken_while, false);
            let object = free.await.map_err(|failed| {
                failed.into_setup(&format!("{error}\nThe request was not sent again"))
            })?;
            let above = &owner.reader.client.type_;
            let has_failed = object.is_some_and(|it| above.progress(&it) == Progress::Failed);
            if has_failed && owner.relation == Relation::Above && error.is_conflict() {
                let next_step = self.advice_under_failed(owner);
                return Err(error.with_next_step(next_step));
            }
        }
        Ok(Tried::Again(error, CONFLICTS))
    }

    fn advice_under_failed(&self, owner: &Owner<'_>) -> String {
        let name = owner.reader.client.type_.import_id(&owner.address);
        let force = self.reader.client.type_.force_destroy.as_ref();
        match force.is_some_and(|force| force.failed_owner) {
            true => format!(
                "{name} has failed, so nothing under it can be changed or deleted alone. Have the cloud's \
                 operator repair it. Or apply `force_destroy = true` to this resource, whose destroy then \
                 deletes the failed object with all that is under it."
            ),
            false => format!("{name} has failed. Mend or replace it, then apply again."),
        }
    }

    /// Waits for this run's earlier writes under the owners, and until the owners have settled.
    pub async fn take_turn(&self) -> Result<Turn<'_>> {
        self.turn(&[], false).await
    }

    async fn turn(&self, taken_while: &[String], was_refused: bool) -> Result<Turn<'_>> {
        let mut held = Vec::new();
        for owner in &self.owners {
            let turn = self.turn_under(owner, taken_while, was_refused).await;
            held.push(turn.map_err(|error| error.into_setup(NOT_SENT))?);
        }
        Ok(Turn {
            writer: self,
            _held: held,
        })
    }

    async fn turn_under<'b>(
        &self,
        owner: &'b Owner<'a>,
        taken_while: &[String],
        was_refused: bool,
    ) -> Result<MutexGuard<'b, ()>> {
        let (deadline, queue) = (self.deadline, &*owner.queue);
        let mut has_stood_back = false;
        loop {
            let stopped_clock = deadline.stop_clock();
            let turn = deadline.run(queue.turn.lock()).await?;
            drop(stopped_clock);
            if !queue.has_written() && !self.looks_first_at(owner) {
                return Ok(turn);
            }
            // Even where the service would take this write, our last one gets a while to end.
            let lets_it_end = !has_stood_back && queue.has_one_ahead_of(deadline);
            let taken_now: &[String] = if lets_it_end { &[] } else { taken_while };
            let is_likely_busy = queue.has_written() && owner.relation == Relation::Above;
            let free = owner.until_free(deadline, taken_now, is_likely_busy);
            match timeout(TIME_TO_SETTLE, free).await {
                Ok(outcome) => return outcome.map(|_| turn),
                Err(_) if !self.waits_first && !was_refused => return Ok(turn),
                Err(_) => drop(turn),
            }
            owner.until_free(deadline, taken_while, false).await?;
            has_stood_back = true;
        }
    }

    /// A status source is seldom busy with someone else's work, so a refusal is cheaper than a look.
    fn looks_first_at(&self, owner: &Owner<'_>) -> bool {
        self.waits_first && owner.relation != Relation::StatusSource
    }
}

/// While it lasts, no other write of this run goes to the same owners.
pub struct Turn<'a> {
    writer: &'a Writer<'a>,
    _held: Vec<MutexGuard<'a, ()>>,
}

impl Turn<'_> {
    /// For a write that rests on what was seen during the turn, so that a conflict must not repeat it.
    pub async fn send_once(self, invocation: &Invocation<'_>) -> Result<Response> {
        let writer = self.writer;
        let (client, deadline) = (&writer.reader.client, writer.deadline);
        let request = invocation.request(client).await?;
        let reply = match invocation.operation {
            // A create under way outlasts the deadline for a while, since its answer holds the id.
            Some(Operation::Create) => deadline.finish(client.send(request)).await?,
            _ => deadline.run(client.send(request)).await??,
        };
        let is_accepted = reply.status() == StatusCode::ACCEPTED;
        writer.accepted.fetch_or(is_accepted, Ordering::Relaxed);
        for owner in &writer.owners {
            owner.queue.note_write(deadline);
        }
        Ok(reply)
    }
}
