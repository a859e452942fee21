//! The fields that take another service's object by name or by id.

use serde_json::Value;

use crate::clouds::session::{ServiceSpec, Session};
use crate::http::{Pages, Request, Result, segment};

/// A field, and the service, version and collection of what it refers to.
pub const REFERENCES: [(&str, &str, &str, &str); 6] = [
    ("image_id", "image", "v2", "images"),
    ("flavor_id", "compute", "v2.1", "flavors"),
    ("master_flavor_id", "compute", "v2.1", "flavors"),
    ("external_network_id", "network", "v2.0", "networks"),
    ("fixed_network", "network", "v2.0", "networks"),
    ("fixed_subnet", "network", "v2.0", "subnets"),
];

/// The id for a name, or the name for an id if no other object has that name.
pub async fn other_spelling(
    session: &Session,
    region: Option<&str>,
    field: &str,
    written: &str,
) -> Result<Option<String>> {
    let Some(object) = look_up(session, region, field, written).await? else {
        return Ok(None);
    };
    let (id, name) = (
        object["id"].as_str(),
        object["name"].as_str().filter(|name| !name.is_empty()),
    );
    Ok(match name {
        Some(name) if id == Some(written) => look_up(session, region, field, name)
            .await?
            .filter(|named| named["id"] == written)
            .map(|_| name.to_owned()),
        _ => id.map(str::to_owned),
    })
}

/// The object with this id, or else the only one with this name.
pub(super) async fn look_up(
    session: &Session,
    region: Option<&str>,
    field: &str,
    written: &str,
) -> Result<Option<Value>> {
    let Some((_, service, version, collection)) = REFERENCES.iter().find(|(own, ..)| *own == field)
    else {
        return Ok(None);
    };
    let service = session
        .service(&ServiceSpec::new(service, &[service], version), region)
        .await?;
    let mut request = Request::get(*collection);
    // Nova has no filters for flavors, and their ids can be any text.
    if *collection != "flavors" {
        if uuid::Uuid::try_parse(written).is_ok() {
            match service
                .send(Request::get(format!("{collection}/{}", segment(written)?)))
                .await
            {
                Err(error) if error.is_gone() => {}
                reply => {
                    let body = reply?.into_json()?;
                    return Ok(Some(
                        body.get(collection.trim_end_matches('s'))
                            .unwrap_or(&body)
                            .clone(),
                    ));
                }
            }
        }
        request = request.query("name", written);
    }
    let mut found = Pages::new(request, collection)
        .all(|request| service.send(request))
        .await?;
    found.retain(|object| object["id"] == written || object["name"] == written);
    Ok(found.pop().filter(|_| found.is_empty()))
}
