//! An object as users may see it: secrets apart, and hidden values left out.

use std::collections::BTreeSet;

use serde_json::Value as Json;

use super::declared::KeyPath;
use crate::catalog::{Attributes, Place, TypeRef, json, secrets};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct View {
    pub resource: Attributes,
    /// The attributes that the catalogue marks secret.
    pub secrets: Attributes,
}

impl View {
    /// An object that no resource manages. The secret elements of its maps are among the secrets.
    pub fn of(type_: &TypeRef, object: &Attributes) -> Self {
        let mut view = Self::without(type_, object, &secret_elements(type_, object));
        for (name, value) in object {
            if let (Json::Object(all), Some(Json::Object(shown))) = (value, view.resource.get(name))
            {
                let mut left_out = all.clone();
                left_out.retain(|key, _| !shown.contains_key(key));
                (view.secrets)
                    .extend((!left_out.is_empty()).then(|| (name.clone(), left_out.into())));
            }
        }
        view
    }

    /// Every attribute of the catalogue is there, if only as null, so that an expression never meets a missing one.
    pub(super) fn without(
        type_: &TypeRef,
        object: &Attributes,
        hidden: &BTreeSet<KeyPath>,
    ) -> Self {
        let mut visible = object.clone();
        for (name, attribute) in &type_.attributes {
            if attribute.is_returned() && !visible.contains_key(name) {
                visible.insert(name.clone(), Json::Null);
            }
        }
        let rest = type_.attribute_at(Place::Rest);
        for path in hidden {
            remove(&mut visible, path);
            // What is in the `rest` map is at the top level too.
            match (rest, path.split_first()) {
                (Some(rest), Some((name, inner))) if name == rest => remove(&mut visible, inner),
                (Some(rest), _) => remove(&mut visible, &[&[rest.to_owned()], &path[..]].concat()),
                (None, _) => {}
            }
        }
        let (mut secrets, mut resource) = (Attributes::new(), visible);
        resource.retain(|name, value| {
            let is_secret = type_.is_secret(name);
            if is_secret {
                secrets.insert(name.clone(), value.take());
            }
            !is_secret
        });
        if let Some(Json::Object(rest)) = rest.and_then(|rest| resource.get_mut(rest)) {
            rest.retain(|key, _| !secrets.contains_key(key));
        }
        secrets.retain(|_, value| !json::is_empty(value));
        for (name, attribute) in &type_.attributes {
            if attribute.aliases.is_empty() && !attribute.may_have_secret_keys() {
                continue;
            }
            let Some(value) = resource.remove(name) else {
                continue;
            };
            let value = attribute.without_secret_keys(&value);
            for alias in attribute
                .aliases
                .iter()
                .filter(|alias| !type_.attributes.contains_key(*alias))
            {
                resource.insert(alias.clone(), value.clone());
            }
            resource.insert(name.clone(), value);
        }
        Self { resource, secrets }
    }

    /// What can be set, for `attributes` after an import.
    pub fn settable(&self, type_: &TypeRef) -> Attributes {
        let set = self
            .resource
            .iter()
            .filter(|(name, value)| type_.is_settable(name) && !json::is_empty(value));
        set.map(|(name, value)| (name.clone(), value.clone()))
            .collect()
    }
}

/// The elements of the object's free-form maps that look like secrets.
pub(super) fn secret_elements(type_: &TypeRef, object: &Attributes) -> BTreeSet<KeyPath> {
    let mut found = BTreeSet::new();
    for (name, value) in object {
        let attribute = type_.attribute(name);
        let Some(map) = value
            .as_object()
            .filter(|_| attribute.fields.is_empty() && !attribute.secret)
        else {
            continue;
        };
        // What the catalogue marks is left out in any case.
        let secret = map.iter().filter(|(key, value)| {
            !attribute.is_secret_key(key) && secrets::is_secret_element(key, value)
        });
        found.extend(secret.map(|(key, _)| vec![name.clone(), key.clone()]));
    }
    found
}

/// What tells an element of a list from the others, whatever their order.
pub(super) fn label_of(element: &Json) -> Option<&str> {
    ["output_key", "id", "name"]
        .iter()
        .find_map(|field| element[field].as_str())
}

fn remove(object: &mut Attributes, path: &[String]) {
    match path {
        [] => {}
        // A header's name comes back in lower case.
        [key] => drop(
            object
                .remove(key)
                .or_else(|| object.remove(&key.to_lowercase())),
        ),
        [key, inner @ ..] => match object.get_mut(key) {
            Some(Json::Object(map)) => remove(map, inner),
            Some(Json::Array(elements)) if elements.iter().all(|one| label_of(one).is_some()) => {
                elements.retain(|one| label_of(one) != inner.first().map(String::as_str));
            }
            Some(other) => *other = Json::Null,
            None => {}
        },
    }
}
