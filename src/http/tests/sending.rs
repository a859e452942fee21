use std::time::Duration;

use futures::future::join_all;
use serde_json::json;

use super::{Simple, client};
use crate::http::testing::{Answer, Server};
use crate::http::{Client, ErrorKind, Options, Request, Setting, limits, segment};

fn ok() -> Answer {
    Answer::json(200, json!({"fine": true}))
}

#[tokio::test]
async fn a_lost_answer_is_retried_only_where_that_is_safe() {
    let faults = [
        Answer::new(500, &[], ""),
        Answer::new(504, &[], "<html>"),
        Answer::Raw(String::new()),
        Answer::Raw("HTTP/1.1 200 OK\r\ncontent-length: 99\r\n\r\n{".into()),
        Answer::new(200, &[], "<html>maintenance</html>"),
    ];
    let cases = faults.map(|fault| async move {
        let server = Server::scripted([fault.clone(), fault.clone(), fault, ok()]).await;
        for unsafe_request in [
            Request::post(&server.url),
            Request::put(&server.url).repeatable(false),
        ] {
            assert!(
                client()
                    .send(unsafe_request)
                    .await
                    .unwrap_err()
                    .may_have_acted()
            );
        }
        assert_eq!(
            client()
                .send(Request::get(&server.url))
                .await
                .unwrap()
                .json()
                .unwrap()["fine"],
            true
        );
        assert_eq!(server.lines(), ["POST /", "PUT /", "GET /", "GET /"]);
    });
    join_all(cases).await;
}

#[tokio::test]
async fn a_throttled_post_is_sent_again_a_bounded_number_of_times() {
    let server = Server::scripted([Answer::new(429, &[], "")]).await;
    let error = client().send(Request::post(&server.url)).await.unwrap_err();
    assert!(
        error.is_throttled() && !error.may_have_acted() && error.to_string().contains("2 attempts")
    );
    assert_eq!(server.seen().len(), 2);
}

#[tokio::test]
async fn a_refusal_after_a_lost_answer_may_still_have_acted() {
    let server = Server::scripted([Answer::new(504, &[], ""), Answer::new(409, &[], "")]).await;
    let error = client().send(Request::put(&server.url)).await.unwrap_err();
    assert!(error.is_conflict() && error.may_have_acted());
}

#[tokio::test]
async fn a_stalled_reply_times_out() {
    let server = Server::scripted([Answer::Stall]).await;
    let client = Client::new(
        Options {
            timeout: Duration::from_millis(300),
            direct: true,
            ..Options::default()
        },
        &Simple,
    );
    let error = client.send(Request::post(&server.url)).await.unwrap_err();
    assert!(
        error.kind() == ErrorKind::Timeout
            && error.may_have_acted()
            && error.setting() == Some(Setting::RequestTimeout)
    );
}

#[tokio::test]
async fn redirects_keep_the_method_and_stay_on_the_server() {
    let elsewhere = Server::scripted([ok()]).await;
    let redirect = |to: &str| Answer::new(302, &[("location", to)], "");
    let server = Server::scripted([
        redirect("/stacks/name/id"),
        ok(),
        redirect(&elsewhere.url),
        redirect("/again"),
    ])
    .await;
    let request = Request::put(format!("{}/stacks/id", server.url)).json(&json!([1]));
    client().send(request.clone()).await.unwrap();
    assert_eq!(
        (server.lines()[1].as_str(), server.seen()[1].json()),
        ("PUT /stacks/name/id", json!([1]))
    );
    assert!(
        client()
            .send(request.clone())
            .await
            .unwrap_err()
            .to_string()
            .contains(&elsewhere.url)
    );
    assert!(elsewhere.seen().is_empty());
    assert!(
        client()
            .send(request)
            .await
            .unwrap_err()
            .to_string()
            .contains("do not end")
    );
}

#[tokio::test]
async fn replies_past_a_limit_are_refused_at_once() {
    let nested = |depth| {
        Answer::new(
            200,
            &[],
            &format!("{}{}", "[".repeat(depth), "]".repeat(depth)),
        )
    };
    for answer in [
        nested(limits::NESTING + 1),
        Answer::new(200, &[], &format!("[{}0]", "0,".repeat(limits::VALUES))),
        Answer::new(
            200,
            &[],
            &format!("[{}{{}}]", "{},".repeat(limits::OBJECTS)),
        ),
        Answer::Raw(format!(
            "HTTP/1.1 200 OK\r\ncontent-length: {}\r\n\r\n[",
            limits::REPLY_BYTES + 1
        )),
        Answer::Raw(format!(
            "HTTP/1.1 200 OK\r\n\r\n{}",
            " ".repeat(limits::REPLY_BYTES + 1)
        )),
    ] {
        let server = Server::scripted([answer]).await;
        assert_eq!(
            client()
                .send(Request::get(&server.url))
                .await
                .unwrap_err()
                .kind(),
            ErrorKind::Limit
        );
        assert_eq!(server.seen().len(), 1);
    }
    for answer in [
        nested(limits::NESTING),
        Answer::json(200, json!(["\\", "[\"".repeat(200)])),
    ] {
        client()
            .send(Request::get(Server::scripted([answer]).await.url))
            .await
            .unwrap();
    }
}

#[tokio::test]
async fn a_secret_that_the_server_quotes_is_removed() {
    let secret = "it's\n\"hush\"";
    let quoted = format!(
        "raw {secret}, JSON {}, Python 'it\\'s\\n\"hush\"'",
        json!(secret)
    );
    let server = Server::scripted([Answer::json(400, json!({"message": quoted}))]).await;
    let error = client()
        .send(
            Request::post(&server.url)
                .query("key", secret)
                .secret(secret),
        )
        .await
        .unwrap_err();
    assert_eq!(error.message(), "raw ***, JSON \"***\", Python '***'");
    assert!(!format!("{error} {error:?}").contains("hush"));
}

#[tokio::test]
async fn users_text_stays_text() {
    let server = Server::scripted([ok()]).await;
    let text = "../a b?c#d&e=%2F+é";
    let encoded = "..%2Fa%20b%3Fc%23d%26e%3D%252F%2B%C3%A9";
    client()
        .send(
            Request::get(segment(text).unwrap())
                .under(&server.url)
                .query("q", text),
        )
        .await
        .unwrap();
    let split_header = client()
        .send(Request::get(&server.url).header("x-meta", "a\r\nb: c"))
        .await;
    assert_eq!(split_header.unwrap_err().kind(), ErrorKind::Setup);
    assert_eq!(server.lines(), [format!("GET /{encoded}?q={encoded}")]);
    assert!(["", ".", ".."].iter().all(|text| segment(text).is_err()));
}

#[tokio::test]
async fn a_file_is_sent_whole_on_every_attempt() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let content: Vec<u8> = (0..300_000_u32).map(|n| n as u8).collect();
    std::fs::write(&file, &content).unwrap();
    let server = Server::scripted([Answer::new(503, &[], ""), Answer::new(204, &[], "")]).await;
    client()
        .send(Request::put(&server.url).file("application/octet-stream", file.path()))
        .await
        .unwrap();
    assert!(
        server
            .seen()
            .iter()
            .map(|request| &request.body)
            .eq([&content, &content])
    );
    let missing = client()
        .send(Request::put(&server.url).file("text/plain", file.path().join("x")))
        .await;
    assert!(!missing.unwrap_err().may_have_acted());
}
