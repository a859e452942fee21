//! The cloud as a handler or a hook reaches it.

use std::sync::Arc;

use anyhow::{Context as _, Result};
use serde_json::Value as Json;

use super::asked;
use crate::catalog::{Address, Attributes, Catalog, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::clouds::session::{ServiceClient, ServiceSpec};
use crate::http::{self, Request, Response};
use crate::plugin::{HandlerContext, Value};
use crate::reconcile::{Declared, DeclaredKey, Record, Secrecy};
use crate::resources::lifecycle::{self, Context, REGION};

/// The cloud in a resource's region.
#[derive(Clone, Copy)]
pub struct GoCloud<'a> {
    pub call: &'a HandlerContext<Clouds>,
    pub region: Option<&'a str>,
}

impl<'a> GoCloud<'a> {
    pub fn of(call: &'a HandlerContext<Clouds>, values: &'a Value) -> Self {
        Self {
            call,
            region: asked::region(values),
        }
    }

    pub fn within(context: Context<'a>) -> Self {
        Self {
            call: context.call,
            region: context.settings.get(REGION).as_str(),
        }
    }

    pub async fn api(self, qualified: &str) -> Result<Api<'a>> {
        let type_ = Catalog::default().qualified(qualified)?;
        Ok(self
            .call
            .context
            .openstack
            .api(&type_, self.region, None)
            .await?)
    }

    /// The service of a type, for a call that the catalogue does not describe.
    pub async fn service(self, qualified: &str) -> Result<Arc<ServiceClient>> {
        let spec = ServiceSpec::of(&Catalog::default().qualified(qualified)?.service);
        Ok(self
            .call
            .context
            .session
            .service(&spec, self.region)
            .await?)
    }

    pub async fn send(self, qualified: &str, request: Request) -> Result<Response> {
        Ok(self.service(qualified).await?.send(request).await?)
    }

    /// The object with this id and these parents. `None` if there is none.
    pub async fn read(self, qualified: &str, address: Json) -> Result<Option<Attributes>> {
        let api = self.api(qualified).await?;
        match address_of(&api, &address) {
            Some(address) => Ok(api.read(&address).await?),
            None => Ok(None),
        }
    }

    /// The objects of a type that have these values.
    pub async fn search(self, qualified: &str, filter: Json) -> Result<Vec<Found>> {
        let filter = filter.as_object().cloned().unwrap_or_default();
        Ok(self.api(qualified).await?.search(&filter).await?)
    }

    /// Empty if the object has no name, or it cannot be read.
    pub async fn name_at(self, qualified: &str, id: &str) -> String {
        let Ok(type_) = Catalog::default().qualified(qualified) else {
            return String::new();
        };
        let engine = &self.call.context.openstack;
        (engine.name_at(&type_, self.region, id).await).unwrap_or_default()
    }
}

/// Makes an object that no resource stands for.
pub async fn create(context: Context<'_>, qualified: &str, values: Attributes) -> Result<()> {
    let type_ = Catalog::default().qualified(qualified)?;
    let key =
        |(name, value): (String, Json)| DeclaredKey::new(&type_, Secrecy::Plain, &name, value);
    let wanted = Declared::new(&type_, values.into_iter().map(key));
    lifecycle::create(context, &wanted, &|_| {}).await.map(drop)
}

/// Changes some attributes of such an object.
pub async fn update(
    context: Context<'_>,
    qualified: &str,
    address: Json,
    changes: Json,
) -> Result<()> {
    let api = GoCloud::within(context).api(qualified).await?;
    let (type_, missing) = (&api.type_, || {
        format!("there is no {qualified} with {address}")
    });
    let address = address_of(&api, &address).with_context(missing)?;
    let object = api.read(&address).await?.with_context(missing)?;
    let mut record = Record::adopted(type_, address);
    record.absorb(&object, None);
    let changes = changes.as_object().cloned().unwrap_or_default();
    let key = |(name, value): (String, Json)| DeclaredKey::new(type_, Secrecy::Plain, &name, value);
    let wanted = Declared::new(type_, changes.into_iter().map(key));
    lifecycle::update(context, &wanted, &record, &|_| {})
        .await
        .map(drop)
}

fn address_of(api: &Api<'_>, values: &Json) -> Option<Address> {
    (api.type_).address(values.as_object()?, json::text(&values["id"]))
}

/// Deletes such an object, if it is there. `values` are its attributes, with its id and its parents.
pub async fn delete(context: Context<'_>, qualified: &str, id: &str, values: Json) -> Result<()> {
    let type_ = Catalog::default().qualified(qualified)?;
    let values = values.as_object().cloned().unwrap_or_default();
    let address = Address {
        id: id.to_owned(),
        parameters: type_.parameters_in(&values),
    };
    let key =
        |(name, value): (String, Json)| DeclaredKey::new(&type_, Secrecy::Plain, &name, value);
    let record = Record::new(address, &Declared::new(&type_, values.into_iter().map(key)));
    lifecycle::delete(context, &record).await
}

/// The elements of a list that `one` has and `other` lacks.
pub fn only_in<'a>(one: &'a Value, other: &Value, name: &str) -> Vec<&'a Value> {
    let elements = one.get(name).items().iter();
    elements
        .filter(|element| !other.get(name).items().contains(element))
        .collect()
}

/// Whether the cloud has refused with one of these statuses.
pub fn has_status<T>(outcome: &Result<T>, statuses: &[u16]) -> bool {
    let causes = outcome
        .as_ref()
        .err()
        .into_iter()
        .flat_map(anyhow::Error::chain);
    causes
        .filter_map(|cause| cause.downcast_ref::<http::Error>()?.status())
        .any(|status| statuses.contains(&status))
}

/// `None` for such a refusal.
pub fn unless_status<T>(outcome: Result<T>, statuses: &[u16]) -> Result<Option<T>> {
    match has_status(&outcome, statuses) {
        true => Ok(None),
        false => outcome.map(Some),
    }
}
