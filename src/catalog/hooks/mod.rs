//! What data cannot say of a type. Each hook does nothing to a type that does not name it.

pub mod attached_port;
pub mod extra_headers;
pub mod flavor_by_name;
pub mod other_project;
pub mod port_addresses;
pub mod provider_segments;
pub mod server_disks;
pub mod server_interfaces;
pub mod server_networks;
pub mod shared_port;
