//! The only way from a server's reply into a record: create, refresh, update and their failures all pass here.

use serde_json::Value as Json;

use super::declared::{Declared, DeclaredKey, Secrecy, Want};
use super::observed::{Observed, Seen};
use super::private_state::{Echo, Unjudged};
use super::record::Record;
use super::written::{Written, kept_old_value};
use crate::catalog::{Attributes, Place, Progress, compare, json};

/// Stands in for a secret that has changed, where the state would show it.
const CHANGED_OUTSIDE: &str = "(changed outside)";

/// What the user should hear about a reply. Each names an attribute as the catalogue does.
#[derive(Debug, Clone, PartialEq)]
pub enum Finding {
    /// The server took a value and shows this one, which plans accept from now on.
    NotKept(String, Json),
    /// The server took an update, has settled, and still shows the old value.
    NotDone(String),
    /// The object waits between the steps of an update that this resource did not see stop.
    BetweenSteps(String),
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
            self.private.is_untraced = !written.is_settled;
            self.private
                .unfinished
                .retain(|name| !written.sent.contains_key(name));
        }
        self.private.is_untraced &= !self.private.write_only.is_empty();
        self.follow_address(reply);
        self.hide_secrets(sent, reply);

        let mut findings = Vec::new();
        if self.private.manages_nothing {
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
        let (attribute, noted) = (
            self.declared.type_.attribute(name),
            &mut self.private.before_drift,
        );
        if compare::same(attribute, noted.entry(name).or_insert(before), now) {
            noted.remove(name);
        }
    }

    /// The configuration may have a create-only value that no apply has recorded.
    fn note_unmanaged_drift(&mut self, view_before: Attributes) {
        for (name, before) in view_before {
            let now = self.view.resource.get(&name).cloned().unwrap_or_default();
            let is_watched = self.declared.type_.is_settable(&name)
                && self.declared.keeps_configured_form(&name)
                && self.declared.key(&name).is_none()
                && !self.private.hides_any(&[vec![name.clone()]]);
            let is_noted = self.private.before_drift.contains_key(&name);
            if is_watched && before != now && (is_noted || !json::is_empty(&before)) {
                self.note_drift(&name, before, &now);
            }
        }
    }

    fn absorb_imported(&mut self, reply: &Attributes) {
        let is_first_read = self.is_unread();
        if is_first_read {
            // A move knows only what the old state said of the address.
            for (name, value) in self.type_().parameters_in(reply) {
                self.private.parameters.entry(name).or_insert(value);
            }
        }
        self.show(reply, None);
        let (before, type_) = (&self.declared, self.type_());
        let mut values = self.view.settable(type_);
        for (name, value) in &mut values {
            type_.attribute(name).keep_settable_fields(value);
        }
        let mut reads_otherwise = Vec::new();
        for key in before
            .keys
            .iter()
            .filter(|key| before.keeps_configured_form(&key.name))
        {
            let now = values.insert(key.name.clone(), key.value.clone());
            if !compare::same(
                type_.attribute(&key.name),
                &key.value,
                &now.unwrap_or_default(),
            ) {
                reads_otherwise.push(key.name.clone());
            }
        }
        let keys = values
            .into_iter()
            .map(|(name, value)| DeclaredKey::new(type_, Secrecy::Plain, &name, value));
        self.declared.keys = keys.collect();
        self.private.reads_otherwise = reads_otherwise.into_iter().collect();
    }

    fn absorb_declared(&mut self, reply: &Attributes, written: Option<&Written>) -> Vec<Finding> {
        let declared = self.declared.clone();
        let observed = Observed::of_reply(&declared.type_, reply);
        let is_busy = self.type_().progress(reply) == Progress::Busy;
        let unjudged = std::mem::take(&mut self.private.unjudged);
        let previously_otherwise = std::mem::take(&mut self.private.reads_otherwise);
        let mut findings = Vec::new();
        for (position, key) in declared.keys.iter().enumerate() {
            let name = &key.name;
            if key.secrecy == Secrecy::WriteOnly {
                continue;
            }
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
                _ if write.is_some() && !declared.type_.attributes.contains_key(name) => {
                    &Json::Null
                }
                _ => {
                    self.private
                        .reads_otherwise
                        .extend(previously_otherwise.get(name).cloned());
                    continue;
                }
            };
            let reading = Reading {
                declared: &declared,
                key,
                reply,
                actual,
            };
            match (write, unjudged.get(name)) {
                (Some(write), _) => findings.extend(self.judge_write(&reading, write)),
                (None, Some(write)) if is_busy => {
                    drop(self.private.unjudged.insert(name.clone(), write.clone()))
                }
                (None, Some(Unjudged::Created)) => {
                    findings.extend(self.learn(&reading, &key.value, true))
                }
                (None, Some(Unjudged::UpdatedFrom(before))) if !reading.still_has(before) => {
                    findings.extend(self.learn(&reading, &key.value, false))
                }
                _ if declared.is_ignored_after_create(name) => {}
                _ => {
                    let Some(value) = self.drifted(&reading) else {
                        continue;
                    };
                    if !declared.keeps_configured_form(name) {
                        let is_open =
                            !declared.is_secret(key) && !self.private.hides_any(&key.leaves());
                        let attribute = declared.type_.attribute(name);
                        let open = |value: &Json| attribute.without_secret_keys(value);
                        if value != key.value {
                            let before = if is_open {
                                open(&key.value)
                            } else {
                                Json::Null
                            };
                            self.note_drift(name, before, &open(&value));
                        }
                        self.declared.keys[position].value = value;
                    } else if value != key.value {
                        self.private.reads_otherwise.insert(name.clone());
                    }
                }
            }
        }
        findings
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
        let unjudged = match &write.before {
            None => Unjudged::Created,
            // An old value that is a secret cannot be kept. The next read then takes any difference for drift.
            Some(_) if declared.is_secret(key) || self.private.hides_any(&key.leaves()) => {
                return None;
            }
            Some(before) => {
                let before = attribute.without_secret_keys(before.get(name).unwrap_or(&Json::Null));
                Unjudged::UpdatedFrom(compare::project(attribute, &key.value, &before))
            }
        };
        self.private.unjudged.insert(name.clone(), unjudged);
        None
    }

    /// Remembers what the server has made of a value, so that only a later change of that is drift.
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
        if is_secret {
            private.masked.remove(name);
        } else {
            private.echoes.remove(name);
        }
        private.left_to_server.remove(name);
        if reading.shows(sent) {
            return None;
        }
        if sent.is_null() && leaves_out_null {
            private.left_to_server.insert(name.clone());
            return None;
        }
        if is_secret || private.hides_any(&key.leaves()) {
            private.masked.insert(name.clone());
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
        let finding = is_another.then(|| Finding::NotKept(name.clone(), read.clone()));
        private.echoes.insert(name.clone(), Echo { sent, read });
        finding
    }

    /// The key's value in the state from now on, unless the object plainly has the one that is there.
    fn drifted(&mut self, reading: &Reading<'_>) -> Option<Json> {
        let Reading { declared, key, .. } = *reading;
        let (name, attribute) = (&key.name, declared.type_.attribute(&key.name));
        let private = &mut self.private;
        let is_secret = declared.is_secret(key);
        let is_hidden =
            key.secrecy == Secrecy::Plain && (is_secret || private.hides_any(&key.leaves()));
        let is_servers_choice = key.value.is_null()
            && (private.left_to_server.contains(name)
                || !attribute.takes_null()
                || declared.is_create_only(name));
        if is_servers_choice || ((is_secret || is_hidden) && private.masked.contains(name)) {
            return None;
        }
        let open_part = attribute.without_secret_keys(&key.value);
        let actual = attribute.without_secret_keys(reading.actual);
        let value = match private.echoes.get(name).filter(|_| !is_secret).cloned() {
            Some(echo) if reading.shows(&echo.sent) => {
                private.echoes.remove(name);
                echo.sent
            }
            Some(echo) if compare::satisfies(attribute, &echo.read, &actual) => echo.sent,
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
        let unfinished = &mut self.private.unfinished;
        unfinished.retain(|name| is_busy || type_.is_between_steps(name, reply));
        let others = (self.declared.keys.iter()).filter(|key| {
            !unfinished.contains(&key.name) && type_.is_between_steps(&key.name, reply)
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
        let open_part = self
            .declared
            .type_
            .attribute(&self.key.name)
            .without_secret_keys(value);
        self.declared.is_met(&self.key.name, &open_part, self.reply)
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
