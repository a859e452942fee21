//! Certificates and keys, each given as a path or as PEM text.

use std::fmt;

use reqwest::{Certificate, ClientBuilder, Identity};

use super::{Error, Result, Setting};

/// PEM text, or the path of a file that holds it.
#[derive(Clone, PartialEq, Eq)]
pub struct Pem(String);

impl<T: Into<String>> From<T> for Pem {
    fn from(path_or_text: T) -> Self {
        Self(path_or_text.into())
    }
}

impl fmt::Debug for Pem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Pem(..)")
    }
}

impl Pem {
    fn read(&self, what: &str) -> Result<String> {
        let text = if self.0.contains("-----BEGIN") {
            self.0.clone()
        } else {
            let bytes = std::fs::read(&self.0).map_err(|error| {
                // A long value may be a key in some other encoding.
                let shown = if self.0.len() < 160 && !self.0.contains('\n') {
                    &self.0
                } else {
                    "its value"
                };
                unusable(format!(
                    "{what} is not PEM text, and {shown} cannot be read as a file: {error}"
                ))
            })?;
            encoding_rs::UTF_8.decode(&bytes).0.into_owned()
        };
        // Editors add a byte order mark, and heredocs add indentation.
        let lines = text
            .lines()
            .map(|line| line.trim_start_matches('\u{feff}').trim());
        Ok(lines.flat_map(|line| [line, "\n"]).collect())
    }
}

fn unusable(problem: impl Into<String>) -> Error {
    Error::setup(problem).about(Setting::Certificates)
}

/// Whom to trust, and how to identify ourselves.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tls {
    /// Trusted in place of the system's authorities.
    pub ca_cert: Option<Pem>,
    /// May hold the key as well.
    pub client_cert: Option<Pem>,
    pub client_key: Option<Pem>,
    /// Accepts any server certificate.
    pub insecure: bool,
}

impl Tls {
    pub(super) fn configure(&self, mut builder: ClientBuilder) -> Result<ClientBuilder> {
        if self.insecure {
            builder = builder.tls_danger_accept_invalid_certs(true);
        } else if let Some(ca_cert) = &self.ca_cert {
            let authorities = Certificate::from_pem_bundle(ca_cert.read("the CA certificate")?.as_bytes())
                .ok()
                .filter(|found| !found.is_empty())
                .ok_or_else(|| unusable("the CA certificate is not in PEM form (ASCII text from -----BEGIN CERTIFICATE-----)"))?;
            builder = builder.tls_certs_only(authorities);
        }
        match (&self.client_cert, &self.client_key) {
            (None, None) => Ok(builder),
            (None, Some(_)) => Err(unusable("a client key is set, but no client certificate")),
            (Some(cert), key) => {
                let mut pem = cert.read("the client certificate")?;
                if let Some(key) = key {
                    pem += &key.read("the client key")?;
                }
                let identity = Identity::from_pem(pem.as_bytes()).map_err(|_| {
                    unusable("the client certificate and its unencrypted private key must be in PEM form")
                })?;
                Ok(builder.identity(identity))
            }
        }
    }
}
