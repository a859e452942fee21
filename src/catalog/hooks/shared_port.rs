//! A router's IPv6 subnets of one network share one port, so an interface is one subnet of a port.

use serde_json::Value;

use crate::catalog::{Address, Attributes, Hook, ResourceType, json};

const SUBNET: &str = "subnet_id";
const PORT: &str = "port_id";
const IP_ADDRESS: &str = "ip_address";

/// The port as the interface to the address's subnet. `None` if the port no longer has that subnet.
pub fn select(type_: &ResourceType, mut port: Attributes, address: &Address) -> Option<Attributes> {
    let subnet =
        json::given(&address.parameters, SUBNET).filter(|_| type_.has_hook(Hook::SharedPort));
    let (Some(subnet), Some(Value::Array(addresses))) = (subnet, port.get("fixed_ips")) else {
        return Some(port);
    };
    let own = addresses.iter().find(|own| own[SUBNET] == *subnet)?.clone();
    port.extend([SUBNET, IP_ADDRESS].map(|name| (name.to_owned(), own[name].clone())));
    Some(port)
}

/// Leaves the port out of a delete's `values` where it may be shared, since naming it removes all of its subnets.
pub fn spare_port(
    type_: &ResourceType,
    address: &Address,
    known: &Attributes,
    values: &mut Attributes,
) {
    let ip_address = known.get(IP_ADDRESS).and_then(Value::as_str);
    let is_ipv4 = ip_address.is_some_and(|text| !text.contains(':'));
    if type_.has_hook(Hook::SharedPort) && address.parameters.contains_key(SUBNET) && !is_ipv4 {
        values.remove(PORT);
    }
}
