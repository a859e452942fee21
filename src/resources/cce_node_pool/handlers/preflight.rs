//! Asks the cloud, before a replacement is planned, whether all that the new pool names is there.

use anyhow::{Context, Result};

use super::locate::{connect, error_at, find_cluster};
use crate::clouds::Clouds;
use crate::clouds::cce::{CceApi, Offered, is_closed_to_us};
use crate::http::ErrorKind;
use crate::plugin::{Diagnostic, Diagnostics, HandlerContext, Path, Value};

const SUMMARY: &str = "The new pool could not be created";
const KEPT: &str = "The old pool is not replaced. If another resource of this run creates what is missing, apply that first, with -target.";
const MOST_NAMES_SHOWN: usize = 12;

/// What is unknown passes, and so does what this user may not list.
pub async fn check(
    context: &HandlerContext<Clouds>,
    config: &Value,
    new: &Value,
    minds_stock: bool,
) -> Result<Diagnostics> {
    if config.get("region_name").is_unknown() {
        return Ok(Diagnostics::new());
    }
    let api = connect(context, new).await?.sharing_reads();
    let mut new = new.clone();
    let region = Some(api.region()).filter(|name| !name.is_empty());
    let is_coming = |key| {
        context
            .context
            .openstack
            .is_planned("compute/keypair", key, region)
    };
    if filled(config.get("ssh_key")).is_some_and(is_coming) {
        new.set("ssh_key", Value::Unknown);
    }
    let new = &new;
    let (place, machine) = tokio::join!(
        check_place(&api, new),
        check_machine(&api, new, minds_stock)
    );
    let mut errors = machine.context(
        "cannot check the new pool against ECS and EVS, whose URLs `endpoints` can give as ecs and evs",
    )?;
    errors.extend(
        place
            .err()
            .map(|error| Diagnostic::from_error(SUMMARY, &error)),
    );
    for error in &mut errors {
        error.detail = format!("{}\n{KEPT}", error.detail);
    }
    Ok(errors)
}

async fn check_place(api: &CceApi<'_>, new: &Value) -> Result<()> {
    if new.get("cluster").is_unknown() {
        return Ok(());
    }
    let cluster = find_cluster(api, new).await?;
    if let Some(phase) = cluster.unusable_phase() {
        let detail = format!(
            "Cluster {} is in phase {phase}: make it available first.",
            cluster.name
        );
        return Err(Diagnostic::error(SUMMARY, detail).at("cluster").into());
    }
    let listed = new
        .get("subnet_list")
        .items()
        .iter()
        .map(|id| ("subnet_list", id));
    let named = listed.chain([("network", new.get("network"))]);
    let named: Vec<_> = named
        .filter_map(|(at, subnet)| Some((at, filled(subnet)?)))
        .collect();
    for (argument, subnet) in named {
        let found = match api.subnets(&cluster).await {
            // The look-up takes an id on trust after any failure, which only a create can afford.
            Err(error) if !is_closed_to_us(&error) && error.kind() != ErrorKind::Setup => {
                Err(error.into())
            }
            _ => api.find_subnet(&cluster, subnet).await,
        };
        found.map_err(|error| error_at(argument, "Cannot find the subnet", &error))?;
    }
    Ok(())
}

async fn check_machine(api: &CceApi<'_>, new: &Value, minds_stock: bool) -> Result<Diagnostics> {
    let zone = filled(new.get("availability_zone")).filter(|zone| *zone != "random");
    let mut named = vec![(Offered::KeyPair, Path::from("ssh_key"), new.get("ssh_key"))];
    // ECS lists neither bare metal flavors nor the zones of edge sites.
    let is_central = filled(new.get("partition")).is_none_or(|partition| partition == "center");
    if is_central && zone.is_some() {
        named.push((
            Offered::Zone,
            "availability_zone".into(),
            new.get("availability_zone"),
        ));
    }
    if is_central && new.get("type").as_str() == Some("vm") {
        named.push((Offered::Flavor, "flavor".into(), new.get("flavor")));
    }
    named.push((
        Offered::DiskType,
        "root_volume_type".into(),
        new.get("root_volume_type"),
    ));
    for (place, disk) in new.get("data_volumes").items().iter().enumerate() {
        let path = Path::from("data_volumes")
            .index(place)
            .attribute("volumetype");
        named.push((Offered::DiskType, path, disk.get("volumetype")));
    }
    let mut errors = Diagnostics::new();
    for (kind, path, name) in named {
        let Some(name) = filled(name) else { continue };
        if let Some(problem) = problem_with(api, kind, name, zone, minds_stock).await? {
            errors.push(Diagnostic::error(SUMMARY, problem).at(path));
            // Nothing is for sale in a zone that does not exist.
            if kind == Offered::Zone {
                break;
            }
        }
    }
    let groups = new.get("extension_scale_groups").items().iter();
    for group in groups.filter(|_| is_central) {
        // A further flavor is there for when others are sold out, so it only has to exist.
        for (kind, argument) in [
            (Offered::Zone, "availability_zone"),
            (Offered::Flavor, "flavor"),
        ] {
            if let Some(name) = filled(group.get(argument))
                && let Some(problem) = problem_with(api, kind, name, None, false).await?
            {
                errors.push(Diagnostic::error(SUMMARY, problem).at("extension_scale_groups"));
            }
        }
    }
    Ok(errors)
}

async fn problem_with(
    api: &CceApi<'_>,
    kind: Offered,
    name: &str,
    zone: Option<&str>,
    minds_stock: bool,
) -> Result<Option<String>> {
    let Some(offers) = api.offers(kind, zone).await? else {
        return Ok(None);
    };
    Ok(match offers.iter().find(|offer| offer.name == name) {
        Some(offer) if offer.is_sold_out && minds_stock => Some(format!(
            "The {} {name} is sold out or withdrawn in {}: choose another, or another zone.",
            noun(kind),
            zone.unwrap_or("every zone")
        )),
        Some(_) => None,
        None => {
            let for_sale = offers.into_iter().filter(|offer| !offer.is_sold_out);
            Some(missing(
                kind,
                name,
                for_sale.map(|offer| offer.name).collect(),
            ))
        }
    })
}

/// Says that `name` does not exist, and lists those of `names` that begin most like it.
fn missing(kind: Offered, name: &str, mut names: Vec<String>) -> String {
    let shared = |other: &String| {
        other
            .chars()
            .zip(name.chars())
            .take_while(|(a, b)| a == b)
            .count()
    };
    names.sort_by_key(|other| std::cmp::Reverse(shared(other)));
    names.truncate(MOST_NAMES_SHOWN);
    let choices = match names.is_empty() {
        true => "There is none at all".to_owned(),
        false => format!("The nearest are: {}", names.join(", ")),
    };
    format!(
        "This user and region have no {} called {name:?}. {choices}.",
        noun(kind)
    )
}

fn noun(kind: Offered) -> &'static str {
    match kind {
        Offered::Zone => "availability zone",
        Offered::Flavor => "flavor",
        Offered::KeyPair => "key pair",
        Offered::DiskType => "disk type",
    }
}

fn filled(value: &Value) -> Option<&str> {
    value.as_str().filter(|text| !text.is_empty())
}
