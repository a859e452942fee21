//! Leaves out the IP addresses that the cloud chose, so that a copy can get others.

use std::collections::HashMap;
use std::net::IpAddr;

use serde_json::Value;

use super::draft::Draft;
use super::mentions::Mentions;
use crate::catalog::export::ChosenAddress;
use crate::catalog::{Attributes, json};

/// For each address that was left out: the position of its draft, and the path to it in that resource.
pub type AddressOwners<'a> = HashMap<String, (usize, Vec<&'a str>)>;

/// An address stays if it lies outside its subnet's pools, where only a user can have put it, or if
/// something mentions it that cannot refer to it. `subnets` are by id.
pub fn unpin<'a>(
    drafts: &mut [Draft<'a>],
    subnets: &HashMap<String, Attributes>,
) -> AddressOwners<'a> {
    let mentions = Mentions::of(drafts);
    let mut owners = AddressOwners::new();
    for (position, draft) in drafts.iter_mut().enumerate() {
        let Some(chosen) = &draft.rules.chosen_address else {
            continue;
        };
        let key = chosen.field.as_ref().unwrap_or(&chosen.attribute);
        let holders = holders(&mut draft.attributes, chosen);
        // A reference needs a fixed place, and a new object may list several addresses in any order.
        let has_one = holders.len() == 1;
        let mut left_out = Vec::new();
        for holder in holders {
            let Some(address) = holder.get(key).and_then(json::text) else {
                continue;
            };
            let subnet =
                (chosen.subnet.as_ref()).and_then(|name| subnets.get(holder.get(name)?.as_str()?));
            let (holding, using): (Vec<_>, Vec<_>) =
                (mentions.of_text(&address).iter()).partition(|mention| mention.is_own_address);
            let can_be_referred_to = has_one && holding.len() == 1;
            if subnet.is_none_or(|subnet| is_in_pool(&address, subnet))
                && using
                    .iter()
                    .all(|mention| can_be_referred_to && mention.can_be_reference)
            {
                holder.remove(key);
                owners.insert(address.clone(), (position, path_to(chosen)));
                left_out.push(address);
            }
        }
        if !left_out.is_empty() {
            let addresses = left_out.join(" and ");
            (draft.notes).push(format!(
                "It has {addresses} now. A new one gets any free address."
            ));
        }
    }
    owners
}

/// The objects that each hold one address: the list's elements, or the attributes themselves.
fn holders<'v>(attributes: &'v mut Attributes, chosen: &ChosenAddress) -> Vec<&'v mut Attributes> {
    if chosen.field.is_none() {
        return vec![attributes];
    }
    let elements = attributes
        .get_mut(&chosen.attribute)
        .and_then(Value::as_array_mut);
    elements
        .into_iter()
        .flatten()
        .filter_map(Value::as_object_mut)
        .collect()
}

fn path_to(chosen: &ChosenAddress) -> Vec<&str> {
    let mut path = vec!["resource", &chosen.attribute];
    path.extend(chosen.field.iter().flat_map(|field| ["0", field]));
    path
}

fn is_in_pool(address: &str, subnet: &Attributes) -> bool {
    let parsed = |value: &Value| value.as_str()?.parse::<IpAddr>().ok();
    let address = address.parse().ok();
    let mut pools = subnet
        .get("allocation_pools")
        .into_iter()
        .flat_map(json::elements);
    pools.any(|pool| (parsed(&pool["start"])..=parsed(&pool["end"])).contains(&address))
}
