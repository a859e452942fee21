//! Which URL a service gets, and who signs in for it.

use serde_json::json;

use super::session;
use crate::clouds::session::{ServiceSpec, Session};
use crate::http::testing::{Answer, Server};

/// A Keystone whose project ids are the names that it is asked for. The URLs that it lists are never called.
async fn keystone() -> Server {
    Server::start(|request, _| {
        let service = |type_, name: &str, path: &str| {
            let endpoints = [("One", "public"), ("Two", "public"), ("Two", "internal")].map(
                |(region, interface)| {
                    let url = format!("https://{name}.test/{region}/{interface}{path}");
                    json!({"interface": interface, "region": region, "url": url})
                },
            );
            json!({"type": type_, "name": name, "endpoints": endpoints})
        };
        let token = json!({"token": {
            "project": {"id": request.json()["auth"]["scope"]["project"]["name"]},
            "catalog": [
                service("network", "old", ""),
                service("network", "neutron", ""),
                service("object-store", "rgw", "/swift/v1"),
            ],
        }});
        Answer::new(201, &[("x-subject-token", "token")], &token.to_string())
    })
    .await
}

fn with_entry(auth_url: &str, entry: &str) -> (Session, tempfile::TempDir) {
    let auth =
        format!("auth: {{auth_url: '{auth_url}', username: u, password: p, project_name: P}}");
    session(&[], &[], &format!("clouds: {{a: {{{auth}, {entry}}}}}"))
}

async fn root(session: &Session, spec: &ServiceSpec, region: Option<&str>) -> String {
    match session.service(spec, region).await {
        Ok(service) => service.root().to_owned(),
        Err(error) => error.to_string(),
    }
}

fn network() -> ServiceSpec {
    ServiceSpec::new("network", &["network"], "v2.0")
}

#[tokio::test]
async fn each_region_gets_its_own_values_and_they_share_a_token() {
    let server = keystone().await;
    let regions = "regions: [{name: One, values: {network_endpoint_override: 'https://one.test'}}, {name: Two, values: {interface: internal}}]";
    let (session, _folder) = with_entry(&server.url, regions);
    assert_eq!(
        root(&session, &network(), None).await,
        "https://one.test/v2.0"
    );
    assert_eq!(
        root(&session, &network(), Some("Two")).await,
        "https://old.test/Two/internal/v2.0"
    );
    assert_eq!(server.lines(), ["POST /v3/auth/tokens"]);
}

#[tokio::test]
async fn a_region_with_its_own_project_or_keystone_signs_in_anew() {
    let server = keystone().await;
    let (session, _folder) = with_entry(
        &server.url,
        "regions: [One, {name: Two, values: {auth: {project_name: Q}}}]",
    );
    for (region, project) in [("One", "P"), ("Two", "Q")] {
        let service = session.service(&network(), Some(region)).await.unwrap();
        assert_eq!(
            service.signed_in().await.unwrap().project_id.as_deref(),
            Some(project)
        );
    }
    let (session, _folder) = with_entry(
        &format!("{}/{{region_name}}", server.url),
        "regions: [One, Two]",
    );
    session.service(&network(), Some("Two")).await.unwrap();
    assert_eq!(server.lines()[2..], ["POST /Two/v3/auth/tokens"]);
}

#[tokio::test]
async fn a_services_own_settings_choose_its_endpoint() {
    let server = keystone().await;
    for (setting, wanted) in [
        (
            "network_endpoint: 'https://own.test'",
            "https://own.test/v2.0",
        ),
        (
            "network_endpoint_override: 'https://a.test', network_endpoint: 'https://b.test'",
            "https://a.test/v2.0",
        ),
        (
            "network_endpoint_override: 'https://own.test/{region_name}'",
            "https://own.test/Two/v2.0",
        ),
        (
            "network_service_name: neutron",
            "https://neutron.test/Two/public/v2.0",
        ),
        (
            "network_service_name: gone",
            "Correct or remove network_service_name.",
        ),
    ] {
        let (session, _folder) = with_entry(&server.url, &format!("region_name: One, {setting}"));
        let found = root(&session, &network(), Some("Two")).await;
        assert!(found.ends_with(wanted), "{setting}: {found}");
    }
}

#[tokio::test]
async fn an_object_store_keeps_its_account_and_gets_none_added() {
    let server = keystone().await;
    let spec = ServiceSpec {
        account_in_url: true,
        ..ServiceSpec::new("object_store", &["object-store"], "v1")
    };
    for (setting, wanted) in [
        ("", "https://rgw.test/One/public/swift/v1"),
        (
            "object_store_endpoint: 'https://s.test/v1/KEY_%(project_id)s'",
            "https://s.test/v1/KEY_P",
        ),
        (
            "object_store_endpoint: 'https://s.test/v1/shared'",
            "https://s.test/v1/shared",
        ),
    ] {
        let (session, _folder) = with_entry(&server.url, &format!("region_name: One, {setting}"));
        assert_eq!(root(&session, &spec, None).await, wanted);
    }
}
