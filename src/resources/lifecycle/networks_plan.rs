//! What a plan can say of an edit to a server's `networks`. No I/O.

use serde_json::Value as Json;

use super::given::{Configured, value_at};
use crate::catalog::hooks::server_interfaces::{self, INTERFACES, Interface};
use crate::catalog::hooks::server_networks::{
    NETWORKS, PORT_ID, elements, field, is_networks, name_without_id,
};
use crate::plugin::{Diagnostic, Value};
use crate::reconcile::{Decision, Decisions, Record};

#[derive(Default)]
pub struct NetworksPlan {
    /// What stays known of the attributes that follow `networks`, so that what quotes a kept interface is left alone.
    pub known: Vec<(&'static str, Value)>,
    pub warning: Option<Diagnostic>,
}

pub fn plan_networks(
    configured: Configured<'_>,
    prior: &Record,
    decisions: &Decisions,
) -> NetworksPlan {
    let is_written = is_networks(prior.type_(), NETWORKS)
        && decisions.of(NETWORKS).is_some_and(Decision::needs_request);
    (is_written.then(|| planned(configured, prior)).flatten()).unwrap_or_default()
}

fn planned(configured: Configured<'_>, prior: &Record) -> Option<NetworksPlan> {
    let key = configured.declared.key(NETWORKS)?;
    let path = (configured.path_of)(key);
    let all = elements(&key.value)?;
    let known = (all.iter().zip(value_at(configured.config, &path).items()))
        .filter(|(_, raw)| raw.is_wholly_known());
    let known: Vec<Json> = known.map(|(element, _)| element.clone()).collect();
    let interfaces = server_interfaces::of(&prior.view.resource)?;
    let listed = prior.listed_interfaces(&interfaces).unwrap_or_default();
    let earlier = |interface: &Interface| {
        let mut all = listed.iter();
        all.find(|one| one.port_id.as_ref() == Some(&interface.port_id))
    };
    let rewiring = prior.rewiring(&known, &interfaces);
    // An unknown element, or a network's new name, may turn out to mean an interface that seems to go.
    let is_sure = known.len() == all.len()
        && (known.iter().zip(&rewiring.kept))
            .all(|(element, port)| port.is_some() || name_without_id(element).is_none());
    let stays = |interface: &&Interface| !rewiring.dropped.contains(interface);
    let staying: Vec<Interface> = match is_sure {
        true => interfaces.iter().filter(stays).cloned().collect(),
        false => interfaces.iter().take_while(stays).cloned().collect(),
    };

    let mut plan = NetworksPlan::default();
    // The run may detach an interface that is not listed, which would move the others up.
    if interfaces.iter().all(|one| earlier(one).is_some()) {
        let mut values = Value::from(server_interfaces::to_json(&staying))
            .items()
            .to_vec();
        values.resize(all.len(), Value::Unknown);
        plan.known.push((INTERFACES, values.into()));
    }
    for name in ["primary_ipv4", "primary_ipv6"] {
        let address = prior.view.resource.get(name).and_then(Json::as_str);
        let first = interfaces.first().filter(stays);
        if first.is_some_and(|one| one.fixed_ips.iter().any(|own| Some(&**own) == address)) {
            plan.known.push((name, address.into()));
        }
    }

    let was_made_by_nova =
        |one: &&Interface| earlier(one).is_some_and(|it| field(&it.element, PORT_ID).is_none());
    let lost = rewiring.dropped.iter().filter(was_made_by_nova);
    let lost: Vec<String> = lost.map(described).collect();
    if !lost.is_empty() {
        let detail = format!(
            "{} {} {}. Nova deletes a port that it made, which releases its addresses and unties its floating ones.",
            prior.import_id(),
            if is_sure { "loses" } else { "may lose" },
            lost.join(" and ")
        );
        plan.warning = Some(Diagnostic::warning("An interface is detached", detail).at(path));
    }
    Some(plan)
}

fn described(interface: &Interface) -> String {
    format!(
        "the port {} on {} ({})",
        interface.port_id,
        (interface.network_name.as_ref()).unwrap_or(&interface.network_id),
        interface.fixed_ips.join(", ")
    )
}
