//! A next-page link means the same in a body as in a `Link` header, and nothing panics.

#![no_main]

use polystack_fuzz::replies::next_page::next_query;
use serde_json::{Value, json};

libfuzzer_sys::fuzz_target!(|text: &str| {
    next_query(&serde_json::from_str(text).unwrap_or_default(), Some(text));
    if !text.contains(['<', '>']) {
        let in_header = next_query(&Value::Null, Some(&format!("<{text}>; rel=\"next\"")));
        assert_eq!(in_header, next_query(&json!({"next": text}), None));
    }
});
