//! How OpenStack's services, CCE, Kubernetes and Google write errors, request ids and page links.

mod fault;
mod meaning;
mod next_page;
#[cfg(test)]
mod tests;

use serde_json::Value;

pub use fault::parse_fault;

use crate::http::{
    Client, Conventions, ErrorReply, HeaderMap, Method, NextPage, Options, StatusCode, one_line,
};

const REQUEST_ID_HEADERS: [&str; 5] = [
    "x-openstack-request-id",
    "x-compute-request-id",
    "x-trans-id",
    "x-request-id",
    "audit-id",
];

/// The code that is given to Keystone's receipt for a first factor, which has no words of its own.
pub const SECOND_FACTOR_NEEDED: &str = "SecondFactorNeeded";

/// An HTTP client that understands the replies of all these services.
pub fn client(options: Options) -> Client {
    Client::new(options, &Replies)
}

struct Replies;

impl Conventions for Replies {
    fn refusal(
        &self,
        method: &Method,
        status: StatusCode,
        headers: &HeaderMap,
        body: &[u8],
    ) -> ErrorReply {
        let mut fault = parse_fault(body);
        fault.request_id = self.request_id(headers).map(one_line).or(fault.request_id);
        if headers.contains_key("openstack-auth-receipt") {
            fault.message = "this user needs a second factor".to_owned();
            fault.codes = vec![SECOND_FACTOR_NEEDED.to_owned()];
        }
        ErrorReply {
            meaning: meaning::of(method, status, headers, &fault),
            message: fault.message,
            codes: fault.codes,
            request_id: fault.request_id,
        }
    }

    fn request_id<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        (REQUEST_ID_HEADERS.iter()).find_map(|name| headers.get(*name)?.to_str().ok())
    }

    fn next_page(&self, headers: &HeaderMap, body: &Value) -> NextPage {
        let link = headers.get("link").and_then(|link| link.to_str().ok());
        match next_page::next_query(body, link) {
            Some(query) => NextPage::At(query),
            // Keystone's `list_limit`.
            None if body["truncated"] == true => NextPage::Withheld,
            None => NextPage::None,
        }
    }
}
