//! What the client has to be told about the servers that it talks to.

use serde_json::Value;

use super::{HeaderMap, Method, StatusCode};

/// Query parameters, in order. A key may repeat.
pub type Query = Vec<(String, String)>;

/// How a family of services writes errors, request ids and links to further pages.
pub trait Conventions: Send + Sync {
    /// Reads a reply that has an error status.
    fn refusal(
        &self,
        method: &Method,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> ErrorReply;

    /// The id under which the server logged the request.
    fn request_id<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str>;

    /// What one page of a list says about the next.
    fn next_page(&self, headers: &HeaderMap, body: &Value) -> NextPage;
}

/// What a reply with an error status says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ErrorReply {
    /// The server's own words, on one line. Empty when it gave none.
    pub message: String,
    /// Its error codes or type names, the main one first.
    pub codes: Vec<String>,
    pub request_id: Option<String>,
    pub meaning: Meaning,
}

/// What a refusal means, where its status alone does not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Meaning {
    /// No more than the status says.
    #[default]
    Plain,
    /// The service itself says that the object does not exist.
    Gone,
    /// A 404 from a gateway, as they answer while the service behind them restarts.
    NoBackend,
    /// The caller has sent too many requests.
    Throttled,
    /// Nothing was done, for a reason that passes by itself, such as a lock.
    TryLater,
    /// Nothing was done, because of other work that may take minutes. Only a caller with a deadline waits.
    Busy,
}

/// What follows a page.
#[derive(Debug, PartialEq, Eq)]
pub enum NextPage {
    /// The page names no other.
    None,
    /// The same URL with this query.
    At(Query),
    /// The server left items out, and offers no way to get them.
    Withheld,
}
