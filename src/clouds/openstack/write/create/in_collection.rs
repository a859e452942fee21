//! Creating objects whose ids the server chooses, many in one request where it can.

use std::sync::Mutex;

use anyhow::{Result, bail};

use super::answer::{self, Created};
use super::batch_add;
use super::order::{self, CreateOutcome, PendingCreate};
use crate::catalog::Attributes;
use crate::clouds::openstack::batching::batcher::Batcher;
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::key::Key;
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::recovery::ledger::Ledger;
use crate::clouds::openstack::recovery::lost_create_error::{self, SearchResult};
use crate::http::{self, ErrorKind};

/// The concurrent creates, by the request that they can share.
#[derive(Default)]
pub(super) struct Batches(PerKey<Batcher<PendingCreate, CreateOutcome>>);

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
    let order = || PendingCreate {
        attributes: attributes.clone(),
        key: Key::of(type_, attributes),
        ownership: ownership.clone(),
        secrets: client.secrets.clone(),
    };
    let run = |orders| create_all(context, ledger, orders);

    let mut outcome = Some(CreateOutcome::TryAlone);
    // Neutron's bulk create does not record that a port is to have no address, and Nova then refuses the port.
    let declines_a_choice = attributes.iter().any(|(name, value)| {
        value.as_array().is_some_and(Vec::is_empty) && type_.attribute(name).is_servers_choice()
    });
    let can_share = (type_.bulk_create || type_.batch_add.is_some()) && !declines_a_choice;
    if let Some(batches) = batches.filter(|_| can_share) {
        let mut shared = attributes.clone();
        shared.retain(|name, _| type_.bulk_shares.contains(name));
        shared.extend(type_.parameters_in(attributes));
        let batcher = batches.0.get(client.batch_key(&shared));
        // The time behind this run's earlier batches does not count, but the one that we send does.
        let stopped_clock = Mutex::new(Some(context.deadline.stop_clock()));
        let run_on_the_clock = |orders| {
            drop(stopped_clock.lock().map(|mut stopped| stopped.take()));
            run(orders)
        };
        outcome = batcher.join(order(), run_on_the_clock).await;
    }
    if matches!(outcome, Some(CreateOutcome::TryAlone)) {
        outcome = run(vec![order()]).await.pop();
    }
    let (lost, trace) = match outcome {
        Some(CreateOutcome::Made(created)) => return Ok(created),
        Some(CreateOutcome::Failed(error)) => return Err(error.into()),
        Some(CreateOutcome::TryAlone) => bail!("the request was not sent"),
        Some(CreateOutcome::Lost(lost, trace)) => (lost, trace),
        None => {
            let abandoned = http::Error::new(ErrorKind::Stopped, "the bulk request was abandoned");
            (abandoned, SearchResult::NotSearched)
        }
    };
    Err(lost_create_error::new(context, ledger, attributes, &lost, trace).await)
}

/// One look-up, one POST and, if its answer is lost, the same look-up again.
async fn create_all(
    context: WriteContext<'_>,
    ledger: &Ledger,
    orders: Vec<PendingCreate>,
) -> Vec<CreateOutcome> {
    let mut reader = context.reader.clone();
    reader.client.secrets = (orders.iter().flat_map(|order| order.secrets.clone())).collect();
    let context = WriteContext {
        reader: &reader,
        ..context
    };
    if let Some(batch) = (reader.client.type_.batch_add.as_ref()).filter(|_| orders.len() > 1) {
        let added = batch_add::add_all(context, ledger, batch, &orders).await;
        return added.unwrap_or_else(|| orders.iter().map(|_| CreateOutcome::TryAlone).collect());
    }
    let before = match context.deadline.run(order::look(context, &orders)).await {
        Ok(Ok(listed)) => Some(listed),
        // A POST would only add doubt.
        Ok(Err(error)) if error.is_outage() => {
            return (orders.iter().map(|_| CreateOutcome::Failed(error.clone()))).collect();
        }
        // Without the list a lost answer cannot be settled, but most answers are not lost.
        _ => None,
    };

    let entries = order::open(ledger, &orders);
    let outcomes: Vec<CreateOutcome> = match post(context, &orders).await {
        Ok(made) => made.into_iter().map(CreateOutcome::Made).collect(),
        Err(lost) if lost.may_have_acted() => {
            order::recover(context, &orders, &entries, before.as_deref(), &lost).await
        }
        Err(error) => {
            let is_refusal =
                matches!(error.status(), Some(400 | 402..500)) && !error.is_transient();
            // The deadline is that of whichever create runs the batch.
            let may_be_anothers =
                orders.len() > 1 && (is_refusal || context.deadline.check().is_err());
            let outcome = |_| match may_be_anothers {
                true => CreateOutcome::TryAlone,
                false => CreateOutcome::Failed(error.clone()),
            };
            orders.iter().map(outcome).collect()
        }
    };
    order::close(&entries, &outcomes);
    outcomes
}

async fn post(context: WriteContext<'_>, orders: &[PendingCreate]) -> http::Result<Vec<Created>> {
    let type_ = &context.reader.client.type_;
    let all: Vec<&Attributes> = orders.iter().map(|order| &order.attributes).collect();
    let Some(first) = all.first() else {
        return Ok(Vec::new());
    };
    let writer = (context.writer_for(first).await)
        .map_err(|error| error.into_setup("the request was not sent"))?;
    let mut invocation = order::invocation(type_, first);
    if all.len() == 1 {
        let reply = writer.send(&invocation).await?;
        return Ok(vec![answer::one(type_, &reply, first)?]);
    }
    invocation.body = Some(order::body_of_all(type_, orders)?);
    answer::many(type_, &writer.send(&invocation).await?, &all)
}
