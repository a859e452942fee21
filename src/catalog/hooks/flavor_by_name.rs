//! Magnum hands a flavor to its driver as it was written, and Cluster API finds one by its name alone.

use crate::catalog::{Hook, ResourceType};

/// Whether the name of an object of `reference` is sent as it is, in place of that object's id.
pub fn keeps_name(type_: &ResourceType, reference: &str) -> bool {
    type_.has_hook(Hook::FlavorByName) && reference == "compute/flavor"
}
