//! Listing a type's objects, page by page.

use serde_json::Value;
use tokio_util::sync::CancellationToken;

use super::client::TypeClient;
use super::reply;
use super::request::Invocation;
use super::retry::{Patience, Tried, retry};
use crate::catalog::hooks::provider_segments;
use crate::catalog::{Address, Attribute, Attributes, Form, Operation, TypeRef, json, template};
use crate::http::{Deadline, Error, Pages, Query, Request, Response, Result};

/// An object and where it is.
#[derive(Debug, Clone)]
pub struct Found {
    pub address: Address,
    pub object: Attributes,
}

/// A list that is being read.
pub struct Listing {
    pages: Pages,
    parameters: Attributes,
}

impl Listing {
    /// `parameters` names the parents, and `query` is the server's filter.
    pub async fn start(
        client: &TypeClient<'_>,
        parameters: &Attributes,
        query: Query,
    ) -> Result<Self> {
        let type_ = &client.type_;
        let invocation = Invocation::of(type_, Operation::List, parameters.clone());
        let mut request = invocation.request(client).await?;
        for (name, value) in query {
            request = request.query(name, value);
        }
        let key = (invocation.template.reply.as_ref()).or(type_.list_key.as_ref());
        let mut pages = Pages::new(request, key.map_or("", String::as_str))
            .or_keyed_by(type_.list_item_field());
        if type_.page_by_marker {
            pages = pages.by_marker(type_.id_field());
        } else if type_.page_by_offset {
            pages = pages.by_offset();
        }
        Ok(Self {
            pages,
            parameters: parameters.clone(),
        })
    }

    pub fn has_more(&self) -> bool {
        self.pages.has_more()
    }

    pub fn resize(&mut self, page_size: usize) {
        self.pages.resize(page_size);
    }

    /// The objects of the next page, or `None` after the last.
    pub async fn next_page(&mut self, client: &TypeClient<'_>) -> Result<Option<Vec<Found>>> {
        let mut items = (self.pages)
            .next(|request| send_for_page(client, request, &self.parameters))
            .await?;
        provider_segments::hide_as_read(&client.type_, items.as_deref_mut().unwrap_or_default());
        let in_paths = client.type_.call_parameters(true);
        let found = |item| found_in(&client.type_, item, &self.parameters, &in_paths);
        Ok(items.map(|items| items.into_iter().filter_map(found).collect()))
    }
}

/// Neutron lists rules and then reads the group of each, so a list fails if any group goes meanwhile.
async fn send_for_page(
    client: &TypeClient<'_>,
    request: Request,
    parents: &Attributes,
) -> Result<Response> {
    let request = &request;
    let attempt = |_| async move {
        match client.send(request.clone()).await {
            Err(error) if error.is_gone() && names_another_object(&error, parents) => {
                let error = error.with_next_step("Try again.");
                let error = error.into_setup("objects were deleted while they were being listed");
                Ok(Tried::Again(error, Patience::Attempts(5)))
            }
            outcome => outcome.map(Tried::Done),
        }
    };
    // The caller's own deadline ends this with the rest of its work.
    retry(
        &Deadline::until_cancelled(CancellationToken::new()),
        attempt,
    )
    .await
}

/// Whether the error names an id, and none of the list's parents.
fn names_another_object(error: &Error, parents: &Attributes) -> bool {
    let message = error.message();
    let mut words = message.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    words.any(|word| uuid::Uuid::try_parse(word).is_ok())
        && !(parents.values().filter_map(json::text)).any(|parent| message.contains(&parent))
}

/// All pages of one list, as the server filters it.
pub async fn all(
    client: &TypeClient<'_>,
    parameters: &Attributes,
    query: Query,
) -> Result<Vec<Found>> {
    let mut listing = Listing::start(client, parameters, query).await?;
    let mut all = Vec::new();
    while let Some(page) = listing.next_page(client).await? {
        all.extend(page);
    }
    Ok(all)
}

/// `in_paths` names the attributes that the type's URLs use.
fn found_in(
    type_: &TypeRef,
    item: Value,
    parameters: &Attributes,
    in_paths: &[&str],
) -> Option<Found> {
    let object = type_.named_item(item)?;
    let locates_it = |(name, value): &(&String, &Value)| {
        !value.is_null()
            && (type_.is_identifying(name) || in_paths.contains(&name.as_str()))
            && (type_.form == Form::Link || !parameters.contains_key(*name))
    };
    let mut values = parameters.clone();
    for (name, value) in object.iter().filter(locates_it) {
        values.insert(name.clone(), value.clone());
    }
    // Some read-only types, such as availability zones, have no id at all.
    let id = json::given(&object, template::ID).and_then(json::text);
    let address = type_.address(&values, id.or_else(|| type_.name_of(&object)));
    let address = address.unwrap_or_default();
    Some(Found {
        object: reply::located(type_, object, &address)?,
        address,
    })
}

/// The query parameter that asks for this value, if the server has one that cannot miss it.
pub fn query_pair(attribute: &Attribute, value: &Value) -> Option<(String, String)> {
    let parameter = attribute.filter.clone().filter(|_| !attribute.secret)?;
    let text = json::text(value).filter(|text| !text.is_empty())?;
    let is_plain = |character: char| character.is_alphanumeric() || " -_".contains(character);
    if attribute.filter_is_regex {
        // Databases differ in how they escape, but to all of them a dot is any character.
        let pattern = text.replace(|character| !is_plain(character), ".");
        return Some((parameter, format!("^{pattern}$")));
    }
    let is_safe = !attribute.filter_has_syntax || text.chars().all(|c| is_plain(c) || c == '.');
    is_safe.then_some((parameter, text))
}
