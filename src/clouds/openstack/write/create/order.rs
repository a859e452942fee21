//! The creates that one request serves, and what became of each.

use serde_json::{Value, json};

use super::answer::Created;
use crate::catalog::{Attributes, Operation, ResourceType};
use crate::clouds::lost_create::{self, Claim as _, Unproven};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::key::{self, Key};
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::recovery::claim::LostCreate;
use crate::clouds::openstack::recovery::ledger::{Ledger, LedgerEntry};
use crate::clouds::openstack::recovery::lost_create_error::SearchResult;
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http;

/// One object to create.
pub(super) struct PendingCreate {
    pub attributes: Attributes,
    pub key: Option<Key>,
    pub ownership: Ownership,
    pub secrets: Vec<String>,
}

pub(super) enum CreateOutcome {
    Made(Created),
    /// Nothing was made.
    Failed(http::Error),
    /// The answer was lost, and no object is proved to be this order's.
    Lost(http::Error, SearchResult),
    /// Nothing was made, for a reason that may concern another order of the batch.
    TryAlone,
}

/// The objects that may have the orders' keys.
pub(super) async fn look(
    context: WriteContext<'_>,
    orders: &[PendingCreate],
) -> http::Result<Vec<Found>> {
    let client = &context.reader.client;
    let parameters = (orders.first()).map(|order| client.type_.parameters_in(&order.attributes));
    let keys: Vec<&Key> = orders
        .iter()
        .filter_map(|order| order.key.as_ref())
        .collect();
    key::list_holders(client, &parameters.unwrap_or_default(), &keys).await
}

pub(super) fn invocation<'a>(type_: &'a ResourceType, attributes: &Attributes) -> Invocation<'a> {
    Invocation::of(type_, Operation::Create, Attributes::new())
        .carrying(attributes.clone())
        .repeatable(false)
}

pub(super) fn body_of_all(type_: &ResourceType, orders: &[PendingCreate]) -> http::Result<Value> {
    let body = |order: &PendingCreate| Ok(invocation(type_, &order.attributes).fields()?.body);
    let bodies = orders.iter().map(body).collect::<http::Result<Vec<_>>>()?;
    Ok(json!({type_.list_key.as_deref().unwrap_or_default(): bodies}))
}

/// Enters the orders in the ledger, before their request is sent.
pub(super) fn open(ledger: &Ledger, orders: &[PendingCreate]) -> Vec<LedgerEntry> {
    let key_values = |order: &PendingCreate| order.key.as_ref().map(|key| key.values.clone());
    (orders.iter())
        .map(|order| ledger.open(key_values(order).unwrap_or_default()))
        .collect()
}

pub(super) fn close(entries: &[LedgerEntry], outcomes: &[CreateOutcome]) {
    for (entry, outcome) in entries.iter().zip(outcomes) {
        match outcome {
            CreateOutcome::Made(created) => entry.close(Some(&created.address)),
            CreateOutcome::Failed(_) | CreateOutcome::TryAlone => entry.close(None),
            CreateOutcome::Lost(..) => {}
        }
    }
}

/// Settles each order of a request whose answer was `lost`. `before` is what [`look`] saw before it.
pub(super) async fn recover(
    context: WriteContext<'_>,
    orders: &[PendingCreate],
    entries: &[LedgerEntry],
    before: Option<&[Found]>,
    lost: &http::Error,
) -> Vec<CreateOutcome> {
    let type_ = &context.reader.client.type_;
    let claims: Vec<LostCreate<'_>> = (orders.iter().zip(entries))
        .filter(|(order, _)| order.key.is_some())
        .map(|(order, entry)| LostCreate {
            type_,
            sent: &order.attributes,
            key: order.key.as_ref(),
            before,
            entry,
            ownership: &order.ownership,
        })
        .collect();
    let proofs = lost_create::prove(&claims, || look(context, orders), context.deadline).await;

    let mut settled = claims.iter().zip(proofs).map(|(claim, proof)| {
        let trace = match proof {
            Ok(mut found) => {
                found.address.parameters = type_.parameters_in(claim.sent);
                return CreateOutcome::Made(Created::recovered(type_, found, lost));
            }
            Err(Unproven::LookFailed(error)) => SearchResult::LookFailed(error),
            // The list may lack the key's attributes, which only a search reads.
            Err(Unproven::Candidates(none))
                if none.is_empty() && !type_.list_matches_read && claim.was_free() =>
            {
                SearchResult::NotSearched
            }
            Err(Unproven::Candidates(new)) if before.is_some() => SearchResult::New(new),
            Err(Unproven::Candidates(alike)) => SearchResult::Alike(alike),
        };
        CreateOutcome::Lost(lost.clone(), trace)
    });
    let outcome = |order: &PendingCreate| {
        (order.key.as_ref().and_then(|_| settled.next()))
            .unwrap_or_else(|| CreateOutcome::Lost(lost.clone(), SearchResult::NotSearched))
    };
    orders.iter().map(outcome).collect()
}
