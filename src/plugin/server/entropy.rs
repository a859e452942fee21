//! Feeds the connection to the CLI from the operating system's randomness.
//!
//! The crypto library's own generator spends some 60 ms seeding itself from CPU jitter, and every
//! CLI command starts the provider several times. Only a build-time variable turns that off, and
//! `cargo install` would not set it. So the keys here are kinds that any 32 random bytes make.

use aws_lc_rs::agreement::{self, PrivateKey, PublicKey, UnparsedPublicKey, X25519};
use tokio_rustls::rustls::{
    Error, NamedGroup, PeerMisbehaved,
    crypto::{
        ActiveKeyExchange, CryptoProvider, GetRandomFailed, SecureRandom, SharedSecret,
        SupportedKxGroup, aws_lc_rs::default_provider,
    },
    pki_types::PrivatePkcs8KeyDer,
};

/// What precedes the seed in the PKCS #8 form of an Ed25519 key (RFC 8410, section 7).
const ED25519_HEADER: &[u8] = b"\x30\x2e\x02\x01\x00\x30\x05\x06\x03\x2b\x65\x70\x04\x22\x04\x20";

pub fn crypto_provider() -> CryptoProvider {
    CryptoProvider {
        secure_random: &System,
        kx_groups: vec![&System],
        ..default_provider()
    }
}

pub fn ed25519_key() -> Result<PrivatePkcs8KeyDer<'static>, Error> {
    Ok([ED25519_HEADER, &seed()?].concat().into())
}

fn seed() -> Result<[u8; 32], GetRandomFailed> {
    let mut seed = [0; 32];
    System.fill(&mut seed).map(|()| seed)
}

#[derive(Debug)]
struct System;

impl SecureRandom for System {
    fn fill(&self, bytes: &mut [u8]) -> Result<(), GetRandomFailed> {
        getrandom::fill(bytes).map_err(|_| GetRandomFailed)
    }
}

impl SupportedKxGroup for System {
    fn start(&self) -> Result<Box<dyn ActiveKeyExchange>, Error> {
        let private =
            PrivateKey::from_private_key(&X25519, &seed()?).map_err(|_| GetRandomFailed)?;
        let public = private.compute_public_key().map_err(|_| GetRandomFailed)?;
        Ok(Box::new(Exchange { private, public }))
    }

    fn name(&self) -> NamedGroup {
        NamedGroup::X25519
    }
}

struct Exchange {
    private: PrivateKey,
    public: PublicKey,
}

impl ActiveKeyExchange for Exchange {
    fn complete(self: Box<Self>, peer: &[u8]) -> Result<SharedSecret, Error> {
        let (peer, invalid) = (
            UnparsedPublicKey::new(&X25519, peer),
            PeerMisbehaved::InvalidKeyShare.into(),
        );
        agreement::agree(&self.private, peer, invalid, |secret| Ok(secret.into()))
    }

    fn pub_key(&self) -> &[u8] {
        self.public.as_ref()
    }

    fn group(&self) -> NamedGroup {
        NamedGroup::X25519
    }
}
