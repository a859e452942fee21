//! `SDK-HMAC-SHA256`: how Huawei Cloud and Open Telekom Cloud take an access key in place of a token.
//!
//! Each cloud gets the form that its own clients send. Huawei's sign with the secret key itself.
//! Open Telekom Cloud's derive a key from it and the day, and name that day in the header.

use std::fmt;

use async_trait::async_trait;
use aws_lc_rs::digest::{SHA256, digest};
use aws_lc_rs::hmac;
use jiff::Timestamp;
use percent_encoding::percent_decode_str;
use url::Position;

use super::vendor::Dialect;
use crate::http::{Attempt, Authoriser, Result, encode};

const ALGORITHM: &str = "SDK-HMAC-SHA256";
/// Open Telekom Cloud's clients add these after signing.
const UNSIGNED_ON_OTC: [&str; 3] = ["x-project-id", "x-domain-id", "x-security-token"];
const UNSIGNED_PAYLOAD: &str = "UNSIGNED-PAYLOAD";

#[derive(Clone)]
pub struct Keys {
    pub access_key: String,
    pub secret_key: String,
    /// Comes with temporary credentials.
    pub security_token: Option<String>,
    pub dialect: Dialect,
}

impl fmt::Debug for Keys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Keys").finish_non_exhaustive()
    }
}

/// Signs without naming a project, as IAM wants.
#[async_trait]
impl Authoriser for Keys {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()> {
        self.sign(attempt, Timestamp::now())
    }
}

impl Keys {
    /// Signs the method, the URL, the headers and the body.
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
            .filter(|(name, _)| self.signs_header(name.as_str()))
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
        let (credential, key, text) = match self.dialect {
            Dialect::Huawei => (
                format!("Access={}", self.access_key),
                self.secret_key.as_bytes().to_vec(),
                format!("{ALGORITHM}\n{date}\n{hash}"),
            ),
            Dialect::Otc => {
                // The scope's region and service are left empty.
                let scope = format!("{}///sdk_request", now.strftime("%Y%m%d"));
                let first = format!("SDK{}", self.secret_key).into_bytes();
                (
                    format!("Credential={}/{scope}", self.access_key),
                    scope
                        .split('/')
                        .fold(first, |key, part| hmac_sha256(&key, part)),
                    format!("{ALGORITHM}\n{date}\n{scope}\n{hash}"),
                )
            }
        };
        let signature = hex::encode(hmac_sha256(&key, &text));
        attempt.set_secret_header(
            "authorization",
            &format!("{ALGORITHM} {credential}, SignedHeaders={names}, Signature={signature}"),
        )
    }

    fn signs_header(&self, name: &str) -> bool {
        let added_later = self.dialect == Dialect::Otc && UNSIGNED_ON_OTC.contains(&name);
        !added_later && !name.contains('_')
    }
}

fn hmac_sha256(key: &[u8], text: &str) -> Vec<u8> {
    let key = hmac::Key::new(hmac::HMAC_SHA256, key);
    hmac::sign(&key, text.as_bytes()).as_ref().to_vec()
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
