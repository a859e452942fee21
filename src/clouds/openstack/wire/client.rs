//! One type's endpoint in one region.

use std::borrow::Cow;
use std::sync::Arc;

use serde_json::Value;

use super::pick;
use crate::catalog::{Attributes, Catalog, TypeRef};
use crate::clouds::session::{Ceiling, Microversion, ServiceClient, ServiceSpec, Session, SignIn};
use crate::http::{self, Error, Request, Response, Result};

/// Sends requests about one type, and keeps the caller's secrets out of their errors.
#[derive(Clone)]
pub struct TypeClient<'a> {
    session: &'a Session,
    catalog: &'a Catalog,
    asked_region: Option<String>,
    /// The type before any older form was chosen.
    newest_form: TypeRef,
    /// Whether `microversion` gives way to what needs more.
    can_rise: bool,
    /// In the form that this cloud has it.
    pub type_: TypeRef,
    pub service: Arc<ServiceClient>,
    pub microversion: Option<Microversion>,
    /// The newest that the catalogue describes, which `microversion` is unless something limits it.
    pub described_microversion: Option<Microversion>,
    pub secrets: Vec<String>,
}

impl<'a> TypeClient<'a> {
    /// Signs in if that has not happened yet. `microversion` takes the place of the catalogue's choice.
    pub async fn connect(
        session: &'a Session,
        catalog: &'a Catalog,
        type_: &TypeRef,
        region: Option<&str>,
        microversion: Option<&str>,
    ) -> Result<Self> {
        let service = session
            .service(&ServiceSpec::of(&type_.service), region)
            .await?;
        let parsed = |text: Option<&str>| text.map(str::parse::<Microversion>).transpose();
        let asked = parsed(microversion)?;
        let minimum = asked.or(parsed(type_.microversion.minimum.as_deref())?);
        let subject = match asked {
            Some(_) => format!("{type_}, as configured,"),
            None => type_.to_string(),
        };
        let described = parsed(type_.microversion.preferred.as_deref())?.max(type_.newest_since());
        let microversion = service
            .microversion(&subject, minimum, asked.or(described))
            .await?;
        Ok(Self {
            session,
            catalog,
            asked_region: region.map(String::from),
            newest_form: type_.clone(),
            can_rise: asked.is_none(),
            type_: type_.at(microversion),
            service,
            microversion,
            described_microversion: described.max(minimum),
            secrets: Vec::new(),
        })
    }

    /// The client at `needed`, or as near as the cloud allows, unless the resource names its microversion.
    pub async fn raised_to(&self, needed: Option<Microversion>) -> Result<Cow<'_, Self>> {
        let Some(needed) = needed.filter(|_| self.can_rise && needed > self.microversion) else {
            return Ok(Cow::Borrowed(self));
        };
        let allowed = match self.service.ceiling().await? {
            // The server says so itself if it cannot honour the header.
            Ceiling::Unknown => Some(needed),
            ceiling => ceiling.cap(needed),
        };
        let microversion = allowed.max(self.microversion);
        Ok(Cow::Owned(Self {
            type_: self.newest_form.at(microversion),
            microversion,
            ..self.clone()
        }))
    }

    /// The client of the type that an attribute refers to, in the same region.
    pub async fn referred(&self, attribute: &str) -> Result<Option<Self>> {
        match &self.type_.attribute(attribute).reference {
            Some(reference) => self.of_type(reference).await.map(Some),
            None => Ok(None),
        }
    }

    /// The client of another `service/type`, in the same region.
    pub async fn of_type(&self, name: &str) -> Result<Self> {
        let type_ =
            (self.catalog.qualified(name)).map_err(|error| Error::setup(error.to_string()))?;
        let region = self.asked_region.as_deref();
        Self::connect(self.session, self.catalog, &type_, region, None).await
    }

    /// The region in use.
    pub fn region(&self) -> Option<&str> {
        self.service.region()
    }

    /// Who the requests are sent as.
    pub async fn signed_in(&self) -> Result<Arc<SignIn>> {
        self.service.signed_in().await
    }

    /// Equal for the calls that one request can serve together.
    pub fn batch_key(&self, parameters: &Attributes) -> String {
        let parameters = Value::from(parameters.clone());
        format!(
            "{} {:?} {:?} {parameters}",
            self.type_,
            self.region(),
            self.microversion
        )
    }

    pub async fn send(&self, request: Request) -> Result<Response> {
        let request = self.secrets.iter().fold(request, Request::secret);
        let mut reply = self.service.send_under(self.type_.root, request).await;
        if let Ok(reply) = &mut reply {
            pick::add_to(&self.type_, reply);
        }
        reply.map_err(|error| {
            let refusal = error.status().filter(|_| !error.is_gone());
            match refusal.and_then(|status| self.type_.advice_for(status, error.message())) {
                Some(next_step) => error.with_next_step(next_step),
                None => error,
            }
        })
    }

    /// The server's text without the caller's secrets.
    pub fn scrub(&self, text: &str) -> String {
        http::scrub(text, self.secrets.iter().map(String::as_str))
    }
}
