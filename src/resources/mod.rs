//! Managed resources, one folder each.

pub mod cce_node_pool;
pub mod coe_cluster_template;
pub mod generic;
pub mod timeouts;
