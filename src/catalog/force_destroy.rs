//! What blocks the delete of an object, and what `force_destroy` removes along with it.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::{Attributes, Conditions, Fetch, RequestTemplate};

#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ForceDestroy {
    /// Completes "Destroy also removes …".
    pub removes: String,
    /// Added to the delete's query, where the server can do the work.
    #[serde(default)]
    pub query: BTreeMap<String, Value>,
    /// Sent in place of the delete.
    pub call: Option<RequestTemplate>,
    /// If the object's owner has failed, that is force-deleted, and takes the object along.
    #[serde(default)]
    pub failed_owner: bool,
    /// Objects to delete first.
    #[serde(default)]
    pub dependents: Vec<Dependents>,
}

/// The objects of one type that block a delete. Templates see the object that is to go.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Dependents {
    /// `service/type`
    #[serde(rename = "type")]
    pub type_name: String,
    /// The parameters of their list.
    #[serde(default)]
    pub parents: Attributes,
    /// The server's filter for that list.
    #[serde(default)]
    pub query: Attributes,
    /// Further values for `when`, read from the server.
    #[serde(default)]
    pub look_up: BTreeMap<String, Fetch>,
    /// Which of the listed objects are meant.
    #[serde(default)]
    pub when: Conditions,
}

/// Whose an object is that blocks another's delete, and what would remove it.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BlockerRemoval {
    #[serde(default)]
    pub when: Conditions,
    /// A template, which sees the blocking object.
    pub next_step: String,
}

/// A request that deletes many objects, which its body names one a line.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BulkDelete {
    pub call: RequestTemplate,
    /// The template for one object's line, which is then percent-encoded.
    pub line: String,
    /// The most objects for one request.
    pub limit: usize,
    /// The fields of the answer that add up to the number of objects that are gone.
    pub counts: Vec<String>,
}
