use futures::future::join_all;
use serde_json::json;

use super::{Pairs, session};
use crate::clouds::session::{Dialect, Microversion, ServiceSpec, Session};
use crate::http::testing::{Answer, Seen, Server};
use crate::http::{ErrorKind, Request, Result};

/// A Keystone that numbers its tokens, in front of `service`.
async fn cloud(expires_at: &'static str, service: fn(&Seen) -> Answer) -> Server {
    let mut issued = 0;
    Server::start(move |request, url| {
        if request.line != "POST /v3/auth/tokens" {
            return service(request);
        }
        issued += 1;
        let endpoints = |path| ["eu-de", "eu-nl"].map(|region| json!({"interface": "public", "region": region, "url": format!("{url}/{path}")}));
        let token = json!({"token": {
            "issued_at": "2001-01-01T00:00:00.000000Z",
            "expires_at": expires_at,
            "project": {"id": request.json()["auth"]["scope"]["project"]["name"]},
            "catalog": [{"type": "compute", "endpoints": endpoints("v2.1")}, {"type": "ccev2.0", "endpoints": endpoints("cce")}],
        }});
        Answer::new(201, &[("x-subject-token", &format!("token-{issued}"))], &token.to_string())
    })
    .await
}

const TOMORROW: &str = "2001-01-02T00:00:00.000000Z";

fn signing_in_at(server: &Server, more: Pairs<'_>) -> Session {
    let block = [
        ("auth_url", server.url.as_str()),
        ("username", "u"),
        ("password", "hush"),
        ("region_name", "eu-de"),
        ("project_name", "eu-de_x"),
    ];
    session(&[&block, more].concat(), &[], "").0
}

fn compute() -> ServiceSpec {
    ServiceSpec {
        microversion_header: Some("X-Old".into()),
        ..ServiceSpec::new("compute", &["compute"], "v2.1")
    }
}

async fn call(session: &Session) -> Result<()> {
    session
        .service(&compute(), None)
        .await?
        .send(Request::post("/servers"))
        .await
        .map(drop)
}

fn logins(server: &Server) -> usize {
    server
        .lines()
        .iter()
        .filter(|line| line.ends_with("/auth/tokens"))
        .count()
}

#[tokio::test]
async fn parallel_calls_share_one_login_and_one_renewal() {
    let server = cloud(TOMORROW, |request| {
        Answer::new(
            if request.headers["x-auth-token"] == "token-1" {
                401
            } else {
                204
            },
            &[],
            "",
        )
    })
    .await;
    let session = signing_in_at(&server, &[]);
    assert!(
        join_all((0..10).map(|_| call(&session)))
            .await
            .iter()
            .all(Result::is_ok)
    );
    assert_eq!(logins(&server), 2);
}

#[tokio::test]
async fn a_second_401_ends_the_call() {
    let server = cloud(TOMORROW, |request| {
        Answer::json(401, json!({"message": request.headers["x-auth-token"]}))
    })
    .await;
    let error = call(&signing_in_at(&server, &[])).await.unwrap_err();
    assert_eq!(
        (error.status(), error.message(), server.seen().len()),
        (Some(401), "***", 4)
    );
}

#[tokio::test]
async fn a_token_is_renewed_before_it_expires() {
    let server = cloud("2001-01-01T01:00:00Z", |_| Answer::new(204, &[], "")).await;
    let session = signing_in_at(&server, &[]);
    for (minutes, wanted) in [(0, 1), (50, 1), (9, 2), (1, 2)] {
        tokio::time::pause();
        tokio::time::advance(std::time::Duration::from_secs(minutes * 60)).await;
        tokio::time::resume();
        call(&session).await.unwrap();
        assert_eq!(logins(&server), wanted);
    }
}

#[tokio::test]
async fn a_wrong_password_is_tried_once() {
    let server =
        Server::scripted([Answer::json(401, json!({"error": {"message": "not hush"}}))]).await;
    let session = signing_in_at(&server, &[]);
    for _ in 0..3 {
        let error = call(&session).await.unwrap_err().to_string();
        assert!(
            error.contains("not ***") && error.contains("password from the arguments"),
            "{error}"
        );
    }
    assert_eq!(logins(&server), 1);
}

#[tokio::test]
async fn a_failed_login_is_neither_a_deleted_object_nor_a_lost_answer() {
    for status in [404, 504] {
        let server = Server::scripted([Answer::json(
            status,
            json!({"error": {"message": "Could not find user"}}),
        )])
        .await;
        let error = call(&signing_in_at(&server, &[("max_retries", "0")]))
            .await
            .unwrap_err();
        assert!(error.kind() == ErrorKind::Setup && !error.is_gone() && !error.may_have_acted());
    }
}

#[tokio::test]
async fn microversions_are_discovered_once() {
    let server = cloud(TOMORROW, |request| match request.line.as_str() {
        "GET /" => Answer::new(403, &[], ""),
        _ => Answer::json(
            300,
            json!({"versions": [{"id": "v2.1", "min_version": "2.1", "version": "2.99"}]}),
        ),
    })
    .await;
    let session = signing_in_at(&server, &[]);
    let version = |minor| Some(Microversion(2, minor));
    for (region, minimum, preferred, wanted) in [
        (None, None, None, None),
        (None, None, version(100), version(99)),
        (Some("eu-de"), version(5), version(60), version(60)),
    ] {
        let service = session.service(&compute(), region).await.unwrap();
        assert_eq!(
            service
                .microversion("a type", minimum, preferred)
                .await
                .unwrap(),
            wanted
        );
    }
    let service = session.service(&compute(), None).await.unwrap();
    assert!(
        service
            .microversion("a type", version(100), None)
            .await
            .unwrap_err()
            .message()
            .contains("offers 2.99 at most")
    );
    assert_eq!(server.lines()[1..], ["GET /", "GET /v2.1/"]);

    service
        .send(service.at_microversion(Request::get("x"), version(7)))
        .await
        .unwrap_err();
    let headers = &server.seen()[3].headers;
    assert_eq!(
        (
            headers["openstack-api-version"].as_str(),
            headers["x-old"].as_str()
        ),
        ("compute 2.7", "2.7")
    );
}

#[tokio::test]
async fn a_passing_fault_does_not_settle_the_microversion() {
    let offer = Answer::json(
        200,
        json!({"versions": [{"id": "v2.1", "version": "2.50"}]}),
    );
    let server = Server::scripted([
        Answer::new(503, &[], ""),
        Answer::json(200, json!({})),
        offer,
    ])
    .await;
    let (session, _folder) = session(&[("endpoint", &server.url)], &[], "");
    let service = session.service(&compute(), None).await.unwrap();
    assert_eq!(
        service
            .microversion("a type", None, Some(Microversion(2, 60)))
            .await
            .unwrap(),
        Some(Microversion(2, 50))
    );
    assert_eq!(server.lines(), ["GET /", "GET /v2.1/", "GET /"]);
}

#[tokio::test]
async fn cce_signs_in_to_each_regions_project_once() {
    let server = cloud(TOMORROW, |_| Answer::new(204, &[], "")).await;
    let session = signing_in_at(&server, &[]);
    for (region, project) in [
        (None, "eu-de_x"),
        (Some("eu-nl"), "eu-nl"),
        (Some("eu-de"), "eu-de_x"),
        (Some("eu-nl"), "eu-nl"),
    ] {
        let access = session.cce(region).await.unwrap();
        assert_eq!(
            (access.dialect, access.project_id.as_str()),
            (Dialect::Otc, project)
        );
        assert_eq!(access.cce_url, format!("{}/cce", server.url));
    }
    assert_eq!(logins(&server), 2);
}

#[tokio::test]
async fn a_service_without_keystone_gets_its_own_kind_of_header() {
    let server = Server::scripted([Answer::new(204, &[], "")]).await;
    let credentials: [Pairs<'_>; 3] = [
        &[],
        &[("username", "a"), ("password", "b")],
        &[("token", "t")],
    ];
    for more in credentials {
        call(
            &session(
                &[&[("endpoint", server.url.as_str())], more].concat(),
                &[],
                "",
            )
            .0,
        )
        .await
        .unwrap();
    }
    let sent: Vec<_> = server
        .seen()
        .into_iter()
        .map(|mut seen| {
            seen.headers
                .remove("authorization")
                .or(seen.headers.remove("x-auth-token"))
        })
        .collect();
    assert_eq!(sent, [None, Some("Basic YTpi".into()), Some("t".into())]);
    assert_eq!(server.lines(), ["POST /v2.1/servers"; 3]);
}
