//! Every service's error body, read into one shape.

use serde_json::Value;

use crate::http::one_line;

/// What an error body says.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fault {
    /// The server's own words, on one line. Empty when it gave none.
    pub message: String,
    /// Its codes or type names, such as `NetworkNotFound` or `CCE.01404001`.
    pub codes: Vec<String>,
    pub request_id: Option<String>,
    /// Whether the body has a shape that a service writes, unlike a gateway's page or bare message.
    pub from_service: bool,
    /// The one key that Nova, Cinder and Manila wrap a fault in, such as `itemNotFound`.
    pub wrapper: Option<String>,
}

const MESSAGE_KEYS: [&str; 11] = [
    "message",
    "detail",
    "faultstring",
    "error_description",
    "description",
    "error_msg",
    "errorMessage",
    "error_message",
    "explanation",
    "title",
    "error",
];
const CODE_KEYS: [&str; 7] = [
    "errorCode",
    "error_code",
    "type",
    "reason",
    "status",
    "code",
    "error",
];

/// Reads an error body of any shape; never fails.
pub fn parse_fault(body: &[u8]) -> Fault {
    match serde_json::from_slice::<Value>(body) {
        Ok(json) if json.is_object() => from_json(&json),
        _ => Fault {
            message: one_line(&without_markup(&String::from_utf8_lossy(body))),
            ..Fault::default()
        },
    }
}

fn from_json(outer: &Value) -> Fault {
    // Ironic's error is a JSON text inside a JSON string.
    let embedded = outer["error_message"]
        .as_str()
        .and_then(|text| serde_json::from_str::<Value>(text).ok());
    let only_member = outer
        .as_object()
        .filter(|members| members.len() == 1)
        .and_then(|members| members.iter().next());
    let inner = [
        embedded.as_ref(),
        outer.get("error"),
        outer["errors"].get(0),
        only_member.map(|(_, value)| value),
    ]
    .into_iter()
    .flatten()
    .find(|candidate| text_of(candidate, &MESSAGE_KEYS).is_some());
    // Designate lists schema violations under a generic outer message.
    let violation = outer["errors"]["errors"].get(0);
    let layers = || violation.into_iter().chain(inner).chain([outer]);

    let google_reasons = ["details", "errors"]
        .into_iter()
        .filter_map(|list| outer["error"][list].as_array())
        .flatten()
        .map(|detail| &detail["reason"]);
    let mut codes: Vec<String> = layers()
        .flat_map(|layer| CODE_KEYS.iter().map(move |key| &layer[key]))
        .chain(google_reasons)
        .filter_map(Value::as_str)
        .filter(|code| is_code(code))
        .map(str::to_owned)
        .take(4)
        .collect();
    codes.dedup();

    let message = layers()
        .find_map(|layer| text_of(layer, &MESSAGE_KEYS))
        .or_else(|| only_member.and_then(|(_, value)| value.as_str()))
        .unwrap_or_default();
    Fault {
        message: one_line(&message.replace("<br />", " ")),
        request_id: layers()
            .find_map(|layer| text_of(layer, &["request_id"]))
            .map(one_line),
        from_service: inner.is_some()
            || !codes.is_empty()
            || outer.get("faultstring").is_some()
            || outer.get("code").is_some() && outer.get("title").is_some()
            // Zaqar. For a wrong URL, its framework gives a title alone.
            || outer.get("description").is_some() && outer.get("title").is_some(),
        wrapper: only_member.map(|(key, _)| key.clone()),
        codes,
    }
}

fn text_of<'a>(object: &'a Value, keys: &[&str]) -> Option<&'a str> {
    keys.iter()
        .filter_map(|key| object[key].as_str())
        .find(|text| !text.trim().is_empty())
}

/// Leaves out prose, bare statuses and words that say nothing.
fn is_code(text: &str) -> bool {
    text.len() <= 80
        && text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || "._-".contains(c))
        && !matches!(
            text,
            "Failure" | "client" | "server" | "placement.undefined_code"
        )
}

fn without_markup(page: &str) -> String {
    if !page.trim_start().starts_with('<') {
        return page.to_owned();
    }
    let body = page.split_once("<body").map_or(page, |(_, body)| body);
    let text: Vec<_> = body
        .split('<')
        .filter(|part| !part.starts_with("style") && !part.starts_with("script"))
        .filter_map(|part| Some(part.split_once('>')?.1))
        .collect();
    [
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#x27;", "'"),
        ("&#39;", "'"),
        ("&amp;", "&"),
    ]
    .iter()
    .fold(text.join(" "), |text, (entity, plain)| {
        text.replace(entity, plain)
    })
}
