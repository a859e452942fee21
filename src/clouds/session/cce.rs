//! What the CCE client needs of a session.

use std::sync::Arc;

use super::auth_type::AuthType;
use super::endpoints::Roots;
use super::login::Login;
use super::settings::Settings;
use super::vendor::{self, CCE_CATALOG_TYPE, Dialect, region_of_project};
use super::{ServiceCatalog, Session, locate};
use crate::http::{Error, Request, Response, Result};

/// A signed-in project in one region.
#[derive(Clone)]
pub struct CceAccess {
    pub dialect: Dialect,
    pub region: Option<String>,
    pub project_id: String,
    /// Unknown where an access key is given the project's id.
    pub project_name: Option<String>,
    /// Without a version or a final slash.
    pub cce_url: String,
    vpc_url: Result<String>,
    /// Where flavors, zones and key pairs are listed, if that is known.
    pub ecs_url: Option<String>,
    /// Where disk types are listed, if that is known.
    pub evs_url: Option<String>,
    login: Arc<Login>,
}

impl CceAccess {
    /// Without a version or a final slash. Its absence is an error only for what needs it.
    pub fn vpc_url(&self) -> Result<&str> {
        self.vpc_url.as_deref().map_err(Clone::clone)
    }

    /// Sends a request with an absolute URL, with a token or a signature.
    pub async fn send(&self, request: Request) -> Result<Response> {
        // The gateway wants the media type even where there is no body.
        self.login
            .send(request.header("content-type", "application/json"))
            .await
    }
}

impl Session {
    /// The cloud of `region`, or of the default one, if the settings tell it with no request.
    pub fn cce_dialect(&self, region: Option<&str>) -> Option<Dialect> {
        let settings = self.settings().ok()?;
        let default_region = self.default_region();
        // A region that is not Open Telekom Cloud's may still be one of a private installation.
        let of_region = region.or(default_region.as_deref()).map(Dialect::of_region);
        (Dialect::of(settings).ok()?).or(of_region.filter(|dialect| *dialect == Dialect::Otc))
    }

    /// Signs in for `region`, or for the default one. Repeated calls make no further request.
    pub async fn cce(&self, region: Option<&str>) -> Result<CceAccess> {
        let (settings, connection) = self.in_region(region)?;
        let settings = &*settings;
        let login = connection.regional_login(region);
        let sign_in = login.current().await?;
        let project_id = sign_in.project_id.clone().ok_or_else(|| {
            settings.missing("CCE needs a project, but project_name or project_id")
        })?;
        let region = region
            .or(connection.region.as_deref())
            .or(sign_in.project_name.as_deref().map(region_of_project));

        let derived =
            |service: &str| vendor::derived_url(settings, login.auth_url().ok(), service, region?);
        let overridden = |names: &[&str]| settings.of_service(names, "endpoint_override");
        let (cce_names, vpc_names) = (["cce", CCE_CATALOG_TYPE], ["vpc", "network"]);

        // With a token the catalog is in hand. With a key it costs a request, so it comes last.
        let signed = connection.account.auth_type == AuthType::AkSk;
        let catalog = match signed && (overridden(&cce_names).is_some() || derived("cce").is_some())
        {
            true => ServiceCatalog::default(),
            false => login.catalog().await?,
        };
        let url = |names: [&str; 2], catalog_types: &[&str]| {
            let listed = || {
                catalog
                    .find(catalog_types, settings.interface(&names), region)
                    .map(|endpoint| endpoint.url.clone())
            };
            let url = match overridden(&names) {
                Some(url) => locate::with_region(url, region, settings)?,
                None => listed().or_else(|_| {
                    derived(names[0]).ok_or_else(|| no_endpoint(names[0], region, settings))
                })?,
            };
            Ok(Roots::new(&url, None, Some(&project_id), false)?.unversioned)
        };
        let by_catalog = catalog.has_type(CCE_CATALOG_TYPE).then_some(Dialect::Otc);
        Ok(CceAccess {
            dialect: connection
                .dialect
                .or(by_catalog)
                .unwrap_or(Dialect::of_region(region.unwrap_or_default())),
            region: region.map(str::to_owned),
            cce_url: url(cce_names, &[CCE_CATALOG_TYPE])?,
            vpc_url: url(vpc_names, &vpc_names),
            ecs_url: url(["ecs", "compute"], &["ecs"]).ok(),
            evs_url: url(["evs", "volumev2"], &["evs", "volumev2"]).ok(),
            project_id,
            project_name: sign_in.project_name.clone(),
            login,
        })
    }
}

fn no_endpoint(service: &str, region: Option<&str>, settings: &Settings) -> Error {
    let place = region
        .map(|region| format!(" in the region {region:?}"))
        .unwrap_or_default();
    Error::setup(format!("this cloud has no known {service} endpoint{place}")).with_next_step(
        format!(
            "Check region_name and auth_url, or give the URL as {}.",
            (settings.names.endpoint)(service)
        ),
    )
}
