//! The attributes that a configuration or state gives, across its three arguments.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::schema::{
    ATTRIBUTES, NON_UPDATEABLE, REPLACE_ON_CHANGE, SENSITIVE_ATTRIBUTES, UPDATEABLE,
    WRITE_ONLY_ATTRIBUTES,
};
use crate::catalog::{Attributes, TypeRef, json};
use crate::plugin::{Path, Value};

/// An attribute's name, then keys inside it.
pub type KeyPath = Vec<String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Source {
    Plain,
    Sensitive,
    WriteOnly,
}

impl Source {
    pub const ALL: &[Self] = &[Self::Plain, Self::Sensitive, Self::WriteOnly];
    pub const STORED: &[Self] = &[Self::Plain, Self::Sensitive];
    pub const SECRET: &[Self] = &[Self::Sensitive, Self::WriteOnly];

    pub fn argument(self) -> &'static str {
        match self {
            Self::Plain => ATTRIBUTES,
            Self::Sensitive => SENSITIVE_ATTRIBUTES,
            Self::WriteOnly => WRITE_ONLY_ATTRIBUTES,
        }
    }
}

/// One key of one argument. The parts of a map may be spread over several.
pub struct Part<'a> {
    pub source: Source,
    /// As the user spells it.
    pub key: &'a str,
    /// As the catalogue does.
    pub name: &'a str,
    pub value: &'a Value,
}

impl Part<'_> {
    pub fn path(&self) -> Path {
        Path::from(self.source.argument()).attribute(self.key)
    }

    /// Where its values lie: a map's keys at any depth, or else the attribute.
    pub fn leaves(&self) -> Vec<KeyPath> {
        fn walk(path: KeyPath, value: &Value, found: &mut Vec<KeyPath>) {
            match value.as_map() {
                Some(map) => map.iter().for_each(|(key, inner)| {
                    walk(
                        [&path[..], std::slice::from_ref(key)].concat(),
                        inner,
                        found,
                    )
                }),
                None => found.push(path),
            }
        }
        let mut found = Vec::new();
        walk(vec![self.name.to_owned()], self.value, &mut found);
        found
    }
}

pub struct Given<'a> {
    pub type_: &'a TypeRef,
    pub arguments: &'a Value,
    pub parts: Vec<Part<'a>>,
}

impl<'a> Given<'a> {
    pub fn new(type_: &'a TypeRef, arguments: &'a Value) -> Self {
        let parts = Source::ALL.iter().flat_map(|&source| {
            let entries = arguments.get(source.argument()).entries();
            entries.map(move |(key, value)| Part {
                source,
                key,
                name: type_.resolve(key).unwrap_or(key),
                value,
            })
        });
        Self {
            type_,
            arguments,
            parts: parts.collect(),
        }
    }

    pub fn from<'s>(&'s self, sources: &'s [Source]) -> impl Iterator<Item = &'s Part<'a>> {
        self.parts
            .iter()
            .filter(|part| sources.contains(&part.source))
    }

    pub fn part(&self, name: &str) -> Option<&Part<'a>> {
        self.parts.iter().find(|part| part.name == name)
    }

    /// Under the catalogue's names. Unknown values are null.
    pub fn merged(&self, sources: &[Source]) -> Attributes {
        let mut merged = Attributes::new();
        for part in self.from(sources) {
            json::merge(
                &mut merged,
                Attributes::from_iter([(part.name.to_owned(), part.value.to_json())]),
            );
        }
        merged
    }

    /// Whether the object shows `value` for `name`, given the attributes around it.
    pub fn is_shown(&self, name: &str, value: &Json, object: &Attributes) -> bool {
        let mut wanted = if self.type_.equivalents.is_empty() {
            Attributes::new()
        } else {
            self.merged(Source::ALL)
        };
        wanted.insert(name.into(), value.clone());
        self.type_.has_value(&wanted, name, object)
    }

    /// Whether even the keys of one of these arguments are unknown.
    pub fn has_unknown_keys(&self, sources: &[Source]) -> bool {
        sources
            .iter()
            .any(|source| self.arguments.get(source.argument()).is_unknown())
    }

    pub fn leaves(&self, sources: &[Source]) -> BTreeSet<KeyPath> {
        self.from(sources).flat_map(Part::leaves).collect()
    }

    /// The texts that must not appear in an error.
    pub fn secrets(&self) -> Vec<String> {
        let mut secrets = Vec::new();
        for part in &self.parts {
            let value = part.value.to_json();
            let mut texts = Vec::new();
            match &value {
                _ if part.source != Source::Plain || self.type_.is_secret(part.name) => {
                    json::strings(&value, &mut texts)
                }
                Json::Object(map) => {
                    let secret = map
                        .iter()
                        .filter(|(key, _)| self.type_.attribute(part.name).is_secret_key(key));
                    secret.for_each(|(_, value)| json::strings(value, &mut texts));
                }
                _ => {}
            }
            secrets.extend(
                texts
                    .into_iter()
                    .filter(|text| !text.is_empty())
                    .map(String::from),
            );
        }
        secrets
    }

    /// Whether one of the arguments that list attributes names this one.
    pub fn lists(&self, argument: &str, name: &str) -> bool {
        let mut listed = self
            .arguments
            .get(argument)
            .items()
            .iter()
            .filter_map(Value::as_str);
        listed.any(|given| self.type_.resolve(given).unwrap_or(given) == name)
    }

    /// Whether the attribute is sent on create only and never compared.
    pub fn is_frozen(&self, name: &str) -> bool {
        let is_left_out =
            !self.arguments.get(UPDATEABLE).items().is_empty() && !self.lists(UPDATEABLE, name);
        (is_left_out || self.lists(NON_UPDATEABLE, name)) && !self.lists(REPLACE_ON_CHANGE, name)
    }

    /// Whether no update can change the attribute.
    pub fn is_fixed(&self, name: &str) -> bool {
        self.type_.is_identifying(name)
            || (self.type_.is_create_only(name) && !self.lists(UPDATEABLE, name))
    }

    pub fn forces_replacement(&self, name: &str) -> bool {
        self.is_fixed(name) || self.lists(REPLACE_ON_CHANGE, name)
    }
}
