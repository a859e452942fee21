//! Text on its way into a URL, a log or an error.

use std::error::Error as StdError;
use std::io;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC};
use url::{Position, Url};

const RESERVED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~');

/// Percent-encodes all but RFC 3986's unreserved characters.
pub fn encode(text: impl AsRef<[u8]>) -> String {
    percent_encoding::percent_encode(text.as_ref(), RESERVED).to_string()
}

/// Joins lines, and drops control characters, which could drive the user's terminal.
pub fn one_line(text: &str) -> String {
    let words = text
        .split(|c: char| c.is_whitespace() || c.is_control())
        .filter(|word| !word.is_empty());
    words.collect::<Vec<_>>().join(" ")
}

/// Replaces each secret, in any case, and also as JSON, Python and URLs would spell it.
pub fn scrub<'a>(text: &str, secrets: impl Iterator<Item = &'a str>) -> String {
    // Folding ASCII alone keeps the offsets. Other letters are folded in the spellings.
    let folded = text.to_ascii_lowercase();
    let mut is_secret = vec![false; text.len()];
    // No spelling is shorter than the secret's visible characters.
    for secret in secrets.filter(|secret| one_line(secret).chars().count() <= text.len()) {
        for spelling in spellings(secret) {
            for (start, found) in folded.match_indices(&spelling) {
                is_secret[start..start + found.len()].fill(true);
            }
        }
    }
    let mut scrubbed = String::new();
    for (at, character) in text.char_indices() {
        if !is_secret[at] {
            scrubbed.push(character);
        } else if at == 0 || !is_secret[at - 1] {
            scrubbed.push_str("***");
        }
    }
    scrubbed
}

/// How a language writes a character that is not printable ASCII inside quotes.
#[derive(Clone, Copy)]
enum Quoting {
    Json,
    /// JSON with ASCII only, which is Python's default.
    AsciiJson,
    /// Python's `repr` of a text.
    Repr,
    /// Python's `ascii`, and Python 2's `repr`.
    AsciiRepr,
    /// Python's `repr` of bytes.
    BytesRepr,
}

/// The forms in which a server may quote the secret, with ASCII letters in lower case.
fn spellings(secret: &str) -> Vec<String> {
    use Quoting::{AsciiJson, AsciiRepr, BytesRepr, Json, Repr};
    let mut cases = vec![secret.to_owned()];
    if !secret.is_ascii() {
        cases.extend([secret.to_lowercase(), secret.to_uppercase()]);
    }
    let mut all = Vec::new();
    for text in cases {
        for quoting in [Json, AsciiJson, Repr, AsciiRepr, BytesRepr] {
            for quote in ['"', '\''] {
                let once = quoted(&text, quoting, quote);
                // An error that quotes another error escapes twice.
                all.extend(['"', '\''].map(|outer| quoted(&once, quoting, outer)));
                all.push(once);
            }
        }
        all.extend([encode(&text), encode(&text).replace("%20", "+"), text]);
    }
    let mut all: Vec<String> = (all.into_iter())
        .filter(|spelling| !one_line(spelling).is_empty())
        .flat_map(|spelling| [one_line(&spelling), spelling])
        .map(|spelling| spelling.to_ascii_lowercase())
        .collect();
    all.sort();
    all.dedup();
    all
}

/// What stands between the quotes when `text` is written as a literal.
fn quoted(text: &str, quoting: Quoting, quote: char) -> String {
    let mut written = String::new();
    for character in text.chars() {
        match character {
            '\n' => written.push_str("\\n"),
            '\r' => written.push_str("\\r"),
            '\t' => written.push_str("\\t"),
            _ if character == '\\' || character == quote => written.extend(['\\', character]),
            ' '..='~' => written.push(character),
            _ => written.push_str(&escaped(character, quoting)),
        }
    }
    written
}

fn escaped(character: char, quoting: Quoting) -> String {
    let is_printable = !character.is_control() && !character.is_whitespace();
    match (quoting, u32::from(character)) {
        (Quoting::Json, 0x20..) => character.into(),
        (Quoting::Repr, _) if is_printable => character.into(),
        (Quoting::Json | Quoting::AsciiJson, 0x08) => "\\b".into(),
        (Quoting::Json | Quoting::AsciiJson, 0x0c) => "\\f".into(),
        (Quoting::Json | Quoting::AsciiJson, _) => (character.encode_utf16(&mut [0; 2]).iter())
            .map(|unit| format!("\\u{unit:04x}"))
            .collect(),
        (Quoting::BytesRepr, _) => (character.to_string().bytes())
            .map(|byte| format!("\\x{byte:02x}"))
            .collect(),
        (_, code @ ..0x100) => format!("\\x{code:02x}"),
        (_, code @ ..0x1_0000) => format!("\\u{code:04x}"),
        (_, code) => format!("\\U{code:08x}"),
    }
}

/// Without the user, password and query.
pub(super) fn shown(url: &Url) -> String {
    format!(
        "{}://{}",
        url.scheme(),
        &url[Position::BeforeHost..Position::AfterPath]
    )
}

pub(super) fn root_cause<'a>(
    mut error: &'a (dyn StdError + 'static),
) -> &'a (dyn StdError + 'static) {
    loop {
        // `io::Error::source` skips the error that it wraps.
        let wrapped = error
            .downcast_ref::<io::Error>()
            .and_then(io::Error::get_ref);
        match wrapped
            .map(|inner| inner as &(dyn StdError + 'static))
            .or(error.source())
        {
            Some(inner) => error = inner,
            None => return error,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::scrub;

    #[test]
    fn a_secret_is_removed_in_any_case_and_however_it_is_quoted() {
        let secret = "Pä'ß\u{1}\\\"É\u{1f511}\nX";
        for echo in [
            secret,
            "pä'ß\u{1}\\\"é\u{1f511}\nx",
            "PÄ'SS\u{1}\\\"É\u{1f511}\nX",
            // Python's repr, ascii, repr of bytes, json.dumps, and repr of a repr.
            r#"Pä\'ß\x01\\"É🔑\nX"#,
            r#"P\xe4\'\xdf\x01\\"\xc9\U0001f511\nX"#,
            r#"P\xc3\xa4\'\xc3\x9f\x01\\"\xc3\x89\xf0\x9f\x94\x91\nX"#,
            r#"P\u00e4'\u00df\u0001\\\"\u00c9\ud83d\udd11\nX"#,
            r#"Pä\\\'ß\\x01\\\\"É🔑\\nX"#,
        ] {
            let scrubbed = scrub(&format!("é <{echo}> é"), [secret].into_iter());
            assert_eq!(scrubbed, "é <***> é", "{echo}");
        }
    }

    #[test]
    fn overlapping_secrets_leave_no_part_of_either() {
        assert_eq!(scrub("<abcde>", ["abc", "cde", " "].into_iter()), "<***>");
    }
}
