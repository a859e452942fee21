//! The binary's command line.

pub mod export;
pub mod types;
