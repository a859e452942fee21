//! One rule of a group: its written form, and what makes two rules the same. No I/O.

use serde_json::Value as Json;

use crate::catalog::{Attributes, TypeRef, compare, json, template, wire};
use crate::plugin::{Diagnostic, Diagnostics, Severity, Value};
use crate::reconcile::{Declared, DeclaredKey, Secrecy};
use crate::resources::lifecycle;

pub const DIRECTION: &str = "direction";
pub const DESCRIPTION: &str = "description";
const ETHER_TYPE: &str = "ether_type";
const PORTS: [&str; 2] = ["port_range_min", "port_range_max"];

/// The keys that a rule takes, in the order in which messages show them.
pub const KEYS: [&str; 9] = [
    DIRECTION,
    ETHER_TYPE,
    "protocol",
    PORTS[0],
    PORTS[1],
    "remote_ip_prefix",
    "remote_group_id",
    "remote_address_group_id",
    DESCRIPTION,
];

#[derive(Clone)]
pub struct GroupRule {
    /// As an element of `rules`.
    pub written: Value,
    /// Under the catalogue's names, without what says nothing.
    pub values: Attributes,
    /// Equal for the rules that Neutron takes for duplicates. `None` while that is not known.
    pub traffic: Option<String>,
    /// Empty for a rule that was not read from the cloud.
    pub id: String,
}

impl GroupRule {
    /// The elements of a configuration's or a state's `rules`.
    pub fn all_in(type_: &TypeRef, rules: &Value) -> Vec<Self> {
        let rules = rules.items().iter();
        rules.map(|rule| Self::written(type_, rule)).collect()
    }

    fn written(type_: &TypeRef, written: &Value) -> Self {
        let given = written.entries().filter_map(|(key, value)| {
            let text = value.as_str().filter(|text| !text.is_empty())?;
            let value = wire::converted(type_.attribute(key), text.into());
            Some((key.to_owned(), value))
        });
        let values: Attributes = given.collect();
        let is_known = |key: &&str| *key == DESCRIPTION || !written.get(key).is_unknown();
        Self {
            written: written.clone(),
            traffic: KEYS.iter().all(is_known).then(|| traffic(type_, &values)),
            values,
            id: String::new(),
        }
    }

    /// A rule as the cloud shows it, in its shortest spelling.
    pub fn shown(type_: &TypeRef, object: &Attributes) -> Self {
        let texts = KEYS.into_iter().filter_map(|key| {
            let value = json::given(object, key)?;
            let is_default = type_.attribute(key).default.as_deref() == Some(value);
            Some((key, json::text(value).filter(|_| !is_default)?))
        });
        let id = json::given(object, template::ID).and_then(json::text);
        Self {
            id: id.unwrap_or_default(),
            ..Self::written(type_, &Value::object(texts))
        }
    }

    pub fn is_same(&self, other: &Self) -> bool {
        self.traffic.is_some() && self.traffic == other.traffic
    }

    pub fn is_among(&self, others: &[Self]) -> bool {
        others.iter().any(|other| self.is_same(other))
    }

    pub fn description(&self) -> Option<&str> {
        self.values.get(DESCRIPTION)?.as_str()
    }

    pub fn may_be_egress(&self) -> bool {
        self.written.get(DIRECTION).as_str() != Some("ingress")
    }

    /// As HCL, without the description, which may come from a sensitive value.
    pub fn label(&self) -> String {
        let keys = KEYS.iter().filter(|key| **key != DESCRIPTION);
        let pairs = keys.filter_map(|key| Some(format!("{key} = {}", self.values.get(*key)?)));
        format!("{{ {} }}", Vec::from_iter(pairs).join(", "))
    }

    /// What is wrong with its keys. A misspelt one would otherwise open more than was meant.
    pub fn key_problems(&self, type_: &TypeRef) -> Vec<String> {
        if self.written.is_null() {
            return vec!["`rules` holds a null. Leave it out.".into()];
        }
        let strangers = self.written.entries().map(|(key, _)| key);
        let mut problems: Vec<String> = (strangers.filter(|key| !KEYS.contains(key)))
            .map(
                |key| match type_.resolve(key).filter(|name| KEYS.contains(name)) {
                    Some(name) => format!("A rule has no key `{key}`. Write `{name}`."),
                    None => format!("A rule has no key `{key}`. It takes: {}.", KEYS.join(", ")),
                },
            )
            .collect();
        if !self.values.contains_key(DIRECTION) && !self.written.get(DIRECTION).is_unknown() {
            problems.push("Each rule needs a `direction`: `ingress` or `egress`.".into());
        }
        for key in PORTS {
            if let Some(port) = self.values.get(key).filter(|port| !port.is_i64()) {
                problems.push(format!("`{key}` holds {port}, which is no whole number."));
            }
        }
        problems
    }

    /// What the catalogue says against making it, as for a rule that is a resource of its own.
    pub fn checks(&self, type_: &TypeRef) -> Diagnostics {
        if self.written.is_unknown() {
            return Diagnostics::new();
        }
        let keys = self.written.entries().map(|(key, value)| {
            let known = self.values.get(key).cloned().unwrap_or_default();
            DeclaredKey {
                is_known: value.is_wholly_known(),
                ..DeclaredKey::written(type_, Secrecy::Plain, key, known)
            }
        });
        let declared = Declared::new(type_, keys);
        let found = lifecycle::plan_checks(&declared, &self.written, None, |key| {
            key.key.as_str().into()
        });
        let in_this_rule = |found: Diagnostic| {
            let detail = format!("{}\nThe rule is {}.", found.detail, self.label());
            match found.severity {
                Severity::Error => Diagnostic::error("Invalid rule", detail),
                Severity::Warning => Diagnostic::warning("Check a rule", detail),
            }
        };
        found.into_iter().map(in_this_rule).collect()
    }
}

fn traffic(type_: &TypeRef, values: &Attributes) -> String {
    let mut values = values.clone();
    if let Some(default) = &type_.attribute(ETHER_TYPE).default {
        values.entry(ETHER_TYPE).or_insert((**default).clone());
    }
    let values = type_.as_read(&values);
    let normal = |name: &String| {
        let value = values.get(name).unwrap_or(&Json::Null);
        compare::normal(type_.attribute(name), value)
    };
    Json::from_iter(type_.unique.iter().map(normal)).to_string()
}

/// The state's `rules` for what the cloud has. A rule keeps its spelling in `before`.
pub fn as_state(present: &[GroupRule], before: &[GroupRule]) -> Value {
    let mut elements = Vec::new();
    for rule in present {
        let spellings = before.iter().filter(|spelling| spelling.is_same(rule));
        let mut spellings: Vec<Value> = spellings
            .map(|spelling| {
                let mut written = spelling.written.clone();
                if spelling.description() != rule.description() {
                    written.set(DESCRIPTION, rule.description().unwrap_or_default());
                }
                written
            })
            .collect();
        if spellings.is_empty() {
            spellings.push(rule.written.clone());
        }
        for written in spellings {
            if !elements.contains(&written) {
                elements.push(written);
            }
        }
    }
    Value::List(elements)
}

/// The rules of `these` that `those` lacks, each traffic once.
pub fn lacking<'a>(these: &'a [GroupRule], those: &[GroupRule]) -> Vec<&'a GroupRule> {
    let mut found: Vec<&GroupRule> = Vec::new();
    for rule in these.iter().filter(|rule| !rule.is_among(those)) {
        if !found.iter().any(|earlier| earlier.is_same(rule)) {
            found.push(rule);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    #[test]
    fn rules_are_the_same_if_neutron_takes_them_for_duplicates() {
        let type_ = (Catalog::default().qualified("network/security_group_rule")).unwrap();
        let is_same = |left: Json, right: Json| {
            let rule = |values: Json| GroupRule::written(&type_, &values.into());
            rule(left).is_same(&rule(right))
        };
        for (left, right) in [
            (json!({"protocol": "TCP"}), json!({"protocol": "6"})),
            (json!({"protocol": "gre"}), json!({"protocol": "47"})),
            (json!({"protocol": "any"}), json!({"protocol": null})),
            (json!({"remote_ip_prefix": "0.0.0.0/0"}), json!({})),
            (json!({"remote_group_id": ""}), json!({"description": "a"})),
            (json!({"ether_type": "ipv4"}), json!({})),
            (
                json!({"remote_ip_prefix": "10.0.0.1"}),
                json!({"remote_ip_prefix": "10.0.0.1/32"}),
            ),
            (
                json!({"port_range_min": "1", "port_range_max": "65535"}),
                json!({}),
            ),
        ] {
            assert!(is_same(left.clone(), right.clone()), "{left} {right}");
        }
        for other in [
            json!({"ether_type": "IPv6"}),
            json!({"port_range_min": "0"}),
            json!({"remote_ip_prefix": "0.0.0.0/1"}),
        ] {
            assert!(!is_same(other.clone(), json!({})), "{other}");
        }
    }
}
