//! A value with its type, and the limit on its depth.

use crate::plugin::{Type, Value};

/// The deepest nesting of a value. A type's JSON nests twice as deep, and must stay within the 128
/// levels that `serde_json` reads, or state could be written that cannot be read.
pub const MAX_DEPTH: usize = 60;

/// A value with the exact type that it arrived in: the schema's, with each dynamic attribute resolved.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedValue {
    pub value: Value,
    pub ty: Type,
}

/// A value is past [`MAX_DEPTH`].
#[derive(Debug, thiserror::Error)]
#[error("the value is nested more than {MAX_DEPTH} levels deep")]
pub struct TooDeep;

/// The depth of a collection's elements.
pub(super) fn deeper(depth: usize) -> Result<usize, TooDeep> {
    if depth < MAX_DEPTH {
        Ok(depth + 1)
    } else {
        Err(TooDeep)
    }
}
