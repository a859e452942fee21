//! When a write may go: queues under one owner, changes of several steps, and waits for a status.

pub mod fates;
pub mod steps;
pub mod wait;
pub mod writer;
