//! What a server may send. Each limit is far above real use; past it the call is refused.
//!
//! Together they keep a parsed reply or list well under a gigabyte of memory.

/// Bytes in one reply.
pub const REPLY_BYTES: usize = 64 << 20;
/// Bytes in all pages of one list.
pub const LIST_BYTES: usize = 2 * REPLY_BYTES;
/// JSON values in one reply, or in all pages of one list. Each takes up to 200 bytes once parsed.
pub const VALUES: usize = 2_000_000;
/// JSON objects in one reply, or in all pages of one list. Even a small one takes 700 bytes once parsed.
pub const OBJECTS: usize = 250_000;
/// Levels of nesting in a JSON reply.
pub const NESTING: usize = 64;
/// Pages in one list.
pub const PAGES: usize = 2_000;
/// Bytes of an error reply that are read.
pub const ERROR_BYTES: usize = 256 << 10;
/// Redirects followed for one request.
pub const REDIRECTS: usize = 5;

/// How much JSON has been received.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Size {
    bytes: usize,
    values: usize,
    objects: usize,
}

impl Size {
    /// Adds a JSON text without parsing it, or says which limit that breaks.
    pub fn plus(mut self, json: &[u8]) -> Result<Self, String> {
        let whole = if self.bytes == 0 { "reply" } else { "list" };
        let too_much = |limit: usize, unit: &str| {
            Err(format!(
                "the {whole} holds more than the limit of {limit} {unit}"
            ))
        };
        self.bytes += json.len();
        if self.bytes > LIST_BYTES {
            return too_much(LIST_BYTES >> 20, "MiB");
        }
        let mut depth = 0_usize;
        let (mut in_string, mut escaped) = (false, false);
        for &byte in json {
            match byte {
                _ if escaped => escaped = false,
                b'\\' if in_string => escaped = true,
                b'"' => in_string = !in_string,
                _ if in_string => {}
                b'[' | b'{' => {
                    depth += 1;
                    self.values += 1;
                    self.objects += usize::from(byte == b'{');
                }
                b']' | b'}' => depth = depth.saturating_sub(1),
                b',' => self.values += 1,
                _ => {}
            }
            if depth > NESTING {
                return Err(format!(
                    "the reply is nested deeper than the limit of {NESTING} levels"
                ));
            }
            if self.values > VALUES {
                return too_much(VALUES, "values");
            }
            if self.objects > OBJECTS {
                return too_much(OBJECTS, "objects");
            }
        }
        Ok(self)
    }
}
