//! A server's `network` blocks and access addresses, from the addresses that Nova shows by network name.

use anyhow::Result;
use serde_json::{Value as Json, json};

use crate::catalog::hooks::server_interfaces::{self, Interface};
use crate::catalog::{Address, Attributes, json};
use crate::go_compat::cloud::GoCloud;
use crate::plugin::Value;

const NETWORK: &str = "network/network";

#[derive(Default)]
struct Nic {
    network_name: String,
    mac: String,
    ipv4: String,
    ipv6: String,
}

fn nics(shown: &Attributes) -> Vec<Nic> {
    let mut all: Vec<Nic> = Vec::new();
    let networks = shown.get("addresses").and_then(Json::as_object);
    for (name, addresses) in networks.into_iter().flatten() {
        for address in json::elements(addresses)
            .iter()
            .filter(|one| one["OS-EXT-IPS:type"] != "floating")
        {
            let text = |key: &str| address[key].as_str().unwrap_or_default().to_owned();
            let mac = text("OS-EXT-IPS-MAC:mac_addr");
            let at = all
                .iter()
                .position(|nic| nic.mac == mac && nic.network_name == *name);
            let mut nic = at.map(|at| all.remove(at)).unwrap_or_default();
            match text("addr") {
                ipv6 if ipv6.contains(':') => nic.ipv6 = ipv6,
                ipv4 => nic.ipv4 = ipv4,
            }
            (nic.mac, nic.network_name) = (mac, name.clone());
            all.insert(at.unwrap_or(all.len()), nic);
        }
    }
    // As on Rackspace, the Go provider puts `public` before `private`.
    all.sort_by_key(|nic| nic.network_name != "public");
    all
}

fn text(block: &Value, name: &str) -> String {
    block.get(name).as_str().unwrap_or_default().to_owned()
}

/// Release 1.x of the Go provider put brackets round an IPv6 address, which a state keeps.
fn set_address(holder: &mut Value, name: &str, address: &str) {
    if holder
        .get(name)
        .as_str()
        .is_none_or(|had| had.trim_matches(['[', ']']) != address)
    {
        holder.set(name, address);
    }
}

fn fill(block: &mut Value, nic: &Nic) {
    set_address(block, "fixed_ip_v4", &nic.ipv4);
    set_address(block, "fixed_ip_v6", &nic.ipv6);
    block.set("mac", &nic.mac);
}

/// The blocks as the catalogue's `interfaces`, if each of them names its port.
pub fn interfaces(state: &Value) -> Option<Json> {
    let of_block = |block: &Value| {
        let addresses =
            ["fixed_ip_v4", "fixed_ip_v6"].map(|name| text(block, name).replace(['[', ']'], ""));
        Some(Interface {
            network_id: text(block, "uuid"),
            network_name: Some(text(block, "name")),
            port_id: Some(text(block, "port")).filter(|port| !port.is_empty())?,
            mac_address: text(block, "mac"),
            fixed_ips: addresses
                .into_iter()
                .filter(|address| !address.is_empty())
                .collect(),
        })
    };
    let all: Vec<Interface> = state
        .get("network")
        .items()
        .iter()
        .map(of_block)
        .collect::<Option<_>>()?;
    (!all.is_empty()).then(|| server_interfaces::to_json(&all))
}

pub async fn show(
    cloud: GoCloud<'_>,
    before: &Value,
    shown: &Attributes,
    state: &mut Value,
) -> Result<()> {
    let mut blocks = before.get("network").items().to_vec();
    let has_access_flag = state
        .as_map()
        .is_some_and(|state| state.contains_key("block_device"));
    let mut unmatched = nics(shown);
    if blocks.is_empty() {
        // Only an import, whose `before` has no id, needs more than Nova's addresses.
        let server = shown.get("id").filter(|_| before.get("id").is_null());
        let ports = match server {
            Some(server) => {
                cloud
                    .search("compute/server_interface", json!({"server_id": server}))
                    .await?
            }
            None => Vec::new(),
        };
        for nic in std::mem::take(&mut unmatched) {
            let port = ports.iter().find(|port| {
                port.object
                    .get("mac_addr")
                    .is_some_and(|mac| *mac == nic.mac)
            });
            let of_port = |name: &str| {
                port.and_then(|port| port.object.get(name)?.as_str())
                    .unwrap_or_default()
            };
            let mut block = Value::object([
                ("name", &*nic.network_name),
                ("uuid", of_port("net_id")),
                ("port", of_port("port_id")),
            ]);
            if has_access_flag {
                block.set("access_network", false);
            }
            fill(&mut block, &nic);
            blocks.push(block);
        }
    } else {
        for block in blocks
            .iter_mut()
            .filter(|block| block.get("mac").as_str().is_none())
        {
            identify(cloud, block).await?;
        }
        // An interface that was detached by hand keeps its block, since losing that would replace the server.
        let tests: [fn(&Value, &Nic) -> bool; 3] = [
            |block, nic| text(block, "mac") == nic.mac,
            |block, nic| {
                text(block, "name") == nic.network_name && text(block, "fixed_ip_v4") == nic.ipv4
            },
            |block, nic| text(block, "name") == nic.network_name && text(block, "mac").is_empty(),
        ];
        let mut open: Vec<&mut Value> = blocks.iter_mut().collect();
        for is_its in tests {
            open.retain_mut(|block| {
                let at = unmatched.iter().position(|nic| is_its(block, nic));
                at.map(|at| fill(block, &unmatched.remove(at))).is_none()
            });
        }
    }
    for (name, field, noted) in [
        ("access_ip_v4", "fixed_ip_v4", "access_ipv4"),
        ("access_ip_v6", "fixed_ip_v6", "access_ipv6"),
    ] {
        let with_one: Vec<&Value> = blocks
            .iter()
            .filter(|block| !text(block, field).is_empty())
            .collect();
        let marked = with_one
            .iter()
            .rfind(|block| block.get("access_network").as_bool() == Some(true));
        let address = marked.or(with_one.first()).map(|block| text(block, field));
        let address = address
            .or_else(|| json::text(shown.get(noted)?))
            .unwrap_or_default();
        set_address(state, name, address.trim_matches(['[', ']']));
    }
    state.set("network", blocks);
    Ok(())
}

/// Gives a new block the name and the id of its network, whichever of the three it was given.
async fn identify(cloud: GoCloud<'_>, block: &mut Value) -> Result<()> {
    for name in ["uuid", "name", "port", "mac", "fixed_ip_v4", "fixed_ip_v6"] {
        let given = text(block, name);
        block.set(name, given);
    }
    let port = text(block, "port");
    if !port.is_empty()
        && let Some(port) = cloud
            .api("network/port")
            .await?
            .read(&Address::of(port))
            .await?
    {
        block.set("uuid", port.get("network_id"));
        block.set("mac", port.get("mac_address"));
    }
    let (id, name) = (text(block, "uuid"), text(block, "name"));
    if name.is_empty() && !id.is_empty() {
        block.set("name", cloud.name_at(NETWORK, &id).await);
    } else if id.is_empty() && !name.is_empty() {
        block.set("uuid", cloud.api(NETWORK).await?.id_of(&name).await?);
    }
    Ok(())
}
