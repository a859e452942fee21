//! What it means that an attribute has no value, or no longer has one.

use serde_json::Value;

use super::{Attribute, IfImported, RequestTemplate, Rule, WhenRemoved, compare, json};

impl Attribute {
    /// Whether writing this value is the same as leaving the attribute out.
    pub fn means_unset(&self, value: &Value) -> bool {
        !self.null_on_create && (value.is_null() || (*value == "" && !self.may_be_empty_text()))
    }

    /// An id, an address or one of a list of values cannot be empty text.
    fn may_be_empty_text(&self) -> bool {
        let has_form = |rule: &Rule| matches!(rule, Rule::Ip | Rule::Network | Rule::Time);
        // Such as a port's `device_id`, which another service fills in.
        let is_filled_by_others =
            !self.starts_empty && self.default.as_deref().is_some_and(|default| default == "");
        self.reference.is_none()
            && !is_filled_by_others
            && self.values.is_empty()
            && !self.compare.iter().any(has_form)
            && !self.is_servers_choice()
    }

    pub fn is_servers_choice(&self) -> bool {
        matches!(self.when_removed.as_deref(), Some(WhenRemoved::Stays))
    }

    /// The request that reads its default, if the cloud or a parent decides that.
    pub fn default_read(&self) -> Option<&RequestTemplate> {
        match self.when_removed.as_deref()? {
            WhenRemoved::Read(request) => Some(request),
            WhenRemoved::Stays | WhenRemoved::StaysIf(_) | WhenRemoved::ServerDefault => None,
        }
    }

    /// What an import makes of this value, if it opens access.
    pub fn opens_access(&self, value: &Value) -> Option<&IfImported> {
        self.if_imported.as_deref().filter(|rule| {
            let (IfImported::CountsAsSet(open) | IfImported::Warn(open)) = rule;
            match open.is_empty() {
                true => !self.asks_for_nothing(value),
                false => open.iter().any(|open| compare::same(self, open, value)),
            }
        })
    }

    /// The value without the nested fields that are empty or at their defaults.
    pub(super) fn without_idle_fields(&self, value: &Value) -> Value {
        match value {
            Value::Array(items) => items
                .iter()
                .map(|item| self.without_idle_fields(item))
                .collect(),
            Value::Object(map) if !self.fields.is_empty() => (map.iter())
                .map(|(key, inner)| (key, self.field(key).without_idle_fields(inner)))
                .filter(|(key, inner)| !self.field(key).asks_for_nothing(inner))
                .collect(),
            other => other.clone(),
        }
    }

    /// The value with each nested field that it lacks at its default.
    pub(super) fn with_default_fields(&self, value: &Value) -> Value {
        match value {
            Value::Array(items) => items
                .iter()
                .map(|item| self.with_default_fields(item))
                .collect(),
            Value::Object(map) => (self.fields.iter())
                .filter_map(|(key, field)| Some((key, field.default.as_deref()?)))
                .chain(map)
                .map(|(key, inner)| (key, inner.clone()))
                .collect(),
            other => other.clone(),
        }
    }

    /// Whether a cloud that lacks the attribute, or a create that leaves it out, gives what `value` asks.
    pub fn asks_for_nothing(&self, value: &Value) -> bool {
        json::is_empty(value)
            || (value.is_object() && json::is_empty(&self.without_idle_fields(value)))
            || (self.default.as_deref()).is_some_and(|default| compare::same(self, default, value))
    }
}
