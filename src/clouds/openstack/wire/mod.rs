//! Requests, replies, pages and microversions: what goes to a service, and what comes back.

pub mod client;
pub mod errors;
pub mod listing;
mod pick;
pub mod reply;
pub mod request;
pub mod retry;
pub mod versions;
