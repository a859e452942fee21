//! The `polystack_cce_node_pool` resource.

use crate::{clouds::Clouds, plugin::Registry};

pub fn register(_types: &mut Registry<Clouds>) {}
