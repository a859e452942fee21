//! The one ceiling on microversions.

use serde_json::json;

use super::{Pairs, session};
use crate::clouds::session::{Microversion, ServiceSpec, Session};
use crate::http::testing::{Answer, Server};

async fn nova() -> Server {
    let versions = json!({"versions": [
        {"id": "v2.0", "min_version": "", "version": ""},
        {"id": "v2.1", "min_version": "2.1", "version": "2.90"},
    ]});
    Server::scripted([Answer::json(200, versions)]).await
}

fn at(url: &str, settings: Pairs<'_>) -> (Session, tempfile::TempDir) {
    session(&[&[("endpoint", url)], settings].concat(), &[], "")
}

/// What a type that prefers 2.100 gets.
async fn chosen(session: &Session, minimum: Option<u32>) -> String {
    let choose = async {
        let spec = ServiceSpec::new("compute", &["compute"], "v2.1");
        let service = session.service(&spec, None).await?;
        let minimum = minimum.map(|minor| Microversion(2, minor));
        service
            .microversion("a type", minimum, Some(Microversion(2, 100)))
            .await
    };
    match choose.await {
        Ok(version) => version.map_or("none".to_owned(), |version| version.to_string()),
        Err(error) => error.message().to_owned(),
    }
}

#[tokio::test]
async fn default_microversion_is_a_ceiling_and_api_version_gives_way() {
    let server = nova().await;
    let (api, default) = ("compute_api_version", "compute_default_microversion");
    let cases: [(Pairs<'_>, Option<u32>, &str); 12] = [
        (&[(api, "2")], None, "2.90"),
        (&[(api, "2.1")], None, "2.90"),
        (&[(api, "2.latest")], None, "2.90"),
        (&[(api, "2.60")], None, "2.60"),
        (&[(api, "2.60")], Some(75), "2.75"),
        (&[(api, "2.60")], Some(95), "the cloud offers 2.90 at most"),
        (&[(api, "2.60"), (default, "2.70")], None, "2.60"),
        (
            &[(api, "2.60"), (default, "2.70")],
            Some(75),
            "allows 2.70 at most",
        ),
        (&[(default, "latest")], None, "2.90"),
        (&[(default, "2.50")], Some(50), "2.50"),
        (
            &[(default, "2.50")],
            Some(53),
            "needs microversion 2.53 of compute, but compute_default_microversion allows 2.50 at most",
        ),
        (
            &[(default, "new")],
            None,
            "compute_default_microversion: \"new\" is not a microversion such as \"2.79\"",
        ),
    ];
    for (settings, minimum, wanted) in cases {
        let found = chosen(&at(&server.url, settings).0, minimum).await;
        assert!(found.ends_with(wanted), "{settings:?}: {found}");
    }
}

#[tokio::test]
async fn the_legacy_compute_endpoint_has_no_microversions() {
    let server = nova().await;
    let (session, _folder) = at(&format!("{}/v2/P", server.url), &[("project_id", "P")]);
    assert_eq!(chosen(&session, None).await, "none");
    assert!(
        chosen(&session, Some(53))
            .await
            .ends_with("its endpoint has no microversions")
    );
    assert_eq!(session.take_warnings(), []);
}

#[tokio::test]
async fn refused_discovery_is_one_warning_that_names_the_setting() {
    let server = Server::scripted([Answer::new(403, &[], "")]).await;
    let (session, _folder) = at(&server.url, &[]);
    assert_eq!(chosen(&session, None).await, "none");
    assert_eq!(chosen(&session, Some(53)).await, "2.53");
    let warnings = session.take_warnings();
    assert_eq!(warnings.len(), 1);
    assert!(warnings[0].detail.contains("compute_default_microversion"));
}
