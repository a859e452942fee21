//! The attributes that are the signed-in user or project unless they are given.

use crate::catalog::{Attributes, SignedIn, json};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::http::{Error, Result};

pub async fn filled(client: &TypeClient<'_>, mut values: Attributes) -> Result<Attributes> {
    for (name, attribute) in &client.type_.attributes {
        let Some(whose) = attribute.defaults_to else {
            continue;
        };
        if json::given(&values, name).is_some() {
            continue;
        }
        let us = client.signed_in().await?;
        let id = match whose {
            SignedIn::CurrentUserId => us.user_id.clone(),
            SignedIn::CurrentProjectId => us.project_id.clone(),
        };
        let id = id.ok_or_else(|| {
            Error::setup(format!(
                "this sign-in has no {name} to default to, so give `{name}`"
            ))
        })?;
        values.insert(name.clone(), id.into());
    }
    Ok(values)
}

/// The tail of an import id, with the parents that it leaves out.
pub async fn whole_tail(client: &TypeClient<'_>, tail: &str) -> Result<String> {
    let type_ = &client.type_;
    let parents = type_.parents(&Attributes::new());
    let has_default = |name: &&str| type_.attribute(name).defaults_to.is_some();
    if parents.is_empty() || !parents.iter().all(has_default) || type_.addresses_in(tail).is_ok() {
        return Ok(tail.to_owned());
    }
    let values = filled(client, Attributes::new()).await?;
    let ids = parents
        .iter()
        .filter_map(|name| values.get(*name)?.as_str());
    let segments: Vec<&str> = ids.chain([tail]).filter(|text| !text.is_empty()).collect();
    Ok(segments.join("/"))
}
