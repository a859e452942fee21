//! A node's metadata, and what server-side apply makes of it.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use crate::http::{Error, ErrorKind, Result};

/// The name under which the API server records the keys that we set. It must never change.
pub(super) const FIELD_MANAGER: &str = "terraform-provider-polystack";

pub type Annotations = BTreeMap<String, String>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub name: String,
    uid: String,
    label_keys: BTreeSet<String>,
    /// All of them, whoever set them.
    pub annotations: Annotations,
    /// The keys that we set and that nobody has changed since.
    pub owned: BTreeSet<String>,
}

impl Node {
    pub(super) fn from_wire(node: &Value) -> Result<Self> {
        let metadata = &node["metadata"];
        let text = |key| {
            let text = metadata[key].as_str().filter(|text| !text.is_empty());
            text.map(str::to_owned).ok_or_else(|| {
                Error::new(
                    ErrorKind::Garbled,
                    format!("Kubernetes listed a node without a {key}"),
                )
            })
        };
        let annotations = entries(&metadata["annotations"])
            .filter_map(|(key, value)| Some((key.clone(), value.as_str()?.to_owned())));
        let owned = (metadata["managedFields"].as_array().into_iter().flatten())
            .filter(|entry| entry["manager"] == FIELD_MANAGER && entry["operation"] == "Apply")
            .flat_map(|entry| entries(&entry["fieldsV1"]["f:metadata"]["f:annotations"]))
            .filter_map(|(field, _)| field.strip_prefix("f:").map(str::to_owned));
        Ok(Self {
            name: text("name")?,
            uid: text("uid")?,
            label_keys: entries(&metadata["labels"])
                .map(|(key, _)| key.clone())
                .collect(),
            annotations: annotations.collect(),
            owned: owned.collect(),
        })
    }

    pub fn has_label(&self, key: &str) -> bool {
        self.label_keys.contains(key)
    }

    /// Whether the node has these values, and we own these keys and no others.
    pub(super) fn is_settled(&self, wanted: &Annotations) -> bool {
        self.owned.iter().eq(wanted.keys())
            && wanted
                .iter()
                .all(|(key, value)| self.annotations.get(key) == Some(value))
    }

    /// Whether `current` is this node, and not a later one of the same name.
    pub(super) fn is(&self, current: &Value) -> bool {
        current["metadata"]["uid"] == self.uid
    }

    /// Apply creates an object that it does not find, unless it is given a uid.
    pub(super) fn applied(&self, wanted: &Annotations) -> String {
        let mut metadata = json!({ "name": self.name, "uid": self.uid });
        if !wanted.is_empty() {
            metadata["annotations"] = json!(wanted);
        }
        as_yaml(&json!({ "apiVersion": "v1", "kind": "Node", "metadata": metadata }))
    }
}

/// JSON that means the same to a YAML 1.1 parser, which folds or refuses some raw characters
/// (U+007F, U+0085, U+2028) and knows no surrogate pairs.
fn as_yaml(json: &Value) -> String {
    let mut yaml = String::new();
    for c in json.to_string().chars() {
        match c {
            '\u{7f}'..='\u{ffff}' => yaml += &format!("\\u{:04x}", u32::from(c)),
            _ => yaml.push(c),
        }
    }
    yaml
}

fn entries(object: &Value) -> impl Iterator<Item = (&String, &Value)> {
    object.as_object().into_iter().flatten()
}

/// Selectors have no escapes, so a value that would be read as syntax is refused.
pub(super) fn selector(label: &str, value: &str) -> Result<String> {
    let plain = |c: char| c.is_ascii_alphanumeric() || "-_.".contains(c);
    if value.is_empty() || !value.chars().all(plain) {
        return Err(Error::setup(format!(
            "{value:?} cannot be the value of the node label {label}"
        )));
    }
    Ok(format!("{label}={value}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node() -> Node {
        let fields = |key: &str| json!({ "f:metadata": { "f:annotations": { ".": {}, key: {} } } });
        Node::from_wire(&json!({ "metadata": {
            "name": "10.0.0.7",
            "uid": "u-1",
            "annotations": { "example.com/team": "web", "theirs": "x" },
            "managedFields": [
                { "manager": "kubelet", "operation": "Update", "fieldsV1": fields("f:theirs") },
                { "manager": FIELD_MANAGER, "operation": "Apply", "fieldsV1": fields("f:example.com/team") },
            ],
        }}))
        .unwrap()
    }

    #[test]
    fn a_write_is_due_when_values_or_ownership_differ() {
        let settled = |wanted: &[(&str, &str)]| {
            node().is_settled(
                &wanted
                    .iter()
                    .map(|&(key, value)| (key.into(), value.into()))
                    .collect(),
            )
        };
        assert!(settled(&[("example.com/team", "web")]));
        assert!(!settled(&[("example.com/team", "db")]));
        assert!(!settled(&[("example.com/team", "web"), ("theirs", "x")]));
        assert!(!settled(&[]));
    }

    #[test]
    fn an_apply_names_the_uid_and_nothing_of_others() {
        let applied: Value = node().applied(&Annotations::new()).parse().unwrap();
        assert_eq!(
            applied["metadata"],
            json!({ "name": "10.0.0.7", "uid": "u-1" })
        );
        assert!(Node::from_wire(&json!({ "metadata": { "name": "n" } })).is_err());
    }

    #[test]
    fn text_that_yaml_would_fold_is_escaped() {
        assert_eq!(
            as_yaml(&json!("a \u{2028} \u{7f}😀")),
            r#""a \u2028 \u007f😀""#
        );
    }

    #[test]
    fn a_label_value_cannot_change_the_selector() {
        assert_eq!(selector("a.io/pool", "web-1").unwrap(), "a.io/pool=web-1");
        for value in ["", "a,b", "a b", "=a"] {
            assert!(selector("a.io/pool", value).is_err(), "{value}");
        }
    }
}
