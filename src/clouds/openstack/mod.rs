//! The engine that drives any catalogue type, on JSON values under the catalogue's names.
//!
//! [`Api`] is its whole surface. Each part below uses only those in later rows.
//!
//! | Part | Hides |
//! | --- | --- |
//! | `action`, `dependents` | The catalogue's actions; what `force_destroy` deletes first |
//! | `create`, `update`, `delete`, `adopt` | The order of a change's requests, and what follows when one fails |
//! | `steps`, `segments`, `writer` | Changes of several steps; large files; writes that take turns under one owner |
//! | `wait`, `search`, `names`, `key`, `ownership`, `defaults` | Statuses; filters and names; how an object is recognised |
//! | `read`, `batcher` | Whether a read was sent alone, shared, or answered from a list |
//! | `listing`, `request`, `reply`, `versions`, `client`, `pick` | Pages, templates, envelopes, microversions, the endpoint |

mod action;
mod adopt;
mod api;
mod batcher;
mod client;
mod create;
mod defaults;
mod delete;
mod dependents;
mod errors;
mod key;
mod listing;
mod names;
mod ownership;
mod per_key;
mod pick;
mod read;
mod reply;
mod request;
mod search;
mod segments;
mod steps;
mod update;
mod versions;
mod wait;
mod writer;

pub use api::{Api, Engine};
pub use create::Created;
pub use errors::Obstacle;
pub use listing::Found;
pub use update::Update;
