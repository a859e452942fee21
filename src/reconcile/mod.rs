//! The rules that every OpenStack resource follows, as pure functions on the catalogue's values.
//! They know neither Terraform nor HTTP.
//!
//! A [`Declared`] is what a plan asks for, and a [`Record`] is what the state holds. [`Decisions`]
//! compare the two, [`Update`] turns them into a request, and [`Record::absorb`] is the
//! only way from a server's reply into a record.

mod absorb;
mod decide;
mod declared;
mod disks;
mod facts;
mod imported;
mod interfaces;
mod kept;
mod known;
mod observed;
mod order;
mod owner;
mod private_state;
mod record;
mod removal;
mod show;
#[cfg(test)]
mod tests;
mod update;
mod view;
mod withheld;
mod written;

pub use absorb::Finding;
pub use decide::{Decision, Decisions, PlannedAction, Reason};
pub use declared::{Declared, DeclaredKey, Removal, Secrecy, Staying, UpdatePolicy, Want, overlap};
pub use known::{exposed_secrets, unknown_after};
pub use owner::{Caller, OwnerCheck};
pub use private_state::PrivateState;
pub use record::{Record, made_by_server};
pub use update::{Ending, Update, WritesToSend};
pub use view::View;
pub use written::Written;
