//! The two spellings of an install script: plain text and base64.

use base64::{Engine, prelude::BASE64_STANDARD};

pub use super::arguments::checks::decode_base64 as decode;
use super::arguments::{Field, Kind};
use crate::plugin::Value;

/// The script that a value of this field holds.
pub fn bytes(field: &Field, value: &Value) -> Option<Vec<u8>> {
    match field.kind {
        Kind::PlainScript => value.as_str().map(|text| text.as_bytes().to_vec()),
        _ => decode(value.as_str()?),
    }
}

pub fn encode(script: &[u8]) -> String {
    BASE64_STANDARD.encode(script)
}

/// The script as text; null if it is not text.
pub fn plain(base64: &str) -> Value {
    decode(base64)
        .and_then(|bytes| String::from_utf8(bytes).ok())
        .into()
}

/// The value of a script's field, given that of its twin.
pub fn from_twin(field: &Field, twin: &Value) -> Value {
    match (twin.as_str(), field.kind) {
        (None, _) => twin.clone(),
        (Some(base64), Kind::PlainScript) => plain(base64),
        (Some(text), _) => encode(text.as_bytes()).into(),
    }
}

/// Whether plain text is the base64 of other text. A real command hardly ever decodes to any.
pub fn looks_encoded(text: &str) -> bool {
    let is_printable = |c: char| !c.is_control() || c.is_ascii_whitespace();
    let is_text = |decoded: &str| !decoded.is_empty() && decoded.chars().all(is_printable);
    !text.trim().contains(' ') && plain(text).as_str().is_some_and(is_text)
}
