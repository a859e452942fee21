//! A cluster's own Kubernetes API: annotating its nodes, and draining them.

mod client;
mod eviction;
mod kubeconfig;
mod node;

pub use client::Kubernetes;
pub use kubeconfig::verified_kubeconfig;
pub use node::Node;
