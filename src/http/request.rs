//! A request, described once and sent as often as retries need.

use std::fmt;
use std::ops::Range;
use std::path::PathBuf;

use bytes::Bytes;
use http::header::{ACCEPT, CONTENT_TYPE};
use serde_json::Value;
use url::Url;

use super::limits::Size;
use super::{
    DownloadSource, Error, HeaderMap, HeaderName, HeaderValue, Method, Result, StatusCode, encode,
};

/// Encodes an id or a name as one path segment.
///
/// An empty text, `.` and `..` are refused: URL parsers resolve them even when they are
/// percent-encoded, so the request would reach the collection or its parent.
pub fn segment(text: &str) -> Result<String> {
    if matches!(text, "" | "." | "..") {
        return Err(Error::setup(format!(
            "{text:?} cannot be used as an id or a name in a URL"
        )));
    }
    Ok(encode(text))
}

#[derive(Clone)]
pub(super) enum Body {
    Bytes(Bytes),
    /// The whole file, or these bytes of it.
    File(PathBuf, Option<Range<u64>>),
    Download(Box<DownloadSource>),
    /// A whole file or a download, which is unpacked if it is compressed.
    Unpacked(Box<Body>),
}

/// What to send. A mistake in building it, such as a line break in a header, surfaces on sending.
#[derive(Clone)]
pub struct Request {
    pub(super) method: Method,
    url: String,
    pub(super) query: Vec<(String, String)>,
    pub(super) headers: HeaderMap,
    pub(super) body: Body,
    pub(super) repeatable: bool,
    pub(super) expects_json: bool,
    pub(super) also_accepted: Option<StatusCode>,
    pub(super) secrets: Vec<String>,
    /// The size of the earlier pages of the same list, which counts towards the limits.
    pub(super) listed_so_far: Size,
    mistake: Option<String>,
}

impl Request {
    /// `url` is absolute, or a path for a sender that calls [`Request::under`].
    /// Every method but POST starts out repeatable.
    pub fn new(method: Method, url: impl Into<String>) -> Self {
        Self {
            repeatable: method != Method::POST,
            method,
            url: url.into(),
            query: Vec::new(),
            headers: HeaderMap::from_iter([(ACCEPT, HeaderValue::from_static("application/json"))]),
            body: Body::Bytes(Bytes::new()),
            expects_json: true,
            also_accepted: None,
            secrets: Vec::new(),
            listed_so_far: Size::default(),
            mistake: None,
        }
    }

    pub fn get(url: impl Into<String>) -> Self {
        Self::new(Method::GET, url)
    }

    pub fn post(url: impl Into<String>) -> Self {
        Self::new(Method::POST, url)
    }

    pub fn put(url: impl Into<String>) -> Self {
        Self::new(Method::PUT, url)
    }

    pub fn patch(url: impl Into<String>) -> Self {
        Self::new(Method::PATCH, url)
    }

    pub fn delete(url: impl Into<String>) -> Self {
        Self::new(Method::DELETE, url)
    }

    pub fn method(&self) -> &Method {
        &self.method
    }

    /// Puts `root` before the URL, unless that already starts with it.
    pub fn under(mut self, root: &str) -> Self {
        let root = root.trim_end_matches('/');
        let inside = self
            .url
            .strip_prefix(root)
            .is_some_and(|rest| rest.is_empty() || rest.starts_with('/'));
        if !inside {
            let slash = if self.url.is_empty() || self.url.starts_with('/') {
                ""
            } else {
                "/"
            };
            self.url = format!("{root}{slash}{}", self.url);
        }
        self
    }

    /// Adds a query parameter. A key may repeat.
    pub fn query(mut self, key: impl Into<String>, value: impl Into<String>) -> Self {
        self.query.push((key.into(), value.into()));
        self
    }

    /// Sets a header, in place of any earlier value. Text outside ASCII is sent as UTF-8.
    pub fn header(mut self, name: &str, value: &str) -> Self {
        match (
            HeaderName::try_from(name),
            HeaderValue::from_bytes(value.as_bytes()),
        ) {
            (Ok(name), Ok(value)) => drop(self.headers.insert(name, value)),
            (Err(_), _) => {
                self.mistake = Some(format!(
                    "{name:?} cannot be the name of an HTTP header, which takes ASCII letters, digits and hyphens"
                ))
            }
            (_, Err(_)) => {
                self.mistake = Some(format!(
                    "the value for the header {name} holds a line break or a control character"
                ));
            }
        }
        self
    }

    pub fn json(self, body: &Value) -> Self {
        self.json_as("application/json", body)
    }

    /// A JSON body under another media type, as JSON patches need.
    pub fn json_as(self, media_type: &str, body: &Value) -> Self {
        self.bytes(media_type, body.to_string())
    }

    pub fn form<'a>(self, fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let body = url::form_urlencoded::Serializer::new(String::new())
            .extend_pairs(fields)
            .finish();
        self.bytes("application/x-www-form-urlencoded", body)
    }

    pub fn bytes(mut self, media_type: &str, body: impl Into<Bytes>) -> Self {
        self.body = Body::Bytes(body.into());
        self.header(CONTENT_TYPE.as_str(), media_type)
    }

    /// Streams a local file. The timeout then counts from the last progress.
    pub fn file(mut self, media_type: &str, path: impl Into<PathBuf>) -> Self {
        self.body = Body::File(path.into(), None);
        self.header(CONTENT_TYPE.as_str(), media_type)
    }

    /// Streams these bytes of a local file.
    pub fn file_part(mut self, path: impl Into<PathBuf>, part: Range<u64>) -> Self {
        self.body = Body::File(path.into(), Some(part));
        self.header(CONTENT_TYPE.as_str(), "application/octet-stream")
    }

    /// Streams what another server serves.
    pub fn download(mut self, media_type: &str, source: DownloadSource) -> Self {
        self.body = Body::Download(Box::new(source));
        self.header(CONTENT_TYPE.as_str(), media_type)
    }

    /// Unpacks the file or the download that was given before, if it is compressed.
    pub fn unpacking(mut self) -> Self {
        if matches!(self.body, Body::File(_, None) | Body::Download(_)) {
            self.body = Body::Unpacked(Box::new(self.body));
        }
        self
    }

    /// Whether carrying the request out twice does no harm. One that is not repeatable is sent
    /// again only when it provably was not carried out.
    pub fn repeatable(mut self, repeatable: bool) -> Self {
        self.repeatable = repeatable;
        self
    }

    /// Takes a successful reply that is not JSON as it is, and not as a broken one.
    pub fn any_reply(mut self) -> Self {
        self.expects_json = false;
        self
    }

    /// Counts one status outside 2xx as a success.
    pub fn accept_status(mut self, status: StatusCode) -> Self {
        self.also_accepted = Some(status);
        self
    }

    /// Names a value to remove from errors and traces, should the server quote it.
    pub fn secret(mut self, value: impl Into<String>) -> Self {
        self.secrets.push(value.into());
        self
    }

    pub(super) fn full_url(&self) -> Result<Url> {
        if let Some(mistake) = &self.mistake {
            return Err(Error::setup(mistake));
        }
        let mut url = Url::parse(&self.url)
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or_else(|| {
                Error::setup(format!("{:?} is not an http:// or https:// URL", self.url))
            })?;
        if !self.query.is_empty() {
            let added = self
                .query
                .iter()
                .map(|(key, value)| format!("{}={}", encode(key), encode(value)));
            let pairs: Vec<_> = url
                .query()
                .map(str::to_owned)
                .into_iter()
                .chain(added)
                .collect();
            url.set_query(Some(&pairs.join("&")));
        }
        Ok(url)
    }
}

impl fmt::Debug for Request {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.method, self.url)
    }
}
