//! Finds a service's URL and its microversion ceiling, from the settings and the catalog.

use std::sync::Arc;

use super::connection::Connection;
use super::credentials::Credentials;
use super::endpoints::{Roots, ServiceUrl, with_project};
use super::login::Login;
use super::microversion::Ceiling;
use super::service::{ServiceClient, ServiceSpec};
use super::settings::Settings;
use super::shared_fetch::SharedFetch;
use super::vendor;
use super::warnings::Warnings;
use crate::catalog::Microversion;
use crate::http::{Error, Result};

/// `settings` are those of `region`. Without a region, the cloud must offer the service in only one.
pub async fn service(
    spec: &ServiceSpec,
    region: Option<&str>,
    settings: &Settings,
    connection: &Connection,
    warnings: Arc<Warnings>,
) -> Result<ServiceClient> {
    let login = connection.login(region);
    let sign_in = login.current().await?;
    let overridden = settings.of_service(&spec.names(), "endpoint_override");
    let (url, region) = match (overridden, &connection.account.credentials) {
        (Some(url), _) => {
            let region = region.or(sign_in.catalog.sole_region());
            (
                with_region(url, region, settings)?,
                region.map(str::to_owned),
            )
        }
        (None, Credentials::Standalone(_)) => {
            let url = settings.get("endpoint").ok_or_else(|| {
                settings.missing(&format!(
                    "there is no catalog without Keystone, and auth.endpoint or {}",
                    (settings.names.endpoint)(&spec.name)
                ))
            })?;
            (
                with_region(url, region, settings)?,
                region.map(str::to_owned),
            )
        }
        (None, Credentials::Tokenless(_)) if spec.name != "identity" => {
            let problem = format!(
                "only Keystone takes v3tokenlessauth, and {} needs a token",
                spec.name
            );
            return Err(Error::setup(problem).with_next_step(
                "Sign in another way for this service, such as v3oauth2mtlsclientcredential.",
            ));
        }
        (None, _) => {
            let listed = in_catalog(spec, region, settings, &login).await;
            // Huawei Cloud's catalog need not list CCE.
            let (url, listed_region) = listed.or_else(|error| {
                let derived = (region.filter(|_| spec.is_cce())).and_then(|region| {
                    vendor::derived_url(settings, login.auth_url().ok(), "cce", region)
                });
                derived.map(|url| (url, None)).ok_or(error)
            })?;
            (url, region.map(str::to_owned).or(listed_region))
        }
    };
    let (version, project_id) = (spec.version.as_deref(), sign_in.project_id.as_deref());
    let roots = if spec.account_in_url {
        Roots::new(&with_project(&url, project_id), version, None, true)?
    } else {
        Roots::new(&url, version, project_id, spec.project_in_url)?
    };
    Ok(ServiceClient {
        configured_ceiling: configured_ceiling(spec, settings)?,
        api_version: api_version(spec, settings),
        spec: spec.clone(),
        roots,
        login,
        region,
        discovered_ceiling: SharedFetch::default(),
        listed_versions: SharedFetch::default(),
        warnings,
    })
}

/// The URL that Keystone lists, and the region that it lists it under.
async fn in_catalog(
    spec: &ServiceSpec,
    region: Option<&str>,
    settings: &Settings,
    login: &Login,
) -> Result<(String, Option<String>)> {
    let names = spec.names();
    let types: Vec<_> = (settings.of_service(&names, "service_type").into_iter())
        .chain(spec.catalog_types.iter().map(String::as_str))
        .collect();
    let mut catalog = login.catalog().await?;
    let is_listed = types.iter().any(|type_| catalog.has_type(type_));
    if let Some(name) = settings
        .of_service(&names, "service_name")
        .filter(|_| is_listed)
    {
        catalog = catalog.named(name);
        if !types.iter().any(|type_| catalog.has_type(type_)) {
            let service = &spec.name;
            return Err(Error::setup(format!(
                "the cloud's catalog has no {service} service named {name:?}"
            ))
            .with_next_step(format!("Correct or remove {service}_service_name.")));
        }
    }
    match catalog.find(&types, settings.interface(&names), region) {
        Ok(ServiceUrl { url, region, .. }) => Ok((url.clone(), region.clone())),
        // One Keystone serves all regions, and is often listed in only one.
        Err(_) if types.contains(&"identity") => Ok((login.auth_url()?.to_owned(), None)),
        Err(error) if !is_listed && !catalog.0.is_empty() => Err(error.with_next_step(format!(
            "If the cloud runs this service, give its URL as {}.",
            (settings.names.endpoint)(&spec.name)
        ))),
        Err(error) => Err(error),
    }
}

/// Fills in `{region_name}` in a configured URL.
pub fn with_region(url: &str, region: Option<&str>, settings: &Settings) -> Result<String> {
    if !url.contains("{region_name}") {
        return Ok(url.to_owned());
    }
    let region = region.ok_or_else(|| settings.missing("region_name"))?;
    Ok(url.replace("{region_name}", vendor::host_label(region)?))
}

fn configured_ceiling(spec: &ServiceSpec, settings: &Settings) -> Result<Option<Ceiling>> {
    let text = settings.of_service(&spec.names(), "default_microversion");
    let Some(text) = text.filter(|text| !text.ends_with("latest")) else {
        return Ok(None);
    };
    let setting = format!("{}_default_microversion", spec.name);
    match text.parse() {
        Ok(version) => Ok(Some(Ceiling::Configured { version, setting })),
        Err(invalid) => Err(Error::setup(format!("{setting}: {invalid}"))),
    }
}

/// `<service>_api_version`, unless it only names the API, as `3`, `3.0` and Nova's `2.1` do.
fn api_version(spec: &ServiceSpec, settings: &Settings) -> Option<Microversion> {
    let text = settings.of_service(&spec.names(), "api_version")?;
    let version: Microversion = text.parse().ok()?;
    (version.1 != 0 && spec.version != Some(format!("v{version}"))).then_some(version)
}
