//! Newer releases of Neutron let a member delete a server's port only once Nova has detached it. The CLI deletes
//! a port before it updates the server that no longer lists it, so the port's own delete has to do that.

use crate::catalog::{Attributes, json};

/// The id of the server that has this port.
pub fn server_of(port: &Attributes) -> Option<String> {
    let owner = port.get("device_owner")?.as_str()?;
    let id = json::text(port.get("device_id")?).filter(|id| !id.is_empty());
    id.filter(|_| owner.starts_with("compute:"))
}
