//! Ephemeral resources, which reach neither plan nor state.

pub mod token;
