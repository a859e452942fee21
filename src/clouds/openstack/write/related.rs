//! Listing the objects that depend on another.

use crate::catalog::force_destroy::Dependents;
use crate::catalog::{Attributes, json, template};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::Listing;
use crate::clouds::openstack::wire::request;
use crate::http::Result;

/// What the templates and conditions of `dependents` see: the object, and what is looked up for it.
pub async fn values(
    client: &TypeClient<'_>,
    dependents: &Dependents,
    mut object: Attributes,
) -> Result<Attributes> {
    for (name, fetch) in &dependents.look_up {
        let value = request::fetched(client, fetch, &object).await?;
        object.insert(name.clone(), value);
    }
    Ok(object)
}

/// `client` is that of the dependents' type. The list may hold others too, which `when` tells apart.
pub async fn listing(
    client: &TypeClient<'_>,
    dependents: &Dependents,
    values: &Attributes,
) -> Result<Listing> {
    let filled = |templates: &Attributes| -> Attributes {
        (templates.iter())
            .filter_map(|(name, value)| Some((name.clone(), template::render(value, values)?)))
            .collect()
    };
    let query = (filled(&dependents.query).into_iter())
        .filter_map(|(name, value)| Some((name, json::text(&value)?)));
    Listing::start(client, &filled(&dependents.parents), query.collect()).await
}
