//! A request body that another server supplies. It passes through in constant memory.
//!
//! That server gets nothing of the cloud's: no token, no client certificate, no waived TLS check.

use std::io;
use std::sync::{Arc, OnceLock};

use aws_lc_rs::digest::{self, SHA256, SHA512};
use bytes::Bytes;
use futures::Stream;
use url::Url;

use super::text::{root_cause, shown};
use super::{Error, Options, Result};

/// Where a body comes from.
#[derive(Clone, Default)]
pub struct DownloadSource {
    pub url: String,
    /// `sha256:HEX` or `sha512:HEX`
    pub checksum: Option<String>,
    pub username: Option<String>,
    pub password: Option<String>,
}

/// Why a download ended early. The upload that it feeds sees only a broken body.
pub(super) type Failure = Arc<OnceLock<Error>>;

/// A download under way.
pub(super) struct ActiveDownload {
    /// As the server announced it.
    pub length: Option<u64>,
    response: reqwest::Response,
    /// The URL, for errors.
    name: String,
    /// The hash so far, and the digits that it must come to.
    checksum: Option<(digest::Context, String)>,
    /// Each chunk waits for the next, so that a wrong file never arrives whole.
    held_back: Option<Bytes>,
}

impl ActiveDownload {
    pub async fn start(source: &DownloadSource, options: &Options) -> Result<Self> {
        let url = (Url::parse(&source.url).ok())
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or_else(|| Error::setup("the source is not an http:// or https:// URL"))?;
        let name = shown(&url);
        let checksum = source.checksum.as_deref().map(expected).transpose()?;
        // reqwest drops the credentials when a redirect leads to another server.
        let client = reqwest::Client::builder().referer(false).http1_only();
        let client = client
            .read_timeout(options.timeout)
            .connect_timeout(options.timeout);
        let client = if options.direct {
            client.no_proxy()
        } else {
            client
        };
        let mut request = client
            .build()
            .map_err(|error| broken(&name, error))?
            .get(url);
        if let Some(username) = &source.username {
            request = request.basic_auth(username, source.password.as_ref());
        }
        let response = request.send().await.map_err(|error| broken(&name, error))?;
        if !response.status().is_success() {
            return Err(failed(&name, response.status()));
        }
        let mut download = Self {
            length: response.content_length(),
            response,
            name,
            checksum,
            held_back: None,
        };
        download.held_back = download.receive().await?;
        match download.held_back {
            Some(_) => Ok(download),
            None => Err(failed(&download.name, "the file is empty")),
        }
    }

    pub fn into_chunks(self, failure: Failure) -> impl Stream<Item = io::Result<Bytes>> {
        futures::stream::try_unfold((self, failure), |(mut download, failure)| async move {
            match download.next().await {
                Ok(chunk) => Ok(chunk.map(|chunk| (chunk, (download, failure)))),
                Err(error) => Err(io::Error::other(failure.get_or_init(|| error).clone())),
            }
        })
    }

    async fn next(&mut self) -> Result<Option<Bytes>> {
        if self.held_back.is_none() {
            return Ok(None);
        }
        let following = self.receive().await?;
        if following.is_none()
            && let Some((hash, expected)) = self.checksum.take()
        {
            let actual = hex::encode(hash.finish());
            if !actual.eq_ignore_ascii_case(&expected) {
                let problem = format!(
                    "{} has the checksum {actual}, not {expected}, so the upload was broken off",
                    self.name
                );
                return Err(Error::setup(problem).with_next_step("Check the URL and the checksum."));
            }
        }
        Ok(std::mem::replace(&mut self.held_back, following))
    }

    async fn receive(&mut self) -> Result<Option<Bytes>> {
        let chunk = (self.response.chunk().await).map_err(|error| broken(&self.name, error))?;
        if let (Some(chunk), Some((hash, _))) = (&chunk, &mut self.checksum) {
            hash.update(chunk);
        }
        Ok(chunk)
    }
}

fn expected(checksum: &str) -> Result<(digest::Context, String)> {
    let checksum = checksum.trim().to_lowercase();
    let parsed = match checksum.split_once(':') {
        Some(("sha256", digits)) => Some((&SHA256, digits)),
        Some(("sha512", digits)) => Some((&SHA512, digits)),
        _ => None,
    };
    let (algorithm, digits) = parsed
        .filter(|(algorithm, digits)| hex::decode(digits).is_ok_and(|sum| sum.len() == algorithm.output_len()))
        .ok_or_else(|| Error::setup(format!("{checksum:?} is no checksum. Write `sha256:` and 64 hex digits, or `sha512:` and 128.")))?;
    Ok((digest::Context::new(algorithm), digits.to_owned()))
}

fn broken(name: &str, error: reqwest::Error) -> Error {
    failed(name, root_cause(&error.without_url()))
}

fn failed(name: &str, problem: impl std::fmt::Display) -> Error {
    Error::setup(format!("cannot download {name}: {problem}"))
        .with_next_step("Check the URL and its credentials, and that this machine can reach it.")
}
