//! The `polystack_generic_resource` data source.

use crate::{clouds::Clouds, plugin::Registry};

pub fn register(_types: &mut Registry<Clouds>) {}
