//! Creating objects whose ids the server chooses, many in one request where it can.

use anyhow::{Result, bail};
use serde_json::json;

use super::answer::{self, Created};
use super::claim::Claim;
use super::ledger::{Entry, Ledger};
use super::lost_create_error::{self, Trace};
use crate::catalog::{Attributes, Operation};
use crate::clouds::lost_create::{self, Claim as _, Unproven};
use crate::clouds::openstack::batcher::Batcher;
use crate::clouds::openstack::key::{self, Key};
use crate::clouds::openstack::listing::Found;
use crate::clouds::openstack::ownership::Ownership;
use crate::clouds::openstack::per_key::PerKey;
use crate::clouds::openstack::request::Invocation;
use crate::clouds::openstack::writer::WriteContext;
use crate::http::{self, ErrorKind};

/// The concurrent creates, by the request that they can share.
#[derive(Default)]
pub(super) struct Batches(PerKey<Batcher<Order, Outcome>>);

/// One object to create.
struct Order {
    attributes: Attributes,
    key: Option<Key>,
    ownership: Ownership,
    secrets: Vec<String>,
}

enum Outcome {
    Made(Created),
    /// Nothing was made.
    Failed(http::Error),
    /// The answer was lost, and no object is proved to be this order's.
    Lost(http::Error, Trace),
    /// Nothing was made, for a reason that may concern another order of the batch.
    TryAlone,
}

pub(super) async fn create(
    context: WriteContext<'_>,
    ledger: &Ledger,
    batches: Option<&Batches>,
    attributes: &Attributes,
) -> Result<Created> {
    let (client, type_) = (&context.reader.client, &context.reader.client.type_);
    type_.path_for(attributes).map_err(anyhow::Error::msg)?;
    let ownership = context
        .deadline
        .run(Ownership::of(client, attributes))
        .await?;
    let order = || Order {
        attributes: attributes.clone(),
        key: Key::of(type_, attributes),
        ownership: ownership.clone(),
        secrets: client.secrets.clone(),
    };
    let run = |orders| create_all(context, ledger, orders);

    let mut outcome = Some(Outcome::TryAlone);
    if let Some(batches) = batches.filter(|_| type_.bulk_create) {
        let mut shared = attributes.clone();
        shared.retain(|name, _| type_.bulk_shares.contains(name));
        shared.extend(type_.parameters_in(attributes));
        let batcher = batches.0.get(client.batch_key(&shared));
        outcome = batcher.join(order(), run).await;
    }
    if matches!(outcome, Some(Outcome::TryAlone)) {
        outcome = run(vec![order()]).await.pop();
    }
    let (lost, trace) = match outcome {
        Some(Outcome::Made(created)) => return Ok(created),
        Some(Outcome::Failed(error)) => return Err(error.into()),
        Some(Outcome::TryAlone) => bail!("the request was not sent"),
        Some(Outcome::Lost(lost, trace)) => (lost, trace),
        None => {
            let abandoned = http::Error::new(ErrorKind::Stopped, "the bulk request was abandoned");
            (abandoned, Trace::NotSearched)
        }
    };
    Err(lost_create_error::new(context, ledger, attributes, &lost, trace).await)
}

/// One look-up, one POST and, if its answer is lost, the same look-up again.
async fn create_all(
    context: WriteContext<'_>,
    ledger: &Ledger,
    orders: Vec<Order>,
) -> Vec<Outcome> {
    let mut reader = context.reader.clone();
    reader.client.secrets = (orders.iter().flat_map(|order| order.secrets.clone())).collect();
    let context = WriteContext {
        reader: &reader,
        ..context
    };
    let before = match context.deadline.run(look(context, &orders)).await {
        Ok(Ok(listed)) => Some(listed),
        // A POST would only add doubt.
        Ok(Err(error)) if error.is_outage() => {
            return (orders.iter().map(|_| Outcome::Failed(error.clone()))).collect();
        }
        // Without the list a lost answer cannot be settled, but most answers are not lost.
        _ => None,
    };

    let key_values = |order: &Order| order.key.as_ref().map(|key| key.values.clone());
    let entries: Vec<Entry> = (orders.iter())
        .map(|order| ledger.open(key_values(order).unwrap_or_default()))
        .collect();
    let outcomes: Vec<Outcome> = match post(context, &orders).await {
        Ok(made) => made.into_iter().map(Outcome::Made).collect(),
        Err(lost) if lost.may_have_acted() => {
            recover(context, &orders, &entries, before.as_deref(), &lost).await
        }
        Err(error) => {
            let is_refusal =
                matches!(error.status(), Some(400 | 402..500)) && !error.is_transient();
            // The deadline is that of whichever create runs the batch.
            let may_be_anothers =
                orders.len() > 1 && (is_refusal || context.deadline.check().is_err());
            let outcome = |_| match may_be_anothers {
                true => Outcome::TryAlone,
                false => Outcome::Failed(error.clone()),
            };
            orders.iter().map(outcome).collect()
        }
    };
    for (entry, outcome) in entries.iter().zip(&outcomes) {
        match outcome {
            Outcome::Made(created) => entry.close(Some(&created.address)),
            Outcome::Failed(_) | Outcome::TryAlone => entry.close(None),
            Outcome::Lost(..) => {}
        }
    }
    outcomes
}

/// The objects that may have the orders' keys.
async fn look(context: WriteContext<'_>, orders: &[Order]) -> http::Result<Vec<Found>> {
    let client = &context.reader.client;
    let parameters = (orders.first()).map(|order| client.type_.parameters_in(&order.attributes));
    let keys: Vec<&Key> = orders
        .iter()
        .filter_map(|order| order.key.as_ref())
        .collect();
    key::list_holders(client, &parameters.unwrap_or_default(), &keys).await
}

async fn post(context: WriteContext<'_>, orders: &[Order]) -> http::Result<Vec<Created>> {
    let type_ = &context.reader.client.type_;
    let all: Vec<&Attributes> = orders.iter().map(|order| &order.attributes).collect();
    let Some(first) = all.first() else {
        return Ok(Vec::new());
    };
    let writer = (context.writer_for(first).await)
        .map_err(|error| error.into_setup("the request was not sent"))?;
    let invocation = |attributes: &Attributes| {
        Invocation::of(type_, Operation::Create, Attributes::new())
            .carrying(attributes.clone())
            .repeatable(false)
    };
    if all.len() == 1 {
        let reply = writer.send(&invocation(first)).await?;
        return Ok(vec![answer::one(type_, &reply, first)?]);
    }
    let bodies = (all.iter()).map(|attributes| Ok(invocation(attributes).fields()?.body));
    let list_key = type_.list_key.as_deref().unwrap_or_default();
    let bulk = Invocation {
        body: Some(json!({list_key: bodies.collect::<http::Result<Vec<_>>>()?})),
        ..invocation(first)
    };
    answer::many(type_, &writer.send(&bulk).await?, &all)
}

/// Settles each order of a request whose answer was `lost`. `before` is what [`look`] saw before it.
async fn recover(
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
