//! One HTTP client for every cloud: TLS, retries, redirects, paging, waits and readable errors.
//!
//! It knows HTTP and JSON. What a vendor's replies mean comes from the [`Conventions`] that it is given.
//! Bodies and headers are never traced, since either may hold a secret.

mod authoriser;
mod backoff;
mod client;
mod clock;
mod conventions;
mod deadline;
mod download;
mod error;
pub mod limits;
mod options;
mod paging;
mod poller;
mod request;
mod response;
mod retry;
mod streamed;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod text;
mod tls;
mod transport;
mod unpack;

pub use ::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode};
pub use authoriser::{Attempt, Authoriser};
pub use backoff::Backoff;
pub use client::Client;
pub use conventions::{Conventions, ErrorReply, Meaning, NextPage, Query};
pub use deadline::{Deadline, Predecessor, Stopped};
pub use download::DownloadSource;
pub use error::{Error, ErrorKind, Setting};
pub use options::Options;
pub use paging::Pages;
pub use poller::Poller;
pub use request::{Request, segment};
pub use response::Response;
pub use text::{encode, one_line, scrub};
pub use tls::{Pem, Tls};

/// The outcome of a call to a cloud.
pub type Result<T, E = Error> = std::result::Result<T, E>;
