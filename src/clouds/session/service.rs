//! One OpenStack service in one region.

use std::sync::Arc;

use super::endpoints::Roots;
use super::keystone::SignIn;
use super::login::Login;
use super::microversion::{Ceiling, advice_without_discovery, versions_in};
use super::shared_fetch::SharedFetch;
use super::vendor::CCE_CATALOG_TYPE;
use super::warnings::Warnings;
use crate::catalog::{self, Microversion, Root};
use crate::http::{Error, ErrorKind, Request, Response, Result, StatusCode};

/// How to find a service and speak to it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ServiceSpec {
    /// openstacksdk's name, such as `block_storage`.
    pub name: String,
    /// Its types in Keystone's catalog, tried in order.
    pub catalog_types: Vec<String>,
    /// The segment to add to a URL that has no version, such as `v2.0`.
    pub version: Option<String>,
    /// Whether the project id follows the version.
    pub project_in_url: bool,
    /// Whether the URL is complete: an account may follow the version, and none is ever added.
    pub account_in_url: bool,
    /// The word in `OpenStack-API-Version`.
    pub microversion_name: Option<String>,
    /// The service's older header for the same purpose.
    pub microversion_header: Option<String>,
}

impl ServiceSpec {
    pub(super) fn is_cce(&self) -> bool {
        self.catalog_types
            .iter()
            .any(|type_| type_ == CCE_CATALOG_TYPE)
    }

    /// A service that is used without microversions, and has no project id in its URLs.
    #[cfg(test)]
    pub fn new(name: &str, catalog_types: &[&str], version: &str) -> Self {
        Self {
            name: name.to_owned(),
            catalog_types: catalog_types.iter().map(|&name| name.to_owned()).collect(),
            version: Some(version.to_owned()),
            ..Self::default()
        }
    }

    /// A service of the catalogue.
    pub fn of(service: &catalog::Service) -> Self {
        let endpoint = service.endpoint.clone().unwrap_or_default();
        Self {
            name: service.name.clone(),
            catalog_types: endpoint.catalog_types,
            version: endpoint.version,
            project_in_url: endpoint.project_in_url,
            account_in_url: endpoint.account_in_url,
            microversion_name: endpoint.microversion_name,
            microversion_header: endpoint.microversion_header,
        }
    }

    /// Every prefix that its settings may have.
    pub(super) fn names(&self) -> Vec<&str> {
        let names = std::iter::once(&self.name).chain(&self.catalog_types);
        names.map(String::as_str).collect()
    }
}

pub struct ServiceClient {
    pub(super) spec: ServiceSpec,
    pub(super) login: Arc<Login>,
    pub(super) roots: Roots,
    pub(super) region: Option<String>,
    pub(super) configured_ceiling: Option<Ceiling>,
    /// The microversion to stay at unless something needs more. It is often set for other tools.
    pub(super) api_version: Option<Microversion>,
    pub(super) discovered_ceiling: SharedFetch<Ceiling>,
    pub(super) listed_versions: SharedFetch<Vec<String>>,
    pub(super) warnings: Arc<Warnings>,
}

impl ServiceClient {
    /// The URL that paths are relative to, without a final slash.
    pub fn root(&self) -> &str {
        &self.roots.full
    }

    /// The region that was asked for, or else the one that the catalog gives the endpoint.
    pub fn region(&self) -> Option<&str> {
        self.region.as_deref()
    }

    /// Who this service's requests are made as. Regions can differ in that.
    pub async fn signed_in(&self) -> Result<Arc<SignIn>> {
        self.login.current().await
    }

    /// Sends a request whose URL is a path under [`ServiceClient::root`].
    pub async fn send(&self, request: Request) -> Result<Response> {
        self.send_under(Root::Full, request).await
    }

    pub async fn send_under(&self, root: Root, mut request: Request) -> Result<Response> {
        let root = match root {
            Root::Full => &self.roots.full,
            Root::Versioned => &self.roots.versioned,
            Root::Unversioned => &self.roots.unversioned,
        };
        if self.spec.is_cce() {
            // The gateway wants the media type even where there is no body.
            request = request.header("content-type", "application/json");
        }
        self.login.send(request.under(root)).await
    }

    /// Changes with every write to any service of this session. What was read under another count is stale.
    pub fn writes(&self) -> u64 {
        self.login.writes()
    }

    /// The limit for every request. The server is asked once, unless a setting gives it.
    pub async fn ceiling(&self) -> Result<Ceiling> {
        if let Some(configured) = &self.configured_ceiling {
            return Ok(configured.clone());
        }
        let step = format!("cannot discover the versions of {}", self.spec.name);
        let discovered = self.discovered_ceiling.get(self.discover()).await;
        Ok((*discovered.map_err(|error| error.into_setup(&step))?).clone())
    }

    /// Whether the version document has an entry with this id. Octavia names its additions so, and has no
    /// microversions. False if that cannot be told.
    pub async fn lists_version(&self, id: &str) -> bool {
        let fetch = async {
            let request = Request::get(format!("{}/", self.roots.unversioned))
                .accept_status(StatusCode::MULTIPLE_CHOICES);
            let document = self.login.send(request).await.and_then(Response::into_json);
            let document = document.unwrap_or_default();
            let ids = versions_in(&document).filter_map(|version| version["id"].as_str());
            Ok(ids.map(String::from).collect())
        };
        let listed = self.listed_versions.get(fetch).await;
        listed.is_ok_and(|ids| ids.iter().any(|listed| listed == id))
    }

    /// The newest microversion up to `preferred` that the settings and the ceiling allow, and at least
    /// `minimum`. With neither, the server is not asked.
    pub async fn microversion(
        &self,
        subject: &str,
        minimum: Option<Microversion>,
        preferred: Option<Microversion>,
    ) -> Result<Option<Microversion>> {
        let preferred = preferred.min(self.api_version.or(preferred));
        let Some(wanted) = preferred.max(minimum) else {
            return Ok(None);
        };
        if self.configured_ceiling.is_none() && Some(wanted) <= self.api_version {
            return Ok(Some(wanted));
        }
        let (ceiling, name) = (self.ceiling().await?, &self.spec.name);
        if ceiling == Ceiling::Unknown {
            if minimum != Some(wanted) {
                self.warnings.add(
                    format!("Cannot discover the microversions of {name}"),
                    format!(
                        "{} refuses or lacks its version document, so the oldest API is used, in which newer attributes are missing. {}",
                        self.roots.unversioned,
                        advice_without_discovery(name)
                    ),
                );
            }
            // The server may still honour the header, and says so itself if it cannot.
            return Ok(minimum);
        }
        if let Some(minimum) = minimum {
            ceiling.require(name, subject, minimum)?;
        }
        Ok(ceiling.cap(wanted))
    }

    /// Adds the headers that ask for a microversion.
    pub fn at_microversion(
        &self,
        mut request: Request,
        microversion: Option<Microversion>,
    ) -> Request {
        let Some(microversion) = microversion else {
            return request;
        };
        if let Some(header) = &self.spec.microversion_header {
            request = request.header(header, &microversion.to_string());
        }
        let word = (self
            .spec
            .microversion_name
            .as_ref()
            .or(self.spec.catalog_types.first()))
        .unwrap_or(&self.spec.name);
        request.header("openstack-api-version", &format!("{word} {microversion}"))
    }

    async fn discover(&self) -> Result<Ceiling> {
        let Roots {
            unversioned,
            versioned,
            ..
        } = &self.roots;
        let segment = versioned
            .strip_prefix(unversioned)
            .unwrap_or_default()
            .trim_start_matches('/');
        let ask = |root: &str, is_retried: bool| {
            let request = Request::get(format!("{root}/"))
                .accept_status(StatusCode::MULTIPLE_CHOICES)
                .repeatable(is_retried);
            async {
                Ok(Ceiling::from_document(
                    self.login.send(request).await?.json()?,
                    segment,
                ))
            }
        };
        // The outcome holds for the rest of the run, so only a refusal counts as "unknown". An outage is an error.
        let unless_refused = |error: Error| {
            if matches!(error.status(), Some(300..=407)) {
                Ok(Ceiling::Unknown)
            } else {
                Err(error)
            }
        };

        // Some gateways publish only the versioned root, so the first question is not retried.
        let first: Result<_> = ask(unversioned, false).await;
        let unanswered = match first {
            Ok(Ceiling::Unknown) => false,
            Ok(ceiling) => return Ok(ceiling),
            Err(error) if matches!(error.kind(), ErrorKind::Setup | ErrorKind::Connect) => {
                return Err(error);
            }
            Err(error) => error.is_transient(),
        };
        match ask(versioned, true).await.or_else(unless_refused)? {
            Ceiling::Unknown if unanswered => ask(unversioned, true).await.or_else(unless_refused),
            ceiling => Ok(ceiling),
        }
    }
}
