//! Turns a server's `networks` and disks into what the engine can send.

use anyhow::{Context as _, Result};
use serde_json::Value as Json;

use crate::catalog::Attributes;
use crate::catalog::hooks::server_disks::DISKS;
use crate::catalog::hooks::server_interfaces::{self, NETWORK};
use crate::catalog::hooks::server_networks::{
    InterfaceWrites, NETWORK_ID, NETWORK_NAME, NETWORKS, elements, is_networks, name_without_id,
};
use crate::clouds::openstack::Api;
use crate::reconcile::{Update, WritesToSend};

/// Puts the id of each network that `values` names in the place of its name. `settled` elements need none.
pub(super) async fn look_up_networks(
    api: &Api<'_>,
    values: &mut Attributes,
    settled: &[Json],
) -> Result<()> {
    let networks = (values.get_mut(NETWORKS)).filter(|_| is_networks(&api.type_, NETWORKS));
    let mut settled = settled.to_vec();
    for element in networks.and_then(Json::as_array_mut).into_iter().flatten() {
        if let Some(position) = settled.iter().position(|other| other == element) {
            settled.remove(position);
            continue;
        }
        if let Some(name) = name_without_id(element) {
            let id = api.id_of_other(NETWORK, name).await;
            let id = id.with_context(|| format!("cannot look up {NETWORK_NAME} {name:?}"))?;
            element[NETWORK_ID] = id.into();
        }
        if let Some(fields) = element.as_object_mut() {
            fields.remove(NETWORK_NAME);
        }
    }
    Ok(())
}

/// An element that is unedited and attached keeps its interface, whatever has become of its network's name.
pub(super) async fn with_network_ids(
    api: &Api<'_>,
    update: &Update<'_>,
    request: &WritesToSend,
) -> Result<WritesToSend> {
    let mut request = request.clone();
    let sent = (request.changes.get(NETWORKS)).filter(|_| is_networks(&api.type_, NETWORKS));
    let Some(wanted) = sent.and_then(elements) else {
        return Ok(request);
    };
    let interfaces = server_interfaces::of(&request.before).context(
        "Neutron does not list the server's ports, so its interfaces cannot be changed. Nothing was changed. \
         Check that this sign-in may list ports, then apply again.",
    )?;
    let kept = update.prior.rewiring(wanted, &interfaces).kept;
    let listed = (update.prior.listed_interfaces(&interfaces)).unwrap_or_default();
    let settled = listed.into_iter().filter(|one| {
        let mut pairs = wanted.iter().zip(&kept);
        one.port_id.is_some() && pairs.any(|pair| pair == (&one.element, &one.port_id))
    });
    let settled: Vec<Json> = settled.map(|one| one.element).collect();
    look_up_networks(api, &mut request.changes, &settled).await?;
    Ok(request)
}

/// The request's changes, with a server's lists as the steps that lead to them.
pub(super) fn as_steps(update: &Update<'_>, request: &WritesToSend) -> Result<Attributes> {
    let (prior, mut changes) = (update.prior, request.changes.clone());
    if let Some(disks) = prior.disks_edited_in_place(update.wanted, DISKS)
        && let Some(change) = changes.get_mut(DISKS)
    {
        *change = serde_json::to_value(disks)?;
    }
    if is_networks(prior.type_(), NETWORKS)
        && let Some(networks) = changes.remove(NETWORKS)
        && let Some(wanted) = elements(&networks)
        && let Some(interfaces) = server_interfaces::of(&request.before)
    {
        let rewiring = prior.rewiring(wanted, &interfaces);
        let missing = (wanted.iter().zip(&rewiring.kept)).filter(|(_, port)| port.is_none());
        let writes = InterfaceWrites {
            attach: missing.map(|(element, _)| element.clone()).collect(),
            detach: rewiring.dropped,
        };
        if !(writes.attach.is_empty() && writes.detach.is_empty()) {
            changes.insert(NETWORKS.into(), serde_json::to_value(writes)?);
        }
    }
    Ok(changes)
}
