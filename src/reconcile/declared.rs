//! What a plan asks of an object, or what the state says was last asked of it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::{Deref, DerefMut};

use serde_json::Value as Json;

use crate::catalog::{Attributes, TypeRef, compare, json, wire};

/// An attribute's name, then keys inside it.
pub type KeyPath = Vec<String>;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    Plain,
    /// Stored, and never shown.
    Sensitive,
    /// Neither stored nor shown.
    WriteOnly,
}

impl Secrecy {
    pub const ALL: &[Self] = &[Self::Plain, Self::Sensitive, Self::WriteOnly];
    pub const STORED: &[Self] = &[Self::Plain, Self::Sensitive];
    pub const SECRET: &[Self] = &[Self::Sensitive, Self::WriteOnly];
}

/// What is asked of one value.
#[derive(Debug, Clone, Default, PartialEq)]
pub enum Want {
    #[default]
    Unmanaged,
    Clear,
    /// Some or all of it is known only after other objects have been applied.
    Unknown,
    Value(Json),
}

impl Want {
    /// Whether it is, or may turn out to be, other than `before`.
    pub fn differs_from(&self, before: &Self) -> bool {
        *self == Self::Unknown || self != before
    }
}

/// One attribute at one secrecy. The keys of a map may be spread over several.
#[derive(Debug, Clone, PartialEq)]
pub struct DeclaredKey {
    pub secrecy: Secrecy,
    /// The attribute as the user spells it.
    pub key: String,
    /// The attribute as the catalogue spells it.
    pub name: String,
    /// Holds null wherever it is not known yet.
    pub value: Json,
    pub is_known: bool,
    /// The value is a way to leave the attribute unset. The key is kept only so that the state can repeat it.
    pub spells_unset: bool,
}

/// Keys in the order of their names, so that finding one among thousands is quick. No edit may change a `name`.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct SortedKeys(Vec<DeclaredKey>);

impl SortedKeys {
    /// The keys of one attribute, in the order in which they were given.
    pub fn named(&self, name: &str) -> &[DeclaredKey] {
        let from = &self.0[self.0.partition_point(|key| key.name.as_str() < name)..];
        &from[..from.partition_point(|key| key.name == name)]
    }

    pub fn retain(&mut self, is_kept: impl FnMut(&DeclaredKey) -> bool) {
        self.0.retain(is_kept);
    }

    pub fn take(&mut self) -> Vec<DeclaredKey> {
        std::mem::take(&mut self.0)
    }
}

impl Extend<DeclaredKey> for SortedKeys {
    fn extend<I: IntoIterator<Item = DeclaredKey>>(&mut self, keys: I) {
        self.0.extend(keys);
        self.0.sort_by(|one, other| one.name.cmp(&other.name));
    }
}

impl FromIterator<DeclaredKey> for SortedKeys {
    fn from_iter<I: IntoIterator<Item = DeclaredKey>>(keys: I) -> Self {
        let mut sorted = Self::default();
        sorted.extend(keys);
        sorted
    }
}

impl Deref for SortedKeys {
    type Target = [DeclaredKey];

    fn deref(&self) -> &[DeclaredKey] {
        &self.0
    }
}

impl DerefMut for SortedKeys {
    fn deref_mut(&mut self) -> &mut [DeclaredKey] {
        &mut self.0
    }
}

impl<'a> IntoIterator for &'a SortedKeys {
    type Item = &'a DeclaredKey;
    type IntoIter = std::slice::Iter<'a, DeclaredKey>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.iter()
    }
}

/// What it asks that an attribute is no longer set.
#[derive(Debug, Clone, PartialEq)]
pub enum Removal {
    /// This is written in its place. Null empties it.
    Reset(Json),
    /// Apply reads the default from the cloud, and writes that.
    ResetFromCloud,
    /// An object without it is another object.
    Replace,
    Stays(Staying),
}

/// Why an object keeps a value that is no longer configured.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Staying {
    /// A create without it might have given this value too.
    ServersChoice,
    CreateOnly,
    NoKnownDefault,
    /// Its line may have been deleted long ago, and an upgrade alone must change nothing.
    EarlierRelease,
    /// It opens access, and may be a controller's doing.
    OpenSinceImport,
}

impl DeclaredKey {
    pub fn new(type_: &TypeRef, secrecy: Secrecy, key: &str, value: Json) -> Self {
        Self {
            secrecy,
            key: key.to_owned(),
            name: type_.resolve(key).unwrap_or(key).to_owned(),
            value,
            is_known: true,
            spells_unset: false,
        }
    }

    /// A key as a user wrote it, for whom null and some empty texts say nothing.
    pub fn written(type_: &TypeRef, secrecy: Secrecy, key: &str, value: Json) -> Self {
        let mut key = Self::new(type_, secrecy, key, value);
        key.spells_unset = type_.attribute(&key.name).means_unset(&key.value);
        key
    }

    pub fn is_unset(&self) -> bool {
        self.spells_unset && self.is_known
    }

    /// Where its values lie: a map's keys at any depth, or else the attribute.
    pub fn leaves(&self) -> Vec<KeyPath> {
        let leaves = leaves(vec![self.name.clone()], &self.value);
        leaves.into_iter().map(|(path, _)| path).collect()
    }
}

/// Each value inside `value` that is not a map, with its path.
pub fn leaves(path: KeyPath, value: &Json) -> Vec<(KeyPath, &Json)> {
    match value {
        Json::Object(map) => (map.iter())
            .flat_map(|(key, inner)| leaves([&path[..], std::slice::from_ref(key)].concat(), inner))
            .collect(),
        _ => vec![(path, value)],
    }
}

/// Whether one of the two paths is the other, or lies inside it.
pub fn overlap(one: &[String], other: &[String]) -> bool {
    one.starts_with(other) || other.starts_with(one)
}

/// The user's own word on which attributes can be updated, under the catalogue's names.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct UpdatePolicy {
    /// If there are any, only these are updated, whatever the catalogue says of them.
    pub updateable: Vec<String>,
    pub non_updateable: Vec<String>,
    pub replace_on_change: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Declared {
    pub type_: TypeRef,
    pub keys: SortedKeys,
    /// The secrecies of which not even the keys are known yet.
    pub unknown: Vec<Secrecy>,
    pub policy: UpdatePolicy,
    /// Write-only values are sent again when this changes.
    pub write_only_version: Want,
    /// The same for the attributes that have a version of their own.
    pub own_versions: BTreeMap<String, Want>,
    /// The checksum of the local file that the type uploads.
    pub content_sha256: Want,
    /// The attributes that the state has and `keys` no longer set, from [`super::Record::with_removals`].
    pub removed: BTreeMap<String, Removal>,
}

impl Declared {
    pub fn new(type_: &TypeRef, keys: impl IntoIterator<Item = DeclaredKey>) -> Self {
        Self {
            type_: type_.clone(),
            keys: keys.into_iter().collect(),
            unknown: Vec::new(),
            policy: UpdatePolicy::default(),
            write_only_version: Want::Unmanaged,
            own_versions: BTreeMap::new(),
            content_sha256: Want::Unmanaged,
            removed: BTreeMap::new(),
        }
    }

    /// The keys that set something.
    pub fn keys_at<'a>(
        &'a self,
        secrecies: &'a [Secrecy],
    ) -> impl Iterator<Item = &'a DeclaredKey> {
        setting(&self.keys, secrecies)
    }

    pub fn key(&self, name: &str) -> Option<&DeclaredKey> {
        self.keys.named(name).first()
    }

    /// The values under the catalogue's names, with each map's keys brought together and what undoes each removed one.
    pub fn values(&self, secrecies: &[Secrecy]) -> Attributes {
        let mut values = merged(self.keys_at(secrecies));
        let resets = self.removed.keys();
        values.extend(resets.filter_map(|name| Some((name.clone(), self.reset(name, secrecies)?))));
        values
    }

    /// One of [`Self::values`].
    pub fn value(&self, name: &str, secrecies: &[Secrecy]) -> Option<Json> {
        let keys = setting(self.keys.named(name), secrecies);
        (merged(keys).remove(name)).or_else(|| self.reset(name, secrecies))
    }

    fn reset(&self, name: &str, secrecies: &[Secrecy]) -> Option<Json> {
        match self.removed.get(name) {
            Some(Removal::Reset(value)) if secrecies.contains(&Secrecy::Plain) => {
                Some(value.clone())
            }
            _ => None,
        }
    }

    pub fn want(&self, name: &str, secrecies: &[Secrecy]) -> Want {
        let mut keys = setting(self.keys.named(name), secrecies);
        match self.value(name, secrecies) {
            None => Want::Unmanaged,
            Some(_) if keys.any(|key| !key.is_known) => Want::Unknown,
            Some(Json::Null) => Want::Clear,
            Some(value) => Want::Value(value),
        }
    }

    pub fn leaves(&self, secrecies: &[Secrecy]) -> BTreeSet<KeyPath> {
        (self.keys_at(secrecies).flat_map(DeclaredKey::leaves)).collect()
    }

    /// The version of an attribute's write-only value.
    pub fn version_of(&self, name: &str) -> &Want {
        self.own_versions
            .get(name)
            .unwrap_or(&self.write_only_version)
    }

    /// Whether the attribute's write-only value is to be sent again.
    pub fn has_new_version(&self, name: &str, before: &Self) -> bool {
        self.version_of(name).differs_from(before.version_of(name))
    }

    pub fn has_unknown_keys(&self, secrecies: &[Secrecy]) -> bool {
        self.unknown.iter().any(|each| secrecies.contains(each))
    }

    /// Whether the object has `value` for `name`, given the attributes around it.
    pub fn is_met(&self, name: &str, value: &Json, object: &Attributes) -> bool {
        let around = (self.type_.equivalents.iter()).flat_map(|equivalent| equivalent.given.keys());
        let mut wanted: Attributes = around
            .filter_map(|other| Some((other.clone(), self.value(other, Secrecy::ALL)?)))
            .collect();
        wanted.insert(name.into(), value.clone());
        self.type_.has_value(&wanted, name, object)
    }

    pub fn is_secret(&self, key: &DeclaredKey) -> bool {
        key.secrecy != Secrecy::Plain || self.type_.is_secret(&key.name)
    }

    /// The texts that must not appear in an error.
    pub fn secrets(&self) -> Vec<String> {
        let mut texts = Vec::new();
        for key in &self.keys {
            let attribute = self.type_.attribute(&key.name);
            match &key.value {
                value if self.is_secret(key) => json::strings(value, &mut texts),
                Json::Object(map) => (map.iter())
                    .filter(|(inner, _)| attribute.is_secret_key(inner))
                    .for_each(|(_, value)| json::strings(value, &mut texts)),
                _ => {}
            }
        }
        // A server may quote only the password of a URL.
        let password = |text: &&str| Some(url::Url::parse(text).ok()?.password()?.to_owned());
        let mut secrets: Vec<String> = texts.iter().map(|text| (*text).to_owned()).collect();
        secrets.extend(texts.iter().filter_map(password));
        for key in self.keys.iter().filter(|key| self.is_secret(key)) {
            let attribute = self.type_.attribute(&key.name);
            if attribute.encoding.is_some() {
                secrets.extend(json::text(&wire::converted(attribute, key.value.clone())));
            }
        }
        secrets.retain(|secret| !secret.is_empty());
        secrets
    }

    /// Whether the attribute is sent on create and never compared.
    pub fn is_ignored_after_create(&self, name: &str) -> bool {
        let UpdatePolicy {
            updateable,
            non_updateable,
            ..
        } = &self.policy;
        let is_left_out = !updateable.is_empty() && !lists(updateable, name);
        (is_left_out || lists(non_updateable, name)) && !self.replaces_on_change(name)
    }

    /// Whether no update can change the attribute.
    pub fn is_create_only(&self, name: &str) -> bool {
        let flag = self.type_.attribute(name).updatable_if.as_ref();
        let is_allowed = lists(&self.policy.updateable, name)
            || flag.is_some_and(|flag| match self.want(flag, Secrecy::ALL) {
                Want::Value(value) => compare::same_scalar(&value, &true.into()),
                _ => false,
            });
        self.type_.is_identifying(name) || (self.type_.is_create_only(name) && !is_allowed)
    }

    /// Whether a change costs the object or its contents, so that only an edit may cause one.
    pub fn is_destructive(&self, name: &str) -> bool {
        self.is_create_only(name) || self.type_.attribute(name).updatable_if.is_some()
    }

    pub fn replaces_on_change(&self, name: &str) -> bool {
        lists(&self.policy.replace_on_change, name)
    }

    /// Whether an edit to the attribute takes a new object.
    pub fn forces_replacement(&self, name: &str) -> bool {
        self.is_create_only(name) || self.replaces_on_change(name)
    }

    /// Whether another value in a read is only reported, since mending it would take a replacement
    /// that no edit asked for. An object that is addressed by name is then another object.
    pub fn keeps_configured_form(&self, name: &str) -> bool {
        self.is_destructive(name)
            && !self.replaces_on_change(name)
            && !self.type_.is_addressed_by_name()
    }
}

fn setting<'a>(
    keys: &'a [DeclaredKey],
    secrecies: &'a [Secrecy],
) -> impl Iterator<Item = &'a DeclaredKey> {
    (keys.iter()).filter(|key| secrecies.contains(&key.secrecy) && !key.is_unset())
}

fn merged<'a>(keys: impl Iterator<Item = &'a DeclaredKey>) -> Attributes {
    let mut merged = Attributes::new();
    for key in keys {
        let one = Attributes::from_iter([(key.name.clone(), key.value.clone())]);
        json::merge(&mut merged, one);
    }
    merged
}

fn lists(names: &[String], name: &str) -> bool {
    names.iter().any(|listed| listed == name)
}
