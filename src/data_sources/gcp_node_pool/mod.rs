//! The `polystack_gcp_node_pool` and `polystack_gcp_node_pools` data sources.

use crate::{clouds::Clouds, plugin::Registry};

pub fn register(_types: &mut Registry<Clouds>) {}
