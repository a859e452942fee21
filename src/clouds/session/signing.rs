//! `SDK-HMAC-SHA256`: how Huawei Cloud and Open Telekom Cloud take an access key in place of a token.

use async_trait::async_trait;
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use jiff::Timestamp;
use percent_encoding::percent_decode_str;
use url::Position;

use crate::http::{Attempt, Authoriser, Result, encode};

const ALGORITHM: &str = "SDK-HMAC-SHA256";
const UNSIGNED_PAYLOAD: &str = "UNSIGNED-PAYLOAD";

#[derive(Clone)]
pub struct Keys {
    pub access_key: String,
    pub secret_key: String,
    /// Comes with temporary credentials.
    pub security_token: Option<String>,
}

/// Signs without naming a project, as IAM wants.
#[async_trait]
impl Authoriser for Keys {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()> {
        self.sign(attempt, Timestamp::now())
    }
}

impl Keys {
    /// Signs the method, the URL, every header and the body.
    pub fn sign(&self, attempt: &mut Attempt<'_>, now: Timestamp) -> Result<()> {
        let date = now.strftime("%Y%m%dT%H%M%SZ").to_string();
        let host = attempt.url[Position::BeforeHost..Position::AfterPort].to_owned();
        attempt.set_header("x-sdk-date", &date)?;
        attempt.set_header("host", &host)?;
        if let Some(token) = &self.security_token {
            attempt.set_secret_header("x-security-token", token)?;
        }
        let payload = match attempt.body {
            Some(body) => hex::encode(digest(&SHA256, body)),
            None => {
                attempt.set_header("x-sdk-content-sha256", UNSIGNED_PAYLOAD)?;
                UNSIGNED_PAYLOAD.to_owned()
            }
        };

        let query = canonical_query(attempt);
        attempt
            .url
            .set_query(Some(query.as_str()).filter(|query| !query.is_empty()));
        let mut headers: Vec<_> = (attempt.headers.iter())
            .filter(|(name, _)| !name.as_str().contains('_'))
            .map(|(name, value)| {
                (
                    name.as_str(),
                    String::from_utf8_lossy(value.as_bytes().trim_ascii()),
                )
            })
            .collect();
        headers.sort();
        let block: String = headers
            .iter()
            .map(|(name, value)| format!("{name}:{value}\n"))
            .collect();
        let names = headers
            .iter()
            .map(|(name, _)| *name)
            .collect::<Vec<_>>()
            .join(";");
        let canonical = [
            attempt.method.as_str(),
            &canonical_path(attempt.url.path()),
            &query,
            &block,
            &names,
            &payload,
        ]
        .join("\n");

        let hash = hex::encode(digest(&SHA256, canonical.as_bytes()));
        let key = hmac::Key::new(hmac::HMAC_SHA256, self.secret_key.as_bytes());
        let signed = format!("{ALGORITHM}\n{date}\n{hash}");
        let signature = hex::encode(hmac::sign(&key, signed.as_bytes()));
        attempt.set_secret_header(
            "authorization",
            &format!(
                "{ALGORITHM} Access={}, SignedHeaders={names}, Signature={signature}",
                self.access_key
            ),
        )
    }
}

fn canonical_path(path: &str) -> String {
    let decoded: Vec<u8> = percent_decode_str(path).collect();
    let path = decoded
        .split(|byte| *byte == b'/')
        .map(encode)
        .collect::<Vec<_>>()
        .join("/");
    if path.ends_with('/') {
        path
    } else {
        path + "/"
    }
}

fn canonical_query(attempt: &Attempt<'_>) -> String {
    let mut pairs: Vec<_> = attempt.url.query_pairs().collect();
    pairs.sort();
    pairs
        .iter()
        .map(|(key, value)| format!("{}={}", encode(&**key), encode(&**value)))
        .collect::<Vec<_>>()
        .join("&")
}
