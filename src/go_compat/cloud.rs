//! The cloud as a handler or a hook reaches it.

use anyhow::Result;
use serde_json::Value as Json;

use super::asked;
use crate::catalog::{Address, Attributes, Catalog};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{HandlerContext, Value};
use crate::reconcile::{Declared, DeclaredKey, Record, Secrecy};
use crate::resources::lifecycle::{self, Context};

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

    pub async fn api(self, qualified: &str) -> Result<Api<'a>> {
        let type_ = Catalog::default().qualified(qualified)?;
        Ok(self
            .call
            .context
            .openstack
            .api(&type_, self.region, None)
            .await?)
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
