mod paging;
mod sending;
mod waiting;

use serde_json::Value;

use super::{Client, Conventions, ErrorReply, HeaderMap, Method, NextPage, Options, StatusCode};

/// A server whose errors hold a `message`, and whose pages hold `next` or `truncated`.
struct Simple;

impl Conventions for Simple {
    fn refusal(&self, _: &Method, _: StatusCode, _: &HeaderMap, body: &[u8]) -> ErrorReply {
        let body: Value = serde_json::from_slice(body).unwrap_or_default();
        ErrorReply {
            message: super::one_line(body["message"].as_str().unwrap_or_default()),
            ..ErrorReply::default()
        }
    }

    fn request_id<'a>(&self, _: &'a HeaderMap) -> Option<&'a str> {
        None
    }

    fn next_page(&self, _: &HeaderMap, body: &Value) -> NextPage {
        match body["next"]
            .as_str()
            .and_then(|link| link.split_once("?marker="))
        {
            Some((_, marker)) => NextPage::At(vec![("marker".into(), marker.into())]),
            None if body["truncated"] == true => NextPage::Withheld,
            None => NextPage::None,
        }
    }
}

fn client() -> Client {
    let options = Options {
        direct: true,
        max_retries: 1,
        ..Options::default()
    };
    Client::new(options, &Simple)
}
