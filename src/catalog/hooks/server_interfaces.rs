//! A server's interfaces, put together from Neutron's ports and Nova's `addresses`.

use std::collections::BTreeSet;
use std::net::IpAddr;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::catalog::{Attributes, Hook, ResourceType, json};

pub const INTERFACES: &str = "interfaces";
pub const PORT: &str = "network/port";
pub const ATTACHMENT: &str = "compute/server_interface";
pub const NETWORK: &str = "network/network";
const MAC: &str = "OS-EXT-IPS-MAC:mac_addr";

/// One element of `interfaces`.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Interface {
    pub network_id: String,
    pub network_name: Option<String>,
    pub port_id: String,
    pub mac_address: String,
    pub fixed_ips: Vec<String>,
}

pub fn is_interfaces(type_: &ResourceType, name: &str) -> bool {
    name == INTERFACES && type_.has_hook(Hook::ServerInterfaces)
}

/// `None` if they have not been read.
pub fn of(server: &Attributes) -> Option<Vec<Interface>> {
    Vec::deserialize(server.get(INTERFACES)?).ok()
}

pub fn to_json(interfaces: &[Interface]) -> Value {
    serde_json::to_value(interfaces).unwrap_or_default()
}

/// The server's fixed addresses, each after its network's name, in the order of attachment.
fn fixed_addresses(server: &Attributes) -> impl Iterator<Item = (&str, &Value)> {
    let names = json::given(server, "network_names").map_or(&[][..], json::elements);
    names.iter().filter_map(Value::as_str).flat_map(|name| {
        let listed = (server.get("addresses")).and_then(|all| all[name].as_array());
        let fixed = (listed.into_iter().flatten()).filter(|it| it["OS-EXT-IPS:type"] != "floating");
        fixed.map(move |address| (name, address))
    })
}

/// Whether Nova shows this interface among the server's addresses.
pub fn is_shown(server: &Attributes, interface: &Interface) -> bool {
    fixed_addresses(server).any(|(_, address)| address[MAC] == interface.mac_address)
}

/// Whether Nova shows just what `interfaces` have, so that Neutron need not be asked. It shows nothing of
/// a port that has no address.
pub fn are_confirmed(server: &Attributes, interfaces: &[Interface]) -> bool {
    let parsed = |text: &str| text.parse::<IpAddr>().ok();
    let shown = fixed_addresses(server).map(|(name, address)| {
        let ip_address = address["addr"].as_str().and_then(parsed);
        (Some(name), address[MAC].as_str(), ip_address)
    });
    let known = interfaces.iter().flat_map(|one| {
        let (name, mac) = (one.network_name.as_deref(), Some(one.mac_address.as_str()));
        one.fixed_ips.iter().map(move |ip| (name, mac, parsed(ip)))
    });
    interfaces.iter().all(|one| !one.fixed_ips.is_empty())
        && shown.collect::<BTreeSet<_>>() == known.collect()
}

/// The server's `ports`, in the order of its addresses. One that Nova does not show has no network name yet.
pub fn from_ports(server: &Attributes, ports: &[Attributes]) -> Vec<Interface> {
    let placed = ports.iter().map(|port| {
        let text = |name: &str| port.get(name).and_then(json::text).unwrap_or_default();
        let mac_address = text("mac_address");
        let shown = (fixed_addresses(server).enumerate())
            .find(|(_, (_, address))| address[MAC] == mac_address);
        let addresses = json::given(port, "fixed_ips").map_or(&[][..], json::elements);
        let mut fixed_ips: Vec<String> = (addresses.iter())
            .filter_map(|address| json::text(&address["ip_address"]))
            .collect();
        fixed_ips.sort_by_key(|text| text.parse::<IpAddr>().ok());
        let position = shown.map_or(usize::MAX, |(position, _)| position);
        let interface = Interface {
            network_id: text("network_id"),
            network_name: shown.map(|(_, (name, _))| name.to_owned()),
            port_id: text("id"),
            mac_address,
            fixed_ips,
        };
        ((position, text("created_at"), text("id")), interface)
    });
    let mut placed: Vec<_> = placed.collect();
    placed.sort_by(|(one, _), (other, _)| one.cmp(other));
    placed.into_iter().map(|(_, interface)| interface).collect()
}
