//! The description of one request.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Attributes, Microversion, json, status, template};

/// What is left out takes the usual value for the operation that the call serves.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RequestTemplate {
    pub method: Option<String>,
    pub path: Option<String>,
    pub query: BTreeMap<String, Value>,
    pub headers: BTreeMap<String, Value>,
    pub body: Option<Value>,
    pub content: Vec<String>,
    pub media_type: Option<String>,
    pub reply: Option<String>,
    pub reply_id: Option<String>,
    pub reply_is_text: bool,
    pub defaults: Attributes,
    pub fetch: BTreeMap<String, Fetch>,
    pub microversion: Option<String>,
    pub when: Conditions,
    pub until: Conditions,
    pub expect: Conditions,
    /// The first microversion that has this call.
    pub since: Option<Microversion>,
    /// The first microversion that no longer has it.
    pub removed_in: Option<Microversion>,
    /// The call to make in its place below `since`.
    pub before: Option<Box<RequestTemplate>>,
}

/// A body field that is read from the server just before a write.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fetch {
    pub path: String,
    pub reply: String,
}

/// Attribute names, each with the values that it may have.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(transparent)]
pub struct Conditions(BTreeMap<String, Value>);

impl Conditions {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn names(&self) -> Vec<&str> {
        self.0.keys().map(String::as_str).collect()
    }

    /// `values` fills the placeholders of the accepted values, which may hold `*`.
    pub fn hold(&self, object: &Attributes, values: &Attributes) -> bool {
        self.0.iter().all(|(name, accepted)| {
            let actual = json::field(object, name).unwrap_or(&Value::Null);
            json::elements(accepted).iter().any(|pattern| {
                // A condition on a parameter that the caller did not give restricts nothing.
                template::render(pattern, values).is_none_or(|pattern| {
                    match (json::text(&pattern), json::text(actual)) {
                        (Some(pattern), Some(actual)) => status::glob(&pattern, &actual),
                        _ => pattern == *actual,
                    }
                })
            })
        })
    }
}

impl RequestTemplate {
    /// The names that its templates use.
    pub fn placeholders(&self) -> Vec<&str> {
        let mut names: Vec<&str> = self
            .path
            .iter()
            .flat_map(|path| template::names(path))
            .collect();
        for value in self
            .query
            .values()
            .chain(self.headers.values())
            .chain(&self.body)
        {
            template::collect_names(value, &mut names);
        }
        names
    }
}
