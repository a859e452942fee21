//! A network gives each address to one port, so a chosen address tells a port that has no name from all others.

use serde_json::Value;

use crate::catalog::{Attributes, Hook, ResourceType, json};

/// The values that no other port can have.
pub fn unique_values(type_: &ResourceType, attributes: &Attributes) -> Option<Attributes> {
    let network = json::given(attributes, "network_id")?;
    let addresses = json::given(attributes, "fixed_ips")?;
    let is_chosen = |address: &Value| address.is_string() || address["ip_address"].is_string();
    let is_key = type_.has_hook(Hook::PortAddresses)
        && type_.name_of(attributes).is_none()
        && json::elements(addresses).iter().any(is_chosen);
    let values = [("network_id", network), ("fixed_ips", addresses)];
    is_key.then(|| Attributes::from_iter(values.map(|(name, value)| (name.into(), value.clone()))))
}
