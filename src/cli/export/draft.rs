//! What to write of one object: no default and no secret.

use serde_json::Value;

use crate::catalog::export::{Policy, Rules};
use crate::catalog::secrets::holds_secret;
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
        let view = View::of(&type_, &found.object);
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

        let mut secrets = left_out(&type_, &view.secrets);
        attributes.retain(|name, value| {
            *value = wire::without_nulls(value.take());
            let is_secret = holds_secret(value);
            secrets.extend(is_secret.then(|| Secret {
                attribute: name.clone(),
                key: None,
            }));
            !json::is_empty(value) && !is_secret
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

/// Those of a view's secrets that a new object would have to be given.
fn left_out(type_: &TypeRef, secrets: &Attributes) -> Vec<Secret> {
    let mut found = Vec::new();
    for (name, value) in secrets {
        let secret = |key: Option<&String>| Secret {
            attribute: name.clone(),
            key: key.cloned(),
        };
        match value {
            _ if type_.attribute(name).access == Access::ReadOnly => {}
            _ if type_.is_secret(name) => found.push(secret(None)),
            Value::Object(map) if type_.attributes.contains_key(name) => {
                found.extend(map.keys().map(Some).map(secret));
            }
            _ => {}
        }
    }
    found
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
