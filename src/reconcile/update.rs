//! From the decisions of a plan to a request, and from its outcome to the next record.

use serde_json::{Value as Json, json};

use super::absorb::Finding;
use super::decide::{Decision, Decisions};
use super::declared::{Declared, Secrecy, Want};
use super::observed::{Observed, Seen};
use super::record::Record;
use super::removal::removed_keys;
use super::written::{Written, kept_old_value};
use crate::catalog::hooks::server_networks::{NETWORKS, is_networks};
use crate::catalog::{Attribute, Attributes, Operation, Place, WhenRemoved, compare, json};

pub struct Update<'a> {
    pub wanted: &'a Declared,
    pub prior: &'a Record,
    decisions: Decisions,
    /// Whether write-only values are sent whatever their version.
    is_adoption: bool,
    /// False where the update stands in for a create, which leaves nulls out.
    sends_nulls: bool,
}

/// What to send, given a fresh read.
#[derive(Debug, Clone, Default)]
pub struct WritesToSend {
    /// The attributes to write. In a map, a null removes its key, and keys that are left out stay.
    pub changes: Attributes,
    /// Every declared attribute, for the services that want them all again.
    pub repeated: Attributes,
    /// The fresh read.
    pub before: Attributes,
}

/// How the requests of an update ended.
pub enum Ending<'a> {
    Succeeded {
        object: &'a Attributes,
        /// False if the server may still be at work, because nobody waited.
        is_settled: bool,
    },
    Failed {
        /// The attributes that the server took.
        written: &'a [String],
        /// The object, if it could still be read.
        object: Option<&'a Attributes>,
    },
}

impl<'a> Update<'a> {
    pub fn new(wanted: &'a Declared, prior: &'a Record) -> Self {
        Self {
            wanted,
            prior,
            decisions: Decisions::between(wanted, prior),
            is_adoption: false,
            sends_nulls: true,
        }
    }

    /// Takes over `object` in place of a create. `found` declares nothing yet.
    pub fn adopting(wanted: &'a Declared, found: &'a Record, object: &Attributes) -> Self {
        let mut decisions = Decisions::for_adoption(wanted, found, object);
        let sends_nulls = wanted.type_.allows(Operation::Create);
        decisions
            .0
            .retain(|name, _| sends_nulls || wanted.want(name, Secrecy::ALL) != Want::Clear);
        Self {
            wanted,
            prior: found,
            decisions,
            is_adoption: true,
            sends_nulls,
        }
    }

    pub fn needs_request(&self) -> bool {
        !self.planned_writes().is_empty()
    }

    fn planned_writes(&self) -> Vec<&str> {
        self.decisions.names(Decision::needs_request)
    }

    /// The record after an update that needs no request.
    pub fn without_request(&self) -> Record {
        let mut record = self.prior.clone();
        record.declare(self.wanted.clone());
        record
    }

    pub fn request(&self, fresh: Attributes) -> WritesToSend {
        let (wanted, type_) = (self.wanted, &self.wanted.type_);
        let observed = Observed::of_reply(type_, &fresh);
        let stored = self.stored_values(&observed);
        let mut repeated = stored.clone();
        json::merge(&mut repeated, wanted.values(&[Secrecy::WriteOnly]));

        let mut changes = Attributes::new();
        for name in self.planned_writes() {
            let attribute = type_.attribute(name);
            let values = if self.is_adoption || wanted.has_new_version(name, &self.prior.declared) {
                &repeated
            } else {
                &stored
            };
            let value = values.get(name).cloned().unwrap_or_default();
            let mut change = Attributes::new();
            if attribute.is_map(&value) {
                change.extend(
                    removed_keys(wanted, self.prior, name).map(|keys| (name.to_owned(), keys)),
                );
            }
            json::merge(
                &mut change,
                Attributes::from_iter([(name.to_owned(), value)]),
            );
            change.retain(|name, change| {
                self.decisions
                    .of(name)
                    .is_some_and(Decision::is_always_sent)
                    || attribute.without_secret_keys(change) != *change
                    || !observed.shows(wanted, name, change)
            });
            changes.append(&mut change);
        }
        WritesToSend {
            changes,
            repeated,
            before: fresh,
        }
    }

    /// The planned values, but what the plan does not change is as it was just read. Someone else
    /// may have changed that since the plan, and the plan did not say that it would be undone.
    fn stored_values(&self, observed: &Observed) -> Attributes {
        let (type_, private) = (&self.wanted.type_, &self.prior.private);
        let before = self.prior.declared.values(Secrecy::STORED);
        let mut values = self.wanted.values(Secrecy::STORED);
        for (name, value) in &mut values {
            let is_written = self.decisions.of(name).is_some_and(Decision::needs_request);
            let Seen::Value(fresh) = observed.seen(name, value) else {
                continue;
            };
            let was_compared = !self.prior.declared.is_ignored_after_create(name);
            let unchanged = match before.get(name).filter(|_| was_compared) {
                _ if private.memory(name).is_masked || type_.is_secret(name) => continue,
                _ if !is_written => value.clone(),
                Some(before) if value.is_object() => before.clone(),
                _ => continue,
            };
            let spelling = private.memory(name).server_spelling.as_ref();
            let kept = KeptAsRead {
                attribute: type_.attribute(name),
                drops_missing_keys: type_.attribute(name).is_map(value),
            };
            *value = kept.value(
                value,
                &unchanged,
                spelling.map(|spelling| &spelling.read),
                fresh,
            );
        }
        values
    }

    /// The record after the requests. If any attribute is [`Finding::NotDone`], the update has failed.
    pub fn finish(&self, request: &WritesToSend, ending: &Ending<'_>) -> (Record, Vec<Finding>) {
        let sent = request.changes.keys().map(String::as_str);
        let (failed, object): (Vec<&str>, _) = match *ending {
            Ending::Failed { written, object } => (
                sent.filter(|name| !written.iter().any(|other| other == name))
                    .collect(),
                object,
            ),
            Ending::Succeeded { object, is_settled } => (
                sent.filter(|name| is_settled && self.is_not_done(name, request, object))
                    .collect(),
                Some(object),
            ),
        };
        let mut record = self.prior.clone();
        record
            .private
            .hidden
            .extend(self.wanted.leaves(Secrecy::SECRET));
        record.declare(self.wanted_except(&failed));
        let mut stored = self.wanted.keys_at(Secrecy::STORED);
        if let Some(key) = stored.find(|key| is_networks(&self.wanted.type_, &key.name))
            && let Some(sent) = request.changes.get(NETWORKS)
        {
            let has_succeeded = matches!(ending, Ending::Succeeded { .. });
            record.note_rewiring(
                self.prior,
                key,
                sent,
                (&request.before, object),
                has_succeeded,
            );
        }

        let Ending::Succeeded { object, is_settled } = *ending else {
            let has_steps = |name: &&String| self.wanted.type_.can_stop_between_steps(name);
            let managed = record.declared.values(Secrecy::STORED);
            let unfinished = request
                .changes
                .keys()
                .filter(has_steps)
                .filter(|name| managed.contains_key(*name));
            for name in unfinished {
                (record.private).remember(name, |memory| memory.is_unfinished = true);
            }
            record.private.reply_may_hold_secret = true;
            if let Some(object) = object {
                record.absorb_quoting(self.wanted, object, None);
            }
            return (record, Vec::new());
        };
        let mut sent = request.repeated.clone();
        let is_planned = |name: &str| self.decisions.of(name).is_some_and(Decision::needs_request);
        sent.retain(|name, value| {
            let was_left_out = value.is_null() && !self.sends_nulls;
            was_left_out || (is_planned(name) && !failed.contains(&name.as_str()))
        });
        let written = Written {
            sent,
            sent_nulls: self.sends_nulls,
            before: Some(request.before.clone()),
            is_settled,
        };
        let mut findings = record.absorb_quoting(self.wanted, object, Some(&written));
        for finding in &mut findings {
            if let Finding::Ignored(name, _) = finding {
                *finding = Finding::NotDone(std::mem::take(name));
            }
        }
        findings.extend(
            failed
                .iter()
                .map(|name| Finding::NotDone((*name).to_owned())),
        );
        (record, findings)
    }

    fn is_not_done(&self, name: &str, request: &WritesToSend, object: &Attributes) -> bool {
        let (type_, private) = (&self.wanted.type_, &self.prior.private);
        let attribute = type_.attribute(name);
        let Some(change) =
            (request.changes.get(name)).filter(|_| type_.attributes.contains_key(name))
        else {
            return false;
        };
        let was_managed = self.prior.applied_keys().iter().any(|key| key.name == name);
        let is_secret =
            (self.wanted.keys.iter()).any(|key| key.name == name && self.wanted.is_secret(key));
        // The server may show a mask for a secret, and its own choice for a null.
        let old_value_proves_failure = if is_secret {
            let is_write_only = self.wanted.want(name, &[Secrecy::WriteOnly]) != Want::Unmanaged;
            was_managed && !is_write_only && !private.memory(name).is_masked
        } else {
            let gets_default = matches!(
                attribute.when_removed.as_deref(),
                Some(WhenRemoved::ServerDefault)
            );
            !change.is_null() || (was_managed && !gets_default)
        };
        let (before, after) = (
            Observed::of_reply(type_, &request.before),
            Observed::of_reply(type_, object),
        );
        let (Seen::Value(before), Seen::Value(after)) =
            (before.seen(name, change), after.seen(name, change))
        else {
            return false;
        };
        let is_known_spelling =
            (private.memory(name).server_spelling.as_ref()).is_some_and(|spelling| {
                compare::same(attribute, &spelling.sent, change)
                    && compare::satisfies(attribute, &spelling.read, after)
            });
        old_value_proves_failure
            && !is_known_spelling
            && !self.wanted.is_met(name, change, object)
            && kept_old_value(attribute, change, before, after)
    }

    /// What is wanted, with these attributes as the state had them, so that the next plan shows their change again.
    fn wanted_except(&self, failed: &[&str]) -> Declared {
        let (before, mut declared) = (&self.prior.declared, self.wanted.clone());
        let has_failed = |name: &str| failed.contains(&name);
        let write_only = declared.leaves(&[Secrecy::WriteOnly]);
        let mut paths = write_only.iter().chain(&self.prior.private.write_only);
        if paths.any(|path| path.first().is_some_and(|name| has_failed(name))) {
            declared.write_only_version = before.write_only_version.clone();
        }
        for (name, version) in &mut declared.own_versions {
            if has_failed(name) {
                *version = before.version_of(name).clone();
            }
        }
        if declared
            .type_
            .attribute_at(Place::File)
            .is_some_and(has_failed)
        {
            declared.content_sha256 = before.content_sha256.clone();
        }
        declared.keys.retain(|key| !has_failed(&key.name));
        // Of what an import lists, only a value that was to be undone is ours.
        let is_ours =
            |name: &str| !self.prior.is_unedited_import() || self.wanted.removed.contains_key(name);
        let earlier =
            (before.keys.iter()).filter(|key| has_failed(&key.name) && is_ours(&key.name));
        declared.keys.extend(earlier.cloned());
        declared
    }
}

/// Puts what was just read in the place of the parts of a value that the plan does not change.
struct KeptAsRead<'a> {
    attribute: &'a Attribute,
    /// A map's keys are sent one by one, so one that someone has removed can stay removed.
    drops_missing_keys: bool,
}

impl KeptAsRead<'_> {
    /// `spelling` is the server's spelling of `before`, which is no change by anyone.
    fn value(&self, wanted: &Json, before: &Json, spelling: Option<&Json>, fresh: &Json) -> Json {
        let attribute = self.attribute;
        let (Json::Object(keys), Json::Object(fresh_keys)) = (wanted, fresh) else {
            let is_as_expected = |expected: &Json| compare::satisfies(attribute, expected, fresh);
            let has_changed_outside = wanted == before
                && !is_as_expected(wanted)
                && !spelling.is_some_and(is_as_expected);
            return if has_changed_outside { fresh } else { wanted }.clone();
        };
        let kept = keys.iter().filter_map(|(key, value)| {
            let found = compare::entry(attribute, fresh_keys, key);
            let is_as_expected = |expected: Option<&Json>| {
                compare::satisfies(attribute, &json!({key: expected}), &json!({key: found}))
            };
            let spelling = spelling.map(|spelling| spelling.get(key));
            let value = match (before.get(key), found) {
                _ if attribute.is_secret_key(key)
                    || is_as_expected(Some(value))
                    || spelling.is_some_and(is_as_expected) =>
                {
                    value.clone()
                }
                (Some(before), Some(found)) if value.is_object() => {
                    let inner = KeptAsRead {
                        attribute: attribute.field(key),
                        ..*self
                    };
                    inner.value(value, before, spelling.flatten(), found)
                }
                (Some(before), Some(found)) if before == value => found.clone(),
                (Some(before), None)
                    if before == value && self.drops_missing_keys && attribute.mask.is_none() =>
                {
                    return None;
                }
                _ => value.clone(),
            };
            Some((key.clone(), value))
        });
        Json::Object(kept.collect())
    }
}
