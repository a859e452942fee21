//! The settings of a client.

use std::time::Duration;

use super::Tls;

/// How to connect. Proxies come from `HTTP_PROXY`, `HTTPS_PROXY`, `ALL_PROXY` and `NO_PROXY`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Options {
    pub tls: Tls,
    /// The longest that one attempt may take.
    pub timeout: Duration,
    pub max_retries: u32,
    /// Ignores the proxy variables.
    pub direct: bool,
}

impl Default for Options {
    /// The retries span about a minute and a half, which outlasts the restart of a service.
    fn default() -> Self {
        Self {
            tls: Tls::default(),
            timeout: Duration::from_secs(120),
            max_retries: 10,
            direct: false,
        }
    }
}
