//! Values that do not have their attribute's shape. A typed resource's schema leaves no room for them.

use super::arguments::path_of;
use crate::catalog::TypeRef;
use crate::catalog::shape::{self, Misfit};
use crate::plugin::{Diagnostic, Diagnostics};
use crate::reconcile::DeclaredKey;

/// Only a verified type's shapes have been held to a real service, so no other is checked.
pub fn of_key(type_: &TypeRef, key: &DeclaredKey) -> Diagnostics {
    if !type_.verified {
        return Vec::new();
    }
    let misfits = shape::misfits(&key.key, type_.attribute(&key.name), &key.value);
    (misfits.into_iter())
        .map(|misfit| diagnostic(type_, misfit).at(path_of(key)))
        .collect()
}

fn diagnostic(type_: &TypeRef, misfit: Misfit) -> Diagnostic {
    let see = format!("`terraform-provider-polystack types {type_}`");
    match misfit {
        Misfit::WrongType { path, expected } => Diagnostic::error(
            "Wrong type",
            format!("`{path}` of {type_} must be {expected}. {see} shows each attribute's shape."),
        ),
        Misfit::UnknownKey { path, key, meant } => {
            let detail = format!("`{path}` of {type_} has no key {key:?}");
            match meant {
                Some(meant) => {
                    Diagnostic::error("Unknown key", format!("{detail}. Did you mean {meant:?}?"))
                }
                None => Diagnostic::warning(
                    "Unknown key",
                    format!(
                        "{detail} in the catalogue, so it is sent as written. {see} lists the known ones."
                    ),
                ),
            }
        }
    }
}
