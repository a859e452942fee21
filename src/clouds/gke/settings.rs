//! The provider's `gcp` settings, and the variables that stand in for them.

use std::collections::BTreeMap;

use crate::{
    clouds::session::Environment,
    http::{Error, Result},
};

/// An attribute of `gcp`, and its variables in order of precedence.
#[derive(Clone, Copy)]
pub struct GkeSetting {
    pub name: &'static str,
    pub variables: &'static [&'static str],
}

impl GkeSetting {
    pub const PROJECT: Self = Self::new(
        "project",
        &[
            "GCP_PROJECT",
            "GOOGLE_PROJECT",
            "GOOGLE_CLOUD_PROJECT",
            "GCLOUD_PROJECT",
            "CLOUDSDK_CORE_PROJECT",
        ],
    );
    pub const LOCATION: Self = Self::new("location", &["GOOGLE_ZONE", "GOOGLE_REGION"]);
    pub const AUTH_KIND: Self = Self::new("auth_kind", &["GCP_AUTH_KIND"]);
    pub const KEY_FILE: Self = Self::new("service_account_file", &["GCP_SERVICE_ACCOUNT_FILE"]);
    pub const KEY_CONTENTS: Self = Self::new(
        "service_account_contents",
        &[
            "GCP_SERVICE_ACCOUNT_CONTENTS",
            "GOOGLE_CREDENTIALS",
            "GOOGLE_CLOUD_KEYFILE_JSON",
            "GCLOUD_KEYFILE_JSON",
        ],
    );
    pub const MACHINE_EMAIL: Self =
        Self::new("service_account_email", &["GCP_SERVICE_ACCOUNT_EMAIL"]);
    pub const ACCESS_TOKEN: Self = Self::new(
        "access_token",
        &["GCP_ACCESS_TOKEN", "GOOGLE_OAUTH_ACCESS_TOKEN"],
    );
    pub const IMPERSONATE: Self = Self::new(
        "impersonate_service_account",
        &["GOOGLE_IMPERSONATE_SERVICE_ACCOUNT"],
    );
    pub const SCOPES: Self = Self::new("scopes", &["GCP_SCOPES"]);
    pub const QUOTA_PROJECT: Self = Self::new("quota_project", &["GOOGLE_CLOUD_QUOTA_PROJECT"]);
    pub const ENV_TYPE: Self = Self::new("env_type", &["GCP_ENV_TYPE"]);
    pub const ENDPOINT: Self = Self::new("endpoint", &["GOOGLE_CONTAINER_CUSTOM_ENDPOINT"]);
    pub const IAM_ENDPOINT: Self = Self::new(
        "iam_credentials_endpoint",
        &["GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT"],
    );

    const fn new(name: &'static str, variables: &'static [&'static str]) -> Self {
        Self { name, variables }
    }
}

/// What the provider block says about one setting.
pub enum Given {
    /// A list is joined with commas, as in a variable.
    Text(String),
    /// Known only after apply.
    Unknown,
}

/// A setting's value, and where the user wrote it.
pub(super) struct SettingValue<'a> {
    pub value: &'a str,
    pub origin: String,
}

/// Not `Debug`: both parts hold secrets.
pub struct GkeSettings {
    pub block: BTreeMap<&'static str, Given>,
    pub environment: Environment,
}

impl GkeSettings {
    /// From the block, or else from the environment. Blank text counts as unset.
    pub(super) fn find(&self, setting: GkeSetting) -> Result<Option<SettingValue<'_>>> {
        Ok(self
            .in_block(setting)?
            .or_else(|| self.in_environment(setting)))
    }

    pub(super) fn text(&self, setting: GkeSetting) -> Result<Option<&str>> {
        Ok(self.find(setting)?.map(|found| found.value))
    }

    pub(super) fn in_block(&self, setting: GkeSetting) -> Result<Option<SettingValue<'_>>> {
        let origin = format!("gcp.{}", setting.name);
        match self.block.get(setting.name) {
            Some(Given::Text(text)) => Ok(filled(text).map(|value| SettingValue { value, origin })),
            Some(Given::Unknown) => Err(Error::setup(format!("the provider's {origin} is not known until apply"))
                .with_next_step("Add depends_on to this data source, naming the resource that the setting comes from, so that it is read during apply.")),
            None => Ok(None),
        }
    }

    pub(super) fn in_environment(&self, setting: GkeSetting) -> Option<SettingValue<'_>> {
        setting.variables.iter().find_map(|&name| {
            let value = self.environment.get(name)?;
            Some(SettingValue {
                value,
                origin: name.to_owned(),
            })
        })
    }

    pub(super) fn is_switched_on(&self, variable: &str) -> bool {
        self.environment
            .get(variable)
            .is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }

    /// `None` leaves the choice to the credentials.
    pub(super) fn scopes(&self) -> Result<Option<Vec<String>>> {
        let listed = self
            .text(GkeSetting::SCOPES)?
            .unwrap_or_default()
            .split([',', ' ', '\n']);
        let scopes: Vec<_> = listed.filter_map(filled).map(str::to_owned).collect();
        Ok((!scopes.is_empty()).then_some(scopes))
    }

    /// Who pays for a call about `project`, where the user has said so.
    pub(super) fn quota_project<'a>(&'a self, project: &'a str) -> Result<Option<&'a str>> {
        let billed = self
            .environment
            .get("GOOGLE_BILLING_PROJECT")
            .unwrap_or(project);
        let overridden = self
            .is_switched_on("USER_PROJECT_OVERRIDE")
            .then_some(billed);
        Ok(self.text(GkeSetting::QUOTA_PROJECT)?.or(overridden))
    }

    /// The URL of version 1 of an API. Google's own variables include a version, not always that one.
    pub(super) fn api_root(&self, setting: GkeSetting, default: &str) -> Result<String> {
        let root = self.text(setting)?.unwrap_or(default).trim_end_matches('/');
        let unversioned = match root.rsplit_once('/') {
            Some((before, last)) if is_version(last) && !before.ends_with('/') => before,
            _ => root,
        };
        Ok(format!("{unversioned}/v1"))
    }
}

/// Such as `v1` or `v1beta1`.
fn is_version(segment: &str) -> bool {
    segment.strip_prefix('v').is_some_and(|rest| {
        rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

fn filled(text: &str) -> Option<&str> {
    Some(text.trim()).filter(|text| !text.is_empty())
}

#[cfg(test)]
pub(super) mod tests {
    use std::{net::TcpListener, sync::LazyLock};

    use super::*;

    static LOOPBACK: LazyLock<TcpListener> =
        LazyLock::new(|| TcpListener::bind("127.0.0.1:0").unwrap());

    /// Every Google host is a loopback socket of the tests' own.
    pub fn settings(block: &[(GkeSetting, &str)], environment: &[(&str, &str)]) -> GkeSettings {
        let host = LOOPBACK.local_addr().unwrap().to_string();
        let url = format!("http://{host}/v1/");
        let hosts = [
            ("GCE_METADATA_HOST", host.as_str()),
            ("GOOGLE_CONTAINER_CUSTOM_ENDPOINT", &url),
            ("GOOGLE_IAM_CREDENTIALS_CUSTOM_ENDPOINT", &url),
        ];
        GkeSettings {
            block: block
                .iter()
                .map(|&(setting, text)| (setting.name, Given::Text(text.into())))
                .collect(),
            environment: hosts.iter().chain(environment).copied().collect(),
        }
    }

    #[test]
    fn the_block_beats_variables_and_blanks_do_not_count() {
        let variables = [
            ("GCP_PROJECT", " "),
            ("GOOGLE_PROJECT", "google\r\n"),
            ("GCLOUD_PROJECT", "gcloud"),
        ];
        for (in_block, project) in [("block", "block"), ("", "google")] {
            let settings = settings(&[(GkeSetting::PROJECT, in_block)], &variables);
            assert_eq!(settings.text(GkeSetting::PROJECT).unwrap(), Some(project));
        }
    }

    #[test]
    fn scopes_are_split_as_people_list_them() {
        let scopes = |text| settings(&[], &[("GCP_SCOPES", text)]).scopes().unwrap();
        assert_eq!(scopes("a, b c,").unwrap(), ["a", "b", "c"]);
        assert_eq!(scopes(","), None);
    }

    #[test]
    fn the_billing_project_counts_only_with_its_switch() {
        let (billing, switch) = (
            ("GOOGLE_BILLING_PROJECT", "billing"),
            ("USER_PROJECT_OVERRIDE", "True"),
        );
        let cases: [(&[_], _); 4] = [
            (&[billing], None),
            (&[billing, switch], Some("billing")),
            (&[switch], Some("own")),
            (
                &[billing, switch, ("GOOGLE_CLOUD_QUOTA_PROJECT", "quota")],
                Some("quota"),
            ),
        ];
        for (variables, payer) in cases {
            assert_eq!(
                settings(&[], variables).quota_project("own").unwrap(),
                payer
            );
        }
    }

    #[test]
    fn an_endpoint_may_end_in_any_version() {
        for ending in ["", "/", "/v1", "/v1/", "/v1beta1/", "/v2"] {
            let settings = settings(
                &[(
                    GkeSetting::ENDPOINT,
                    &format!("http://127.0.0.1/gke{ending}"),
                )],
                &[],
            );
            assert_eq!(
                settings.api_root(GkeSetting::ENDPOINT, "").unwrap(),
                "http://127.0.0.1/gke/v1"
            );
        }
    }
}
