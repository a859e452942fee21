//! The resource's schema, and the catalogue's types behind it.

use anyhow::Result;

use crate::catalog::{Catalog, TypeRef};
use crate::plugin::{Schema, SchemaAttribute, Type};
use crate::resources::lifecycle::REGION;
use crate::resources::timeouts;

pub const ID: &str = "id";
pub const GROUP_ID: &str = "security_group_id";
pub const RULES: &str = "rules";

pub fn group_type() -> Result<TypeRef> {
    Ok(Catalog::default().qualified("network/security_group")?)
}

pub fn rule_type() -> Result<TypeRef> {
    Ok(Catalog::default().qualified("network/security_group_rule")?)
}

pub fn schema() -> Schema {
    Schema::new(
        "All the rules of a security group. Any other rule shows in the next plan, and apply deletes it. \
         New rules are made before old ones are deleted.",
        [
            SchemaAttribute::computed(ID, Type::String, "The group's id."),
            SchemaAttribute::required(
                GROUP_ID,
                Type::String,
                "The group. Changing it replaces the resource.",
            )
            .check(|id| match id.as_str() {
                Some("") => Err("Give the id of a security group.".into()),
                _ => Ok(()),
            }),
            // Maps, since the CLIs drop an unknown key of an object unseen, and the rule would then open more.
            SchemaAttribute::required(
                RULES,
                Type::set(Type::map(Type::String)),
                "The rules, with those for outgoing traffic. Each has a `direction` (`ingress` or `egress`), and any of \
                 `ether_type` (`IPv4` by default), `protocol`, `port_range_min`, `port_range_max`, `remote_ip_prefix`, \
                 `remote_group_id`, `remote_address_group_id` and `description`, as in \
                 `polystack_network_security_group_rule`. What a rule leaves out matches everything.",
            ),
            SchemaAttribute::optional_computed(
                REGION,
                Type::String,
                "The region, if not the provider's. Changing it replaces the resource.",
            ),
            timeouts::attribute(),
        ],
    )
}
