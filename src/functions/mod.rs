//! Provider functions.

pub mod kubernetes_taints;
