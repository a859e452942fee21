//! Managed resources, one folder each.

pub mod cce_node_pool;
pub mod coe_cluster_template;
pub mod coe_kubeconfig;
pub mod generic;
pub mod kubeconfig;
pub mod lifecycle;
mod moves;
pub mod security_group_rules;
pub mod timeouts;
pub mod typed;
