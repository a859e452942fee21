//! Data sources.

pub mod auth_scope;
pub mod availability_zones;
pub mod cce_node_pool;
pub mod coe_cluster_template;
pub mod gcp_node_pool;
pub mod generic;
pub mod limits;
pub mod most_recent;
mod name_regex;
pub mod typed;
