use crate::http::{Error, HeaderMap, Method, StatusCode, parse_fault};

fn not_found(method: Method, header: &'static str, body: &str) -> Error {
    let mut headers = HeaderMap::new();
    headers.insert(header, "req-1".parse().unwrap());
    Error::from_reply(&method, StatusCode::NOT_FOUND, &headers, body.as_bytes())
}

/// Each service's 404 for an object, with the message that the user is shown.
#[rustfmt::skip]
const GONE: &[(&str, &str)] = &[
    (r#"{"error":{"code":404,"message":"Could not find user: u.","title":"Not Found"}}"#, "Could not find user: u."),
    (r#"{"NeutronError":{"type":"NetworkNotFound","message":"Network n could not be found.","detail":""}}"#, "Network n could not be found."),
    (r#"{"itemNotFound":{"code":404,"message":"Flavor x could not be found."}}"#, "Flavor x could not be found."),
    (r#"{"message":"No image found with ID x<br /><br />\n\n","code":"404 Not Found","title":"Not Found"}"#, "No image found with ID x"),
    (r#"{"errors":[{"request_id":"","code":"client","status":404,"title":"t","detail":"ClusterTemplate t could not be found."}]}"#, "ClusterTemplate t could not be found."),
    (r#"{"code":404,"type":"zone_not_found","message":"Could not find Zone"}"#, "Could not find Zone"),
    (r#"{"code":404,"title":"Not Found","description":"Secret not found."}"#, "Secret not found."),
    (r#"{"faultcode":"Client","faultstring":"Load Balancer l not found.","debuginfo":null}"#, "Load Balancer l not found."),
    (r#"{"errors":[{"status":404,"title":"Not Found","detail":"The resource could not be found.\n\n No resource provider r "}]}"#, "The resource could not be found. No resource provider r"),
    (r#"{"error_message":"{\"faultcode\":\"Client\",\"faultstring\":\"Node n could not be found.\"}"}"#, "Node n could not be found."),
    (r#"{"code":404,"title":"Not Found","explanation":"The resource could not be found.","error":{"type":"EntityNotFound","message":"The Stack (s) could not be found."}}"#, "The Stack (s) could not be found."),
    (r#"{"errorCode":"CCE.01404001","errorMessage":"Resource not found."}"#, "Resource not found."),
    (r#"{"error":{"code":404,"message":"Not found: projects/p.","status":"NOT_FOUND"}}"#, "Not found: projects/p."),
    (r#"{"kind":"Status","status":"Failure","message":"nodes \"n\" not found","reason":"NotFound","code":404}"#, "nodes \"n\" not found"),
];

/// What gateways say, and what the services say about a URL that they do not serve.
#[rustfmt::skip]
const NOT_GONE: &[&str] = &[
    "",
    "404 page not found",
    "<html><h1>Not Found</h1></html>",
    r#"{"message":"no Route matched with those values"}"#,
    r#"{"message":"API not found","request_id":"0"}"#,
    r#"{"error_msg":"No such API","error_code":"APIGW.0101"}"#,
    r#"{"NeutronError":{"type":"HTTPNotFound","message":"The resource could not be found.","detail":""}}"#,
    r#"{"message":"The resource could not be found.<br /><br />\n","code":"404 Not Found","title":"Not Found"}"#,
    r#"{"errors":[{"request_id":"","code":"","status":404,"title":"Not Found","detail":""}]}"#,
    r#"{"errors":[{"status":404,"title":"Not Found","detail":"The resource could not be found.\n\n   "}]}"#,
    r#"{"code":404,"type":"not_found","message":"resource not found"}"#,
    r#"{"code":404,"title":"Not Found","description":""}"#,
    r#"{"error_message":"{\"code\":404,\"title\":\"Not Found\",\"description\":\"\"}"}"#,
    r#"{"kind":"Status","message":"the server could not find the requested resource","reason":"NotFound"}"#,
];

#[test]
fn only_a_services_own_404_for_the_object_means_gone() {
    for (body, message) in GONE {
        let error = not_found(Method::GET, "x-openstack-request-id", body);
        assert_eq!(
            (error.is_gone(), error.message(), error.request_id()),
            (true, *message, Some("req-1"))
        );
    }
    for body in NOT_GONE {
        let error = not_found(Method::GET, "x-openstack-request-id", body);
        assert!(
            !error.is_gone() && error.to_string().contains("check the endpoint"),
            "{body}"
        );
    }
    let swift = not_found(
        Method::GET,
        "x-trans-id",
        "<html><h1>Not Found</h1><p>It &quot;went&quot;.</p></html>",
    );
    assert_eq!(
        (swift.is_gone(), swift.message()),
        (true, "Not Found It \"went\".")
    );
    assert!(not_found(Method::HEAD, "x-openstack-request-id", "").is_gone());
    assert!(!not_found(Method::HEAD, "x-request-id", "").is_gone());
}

#[test]
fn the_most_specific_message_and_every_code_are_kept() {
    let cce = parse_fault(br#"{"status":"Failure","errorCode":"CCE.01400001","errorMessage":"Invalid.","error_code":"CCE_CM.0004","message":"bad type"}"#);
    assert_eq!(
        (cce.message.as_str(), &cce.codes[..]),
        (
            "bad type",
            &["CCE.01400001".to_owned(), "CCE_CM.0004".to_owned()][..]
        )
    );
    let oauth = parse_fault(br#"{"error":"invalid_grant","error_description":"Expired\u001b[2J"}"#);
    assert_eq!(
        (oauth.message.as_str(), oauth.codes[0].as_str()),
        ("Expired [2J", "invalid_grant")
    );
    let google = br#"{"error":{"message":"Slow down","errors":[{"reason":"rateLimitExceeded"}]}}"#;
    assert!(
        Error::from_reply(
            &Method::GET,
            StatusCode::FORBIDDEN,
            &HeaderMap::new(),
            google
        )
        .is_throttled()
    );
}

#[test]
fn a_mangled_body_gives_one_line_and_no_panic() {
    let mut random = fastrand::Rng::with_seed(7);
    for body in GONE
        .iter()
        .map(|(body, _)| body)
        .chain(NOT_GONE)
        .cycle()
        .take(3000)
    {
        let mut bytes = body.as_bytes().to_vec();
        bytes.insert(random.usize(..=bytes.len()), random.u8(..));
        bytes.truncate(random.usize(..=bytes.len() * 2));
        assert!(!parse_fault(&bytes).message.contains(char::is_control));
    }
}
