//! The `kubernetes_taints` function.

use crate::{clouds::Clouds, plugin::Registry};

pub fn register(_types: &mut Registry<Clouds>) {}
