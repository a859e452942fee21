//! What `export` does for one type alone. The type's file names its hook under `export`.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};

use ipnet::IpNet;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Attributes, json};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ExportHook {
    #[default]
    None,
    /// It is written as `polystack_coe_cluster_template`.
    ClusterTemplate,
    /// It gets `delete_default_rules` if it has lost one of them.
    SecurityGroup,
    /// It belongs to whatever owns its group.
    SecurityGroupRule,
    /// It gets its ports, root volume and server group, and refers to security groups by name.
    Server,
    /// The objects that it has made are left out.
    Stack,
    /// Its templates see the gateway and the pool that Neutron would choose.
    Subnet,
}

/// How to list the objects that another makes and manages.
pub struct ExportClaim {
    /// The type that lists them.
    pub parts: &'static str,
    /// Templates for that list's URL, filled from the owner.
    pub parents: Attributes,
    pub query: Attributes,
    /// The attribute of a part that holds the object's id.
    pub id: &'static str,
}

impl ExportHook {
    pub fn claim(self) -> Option<ExportClaim> {
        (self == Self::Stack).then(|| ExportClaim {
            parts: "orchestration/resource",
            parents: Attributes::from_iter([
                ("stack_name".into(), "{name}".into()),
                ("stack_id".into(), "{id}".into()),
            ]),
            // Heat lowers it to its own limit.
            query: Attributes::from_iter([("nested_depth".into(), 100.into())]),
            id: "physical_resource_id",
        })
    }

    /// The attribute that refers to an object whose owner owns this one too. `skip` sees that as `whole`.
    pub fn part_of(self) -> Option<&'static str> {
        (self == Self::SecurityGroupRule).then_some("security_group_id")
    }

    /// The type of the objects that this attribute refers to by name.
    pub fn type_named_by(self, attribute: &str) -> Option<&'static str> {
        (self == Self::Server && attribute == "security_groups").then_some("network/security_group")
    }

    /// The flags that no read shows, and that it takes to make such an object again.
    pub fn flags(self, object: &Attributes) -> Attributes {
        let is_set = self == Self::SecurityGroup && lacks_a_default_rule(object);
        Attributes::from_iter(is_set.then(|| ("delete_default_rules".into(), true.into())))
    }

    /// What templates see besides the object's attributes.
    pub fn template_values(self, object: &Attributes) -> Attributes {
        let cidr = object.get("cidr").filter(|_| self == Self::Subnet);
        let prefix = cidr.and_then(|cidr| cidr.as_str()?.parse().ok());
        Attributes::from_iter(prefix.map(|prefix| ("prefix".into(), layout_of(prefix))))
    }
}

/// Neutron gives each new group a rule for all egress of either IP version.
fn lacks_a_default_rule(group: &Attributes) -> bool {
    const LIMITS: [&str; 4] = [
        "protocol",
        "remote_ip_prefix",
        "remote_group_id",
        "remote_address_group_id",
    ];
    let rules = group.get("security_group_rules");
    let has_rule = |version: &str| {
        rules.into_iter().flat_map(json::elements).any(|rule| {
            rule["direction"] == "egress"
                && rule["ethertype"] == version
                && LIMITS.iter().all(|limit| rule[limit].is_null())
        })
    };
    group.get("name").is_none_or(|name| name != "default")
        && !(has_rule("IPv4") && has_rule("IPv6"))
}

/// The gateway and the pool that Neutron gives a subnet.
fn layout_of(prefix: IpNet) -> Value {
    let [gateway, start, end]: [IpAddr; 3] = match prefix {
        IpNet::V4(prefix) => {
            let (first, last) = (prefix.network().to_bits(), prefix.broadcast().to_bits());
            [
                first.saturating_add(1),
                first.saturating_add(2),
                last.saturating_sub(1),
            ]
            .map(|bits| Ipv4Addr::from_bits(bits).into())
        }
        IpNet::V6(prefix) => {
            let (first, last) = (prefix.network().to_bits(), prefix.broadcast().to_bits());
            [first, first.saturating_add(1), last].map(|bits| Ipv6Addr::from_bits(bits).into())
        }
    };
    json!({"gateway": gateway, "start": start, "end": end})
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_group_is_flagged_if_either_default_rule_is_gone_or_narrowed() {
        let is_flagged = |name: &str, second: Value| {
            let first = json!({"direction": "egress", "ethertype": "IPv4", "protocol": null});
            let group = json!({"name": name, "security_group_rules": [first, second]});
            !(ExportHook::SecurityGroup.flags(group.as_object().unwrap())).is_empty()
        };
        let rule = |direction, protocol: Value| json!({"direction": direction, "ethertype": "IPv6", "protocol": protocol});
        assert!(!is_flagged("web", rule("egress", Value::Null)));
        assert!(is_flagged("web", rule("egress", "tcp".into())));
        assert!(is_flagged("web", rule("ingress", Value::Null)));
        assert!(!is_flagged("default", rule("ingress", Value::Null)));
    }
}
