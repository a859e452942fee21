//! The requests of each change, their order, and what follows when one fails.

pub mod action;
mod blockers;
pub mod create;
pub mod delete;
pub mod dependents;
mod detach;
mod old_segments;
mod related;
mod segments;
pub mod update;
