//! A resource's configuration, and what the CLI makes of it before it asks for a plan.

use std::collections::BTreeSet;

use fastrand::Rng;
use serde_json::Value as Json;

use super::service::{DECLINED_MTU, METADATA_KEYS, SETTABLE, THING, any_value};
use crate::catalog::{Attributes, json};
use crate::reconcile::{Declared, DeclaredKey, Record, Secrecy, Want};

#[derive(Debug, Clone, Default)]
pub struct Module {
    pub attributes: Attributes,
    /// What `ignore_changes` names: `name`, or `metadata.key`.
    pub ignored: BTreeSet<String>,
    pub password_version: u8,
}

impl Module {
    pub fn edit(&mut self, random: &mut Rng) {
        let name = random.choice(SETTABLE).unwrap();
        match random.u8(..14) {
            0 => drop(self.attributes.remove(name)),
            1 => drop(self.attributes.insert(name.into(), Json::Null)),
            2 => drop(self.ignored.insert(name.into())),
            3 => drop(self.ignored.insert(format!(
                "metadata.{}",
                random.choice(METADATA_KEYS).unwrap()
            ))),
            4 => drop(self.ignored.pop_first()),
            5 => self.password_version += 1,
            6 if random.bool() => drop(self.attributes.insert("mtu".into(), DECLINED_MTU.into())),
            _ => drop(self.attributes.insert(name.into(), any_value(random, name))),
        }
    }

    pub fn password(&self) -> Json {
        format!("top-secret-password-{}", self.password_version).into()
    }

    /// The ignored paths that the CLI heeds: those that both the configuration and the state have.
    pub fn heeded(&self, prior: &Record) -> Vec<&str> {
        let state = prior.declared.values(Secrecy::STORED);
        let is_in_both = |path: &&str| {
            // The sensitive attribute is in another argument than the one that an import fills.
            let is_comparable = *path != "note" || !prior.is_unedited_import();
            is_comparable
                && json::field(&self.attributes, path).is_some()
                && json::field(&state, path).is_some()
        };
        self.ignored
            .iter()
            .map(String::as_str)
            .filter(is_in_both)
            .collect()
    }

    pub fn declared(&self, prior: Option<&Record>) -> Declared {
        let mut attributes = self.attributes.clone();
        if let Some(prior) = prior {
            let state = prior.declared.values(Secrecy::STORED);
            for path in self.heeded(prior) {
                let kept = json::field(&state, path).unwrap().clone();
                match path.split_once('.') {
                    Some((name, key)) => attributes[name][key] = kept,
                    None => attributes[path] = kept,
                }
            }
        }
        let stored = attributes.into_iter().map(|(name, value)| {
            let secrecy = if name == "note" {
                Secrecy::Sensitive
            } else {
                Secrecy::Plain
            };
            DeclaredKey::written(&THING, secrecy, &name, value)
        });
        let password = DeclaredKey::new(&THING, Secrecy::WriteOnly, "password", self.password());
        let declared = Declared {
            write_only_version: Want::Value(self.password_version.into()),
            ..Declared::new(&THING, stored.chain([password]))
        };
        match prior {
            Some(prior) => prior.with_removals(declared),
            None => declared,
        }
    }
}
