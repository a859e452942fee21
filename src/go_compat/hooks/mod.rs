//! The hooks, by the names that the mapping gives them.

mod bgp_speaker;
mod database;
mod firewall;
mod floating_ip;
mod host_attachment;
mod identity;
mod image;
mod key_manager;
mod limits;
mod load_balancer;
mod magnum;
mod network;
mod security_group;
mod server;
mod server_networks;
mod share;
mod stack;
mod swift;
mod volume;
mod workflow;

use super::hook::GoHook;
use super::mapping::GoType;

pub fn named(name: &str) -> Option<&'static dyn GoHook> {
    Some(match name {
        "application_credential" => &identity::CredentialHook,
        "bgp_speaker" => &bgp_speaker::SpeakerHook,
        "coe_cluster" => &magnum::ClusterHook { is_look_up: false },
        "coe_cluster_look_up" => &magnum::ClusterHook { is_look_up: true },
        "coe_look_up" => &magnum::NameOrIdHook,
        "coe_node_group" => &magnum::NodeGroupHook,
        "cron_trigger" => &workflow::CronTriggerHook,
        "database_configuration" => &database::ConfigurationHook,
        "endpoint" => &identity::EndpointHook,
        "firewall_rule" => &firewall::FirewallRuleHook,
        "floating_ip_of_server" => &floating_ip::OfServer,
        "host_attachment" => &host_attachment::HostAttachmentHook,
        "image" => &image::ImageHook,
        "image_member" => &image::MemberHook,
        "l7_rule" => &load_balancer::L7RuleHook,
        "limit" => &identity::LimitHook,
        "limits" => &limits::LimitsHook,
        "load_balancer" => &load_balancer::BalancerHook,
        "network" => &network::NetworkHook,
        "pool" => &load_balancer::PoolHook,
        "port" => &network::PortHook,
        "port_groups" => &network::PortGroupsHook,
        "project" => &identity::ProjectHook,
        "router_interface" => &network::RouterInterfaceHook,
        "secret" => &key_manager::KeyManagerHook("secret"),
        "secret_container" => &key_manager::KeyManagerHook("container"),
        "security_group_rules" => &security_group::InlineRules,
        "server" => &server::ServerHook,
        "share" => &share::ShareHook,
        "share_network" => &share::ShareNetworkHook,
        "share_zones" => &share::ShareZonesHook,
        "stack" => &stack::StackHook,
        "swift_account" => &swift::AccountHook,
        "swift_container" => &swift::ContainerHook,
        "swift_object" => &swift::ObjectHook,
        "user" => &identity::UserHook,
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
