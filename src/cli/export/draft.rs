//! What to write of one object: no default and no secret.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::catalog::export::{Policy, Rules};
use crate::catalog::{Access, Address, Attributes, ExportHook, TypeRef, json, template, wire};
use crate::clouds::openstack::Found;
use crate::reconcile::View;
use crate::resources::coe_cluster_template::fields;
use crate::resources::typed::layout::Layout;

pub const GENERIC_RESOURCE: &str = "polystack_generic_resource";

pub struct Draft<'a> {
    pub type_: TypeRef,
    pub rules: &'a Rules,
    pub address: Address,
    /// The object without its secrets.
    pub shown: Attributes,
    /// The generic resource's `attributes`, or the cluster template's arguments.
    pub attributes: Attributes,
    pub secrets: Vec<Secret>,
    /// Attributes that a new object may need, and whose values could not be found out.
    pub unreadable: Vec<String>,
    /// Sentences for the comment above the resource.
    pub notes: Vec<String>,
    /// `None` unless it is written as a typed resource.
    pub layout: Option<Layout>,
}

/// An attribute that is left out, or one key of it.
pub struct Secret {
    pub attribute: String,
    pub key: Option<String>,
}

impl<'a> Draft<'a> {
    pub fn new(policy: &'a Policy, type_: TypeRef, found: Found, signed_in: &Attributes) -> Self {
        let rules = policy.rules(&type_);
        let view = View::of(&type_, &found.object, &BTreeSet::new());
        let mut attributes = view.settable(&type_);
        let owner = type_.project_attribute();
        if !type_.is_identifying(owner)
            && !type_.attribute(owner).required
            && attributes.get(owner) == signed_in.get(template::CURRENT_PROJECT)
        {
            attributes.remove(owner);
        }
        let mut values = view.resource.clone();
        values.extend(signed_in.clone());
        rules.drop_defaults(&type_, &mut attributes, values);

        let mut secrets: Vec<Secret> = (view.secrets.into_iter())
            .filter(|(name, _)| type_.attribute(name).access != Access::ReadOnly)
            .map(|(attribute, _)| Secret {
                attribute,
                key: None,
            })
            .collect();
        secrets.extend(secret_keys(&type_, &found.object));
        attributes.retain(|name, value| {
            let mut is_open = |key: Option<&String>, value: &Value| {
                let is_secret =
                    holds_secret(value) || key.is_some_and(|key| policy.is_secret_key(key));
                secrets.extend(is_secret.then(|| Secret {
                    attribute: name.clone(),
                    key: key.cloned(),
                }));
                !is_secret
            };
            if let Value::Object(map) = value {
                map.retain(|key, value| is_open(Some(key), value));
            }
            *value = wire::without_nulls(value.take());
            !json::is_empty(value) && is_open(None, value)
        });
        attributes.extend(rules.hook.flags(&found.object));
        for name in &rules.keep_empty {
            let empty = found.object.get(name).filter(|value| json::is_empty(value));
            attributes.extend(empty.map(|value| (name.clone(), value.clone())));
        }
        if rules.hook == ExportHook::ClusterTemplate {
            attributes = template_arguments(&type_, attributes);
        }
        Self {
            type_,
            rules,
            address: found.address,
            shown: view.resource,
            attributes,
            secrets,
            unreadable: rules.unreadable.clone(),
            notes: Vec::new(),
            layout: None,
        }
    }

    pub fn make_typed(&mut self) {
        self.layout = (self.type_.typed_name.is_some()).then(|| Layout::of(&self.type_));
    }

    pub fn resource_type(&self) -> &str {
        match (&self.layout, &self.type_.typed_name) {
            (Some(_), Some(typed_name)) => typed_name,
            _ if self.rules.hook == ExportHook::ClusterTemplate => "polystack_coe_cluster_template",
            _ => GENERIC_RESOURCE,
        }
    }

    pub fn name(&self) -> Option<&str> {
        let name = self.shown.get(self.type_.name_attribute()?)?;
        name.as_str().filter(|name| !name.is_empty())
    }
}

impl std::fmt::Display for Secret {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.key {
            Some(key) => write!(formatter, "{}[{key:?}]", self.attribute),
            None => formatter.write_str(&self.attribute),
        }
    }
}

/// The keys that the catalogue keeps out of `resource`.
fn secret_keys(type_: &TypeRef, object: &Attributes) -> Vec<Secret> {
    let mut found = Vec::new();
    for (name, attribute) in &type_.attributes {
        let map = object.get(name).and_then(Value::as_object);
        let keys = map.into_iter().flat_map(Attributes::keys);
        let secret =
            keys.filter(|key| attribute.access != Access::ReadOnly && attribute.is_secret_key(key));
        found.extend(secret.map(|key| Secret {
            attribute: name.clone(),
            key: Some(key.clone()),
        }));
    }
    found
}

/// A private key, or a URL with a password in it, as a proxy's often is.
fn holds_secret(value: &Value) -> bool {
    let mut texts = Vec::new();
    json::strings(value, &mut texts);
    texts.iter().any(|text| {
        text.contains("PRIVATE KEY-----")
            || url::Url::parse(text).is_ok_and(|url| url.password().is_some())
    })
}

/// The cluster template's arguments have Magnum's own names.
fn template_arguments(type_: &TypeRef, attributes: Attributes) -> Attributes {
    let state = fields::state_of(type_, &attributes, &crate::plugin::Value::Null);
    fields::arguments()
        .map(|field| (field, state.get(field.name)))
        .filter(|(field, value)| !value.is_null() && field.default().as_ref() != Some(value))
        .map(|(field, value)| (field.name.to_owned(), value.to_json()))
        .collect()
}
