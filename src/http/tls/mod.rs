//! Certificates and keys, each given as a path or as PEM text.

mod certificate;
mod verifiers;

use std::fmt;
use std::sync::Arc;

use tokio_rustls::rustls::client::danger::ServerCertVerifier;
use tokio_rustls::rustls::crypto::{self, CryptoProvider};
use tokio_rustls::rustls::pki_types::pem::PemObject;
use tokio_rustls::rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tokio_rustls::rustls::sign::{CertifiedKey, SingleCertAndKey};
use tokio_rustls::rustls::{self, ClientConfig};

use self::certificate::CertificateFields;
use self::verifiers::{AnyServer, OwnAuthorities};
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
    pub(super) fn client_config(&self) -> Result<ClientConfig> {
        let provider = Arc::new(crypto::aws_lc_rs::default_provider());
        let builder = ClientConfig::builder_with_provider(provider.clone())
            .with_safe_default_protocol_versions()
            .map_err(refused)?
            .dangerous()
            .with_custom_certificate_verifier(self.verifier(&provider)?);
        let mut config = match self.identity(&provider)? {
            Some(identity) => {
                builder.with_client_cert_resolver(Arc::new(SingleCertAndKey::from(identity)))
            }
            None => builder.with_no_client_auth(),
        };
        config.alpn_protocols = vec![b"http/1.1".to_vec()];
        Ok(config)
    }

    fn verifier(&self, provider: &Arc<CryptoProvider>) -> Result<Arc<dyn ServerCertVerifier>> {
        if self.insecure {
            return Ok(Arc::new(AnyServer::new(provider)));
        }
        let Some(ca_cert) = &self.ca_cert else {
            let system = rustls_platform_verifier::Verifier::new(provider.clone());
            return Ok(Arc::new(system.map_err(refused)?));
        };
        let authorities = certificates(&ca_cert.read("the CA certificate")?).ok_or_else(|| {
            unusable("the CA certificate is not in PEM form (ASCII text from -----BEGIN CERTIFICATE-----)")
        })?;
        let verifier = OwnAuthorities::new(authorities, provider.clone());
        Ok(Arc::new(verifier.map_err(refused)?))
    }

    /// Whether a client certificate will do is for the server to say. rustls would refuse version 1,
    /// which `openssl x509 -req` makes.
    fn identity(&self, provider: &CryptoProvider) -> Result<Option<CertifiedKey>> {
        let cert = match (&self.client_cert, &self.client_key) {
            (None, None) => return Ok(None),
            (None, Some(_)) => {
                return Err(unusable("a client key is set, but no client certificate"));
            }
            (Some(cert), _) => cert.read("the client certificate")?,
        };
        let key = (self.client_key.as_ref()).map(|key| key.read("the client key"));
        let key = key.transpose()?.unwrap_or_default() + &cert;
        let key = PrivateKeyDer::from_pem_slice(key.as_bytes()).ok();
        let (chain, key) = certificates(&cert).zip(key).ok_or_else(|| {
            unusable("the client certificate and its unencrypted private key must be in PEM form")
        })?;
        let key = (provider.key_provider.load_private_key(key)).map_err(refused)?;
        let fields = chain.first().and_then(|own| CertificateFields::parse(own));
        let fields = fields.ok_or_else(|| unusable("the client certificate is damaged"))?;
        if (key.public_key()).is_some_and(|public| *public != *fields.public_key) {
            return Err(unusable(
                "the client key does not belong to the client certificate",
            ));
        }
        Ok(Some(CertifiedKey::new(chain, key)))
    }
}

/// `None` unless the text holds at least one, and is well formed.
fn certificates(pem: &str) -> Option<Vec<CertificateDer<'static>>> {
    let found: Result<Vec<_>, _> = CertificateDer::pem_slice_iter(pem.as_bytes()).collect();
    found.ok().filter(|found| !found.is_empty())
}

fn refused(error: rustls::Error) -> Error {
    unusable(format!("cannot set up TLS: {error}"))
}
