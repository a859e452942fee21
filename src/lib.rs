//! A Terraform and OpenTofu provider for OpenStack-family clouds.
//!
//! Imports run one way: `cli` → `go_compat` → `provider` → `data_sources`, `ephemeral`, `functions`, `actions` → `resources`
//! → `reconcile`, `clouds` → `catalog`, `http`, `plugin`. `tests/tools/test_imports.py` holds them to it.

// The engine's futures nest deeply, and the compiler follows them all to prove them `Send`.
#![recursion_limit = "256"]

// Only `main` and the toy provider of the protocol tests are outside. The rest is private, so that the compiler
// finds what nothing uses.
mod actions;
mod catalog;
pub mod cli;
mod clouds;
mod data_sources;
mod ephemeral;
mod functions;
mod go_compat;
mod http;
pub mod plugin;
mod provider;
mod reconcile;
mod resources;
mod text_file;
