use serde_json::json;

use super::next_page::next_query;
use super::{Replies, parse_fault};
use crate::http::{Conventions, Error, HeaderMap, Method, NextPage, StatusCode};

fn refused(method: Method, status: u16, header: (&'static str, &str), body: &str) -> Error {
    let mut headers = HeaderMap::new();
    headers.insert(header.0, header.1.parse().unwrap());
    let status = StatusCode::from_u16(status).unwrap();
    let refusal = Replies.refusal(&method, status, &headers, body.as_bytes());
    Error::refused(
        status,
        refusal,
        (header.0 == "retry-after").then_some(header.1),
    )
}

fn not_found(method: Method, header: &'static str, body: &str) -> Error {
    refused(method, 404, (header, "req-1"), body)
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
    (r#"{"title":"Not found","description":"Subscription s does not exist"}"#, "Subscription s does not exist"),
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
    r#"{"title":"404 Not Found"}"#,
    r#"{"itemNotFound":{"code":404,"message":"The resource could not be found."}}"#,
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
    let google = r#"{"error":{"message":"Slow down","errors":[{"reason":"rateLimitExceeded"}]}}"#;
    assert!(refused(Method::GET, 403, ("server", "x"), google).is_throttled());
}

#[test]
fn manilas_stock_sentence_means_gone_when_it_is_wrapped() {
    let is_gone = |body| not_found(Method::GET, "x-openstack-manila-api-version", body).is_gone();
    assert!(is_gone(
        r#"{"itemNotFound":{"code":404,"message":"The resource could not be found."}}"#
    ));
    assert!(!is_gone(
        r#"{"message":"The resource could not be found.<br /><br />\n","code":"404 Not Found","title":"Not Found"}"#
    ));
}

#[test]
fn a_refusal_that_passes_is_told_from_one_that_stays() {
    let keystone = r#"{"message":"The server is currently unavailable.<br /><br />\nThe Keystone service is temporarily unavailable.\n\n","code":"503 Service Unavailable","title":"Service Unavailable"}"#;
    let locked = r#"{"error_message":"{\"faultstring\":\"Node n is locked by host h, please retry after the current operation is completed.\"}"}"#;
    let duplicate =
        r#"{"error_message":"{\"faultstring\":\"A node with name n already exists.\"}"}"#;
    let over_limit = r#"{"overLimit":{"code":413,"message":"Over the limit."}}"#;
    // The status, Retry-After, the body, whether it passes, and whether the server may have acted.
    for (status, pause, body, passes, may_have_acted) in [
        (503, "", keystone, true, false),
        (503, "", "<html>No server is available</html>", true, true),
        (409, "", locked, true, false),
        (409, "", duplicate, false, false),
        (413, "3", over_limit, true, false),
        // Cinder and Manila, when a quota is used up.
        (413, "0", over_limit, false, false),
        (413, "", over_limit, false, false),
    ] {
        let error = refused(Method::POST, status, ("retry-after", pause), body);
        assert_eq!(
            (error.is_transient(), error.may_have_acted()),
            (passes, may_have_acted),
            "{error}"
        );
    }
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

#[test]
fn keystones_list_limit_is_no_last_page() {
    let next = Replies.next_page(&HeaderMap::new(), &json!({"truncated": true}));
    assert_eq!(next, NextPage::Withheld);
}
