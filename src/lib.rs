//! A Terraform and OpenTofu provider for OpenStack-family clouds.
//!
//! Imports run one way: `cli` → `provider` → `data_sources`, `ephemeral`, `functions`, `actions` → `resources`
//! → `reconcile`, `clouds` → `catalog`, `http`, `plugin`. `tests/tools/test_imports.py` holds them to it.

// The engine's futures nest deeply, and the compiler follows them all to prove them `Send`.
#![recursion_limit = "256"]

pub mod actions;
pub mod catalog;
pub mod cli;
pub mod clouds;
pub mod data_sources;
pub mod ephemeral;
pub mod functions;
pub mod http;
pub mod plugin;
pub mod provider;
pub mod reconcile;
pub mod resources;
mod text_file;
