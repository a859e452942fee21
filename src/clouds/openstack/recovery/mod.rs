//! Finding the object of a create whose answer was lost.

pub mod claim;
pub mod ledger;
pub mod likeness;
pub mod lost_create_error;
