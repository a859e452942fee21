//! The creates that one request serves, and what became of each.

use serde_json::{Value, json};

use super::answer::Created;
use crate::catalog::{Attributes, Operation, ResourceType};
use crate::clouds::lost_create::{self, Claim as _, Unproven};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::key::{self, Key};
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::recovery::claim::Claim;
use crate::clouds::openstack::recovery::ledger::{Entry, Ledger};
use crate::clouds::openstack::recovery::lost_create_error::Trace;
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http;

/// One object to create.
pub(super) struct Order {
    pub attributes: Attributes,
    pub key: Option<Key>,
    pub ownership: Ownership,
    pub secrets: Vec<String>,
}

pub(super) enum Outcome {
    Made(Created),
    /// Nothing was made.
    Failed(http::Error),
    /// The answer was lost, and no object is proved to be this order's.
    Lost(http::Error, Trace),
    /// Nothing was made, for a reason that may concern another order of the batch.
    TryAlone,
}

/// The objects that may have the orders' keys.
pub(super) async fn look(context: WriteContext<'_>, orders: &[Order]) -> http::Result<Vec<Found>> {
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

pub(super) fn body_of_all(type_: &ResourceType, orders: &[Order]) -> http::Result<Value> {
    let body = |order: &Order| Ok(invocation(type_, &order.attributes).fields()?.body);
    let bodies = orders.iter().map(body).collect::<http::Result<Vec<_>>>()?;
    Ok(json!({type_.list_key.as_deref().unwrap_or_default(): bodies}))
}

/// Enters the orders in the ledger, before their request is sent.
pub(super) fn open(ledger: &Ledger, orders: &[Order]) -> Vec<Entry> {
    let key_values = |order: &Order| order.key.as_ref().map(|key| key.values.clone());
    (orders.iter())
        .map(|order| ledger.open(key_values(order).unwrap_or_default()))
        .collect()
}

pub(super) fn close(entries: &[Entry], outcomes: &[Outcome]) {
    for (entry, outcome) in entries.iter().zip(outcomes) {
        match outcome {
            Outcome::Made(created) => entry.close(Some(&created.address)),
            Outcome::Failed(_) | Outcome::TryAlone => entry.close(None),
            Outcome::Lost(..) => {}
        }
    }
}

/// Settles each order of a request whose answer was `lost`. `before` is what [`look`] saw before it.
pub(super) async fn recover(
    context: WriteContext<'_>,
    orders: &[Order],
    entries: &[Entry],
    before: Option<&[Found]>,
    lost: &http::Error,
) -> Vec<Outcome> {
    let type_ = &context.reader.client.type_;
    let claims: Vec<Claim<'_>> = (orders.iter().zip(entries))
        .filter(|(order, _)| order.key.is_some())
        .map(|(order, entry)| Claim {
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
                return Outcome::Made(Created::recovered(type_, found, lost));
            }
            Err(Unproven::LookFailed(error)) => Trace::LookFailed(error),
            // The list may lack the key's attributes, which only a search reads.
            Err(Unproven::Candidates(none))
                if none.is_empty() && !type_.list_matches_read && claim.was_free() =>
            {
                Trace::NotSearched
            }
            Err(Unproven::Candidates(new)) if before.is_some() => Trace::New(new),
            Err(Unproven::Candidates(alike)) => Trace::Alike(alike),
        };
        Outcome::Lost(lost.clone(), trace)
    });
    let outcome = |order: &Order| {
        (order.key.as_ref().and_then(|_| settled.next()))
            .unwrap_or_else(|| Outcome::Lost(lost.clone(), Trace::NotSearched))
    };
    orders.iter().map(outcome).collect()
}
