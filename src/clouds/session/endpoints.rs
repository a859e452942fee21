//! Keystone's service catalog, and the URLs made from it. No I/O.

use std::collections::BTreeSet;

use serde_json::Value;
use url::Url;

use crate::http::{Error, Result, encode};

/// One URL of one service.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ServiceUrl {
    pub service_type: String,
    pub service_name: String,
    pub interface: String,
    /// `None` where the endpoint serves every region.
    pub region: Option<String>,
    pub url: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ServiceCatalog(pub Vec<ServiceUrl>);

impl ServiceCatalog {
    pub(super) fn from_json(catalog: &Value) -> Self {
        let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
        let endpoints = catalog
            .as_array()
            .into_iter()
            .flatten()
            .flat_map(|service| {
                service["endpoints"]
                    .as_array()
                    .into_iter()
                    .flatten()
                    .map(move |endpoint| ServiceUrl {
                        service_type: text(&service["type"]),
                        service_name: text(&service["name"]),
                        interface: text(&endpoint["interface"]),
                        region: (endpoint["region_id"]
                            .as_str()
                            .or(endpoint["region"].as_str()))
                        .filter(|region| !matches!(*region, "" | "*"))
                        .map(str::to_owned),
                        url: text(&endpoint["url"]),
                    })
            });
        Self(endpoints.collect())
    }

    pub fn has_type(&self, service_type: &str) -> bool {
        self.0
            .iter()
            .any(|endpoint| endpoint.service_type == service_type)
    }

    /// Without the endpoints of services that have another name.
    pub(super) fn named(mut self, service_name: &str) -> Self {
        (self.0).retain(|endpoint| ["", service_name].contains(&endpoint.service_name.as_str()));
        self
    }

    /// The region, if there is only one.
    pub fn sole_region(&self) -> Option<&str> {
        let regions: BTreeSet<_> = self
            .0
            .iter()
            .filter_map(|endpoint| endpoint.region.as_deref())
            .collect();
        regions.first().copied().filter(|_| regions.len() == 1)
    }

    /// The endpoint of the first of `types` that has one. `interfaces` is a comma-separated list.
    pub(super) fn find(
        &self,
        types: &[&str],
        interfaces: &str,
        region: Option<&str>,
    ) -> Result<&ServiceUrl> {
        for service_type in types {
            for interface in interfaces.split(',') {
                let interface = interface.trim().to_ascii_lowercase();
                let found: Vec<_> = (self.0.iter())
                    .filter(|endpoint| {
                        endpoint.service_type == *service_type
                            && endpoint.interface == interface.trim_end_matches("url")
                    })
                    .filter(|endpoint| {
                        region.is_none()
                            || endpoint.region.is_none()
                            || endpoint.region.as_deref() == region
                    })
                    .collect();
                // The catalog's order can change, and a read in another region would find nothing.
                let regions: BTreeSet<_> = found
                    .iter()
                    .filter_map(|endpoint| endpoint.region.as_deref())
                    .collect();
                if regions.len() > 1 {
                    return Err(Error::setup(format!(
                        "the cloud offers {service_type} in several regions"
                    ))
                    .with_next_step(format!(
                        "Set region_name to one of: {}.",
                        Vec::from_iter(regions).join(", ")
                    )));
                }
                if let Some(endpoint) = found
                    .into_iter()
                    .min_by_key(|endpoint| endpoint.region.is_none())
                {
                    return Ok(endpoint);
                }
            }
        }
        Err(self.not_found(types, interfaces, region))
    }

    fn not_found(&self, types: &[&str], interfaces: &str, region: Option<&str>) -> Error {
        let service = types.first().copied().unwrap_or_default();
        let elsewhere: BTreeSet<_> = (self.0.iter())
            .filter(|endpoint| types.contains(&endpoint.service_type.as_str()))
            .map(|endpoint| {
                format!(
                    "{} in {}",
                    endpoint.interface,
                    endpoint.region.as_deref().unwrap_or("any region")
                )
            })
            .collect();
        let next_step = if self.0.is_empty() {
            "The catalog is empty, as it is for a sign-in without a scope: set auth.project_name or auth.project_id.".to_owned()
        } else if elsewhere.is_empty() {
            "The cloud does not list this service.".to_owned()
        } else {
            format!(
                "It has: {}. Check region_name and interface.",
                Vec::from_iter(elsewhere).join(", ")
            )
        };
        let place = region
            .map(|region| format!(" in the region {region:?}"))
            .unwrap_or_default();
        Error::setup(format!(
            "the cloud's catalog has no {interfaces} endpoint for {service}{place}"
        ))
        .with_next_step(next_step)
    }
}

/// A service's URL at each depth, none with a final slash.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roots {
    pub unversioned: String,
    pub versioned: String,
    /// With the project, where the service wants it. Paths are relative to this.
    pub full: String,
}

impl Roots {
    /// Adds what `written` lacks. An endpoint of another major version, such as Keystone's
    /// `v2.0`, is taken to serve ours beside it.
    pub fn new(
        written: &str,
        version: Option<&str>,
        project_id: Option<&str>,
        project_in_url: bool,
    ) -> Result<Self> {
        let project = project_id.map(encode);
        let url = parse_url(&with_project(written, project_id))?;
        let mut prefix: Vec<_> = url
            .path()
            .split('/')
            .filter(|segment| !segment.is_empty())
            .collect();

        let names_project = |segment: &str| {
            project_in_url
                || segment.starts_with("AUTH_")
                || project.as_ref().is_some_and(|id| segment.ends_with(id))
        };
        let own_project = match prefix[..] {
            [.., before, last] if major(before).is_some() && names_project(last) => prefix.pop(),
            _ => None,
        };
        let own_version = prefix.pop_if(|last| major(last).is_some());
        let version = version.filter(|version| !version.is_empty());
        let version = own_version
            .filter(|own| version.is_none_or(|ours| major(ours) == major(own)))
            .or(version);

        let join = |root: &str, segment: Option<&str>| {
            segment.map_or_else(|| root.to_owned(), |segment| format!("{root}/{segment}"))
        };
        let unversioned = prefix
            .iter()
            .fold(url.origin().ascii_serialization(), |root, segment| {
                join(&root, Some(segment))
            });
        let versioned = join(&unversioned, version);
        let full = join(
            &versioned,
            own_project.or(project.as_deref().filter(|_| project_in_url)),
        );
        Ok(Self {
            unversioned,
            versioned,
            full,
        })
    }
}

/// Fills in the placeholders that catalogs and settings use for the project.
pub(super) fn with_project(url: &str, project_id: Option<&str>) -> String {
    const PLACEHOLDERS: [&str; 5] = [
        "%(project_id)s",
        "%(tenant_id)s",
        "$(project_id)s",
        "$(tenant_id)s",
        "{project_id}",
    ];
    let Some(project) = project_id.map(encode) else {
        return url.to_owned();
    };
    (PLACEHOLDERS.iter()).fold(url.to_owned(), |url, placeholder| {
        url.replace(placeholder, &project)
    })
}

/// A host with no scheme means HTTPS.
pub(super) fn parse_url(written: &str) -> Result<Url> {
    let absolute = if written.contains("://") {
        written.to_owned()
    } else {
        format!("https://{written}")
    };
    if written
        .split('/')
        .nth(2)
        .is_some_and(|authority| authority.contains('@'))
    {
        return Err(Error::setup(
            "an endpoint's URL cannot hold a user and password; give them in auth",
        ));
    }
    (Url::parse(&absolute).ok())
        .filter(|url| matches!(url.scheme(), "http" | "https"))
        .ok_or_else(|| {
            Error::setup(format!(
                "the endpoint {written:?} is not an http:// or https:// URL"
            ))
        })
}

/// The major number of a segment such as `v2.1`.
pub(super) fn major(segment: &str) -> Option<u32> {
    let number = segment.strip_prefix('v')?;
    let (major, minor) = number.split_once('.').unwrap_or((number, "0"));
    minor.parse::<u32>().and(major.parse()).ok()
}
