//! The `most_recent` argument of the data sources that find one object.

use anyhow::{Context, Result, ensure};

use crate::catalog::{instant, json};
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{SchemaAttribute, Type, Value};

const MOST_RECENT: &str = "most_recent";
const CREATED_AT: &str = "created_at";

pub fn attribute() -> SchemaAttribute {
    SchemaAttribute::optional(
        MOST_RECENT,
        Type::Bool,
        "Take the match with the latest `created_at`, passing over images, snapshots and backups that are not ready. Among equals, the highest id wins.",
    )
}

/// Only the newest of `found` if the configuration asks for that, and otherwise all. `filter` has the values
/// that were searched for.
pub async fn narrow(
    api: &Api<'_>,
    config: &Value,
    filter: &Value,
    found: Vec<Found>,
) -> Result<Vec<Found>> {
    if config.get(MOST_RECENT).as_bool() != Some(true) {
        return Ok(found);
    }
    let found = usable(api, filter, found)?;
    if found.len() < 2 {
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

/// Without those that have no data yet, unless the filter says which status it wants.
fn usable(api: &Api<'_>, filter: &Value, found: Vec<Found>) -> Result<Vec<Found>> {
    let (type_, conditions) = (&api.type_, &api.type_.usable_if);
    let names = conditions.names();
    if found.is_empty() || names.iter().any(|name| !filter.get(name).is_null()) {
        return Ok(found);
    }
    let (usable, others): (Vec<_>, Vec<_>) =
        (found.into_iter()).partition(|one| conditions.hold(&one.object, &one.object));
    ensure!(
        !usable.is_empty(),
        "{} objects of type {type_} match, and none is ready for use. Wait for one, or filter by `{}` to take it as it is.",
        others.len(),
        names.join("` and `")
    );
    Ok(usable)
}
