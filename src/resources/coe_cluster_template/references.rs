//! The fields that take another service's object by name or by id.

use anyhow::Result;

use crate::catalog::Catalog;
use crate::clouds::openstack::{Api, Engine, Found};

/// Each field, and the type that it refers to.
pub const REFERENCES: [(&str, &str); 6] = [
    ("image_id", "image/image"),
    ("flavor_id", "compute/flavor"),
    ("master_flavor_id", "compute/flavor"),
    ("external_network_id", "network/network"),
    ("fixed_network", "network/network"),
    ("fixed_subnet", "network/subnet"),
];

/// The id for a name, or the name for an id if no other object has that name.
pub async fn other_spelling(
    engine: &Engine,
    region: Option<&str>,
    field: &str,
    written: &str,
) -> Result<Option<String>> {
    let (api, found) = look_up(engine, region, field, written).await?;
    if found.address.id != written {
        return Ok(Some(found.address.id));
    }
    let Some(name) = api.name_of(&found.object) else {
        return Ok(None);
    };
    Ok((api.find(&name).await?.address.id == written).then_some(name))
}

/// The object with this id, or else the only one with this name.
pub async fn look_up<'a>(
    engine: &'a Engine,
    region: Option<&str>,
    field: &str,
    written: &str,
) -> Result<(Api<'a>, Found)> {
    let referred = REFERENCES
        .iter()
        .find(|(own, _)| *own == field)
        .map_or("", |(_, referred)| referred);
    let api = engine
        .api(&Catalog::default().qualified(referred)?, region, None)
        .await?;
    let found = api.find(written).await?;
    Ok((api, found))
}
