//! The end of a plan: what it tells the rest of the run, and what it asks the cloud.

use anyhow::Result;

use super::context::{Context, MICROVERSION, REGION, region_in};
use super::given::{Configured, value_at};
use super::{interface_checks, replacement};
use crate::catalog::json;
use crate::clouds::Clouds;
use crate::clouds::openstack::PlannedObject;
use crate::plugin::{HandlerContext, Plan, Severity};
use crate::reconcile::Secrecy;

/// Ends the plan of any resource that changes. `configured` is what a create would be given.
/// Only a replacement and a server's new interfaces cost a request.
pub async fn check_with_cloud(
    call: &HandlerContext<Clouds>,
    plan: &mut Plan<'_>,
    configured: Configured<'_>,
) -> Result<()> {
    note_names(&call.context, plan, configured);
    if plan.planned != *plan.prior {
        let (type_, id) = (&configured.declared.type_, plan.prior.get("id").as_str());
        call.context.openstack.note_changing(type_, id);
    }
    let has_failed = (plan.diagnostics.iter()).any(|found| found.severity == Severity::Error);
    let is_placed = [REGION, MICROVERSION]
        .iter()
        .all(|name| !plan.config.get(name).is_unknown());
    if has_failed || !is_placed || (plan.is_create() && !plan.is_replacement) {
        return Ok(());
    }
    let context = Context {
        call,
        settings: plan.config,
        path_of: configured.path_of,
    };
    let checks = async {
        if plan.is_replacement {
            replacement::check_create(context, plan, configured).await
        } else if plan.requires_replace.is_empty() {
            interface_checks::check_new_interfaces(context, plan, configured).await
        } else {
            replacement::check_beside_old_object(context, plan, configured).await
        }
    };
    let found = context.until_cancelled().run(checks).await??;
    plan.diagnostics.extend(found);
    Ok(())
}

/// Lets the plans of dependants, which come later, count on a name or an id that the cloud does not have yet.
fn note_names(clouds: &Clouds, plan: &Plan<'_>, configured: Configured<'_>) {
    let (declared, type_) = (configured.declared, &configured.declared.type_);
    let name = (type_.name_attribute()).and_then(|name| declared.key(name));
    let (source, id, chosen_id) = match (plan.is_create(), name.map(configured.path_of)) {
        (true, _) => {
            let chosen_id = type_.chosen_id(&declared.values(Secrecy::STORED));
            (plan.config, None, chosen_id)
        }
        (false, Some(path))
            if plan.requires_replace.is_empty()
                && value_at(plan.prior, &path) != value_at(plan.config, &path) =>
        {
            (plan.prior, plan.prior.get("id").as_str(), None)
        }
        (false, _) => return,
    };
    let name = name.and_then(|key| json::text(&key.value));
    for word in name.iter().chain(&chosen_id) {
        let planned = PlannedObject {
            region: region_in(source).map(String::from),
            id: id.map(String::from),
        };
        clouds.openstack.note_planned(type_, word, planned);
    }
}
