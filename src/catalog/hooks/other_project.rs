//! Designate takes no project in a body. An administrator names one in a header, which it refuses from anyone else.

use crate::catalog::{Attributes, Operation, ResourceType, json};

/// Whether a request with these values goes without the type's `headers`, which name the object's project.
pub fn is_left_out(
    type_: &ResourceType,
    operation: Option<Operation>,
    values: &Attributes,
    own_project: Option<&str>,
    roles: &[String],
) -> bool {
    let project = json::given(values, type_.project_attribute()).and_then(json::text);
    // A member reaches another project's objects in a shared zone, and only as itself.
    // A create always asks, so that it is refused rather than made in the wrong project.
    let may_ask =
        operation == Some(Operation::Create) || roles.iter().any(|role| role.contains("admin"));
    project.as_deref() == own_project || !may_ask
}
