//! Waiting for an object's status.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use tokio::time::Instant;

use super::Api;
use crate::catalog::{Address, Attributes, Progress, Status, json};
use crate::http::{self, Backoff, Deadline};

/// How long a write that was only accepted may take to show at all.
pub(super) const TIME_TO_SHOW: Duration = Duration::from_secs(15);

impl Api<'_> {
    /// The status that is in the object itself.
    fn own_status(&self) -> Option<&Status> {
        self.type_
            .status
            .as_ref()
            .filter(|status| status.of.is_none())
    }

    pub(super) fn is_deleted(&self, object: &Attributes) -> bool {
        self.own_status()
            .is_some_and(|status| status.progress(object) == Progress::Gone)
    }

    pub(super) fn progress(&self, object: &Attributes) -> Progress {
        self.own_status()
            .map_or(Progress::Ready, |status| status.progress(object))
    }

    /// Reads until `judge` gives an answer. A passing fault does not end the wait, as the deadline does.
    pub(super) async fn watch<T, F: Future<Output = Result<Option<T>>>>(
        &self,
        address: &Address,
        deadline: &Deadline,
        mut judge: impl FnMut(Option<Attributes>) -> F,
    ) -> Result<T> {
        let mut backoff = Backoff::default();
        let mut last_seen = String::new();
        // Magnum answers 400 for a cluster that it has only half recorded.
        let began = Instant::now();
        let may_pass = |error: &http::Error| {
            error.is_transient() || (error.status() == Some(400) && began.elapsed() < TIME_TO_SHOW)
        };
        let stopped = loop {
            let look = async {
                let object = self.read(address).await?;
                let status = object
                    .as_ref()
                    .and_then(|object| self.own_status()?.value(object));
                last_seen = status
                    .map(|status| format!(" (its status was {status})"))
                    .unwrap_or_default();
                judge(object).await
            };
            match deadline.run(look).await {
                Ok(Ok(Some(answer))) => return Ok(answer),
                Ok(Ok(None)) => {}
                Ok(Err(error)) if error.downcast_ref().is_some_and(may_pass) => {
                    last_seen = format!(" (the last read failed: {error})")
                }
                Ok(Err(error)) => return Err(error),
                Err(stopped) => break stopped,
            }
            if let Err(stopped) = deadline.pause(&mut backoff).await {
                break stopped;
            }
        };
        bail!(
            "stopped waiting for {}{last_seen}: {stopped}",
            self.type_.import_id(address)
        )
    }

    /// Waits for the ready status. For a short while, it also waits for the object to be there and to be `as_written`.
    pub(super) async fn until_ready(
        &self,
        address: &Address,
        deadline: &Deadline,
        as_written: impl Fn(&Attributes) -> bool,
    ) -> Result<Attributes> {
        let began = Instant::now();
        self.watch(address, deadline, |object| {
            let is_early = began.elapsed() < TIME_TO_SHOW;
            let has_shown = object.as_ref().is_some_and(&as_written);
            async move {
                match object {
                    None if is_early => Ok(None),
                    None => Err(self.vanished(address)),
                    Some(object) => Ok((self.is_ready(address, &object).await?
                        && (has_shown || !is_early))
                        .then_some(object)),
                }
            }
        })
        .await
    }

    /// Fails on a failed status.
    pub(super) async fn is_ready(&self, address: &Address, object: &Attributes) -> Result<bool> {
        let Some(status) = &self.type_.status else {
            return Ok(true);
        };
        let other = match &status.of {
            Some(name) => self.read_referred(name, object).await?,
            None => None,
        };
        let holder = other.as_ref().unwrap_or(object);
        match status.progress(holder) {
            Progress::Ready => Ok(true),
            Progress::Busy => Ok(false),
            Progress::Failed | Progress::Gone => Err(self.failure(address, holder)),
        }
    }

    async fn read_referred(&self, name: &str, object: &Attributes) -> Result<Option<Attributes>> {
        let (Some(api), Some(id)) = (
            self.referred(name).await?,
            json::given(object, name).and_then(json::text),
        ) else {
            return Ok(None);
        };
        let address = Address {
            id,
            ..Address::default()
        };
        Ok(Some(
            api.read(&address)
                .await?
                .ok_or_else(|| api.vanished(&address))?,
        ))
    }

    pub(super) fn failure(&self, address: &Address, object: &Attributes) -> anyhow::Error {
        anyhow!(
            "{}\nMend the cause, then apply again.",
            self.status_and_reason(address, object)
        )
    }

    /// What the server says of an object that has a failed status.
    pub fn failure_of(&self, address: &Address, object: &Attributes) -> Option<String> {
        (self.progress(object) == Progress::Failed).then(|| self.status_and_reason(address, object))
    }

    fn status_and_reason(&self, address: &Address, object: &Attributes) -> String {
        let status = self.type_.status.as_ref();
        let value = status
            .and_then(|status| status.value(object))
            .unwrap_or_default();
        let reason = match status.and_then(|status| status.reason(object)) {
            Some(reason) => format!(
                "The server says: {}",
                http::scrub(&reason, self.secrets.iter().map(String::as_str))
            ),
            None => "The server gives no reason; its logs may.".into(),
        };
        format!(
            "{} has the status {value}. {reason}",
            self.type_.import_id(address)
        )
    }

    pub(super) fn vanished(&self, address: &Address) -> anyhow::Error {
        anyhow!(
            "{} no longer exists. Run plan again to have it made anew.",
            self.type_.import_id(address)
        )
    }
}
