//! What Open Telekom Cloud and Huawei Cloud can be told by, and where their services are. No I/O.

use super::endpoints::parse_url;
use super::settings::Settings;
use crate::http::{Error, Result};

/// The CCE API's type in Open Telekom Cloud's catalog, where `cce` is a retired API.
pub const CCE_CATALOG_TYPE: &str = "ccev2.0";

const OTC_REGIONS: [&str; 3] = ["eu-de", "eu-nl", "eu-ch2"];

/// Which cloud's CCE this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    Otc,
    Huawei,
}

impl Dialect {
    pub fn parse(text: &str) -> Option<Self> {
        match text.trim().to_ascii_lowercase().as_str() {
            "otc" => Some(Self::Otc),
            "huawei" => Some(Self::Huawei),
            _ => None,
        }
    }

    /// What the settings say outright or by their host names, the strongest source first.
    pub(super) fn of(settings: &Settings) -> Result<Option<Self>> {
        for layer in settings.layers() {
            if layer.has("cce_dialect") {
                return settings.parsed("cce_dialect", "otc or huawei", Self::parse);
            }
            if let Some(dialect) = layer.get("cce_endpoint_override").and_then(Self::of_url) {
                return Ok(Some(dialect));
            }
            // Weaker sources describe another cloud than this URL.
            if let Some(auth_url) = layer.get("auth_url") {
                let profile = settings
                    .get("profile")
                    .and_then(|name| Self::parse(name.trim_end_matches("-swiss")));
                return Ok(Self::of_url(auth_url).or(profile));
            }
        }
        Ok(None)
    }

    fn of_url(url: &str) -> Option<Self> {
        let url = parse_url(&url.replace("{region_name}", "region")).ok()?;
        let under = |domain: &str| url.domain().is_some_and(|host| host.ends_with(domain));
        if under(".otc.t-systems.com") {
            Some(Self::Otc)
        } else {
            (under(".myhuaweicloud.com") || under(".myhuaweicloud.eu")).then_some(Self::Huawei)
        }
    }

    /// The last resort: the two clouds share no region name.
    pub(super) fn of_region(region: &str) -> Self {
        if OTC_REGIONS.contains(&region) {
            Self::Otc
        } else {
            Self::Huawei
        }
    }

    /// The cloud that an access key signs for, which must be chosen before any request.
    pub(super) fn for_signing(settings: &Settings) -> Result<Self> {
        let region = settings.region().or(region_of_configured_project(settings));
        Ok(Self::of(settings)?.unwrap_or(Self::of_region(region.unwrap_or_default())))
    }

    /// The public URL of a service such as `iam` or `cce`.
    pub(super) fn public_url(
        self,
        service: &str,
        region: &str,
        domain: Option<&str>,
    ) -> Result<String> {
        let own_domain = match (self, region) {
            (Self::Otc, "eu-ch2") => "sc.otc.t-systems.com",
            (Self::Otc, _) => "otc.t-systems.com",
            (Self::Huawei, "eu-west-101") => "myhuaweicloud.eu",
            (Self::Huawei, _) => "myhuaweicloud.com",
        };
        let service = if (service, region) == ("iam", "eu-ch2") {
            "iam-pub"
        } else {
            service
        };
        Ok(format!(
            "https://{service}.{}.{}",
            host_label(region)?,
            domain.unwrap_or(own_domain)
        ))
    }
}

/// Projects are named `{region}` or `{region}_{suffix}` on both clouds.
pub fn region_of_project(name: &str) -> &str {
    name.split_once('_').map_or(name, |(region, _)| region)
}

pub fn region_of_configured_project(settings: &Settings) -> Option<&str> {
    let name = settings.get("target_project_name");
    name.or(settings.get("project_name")).map(region_of_project)
}

/// Whether the URL's host is named as IAM is on both clouds and in their private installations.
pub fn is_iam(auth_url: &str) -> bool {
    let url = parse_url(&auth_url.replace("{region_name}", "region"));
    url.is_ok_and(|url| url.domain().is_some_and(|host| host.starts_with("iam")))
}

/// The URL that the clouds' own clients make of a service's name and the region. Huawei Cloud's
/// need no catalog for it. `auth_url` is the one in use.
pub fn derived_url(
    settings: &Settings,
    auth_url: Option<&str>,
    service: &str,
    region: &str,
) -> Option<String> {
    if settings
        .source_of(&["auth_url", "identity_endpoint_override"])
        .is_some()
    {
        return beside_iam(auth_url?, service, region);
    }
    let dialect = Dialect::of(settings)
        .ok()?
        .unwrap_or(Dialect::of_region(region));
    dialect
        .public_url(service, region, settings.get("cce_domain"))
        .ok()
}

/// The URL of `service` beside an IAM at `iam[.region].domain`, as private installations have it too.
pub fn beside_iam(auth_url: &str, service: &str, region: &str) -> Option<String> {
    let url = parse_url(auth_url).ok()?;
    let (_, rest) = url
        .domain()?
        .split_once('.')
        .filter(|(first, _)| first.starts_with("iam"))?;
    Some(match Dialect::of_url(auth_url) {
        Some(dialect) => dialect.public_url(service, region, None).ok()?,
        None => format!(
            "https://{service}.{}.{}",
            host_label(region).ok()?,
            rest.strip_prefix(&format!("{region}.")).unwrap_or(rest)
        ),
    })
}

/// A region's name goes into host names, where it must not pick another domain.
pub fn host_label(region: &str) -> Result<&str> {
    if !region.is_empty()
        && region
            .chars()
            .all(|c| c.is_ascii_alphanumeric() || c == '-' || c == '_')
    {
        return Ok(region);
    }
    Err(Error::setup(format!(
        "the region {region:?} cannot be part of a host name"
    )))
}
