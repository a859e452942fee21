//! Swift's accounts and containers have no body, so a field that the catalogue lacks can only be a header.

use std::sync::LazyLock;

use crate::catalog::attribute::{Attribute, Place, ValueType};

/// Describes a name that the catalogue lacks, if it has the form of a header's.
pub fn attribute(name: &str) -> Option<&'static Attribute> {
    // A reply's other headers are about the request, so none that is not described is read.
    static HEADER: LazyLock<Attribute> = LazyLock::new(|| Attribute {
        value_type: ValueType::String,
        place: Place::Header,
        never_returned: true,
        starts_empty: true,
        ..Attribute::default()
    });
    name.contains('-').then(|| &*HEADER)
}
