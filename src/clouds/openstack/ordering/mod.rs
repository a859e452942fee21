//! When a write may go: queues under one owner, changes of several steps, and waits for a status.

pub mod course;
pub mod fates;
pub mod owner;
pub mod positions;
pub mod steps;
mod upload;
pub mod wait;
pub mod writer;
