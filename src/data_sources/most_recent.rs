//! The `most_recent` argument of the data sources that find one object.

use anyhow::{Context, Result};

use crate::catalog::{instant, json};
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{SchemaAttribute, Type, Value};

const MOST_RECENT: &str = "most_recent";
const CREATED_AT: &str = "created_at";

pub fn attribute() -> SchemaAttribute {
    SchemaAttribute::optional(
        MOST_RECENT,
        Type::Bool,
        "Of several matches, take the one with the latest `created_at`. Among equals, the highest id wins.",
    )
}

/// Only the newest of `found` if the configuration asks for that, and otherwise all.
pub async fn narrow(api: &Api<'_>, config: &Value, found: Vec<Found>) -> Result<Vec<Found>> {
    if found.len() < 2 || config.get(MOST_RECENT).as_bool() != Some(true) {
        return Ok(found);
    }
    let mut dated = Vec::new();
    for mut one in found {
        // Some lists, such as that of key pairs, show less than a read does.
        if !one.object.contains_key(CREATED_AT) {
            api.enrich(&mut one, |_| false).await?;
        }
        let text = json::given(&one.object, CREATED_AT).and_then(json::text);
        let created = text.as_deref().and_then(instant).with_context(|| {
            format!(
                "{} has no {CREATED_AT}, so {MOST_RECENT} cannot choose among the matches. Add attributes that tell them apart.",
                api.type_.import_id(&one.address)
            )
        })?;
        dated.push((created, one));
    }
    let newest =
        (dated.into_iter()).max_by_key(|(created, one)| (*created, one.address.id.clone()));
    Ok(Vec::from_iter(newest.map(|(_, one)| one)))
}
