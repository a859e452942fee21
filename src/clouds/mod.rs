//! The API clients. They know nothing of Terraform.

pub mod cce;
pub mod gke;
pub mod kubernetes;
pub mod openstack;
pub mod session;

/// The clients that one provider block shares among its resources.
pub struct Clouds {
    pub gke: gke::Gke,
}
