//! What only the cloud can tell of the interfaces that a plan adds to a server.

use anyhow::Result;
use ipnet::IpNet;
use serde_json::Value as Json;

use super::context::{Context, MICROVERSION, REGION};
use super::given::{Configured, value_at};
use super::replacement::NOT_THERE_YET;
use crate::catalog::Attributes;
use crate::catalog::hooks::server_interfaces::{NETWORK, PORT};
use crate::catalog::hooks::server_networks::{
    NETWORK_ID, NETWORK_NAME, NETWORKS, PORT_ID, address, elements, field, is_networks,
};
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::plugin::{Diagnostic, HandlerContext, Plan, Severity};

/// For the plan of an update. A replacement has checks of its own.
pub async fn check_new_interfaces(
    call: &HandlerContext<Clouds>,
    plan: &mut Plan<'_>,
    configured: Configured<'_>,
) -> Result<()> {
    let declared = configured.declared;
    let is_due = is_networks(&declared.type_, NETWORKS)
        && !plan.is_create()
        && plan.requires_replace.is_empty()
        && !(plan.diagnostics.iter()).any(|found| found.severity == Severity::Error)
        && [REGION, MICROVERSION]
            .iter()
            .all(|name| !plan.config.get(name).is_unknown());
    let Some(key) = declared.key(NETWORKS).filter(|_| is_due) else {
        return Ok(());
    };
    let path = (configured.path_of)(key);
    let earlier = value_at(plan.prior, &path).items();
    let given = (elements(&key.value).unwrap_or_default().iter())
        .zip(value_at(plan.config, &path).items())
        .enumerate();
    let context = Context {
        call,
        settings: plan.config,
        path_of: configured.path_of,
    };
    for (index, (element, _)) in given.filter(|(_, (_, raw))| !earlier.contains(raw)) {
        let label = path.index(index).to_string();
        let asking = async {
            let api = context.connect(declared).await?.api;
            anyhow::Ok(match missing(&api, element, &label).await? {
                None => outside_subnets(&api, element, &label).await,
                found => found,
            })
        };
        let found = context.until_cancelled().run(asking).await??;
        plan.diagnostics.extend(found.map(|it| it.at(path.clone())));
    }
    Ok(())
}

async fn missing(api: &Api<'_>, element: &Json, label: &str) -> Result<Option<Diagnostic>> {
    for (name, referred) in [
        (PORT_ID, PORT),
        (NETWORK_ID, NETWORK),
        (NETWORK_NAME, NETWORK),
    ] {
        if let Some(word) = field(element, name)
            && !api.may_exist(referred, word, name == NETWORK_NAME).await?
        {
            let detail = format!(
                "{label} holds {word:?}, and there is no such {referred}. {NOT_THERE_YET}\nNothing was changed."
            );
            return Ok(Some(Diagnostic::error(
                "Cannot attach the interface",
                detail,
            )));
        }
    }
    Ok(None)
}

/// Only a warning, since the run may make the subnet.
async fn outside_subnets(api: &Api<'_>, element: &Json, label: &str) -> Option<Diagnostic> {
    let address = address(element)?;
    let network_id = match field(element, NETWORK_ID) {
        Some(id) => id.to_owned(),
        None => (api
            .id_of_other(NETWORK, field(element, NETWORK_NAME)?)
            .await)
            .ok()?,
    };
    let filter = Attributes::from_iter([("network_id".to_owned(), network_id.into())]);
    let subnets = api.search_other("network/subnet", &filter).await.ok()?;
    let prefixes: Vec<&str> = (subnets.iter())
        .filter_map(|subnet| subnet.object.get("cidr")?.as_str())
        .collect();
    let holds_it = |prefix: &&str| {
        prefix
            .parse::<IpNet>()
            .is_ok_and(|it| it.contains(&address))
    };
    (!prefixes.is_empty() && !prefixes.iter().any(holds_it)).then(|| {
        let detail = format!(
            "{label} asks for {address}, and its network has only {}. Unless this run adds a subnet for it, \
             apply fails, and the server keeps the interfaces that it has.",
            prefixes.join(", ")
        );
        Diagnostic::warning("The address is in no subnet", detail)
    })
}
