//! Adding credentials to a request.

use async_trait::async_trait;
use url::Url;

use super::{Error, HeaderMap, HeaderValue, Method, Result};

/// One attempt at a request, about to be sent.
pub struct Attempt<'a> {
    pub method: &'a Method,
    pub url: Url,
    pub headers: HeaderMap,
    /// `None` for a streamed file.
    pub body: Option<&'a [u8]>,
}

impl Attempt<'_> {
    /// `name` must be in lower case.
    pub fn set_header(&mut self, name: &'static str, value: &str) -> Result<()> {
        let value = HeaderValue::try_from(value).map_err(|_| {
            Error::setup(format!(
                "the credential for the header {name} holds a line break or a control character"
            ))
        })?;
        self.headers.insert(name, value);
        Ok(())
    }

    /// Sets a header whose value is kept out of errors.
    pub fn set_secret_header(&mut self, name: &'static str, value: &str) -> Result<()> {
        self.set_header(name, value)?;
        if let Some(value) = self.headers.get_mut(name) {
            value.set_sensitive(true);
        }
        Ok(())
    }
}

/// Adds credentials to each attempt.
#[async_trait]
pub trait Authoriser: Send + Sync {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()>;

    /// Called after a 401, with the headers that were refused. True means that the next
    /// [`authorise`](Authoriser::authorise) has fresh credentials, and gets the request one more try.
    async fn renew(&self, _refused: &HeaderMap) -> bool {
        false
    }
}
