//! Waiting for an object's status.

use std::time::Duration;

use anyhow::{Result, anyhow};
use tokio::time::{Instant, timeout};

use crate::catalog::{Address, Attributes, Progress, json};
use crate::clouds::openstack::read::{Need, Reader};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::errors::vanished;
use crate::clouds::openstack::wire::reply;
use crate::http::{self, Deadline, Poller};

/// How long a write that was only accepted may take to show at all.
pub const TIME_TO_SHOW: Duration = Duration::from_secs(15);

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

    /// Whether a write may still be about to show.
    pub fn is_early(&self) -> bool {
        self.poller.elapsed() < TIME_TO_SHOW
    }

    /// The object at the next look, with those of `names` that have a call of their own. `None` if it is gone.
    pub async fn next(&mut self, names: &[&str]) -> http::Result<Option<Attributes>> {
        let (reader, address) = (self.reader, self.address);
        let completed = |mut object| async move {
            (reader.complete(address, &mut object, names, &Attributes::new())).await?;
            Ok(object)
        };
        let object = self.next_with(completed).await?;
        self.note_status(object.as_ref());
        Ok(object)
    }

    /// `then` is part of the look, so that a passing fault in it is borne too.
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
        loop {
            match self.next(names).await? {
                Some(object) if self.reader.client.type_.progress(&object) == Progress::Busy => {}
                settled => return Ok(settled),
            }
        }
    }

    /// Waits for the ready status, and fails on a failed one. For a short while, it also waits for the
    /// object to be there at all, and until it `shows_write`.
    pub async fn until_ready(
        mut self,
        shows_write: impl Fn(&Attributes) -> bool,
    ) -> Result<Attributes> {
        let (reader, address) = (self.reader, self.address);
        let mut settled_holder = self.until_holder_settled().await;
        loop {
            let seen = &settled_holder.take();
            let with_holder = |object| async move {
                let other = match seen {
                    Some(other) => Some(other.clone()),
                    None => read_status_holder(reader, &object).await?,
                };
                Ok((object, other))
            };
            let Some((object, other)) = self.next_with(with_holder).await? else {
                if self.is_early() {
                    continue;
                }
                return Err(vanished(&reader.client.type_, address).into());
            };
            let holder = other.as_ref().unwrap_or(&object);
            self.note_status(Some(holder));
            if has_ready_status(&reader.client, address, holder)?
                && (shows_write(&object) || !self.is_early())
            {
                return Ok(object);
            }
        }
    }

    /// Where another object holds the status, waits a short while for that one, whose polls can be shared.
    /// Gives it unless it is busy still.
    async fn until_holder_settled(&self) -> Option<Attributes> {
        let status = self.reader.client.type_.status.as_ref()?;
        let (reader, address) = self.holder().await?;
        let is_busy = |other: &Attributes| status.progress(other) == Progress::Busy;
        briefly_while(&reader, &address, self.deadline, is_busy).await
    }

    /// The other object that holds this one's status, if the address names it.
    pub async fn holder(&self) -> Option<(Reader<'a>, Address)> {
        let known = reply::located(&self.reader.client.type_, Attributes::new(), self.address)?;
        let holder = self.deadline.run(status_holder(self.reader, &known));
        holder.await.ok()?.ok()?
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
    let settled = async {
        loop {
            let object = watch.next(&[]).await.ok()??;
            if !is_busy(&object) {
                return Some(object);
            }
        }
    };
    timeout(TIME_TO_SHOW, settled).await.ok()?
}

/// Whether an object that is in hand is ready. Fails on a failed status.
pub async fn is_ready(reader: &Reader<'_>, address: &Address, object: &Attributes) -> Result<bool> {
    let other = read_status_holder(reader, object).await?;
    has_ready_status(&reader.client, address, other.as_ref().unwrap_or(object))
}

fn has_ready_status(
    client: &TypeClient<'_>,
    address: &Address,
    holder: &Attributes,
) -> Result<bool> {
    match (client.type_.status.as_ref()).map(|status| status.progress(holder)) {
        None | Some(Progress::Ready) => Ok(true),
        Some(Progress::Busy) => Ok(false),
        Some(Progress::Failed | Progress::Gone) => Err(failure(client, address, holder)),
    }
}

/// The other object whose status counts for this one, as a volume's does for its attachment.
async fn status_holder<'a>(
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

async fn read_status_holder(
    reader: &Reader<'_>,
    object: &Attributes,
) -> http::Result<Option<Attributes>> {
    match status_holder(reader, object).await? {
        Some((other, address)) => other.read_existing(&address, &[]).await.map(Some),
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
    let value = (client.type_.status.as_ref()).and_then(|status| status.value(object));
    format!(
        "{} has the status {}. {}",
        client.type_.import_id(address),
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
