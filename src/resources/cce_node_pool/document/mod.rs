//! Between arguments and the JSON document in which CCE holds a pool.

mod extra;
mod read;
mod unmanaged;
mod write;

pub use extra::leaves;
pub use read::{is_hidden, is_own_disk_param, keys, none, read, read_managed};
pub use unmanaged::unmanaged;
pub use write::{edit, write};
