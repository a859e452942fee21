//! Gives each server what no read of it shows: its ports, its root volume and its server group.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::{Value, json};

use super::draft::Draft;
use super::mentions::Mentions;
use super::survey::{Findings, Survey};
use crate::catalog::export::Policy;
use crate::catalog::{Attributes, ExportHook, json};
use crate::clouds::openstack::Found;
use crate::http::Result;

const PORT: &str = "network/port";
const ATTACHMENT: &str = "compute/volume_attachment";

/// Adds drafts for the skipped ports that a server turns out to need. What cannot be listed stays `unreadable`.
pub async fn complete<'a>(
    drafts: &mut Vec<Draft<'a>>,
    findings: &mut Findings,
    survey: &Survey<'_>,
    policy: &'a Policy,
) {
    if !drafts
        .iter()
        .any(|draft| draft.rules.hook == ExportHook::Server)
    {
        return;
    }
    let ports = by_server(survey.everything(PORT).await, "device_id");
    let attachments = by_server(survey.everything(ATTACHMENT).await, "server_id");
    let mentions = Mentions::of(drafts);
    let mut needed_ports = Vec::new();
    for server in drafts
        .iter_mut()
        .filter(|draft| draft.rules.hook == ExportHook::Server)
    {
        let id = server.address.id.clone();
        if let Some(ports) = &ports {
            let mut ports: Vec<&Found> = ports.get(&id).into_iter().flatten().collect();
            sort_as_attached(&mut ports, server, survey).await;
            if !connect(server, &ports, &mentions) {
                needed_ports.extend(ports.iter().map(|port| port.address.id.clone()));
            }
        }
        if let Some(attachments) = &attachments {
            set_root_volume(server, attachments.get(&id).map_or(&[], Vec::as_slice));
        }
        if let Some(group) = json::field(&server.shown, "server_groups.0") {
            let hints = json!({"group": group});
            server.attributes.insert("scheduler_hints".into(), hints);
        }
    }
    for skipped in findings.take_skipped(PORT, &needed_ports.into_iter().collect()) {
        let mut port = Draft::new(policy, skipped.type_, skipped.found, &survey.signed_in);
        port.notes.push(
            "If Nova made this port, it deletes it with the server: replace the two together."
                .into(),
        );
        drafts.push(port);
    }
}

fn by_server(listed: Result<Vec<Found>>, attribute: &str) -> Option<HashMap<String, Vec<Found>>> {
    let mut groups: HashMap<String, Vec<Found>> = HashMap::new();
    for found in listed.ok()? {
        let server =
            json::given(&found.object, attribute).or(found.address.parameters.get(attribute));
        let server = server.and_then(json::text).unwrap_or_default();
        groups.entry(server).or_default().push(found);
    }
    Some(groups)
}

/// Only the order of the keys in a server's `addresses` tells which interface the guest sees first.
async fn sort_as_attached(ports: &mut [&Found], server: &Draft<'_>, survey: &Survey<'_>) {
    #[derive(Deserialize)]
    struct ServerReply {
        server: Server,
    }
    #[derive(Deserialize)]
    struct Server {
        addresses: hcl::Map<String, Vec<Attributes>>,
    }
    if ports.len() < 2 {
        return;
    }
    let reply = survey.raw_read(&server.type_, &server.address).await.ok();
    let reply = reply.and_then(|reply| serde_json::from_slice::<ServerReply>(reply.bytes()).ok());
    let addresses = reply
        .iter()
        .flat_map(|reply| reply.server.addresses.values().flatten());
    let macs: Vec<_> = addresses
        .map(|address| address.get("OS-EXT-IPS-MAC:mac_addr"))
        .collect();
    ports.sort_by_key(|port| {
        let own = port.object.get("mac_address");
        macs.iter()
            .position(|mac| *mac == own)
            .unwrap_or(usize::MAX)
    });
}

/// Sets `networks`. Either Nova makes all the ports and the server has the security groups, which
/// gives true, or each port is a resource with groups of its own.
fn connect(server: &mut Draft<'_>, ports: &[&Found], mentions: &Mentions) -> bool {
    let groups_of = |port: &Found| port.object.get("security_group_ids").cloned();
    let nova_makes_them = (ports.iter())
        .all(|port| is_plain(port, mentions) && groups_of(port) == groups_of(ports[0]));
    let networks = ports.iter().map(|port| {
        if nova_makes_them {
            json!({"uuid": port.object.get("network_id")})
        } else {
            json!({"port": port.address.id})
        }
    });
    let networks = if ports.is_empty() {
        "none".into()
    } else {
        networks.collect()
    };
    server.attributes.insert("networks".into(), networks);
    server.unreadable.retain(|name| name != "networks");
    if !nova_makes_them {
        server.attributes.remove("security_groups");
    }
    nova_makes_them
}

/// Whether the port is as Nova makes one, and nothing else refers to it or to its addresses.
fn is_plain(port: &Found, mentions: &Mentions) -> bool {
    let is_unset = |name: &str| port.object.get(name).is_none_or(json::is_empty);
    let fixed_ips = port
        .object
        .get("fixed_ips")
        .into_iter()
        .flat_map(json::elements);
    let mut own = fixed_ips
        .filter_map(|fixed_ip| fixed_ip["ip_address"].as_str())
        .chain([port.address.id.as_str()]);
    [
        "name",
        "description",
        "tags",
        "allowed_address_pairs",
        "extra_dhcp_opts",
        "qos_policy_id",
    ]
    .into_iter()
    .all(is_unset)
        && !is_unset("security_group_ids")
        && port
            .object
            .get("binding_vnic_type")
            .is_none_or(|type_| type_ == "normal")
        && own.all(|text| {
            mentions
                .of_text(text)
                .iter()
                .all(|mention| mention.is_own_address)
        })
}

/// A server without an image boots from its first disk. Its other volumes are attachments of their own.
fn set_root_volume(server: &mut Draft<'_>, attachments: &[Found]) {
    if !server.attributes.contains_key("image_id") {
        let device = |attachment: &&Found| attachment.object.get("device").and_then(json::text);
        let Some(Found { object: root, .. }) = attachments.iter().min_by_key(device) else {
            return;
        };
        let disk = json!({
            "uuid": root.get("volume_id"),
            "source_type": "volume",
            "destination_type": "volume",
            "boot_index": 0,
            "delete_on_termination": root.get("delete_on_termination") == Some(&Value::Bool(true)),
        });
        server
            .attributes
            .insert("block_device_mapping".into(), json!([disk]));
    }
    server
        .unreadable
        .retain(|name| name != "block_device_mapping");
}
