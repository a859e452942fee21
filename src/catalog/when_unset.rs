//! What the catalogue says of a value that the configuration leaves out.

use serde::Deserialize;
use serde_json::Value;

use super::{Conditions, RequestTemplate};

/// What deleting an attribute's line does, where neither `default` nor `starts_empty` says it.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum WhenRemoved {
    /// The server picks the value freely, or going back would lose something, so it stays.
    Stays,
    /// It stays if this holds of what the last apply set, and otherwise goes back to its default.
    StaysIf(Conditions),
    /// A null makes the server go back to a default of its own.
    ServerDefault,
    /// The `reply` of this request is the default. Where its `when` does not hold, the default is no value.
    Read(Box<RequestTemplate>),
}

/// For an attribute that can open access: the values that do. None stands for any but the default.
#[derive(Debug, Clone, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum IfImported {
    /// A configuration that leaves it out undoes it.
    CountsAsSet(Vec<Value>),
    /// A controller often sets it, so it stays, and the plan says so.
    Warn(Vec<Value>),
}
