//! Adding many children to one parent with a call that also rewrites those it has, as Octavia's does for
//! a pool's members.
//!
//! The call would take over a child that has an order's key, and its failure marks every child as failed.
//! So it is sent only while all the parent's children are of this run's making.

use super::answer::Created;
use super::order::{self, CreateOutcome, PendingCreate};
use crate::catalog::{Attributes, BatchAdd, ResourceType};
use crate::clouds::lost_create;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::key;
use crate::clouds::openstack::recovery::ledger::Ledger;
use crate::clouds::openstack::recovery::lost_create_error::SearchResult;
use crate::clouds::openstack::wire::listing::{self, Found};
use crate::clouds::openstack::wire::request::Invocation;
use crate::http::{Query, Response};

/// `None` if nothing was made, and each order is to be sent alone.
pub(super) async fn add_all(
    context: WriteContext<'_>,
    ledger: &Ledger,
    batch: &BatchAdd,
    orders: &[PendingCreate],
) -> Option<Vec<CreateOutcome>> {
    let (client, deadline) = (&context.reader.client, context.deadline);
    let (type_, first) = (&client.type_, &orders.first()?.attributes);
    let is_offered = deadline.run(client.service.lists_version(&batch.api_version));
    if !is_offered.await.ok()? || !have_distinct_keys(type_, orders) {
        return None;
    }
    let invocation = Invocation {
        template: &batch.call,
        body: Some(order::body_of_all(type_, orders).ok()?),
        ..order::invocation(type_, first)
    };

    // The list comes after the wait for the owner, so that as little as possible can happen unseen.
    let writer = context.writer_for(first).await.ok()?;
    let turn = writer.take_turn().await.ok()?;
    let parameters = type_.parameters_in(first);
    let children = listing::all(client, &parameters, Query::new());
    let before = deadline.run(children).await.ok()?.ok()?;
    let is_in_the_way = |child: &Found| {
        !ledger.has_made(&child.address)
            || (orders.iter()).any(|order| has_key_of(type_, order, &child.object))
    };
    if before.iter().any(is_in_the_way) {
        return None;
    }

    let entries = order::open(ledger, orders);
    let outcomes = match turn.send_once(&invocation).await {
        Ok(reply) => Some(find_added(context, orders, &reply).await),
        Err(lost) if lost.may_have_acted() => {
            Some(order::recover(context, orders, &entries, Some(&before), &lost).await)
        }
        Err(_) => None,
    };
    match &outcomes {
        Some(outcomes) => order::close(&entries, outcomes),
        None => entries.iter().for_each(|entry| entry.close(None)),
    }
    outcomes
}

fn has_key_of(type_: &ResourceType, order: &PendingCreate, object: &Attributes) -> bool {
    (order.key.as_ref()).is_some_and(|key| key::is_held_by(type_, &key.values, object))
}

fn have_distinct_keys(type_: &ResourceType, orders: &[PendingCreate]) -> bool {
    orders.iter().all(|order| {
        let is_alike = |other: &&PendingCreate| has_key_of(type_, order, &other.attributes);
        order.key.as_ref().is_some_and(|key| key.is_unique)
            && orders.iter().filter(is_alike).count() == 1
    })
}

/// The server has taken the request, so the object with an order's unique key is that order's.
async fn find_added(
    context: WriteContext<'_>,
    orders: &[PendingCreate],
    reply: &Response,
) -> Vec<CreateOutcome> {
    let type_ = &context.reader.client.type_;
    let find = |order: &PendingCreate, listed: &[Found]| {
        let mut listed = listed.iter();
        (listed.find(|found| has_key_of(type_, order, &found.object))).cloned()
    };
    let has_all = |listed: &Vec<Found>| orders.iter().all(|order| find(order, listed).is_some());
    let look = || order::look(context, orders);
    let listed =
        lost_create::look_until(look, has_all, lost_create::TIME_TO_APPEAR, context.deadline).await;
    let outcome = |order: &PendingCreate| {
        let trace = match listed.as_ref().map(|listed| find(order, listed)) {
            Ok(Some(mut found)) => {
                found.address.parameters = type_.parameters_in(&order.attributes);
                return CreateOutcome::Made(Created {
                    address: found.address,
                    object: found.object,
                    recovery: None,
                });
            }
            Ok(None) => SearchResult::New(Vec::new()),
            Err(error) => SearchResult::LookFailed(error.clone()),
        };
        CreateOutcome::Lost(reply.unexpected("the reply holds no ids"), trace)
    };
    orders.iter().map(outcome).collect()
}
