//! One exchange on the wire.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bytes::Bytes;
use futures::StreamExt;
use http::header::CONTENT_LENGTH;
use tokio::sync::Notify;
use tokio::time::sleep;
use tokio_rustls::rustls;

use super::download::Failure;
use super::request::Body;
use super::text::root_cause;
use super::{
    Attempt, Conventions, Error, ErrorKind, HeaderMap, Method, Options, Result, Setting,
    StatusCode, limits, streamed,
};

const LONGEST_CONNECT: Duration = Duration::from_secs(15);
/// Below Apache's five seconds, so that a POST is not written to a connection that is being closed.
const IDLE_CONNECTION: Duration = Duration::from_secs(4);

pub(super) struct Reply {
    pub status: StatusCode,
    pub headers: HeaderMap,
    pub body: Bytes,
}

/// Connection pools, made on first use. Plain HTTP has its own, which spares it loading the
/// system's certificates.
#[derive(Default)]
pub(super) struct Transport {
    plain: OnceLock<Result<reqwest::Client>>,
    secure: OnceLock<Result<reqwest::Client>>,
}

impl Transport {
    pub async fn exchange(
        &self,
        options: &Options,
        conventions: &dyn Conventions,
        attempt: &Attempt<'_>,
        body: &Body,
    ) -> Result<Reply> {
        let secure = attempt.url.scheme() == "https";
        let pool = if secure { &self.secure } else { &self.plain };
        let client = pool.get_or_init(|| build(options, secure)).clone()?;

        let (progress, failure) = (Arc::new(Notify::new()), Failure::default());
        let request = client
            .request(attempt.method.clone(), attempt.url.clone())
            .headers(attempt.headers.clone());
        let request = match body {
            Body::File(..) | Body::Download(_) | Body::Unpacked(_) => {
                let streamed = Box::pin(streamed::open(body, options, &failure)).await?;
                let progress = progress.clone();
                let chunks = streamed.chunks.inspect(move |_| progress.notify_one());
                let request = request.body(reqwest::Body::wrap_stream(chunks));
                match streamed.length {
                    Some(length) => request.header(CONTENT_LENGTH, length),
                    None => request,
                }
            }
            Body::Bytes(bytes) if !bytes.is_empty() => request.body(bytes.clone()),
            // Swift and some gateways answer 411 without a length.
            Body::Bytes(_) if matches!(*attempt.method, Method::PUT | Method::POST) => {
                request.header(CONTENT_LENGTH, 0)
            }
            Body::Bytes(_) => request,
        };

        let mut reply = std::pin::pin!(receive(request, conventions));
        loop {
            tokio::select! {
                reply = &mut reply => return failure.get().cloned().map_or(reply, Err),
                () = progress.notified() => {}
                () = sleep(options.timeout) => {
                    return Err(Error::new(ErrorKind::Timeout, format!("no complete answer within {:?}", options.timeout)));
                }
            }
        }
    }
}

fn build(options: &Options, secure: bool) -> Result<reqwest::Client> {
    let builder = reqwest::Client::builder()
        .user_agent(concat!(
            env!("CARGO_PKG_NAME"),
            "/",
            env!("CARGO_PKG_VERSION")
        ))
        .redirect(reqwest::redirect::Policy::none())
        .connect_timeout(LONGEST_CONNECT.min(options.timeout / 2))
        .pool_idle_timeout(IDLE_CONNECTION)
        .http1_only();
    let builder = if options.direct {
        builder.no_proxy()
    } else {
        builder
    };
    let builder = if secure {
        builder.tls_backend_preconfigured(options.tls.client_config()?)
    } else {
        builder.tls_certs_only([])
    };
    builder.build().map_err(|error| {
        Error::setup(format!("cannot set up TLS: {}", root_cause(&error)))
            .about(Setting::Certificates)
    })
}

async fn receive(request: reqwest::RequestBuilder, conventions: &dyn Conventions) -> Result<Reply> {
    let mut response = request.send().await.map_err(classify)?;
    let (status, announced) = (response.status(), response.content_length().unwrap_or(0));
    let headers = std::mem::take(response.headers_mut());
    let refused = status.as_u16() >= 400;
    let mut body = Vec::new();
    loop {
        match response.chunk().await {
            Ok(Some(chunk)) => body.extend_from_slice(&chunk),
            Ok(None) => break,
            // The status is the answer; the body only explains it.
            Err(_) if refused && status != StatusCode::NOT_FOUND => break,
            Err(error) => {
                return Err(classify(error).with_request_id(conventions.request_id(&headers)));
            }
        }
        if refused && body.len() > limits::ERROR_BYTES {
            break;
        }
        if !refused && announced.max(body.len() as u64) > limits::REPLY_BYTES as u64 {
            let problem = format!(
                "the reply is larger than the limit of {} MiB",
                limits::REPLY_BYTES >> 20
            );
            return Err(Error::new(ErrorKind::Limit, problem)
                .with_request_id(conventions.request_id(&headers)));
        }
    }
    Ok(Reply {
        status,
        headers,
        body: body.into(),
    })
}

fn classify(error: reqwest::Error) -> Error {
    let error = error.without_url();
    let cause = root_cause(&error);
    match cause.downcast_ref::<rustls::Error>() {
        // Under TLS 1.3 a refused client certificate shows only at the first read.
        Some(tls) if error.is_connect() || is_about_our_certificate(tls) => {
            Error::new(ErrorKind::Tls, format!("TLS failed: {}", in_words(tls)))
        }
        _ if error.is_connect() => {
            Error::new(ErrorKind::Connect, format!("cannot connect: {cause}"))
        }
        _ if error.is_builder() => Error::setup(format!("cannot build the request: {cause}")),
        _ => Error::new(ErrorKind::Dropped, format!("the connection broke: {cause}")),
    }
}

/// rustls has no words for what it says of most self-signed servers.
fn in_words(error: &rustls::Error) -> String {
    let text = error.to_string();
    if text.contains("CaUsedAsEndEntity") {
        return "the server's certificate is self-signed or an authority's, so that very certificate has to be trusted".to_owned();
    }
    text
}

fn is_about_our_certificate(error: &rustls::Error) -> bool {
    use rustls::AlertDescription::{
        BadCertificate, CertificateExpired, CertificateRequired, CertificateRevoked,
        CertificateUnknown, UnknownCA,
    };
    matches!(
        error,
        rustls::Error::AlertReceived(
            BadCertificate
                | CertificateExpired
                | CertificateRequired
                | CertificateRevoked
                | CertificateUnknown
                | UnknownCA
        )
    )
}
