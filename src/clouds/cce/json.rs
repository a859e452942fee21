//! Reading CCE's JSON, which leaves out what is empty.

use serde_json::Value as Json;

/// The elements of a list that a reply may also leave out or give as null.
pub fn items(list: &Json) -> &[Json] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// A text that a reply leaves out when it is empty.
pub fn text(text: &Json) -> &str {
    text.as_str().unwrap_or_default()
}

/// The empty value of the same type, which in an update clears a field.
pub fn blank(value: &Json) -> Json {
    match value {
        Json::Null => Json::Null,
        Json::Bool(_) => false.into(),
        Json::Number(_) => 0.into(),
        Json::String(_) => "".into(),
        Json::Array(_) => Json::Array(Vec::new()),
        Json::Object(_) => Json::Object(Default::default()),
    }
}

/// Whether it is null, false, zero or empty.
pub fn is_blank(value: &Json) -> bool {
    *value == blank(value)
}
