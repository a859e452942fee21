//! Everything that talks to the cloud.

mod annotations;
mod create;
mod delete;
mod discover;
mod locate;
mod operation;
mod read;
mod update;

pub use create::create;
pub use delete::delete;
pub use discover::{import, list, look_up};
pub use read::read;
pub use update::update;
