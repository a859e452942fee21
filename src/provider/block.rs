//! The `provider "polystack"` block.

use crate::{
    clouds::Clouds,
    plugin::{Attribute, Value},
};

pub fn attributes() -> Vec<Attribute> {
    Vec::new()
}

/// While planning, `config` may hold unknowns.
pub fn configure(_config: &Value) -> anyhow::Result<Clouds> {
    Ok(Clouds {})
}
