//! The API clients. They know nothing of Terraform.

pub mod cce;
pub mod coe_certificates;
pub mod gke;
pub mod kubeconfig;
pub mod kubernetes;
pub mod lost_create;
pub mod openstack;
pub mod replies;
pub mod session;

use std::sync::Arc;

/// The clients that one provider block shares among its resources.
pub struct Clouds {
    pub session: Arc<session::Session>,
    pub cce: cce::Cce,
    pub openstack: openstack::Engine,
    pub gke: gke::Gke,
}
