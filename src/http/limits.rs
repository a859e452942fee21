//! What a server may send. Each limit is far above real use; past it the call is refused.

/// Bytes in one reply.
pub const REPLY_BYTES: usize = 64 << 20;
/// Values in one JSON reply. Tiny values take far more memory parsed than on the wire.
pub const REPLY_VALUES: usize = 2_000_000;
/// Levels of nesting in a JSON reply.
pub const NESTING: usize = 64;
/// Pages in one listing.
pub const PAGES: usize = 2_000;
/// Bytes in all pages of one listing.
pub const LISTING_BYTES: usize = 2 * REPLY_BYTES;
/// Values in all pages of one listing.
pub const LISTING_VALUES: usize = 2 * REPLY_VALUES;
/// Bytes of an error reply that are read.
pub const ERROR_BYTES: usize = 256 << 10;
/// Redirects followed for one request.
pub const REDIRECTS: usize = 5;

/// Counts the values of a JSON text without building them, or says which limit it breaks.
pub(super) fn count_values(json: &[u8]) -> Result<usize, String> {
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
            return Err(format!(
                "the reply is nested deeper than the limit of {NESTING} levels"
            ));
        }
        if values > REPLY_VALUES {
            return Err(format!(
                "the reply holds more than the limit of {REPLY_VALUES} values"
            ));
        }
    }
    Ok(values)
}
