//! The hooks, by the names that the mapping gives them.

mod floating_ip;
mod image;
mod limits;
mod network;
mod security_group;
mod server;
mod server_networks;
mod volume;

use super::hook::GoHook;
use super::mapping::GoType;

pub fn named(name: &str) -> Option<&'static dyn GoHook> {
    Some(match name {
        "floating_ip_of_server" => &floating_ip::OfServer,
        "image" => &image::ImageHook,
        "image_member" => &image::MemberHook,
        "limits" => &limits::LimitsHook,
        "network" => &network::NetworkHook,
        "port" => &network::PortHook,
        "port_groups" => &network::PortGroupsHook,
        "router_interface" => &network::RouterInterfaceHook,
        "security_group_rules" => &security_group::InlineRules,
        "server" => &server::ServerHook,
        "volume" => &volume::VolumeHook,
        "volume_quota" => &volume::QuotaHook,
        _ => return None,
    })
}

pub fn of(go: &GoType) -> &'static dyn GoHook {
    struct NoHook;
    impl GoHook for NoHook {}
    (go.keys.hook.as_deref().and_then(named)).unwrap_or(&NoHook)
}
