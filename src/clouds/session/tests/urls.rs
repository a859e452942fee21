use serde_json::json;

use super::{Pairs, session};
use crate::clouds::session::endpoints::Roots;
use crate::clouds::session::signing::Keys;
use crate::clouds::session::{Ceiling, Dialect, Microversion, ServiceCatalog};
use crate::http::{Attempt, HeaderMap};

#[test]
fn a_root_gets_what_it_lacks() {
    for (written, version, project_in_url, wanted) in [
        ("http://h:9696/", "v2.0", false, "http://h:9696/v2.0"),
        (
            "https://h/compute/v2.1/",
            "v2.1",
            false,
            "https://h/compute/v2.1",
        ),
        ("https://h/v2.1/P", "v2.1", false, "https://h/v2.1/P"),
        (
            "https://h/v1/network",
            "v2.0",
            false,
            "https://h/v1/network/v2.0",
        ),
        ("https://h/volume", "v3", true, "https://h/volume/v3/P"),
        ("https://h/v2/%(project_id)s", "v3", true, "https://h/v3/P"),
        ("https://h/v1/AUTH_x", "v1", false, "https://h/v1/AUTH_x"),
        ("h/placement", "", false, "https://h/placement"),
    ] {
        assert_eq!(
            Roots::new(written, Some(version), Some("P"), project_in_url)
                .unwrap()
                .full,
            wanted
        );
    }
    for refused in ["ftp://h", "https://", "https://u:hush@h/"] {
        assert!(
            !Roots::new(refused, None, None, false)
                .unwrap_err()
                .to_string()
                .contains("hush")
        );
    }
}

#[test]
fn an_endpoint_is_chosen_by_type_interface_and_region() {
    let endpoint =
        |interface, region, url| json!({"interface": interface, "region_id": region, "url": url});
    let catalog = ServiceCatalog::from_json(&json!([
        {"type": "volumev3", "endpoints": [endpoint("public", "A", "a"), endpoint("public", "B", "b"), endpoint("internal", "B", "i")]},
        {"type": "dns", "endpoints": [endpoint("public", "*", "any")]},
    ]));
    let find = |types, interface, region| {
        catalog
            .find(types, interface, region)
            .map_or_else(|error| error.to_string(), |found| found.url.clone())
    };
    let volume = &["block-storage", "volumev3"][..];
    assert_eq!(find(volume, "publicURL", Some("B")), "b");
    assert_eq!(find(volume, "admin,internal", None), "i");
    assert_eq!(find(&["dns"], "public", Some("B")), "any");
    assert!(find(volume, "public", None).contains("one of: A, B"));
    assert!(find(volume, "public", Some("C")).contains("internal in B, public in A"));
}

#[test]
fn version_documents_of_every_shape_give_the_newest_microversion() {
    let nova = json!({"versions": [{"id": "v2.0", "version": ""}, {"id": "v2.1", "min_version": "2.1", "version": "2.100"}]});
    for (document, segment, wanted) in [
        (&nova, "v2.1", Some(Microversion(2, 100))),
        (&nova, "v2", None),
        (
            &json!({"versions": [{"id": "v1.0", "max_version": "1.39"}]}),
            "",
            Some(Microversion(1, 39)),
        ),
        (
            &json!({"versions": {"values": [{"id": "v1", "max_version": "1.1"}]}}),
            "v1",
            Some(Microversion(1, 1)),
        ),
        (
            &json!({"version": {"id": "v3.0", "version": "3.71"}}),
            "v3",
            Some(Microversion(3, 71)),
        ),
        (&json!("hello"), "v1", None),
    ] {
        assert_eq!(
            Ceiling::from_document(document, segment).cap(Microversion(9, 0)),
            wanted,
            "{document}"
        );
    }
}

/// With a key and a project id no request is made, so the vendors' hosts are only named.
#[tokio::test]
async fn each_cce_cloud_is_recognised() {
    let cases: [(Pairs<'_>, &str, Dialect, &str); 6] = [
        (
            &[("OS_REGION_NAME", "eu-nl")],
            "",
            Dialect::Otc,
            "eu-nl.otc.t-systems.com",
        ),
        (
            &[("OS_REGION_NAME", "eu-west-101")],
            "",
            Dialect::Huawei,
            "eu-west-101.myhuaweicloud.eu",
        ),
        (
            &[("OS_CLOUD", "t")],
            "clouds: {t: {profile: otc}}",
            Dialect::Otc,
            "eu-de.otc.t-systems.com",
        ),
        (
            &[("OS_CLOUD", "t")],
            "clouds: {t: {profile: otc-swiss}}",
            Dialect::Otc,
            "eu-ch2.sc.otc.t-systems.com",
        ),
        (
            &[
                ("OS_AUTH_URL", "https://iam.myhuaweicloud.com/v3"),
                ("OS_PROJECT_NAME", "cn-north-4_x"),
            ],
            "",
            Dialect::Huawei,
            "cn-north-4.myhuaweicloud.com",
        ),
        (
            &[("HW_REGION_NAME", "r-1"), ("HW_CLOUD", "private.test")],
            "",
            Dialect::Huawei,
            "r-1.private.test",
        ),
    ];
    for (variables, clouds, dialect, domain) in cases {
        let (session, _folder) = session(
            &[("ak", "k"), ("sk", "s"), ("project_id", "P")],
            variables,
            clouds,
        );
        let access = session.cce(None).await.unwrap();
        assert_eq!(
            (access.dialect, access.cce_url.as_str()),
            (dialect, &*format!("https://cce.{domain}"))
        );
        assert_eq!(access.vpc_url().unwrap(), format!("https://vpc.{domain}"));
    }
    assert!(
        Dialect::Otc
            .public_url("iam", "elsewhere.test/", None)
            .is_err()
    );
}

#[test]
fn signatures_match_the_vendors_clients() {
    let file: serde_json::Value = include_str!("signatures.json").parse().unwrap();
    for vector in file["vectors"].as_array().unwrap() {
        let text = |pointer| vector.pointer(pointer).and_then(|value| value.as_str());
        let field = |pointer| text(pointer).unwrap();
        let mut attempt = Attempt {
            method: &field("/method").parse().unwrap(),
            url: format!("https://{}{}", field("/headers/Host"), field("/path"))
                .parse()
                .unwrap(),
            headers: HeaderMap::new(),
            body: Some(field("/body").as_bytes()),
        };
        let query: Vec<(String, String)> = serde_json::from_value(vector["query"].clone()).unwrap();
        attempt.url.query_pairs_mut().extend_pairs(query);
        for (name, pointer) in [
            ("content-type", "/headers/Content-Type"),
            ("user-agent", "/headers/User-Agent"),
            ("x-project-id", "/headers/X-Project-Id"),
        ] {
            if let Some(value) = text(pointer) {
                attempt.set_header(name, value).unwrap();
            }
        }
        let keys = Keys {
            access_key: field("/access_key").into(),
            secret_key: field("/secret_key").into(),
            security_token: text("/headers/X-Security-Token").map(Into::into),
            dialect: text("/dialect")
                .and_then(Dialect::parse)
                .unwrap_or(Dialect::Huawei),
        };
        let now = field("/headers/X-Sdk-Date").parse().unwrap();
        keys.sign(&mut attempt, now).unwrap();
        let name = field("/name");
        assert_eq!(
            attempt.headers["authorization"],
            field("/authorization"),
            "{name}"
        );
        assert_eq!(
            &attempt.url[url::Position::BeforePath..],
            field("/request_target"),
            "{name}"
        );
    }
}
