//! The engine that drives any catalogue type, on JSON values under the catalogue's names.
//!
//! [`Api`] is its whole surface. Each folder uses only those in later rows.
//!
//! | Folder | Hides |
//! | --- | --- |
//! | `write` | The requests of a create, update, delete or action, and what follows when one fails |
//! | `recovery` | How an object is found after the answer to its create was lost |
//! | `ordering` | Writes that take turns under one owner, changes of several steps, and waits for a status |
//! | `read` | Whether a read was sent alone, shared, or answered from a list; searches and names |
//! | `batching` | How concurrent calls come to share a request |
//! | `wire` | Templates, envelopes, pages, microversions, the endpoint |

mod api;
mod batching;
mod ordering;
mod read;
mod recovery;
mod wire;
mod write;

pub use api::{Api, Engine};
pub use ordering::fates::{Fate, FateLock};
pub use read::hazards::{Hazard, Hazards};
pub use read::this_run::{Intent, PlannedObject};
pub use wire::errors::Obstacle;
pub use wire::listing::Found;
pub use write::update::UpdateRequest;
