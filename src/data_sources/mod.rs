//! Data sources.

pub mod auth_scope;
pub mod cce_node_pool;
pub mod coe_cluster_template;
pub mod gcp_node_pool;
pub mod generic;
pub mod most_recent;
pub mod typed;
