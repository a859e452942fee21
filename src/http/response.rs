//! A complete, successful reply.

use std::fmt;

use bytes::Bytes;
use http::header::CONTENT_TYPE;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::limits::Size;
use super::{Conventions, Error, ErrorKind, HeaderMap, Method, Request, Result, StatusCode};

#[derive(Clone)]
pub struct Response {
    /// The method and URL, for errors.
    pub(super) call: String,
    pub(super) method: Method,
    pub(super) status: StatusCode,
    pub(super) headers: HeaderMap,
    pub(super) bytes: Bytes,
    pub(super) json: Option<Value>,
    /// Of `json`, together with the earlier pages of the same list.
    pub(super) size: Size,
    pub(super) conventions: &'static dyn Conventions,
}

impl Response {
    pub fn status(&self) -> StatusCode {
        self.status
    }

    pub fn headers(&self) -> &HeaderMap {
        &self.headers
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        str::from_utf8(self.headers.get(name)?.as_bytes()).ok()
    }

    pub fn request_id(&self) -> Option<&str> {
        self.conventions.request_id(&self.headers)
    }

    pub fn bytes(&self) -> &Bytes {
        &self.bytes
    }

    /// The body. Where there is none, the error counts as a lost answer.
    pub fn json(&self) -> Result<&Value> {
        self.json.as_ref().ok_or_else(|| self.not_json())
    }

    /// The parsed body, for a caller that adds to it.
    pub fn json_mut(&mut self) -> Option<&mut Value> {
        self.json.as_mut()
    }

    pub fn into_json(mut self) -> Result<Value> {
        self.json.take().ok_or_else(|| self.not_json())
    }

    /// The body as a typed value.
    pub fn parse<T: DeserializeOwned>(&self) -> Result<T> {
        // serde's own message may quote the body.
        serde_json::from_slice(&self.bytes).map_err(|error| {
            self.unexpected(format!(
                "the reply does not have the expected form at line {}, column {}",
                error.line(),
                error.column()
            ))
        })
    }

    /// An error for a reply that lacks what the caller needs. It counts as a lost answer.
    pub fn unexpected(&self, problem: impl Into<String>) -> Error {
        self.error(ErrorKind::Garbled, problem)
    }

    /// The error that this reply stands for, where [`Request::accept_status`] let an error status through.
    pub fn refusal(&self) -> Error {
        let refusal =
            (self.conventions).refusal(&self.method, self.status, &self.headers, &self.bytes);
        Error::refused(self.status, refusal, self.header("retry-after")).during(&self.call)
    }

    pub(super) fn error(&self, kind: ErrorKind, problem: impl Into<String>) -> Error {
        Error::new(kind, problem)
            .during(&self.call)
            .with_request_id(self.request_id())
    }

    fn not_json(&self) -> Error {
        let media_type = self
            .header(CONTENT_TYPE.as_str())
            .unwrap_or("no media type");
        self.unexpected(format!(
            "the reply ({}, {media_type}, {} bytes) is not JSON",
            self.status,
            self.bytes.len()
        ))
    }

    /// Parses the body, and refuses one that should have been JSON.
    pub(super) fn checked(mut self, request: &Request) -> Result<Self> {
        match request.listed_so_far.plus(&self.bytes) {
            Err(limit) if request.expects_json => return Err(self.error(ErrorKind::Limit, limit)),
            Err(_) => {}
            Ok(size) => (self.size, self.json) = (size, serde_json::from_slice(&self.bytes).ok()),
        }
        let harmless = if self.bytes.trim_ascii().is_empty() {
            request.method != Method::GET || self.status == StatusCode::NO_CONTENT
        } else {
            // Python services explain a 202 in prose.
            let claims_json = self
                .header(CONTENT_TYPE.as_str())
                .is_some_and(|media| media.contains("json"));
            self.status == StatusCode::ACCEPTED && !claims_json
        };
        if self.json.is_none() && request.expects_json && !harmless {
            return Err(self.not_json());
        }
        Ok(self)
    }
}

impl fmt::Debug for Response {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.call, self.status)
    }
}
