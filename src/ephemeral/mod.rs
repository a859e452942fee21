//! Ephemeral resources, which reach neither plan nor state.

pub mod coe_kubeconfig;
pub mod token;
