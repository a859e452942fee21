//! The `provider "polystack"` block.

use crate::{
    clouds::Clouds,
    plugin::{Attribute, Value},
};

pub fn attributes() -> Vec<Attribute> {
    vec![super::gcp_block::attribute()]
}

/// While planning, `config` may hold unknowns.
pub fn configure(config: &Value) -> anyhow::Result<Clouds> {
    Ok(Clouds {
        gke: super::gcp_block::configure(config, Default::default()),
    })
}
