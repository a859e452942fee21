//! Creating objects whose ids the server chooses, many in one request where it can.

use anyhow::{Result, anyhow, bail};
use serde_json::json;

use super::proof::{Claim, Key};
use super::request::Invocation;
use super::rounds::Rounds;
use super::undecided::Trace;
use super::writer::Writer;
use super::{Api, Created};
use crate::catalog::{Attributes, Operation};
use crate::http::{self, Deadline, ErrorKind};

/// The creates that can share one request.
pub(super) type Merged = Rounds<Order, Outcome>;

pub(super) struct Order {
    attributes: Attributes,
    secrets: Vec<String>,
}

pub(super) enum Outcome {
    Made(Created),
    Failed(http::Error),
    Undecided(http::Error, Trace),
    /// Nothing was made, for a reason that may be another order's.
    TryAlone,
}

impl Api<'_> {
    pub(super) async fn create_in_collection(
        &self,
        attributes: &Attributes,
        deadline: &Deadline,
    ) -> Result<Created> {
        self.type_
            .path_for(attributes)
            .map_err(anyhow::Error::msg)?;
        let order = || Order {
            attributes: attributes.clone(),
            secrets: self.secrets.clone(),
        };
        let run = |orders| self.create_round(orders, deadline);
        let mut outcome = Some(Outcome::TryAlone);
        if self.type_.bulk_create && self.engine.merge_requests {
            let mut shared = attributes.clone();
            shared.retain(|name, _| self.type_.bulk_shares.contains(name));
            shared.extend(self.type_.parameters_in(attributes));
            outcome = self
                .engine
                .creates
                .get(self.key(&shared))
                .join(order(), run)
                .await;
        }
        if matches!(outcome, Some(Outcome::TryAlone)) {
            outcome = run(vec![order()]).await.pop();
        }
        let abandoned = || {
            Outcome::Undecided(
                http::Error::new(ErrorKind::Stopped, "the bulk request was abandoned"),
                Trace::Unsought,
            )
        };
        match outcome.unwrap_or_else(abandoned) {
            Outcome::Made(created) => Ok(created),
            Outcome::Failed(error) => Err(anyhow!(error)),
            Outcome::Undecided(lost, trace) => {
                Err(self.undecided(&lost, attributes, trace, deadline).await)
            }
            Outcome::TryAlone => bail!("the request was not sent"),
        }
    }

    /// One look-up, one POST and, if its answer is lost, the same look-up again.
    async fn create_round(&self, orders: Vec<Order>, deadline: &Deadline) -> Vec<Outcome> {
        let secrets = orders.iter().flat_map(|order| order.secrets.clone());
        let api = self.clone().hiding(secrets.collect());
        let all: Vec<&Attributes> = orders.iter().map(|order| &order.attributes).collect();
        let Some((first, others)) = all.split_first() else {
            return Vec::new();
        };
        let (parameters, ledger) = (api.type_.parameters_in(first), api.ledger(first));
        let keys: Vec<Option<Key>> = all
            .iter()
            .map(|attributes| api.key_of(attributes))
            .collect();
        let sought: Vec<&Key> = keys.iter().flatten().collect();
        let before = match deadline.run(api.holders(&parameters, &sought)).await {
            Ok(Ok(holders)) => Some(holders),
            // A POST would only add doubt.
            Ok(Err(error)) if error.is_outage() => {
                return all.iter().map(|_| Outcome::Failed(error.clone())).collect();
            }
            // Without the list a lost answer cannot be settled, which is no reason not to try.
            _ => None,
        };

        let claims: Vec<Claim<'_>> = (all.iter().zip(&keys))
            .map(|(attributes, key)| Claim {
                attributes,
                key: key.as_ref(),
                entry: ledger.open(
                    key.as_ref()
                        .map(|key| key.values.clone())
                        .unwrap_or_default(),
                ),
            })
            .collect();
        match api.post(first, &all, deadline).await {
            Ok(made) => (made.into_iter().zip(claims))
                .map(|(created, claim)| {
                    claim.entry.close(Some(&created.address));
                    Outcome::Made(created)
                })
                .collect(),
            Err(lost) if lost.may_have_acted() => {
                let settled = api
                    .prove(&parameters, &claims, before.as_deref(), deadline)
                    .await;
                let undecided = |trace| Outcome::Undecided(lost.clone(), trace);
                settled
                    .into_iter()
                    .map(|one| one.map_or_else(undecided, Outcome::Made))
                    .collect()
            }
            Err(error) => {
                let is_refusal =
                    matches!(error.status(), Some(400 | 402..500)) && !error.is_transient();
                // The deadline is that of whichever create runs the round.
                let may_be_anothers =
                    !others.is_empty() && (is_refusal || deadline.check().is_err());
                let outcome = |claim: &Claim<'_>| {
                    claim.entry.close(None);
                    if may_be_anothers {
                        Outcome::TryAlone
                    } else {
                        Outcome::Failed(error.clone())
                    }
                };
                claims.iter().map(outcome).collect()
            }
        }
    }

    async fn post(
        &self,
        first: &Attributes,
        all: &[&Attributes],
        deadline: &Deadline,
    ) -> http::Result<Vec<Created>> {
        let writer = Writer::new(self, first, deadline)
            .await
            .map_err(|error| http::Error::setup(format!("{error:#}")))?;
        let invocation = |attributes: &Attributes| {
            self.invocation(Operation::Create, Attributes::new())
                .carrying(attributes.clone())
        };
        if all.len() == 1 {
            let reply = writer.send(&invocation(first), Some(false)).await?;
            return Ok(vec![self.answered(&reply, first)?]);
        }
        let bodies = all
            .iter()
            .map(|attributes| Ok(self.fields(&invocation(attributes))?.body));
        let list_key = self.type_.list_key.as_deref().unwrap_or_default();
        let bulk = Invocation {
            body: Some(json!({list_key: bodies.collect::<http::Result<Vec<_>>>()?})),
            ..invocation(first)
        };
        self.all_answered(&writer.send(&bulk, Some(false)).await?, all)
    }
}
