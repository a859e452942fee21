//! Cloud Container Engine on Open Telekom Cloud and Huawei Cloud: node pools, and the clusters,
//! subnets and flavors that they name.

mod api;
mod bodies;
mod certificate;
mod cluster;
mod drain;
mod json;
mod lookup;
mod nodes;
mod offers;
pub mod password;
mod pool;
mod refusal;
mod shared;
mod wait;
mod writes;

pub use api::{Cce, CceApi};
pub use bodies::{takes_iops, takes_throughput};
pub use cluster::Cluster;
pub use drain::Drain;
pub use json::{is_blank, items};
pub use offers::{Offered, is_closed_to_us};
pub use pool::{Pool, is_clouds_label};
pub use refusal::UNSUBSCRIBE;
pub use wait::{Scaled, Shortfall};
pub use writes::CreatedPool;

pub use super::session::Dialect;
