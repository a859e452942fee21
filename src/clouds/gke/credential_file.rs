//! A service account's key, or any other JSON credential that Google's tools write.

use std::{fs::File, io::Read, path::Path};

use google_cloud_auth::credentials::{
    AccessTokenCredentials, external_account, external_account_authorized_user, impersonated,
    service_account::{self, AccessSpecifier},
    user_account,
};
use serde_json::Value;
use tokio_rustls::rustls::pki_types::{PrivatePkcs8KeyDer, pem::PemObject};

use crate::http::{Error, Result};

/// Real files have about 2,400 bytes.
const LARGEST_FILE: usize = 1 << 20;
/// A longer "path" may be a key that was put in the wrong setting.
const LONGEST_SHOWN_PATH: usize = 200;
const WANTED: &str = "Give the JSON file as Google wrote it: not a .p12 or .pem key, not in base64 (use base64decode), and not encoded as JSON twice.";

/// Not `Debug`: it holds a secret.
pub(super) struct CredentialFile {
    json: Value,
    /// The file or setting, for messages.
    pub origin: String,
}

impl CredentialFile {
    pub fn read(path: &Path, setting: &str) -> Result<Self> {
        let shown = path.to_string_lossy();
        if shown.trim_start().starts_with('{') {
            return Err(Error::setup(format!(
                "{setting} holds JSON, where the path of a file belongs"
            ))
            .with_next_step(
                "Put the JSON in gcp.service_account_contents or GOOGLE_CREDENTIALS.",
            ));
        }
        let origin = match shown.len() {
            ..=LONGEST_SHOWN_PATH => format!("{shown} ({setting})"),
            _ => format!("the file that {setting} names"),
        };
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| Error::setup(format!("cannot read {origin}: {error}")))?;
        if bytes.len() > LARGEST_FILE {
            return Err(
                Error::setup(format!("{origin} is larger than the limit of 1 MiB"))
                    .with_next_step(WANTED),
            );
        }
        Self::parse(&encoding_rs::UTF_8.decode(&bytes).0, origin)
    }

    pub fn parse(text: &str, origin: String) -> Result<Self> {
        let refuse =
            |problem: &str| Error::setup(format!("{origin} {problem}")).with_next_step(WANTED);
        let json: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| refuse(&format!("is not JSON: {error}")))?;
        if !json["type"].is_string() {
            return Err(refuse("is not a Google credential: it has no \"type\""));
        }
        // The library's message for a broken key quotes the key.
        let broken_key = [&json, &json["source_credentials"]]
            .into_iter()
            .filter_map(|part| part["private_key"].as_str())
            .any(|key| PrivatePkcs8KeyDer::from_pem_slice(key.as_bytes()).is_err());
        if broken_key {
            return Err(refuse(
                "has a private_key that is not PKCS #8 in PEM form; its line breaks may have been lost or escaped twice",
            ));
        }
        Ok(Self { json, origin })
    }

    pub fn kind(&self) -> &str {
        self.json["type"].as_str().unwrap_or_default()
    }

    pub fn quota_project(&self) -> Option<&str> {
        self.json["quota_project_id"]
            .as_str()
            .filter(|project| !project.is_empty())
    }

    /// What to do when Google does not accept this credential.
    pub fn remedy(&self) -> &'static str {
        match self.kind() {
            "service_account" => "Check that the key is whole, and has not been deleted.",
            "external_account" => {
                "Check its credential_source, and that the identity pool trusts that token."
            }
            "impersonated_service_account" => {
                "Check its source_credentials, and that they have roles/iam.serviceAccountTokenCreator."
            }
            _ => "Run `gcloud auth application-default login` again.",
        }
    }

    pub fn credentials(&self, scopes: Option<Vec<String>>) -> Result<AccessTokenCredentials> {
        let json = self.json.clone();
        // The builders share their methods' names, but no trait.
        macro_rules! build {
            ($kind:ident, $with:ident, $scopes:expr) => {
                $scopes
                    .into_iter()
                    .fold($kind::Builder::new(json), $kind::Builder::$with)
                    .build_access_token_credentials()
            };
        }
        let built = match self.kind() {
            "service_account" => build!(
                service_account,
                with_access_specifier,
                scopes.map(AccessSpecifier::Scopes)
            ),
            "authorized_user" => build!(user_account, with_scopes, scopes),
            "external_account" => build!(external_account, with_scopes, scopes),
            "impersonated_service_account" => build!(impersonated, with_scopes, scopes),
            "external_account_authorized_user" => {
                external_account_authorized_user::Builder::new(json)
                    .build_access_token_credentials()
            }
            other => {
                return Err(Error::setup(format!(
                    "{} has the unsupported type {other:?}",
                    self.origin
                ))
                .with_next_step(
                    "Get a token with `gcloud auth print-access-token`, and set gcp.access_token.",
                ));
            }
        };
        built.map_err(|error| {
            Error::setup(format!("{}: {error}", self.origin)).with_next_step(WANTED)
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(bytes: &[u8]) -> Result<Value> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, bytes).unwrap();
        CredentialFile::read(file.path(), "setting").map(|file| file.json)
    }

    #[test]
    fn a_file_reads_the_same_however_it_was_saved() {
        let clean = json!({ "type": "authorized_user", "account": "zoë@example.com" });
        let windows = format!("\u{feff}{clean:#}\n\n").replace('\n', "\r\n");
        let powershell: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(read(windows.as_bytes()).unwrap(), clean);
        assert_eq!(read(&powershell).unwrap(), clean);
    }

    #[test]
    fn a_mangled_credential_is_explained_and_never_quoted() {
        let pem = r"-----BEGIN PRIVATE KEY-----\nSECRET\n-----END PRIVATE KEY-----\n";
        let key = json!({ "type": "service_account", "private_key": pem });
        let nested = json!({ "type": "impersonated_service_account", "source_credentials": key });
        let as_path =
            |text: &str| CredentialFile::read(Path::new(text), "setting").map(|file| file.json);
        for (outcome, cause) in [
            (read(key.to_string().as_bytes()), "escaped twice"),
            (read(nested.to_string().as_bytes()), "escaped twice"),
            (
                read(json!(key.to_string()).to_string().as_bytes()),
                "has no \"type\"",
            ),
            (read(pem.as_bytes()), "is not JSON"),
            (read(&vec![b' '; LARGEST_FILE + 1]), "limit of 1 MiB"),
            (
                as_path(&key.to_string()),
                "where the path of a file belongs",
            ),
            (
                as_path(&"SECRET".repeat(100)),
                "cannot read the file that setting names",
            ),
        ] {
            let message = outcome.unwrap_err().to_string();
            assert!(
                message.contains(cause) && !message.contains("SECRET"),
                "{message}"
            );
        }
    }
}
