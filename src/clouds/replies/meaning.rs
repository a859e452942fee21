//! What each service means by an error, where the status alone does not say.

use super::fault::Fault;
use crate::http::{HeaderMap, Meaning, Method, StatusCode};

/// What web frameworks and gateways say about a URL that leads nowhere.
const NO_ROUTE: [&str; 6] = [
    "Not Found",
    "resource not found",
    "The resource could not be found",
    "The requested URL was not found",
    "the server could not find the requested resource",
    "API not found",
];

/// The codes with which Google throttles under a 403.
const RATE_LIMITED: [&str; 3] = [
    "rateLimitExceeded",
    "userRateLimitExceeded",
    "RATE_LIMIT_EXCEEDED",
];

/// Statuses and words that say that nothing was done, and that a later attempt will work.
const TRY_LATER: [(u16, &str); 4] = [
    // keystonemiddleware could not check the token, so the service never saw the request.
    (503, "The Keystone service is temporarily unavailable"),
    // Ironic: a conductor holds the node's lock, or has no worker free.
    (409, "is locked by host"),
    (503, "lack of free conductor workers"),
    // Octavia lost a deadlock over the project's quota, and rolled back.
    (503, "Unable to lock the project"),
];

/// CCE's codes for another operation that is running, a state that forbids this one for now, and an
/// object that changed under the request.
const BUSY: [&str; 8] = [
    "CCE.01400023",
    "CCE.01400024",
    "CCE.01403003",
    "CCE.01403004",
    "CCE.01403005",
    "CCE.01403006",
    "CCE.01403009",
    "CCE.01409002",
];

pub fn of(method: &Method, status: StatusCode, headers: &HeaderMap, fault: &Fault) -> Meaning {
    let status = status.as_u16();
    let is_rate_limited = (fault.codes.iter()).any(|code| RATE_LIMITED.contains(&code.as_str()));
    let says = |&(with, words): &(u16, &str)| status == with && fault.message.contains(words);
    match status {
        // Neutron's answer when no router joins a floating address's network to the port's subnet.
        404 if fault
            .codes
            .iter()
            .any(|code| code == "ExternalGatewayForFloatingIPNotFound") =>
        {
            Meaning::Plain
        }
        404 | 410 if names_an_object(method, headers, fault) => Meaning::Gone,
        // Nova's answer for the quotas of a project that has been deleted.
        400 if method == Method::GET && fault.message.contains("is not a valid project") => {
            Meaning::Gone
        }
        404 if !fault.from_service && fault.request_id.is_none() => Meaning::NoBackend,
        403 if is_rate_limited => Meaning::Throttled,
        _ if TRY_LATER.iter().any(says) => Meaning::TryLater,
        _ if (fault.codes.iter()).any(|code| BUSY.contains(&code.as_str())) => Meaning::Busy,
        _ => Meaning::Plain,
    }
}

/// Whether a 404 is about an object, as opposed to a URL that nothing serves.
fn names_an_object(method: &Method, headers: &HeaderMap, fault: &Fault) -> bool {
    // Swift's own 404 is HTML or empty, and no answer to HEAD has a body.
    if headers.contains_key("x-trans-id")
        || method == Method::HEAD && headers.contains_key("x-openstack-request-id")
    {
        return true;
    }
    let is_wrong_url =
        (fault.codes.iter()).any(|code| code == "HTTPNotFound" || code.starts_with("APIGW."));
    // Placement puts its own sentence after the stock one.
    let is_stock = NO_ROUTE
        .iter()
        .any(|stock| match fault.message.strip_prefix(stock) {
            Some(rest) => rest.len() <= 1 || rest.starts_with(" on the server"),
            None => false,
        });
    // Manila has only the stock sentence for a missing share, but wraps it. Nova wraps that sentence
    // only for a URL that the microversion lacks, so the wrapper counts for Manila alone.
    let is_manilas = fault.wrapper.as_deref() == Some("itemNotFound")
        && headers.contains_key("x-openstack-manila-api-version");
    is_manilas || fault.from_service && !is_wrong_url && !is_stock
}
