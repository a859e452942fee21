//! Which values of an object a planned update leaves known.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::decide::{Decision, Decisions};
use super::declared::{Declared, KeyPath, Secrecy, Want};
use super::record::Record;
use super::removal::removed_keys;
use super::view::View;
use crate::catalog::{Access, Attribute, Place, TypeRef, json, template};

/// In `follows`, stands for every attribute.
const ANYTHING: &str = "*";

/// The keys of the record's view, and the server's secrets, that the update may alter. All others stay as they are, so that
/// what depends on them is left alone.
pub fn unknown_after(wanted: &Declared, prior: &Record, decisions: &Decisions) -> BTreeSet<String> {
    let type_ = &wanted.type_;
    let written = written(wanted, prior, decisions);
    let secret = wanted.leaves(Secrecy::SECRET);
    if written.is_empty() && secret.is_empty() && !wanted.has_unknown_keys(Secrecy::SECRET) {
        return BTreeSet::new();
    }
    let masked = View::without(type_, &prior.view.resource, &secret);
    let may_become_hidden = |name: &str| {
        wanted.has_unknown_keys(Secrecy::SECRET)
            || masked.resource.get(name) != prior.view.resource.get(name)
    };
    let is_altered = |name: &str| match type_.attributes.get(name) {
        Some(attribute) => written.contains(name) || follows(type_, name, attribute, &written),
        // Nothing is known of a field that the catalogue lacks.
        None => !written.is_empty(),
    };
    let keys = prior.view.resource.keys().filter(|key| {
        let name = type_.resolve(key).unwrap_or(key);
        name != template::ID && (may_become_hidden(name) || is_altered(name))
    });
    let secrets = type_.attributes.iter().filter(|(_, attribute)| {
        let mut causes = attribute.follows.iter();
        attribute.secret && causes.any(|cause| written.contains(cause))
    });
    keys.chain(secrets.map(|(name, _)| name)).cloned().collect()
}

/// The values that are declared secret and that the record still shows, as after an import.
pub fn exposed_secrets(wanted: &Declared, prior: &Record) -> Vec<KeyPath> {
    let is_shown = |path: &KeyPath| {
        let (name, inner) = path.split_first()?;
        let value = (prior.view.resource.get(name)).or_else(|| prior.view.secrets.get(name))?;
        let value = inner.iter().try_fold(value, |value, key| value.get(key))?;
        Some(!json::is_empty(value))
    };
    let secret = wanted.leaves(Secrecy::SECRET).into_iter();
    secret.filter(|path| is_shown(path) == Some(true)).collect()
}

/// The attributes that the update writes, or may once more is known.
fn written(wanted: &Declared, prior: &Record, decisions: &Decisions) -> BTreeSet<String> {
    let type_ = &wanted.type_;
    let has_new_version =
        (wanted.write_only_version).differs_from(&prior.declared.write_only_version);
    let mut may_write_anything = wanted.has_unknown_keys(Secrecy::STORED)
        || (wanted.has_unknown_keys(Secrecy::ALL) && has_new_version);
    let mut written: BTreeSet<String> = (decisions
        .names(Decision::needs_request)
        .into_iter()
        .map(String::from))
    .collect();

    // The keys of a `rest` map are top-level fields, which attributes of their own may show too.
    if let Some(rest) = type_.attribute_at(Place::Rest) {
        if written.contains(rest) {
            may_write_anything |=
                matches!(wanted.want(rest, Secrecy::ALL), Want::Unknown | Want::Clear);
            let maps = [
                wanted.values(Secrecy::ALL).remove(rest),
                removed_keys(wanted, prior, rest),
            ];
            let keys = maps
                .iter()
                .flatten()
                .filter_map(Json::as_object)
                .flat_map(|map| map.keys());
            written.extend(keys.filter_map(|key| type_.resolve(key)).map(String::from));
        } else if written
            .iter()
            .any(|name| !type_.attributes.contains_key(name))
        {
            written.insert(rest.into());
        }
    }
    if may_write_anything {
        let settable = type_
            .attributes
            .iter()
            .filter(|(_, attribute)| attribute.access != Access::ReadOnly);
        written.extend(settable.map(|(name, _)| name.clone()));
    }
    // Apply fails before it would change one of these.
    written.retain(|name| {
        !wanted.is_create_only(name) || prior.disks_edited_in_place(wanted, name).is_some()
    });
    written
}

fn follows(type_: &TypeRef, name: &str, attribute: &Attribute, written: &BTreeSet<String>) -> bool {
    // Nothing has proved what follows from what in a type that has never run.
    let is_unproved = !type_.verified && attribute.access == Access::ReadOnly;
    let is_witness_of = |cause: &Attribute| {
        let changes_with = cause
            .via
            .as_ref()
            .and_then(|via| via.changes_with.as_deref());
        cause.fingerprint.as_deref() == Some(name) || changes_with == Some(name)
    };
    written.iter().any(|cause| {
        is_unproved
            || is_witness_of(type_.attribute(cause))
            || (attribute.follows.iter()).any(|followed| followed == ANYTHING || followed == cause)
    })
}
