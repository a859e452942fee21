//! What the statuses seen since a write say about its outcome. No I/O.

use std::time::Duration;

use crate::catalog::{Attributes, Progress, Status, json};

/// How long a write that was only accepted usually takes to show at all.
pub const TIME_TO_SHOW: Duration = Duration::from_secs(15);

/// How long it may take. Magnum keeps a cluster's old status until its driver has answered.
const LONGEST_TIME_TO_SHOW: Duration = Duration::from_secs(120);

const UPDATED_AT: &str = "updated_at";

/// Follows one object's status from a write onwards.
pub struct Course<'a> {
    status: &'a Status,
    /// The object before the write. Where that is not known, the first look stands in.
    before: Option<Attributes>,
    /// The service has only queued the write, so the old status may outlast its answer.
    is_queued: bool,
    was_busy: bool,
    resting_since: Option<Duration>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outlook {
    /// It is busy, or still shows a failure from before the write.
    Underway,
    /// It has a ready status, which may be the old one still.
    Ready,
    /// It was busy, and has had a ready status again for this long.
    ReadyAgain(Duration),
    Failed,
}

impl<'a> Course<'a> {
    pub fn new(status: &'a Status, before: &Attributes, is_queued: bool) -> Self {
        Self {
            status,
            before: status.value(before).map(|_| before.clone()),
            is_queued,
            was_busy: false,
            resting_since: None,
        }
    }

    /// For a write that makes the object busy before it is answered, even if no look sees that.
    #[must_use]
    pub fn busy_already(self, was_busy: bool) -> Self {
        Self { was_busy, ..self }
    }

    /// `elapsed` is the time since the write.
    pub fn see(&mut self, object: &Attributes, elapsed: Duration) -> Outlook {
        self.before.get_or_insert_with(|| object.clone());
        match self.status.progress(object) {
            Progress::Busy => {
                (self.was_busy, self.resting_since) = (true, None);
                Outlook::Underway
            }
            Progress::Failed if elapsed < self.time_as_old_failure(object) => Outlook::Underway,
            Progress::Failed | Progress::Gone => Outlook::Failed,
            Progress::Ready if self.was_busy => {
                let since = *self.resting_since.get_or_insert(elapsed);
                Outlook::ReadyAgain(elapsed.saturating_sub(since))
            }
            Progress::Ready => Outlook::Ready,
        }
    }

    /// Whether the object has the status that it had before the write.
    pub fn has_old_status(&self, object: &Attributes) -> bool {
        let before = self.before.as_ref();
        before.is_some_and(|before| self.status.value(before) == self.status.value(object))
    }

    /// How long this failure may pass for the one from before the write.
    fn time_as_old_failure(&self, object: &Attributes) -> Duration {
        let may_be_old = self.is_queued && !self.was_busy && self.has_old_status(object);
        let Some(before) = self.before.as_ref().filter(|_| may_be_old) else {
            return Duration::ZERO;
        };
        let reason = self.status.reason(before);
        let time = json::given(before, UPDATED_AT);
        if reason.is_some() && reason != self.status.reason(object) {
            Duration::ZERO
        } else if time.is_some() && time != json::given(object, UPDATED_AT) {
            // Taking the write, or a health check, moves that time too.
            TIME_TO_SHOW
        } else {
            LONGEST_TIME_TO_SHOW
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::Outlook::{Failed, Ready, ReadyAgain, Underway};
    use super::*;

    /// Each look is `status/reason/updated_at`, with the second at which it is made.
    fn last_outlook(before: &str, is_queued: bool, looks: &[(&str, u64)]) -> Outlook {
        let status = json!({"ready": ["ok"], "failed": ["failed*"], "reason": "why"});
        let status: Status = serde_json::from_value(status).unwrap();
        let object = |text: &str| -> Attributes {
            let fields = ["status", "why", UPDATED_AT].into_iter();
            let pairs = fields.zip(text.split('/'));
            pairs.map(|(key, text)| (key.into(), text.into())).collect()
        };
        let mut course = Course::new(&status, &object(before), is_queued);
        let mut outlook = Underway;
        for (look, second) in looks {
            outlook = course.see(&object(look), Duration::from_secs(*second));
        }
        outlook
    }

    #[test]
    fn only_a_new_failure_counts() {
        let old = "failed/quota/1";
        assert_eq!(last_outlook(old, true, &[(old, 60)]), Underway);
        assert_eq!(last_outlook(old, true, &[(old, 120)]), Failed);
        assert_eq!(last_outlook(old, false, &[(old, 0)]), Failed);
        assert_eq!(last_outlook(old, true, &[("busy", 1), (old, 2)]), Failed);
        assert_eq!(last_outlook(old, true, &[("failed/host/1", 1)]), Failed);
        assert_eq!(last_outlook(old, true, &[("failed/quota/2", 1)]), Underway);
        assert_eq!(last_outlook(old, true, &[("failed/quota/2", 15)]), Failed);
        assert_eq!(last_outlook("ok", true, &[(old, 0)]), Failed);
    }

    #[test]
    fn a_ready_status_has_come_back_only_after_a_busy_one() {
        assert_eq!(last_outlook("ok", true, &[("ok", 0), ("ok", 600)]), Ready);
        let looks = [("busy", 0), ("ok", 1), ("busy", 2), ("ok", 3), ("ok", 8)];
        let rested = Duration::from_secs(5);
        assert_eq!(last_outlook("ok", true, &looks), ReadyAgain(rested));
    }
}
