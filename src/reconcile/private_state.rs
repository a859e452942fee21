//! What the rules must remember and the state's attributes cannot say. Anyone with the state file
//! can read it, so it holds no secret.

mod earlier_versions;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::declared::{KeyPath, overlap};
use crate::catalog::{Attributes, json};

const VERSION: u64 = 2;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrivateState {
    #[serde(skip_serializing_if = "is_default")]
    pub(super) origin: Origin,
    /// With the id, the object's address.
    pub(super) parameters: Attributes,
    /// From a move until the first read: the parameter that is the signed-in user.
    pub(super) user_parameter: Option<String>,
    /// The project that last saw the object. Empty text for a sign-in that had none.
    pub(super) project_id: Option<String>,
    /// Where secrets lie, or copies of them. A path stays here until its value is declared openly.
    pub(super) hidden: BTreeSet<KeyPath>,
    /// Where write-only values were declared, so that removing one can be told.
    pub(super) write_only: BTreeSet<KeyPath>,
    /// The last write was not seen to end, so a reply may quote secrets that were never looked for.
    pub(super) reply_may_hold_secret: bool,
    /// Has no entry for an attribute of which nothing is remembered.
    attributes: BTreeMap<String, AttributeMemory>,
}

/// How the object came into the state.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Origin {
    #[default]
    Created,
    Adopted,
    /// Or moved. Until the first edit, the state lists all that can be set, whoever set it.
    Imported {
        is_edited: bool,
    },
}

/// All that is remembered of one attribute.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct AttributeMemory {
    /// What the server made of the value, where that is not plainly the value.
    #[serde(skip_serializing_if = "is_default")]
    pub server_spelling: Option<ServerSpelling>,
    /// It is a secret that the server does not show as it was sent, so it cannot be compared.
    #[serde(skip_serializing_if = "is_default")]
    pub is_masked: bool,
    /// The view holds null only because no reply has shown it.
    #[serde(skip_serializing_if = "is_default")]
    pub is_not_shown: bool,
    /// Its null was never sent, and the server chose a value.
    #[serde(skip_serializing_if = "is_default")]
    pub is_left_to_server: bool,
    /// It is create-only, and the server now shows another value than the state has.
    #[serde(skip_serializing_if = "is_default")]
    pub has_create_only_drift: bool,
    /// A read has changed its value in the state.
    #[serde(skip_serializing_if = "is_default")]
    pub drift: Option<Drift>,
    /// Nobody waited for its last write. The first read of the settled object judges it.
    #[serde(skip_serializing_if = "is_default")]
    pub unconfirmed_write: Option<UnconfirmedWrite>,
    /// Its update stopped, perhaps between its steps.
    #[serde(skip_serializing_if = "is_default")]
    pub is_unfinished: bool,
    /// An import found a value that a configuration must name in order to keep it.
    #[serde(skip_serializing_if = "is_default")]
    pub counts_as_set: bool,
    /// A release that ignored the deletion of its line recorded it as set.
    #[serde(skip_serializing_if = "is_default")]
    pub may_be_long_removed: bool,
    /// The whole of a nested value that no read shows, and that stayed when it or a part of it was deleted.
    #[serde(skip_serializing_if = "is_default")]
    pub kept_value: Option<Json>,
    /// The same for any other value, as a salted digest.
    #[serde(skip_serializing_if = "is_default")]
    pub kept_digest: Option<String>,
    /// For each element of a server's `networks`, the id of its port. `None` until all were seen attached.
    #[serde(skip_serializing_if = "is_default")]
    pub ports: Option<Vec<Option<String>>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct ServerSpelling {
    pub sent: Json,
    pub read: Json,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Drift {
    /// The value before any read changed it. Null for a secret.
    pub before: Json,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum UnconfirmedWrite {
    Created,
    UpdatedFrom(Json),
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl PrivateState {
    pub fn version_of(stored: &Json) -> u64 {
        stored["version"].as_u64().unwrap_or(0)
    }

    /// Leaves out what is empty, since the CLIs carry this for every object.
    pub fn to_json(&self) -> Json {
        let mut stored = serde_json::to_value(self).unwrap_or_default();
        if let Json::Object(fields) = &mut stored {
            fields.retain(|_, value| {
                value.is_string() || !(json::is_empty(value) || *value == false)
            });
            fields.insert("version".into(), VERSION.into());
        }
        stored
    }

    /// With the fields of `more`, which a resource keeps for itself.
    pub fn to_json_with(&self, more: &impl Serialize) -> Json {
        let mut stored = self.to_json();
        if let (Json::Object(fields), Ok(Json::Object(more))) =
            (&mut stored, serde_json::to_value(more))
        {
            fields.extend(more);
        }
        stored
    }

    pub fn is_unedited_import(&self) -> bool {
        self.origin == Origin::Imported { is_edited: false }
    }

    /// Only which project last saw the object, for a resource whose state shows all of it.
    pub fn project_only(&self) -> Self {
        Self {
            project_id: self.project_id.clone(),
            ..Self::default()
        }
    }

    /// Whether any of these paths is hidden, in whole or in part.
    pub(super) fn hides_any(&self, paths: &[KeyPath]) -> bool {
        (self.hidden.iter()).any(|hidden| paths.iter().any(|path| overlap(hidden, path)))
    }

    pub(super) fn memory(&self, name: &str) -> &AttributeMemory {
        static NOTHING: std::sync::LazyLock<AttributeMemory> =
            std::sync::LazyLock::new(AttributeMemory::default);
        self.attributes.get(name).unwrap_or(&NOTHING)
    }

    pub(super) fn remember(&mut self, name: &str, change: impl FnOnce(&mut AttributeMemory)) {
        let mut memory = self.attributes.remove(name).unwrap_or_default();
        change(&mut memory);
        if !is_default(&memory) {
            self.attributes.insert(name.into(), memory);
        }
    }

    /// Changes what is remembered of each attribute.
    pub(super) fn revise(&mut self, mut change: impl FnMut(&str, &mut AttributeMemory)) {
        self.attributes.retain(|name, memory| {
            change(name, memory);
            !is_default(memory)
        });
    }
}
