//! The fields of an X.509 certificate that rustls does not hand out.

use std::ops::RangeInclusive;

use yasna::models::{ObjectIdentifier, TaggedDerValue};
use yasna::{ASN1Result, BERReader, Tag, tags};

const COMMON_NAME: &[u64] = &[2, 5, 4, 3];
const SUBJECT_ALT_NAME: &[u64] = &[2, 5, 29, 17];
const EXTENDED_KEY_USAGE: &[u64] = &[2, 5, 29, 37];
const SERVER_AUTH: &[u64] = &[1, 3, 6, 1, 5, 5, 7, 3, 1];

pub struct CertificateFields {
    /// In seconds since 1970.
    pub validity: RangeInclusive<i64>,
    pub common_name: Option<String>,
    /// The `SubjectPublicKeyInfo`, in DER.
    pub public_key: Vec<u8>,
    extensions: Vec<(ObjectIdentifier, Vec<u8>)>,
}

impl CertificateFields {
    /// Reads any version of certificate (RFC 5280, section 4.1). It checks no signature.
    pub fn parse(der: &[u8]) -> Option<Self> {
        let parts = yasna::parse_der(der, |all| all.collect_sequence_of(|part| part.read_der()));
        yasna::parse_der(parts.ok()?.first()?, Self::read).ok()
    }

    pub fn has_alt_names(&self) -> bool {
        self.extension(SUBJECT_ALT_NAME).is_some()
    }

    /// A certificate that lists no purposes is good for all.
    pub fn is_for_servers(&self) -> bool {
        self.extension(EXTENDED_KEY_USAGE).is_none_or(|der| {
            let uses = yasna::parse_der(der, |all| all.collect_sequence_of(|id| id.read_oid()));
            uses.is_ok_and(|uses| uses.iter().any(|id| id.components() == SERVER_AUTH))
        })
    }

    fn extension(&self, wanted: &[u64]) -> Option<&[u8]> {
        let found = (self.extensions.iter()).find(|(id, _)| id.components() == wanted);
        found.map(|(_, value)| &value[..])
    }

    fn read(reader: BERReader<'_, '_>) -> ASN1Result<Self> {
        reader.read_sequence(|fields| {
            fields
                .read_optional(|version| version.read_tagged(Tag::context(0), |it| it.read_u8()))?;
            for _serial_algorithm_and_issuer in 0..3 {
                fields.next().read_der()?;
            }
            let validity = (fields.next())
                .read_sequence(|times| Ok(read_time(times.next())?..=read_time(times.next())?))?;
            let common_name = read_common_name(fields.next())?;
            let public_key = fields.next().read_der()?;
            let extensions = fields.read_optional(|extensions| {
                extensions.read_tagged(Tag::context(3), |all| {
                    all.collect_sequence_of(read_extension)
                })
            })?;
            Ok(Self {
                validity,
                common_name,
                public_key,
                extensions: extensions.unwrap_or_default(),
            })
        })
    }
}

fn read_time(reader: BERReader<'_, '_>) -> ASN1Result<i64> {
    Ok(if reader.lookahead_tag()? == tags::TAG_UTCTIME {
        reader.read_utctime()?.datetime().unix_timestamp()
    } else {
        reader.read_generalized_time()?.datetime().unix_timestamp()
    })
}

fn read_common_name(subject: BERReader<'_, '_>) -> ASN1Result<Option<String>> {
    fn read_part(part: BERReader<'_, '_>) -> ASN1Result<(ObjectIdentifier, TaggedDerValue)> {
        part.read_sequence(|pair| Ok((pair.next().read_oid()?, pair.next().read_tagged_der()?)))
    }
    let parts = subject.collect_sequence_of(|set| set.collect_set_of(read_part))?;
    let found = (parts.iter().flatten()).rfind(|(id, _)| id.components() == COMMON_NAME);
    Ok(found.and_then(|(_, name)| Some(name.as_str()?.to_owned())))
}

fn read_extension(extension: BERReader<'_, '_>) -> ASN1Result<(ObjectIdentifier, Vec<u8>)> {
    extension.read_sequence(|fields| {
        let id = fields.next().read_oid()?;
        fields.read_optional(|is_critical| is_critical.read_bool())?;
        Ok((id, fields.next().read_bytes()?))
    })
}
