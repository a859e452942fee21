//! The life of an OpenStack object: each handler puts `reconcile`'s rules around the engine's requests,
//! once for every kind of resource. A resource only turns its arguments into a `Declared` and back.

mod context;
mod create;
mod delete;
mod messages;
mod read;
mod update;

pub use context::{ADOPT_EXISTING, Context, MICROVERSION, REGION, Stored, WAIT};
pub use create::create;
pub use delete::delete;
pub use messages::{never_run, plan_warnings};
pub use read::{import, read};
pub use update::update;
