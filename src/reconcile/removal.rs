//! What deleting a line asks of an object: to be as if it had been created without that line.

use serde_json::Value as Json;

use super::declared::{Declared, Removal, Secrecy, Staying};
use super::record::Record;
use crate::catalog::{Attribute, Attributes, Place, ValueType, WhenRemoved, compare, json};

impl Record {
    /// `wanted`, with what it asks by no longer setting what this record has.
    pub fn with_removals(&self, mut wanted: Declared) -> Declared {
        if wanted.has_unknown_keys(Secrecy::STORED) {
            return wanted;
        }
        let (type_, mut configured) = (self.type_(), wanted.values(Secrecy::ALL));
        // A value that has moved into the `rest` map is still set.
        let rest = type_
            .attribute_at(Place::Rest)
            .and_then(|rest| configured.get(rest)?.as_object());
        let moved = rest.into_iter().flatten();
        let moved: Attributes = moved
            .map(|(key, value)| (type_.resolve(key).unwrap_or(key).to_owned(), value.clone()))
            .collect();
        configured.extend(moved);
        let applied = self.applied(&wanted);
        let removed = (applied
            .keys()
            .filter(|name| !configured.contains_key(*name)))
        .filter_map(|name| Some((name.clone(), self.removal(&wanted, &applied, name)?)));
        wanted.removed = removed.collect();
        wanted
    }

    /// The stored values. Each write-only one whose version `wanted` changes is there too, as `true`.
    fn applied(&self, wanted: &Declared) -> Attributes {
        let mut applied = self.declared.values(Secrecy::STORED);
        let has_new_version = |name: &String| wanted.has_new_version(name, &self.declared);
        for path in &self.private.write_only {
            if path.first().is_some_and(has_new_version) && !wanted.has_unknown_keys(Secrecy::ALL) {
                let nested = (path.iter().rev()).fold(Json::Bool(true), |inner, key| {
                    Attributes::from_iter([(key.clone(), inner)]).into()
                });
                json::merge(
                    &mut applied,
                    nested.as_object().cloned().unwrap_or_default(),
                );
            }
        }
        applied
    }

    /// `None` where there is nothing of ours to undo, and nothing to tell the user.
    fn removal(&self, wanted: &Declared, applied: &Attributes, name: &str) -> Option<Removal> {
        let type_ = self.type_();
        let (attribute, memory) = (type_.attribute(name), self.private.memory(name));
        let present = applied.get(name)?;
        if self.is_unedited_import() && attribute.is_returned() && !memory.counts_as_set {
            let is_open = attribute.opens_access(present).is_some();
            return is_open.then_some(Removal::Stays(Staying::OpenSinceImport));
        }
        let ours = memory.drift.as_ref().map_or(present, |drift| &drift.before);
        let reads_as_nothing = type_.as_read(applied).get(name).is_some_and(Json::is_null);
        if attribute.asks_for_nothing(ours)
            || reads_as_nothing
            || attribute.place == Place::Local
            || wanted.is_ignored_after_create(name)
        {
            return None;
        }
        match self.undo(wanted, name, present) {
            Removal::Stays(_) if memory.drift.is_some() => None,
            stays @ Removal::Stays(_) => Some(stays),
            _ if memory.may_be_long_removed => Some(Removal::Stays(Staying::EarlierRelease)),
            undo if memory.drift.is_some() => undo_our_part(attribute, ours, present, undo),
            undo => Some(undo),
        }
    }

    /// How to take back a value that is all ours.
    fn undo(&self, wanted: &Declared, name: &str, present: &Json) -> Removal {
        let type_ = self.type_();
        let attribute = type_.attribute(name);
        // The configuration still names the attribute, with a null or empty text.
        let is_nulled = wanted.key(name).is_some();
        if wanted.is_destructive(name) {
            let chooses_shape = !type_.variants.is_empty() && type_.is_identifying(name);
            let is_in_address = self.private.parameters.contains_key(name)
                && type_.is_identifying(name)
                && attribute.defaults_to.is_none();
            let is_another_object = attribute.null_replaces
                || chooses_shape
                || (is_nulled && (is_in_address || wanted.replaces_on_change(name)));
            return match is_another_object {
                true => Removal::Replace,
                false => Removal::Stays(Staying::CreateOnly),
            };
        }
        // A null would empty a map of the keys of others too.
        let empty = match attribute.is_map(present) {
            true => Attributes::new().into(),
            false => Json::Null,
        };
        let when_removed = attribute.when_removed.as_deref().filter(|rule| match rule {
            WhenRemoved::StaysIf(conditions) => {
                let applied = self.declared.values(Secrecy::STORED);
                conditions.hold(&applied, &applied)
            }
            _ => true,
        });
        match (when_removed, &attribute.default) {
            (Some(WhenRemoved::Stays | WhenRemoved::StaysIf(_)), _) => {
                Removal::Stays(Staying::ServersChoice)
            }
            (Some(WhenRemoved::Read(_)), _) => Removal::ResetFromCloud,
            (Some(WhenRemoved::ServerDefault), _) => Removal::Reset(empty),
            (None, _) if attribute.starts_empty => Removal::Reset(empty),
            (None, Some(default)) => Removal::Reset((**default).clone()),
            (None, None) if is_nulled && attribute.takes_null() && attribute.is_returned() => {
                Removal::Reset(empty)
            }
            (None, None) => Removal::Stays(Staying::NoKnownDefault),
        }
    }
}

/// What someone else has set stays: a key that they changed, an element that they added, or the whole value.
fn undo_our_part(
    attribute: &Attribute,
    ours: &Json,
    present: &Json,
    undo: Removal,
) -> Option<Removal> {
    match (ours, present) {
        (Json::Object(ours), Json::Object(keys)) if attribute.is_map(present) => {
            let mut theirs = keys.clone();
            theirs.retain(|key, value| {
                (ours.get(key)).is_some_and(|our| !compare::same_scalar(our, value))
            });
            (theirs.len() < keys.len()).then(|| Removal::Reset(theirs.into()))
        }
        (Json::Array(ours), Json::Array(elements)) if attribute.value_type == ValueType::Set => {
            match compare::unmatched(attribute, ours, elements).1 {
                theirs if theirs.len() == elements.len() => None,
                theirs if theirs.is_empty() => Some(undo),
                theirs => Some(Removal::Reset(theirs.into())),
            }
        }
        _ => None,
    }
}

/// The keys of a map that were ours and are no longer declared, each with a null.
pub(super) fn removed_keys(wanted: &Declared, prior: &Record, name: &str) -> Option<Json> {
    fn missing(before: &Json, wanted: &Json) -> Option<Json> {
        let (before, wanted) = (before.as_object()?, wanted.as_object()?);
        let gone = before
            .iter()
            .filter_map(|(key, inner)| match wanted.get(key) {
                Some(wanted) => Some((key.clone(), missing(inner, wanted)?)),
                None => (!inner.is_null()).then(|| (key.clone(), Json::Null)),
            });
        let gone: Attributes = gone.collect();
        (!gone.is_empty()).then(|| gone.into())
    }
    if prior.is_unedited_import() || wanted.has_unknown_keys(Secrecy::ALL) {
        return None;
    }
    let now = wanted.value(name, Secrecy::ALL).filter(Json::is_object)?;
    missing(prior.applied(wanted).get(name)?, &now)
}
