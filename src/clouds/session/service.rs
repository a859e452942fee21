//! One OpenStack service in one region.

use std::sync::Arc;

use super::Microversion;
use super::endpoints::Roots;
use super::login::Login;
use super::microversion::Offer;
use super::once::Fetched;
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
    /// The word in `OpenStack-API-Version`.
    pub microversion_name: Option<String>,
    /// The service's older header for the same purpose.
    pub microversion_header: Option<String>,
}

impl ServiceSpec {
    /// A service that is used without microversions, and has no project id in its URLs.
    pub fn new(name: &str, catalog_types: &[&str], version: &str) -> Self {
        Self {
            name: name.to_owned(),
            catalog_types: catalog_types.iter().map(|&name| name.to_owned()).collect(),
            version: Some(version.to_owned()),
            ..Self::default()
        }
    }
}

pub struct Service {
    pub(super) spec: ServiceSpec,
    pub(super) login: Arc<Login>,
    pub(super) roots: Roots,
    pub(super) region: Option<String>,
    /// `<service>_default_microversion`, which takes the place of discovery.
    pub(super) pinned: Option<Microversion>,
    pub(super) offer: Fetched<Option<Offer>>,
}

impl Service {
    /// The URL that paths are relative to, without a final slash.
    pub fn root(&self) -> &str {
        &self.roots.full
    }

    /// The region that was asked for, or else the one that the catalog gives the endpoint.
    pub fn region(&self) -> Option<&str> {
        self.region.as_deref()
    }

    /// Sends a request whose URL is a path under [`Service::root`].
    pub async fn send(&self, request: Request) -> Result<Response> {
        self.login.send(request.under(self.root())).await
    }

    /// Changes with every write to any service of this provider block. What was read under another count is stale.
    pub fn writes(&self) -> u64 {
        self.login.writes()
    }

    /// The newest microversion up to `preferred` that the server has, and at least `minimum`.
    /// The server is asked once, and only when there is a choice or a minimum.
    pub async fn microversion(
        &self,
        minimum: Option<Microversion>,
        preferred: Option<Microversion>,
    ) -> Result<Option<Microversion>> {
        let Some(wanted) = preferred.max(minimum) else {
            return Ok(None);
        };
        if let Some(pinned) = self.pinned {
            return Ok(Some(pinned.min(wanted)).max(minimum));
        }
        let step = format!("cannot discover the versions of {}", self.spec.name);
        let offer = self
            .offer
            .get(self.discover())
            .await
            .map_err(|error| error.into_setup(&step))?;
        match (*offer, minimum) {
            // The server may still honour the header, and says so itself if it cannot.
            (None, _) => Ok(minimum),
            (Some(Offer { newest, .. }), Some(minimum)) if newest < minimum => {
                Err(Error::setup(format!(
                    "this needs microversion {minimum} of {}, but the cloud offers {newest} at most",
                    self.spec.name
                )))
            }
            (Some(Offer { oldest, newest }), _) => Ok(Some(wanted.min(newest)).max(oldest)),
        }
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

    async fn discover(&self) -> Result<Option<Offer>> {
        let Roots {
            unversioned,
            versioned,
            ..
        } = &self.roots;
        let segment = versioned
            .strip_prefix(unversioned)
            .unwrap_or_default()
            .trim_start_matches('/');
        let ask = |root: &str, patient: bool| {
            let request = Request::get(format!("{root}/"))
                .accept_status(StatusCode::MULTIPLE_CHOICES)
                .repeatable(patient);
            async {
                Ok(Offer::from_document(
                    self.login.send(request).await?.json()?,
                    segment,
                ))
            }
        };
        // A refusal settles it. A passing fault must not, for the rest of the run.
        let unless_refused = |error: Error| {
            if matches!(error.status(), Some(300..=407)) {
                Ok(None)
            } else {
                Err(error)
            }
        };

        // Some gateways publish only the versioned root, so the first question is not retried.
        let first: Result<_> = ask(unversioned, false).await;
        let unanswered = match first {
            Ok(Some(offer)) => return Ok(Some(offer)),
            Ok(None) => false,
            Err(error) if matches!(error.kind(), ErrorKind::Setup | ErrorKind::Connect) => {
                return Err(error);
            }
            Err(error) => error.is_transient(),
        };
        match ask(versioned, true).await.or_else(unless_refused)? {
            None if unanswered => ask(unversioned, true).await.or_else(unless_refused),
            offer => Ok(offer),
        }
    }
}
