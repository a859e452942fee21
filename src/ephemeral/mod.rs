//! Ephemeral resources, which reach neither plan nor state.

pub mod cce_kubeconfig;
pub mod coe_kubeconfig;
pub mod token;
