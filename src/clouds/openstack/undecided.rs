//! The error for a create whose answer was lost, and whose object cannot be proved ours.

use std::cmp::Reverse;

use anyhow::anyhow;
use serde_json::Value;

use super::{Api, Found};
use crate::catalog::{Address, Attributes, json};
use crate::http::{self, Deadline};

/// What is known of the object.
pub(super) enum Trace {
    /// If it exists, it is here.
    At(Address),
    /// These have appeared since the request.
    New(Vec<Found>),
    /// These match, and may be of any age.
    Alike(Vec<Found>),
    Hidden(http::Error),
    Unsought,
}

impl Api<'_> {
    pub(super) async fn undecided(
        &self,
        lost: &http::Error,
        attributes: &Attributes,
        trace: Trace,
        deadline: &Deadline,
    ) -> anyhow::Error {
        let mut telling = attributes.clone();
        telling.retain(|name, value| self.is_telling(name, value));
        let trace = match trace {
            Trace::Unsought if self.type_.is_readable() => self.seek(&telling, deadline).await,
            other => other,
        };
        let whereabouts = match trace {
            Trace::At(address) => {
                format!("Its import id would be {}", self.type_.import_id(&address))
            }
            Trace::New(found) | Trace::Alike(found) if found.is_empty() => {
                "None is to be seen yet, but a slow server may still make it.".into()
            }
            Trace::New(found) => format!("These have appeared since:{}", self.listing(&found)),
            Trace::Alike(found) => format!(
                "These match it, but may be older or belong to something else:{}",
                self.listing(&found)
            ),
            Trace::Hidden(error) => format!("Looking for it failed too: {error}"),
            Trace::Unsought => "This type cannot be looked up.".into(),
        };
        let name = self.name_of(&telling).map(|name| format!(" {name:?}"));
        anyhow!(
            "the answer was lost, so the {}{} may exist. {whereabouts}\n\
             If it exists, import or delete it. Then apply again.\n\nThe request: {lost}",
            self.type_,
            name.unwrap_or_default()
        )
    }

    /// Whether a search can go by this value, and an error may show it.
    fn is_telling(&self, name: &str, value: &Value) -> bool {
        let attribute = self.type_.attribute(name);
        let is_secret = |text: String| attribute.secret || self.secrets.contains(&text);
        self.type_.is_identifying(name)
            || attribute.is_returned()
                && attribute.own_read().is_none()
                && json::text(value).is_some_and(|text| !is_secret(text))
    }

    /// Searches by the values that no server respells, so as not to miss the object.
    async fn seek(&self, telling: &Attributes, deadline: &Deadline) -> Trace {
        let type_ = &self.type_;
        let mut filter = telling.clone();
        filter.retain(|name, _| {
            type_.is_identifying(name)
                || Some(name.as_str()) == type_.name_attribute()
                || type_.attribute(name).reference.is_some()
        });
        filter.extend(type_.parameters_in(telling));
        let mut found = match deadline.look_for(|| self.search(&filter), |_| true).await {
            Ok(found) => found,
            Err(error) => return Trace::Hidden(error),
        };
        let ledger = self.ledger(telling);
        found.retain(|found| !ledger.has_made(&found.address));
        // An error names only so many, so the likeliest come first.
        found.sort_by_cached_key(|found| {
            let age = found.object.get("created_at").and_then(json::text);
            Reverse((self.could_be_from(telling, &found.object), age))
        });
        Trace::Alike(found)
    }
}
