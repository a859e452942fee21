//! What lets concurrent calls share one request.

pub mod batcher;
pub mod per_key;
