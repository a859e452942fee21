//! Errors that several parts give, or that the caller may know a way around.

use crate::catalog::{Address, TypeRef};
use crate::http;

/// Why the engine will not do what it was asked.
#[derive(Debug, thiserror::Error)]
pub enum Obstacle {
    /// A create would take over the object with this import id.
    #[error("it exists already. Import it as {0}")]
    Exists(String),
    /// The type with this name cannot be changed in place.
    #[error("{0} has no update")]
    NoUpdate(String),
}

/// For an object that was deleted while it was being changed or waited for.
pub fn vanished(type_: &TypeRef, address: &Address) -> http::Error {
    http::Error::setup(format!(
        "{} no longer exists. Run plan again to have it made anew.",
        type_.import_id(address)
    ))
}
