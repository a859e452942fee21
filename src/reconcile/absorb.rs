//! The only way from a server's reply into a record: create, refresh, update and their failures all pass here.

use serde_json::Value as Json;

use super::declared::{Declared, DeclaredKey, Secrecy, Want};
use super::observed::{Observed, Seen};
use super::private_state::{Drift, ServerSpelling, UnconfirmedWrite};
use super::record::Record;
use super::written::{Written, is_ignored, kept_old_value};
use crate::catalog::hooks::server_networks::NETWORKS;
use crate::catalog::{Attributes, Place, Progress, compare, json};

/// Stands in for a secret that has changed, where the state would show it.
const CHANGED_OUTSIDE: &str = "(changed outside)";

/// What the user should hear about a reply. Each names an attribute as the catalogue does.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// The server took a value and shows this one, which plans accept from now on.
    NotKept(String, Json),
    /// The server took a value and shows this one, as if it had been given none.
    Ignored(String, Json),
    /// The server took an update, has settled, and still shows the old value.
    NotDone(String),
    /// The object waits between the steps of an update that this resource did not see stop.
    BetweenSteps(String),
    /// An element of a server's list has never been seen among its interfaces.
    NeverAttached(String),
}

impl Record {
    /// Takes in the object as the server has just shown it, after `written` if this was a write.
    /// A declared value that it no longer has is replaced by the one that it has.
    pub fn absorb(&mut self, reply: &Attributes, written: Option<&Written>) -> Vec<Finding> {
        self.absorb_quoting(&self.declared.clone(), reply, written)
    }

    /// The same for a reply that may quote the secrets of `sent`, which need not have been accepted.
    pub(super) fn absorb_quoting(
        &mut self,
        sent: &Declared,
        reply: &Attributes,
        written: Option<&Written>,
    ) -> Vec<Finding> {
        if let Some(written) = written {
            self.private.reply_may_hold_secret = !written.is_settled;
            (self.private)
                .revise(|name, memory| memory.is_unfinished &= !written.sent.contains_key(name));
        }
        self.private.reply_may_hold_secret &= !self.private.write_only.is_empty();
        self.follow_address(reply);
        self.hide_secrets(sent, reply);

        let mut findings = Vec::new();
        if !self.follow_interfaces(reply) {
            findings.push(Finding::NeverAttached(NETWORKS.into()));
        }
        if self.is_unedited_import() {
            self.absorb_imported(reply);
        } else {
            // The answer to an action says nothing of what was asked.
            if self.type_().is_readable() {
                findings.extend(self.absorb_declared(reply, written));
                findings.extend(self.note_steps(reply));
            }
            let before = self.view.resource.clone();
            self.show(reply, written);
            self.note_unmanaged_drift(before);
        }
        findings
    }

    fn note_drift(&mut self, name: &str, before: Json, now: &Json) {
        let attribute = self.declared.type_.attribute(name);
        self.private.remember(name, |memory| {
            let drift = memory.drift.take().unwrap_or(Drift { before });
            memory.drift =
                Some(drift).filter(|drift| !compare::same(attribute, &drift.before, now));
        });
    }

    /// The configuration may have a create-only value that no apply has recorded.
    fn note_unmanaged_drift(&mut self, view_before: Attributes) {
        for (name, before) in view_before {
            let now = self.view.resource.get(&name).unwrap_or(&Json::Null);
            let is_watched = before != *now
                && self.declared.type_.is_settable(&name)
                && self.declared.keeps_configured_form(&name)
                && self.declared.key(&name).is_none()
                && !self.private.hides_any(&[vec![name.clone()]]);
            if is_watched && (self.has_drifted(&name) || !json::is_empty(&before)) {
                let now = now.clone();
                self.note_drift(&name, before, &now);
            }
        }
    }

    fn absorb_declared(&mut self, reply: &Attributes, written: Option<&Written>) -> Vec<Finding> {
        let declared = self.declared.clone();
        let observed = Observed::of_reply(&declared.type_, reply);
        let is_busy = self.type_().progress(reply) == Progress::Busy;
        let earlier = self.private.clone();
        self.private.revise(|_, memory| {
            memory.unconfirmed_write = None;
            memory.has_create_only_drift = false;
        });
        let mut findings = Vec::new();
        for (position, key) in declared.keys.iter().enumerate() {
            if key.secrecy == Secrecy::WriteOnly || key.is_unset() {
                continue;
            }
            let (name, earlier) = (&key.name, earlier.memory(&key.name));
            let write = written.filter(|written| written.sent.contains_key(name));
            if write.is_none() && self.is_overwritten(key, reply) {
                match declared.type_.attribute(name).place {
                    Place::File => {
                        self.declared.content_sha256 = Want::Value(CHANGED_OUTSIDE.into())
                    }
                    _ => self.declared.keys[position].value = CHANGED_OUTSIDE.into(),
                }
                continue;
            }
            let actual = match observed.seen(name, &key.value) {
                Seen::Value(actual) => actual,
                // The server may never have heard of an attribute that the catalogue lacks.
                _ if write.is_some()
                    && !declared.type_.attributes.contains_key(name)
                    && declared.type_.attribute(name).is_returned() =>
                {
                    &Json::Null
                }
                _ => {
                    self.private.remember(name, |memory| {
                        memory.has_create_only_drift |= earlier.has_create_only_drift;
                    });
                    continue;
                }
            };
            let reading = Reading {
                declared: &declared,
                key,
                reply,
                actual,
            };
            let finding = match (write, &earlier.unconfirmed_write) {
                (Some(write), _) => self.judge_write(&reading, write),
                (None, Some(write)) if is_busy => self.leave_unconfirmed(name, write.clone()),
                (None, Some(UnconfirmedWrite::Created)) => self.learn(&reading, &key.value, true),
                (None, Some(UnconfirmedWrite::UpdatedFrom(before)))
                    if !reading.still_has(before) =>
                {
                    self.learn(&reading, &key.value, false)
                }
                _ => {
                    self.follow_drift(&reading, position);
                    None
                }
            };
            if matches!(finding, Some(Finding::Ignored(..))) {
                self.follow_drift(&reading, position);
            }
            findings.extend(finding);
        }
        findings
    }

    /// Puts what the object has in the place of the key at `position`, unless that could cause a replacement.
    fn follow_drift(&mut self, reading: &Reading<'_>, position: usize) {
        let Reading { declared, key, .. } = *reading;
        let (name, attribute) = (&key.name, declared.type_.attribute(&key.name));
        if declared.is_ignored_after_create(name) {
            return;
        }
        let Some(value) = self.drifted(reading).filter(|value| *value != key.value) else {
            return;
        };
        if declared.keeps_configured_form(name) {
            return (self.private).remember(name, |memory| memory.has_create_only_drift = true);
        }
        let before = match declared.is_secret(key) || self.private.hides_any(&key.leaves()) {
            true => Json::Null,
            false => attribute.without_secret_keys(&key.value),
        };
        self.note_drift(name, before, &attribute.without_secret_keys(&value));
        self.declared.keys[position].value = value;
    }

    fn leave_unconfirmed(&mut self, name: &str, write: UnconfirmedWrite) -> Option<Finding> {
        (self.private).remember(name, |memory| memory.unconfirmed_write = Some(write));
        None
    }

    fn judge_write(&mut self, reading: &Reading<'_>, write: &Written) -> Option<Finding> {
        let Reading { declared, key, .. } = *reading;
        let (name, attribute) = (&key.name, declared.type_.attribute(&key.name));
        // A map's keys that the plan did not change may have been sent as someone else set them.
        let sent = match (&key.value, write.sent.get(name)) {
            (Json::Object(_), Some(sent)) => compare::project(attribute, &key.value, sent),
            (value, _) => value.clone(),
        };
        if write.is_settled || reading.shows(&sent) {
            return self.learn(reading, &sent, !write.sent_nulls);
        }
        let unconfirmed = match &write.before {
            None => UnconfirmedWrite::Created,
            // An old value that is a secret cannot be kept. The next read then takes any difference for drift.
            Some(_) if declared.is_secret(key) || self.private.hides_any(&key.leaves()) => {
                return None;
            }
            Some(before) => {
                let before = attribute.without_secret_keys(before.get(name).unwrap_or(&Json::Null));
                UnconfirmedWrite::UpdatedFrom(compare::project(attribute, &key.value, &before))
            }
        };
        self.leave_unconfirmed(name, unconfirmed)
    }

    /// Remembers what the server has made of a value, so that only a later change of that is drift.
    /// A value that it has ignored is not accepted in this way.
    fn learn(
        &mut self,
        reading: &Reading<'_>,
        sent: &Json,
        leaves_out_null: bool,
    ) -> Option<Finding> {
        let Reading { declared, key, .. } = *reading;
        let (name, attribute) = (&key.name, declared.type_.attribute(&key.name));
        let private = &mut self.private;
        let is_secret = declared.is_secret(key);
        private.remember(name, |memory| {
            memory.is_masked &= !is_secret;
            memory.server_spelling.take_if(|_| !is_secret);
            memory.is_left_to_server = false;
        });
        if reading.shows(sent) {
            return None;
        }
        if sent.is_null() && leaves_out_null {
            private.remember(name, |memory| memory.is_left_to_server = true);
            return None;
        }
        if is_secret || private.hides_any(&key.leaves()) {
            private.remember(name, |memory| memory.is_masked = true);
            return None;
        }
        let (sent, actual) = (
            attribute.without_secret_keys(sent),
            attribute.without_secret_keys(reading.actual),
        );
        let read = compare::project(attribute, &sent, &actual);
        let mut checkable = sent.clone();
        attribute.drop_masked_keys(&mut checkable, &actual);
        let is_another = !sent.is_null() && !compare::resembles(attribute, &checkable, &actual);
        // Only a real service has shown that the catalogue says where a reply has the value.
        let is_proved = declared.type_.verified && declared.type_.attributes.contains_key(name);
        if is_another && is_proved && is_ignored(attribute, &checkable, &actual) {
            return Some(Finding::Ignored(name.clone(), read));
        }
        let finding = is_another.then(|| Finding::NotKept(name.clone(), read.clone()));
        private.remember(name, |memory| {
            memory.server_spelling = Some(ServerSpelling { sent, read });
        });
        finding
    }

    /// The key's value in the state from now on, unless the object plainly has the one that is there.
    fn drifted(&mut self, reading: &Reading<'_>) -> Option<Json> {
        let Reading { declared, key, .. } = *reading;
        let (name, attribute) = (&key.name, declared.type_.attribute(&key.name));
        let memory = self.private.memory(name);
        let is_secret = declared.is_secret(key);
        let is_hidden =
            key.secrecy == Secrecy::Plain && (is_secret || self.private.hides_any(&key.leaves()));
        let is_servers_choice = key.value.is_null()
            && (memory.is_left_to_server
                || !attribute.takes_null()
                || declared.is_create_only(name));
        if is_servers_choice || ((is_secret || is_hidden) && memory.is_masked) {
            return None;
        }
        let open_part = attribute.without_secret_keys(&key.value);
        let actual = attribute.without_secret_keys(reading.actual);
        let value = match memory.server_spelling.clone().filter(|_| !is_secret) {
            Some(spelling) if reading.shows(&spelling.sent) => {
                (self.private).remember(name, |memory| memory.server_spelling = None);
                spelling.sent
            }
            Some(spelling) if compare::satisfies(attribute, &spelling.read, &actual) => {
                spelling.sent
            }
            _ if reading.shows(&key.value) => return None,
            _ if is_hidden => return Some(CHANGED_OUTSIDE.into()),
            _ => compare::project(attribute, &open_part, &actual),
        };
        Some(with_secret_keys(value, &key.value, &open_part))
    }

    /// Whether data that no read shows has another fingerprint than when it was last seen.
    fn is_overwritten(&self, key: &DeclaredKey, reply: &Attributes) -> bool {
        let Some(fingerprint) = &self.type_().attribute(&key.name).fingerprint else {
            return false;
        };
        let (before, now) = (
            json::given(&self.view.resource, fingerprint),
            json::given(reply, fingerprint),
        );
        before.is_some()
            && now.is_some()
            && before != now
            && !key.value.is_null()
            && !self.declared.is_ignored_after_create(&key.name)
            && !self.declared.keeps_configured_form(&key.name)
    }

    /// Forgets the stopped updates that have come to an end.
    fn note_steps(&mut self, reply: &Attributes) -> Vec<Finding> {
        let (type_, is_busy) = (
            &self.declared.type_,
            self.type_().progress(reply) == Progress::Busy,
        );
        self.private.revise(|name, memory| {
            memory.is_unfinished &= is_busy || type_.is_between_steps(name, reply);
        });
        let others = self.declared.keys_at(Secrecy::ALL).filter(|key| {
            !self.private.memory(&key.name).is_unfinished
                && type_.is_between_steps(&key.name, reply)
        });
        others
            .map(|key| Finding::BetweenSteps(key.name.clone()))
            .collect()
    }
}

/// One declared key, and what a reply says of its attribute.
#[derive(Clone, Copy)]
struct Reading<'a> {
    declared: &'a Declared,
    key: &'a DeclaredKey,
    reply: &'a Attributes,
    actual: &'a Json,
}

impl Reading<'_> {
    /// Whether the reply has all of `value` that a reply can show.
    fn shows(&self, value: &Json) -> bool {
        let attribute = self.declared.type_.attribute(&self.key.name);
        (self.declared).is_met(&self.key.name, &attribute.readable_part(value), self.reply)
    }

    /// Whether the reply still has the value from before an update.
    fn still_has(&self, before: &Json) -> bool {
        let attribute = self.declared.type_.attribute(&self.key.name);
        let actual = compare::project(attribute, &self.key.value, self.actual);
        kept_old_value(attribute, &self.key.value, before, &actual)
    }
}

/// Puts back the keys of `stored` that a read cannot show.
fn with_secret_keys(mut value: Json, stored: &Json, open_part: &Json) -> Json {
    if let (Json::Object(map), Json::Object(stored)) = (&mut value, stored) {
        let secret = stored
            .iter()
            .filter(|(key, _)| open_part.get(key).is_none());
        map.extend(secret.map(|(key, value)| (key.clone(), value.clone())));
    }
    value
}
