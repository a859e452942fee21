//! Waiting for an object's status.

use std::time::Duration;

use anyhow::{Result, anyhow};

use super::client::TypeClient;
use super::errors::vanished;
use super::read::Reader;
use crate::catalog::{Address, Attributes, Progress, json};
use crate::http::{self, Deadline, Poller};

/// How long a write that was only accepted may take to show at all.
pub(super) const TIME_TO_SHOW: Duration = Duration::from_secs(15);

/// Reads one object again and again.
pub(super) struct Watch<'a> {
    reader: &'a Reader<'a>,
    address: &'a Address,
    poller: Poller<'a>,
}

impl<'a> Watch<'a> {
    pub fn new(reader: &'a Reader<'a>, address: &'a Address, deadline: &'a Deadline) -> Self {
        // Magnum answers 400 for a cluster that it has only half recorded.
        let poller = Poller::new(deadline, reader.client.type_.import_id(address))
            .tolerating(|error, elapsed| error.status() == Some(400) && elapsed < TIME_TO_SHOW);
        Self {
            reader,
            address,
            poller,
        }
    }

    /// Reads once more after an interruption or a timeout, in case the object is ready by then.
    #[must_use]
    pub fn with_last_look(mut self) -> Self {
        self.poller = self.poller.with_last_look();
        self
    }

    /// Whether a write may still be about to show.
    pub fn is_early(&self) -> bool {
        self.poller.elapsed() < TIME_TO_SHOW
    }

    /// The object at the next look, with those of `names` that have a call of their own. `None` if it is gone.
    pub async fn next(&mut self, names: &[&str]) -> http::Result<Option<Attributes>> {
        let (reader, address) = (self.reader, self.address);
        let object = (self.poller.next(|| reader.read_with(address, names))).await?;
        self.note_status(object.as_ref());
        Ok(object)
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
        let look = || async move {
            let Some(object) = reader.read(address).await? else {
                return Ok(None);
            };
            let other = status_holder(reader, &object).await?;
            Ok(Some((object, other)))
        };
        loop {
            let Some((object, other)) = self.poller.next(look).await? else {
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

    fn note_status(&mut self, object: Option<&Attributes>) {
        let status = self.reader.client.type_.status.as_ref();
        if let Some(value) = object.and_then(|object| status?.value(object)) {
            self.poller.note(format!("its status was {value}"));
        }
    }
}

/// Whether an object that is in hand is ready. Fails on a failed status.
pub(super) async fn is_ready(
    reader: &Reader<'_>,
    address: &Address,
    object: &Attributes,
) -> Result<bool> {
    let other = status_holder(reader, object).await?;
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
async fn status_holder(
    reader: &Reader<'_>,
    object: &Attributes,
) -> http::Result<Option<Attributes>> {
    let status = reader.client.type_.status.as_ref();
    if let Some(name) = status.and_then(|status| status.of.as_ref())
        && let Some(id) = json::given(object, name).and_then(json::text)
        && let Some(other) = reader.referred(name).await?
    {
        return other.read_existing(&Address::of(id), &[]).await.map(Some);
    }
    Ok(None)
}

/// The error for an object that has a failed status.
pub(super) fn failure(
    client: &TypeClient<'_>,
    address: &Address,
    object: &Attributes,
) -> anyhow::Error {
    let status = status_and_reason(client, address, object);
    anyhow!("{status}\nMend the cause, then apply again.")
}

/// What the server says of the object, if it has a failed status.
pub(super) fn failure_of(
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
pub(super) fn reason(client: &TypeClient<'_>, object: &Attributes) -> String {
    match (client.type_.status.as_ref()).and_then(|status| status.reason(object)) {
        Some(reason) => format!("The server says: {}", client.scrub(&reason)),
        None => "The server gives no reason; its logs may.".into(),
    }
}
