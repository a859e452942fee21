//! Makes state from a live pool: after a read, and after a write.

mod access;
mod refresh;
mod verify;

pub use access::{dialect, has_been_read, ids, is_autoscaled, is_short, set_dialect};
pub use refresh::{fill_unknowns, refresh, set_network_name};
pub use verify::AcceptedWrite;
