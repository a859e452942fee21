//! Neutron hides from all of a page what it hides from its first network. A network has either `segments` or the
//! `provider:` fields, so one of the two is never checked, and a list shows what a read would hide.

use serde_json::Value;

use crate::catalog::{Hook, ResourceType};

/// Takes the carrier out of every network of a page whose first one shows none.
pub fn hide_as_read(type_: &ResourceType, page: &mut [Value]) {
    let is_carrier = |field: &String| field == "segments" || field.starts_with("provider:");
    let first = page.first().and_then(Value::as_object);
    if !type_.has_hook(Hook::ProviderSegments)
        || first.is_none_or(|first| first.keys().any(is_carrier))
    {
        return;
    }
    for network in page.iter_mut().filter_map(Value::as_object_mut) {
        network.retain(|field, _| !is_carrier(field));
    }
}
