//! Everything that talks to the cloud.

mod annotations;
mod create;
mod delete;
mod discover;
mod locate;
mod older_pools;
mod operation;
mod preflight;
mod read;
mod update;

pub use create::create;
pub use delete::delete;
pub use discover::{import, list, look_up};
pub use older_pools::others_with_prefix;
pub use preflight::check as check_in_cloud;
pub use read::read;
pub use update::update;
