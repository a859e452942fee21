//! Reading private state of versions 0 and 1, which had one collection for each kind of fact.

use std::collections::BTreeMap;

use anyhow::{Result, bail};
use serde::Deserialize;
use serde_json::Value as Json;

use super::{Drift, Origin, PrivateState, ServerSpelling, UnconfirmedWrite, VERSION};
use crate::catalog::Attributes;

/// The fields that version 2 keeps in another form.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Version1 {
    manages_nothing: bool,
    is_foreign: bool,
    is_untraced: bool,
    echoes: BTreeMap<String, ServerSpelling>,
    masked: Vec<String>,
    not_shown: Vec<String>,
    left_to_server: Vec<String>,
    reads_otherwise: Vec<String>,
    before_drift: Attributes,
    unjudged: BTreeMap<String, UnconfirmedWrite>,
    unfinished: Vec<String>,
}

impl PrivateState {
    /// Reads any version that a release has written.
    pub fn from_json(stored: &Json) -> Result<Self> {
        match Self::version_of(stored) {
            VERSION => Ok(Self::deserialize(stored)?),
            0 | 1 => upgrade(stored),
            newer => bail!(
                "a newer release of the provider wrote this state (private state version {newer}). Upgrade the provider."
            ),
        }
    }
}

fn upgrade(stored: &Json) -> Result<PrivateState> {
    let (mut private, mut old) = (
        PrivateState::deserialize(stored)?,
        Version1::deserialize(stored)?,
    );
    if PrivateState::version_of(stored) == 0 {
        old.manages_nothing = stored.get("owned").is_some_and(Json::is_null);
        // Version 0 kept only write-only values and their like in `hidden`.
        private.write_only = private.hidden.clone();
        let nulls = old.echoes.extract_if(.., |_, echo| echo.sent.is_null());
        old.left_to_server = nulls.map(|(name, _)| name).collect();
    }

    if old.manages_nothing || old.is_foreign {
        private.origin = Origin::Imported {
            is_edited: !old.manages_nothing,
        };
    }
    private.reply_may_hold_secret = old.is_untraced;
    for (name, spelling) in old.echoes {
        private.remember(&name, |memory| memory.server_spelling = Some(spelling));
    }
    for (name, before) in old.before_drift {
        private.remember(&name, |memory| memory.drift = Some(Drift { before }));
    }
    for (name, write) in old.unjudged {
        private.remember(&name, |memory| memory.unconfirmed_write = Some(write));
    }
    for name in &old.masked {
        private.remember(name, |memory| memory.is_masked = true);
    }
    for name in &old.not_shown {
        private.remember(name, |memory| memory.is_not_shown = true);
    }
    for name in &old.left_to_server {
        private.remember(name, |memory| memory.is_left_to_server = true);
    }
    for name in &old.reads_otherwise {
        private.remember(name, |memory| memory.has_create_only_drift = true);
    }
    for name in &old.unfinished {
        private.remember(name, |memory| memory.is_unfinished = true);
    }
    Ok(private)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_field_of_version_1_is_carried_over() {
        let stored = json!({
            "version": 1, "parameters": {"zone_id": "z"}, "project_id": "p", "is_foreign": true,
            "hidden": [["password"]], "write_only": [["password"]], "is_untraced": true,
            "echoes": {"a": {"sent": "A", "read": "a"}}, "masked": ["b"], "not_shown": ["c"],
            "left_to_server": ["d"], "reads_otherwise": ["e"], "before_drift": {"a": null},
            "unjudged": {"f": {"updated_from": 1}}, "unfinished": ["f"],
        });
        let upgraded = PrivateState::from_json(&stored).unwrap();
        let expected = json!({
            "version": 2, "parameters": {"zone_id": "z"}, "project_id": "p",
            "origin": {"imported": {"is_edited": true}},
            "hidden": [["password"]], "write_only": [["password"]], "reply_may_hold_secret": true,
            "attributes": {
                "a": {"server_spelling": {"sent": "A", "read": "a"}, "drift": {"before": null}},
                "b": {"is_masked": true},
                "c": {"is_not_shown": true},
                "d": {"is_left_to_server": true},
                "e": {"has_create_only_drift": true},
                "f": {"unconfirmed_write": {"updated_from": 1}, "is_unfinished": true},
            },
        });
        assert_eq!(upgraded.to_json(), expected);
        assert_eq!(PrivateState::from_json(&expected).unwrap(), upgraded);
    }
}
