//! Which cluster a user means.

use std::fmt;

use super::{GkeSetting, GkeSettings};
use crate::http::{Error, Result, segment};

#[derive(Debug, PartialEq, Eq)]
pub struct GkeCluster {
    pub project: String,
    pub location: String,
    pub name: String,
}

impl GkeCluster {
    /// Reads a resource path, a full resource name or a self link. A bare name gives `None`.
    pub fn from_path(text: &str) -> Result<Option<Self>, String> {
        let parts: Vec<_> = text.trim_end_matches('/').split('/').collect();
        match parts[..] {
            [""] => Err("The cluster's name cannot be empty.".into()),
            [_] if !text.contains('/') => Ok(None),
            [
                ..,
                "projects",
                project,
                "locations" | "zones",
                location,
                "clusters",
                name,
            ] => Ok(Some(Self {
                project: project.into(),
                location: location.into(),
                name: name.into(),
            })),
            _ => Err(format!(
                "{text:?} is neither a cluster's name nor a path of the form projects/PROJECT/locations/LOCATION/clusters/NAME."
            )),
        }
    }

    /// What the arguments leave open comes from the settings.
    pub(super) fn locate(
        settings: &GkeSettings,
        project: Option<&str>,
        location: Option<&str>,
        cluster: &str,
    ) -> Result<Self> {
        if let Some(whole) = Self::from_path(cluster).map_err(Error::setup)? {
            for (argument, given, in_path) in [
                ("project", project, &whole.project),
                ("location", location, &whole.location),
            ] {
                if let Some(given) = given.filter(|given| given != in_path) {
                    let problem = format!(
                        "{argument} is {given:?}, but the path in cluster says {in_path:?}"
                    );
                    return Err(
                        Error::setup(problem).with_next_step(format!("Leave {argument} out."))
                    );
                }
            }
            return Ok(whole);
        }
        let part = |given: Option<&str>, setting: GkeSetting| {
            match given {
            Some(given) => Ok(given.to_owned()),
            None => settings.text(setting)?.map(str::to_owned).ok_or_else(|| {
                let GkeSetting { name, variables } = setting;
                Error::setup(format!("the {name} of cluster {cluster:?} is not set")).with_next_step(format!(
                    "Set {name} here, gcp.{name} in the provider block or one of {}; or give cluster as a full resource path.",
                    variables.join(", ")
                ))
            }),
        }
        };
        Ok(Self {
            project: part(project, GkeSetting::PROJECT)?,
            location: part(location, GkeSetting::LOCATION)?,
            name: cluster.to_owned(),
        })
    }

    pub(super) fn url_path(&self) -> Result<String> {
        let escaped = Self {
            // A domain-scoped project is written `example.com:name`.
            project: segment(&self.project)?.replace("%3A", ":"),
            location: segment(&self.location)?,
            name: segment(&self.name)?,
        };
        Ok(escaped.to_string())
    }
}

impl fmt::Display for GkeCluster {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "projects/{}/locations/{}/clusters/{}",
            self.project, self.location, self.name
        )
    }
}

#[cfg(test)]
mod tests {
    use super::{
        super::{Given, settings::tests::settings},
        *,
    };

    #[test]
    fn every_form_of_a_path_names_the_same_cluster() {
        let elsewhere = settings(
            &[(GkeSetting::PROJECT, "other")],
            &[("GOOGLE_ZONE", "other")],
        );
        for path in [
            "projects/p/locations/l/clusters/c",
            "/projects/p/zones/l/clusters/c/",
            "//container.googleapis.com/projects/p/locations/l/clusters/c",
            "https://container.googleapis.com/v1/projects/p/zones/l/clusters/c",
        ] {
            let cluster = GkeCluster::locate(&elsewhere, Some("p"), None, path).unwrap();
            assert_eq!(cluster.to_string(), "projects/p/locations/l/clusters/c");
            let error = GkeCluster::locate(&elsewhere, None, Some("x"), path).unwrap_err();
            assert!(error.to_string().starts_with(r#"location is "x", but"#));
        }
        for text in [
            "",
            "c/",
            "p/l/c",
            "projects/p/locations/l/clusters/c/nodePools/n",
        ] {
            assert!(GkeCluster::from_path(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_setting_matters_only_where_an_argument_is_left_out() {
        let mut settings = settings(&[], &[]);
        settings
            .block
            .insert(GkeSetting::PROJECT.name, Given::Unknown);
        let locate = |project, location| GkeCluster::locate(&settings, project, location, "c");
        assert!(locate(Some("p"), Some("l")).is_ok());
        assert!(
            locate(None, Some("l"))
                .unwrap_err()
                .to_string()
                .contains("gcp.project is not known")
        );
        assert!(
            locate(Some("p"), None)
                .unwrap_err()
                .to_string()
                .contains("GOOGLE_ZONE")
        );
    }

    #[test]
    fn names_stay_text_in_the_url() {
        let path = |name| {
            GkeCluster::locate(&settings(&[], &[]), Some("a.com:p"), Some("l/x"), name)?.url_path()
        };
        assert_eq!(
            path("c?#").unwrap(),
            "projects/a.com:p/locations/l%2Fx/clusters/c%3F%23"
        );
        assert!(path("..").is_err());
    }
}
