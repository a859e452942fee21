//! The forms that a text must have, and the objects that it must name.

use std::net::IpAddr;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_PAD_INDIFFERENT;
use serde::Deserialize;
use serde_json::Value;

use super::Conditions;

/// A form that a text must have.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TextFormat {
    /// An IP address with no prefix length.
    Address,
    /// An IP address with one.
    Prefix,
    Mac,
    Uuid,
    /// An ISO 8601 date, with or without a time.
    Time,
    Json,
    /// A public key as OpenSSH writes it, or a certificate in PEM.
    PublicKey,
    /// The name of a key pair.
    KeyName,
}

/// An object that a value names, and that a create needs.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MustExist {
    /// Its `service/type`.
    #[serde(rename = "type")]
    pub type_: String,
    /// Sees what a check does.
    #[serde(default)]
    pub when: Conditions,
}

impl TextFormat {
    /// Errs on the side of the most lenient service.
    pub(super) fn fits(self, text: &str) -> bool {
        let is_padded = text != text.trim();
        let text = text.trim();
        let is_hex = |part: &str| !part.is_empty() && part.bytes().all(|c| c.is_ascii_hexdigit());
        match self {
            Self::Address => text.parse::<IpAddr>().is_ok(),
            Self::Prefix => text.split_once('/').is_some_and(|(address, length)| {
                // The length may be written as a mask.
                match (address.parse::<IpAddr>(), length.parse::<u8>()) {
                    (Ok(address), Ok(bits)) => bits <= if address.is_ipv4() { 32 } else { 128 },
                    (Ok(_), Err(_)) => length.parse::<IpAddr>().is_ok(),
                    (Err(_), _) => false,
                }
            }),
            // Neutron takes groups of any one size, without their leading zeros.
            Self::Mac => {
                let groups: Vec<&str> = text.split([':', '-', '.']).collect();
                let (fewest, most) = match groups.len() {
                    6 => (1, 2),
                    3 => (1, 4),
                    2 => (5, 6),
                    1 => (11, 12),
                    _ => return false,
                };
                (groups.iter()).all(|group| is_hex(group) && (fewest..=most).contains(&group.len()))
            }
            Self::Json => serde_json::from_str::<Value>(text).is_ok(),
            Self::PublicKey => is_whole_ssh_key(text) || text.contains("-----END "),
            Self::KeyName => {
                !is_padded
                    && (text.chars()).all(|c| c.is_ascii_alphanumeric() || "_-@. ".contains(c))
            }
            Self::Uuid => uuid::Uuid::try_parse(text).is_ok(),
            Self::Time => text.bytes().take(4).filter(u8::is_ascii_digit).count() == 4,
        }
    }

    pub(super) fn complaint(self) -> &'static str {
        match self {
            Self::Address => "is no IP address. Write one such as 10.0.0.5, with no prefix length.",
            Self::Prefix => "is no IP prefix. Write one such as 10.0.0.0/24.",
            Self::Mac => "is no MAC address. Write one such as fa:16:3e:00:00:01.",
            Self::Json => "is no JSON. Write it with `jsonencode`.",
            Self::PublicKey => {
                "is no whole public key. Write the key itself, such as `file(\"id_ed25519.pub\")`, \
                 in the format of OpenSSH or as a PEM certificate."
            }
            Self::KeyName => {
                "is no name for a key pair. Use ASCII letters, digits, `_`, `-`, `.`, `@` and inner spaces."
            }
            Self::Uuid => "is no UUID. Write the object's id.",
            Self::Time => "is no time. Write one such as 2030-01-31T12:00:00Z.",
        }
    }
}

/// The key's type is followed by base64 of that type and at least one more field, each after its length (RFC 4253).
fn is_whole_ssh_key(text: &str) -> bool {
    let words: Vec<&str> = text.split_whitespace().collect();
    words.windows(2).any(|pair| {
        let blob = STANDARD_PAD_INDIFFERENT.decode(pair[1]).unwrap_or_default();
        let (mut rest, mut fields) = (&blob[..], Vec::new());
        while let Some((length, tail)) = rest.split_first_chunk()
            && let Some((field, tail)) = tail.split_at_checked(u32::from_be_bytes(*length) as usize)
        {
            fields.push(field);
            rest = tail;
        }
        rest.is_empty() && fields.len() > 1 && fields[0] == pair[0].as_bytes()
    })
}

#[cfg(test)]
mod tests {
    use super::TextFormat::*;

    #[test]
    fn a_format_takes_every_spelling_that_a_service_does() {
        for (format, taken, refused) in [
            (
                Address,
                "10.0.0.5 2001:DB8::1",
                "10.0.0.5/32 10.0.0 10.0.0.256 web",
            ),
            (
                Prefix,
                "10.0.0.5/24 10.0.0.0/255.255.255.0 ::/0 2001:db8::/128",
                "10.0.0.0 10.0.0.0/33 ::/129 10.0.0/24 10.0.0.0/",
            ),
            (
                Mac,
                "fa:16:3e:00:00:01 FA-16-3E-0-0-1 fa16.3e00.0001 fa163e:000001 fa163e000001",
                "fa:16:3e:00:00 fa:16:3e:00:00:0g fa:16:3e:00:00:001 fa16",
            ),
            (
                Uuid,
                "0b6d1a0e-5c3f-4f0a-9d57-3a1c2e4b5d6f 0b6d1a0e5c3f4f0a9d573a1c2e4b5d6f",
                "203.0.113.7 web",
            ),
            (
                Time,
                "2030-01-31 2030-01-31T12:00:00.000000",
                "tomorrow 31.01.2030",
            ),
        ] {
            for text in taken.split(' ') {
                assert!(format.fits(text), "{text}");
            }
            for text in refused.split(' ') {
                assert!(!format.fits(text), "{text}");
            }
        }
    }
}
