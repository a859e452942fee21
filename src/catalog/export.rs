//! What `export` lists and leaves out. The keys are explained in `catalog/README.md`.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{
    Attributes, Conditions, ExportClaim, ExportHook, TypeRef, compare, embedded, json, status,
    template,
};

pub struct Policy {
    types: BTreeMap<String, Rules>,
    no_rules: Rules,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    on_request: bool,
    pub parents: Attributes,
    pub queries: Vec<Attributes>,
    skip: Vec<Skip>,
    omit: Vec<Omit>,
    usual: Attributes,
    pub keep_empty: Vec<String>,
    pub label: Vec<String>,
    pub unreadable: Vec<String>,
    pub chosen_address: Option<ChosenAddress>,
    pub takes_address: Vec<String>,
    pub after: Vec<After>,
    pub hook: ExportHook,
}

/// Where an object holds an IP address that the cloud picks unless one is asked for.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ChosenAddress {
    pub attribute: String,
    /// If the attribute is a list, the field of each element.
    pub field: Option<String>,
    /// The field beside it that names its subnet.
    pub subnet: Option<String>,
}

/// Objects that must exist first, although no id says so.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct After {
    #[serde(rename = "type")]
    pub type_name: String,
    /// Their attribute that refers to something which this object uses too.
    pub sharing: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Skip {
    #[serde(default, rename = "if")]
    conditions: Conditions,
    #[serde(default)]
    equals: Attributes,
    pub why: String,
    #[serde(default)]
    pub in_every_project: bool,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Omit {
    #[serde(default, rename = "if")]
    conditions: Conditions,
    attributes: Vec<String>,
}

impl Policy {
    pub fn built_in() -> Result<Self, String> {
        Ok(Self {
            types: serde_json::from_str(embedded::EXPORT).map_err(|error| error.to_string())?,
            no_rules: Rules::default(),
        })
    }

    /// Each claim, with the `service/type` of the objects that make it.
    pub fn claims(&self) -> impl Iterator<Item = (&str, ExportClaim)> {
        (self.types.iter()).filter_map(|(owner, rules)| Some((owner.as_str(), rules.hook.claim()?)))
    }

    /// The `service/type` names that are exported without being asked for.
    pub fn usual_types(&self) -> impl Iterator<Item = &str> {
        (self.types.iter())
            .filter(|(_, rules)| !rules.on_request)
            .map(|(name, _)| name.as_str())
    }

    pub fn rules(&self, type_: &TypeRef) -> &Rules {
        self.types.get(&type_.to_string()).unwrap_or(&self.no_rules)
    }
}

impl Rules {
    pub fn skip_for(&self, object: &Attributes) -> Option<&Skip> {
        (self.skip.iter())
            .filter(|skip| {
                (skip.equals.iter()).all(|(name, value)| object.get(name) == Some(value))
            })
            .find(|skip| skip.conditions.hold(object, object))
    }

    /// Takes from `attributes` what the cloud chose. `values` is the whole object with the signed-in ids.
    pub fn drop_defaults(
        &self,
        type_: &TypeRef,
        attributes: &mut Attributes,
        mut values: Attributes,
    ) {
        values.extend(self.hook.template_values(&values));
        for omit in self
            .omit
            .iter()
            .filter(|omit| omit.conditions.hold(&values, &values))
        {
            omit.attributes
                .iter()
                .for_each(|path| remove(attributes, path));
        }
        for (path, usual) in &self.usual {
            let (name, key) = path
                .split_once('.')
                .map_or((path.as_str(), None), |(name, key)| (name, Some(key)));
            let attribute = key.map_or(type_.attribute(name), |key| {
                type_.attribute(name).field(key)
            });
            let Some(actual) = json::field(attributes, path) else {
                continue;
            };
            let is_usual = json::elements(usual).iter().any(|usual| {
                let is_like = |pattern: &str| {
                    actual
                        .as_str()
                        .is_some_and(|text| status::glob(pattern, text))
                };
                usual
                    .as_str()
                    .is_some_and(|pattern| pattern.contains('*') && is_like(pattern))
                    || template::render(usual, &values)
                        .is_some_and(|usual| compare::same(attribute, &usual, actual))
            });
            if is_usual {
                remove(attributes, path);
            }
        }
        attributes.retain(|name, value| {
            let attribute = type_.attribute(name);
            let is_default = (attribute.default.as_deref())
                .is_some_and(|default| compare::same(attribute, default, value));
            attribute.required || !is_default
        });
    }
}

/// Removes an attribute, or with `attribute.key` one key of it.
fn remove(attributes: &mut Attributes, path: &str) {
    match path.split_once('.') {
        None => drop(attributes.remove(path)),
        Some((name, key)) => {
            if let Some(Value::Object(map)) = attributes.get_mut(name) {
                map.remove(key);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    fn object(value: Value) -> Attributes {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn every_rule_names_a_type_and_its_attributes() {
        let (policy, catalog) = (Policy::built_in().unwrap(), Catalog::default());
        for (name, rules) in &policy.types {
            let type_ = catalog.qualified(name).unwrap();
            assert_eq!(type_.to_string(), *name);
            let conditions = (rules.skip.iter().map(|skip| &skip.conditions))
                .chain(rules.omit.iter().map(|omit| &omit.conditions));
            let named = (rules.parents.keys().chain(rules.usual.keys()))
                .chain(rules.chosen_address.iter().map(|chosen| &chosen.attribute))
                .chain(rules.omit.iter().flat_map(|omit| &omit.attributes))
                .chain(
                    [
                        &rules.keep_empty,
                        &rules.label,
                        &rules.unreadable,
                        &rules.takes_address,
                    ]
                    .into_iter()
                    .flatten(),
                );
            for path in named
                .map(String::as_str)
                .chain(conditions.flat_map(Conditions::names))
            {
                let attribute = path.split('.').next().unwrap();
                assert!(
                    type_.attributes.contains_key(attribute) || attribute == "whole",
                    "{name}: {path}"
                );
            }
            for after in &rules.after {
                let other = catalog.qualified(&after.type_name).unwrap();
                assert!(
                    other.attribute(&after.sharing).reference.is_some(),
                    "{name}"
                );
            }
        }
    }

    #[test]
    fn the_default_groups_own_rules_are_known_without_neutrons_flag() {
        let policy = Policy::built_in().unwrap();
        let type_ = Catalog::default()
            .qualified("network/security_group_rule")
            .unwrap();
        let is_skipped = |group: &str| {
            let rule = json!({"direction": "ingress", "security_group_id": "g", "remote_group_id": "g", "whole": {"name": group}});
            policy.rules(&type_).skip_for(&object(rule)).is_some()
        };
        assert!(is_skipped("default") && !is_skipped("nodes"));
    }

    #[test]
    fn a_subnet_keeps_only_a_layout_of_its_own() {
        let policy = Policy::built_in().unwrap();
        let type_ = Catalog::default().qualified("network/subnet").unwrap();
        let kept = |cidr: &str, gateway: &str, start: &str, end: &str| {
            let whole = object(
                json!({"cidr": cidr, "gateway_ip": gateway, "allocation_pools": [{"start": start, "end": end}]}),
            );
            let mut attributes = whole.clone();
            policy
                .rules(&type_)
                .drop_defaults(&type_, &mut attributes, whole);
            attributes.len()
        };
        assert_eq!(kept("10.0.0.0/24", "10.0.0.1", "10.0.0.2", "10.0.0.254"), 1);
        assert_eq!(
            kept(
                "fd00::/64",
                "fd00::",
                "fd00::1",
                "fd00::ffff:ffff:ffff:ffff"
            ),
            1
        );
        assert_eq!(
            kept("10.0.0.0/24", "10.0.0.254", "10.0.0.1", "10.0.0.253"),
            3
        );
    }
}
