//! What the rules must remember and the state's attributes cannot say. Anyone with the state file
//! can read it, so it holds no secret.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, bail};
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::declared::{KeyPath, overlap};
use crate::catalog::{Attributes, json};

const VERSION: u64 = 1;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PrivateState {
    /// With the id, the object's address.
    pub parameters: Attributes,
    /// From a move until the first read: the parameter that is the signed-in user.
    pub user_parameter: Option<String>,
    /// The project that last saw the object. Empty text for a sign-in that had none.
    pub project_id: Option<String>,
    /// From an import until the first edit, the state lists all that can be set and manages none of it.
    pub manages_nothing: bool,
    /// Someone else made the object, so the values that no read shows are unknown.
    pub is_foreign: bool,
    /// What the server made of a value, where that is not plainly the value.
    pub echoes: BTreeMap<String, Echo>,
    /// Secrets that the server does not show as they were sent, so that they cannot be compared.
    pub masked: BTreeSet<String>,
    /// Where secrets lie, or copies of them. A path stays here until its value is declared openly.
    pub hidden: BTreeSet<KeyPath>,
    /// Where write-only values were declared, so that removing one can be told.
    pub write_only: BTreeSet<KeyPath>,
    /// The last write was not seen to end, so a reply may quote secrets that were never looked for.
    pub is_untraced: bool,
    /// Attributes that the view holds as null only because no reply has shown them.
    pub not_shown: BTreeSet<String>,
    /// Attributes whose null was never sent, and for which the server chose a value.
    pub left_to_server: BTreeSet<String>,
    /// Create-only attributes that now read otherwise than the state has them.
    pub reads_otherwise: BTreeSet<String>,
    /// What managed and create-only attributes were before a read changed them. Null for a secret.
    pub before_drift: Attributes,
    /// Writes that nobody waited for. The first read of the settled object judges them.
    pub unjudged: BTreeMap<String, Unjudged>,
    /// Attributes whose update stopped, perhaps between its steps.
    pub unfinished: BTreeSet<String>,
    /// For attributes that take another object by name or by id: the spelling that the server lacks.
    pub other_spellings: BTreeMap<String, Option<String>>,
    /// What an unset argument meant to the provider that the state was moved from.
    pub moved_defaults: Attributes,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Echo {
    pub sent: Json,
    pub read: Json,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unjudged {
    Created,
    UpdatedFrom(Json),
}

impl PrivateState {
    /// Reads any version that a release has written.
    pub fn from_json(stored: &Json) -> Result<Self> {
        let mut private = Self::deserialize(stored)?;
        match stored["version"].as_u64() {
            None => private.upgrade_from_version_0(stored),
            Some(VERSION) => {}
            Some(other) => bail!(
                "a newer release of the provider wrote this state (private state version {other}). Upgrade the provider."
            ),
        }
        Ok(private)
    }

    fn upgrade_from_version_0(&mut self, stored: &Json) {
        self.manages_nothing = stored.get("owned").is_some_and(Json::is_null);
        // Version 0 kept only write-only values and their like in `hidden`.
        self.write_only = self.hidden.clone();
        let nulls = self.echoes.iter().filter(|(_, echo)| echo.sent.is_null());
        self.left_to_server = nulls.map(|(name, _)| name.clone()).collect();
        self.echoes.retain(|_, echo| !echo.sent.is_null());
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

    /// Whether any of these paths is hidden, in whole or in part.
    pub fn hides_any(&self, paths: &[KeyPath]) -> bool {
        (self.hidden.iter()).any(|hidden| paths.iter().any(|path| overlap(hidden, path)))
    }
}
