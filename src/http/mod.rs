//! One HTTP client for every cloud: TLS, retries, redirects, paging, waits and readable errors.
//!
//! Bodies and headers are never traced, since either may hold a secret.

mod client;
mod error;
mod fault;
pub mod limits;
mod next_page;
mod paging;
mod request;
mod response;
mod retry;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tls;
mod transport;
mod wait;

pub use ::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode};
pub use client::{Attempt, Authoriser, Client, Options};
pub use error::{Error, ErrorKind, scrub};
pub use fault::{Fault, parse_fault};
pub use next_page::next_query;
pub use paging::Pages;
pub use request::{Request, encode, segment};
pub use response::Response;
pub use tls::{Pem, Tls};
pub use wait::{Backoff, Deadline, Stopped};

/// The outcome of a call to a cloud.
pub type Result<T, E = Error> = std::result::Result<T, E>;
