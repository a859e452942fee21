use serde_json::{Value, json};

use super::client;
use crate::http::testing::{Answer, Server};
use crate::http::{Pages, Request, Result};

async fn list(pages: Vec<Value>, adapt: fn(Pages) -> Pages) -> (Result<Vec<Value>>, Vec<String>) {
    let server = Server::scripted(pages.into_iter().map(|page| Answer::json(200, page))).await;
    let (client, first) = (
        client(),
        Request::get(format!("{}/things", server.url)).query("name", "a b"),
    );
    (
        adapt(Pages::new(first, "things"))
            .all(|request| client.send(request))
            .await,
        server.lines(),
    )
}

#[tokio::test]
async fn a_link_gives_neither_host_nor_path_and_loses_no_filter() {
    let pages = vec![
        json!({"things": [1], "next": "http://127.0.0.1:1/other?marker=1"}),
        json!({"things": [2]}),
    ];
    let (items, asked) = list(pages, |pages| pages).await;
    assert_eq!(items.unwrap(), [json!(1), json!(2)]);
    assert_eq!(
        asked,
        ["GET /things?name=a%20b", "GET /things?name=a%20b&marker=1"]
    );
}

#[tokio::test]
async fn markers_are_sent_until_a_page_is_empty() {
    let (items, asked) = list(vec![json!([{"name": "x"}]), json!([])], |pages| {
        pages.by_marker("name")
    })
    .await;
    assert_eq!(
        (items.unwrap().len(), asked[1].as_str()),
        (1, "GET /things?name=a%20b&marker=x")
    );
}

#[tokio::test]
async fn offsets_are_sent_until_a_page_is_empty_or_comes_again() {
    for last in [json!([]), json!([3])] {
        let (items, asked) = list(vec![json!([1, 2]), json!([3]), last], Pages::by_offset).await;
        assert_eq!(items.unwrap(), [json!(1), json!(2), json!(3)]);
        assert_eq!(
            asked[1..],
            [2, 3].map(|offset| format!("GET /things?name=a%20b&offset={offset}"))
        );
    }
}

#[tokio::test]
async fn an_incomplete_list_is_an_error() {
    for (page, problem) in [
        (json!({"things": [1], "next": "?marker=1"}), "loop"),
        (
            json!({"things": [1], "truncated": true}),
            "cut the list short",
        ),
        (json!({"other": []}), "no list named"),
    ] {
        let (items, asked) = list(vec![page], |pages| pages).await;
        assert!(
            items.unwrap_err().message().contains(problem) && asked.len() <= 2,
            "{problem}"
        );
    }
}
