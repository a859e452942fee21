//! Actions, which Terraform runs on request and which leave nothing in state.

pub mod generic;
