//! One type in one region, ready to be called.

use std::sync::Arc;

use serde_json::Value;

use super::Engine;
use crate::catalog::{Address, Attributes, TypeRef, template};
use crate::clouds::session::{Microversion, Service, ServiceSpec};
use crate::http::{Error, Request, Response, Result};

#[derive(Clone)]
pub struct Api<'a> {
    pub(super) engine: &'a Engine,
    pub type_: TypeRef,
    pub(super) service: Arc<Service>,
    asked_region: Option<String>,
    pub(super) microversion: Option<Microversion>,
    pub(super) secrets: Vec<String>,
}

/// An object and where it is.
#[derive(Debug, Clone)]
pub struct Found {
    pub address: Address,
    pub object: Attributes,
}

impl Engine {
    /// Signs in if that has not happened yet. `microversion` takes the place of the catalogue's choice.
    pub async fn api(
        &self,
        type_: &TypeRef,
        region: Option<&str>,
        microversion: Option<&str>,
    ) -> Result<Api<'_>> {
        let service = self
            .session
            .service(&ServiceSpec::of(&type_.service), region)
            .await?;
        let chosen = |usual: &Option<String>| {
            microversion
                .or(usual.as_deref())
                .map(str::parse)
                .transpose()
        };
        let microversion = service
            .microversion(
                chosen(&type_.microversion.minimum)?,
                chosen(&type_.microversion.preferred)?,
            )
            .await?;
        Ok(Api {
            engine: self,
            type_: type_.clone(),
            service,
            asked_region: region.map(String::from),
            microversion,
            secrets: Vec::new(),
        })
    }
}

impl<'a> Api<'a> {
    /// Names values to keep out of errors, should the server quote them.
    #[must_use]
    pub fn hiding(self, secrets: Vec<String>) -> Self {
        Self { secrets, ..self }
    }

    /// The region in use.
    pub fn region(&self) -> Option<&str> {
        self.service.region()
    }

    /// The type that an attribute refers to, in the same region.
    pub(super) async fn referred(&self, attribute: &str) -> Result<Option<Api<'a>>> {
        let Some(reference) = &self.type_.attribute(attribute).reference else {
            return Ok(None);
        };
        let type_ = self
            .engine
            .catalog
            .qualified(reference)
            .map_err(|error| Error::setup(error.to_string()))?;
        Ok(Some(
            self.engine
                .api(&type_, self.asked_region.as_deref(), None)
                .await?,
        ))
    }

    /// Tells apart the requests that may not be merged.
    pub(super) fn key(&self, parameters: &Attributes) -> String {
        let parameters = Value::from(parameters.clone());
        format!(
            "{} {:?} {:?} {parameters}",
            self.type_,
            self.region(),
            self.microversion
        )
    }

    /// Adds the signed-in ids to the values for a template.
    pub(super) async fn with_identity(&self, mut values: Attributes) -> Result<Attributes> {
        let identity = self.service.signed_in().await?;
        let ids = [
            (template::CURRENT_PROJECT, &identity.project_id),
            (template::CURRENT_USER, &identity.user_id),
        ];
        values.extend(
            ids.into_iter()
                .filter_map(|(name, id)| Some((name.to_owned(), id.clone()?.into()))),
        );
        Ok(values)
    }

    pub(super) async fn send(&self, request: Request) -> Result<Response> {
        let request = self.secrets.iter().fold(request, Request::secret);
        self.service.send(request).await
    }
}
