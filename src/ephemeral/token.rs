//! The `polystack_token` ephemeral resource.

use crate::{clouds::Clouds, plugin::Registry};

pub fn register(_types: &mut Registry<Clouds>) {}
