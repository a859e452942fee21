//! Cloud Container Engine on Open Telekom Cloud and Huawei Cloud: node pools, and the clusters
//! and subnets that they name.

mod api;
mod bodies;
mod certificate;
mod cluster;
mod json;
mod lookup;
pub mod password;
mod pool;
mod refusal;
mod shared;
mod wait;
mod writes;

pub use api::{Api, Cce};
pub use bodies::{takes_iops, takes_throughput};
pub use cluster::Cluster;
pub use json::{is_blank, items};
pub use pool::{NAME_LABEL, Pool, is_clouds_label};
pub use wait::Scaled;
pub use writes::Created;

pub use super::session::Dialect;
