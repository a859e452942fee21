//! What a server may send. Each limit is far above real use; past it the call is refused.

/// Bytes in one reply.
pub const REPLY_BYTES: usize = 64 << 20;
/// Values in one JSON reply. Tiny values take far more memory parsed than on the wire.
pub const REPLY_VALUES: usize = 2_000_000;
/// Levels of nesting in a JSON reply.
pub const NESTING: usize = 64;
/// Pages in one listing.
pub const PAGES: usize = 10_000;
/// Bytes in all pages of one listing.
pub const LISTING_BYTES: usize = 512 << 20;
/// Bytes of an error reply that are read.
pub const ERROR_BYTES: usize = 256 << 10;
/// Redirects followed for one request.
pub const REDIRECTS: usize = 5;

/// Says which limit a JSON text breaks, without building its values.
pub(super) fn broken_by(json: &[u8]) -> Option<String> {
    let (mut depth, mut values) = (0_usize, 0_usize);
    let (mut in_string, mut escaped) = (false, false);
    for &byte in json {
        match byte {
            _ if escaped => escaped = false,
            b'\\' if in_string => escaped = true,
            b'"' => in_string = !in_string,
            _ if in_string => {}
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => {}
        }
        if depth > NESTING {
            return Some(format!(
                "the reply is nested deeper than the limit of {NESTING} levels"
            ));
        }
        if values > REPLY_VALUES {
            return Some(format!(
                "the reply holds more than the limit of {REPLY_VALUES} values"
            ));
        }
    }
    None
}
