use serde_json::{Value, json};

use super::client;
use crate::http::testing::{Answer, Server};
use crate::http::{Pages, Request, Result, next_query};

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

#[test]
fn every_style_of_link_gives_its_query() {
    let link = "http://internal:1/v2/things?marker=a%2Fb";
    let wanted = Some(vec![("marker".to_owned(), "a/b".to_owned())]);
    for body in [
        json!({"things_links": [{"rel": "previous", "href": "?marker=z"}, {"rel": "next", "href": link}]}),
        json!({"links": [{"rel": "next", "href": link}]}),
        json!({"links": {"self": "x", "next": link}}),
        json!({"next": "/v2/things?marker=a%2Fb"}),
    ] {
        assert_eq!(next_query(&body, None), wanted, "{body}");
    }
    assert_eq!(
        next_query(
            &json!([]),
            Some(&format!("<?marker=z>; rel=prev, <{link}>; rel=\"next\""))
        ),
        wanted
    );
    assert_eq!(
        next_query(&json!({"metadata": {"continue": "t"}}), None).unwrap()[0].0,
        "continue"
    );
    for last in [
        json!({"next": null}),
        json!({"links": {"next": ""}}),
        json!({"metadata": {"continue": ""}}),
        json!(3),
    ] {
        assert_eq!(next_query(&last, None), None, "{last}");
    }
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
