//! A cluster, and a subnet of its VPC.

use serde_json::Value as Json;

use super::json::text;
use crate::http::{Error, ErrorKind, Result};

const PASSING_PHASES: [&str; 7] = [
    "Creating",
    "ScalingUp",
    "ScalingDown",
    "Upgrading",
    "Resizing",
    "RollingBack",
    "Awaking",
];

#[derive(Clone, Debug)]
pub struct Cluster {
    pub id: String,
    pub name: String,
    pub(super) phase: String,
    pub(super) vpc: String,
}

impl Cluster {
    pub(super) fn from_wire(wire: &Json) -> Result<Self> {
        let id = text(&wire["metadata"]["uid"]);
        if id.is_empty() {
            return Err(Error::new(
                ErrorKind::Garbled,
                "CCE gave a cluster with no id",
            ));
        }
        Ok(Self {
            id: id.into(),
            name: text(&wire["metadata"]["name"]).into(),
            phase: text(&wire["status"]["phase"]).into(),
            vpc: text(&wire["spec"]["hostNetwork"]["vpc"]).into(),
        })
    }

    /// Its phase, if that is one in which it takes no new pool and which does not end by itself.
    pub fn unusable_phase(&self) -> Option<&str> {
        let is_usable = matches!(self.phase.as_str(), "Available" | "Empty" | "") || self.is_busy();
        (!is_usable).then_some(&self.phase)
    }

    /// Whether it is in the middle of something that ends by itself.
    pub(super) fn is_busy(&self) -> bool {
        PASSING_PHASES.contains(&self.phase.as_str())
    }
}

/// A VPC subnet. Its id is that of the Neutron network, which is what CCE takes.
#[derive(Clone, Debug)]
pub struct Subnet {
    pub id: String,
    /// Unknown to a user who may not list subnets.
    pub name: Option<String>,
    /// The id of the Neutron subnet, which CCE does not take.
    pub(super) neutron_id: String,
}
