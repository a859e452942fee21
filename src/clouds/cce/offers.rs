//! What a region offers for nodes: zones, flavors, key pairs and disk types.

use serde_json::Value as Json;

use super::api::CceApi;
use super::json::{items, text};
use crate::http::{Error, Request, Result, segment};

/// A list of this length may have further pages, so a name that it lacks may exist all the same.
const FULL_PAGE: usize = 1000;

/// The things of one kind that a project can use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offered {
    Zone,
    Flavor,
    KeyPair,
    DiskType,
}

#[derive(Debug)]
pub struct Offer {
    pub name: String,
    /// Whether the cloud says that it has none for sale, in the zone that was asked about.
    pub is_sold_out: bool,
}

/// Whether a look-up failed because this user may not make it, or the cloud does not serve it.
pub fn is_closed_to_us(error: &Error) -> bool {
    matches!(error.status(), Some(401 | 403 | 404))
}

impl CceApi<'_> {
    /// All of one kind, for `zone` or else for any zone. `None` where the cloud cannot tell.
    pub async fn offers(&self, kind: Offered, zone: Option<&str>) -> Result<Option<Vec<Offer>>> {
        let (ecs, evs) = (&self.access.ecs_url, &self.access.evs_url);
        let (root, version, path, key) = match kind {
            Offered::Zone => (ecs, "v2.1", "os-availability-zone", "availabilityZoneInfo"),
            Offered::Flavor => (ecs, "v1", "cloudservers/flavors", "flavors"),
            Offered::KeyPair => (ecs, "v2.1", "os-keypairs", "keypairs"),
            Offered::DiskType => (evs, "v2", "types", "volume_types"),
        };
        let Some(root) = root else {
            return Ok(None);
        };
        let url = format!("{root}/{version}/{}/{path}", segment(self.project_id())?);
        let fetch = async { self.read(Request::get(&url)).await?.into_json() };
        let reply = match self.look_up(&url, fetch).await {
            Err(error) if is_closed_to_us(&error) => return Ok(None),
            reply => reply?,
        };
        let listed = items(&reply[key]);
        let is_whole = reply[key].is_array() && listed.len() < FULL_PAGE;
        Ok(is_whole.then(|| listed.iter().map(|wire| offer(kind, wire, zone)).collect()))
    }
}

fn offer(kind: Offered, wire: &Json, zone: Option<&str>) -> Offer {
    let (name, is_sold_out) = match kind {
        Offered::Zone => (&wire["zoneName"], false),
        Offered::KeyPair => (&wire["keypair"]["name"], false),
        Offered::Flavor => (
            &wire["id"],
            is_flavor_sold_out(&wire["os_extra_specs"], zone),
        ),
        Offered::DiskType => (&wire["name"], is_disk_sold_out(&wire["extra_specs"], zone)),
    };
    Offer {
        name: text(name).to_owned(),
        is_sold_out,
    }
}

/// A flavor has a status for the region, and exceptions in the form `zone-1(normal),zone-2(sellout)`.
fn is_flavor_sold_out(specs: &Json, zone: Option<&str>) -> bool {
    let is_off_sale = |status: &str| matches!(status, "abandon" | "sellout" | "obt_sellout");
    let in_region = text(&specs["cond:operation:status"]);
    let mut exceptions = commas(&specs["cond:operation:az"])
        .filter_map(|entry| entry.strip_suffix(')')?.split_once('('));
    match zone {
        Some(zone) => {
            let own = exceptions.find(|(name, _)| *name == zone);
            is_off_sale(own.map_or(in_region, |(_, status)| status))
        }
        None => is_off_sale(in_region) && exceptions.all(|(_, status)| is_off_sale(status)),
    }
}

fn is_disk_sold_out(specs: &Json, zone: Option<&str>) -> bool {
    let zones: Vec<_> = commas(&specs["RESKEY:availability_zones"]).collect();
    let sold_out: Vec<_> =
        commas(&specs["os-vendor-extended:sold_out_availability_zones"]).collect();
    match zone {
        Some(zone) => sold_out.contains(&zone) || !zones.is_empty() && !zones.contains(&zone),
        None => !zones.is_empty() && zones.iter().all(|zone| sold_out.contains(zone)),
    }
}

fn commas(list: &Json) -> impl Iterator<Item = &str> {
    let entries = text(list).split(',').map(str::trim);
    entries.filter(|entry| !entry.is_empty())
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_zones_own_status_overrules_the_regions() {
        let zones = [None, Some("a"), Some("b"), Some("c")];
        for (region, exceptions, expected) in [
            ("normal", "a(sellout)", [false, true, false, false]),
            (
                "abandon",
                "a(normal), b(sellout)",
                [false, false, true, true],
            ),
            ("sellout", "", [true; 4]),
            ("", "", [false; 4]),
        ] {
            let specs = json!({"cond:operation:status": region, "cond:operation:az": exceptions});
            assert_eq!(zones.map(|zone| is_flavor_sold_out(&specs, zone)), expected);
        }
        let disk = json!({
            "RESKEY:availability_zones": "a,b",
            "os-vendor-extended:sold_out_availability_zones": "a",
        });
        assert_eq!(
            zones.map(|zone| is_disk_sold_out(&disk, zone)),
            [false, true, false, true]
        );
    }
}
