//! The resource's private state. Anyone with the state file can read it, so it holds no secret.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::given::{Given, KeyPath, Part, Source};
use super::schema::{ID, RESOURCE};
use super::view;
use crate::catalog::{Address, Attributes, TypeRef, compare, json};

/// Shorter texts are too likely to be another attribute's value by chance.
const SHORTEST_TRACED_SECRET: usize = 8;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Memory {
    /// With the id, the object's address.
    pub parameters: Attributes,
    /// From a move until the first read: the parameter that is the signed-in user.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub user_parameter: Option<String>,
    /// The managed attributes, each with its managed keys if it is a map. `None` from an import until the first edit.
    pub owned: Option<Attributes>,
    /// Someone else made the object, so its never-returned values are unknown.
    pub is_foreign: bool,
    /// What the server made of a value, where that is not plainly the value.
    pub echoes: BTreeMap<String, Echo>,
    /// Secrets that the server does not show as they were sent, so that they cannot be compared.
    pub masked: BTreeSet<String>,
    /// Write-only values and copies of secrets, which the state cannot name itself.
    pub hidden: BTreeSet<KeyPath>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Echo {
    pub sent: Json,
    pub read: Json,
}

impl Memory {
    /// The CLIs withhold a tainted object's private state; what the state itself says then has to do.
    pub fn recall(state: &Given<'_>, private: &Json) -> anyhow::Result<Self> {
        if !private.is_null() {
            return Ok(Self::deserialize(private)?);
        }
        let mut memory = Self {
            parameters: state.type_.parameters_in(&state.merged(Source::STORED)),
            ..Self::default()
        };
        memory.own(state);
        memory.follow(
            state.type_,
            state
                .arguments
                .get(RESOURCE)
                .to_json()
                .as_object()
                .unwrap_or(&Attributes::new()),
        );
        Ok(memory)
    }

    pub fn to_private(&self) -> Json {
        serde_json::to_value(self).unwrap_or_default()
    }

    pub fn address(&self, state: &Given<'_>) -> Address {
        Address {
            id: state.arguments.get(ID).as_str().unwrap_or_default().into(),
            parameters: self.parameters.clone(),
        }
    }

    pub fn owned_keys(&self, name: &str) -> Option<&Json> {
        self.owned.as_ref()?.get(name)
    }

    /// Takes ownership of exactly what is given.
    pub fn own(&mut self, given: &Given<'_>) {
        fn keys(value: &Json) -> Json {
            match value {
                Json::Object(map) => Json::Object(
                    map.iter()
                        .map(|(key, inner)| (key.clone(), keys(inner)))
                        .collect(),
                ),
                _ => true.into(),
            }
        }
        let wanted = given.merged(Source::STORED);
        self.echoes
            .retain(|name, _| given.from(&[Source::Plain]).any(|part| part.name == name));
        self.masked.retain(|name| wanted.contains_key(name));
        self.hidden.extend(given.leaves(&[Source::WriteOnly]));
        self.owned = Some(
            wanted
                .iter()
                .map(|(name, value)| (name.clone(), keys(value)))
                .collect(),
        );
    }

    /// Keeps up with attributes that a URL holds although they do not identify the object, such as a stack's name.
    pub fn follow(&mut self, type_: &TypeRef, object: &Attributes) {
        for name in type_
            .call_parameters(true)
            .into_iter()
            .filter(|name| !type_.is_identifying(name))
        {
            self.parameters
                .extend(json::given(object, name).map(|value| (name.to_owned(), value.clone())));
        }
    }

    /// Remembers what the server has made of a part. True if that is not the part's value in any spelling.
    pub fn note_echo(&mut self, given: &Given<'_>, part: &Part<'_>, object: &Attributes) -> bool {
        let (type_, name) = (given.type_, part.name);
        let attribute = type_.attribute(name);
        let is_secret = part.source != Source::Plain || type_.is_secret(name);
        if is_secret {
            self.masked.remove(name);
        } else {
            self.echoes.remove(name);
        }
        let sent = view::without_secret_keys(attribute, part.value.to_json());
        if !attribute.is_returned() || given.is_shown(name, &sent, object) {
            return false;
        }
        if is_secret {
            self.masked.insert(name.into());
            return false;
        }
        let actual =
            view::without_secret_keys(attribute, object.get(name).cloned().unwrap_or_default());
        let mut checkable = sent.clone();
        attribute.drop_masked_keys(&mut checkable, &actual);
        let is_another = !sent.is_null() && !compare::resembles(attribute, &checkable, &actual);
        self.echoes.insert(
            name.into(),
            Echo {
                read: compare::project(attribute, &sent, &actual),
                sent,
            },
        );
        is_another
    }

    /// Hides the places where the server repeats a secret under another name.
    pub fn hide_copies(&mut self, given: &Given<'_>, object: &Attributes) {
        fn trace(path: KeyPath, value: &Json, secrets: &[String], found: &mut BTreeSet<KeyPath>) {
            if let Json::Object(map) = value {
                return map.iter().for_each(|(key, inner)| {
                    trace(
                        [&path[..], std::slice::from_ref(key)].concat(),
                        inner,
                        secrets,
                        found,
                    )
                });
            }
            let mut texts = Vec::new();
            json::strings(value, &mut texts);
            if texts
                .iter()
                .any(|text| secrets.iter().any(|secret| text.contains(secret)))
            {
                found.insert(path);
            }
        }
        let mut secrets = given.secrets();
        secrets.retain(|secret| secret.len() >= SHORTEST_TRACED_SECRET);
        for (name, value) in object
            .iter()
            .filter(|(name, _)| *name != ID && given.part(name).is_none())
        {
            trace(vec![name.clone()], value, &secrets, &mut self.hidden);
        }
    }
}
