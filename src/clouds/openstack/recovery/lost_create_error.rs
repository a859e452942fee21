//! The error for a create whose answer was lost, and whose object cannot be proved ours.

use std::cmp::Reverse;

use anyhow::anyhow;
use serde_json::Value;

use super::ledger::Ledger;
use super::likeness;
use crate::catalog::{Address, Attributes, json};
use crate::clouds::lost_create;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::read::search;
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::listing::Found;
use crate::http;

/// What is known of the object.
pub enum SearchResult {
    /// If it exists, it is here.
    At(Address),
    /// These have appeared since the request.
    New(Vec<Found>),
    /// These match, and may be of any age.
    Alike(Vec<Found>),
    LookFailed(http::Error),
    NotSearched,
}

/// Says that the object may exist, and where. Searches for it first if that has not been done.
pub async fn new(
    context: WriteContext<'_>,
    ledger: &Ledger,
    sent: &Attributes,
    lost: &http::Error,
    trace: SearchResult,
) -> anyhow::Error {
    let (client, type_) = (&context.reader.client, &context.reader.client.type_);
    let mut searchable = sent.clone();
    searchable.retain(|name, value| is_searchable(client, name, value));
    let trace = match trace {
        SearchResult::NotSearched if type_.is_readable() => {
            let alike = search_alike(context, ledger, sent, &searchable).await;
            alike.map_or_else(SearchResult::LookFailed, SearchResult::Alike)
        }
        other => other,
    };
    let whereabouts = match trace {
        SearchResult::At(address) => {
            format!("Its import id would be {}", type_.import_id(&address))
        }
        SearchResult::New(found) | SearchResult::Alike(found) if found.is_empty() => {
            "None is to be seen yet, but a slow server may still make it.".into()
        }
        SearchResult::New(found) => format!(
            "These have appeared since:{}",
            search::one_a_line(client, &found)
        ),
        SearchResult::Alike(found) => format!(
            "These match it, but may be older or belong to something else:{}",
            search::one_a_line(client, &found)
        ),
        SearchResult::LookFailed(error) => format!("Looking for it failed too: {error}"),
        SearchResult::NotSearched => "This type cannot be looked up.".into(),
    };
    let name = type_.name_of(&searchable).map(|name| format!(" {name:?}"));
    anyhow!(
        "the answer was lost, so the {type_}{} may exist. {whereabouts}\n\
         If it exists, import or delete it. Then apply again.\n\nThe request: {lost}",
        name.unwrap_or_default()
    )
}

/// Whether a search can go by this value, and an error may show it.
fn is_searchable(client: &TypeClient<'_>, name: &str, value: &Value) -> bool {
    let attribute = client.type_.attribute(name);
    let is_secret = |text: String| attribute.secret || client.secrets.contains(&text);
    client.type_.is_identifying(name)
        || attribute.is_returned()
            && attribute.own_read().is_none()
            && json::text(value).is_some_and(|text| !is_secret(text))
}

/// Searches by names and ids alone, which no server spells anew, so as not to miss the object.
async fn search_alike(
    context: WriteContext<'_>,
    ledger: &Ledger,
    sent: &Attributes,
    searchable: &Attributes,
) -> http::Result<Vec<Found>> {
    let (client, type_) = (&context.reader.client, &context.reader.client.type_);
    let mut filter = searchable.clone();
    filter.retain(|name, _| {
        type_.is_identifying(name)
            || Some(name.as_str()) == type_.name_attribute()
            || type_.attribute(name).reference.is_some()
    });
    filter.extend(type_.parameters_in(searchable));
    let look = || search::matching(context.reader, &filter);
    let mut found = lost_create::look_until(
        look,
        |_| true,
        lost_create::TIME_TO_APPEAR,
        context.deadline,
    )
    .await?;
    let ownership = Ownership::of(client, sent).await;
    let has_parent = !type_.parents(sent).is_empty();
    found.retain(|found| {
        !ledger.has_made(&found.address)
            && (has_parent || ownership.other_project(type_, &found.object).is_none())
    });
    // An error names only so many, so the likeliest come first.
    found.sort_by_cached_key(|found| {
        let made_at = found.object.get("created_at").and_then(json::text);
        let contradictions = likeness::contradictions(type_, sent, &found.object);
        (contradictions, Reverse(made_at))
    });
    Ok(found)
}
