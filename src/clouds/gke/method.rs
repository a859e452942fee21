//! Which credentials the settings choose.

use std::path::PathBuf;

use super::{GkeSetting, GkeSettings, credential_file::CredentialFile, settings::SettingValue};
use crate::http::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AuthKind {
    Application,
    ServiceAccount,
    MachineAccount,
    AccessToken,
}

impl AuthKind {
    const ALL: [Self; 4] = [
        Self::Application,
        Self::ServiceAccount,
        Self::MachineAccount,
        Self::AccessToken,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::Application => "application",
            Self::ServiceAccount => "serviceaccount",
            Self::MachineAccount => "machineaccount",
            Self::AccessToken => "accesstoken",
        }
    }

    pub fn parse(text: &str) -> Result<Self, String> {
        let named = Self::ALL
            .into_iter()
            .find(|kind| kind.name().eq_ignore_ascii_case(text.trim()));
        named.ok_or_else(|| {
            format!(
                "{text:?} is not one of {}.",
                Self::ALL.map(Self::name).join(", ")
            )
        })
    }

    fn of(found: SettingValue<'_>) -> Result<(Self, String)> {
        match Self::parse(found.value) {
            Ok(kind) => Ok((kind, found.origin)),
            Err(problem) => Err(Error::setup(format!("{}: {problem}", found.origin))),
        }
    }
}

/// The settings that belong to one kind, in order of precedence.
const CREDENTIALS: [(GkeSetting, AuthKind); 4] = [
    (GkeSetting::ACCESS_TOKEN, AuthKind::AccessToken),
    (GkeSetting::KEY_FILE, AuthKind::ServiceAccount),
    (GkeSetting::KEY_CONTENTS, AuthKind::ServiceAccount),
    (GkeSetting::MACHINE_EMAIL, AuthKind::MachineAccount),
];

pub(super) enum Method<'a> {
    Token(&'a str),
    File(CredentialFile),
    /// The VM's account of this name, or its default one.
    Machine(Option<&'a str>),
    /// The VM's default account, for want of anything else.
    LastResort,
}

pub(super) const NO_CREDENTIALS: &str = "Run `gcloud auth application-default login`, or set gcp.service_account_file, gcp.access_token or GOOGLE_APPLICATION_CREDENTIALS.";

impl<'a> Method<'a> {
    pub fn choose(settings: &'a GkeSettings) -> Result<Self> {
        let lacks = |kind: AuthKind, setting: &str| {
            Error::setup(format!(
                "the Google auth_kind is {}, which needs {setting}",
                kind.name()
            ))
        };
        match auth_kind(settings)? {
            kind @ AuthKind::AccessToken => (settings.text(GkeSetting::ACCESS_TOKEN)?.map(Self::Token))
                .ok_or_else(|| lacks(kind, "gcp.access_token or GCP_ACCESS_TOKEN")),
            kind @ AuthKind::ServiceAccount => key(settings)?.map(Self::File).ok_or_else(|| {
                lacks(kind, "gcp.service_account_file, gcp.service_account_contents or one of their variables")
            }),
            AuthKind::MachineAccount => Ok(Self::Machine(settings.text(GkeSetting::MACHINE_EMAIL)?)),
            AuthKind::Application => Self::application_default(settings),
        }
    }

    /// Google's order. The library's own search ignores `CLOUDSDK_CONFIG` and `NO_GCE_CHECK`.
    fn application_default(settings: &GkeSettings) -> Result<Self> {
        const VARIABLE: &str = "GOOGLE_APPLICATION_CREDENTIALS";
        if let Some(path) = settings.environment.get(VARIABLE) {
            return CredentialFile::read(&settings.environment.path(path), VARIABLE)
                .map(Self::File);
        }
        let gcloud = (settings
            .environment
            .get("CLOUDSDK_CONFIG")
            .map(PathBuf::from))
        .or_else(|| Some(PathBuf::from(settings.environment.get("APPDATA")?).join("gcloud")))
        .or_else(|| Some(settings.environment.home()?.join(".config/gcloud")));
        match gcloud.map(|folder| folder.join("application_default_credentials.json")) {
            Some(path) if path.exists() => CredentialFile::read(&path, "gcloud").map(Self::File),
            _ if settings.is_switched_on("NO_GCE_CHECK") => {
                Err(Error::setup("found no Google credentials").with_next_step(NO_CREDENTIALS))
            }
            _ => Ok(Self::LastResort),
        }
    }
}

/// The block decides if it names a kind or a credential; only otherwise does the environment.
fn auth_kind(settings: &GkeSettings) -> Result<AuthKind> {
    let mut chosen = settings
        .in_block(GkeSetting::AUTH_KIND)?
        .map(AuthKind::of)
        .transpose()?;
    for (setting, kind) in CREDENTIALS {
        let Some(found) = settings.in_block(setting)? else {
            continue;
        };
        let (chosen, reason) = chosen.get_or_insert((kind, found.origin.clone()));
        if *chosen != kind {
            let problem = format!(
                "{} is for auth_kind {}, but {reason} chooses {}",
                found.origin,
                kind.name(),
                chosen.name()
            );
            return Err(Error::setup(problem).with_next_step("Remove one of the two."));
        }
    }
    if chosen.is_none() {
        chosen = settings
            .in_environment(GkeSetting::AUTH_KIND)
            .map(AuthKind::of)
            .transpose()?;
    }
    // Pipelines export an account's address for many reasons, so that alone chooses nothing.
    let implied = CREDENTIALS.into_iter().find(|&(setting, kind)| {
        kind != AuthKind::MachineAccount && settings.in_environment(setting).is_some()
    });
    Ok(chosen
        .map(|(kind, _)| kind)
        .or(implied.map(|(_, kind)| kind))
        .unwrap_or(AuthKind::Application))
}

fn key(settings: &GkeSettings) -> Result<Option<CredentialFile>> {
    let read = |found: SettingValue<'_>| {
        CredentialFile::read(&settings.environment.path(found.value), &found.origin)
    };
    let parse = |found: SettingValue<'_>| CredentialFile::parse(found.value, found.origin);
    // Google's provider takes a path in its variables too.
    let either = |found: SettingValue<'_>| {
        if found.value.contains('{') {
            parse(found)
        } else {
            read(found)
        }
    };
    let in_block = settings.in_block(GkeSetting::KEY_CONTENTS)?;
    (settings.in_block(GkeSetting::KEY_FILE)?.map(read))
        .or_else(|| in_block.map(parse))
        .or_else(|| settings.in_environment(GkeSetting::KEY_FILE).map(read))
        .or_else(|| {
            settings
                .in_environment(GkeSetting::KEY_CONTENTS)
                .map(either)
        })
        .transpose()
}

#[cfg(test)]
mod tests {
    use super::{super::settings::tests::settings, *};

    const USER: &str = r#"{"type": "authorized_user"}"#;

    fn chosen(block: &[(GkeSetting, &str)], environment: &[(&str, &str)]) -> String {
        match Method::choose(&settings(block, environment)) {
            Ok(Method::Token(token)) => format!("token {token}"),
            Ok(Method::File(file)) => file.origin,
            Ok(Method::Machine(email)) => format!("machine {email:?}"),
            Ok(Method::LastResort) => "last resort".into(),
            Err(error) => error.to_string(),
        }
    }

    #[test]
    fn the_block_chooses_before_the_environment() {
        let (token, key) = (
            ("GOOGLE_OAUTH_ACCESS_TOKEN", "t"),
            ("GOOGLE_CREDENTIALS", USER),
        );
        let (machine, email) = (
            ("GCP_AUTH_KIND", "MachineAccount"),
            ("GCP_SERVICE_ACCOUNT_EMAIL", "e"),
        );
        assert_eq!(chosen(&[], &[key, token]), "token t");
        assert_eq!(chosen(&[], &[key]), "GOOGLE_CREDENTIALS");
        assert_eq!(chosen(&[], &[email]), "last resort");
        assert_eq!(
            chosen(&[], &[token, machine, email]),
            r#"machine Some("e")"#
        );
        assert_eq!(
            chosen(&[(GkeSetting::AUTH_KIND, "application")], &[key, token]),
            "last resort"
        );
        assert_eq!(
            chosen(&[(GkeSetting::AUTH_KIND, "serviceaccount")], &[key, token]),
            "GOOGLE_CREDENTIALS"
        );
        let variables = [token, machine, ("GCP_SERVICE_ACCOUNT_FILE", "other.json")];
        assert_eq!(
            chosen(&[(GkeSetting::KEY_CONTENTS, USER)], &variables),
            "gcp.service_account_contents"
        );
    }

    #[test]
    fn settings_that_disagree_or_fall_short_are_named() {
        let token = (GkeSetting::ACCESS_TOKEN, "t");
        assert!(chosen(&[token, (GkeSetting::AUTH_KIND, "application")], &[])
            .starts_with("gcp.access_token is for auth_kind accesstoken, but gcp.auth_kind chooses application"));
        assert!(
            chosen(&[token, (GkeSetting::KEY_FILE, "k")], &[])
                .contains("but gcp.access_token chooses")
        );
        assert!(
            chosen(&[], &[("GCP_AUTH_KIND", "accesstoken")]).contains("needs gcp.access_token")
        );
        assert!(
            chosen(&[], &[("GCP_AUTH_KIND", "oauth")])
                .starts_with(r#"GCP_AUTH_KIND: "oauth" is not one of"#)
        );
        assert!(
            chosen(&[], &[("NO_GCE_CHECK", "true")]).starts_with("found no Google credentials")
        );
    }

    #[test]
    fn files_are_found_where_google_looks() {
        let home = tempfile::tempdir().unwrap();
        let gcloud = home.path().join(".config/gcloud");
        std::fs::create_dir_all(&gcloud).unwrap();
        std::fs::write(gcloud.join("application_default_credentials.json"), USER).unwrap();
        std::fs::write(home.path().join("key.json"), USER).unwrap();
        let home = ("HOME", home.path().to_str().unwrap());

        assert!(chosen(&[], &[home]).ends_with("application_default_credentials.json (gcloud)"));
        assert!(
            chosen(&[], &[("CLOUDSDK_CONFIG", gcloud.to_str().unwrap())]).ends_with("(gcloud)")
        );
        assert_eq!(
            chosen(&[], &[home, ("CLOUDSDK_CONFIG", home.1)]),
            "last resort"
        );
        for variable in [
            "GOOGLE_APPLICATION_CREDENTIALS",
            "GCP_SERVICE_ACCOUNT_FILE",
            "GCLOUD_KEYFILE_JSON",
        ] {
            assert!(
                chosen(&[], &[home, (variable, "~/key.json")])
                    .ends_with(&format!("key.json ({variable})"))
            );
            assert!(chosen(&[], &[home, (variable, "~/absent.json")]).starts_with("cannot read"));
        }
    }
}
