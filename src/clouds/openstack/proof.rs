//! Telling, after a create whose answer was lost, whether an object is the one that we asked for.
//!
//! An object is ours only if nothing had its id, name or unique key before the request, and no other
//! create of ours had the same. Finding nothing proves nothing: a slow server may still act.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use anyhow::anyhow;
use serde_json::Value;
use tokio::time::Instant;

use super::list::{Query, query_pair};
use super::{Api, Found};
use crate::catalog::{IdFilter, Object, Operation, compare, json};
use crate::http::{self, Backoff, Deadline};

/// How long to look for an object that a slow server may still be making.
const TIME_TO_APPEAR: Duration = Duration::from_secs(8);

/// A name or unique key that one create is about to take.
pub(super) struct Claim {
    key: Object,
    /// How many creates of this run have had the same key.
    claimants: Arc<AtomicU64>,
}

impl Claim {
    pub fn is_contested(&self) -> bool {
        self.claimants.load(Ordering::SeqCst) > 1
    }
}

impl Api<'_> {
    /// `None` where the attributes hold nothing to know the object by.
    pub(super) fn claim(&self, attributes: &Object) -> Option<Claim> {
        let kind = &self.kind;
        let value = |name: &str| {
            json::given(attributes, name)
                .or(kind.attribute(name).default.as_deref())
                .cloned()
                .unwrap_or_default()
        };
        let names_it = kind.unique.iter().all(|name| !value(name).is_null())
            || kind.name_attribute().is_none();
        let key: Object = if !kind.unique.is_empty() && names_it {
            kind.unique
                .iter()
                .map(|name| (name.clone(), value(name)))
                .collect()
        } else {
            let name = kind
                .name_attribute()
                .filter(|name| !json::is_empty(&value(name)))?;
            Object::from_iter([(name.to_owned(), value(name))])
        };
        if !kind.allows(Operation::List) {
            return None;
        }
        let spelling: Value = kind
            .as_read(&key)
            .iter()
            .map(|(name, value)| compare::normal(kind.attribute(name), value))
            .collect();
        let place = self.key(&kind.parameters_in(attributes));
        let claimants = self
            .engine
            .creates_begun
            .get(format!("{place} {}", spelling.to_string().to_lowercase()));
        claimants.fetch_add(1, Ordering::SeqCst);
        Some(Claim { key, claimants })
    }

    /// One list that serves all the claims. Run twice, it can miss an object both times but never only the first.
    pub(super) async fn holders(
        &self,
        parameters: &Object,
        claims: &[&Claim],
    ) -> http::Result<Vec<Found>> {
        let keys: Vec<Object> = claims
            .iter()
            .map(|claim| self.kind.as_read(&claim.key))
            .collect();
        let repeats = self.kind.id_filter == Some(IdFilter::Repeated);
        let mut query = Query::new();
        for name in keys.first().into_iter().flat_map(Object::keys) {
            let attribute = self.kind.attribute(name);
            let Some(values) = keys
                .iter()
                .map(|key| key.get(name))
                .collect::<Option<Vec<_>>>()
            else {
                continue;
            };
            let Some(mut pairs) = values
                .iter()
                .map(|value| query_pair(attribute, value))
                .collect::<Option<Query>>()
            else {
                continue;
            };
            if repeats {
                pairs.extend(
                    values.iter().filter_map(|value| {
                        query_pair(attribute, &compare::normal(attribute, value))
                    }),
                );
            }
            pairs.sort();
            pairs.dedup();
            if repeats || pairs.len() == 1 {
                query.extend(pairs);
            }
        }
        self.list_with(parameters, query).await
    }

    pub(super) fn holds(&self, claim: &Claim, found: &Found) -> bool {
        let resembles = |(name, value): (&String, &Value)| {
            self.kind.has_value(&claim.key, name, &found.object)
                || found.object.get(name).is_some_and(|actual| {
                    compare::resembles(self.kind.attribute(name), value, actual)
                })
        };
        claim.key.iter().all(resembles)
    }

    /// Whether nothing in the object speaks against its having been made from these attributes.
    pub(super) fn could_be_from(&self, attributes: &Object, object: &Object) -> bool {
        attributes.iter().all(|(name, sent)| {
            let attribute = self.kind.attribute(name);
            let is_comparable =
                attribute.is_returned() && !attribute.secret && json::text(sent).is_some();
            !is_comparable
                || self.kind.has_value(attributes, name, object)
                || json::given(object, name)
                    .is_none_or(|actual| compare::resembles(attribute, sent, actual))
        })
    }

    /// Looks until `is_enough`, for a short while. Even when interrupted, it looks once.
    pub(super) async fn look_for<T, F: Future<Output = http::Result<T>>>(
        &self,
        deadline: &Deadline,
        mut look: impl FnMut() -> F,
        is_enough: impl Fn(&T) -> bool,
    ) -> http::Result<T> {
        let (began, mut backoff) = (Instant::now(), Backoff::default());
        loop {
            let seen = look().await?;
            if is_enough(&seen)
                || began.elapsed() > TIME_TO_APPEAR
                || deadline.pause(&mut backoff).await.is_err()
            {
                return Ok(seen);
            }
        }
    }

    /// The error for a create that cannot be decided. It lists what the object could be.
    pub(super) async fn undecided(&self, lost: &http::Error, attributes: &Object) -> anyhow::Error {
        let is_telling = |name: &str, value: &Value| {
            let attribute = self.kind.attribute(name);
            let is_secret = attribute.secret
                || value
                    .as_str()
                    .is_some_and(|text| self.secrets.iter().any(|secret| secret == text));
            self.kind.is_identifying(name)
                || (attribute.is_returned()
                    && attribute.own_read().is_none()
                    && !is_secret
                    && json::text(value).is_some())
        };
        let mut filter = attributes.clone();
        filter.retain(|name, value| is_telling(name, value));
        let label = self
            .name_of(&filter)
            .or_else(|| self.kind.chosen_id(&filter))
            .map(|name| format!(" {name:?}"))
            .unwrap_or_default();
        let candidates = match self.search(&filter).await {
            Ok(found) if found.is_empty() => {
                "None is to be seen yet, but a slow server may still make it.".to_owned()
            }
            Ok(found) => format!("It could be one of these:{}", self.listing(&found)),
            Err(error) => format!("Looking for it failed too: {error}"),
        };
        anyhow!(
            "the answer was lost, so the {}{label} may exist; the request was not sent again. {candidates}\n\
             If it exists, import or delete it. Then apply again.\n\nThe request: {lost}",
            self.kind
        )
    }
}
