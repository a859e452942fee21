//! Mutual TLS with the one CLI that started this process.

use std::sync::Arc;

use anyhow::{Context, Result};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{
        CertificateError, DigitallySignedStruct, DistinguishedName, Error, ServerConfig,
        SignatureScheme,
        client::danger::HandshakeSignatureValid,
        crypto::{self, CryptoProvider, WebPkiSupportedAlgorithms},
        pki_types::{CertificateDer, UnixTime, pem::PemObject},
        server::danger::{ClientCertVerified, ClientCertVerifier},
    },
};

/// An acceptor for the holder of `client_pem` alone, and the new certificate that it presents.
pub fn acceptor(client_pem: &str) -> Result<(TlsAcceptor, CertificateDer<'static>)> {
    let client = CertificateDer::from_pem_slice(client_pem.as_bytes())
        .context("the CLI's certificate is not valid")?;
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ED25519)?;
    let certificate: CertificateDer = rcgen::CertificateParams::new(["localhost".to_owned()])?
        .self_signed(&key)?
        .into();

    let provider = Arc::new(crypto_provider());
    let verifier = Pinned {
        client,
        algorithms: provider.signature_verification_algorithms,
    };
    let mut config = ServerConfig::builder_with_provider(provider)
        .with_safe_default_protocol_versions()?
        .with_client_cert_verifier(Arc::new(verifier))
        .with_single_cert(vec![certificate.clone()], key.into())?;
    config.alpn_protocols = vec![b"h2".to_vec()];
    Ok((Arc::new(config).into(), certificate))
}

/// `ring` takes its randomness from the system. AWS-LC first spends some 60 ms seeding itself from CPU
/// jitter, and every command starts the provider several times. Only AWS-LC can check the CLI's P-521
/// signature, which needs no randomness.
#[expect(
    deprecated,
    reason = "`ring` has no post-quantum key exchange, which a local socket does not need"
)]
fn crypto_provider() -> CryptoProvider {
    CryptoProvider {
        signature_verification_algorithms: crypto::aws_lc_rs::default_provider()
            .signature_verification_algorithms,
        ..crypto::ring::default_provider()
    }
}

/// The CLI's certificate is its own authority, which the stock verifier rejects. It is no secret
/// either, so the handshake's signature must still prove that the client holds its key.
#[derive(Debug)]
struct Pinned {
    client: CertificateDer<'static>,
    algorithms: WebPkiSupportedAlgorithms,
}

impl ClientCertVerifier for Pinned {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        presented: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        if *presented == self.client {
            Ok(ClientCertVerified::assertion())
        } else {
            Err(CertificateError::UnknownIssuer.into())
        }
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, Error> {
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
