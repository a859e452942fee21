//! Waiting for an object's status.

use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::time::{Instant, timeout};

use super::course::{Course, Outlook, TIME_TO_SHOW};
use crate::catalog::{Address, Attributes, Progress, json};
use crate::clouds::openstack::read::{Need, Reader};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::errors::vanished;
use crate::clouds::openstack::wire::reply;
use crate::http::{self, Deadline, Poller};

/// A pause is at most this much longer than the wait has been. Rounds that others start would otherwise
/// make it grow too soon.
const PAUSE_AHEAD: Duration = Duration::from_millis(400);

/// Reads one object again and again, in rounds that it shares with the other waits for its type.
pub struct Watch<'a> {
    reader: &'a Reader<'a>,
    address: &'a Address,
    deadline: &'a Deadline,
    poller: Poller<'a>,
    need: Need,
    reads_status_source: bool,
    /// The status source as a wait has just seen it, which spares the next look a read.
    settled_source: Option<Attributes>,
}

/// What one look has seen.
pub struct Look {
    pub object: Attributes,
    source: Option<Attributes>,
}

impl Look {
    /// The object whose status counts: this one, or for an attachment its volume.
    pub fn status_source(&self) -> &Attributes {
        self.source.as_ref().unwrap_or(&self.object)
    }
}

impl<'a> Watch<'a> {
    pub fn new(reader: &'a Reader<'a>, address: &'a Address, deadline: &'a Deadline) -> Self {
        // Magnum answers 400 for a cluster that it has only half recorded.
        let poller = Poller::new(deadline, reader.client.type_.import_id(address))
            .tolerating(|error, elapsed| error.status() == Some(400) && elapsed < TIME_TO_SHOW);
        Self {
            reader,
            address,
            deadline,
            poller,
            need: Need::WholeOnceSettled,
            reads_status_source: false,
            settled_source: None,
        }
    }

    /// Reads once more after an interruption or a timeout, in case the object is ready by then.
    #[must_use]
    pub fn with_last_look(mut self) -> Self {
        self.poller = self.poller.with_last_look();
        self
    }

    /// For an object that is known to be busy.
    #[must_use]
    pub fn with_first_pause(mut self) -> Self {
        self.poller = self.poller.with_first_pause();
        self
    }

    /// For a caller that keeps nothing of the object, which may then lack what only its own read shows.
    #[must_use]
    pub fn for_status_only(mut self) -> Self {
        self.need = Need::Status;
        self
    }

    /// Where another object holds the status, each look reads that one too.
    #[must_use]
    pub fn with_status_source(mut self) -> Self {
        self.reads_status_source = true;
        self
    }

    /// Looks until `judge` gives an outcome. It is shown the object, or `None` if that is gone, and the
    /// time since the wait began. The object has those of `names` that have a call of their own.
    pub async fn until<T>(
        &mut self,
        names: &[&str],
        mut judge: impl FnMut(Option<Look>, Duration) -> Option<T>,
    ) -> http::Result<T> {
        let (reader, address, reads_source) = (self.reader, self.address, self.reads_status_source);
        loop {
            let settled = &self.settled_source.take();
            let completed = |mut object: Attributes| async move {
                (reader.complete(address, &mut object, names, &Attributes::new())).await?;
                let source = match settled {
                    None if reads_source => read_status_source(reader, &object).await?,
                    settled => settled.clone(),
                };
                Ok(Look { object, source })
            };
            let look = self.next_with(completed).await?;
            self.note_status(look.as_ref().map(Look::status_source));
            if let Some(outcome) = judge(look, self.poller.elapsed()) {
                return Ok(outcome);
            }
        }
    }

    /// `then` runs inside the poll, so its transient errors are retried.
    async fn next_with<T, F: Future<Output = http::Result<T>>>(
        &mut self,
        then: impl Fn(Attributes) -> F,
    ) -> http::Result<Option<T>> {
        let (reader, address, need, then) = (self.reader, self.address, self.need, &then);
        let (waited, now) = (self.poller.elapsed(), Instant::now());
        let poll = |pause: Duration| {
            let longest = waited + now.elapsed() + PAUSE_AHEAD;
            reader.poll(address, pause.min(longest), need)
        };
        let look = |polled| async move {
            let object = match polled {
                Some(outcome) => outcome?,
                None => reader.read_alone(address).await?,
            };
            match object {
                Some(object) => then(object).await.map(Some),
                None => Ok(None),
            }
        };
        self.poller.next_after(poll, look).await
    }

    /// Waits until the object is no longer busy. It may have failed, or be gone.
    pub async fn until_settled(mut self, names: &[&str]) -> http::Result<Option<Attributes>> {
        let type_ = &self.reader.client.type_;
        let settled = self.until(names, |look, _| match look {
            Some(look) if type_.progress(&look.object) == Progress::Busy => None,
            settled => Some(settled.map(|look| look.object)),
        });
        settled.await
    }

    /// Waits for the ready status or one that is `also_ready`, and fails on a new failure. For a short
    /// while, it also waits for the object to be there at all, and until it `shows_write`. `before` is
    /// the object before a write that the service has only queued, and otherwise `None`.
    pub async fn until_ready(
        mut self,
        before: Option<&Attributes>,
        also_ready: &[String],
        shows_write: impl Fn(&Attributes) -> bool,
    ) -> Result<Attributes> {
        let (client, address) = (&self.reader.client, self.address);
        let status = client.type_.status.as_ref();
        let nothing = Attributes::new();
        let mut course =
            status.map(|status| Course::new(status, before.unwrap_or(&nothing), before.is_some()));
        self.settled_source = self.until_source_settled().await;
        self.reads_status_source = true;
        let ready = self.until(&[], |look, elapsed| {
            let is_early = elapsed < TIME_TO_SHOW;
            let Some(look) = look else {
                return (!is_early).then(|| Err(anyhow!(vanished(&client.type_, address))));
            };
            let source = look.status_source();
            let is_also_ready = status.is_some_and(|status| status.is_among(also_ready, source));
            match course.as_mut().map(|course| course.see(source, elapsed)) {
                Some(Outlook::Failed) => Some(Err(failure(client, address, source))),
                Some(Outlook::Underway) if !is_also_ready => None,
                _ => (!is_early || shows_write(&look.object)).then_some(Ok(look.object)),
            }
        });
        ready.await?
    }

    /// Where another object holds the status, waits a short while for that one, whose polls can be shared.
    /// Gives it unless it is busy still.
    async fn until_source_settled(&self) -> Option<Attributes> {
        let status = self.reader.client.type_.status.as_ref()?;
        let (reader, address) = self.status_source().await?;
        let is_busy = |other: &Attributes| status.progress(other) == Progress::Busy;
        briefly_while(&reader, &address, self.deadline, is_busy).await
    }

    /// The other object that holds this one's status, if the address names it.
    pub async fn status_source(&self) -> Option<(Reader<'a>, Address)> {
        let known = reply::located(&self.reader.client.type_, Attributes::new(), self.address)?;
        let source = self.deadline.run(status_source(self.reader, &known));
        source.await.ok()?.ok()?
    }

    fn note_status(&mut self, object: Option<&Attributes>) {
        let status = self.reader.client.type_.status.as_ref();
        if let Some(value) = object.and_then(|object| status?.value(object)) {
            self.poller.note(format!("its status was {value}"));
        }
    }
}

/// Polls an object that has just been made busy, for a short while at most, and gives it once it no longer
/// is. This only spares requests, so whatever goes wrong is left for the wait that follows to meet.
pub async fn briefly_while(
    reader: &Reader<'_>,
    address: &Address,
    deadline: &Deadline,
    is_busy: impl Fn(&Attributes) -> bool,
) -> Option<Attributes> {
    let mut watch = (Watch::new(reader, address, deadline).for_status_only()).with_first_pause();
    let settled = watch.until(&[], |look, _| match look {
        Some(look) if is_busy(&look.object) => None,
        settled => Some(settled.map(|look| look.object)),
    });
    timeout(TIME_TO_SHOW, settled).await.ok()?.ok()?
}

/// Whether an object that is in hand is ready. Fails on a failed status.
pub async fn is_ready(reader: &Reader<'_>, address: &Address, object: &Attributes) -> Result<bool> {
    let other = read_status_source(reader, object).await?;
    has_ready_status(&reader.client, address, other.as_ref().unwrap_or(object))
}

/// The same for the object whose status counts.
pub fn has_ready_status(
    client: &TypeClient<'_>,
    address: &Address,
    source: &Attributes,
) -> Result<bool> {
    match (client.type_.status.as_ref()).map(|status| status.progress(source)) {
        None | Some(Progress::Ready) => Ok(true),
        Some(Progress::Busy) => Ok(false),
        Some(Progress::Failed | Progress::Gone) => Err(failure(client, address, source)),
    }
}

/// The other object whose status counts for this one, as a volume's does for its attachment.
pub async fn status_source<'a>(
    reader: &Reader<'a>,
    object: &Attributes,
) -> http::Result<Option<(Reader<'a>, Address)>> {
    let status = reader.client.type_.status.as_ref();
    if let Some(name) = status.and_then(|status| status.of.as_ref())
        && let Some(id) = json::given(object, name).and_then(json::text)
    {
        return Ok((reader.referred(name).await?).map(|other| (other, Address::of(id))));
    }
    Ok(None)
}

async fn read_status_source(
    reader: &Reader<'_>,
    object: &Attributes,
) -> http::Result<Option<Attributes>> {
    match status_source(reader, object).await? {
        Some((other, address)) => other.read(&address).await,
        None => Ok(None),
    }
}

/// The error for an object that has a failed status.
pub fn failure(client: &TypeClient<'_>, address: &Address, object: &Attributes) -> anyhow::Error {
    let status = status_and_reason(client, address, object);
    anyhow!("{status}\nMend the cause, then apply again.")
}

/// What the server says of the object, if it has a failed status.
pub fn failure_of(
    client: &TypeClient<'_>,
    address: &Address,
    object: &Attributes,
) -> Option<String> {
    (client.type_.progress(object) == Progress::Failed)
        .then(|| status_and_reason(client, address, object))
}

fn status_and_reason(client: &TypeClient<'_>, address: &Address, object: &Attributes) -> String {
    let status = client.type_.status.as_ref();
    let value = status.and_then(|status| status.value(object));
    let name = client.type_.import_id(address);
    let subject = match status.and_then(|status| status.of.as_ref()) {
        Some(attribute) => format!("the server gave up on {name}, and what `{attribute}` names"),
        None => name,
    };
    format!(
        "{subject} has the status {}. {}",
        value.unwrap_or_default(),
        reason(client, object)
    )
}

/// A sentence with the server's reason for the object's status.
pub fn reason(client: &TypeClient<'_>, object: &Attributes) -> String {
    match (client.type_.status.as_ref()).and_then(|status| status.reason(object)) {
        Some(reason) => format!("The server says: {}", client.scrub(&reason)),
        None => "The server gives no reason; its logs may.".into(),
    }
}
