//! A write that has just been made, and whether the object shows that it took.

use serde_json::{Value as Json, json};

use crate::catalog::{Attribute, Attributes, compare, json};

/// What a create or an update has sent.
#[derive(Debug, Clone, Default)]
pub struct Written {
    /// The values that the written attributes were to have.
    pub sent: Attributes,
    /// Whether a null among them was sent too. A create leaves nulls out.
    pub sent_nulls: bool,
    /// The object just before an update.
    pub before: Option<Attributes>,
    /// False if the server may still be at work, because nobody waited.
    pub is_settled: bool,
}

impl Written {
    pub fn by_create(sent: Attributes, is_settled: bool) -> Self {
        Self {
            sent,
            is_settled,
            ..Self::default()
        }
    }
}

/// Whether `actual`, which is no spelling of `sent`, is what the server would show had it been sent nothing.
pub fn is_ignored(attribute: &Attribute, sent: &Json, actual: &Json) -> bool {
    match sent {
        _ if attribute.is_hint => false,
        _ if json::is_empty(sent) => !attribute.refuses_empty,
        Json::Bool(_) => true,
        Json::Object(keys) if attribute.is_map(sent) => keys.iter().any(|(key, value)| {
            let found = (actual.as_object()).and_then(|map| compare::entry(attribute, map, key));
            !json::is_empty(value) && found.is_none()
        }),
        _ => attribute.asks_for_nothing(actual) || attribute.is_servers_choice(),
    }
}

/// Whether the object still has the old value, in whole or in one key of a map, and that is no spelling of the new one.
pub fn kept_old_value(attribute: &Attribute, sent: &Json, before: &Json, after: &Json) -> bool {
    let is_kept = |sent: &Json, before: &Json, after: &Json| {
        compare::same(attribute, before, after) && !compare::resembles(attribute, sent, after)
    };
    let mut sent = attribute.without_secret_keys(sent);
    attribute.drop_masked_keys(&mut sent, after);
    match &sent {
        Json::Object(keys) if attribute.is_map(&sent) => keys.iter().any(|(key, value)| {
            let only = |map: &Json| {
                let found = map
                    .as_object()
                    .and_then(|map| compare::entry(attribute, map, key));
                json!({key: found})
            };
            is_kept(&json!({key: value}), &only(before), &only(after))
        }),
        Json::Null => {
            let is_default = (attribute.default.as_ref())
                .is_some_and(|default| compare::same(attribute, default, after));
            !is_default && is_kept(&sent, before, after)
        }
        _ => is_kept(&sent, before, after),
    }
}
