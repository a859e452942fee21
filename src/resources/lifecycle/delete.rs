//! Deleting an object.

use anyhow::{Context as _, Result};

use super::context::Context;
use super::messages::titled;
use super::read::{check_user, check_visible, in_own_project};
use crate::catalog::{Operation, ResourceType, TypeRef};
use crate::clouds::openstack::Fate;
use crate::plugin::{Diagnostic, Plan, SchemaAttribute, Type, Value};
use crate::reconcile::{OwnerCheck, Record};
use crate::resources::timeouts;

pub const FORCE_DESTROY: &str = "force_destroy";

/// The argument for one type, or with `None` for a resource that takes any.
pub fn force_destroy_attribute(type_: Option<&ResourceType>) -> SchemaAttribute {
    let removes = type_.and_then(|type_| type_.force_destroy.as_ref()).map_or(
        "what blocks it: a container's objects, a load balancer's children, the routes through a router interface, a volume's snapshots",
        |force| &force.removes,
    );
    let description =
        format!("Destroy also removes {removes}. Apply it before you destroy. Default `false`.");
    SchemaAttribute::optional_computed(FORCE_DESTROY, Type::Bool, description)
}

/// Plans an unset argument as `false`. State from before there was one keeps its null, which means the same.
pub fn plan_force_destroy(plan: &mut Plan<'_>) {
    if plan.config.get(FORCE_DESTROY).is_null() {
        let has_one = plan.is_create() || !plan.prior.get(FORCE_DESTROY).is_null();
        plan.planned.set(FORCE_DESTROY, has_one.then_some(false));
    }
}

/// For the plan of a replacement, whose destroy sees only the `prior` state.
pub fn force_destroy_warning(
    type_: &TypeRef,
    prior: &Value,
    planned: &Value,
) -> Option<Diagnostic> {
    let removes = &type_.force_destroy.as_ref()?.removes;
    let outcome = match (is_forced(prior), is_forced(planned)) {
        (true, false) => format!("still removes {removes}"),
        (false, true) => format!("does not yet remove {removes}"),
        _ => return None,
    };
    let detail = format!(
        "`force_destroy` counts once it has been applied, so destroying the old {type_} {outcome}. \
         To have the new value count, apply it before the change that replaces the object."
    );
    Some(
        Diagnostic::warning("The replacement obeys the old force_destroy", detail)
            .at(FORCE_DESTROY),
    )
}

fn is_forced(settings: &Value) -> bool {
    settings.get(FORCE_DESTROY).as_bool() == Some(true)
}

pub async fn delete(context: Context<'_>, record: &Record) -> Result<()> {
    let outcome = delete_if_ours(context, record).await;
    outcome.map_err(|error| titled("delete", record.type_(), error))
}

async fn delete_if_ours(context: Context<'_>, record: &Record) -> Result<()> {
    let (type_, address) = (record.type_(), record.address());
    if !type_.allows(Operation::Delete) {
        return Ok(());
    }
    let connection = context.connect(&record.declared).await?;
    let deadline = context.deadline(type_, timeouts::TimeoutKind::Delete);
    let known = record.last_known();
    let mut fate = deadline.run(connection.api.lock_fate(&address)).await?;
    if fate.get(&known) == Some(Fate::Taken) {
        context.call.report(kept_for_its_successor(record));
        return Ok(());
    }
    check_user(&connection, record)?;
    deadline
        .run(check_visible(context, &connection, record))
        .await??;
    // From another project, a 404 to the delete would pass for success.
    if matches!(
        record.check_owner(&connection.caller),
        OwnerCheck::OtherProject(_)
    ) && type_.is_readable()
    {
        let read = async { Ok(connection.api.read(&address).await?) };
        deadline
            .run(in_own_project(&connection, record, read))
            .await??;
    }
    let (api, wait) = (&connection.api, context.waits());
    let deleted = match is_forced(context.settings) {
        true => api.force_delete(&address, &known, wait, &deadline).await,
        false => api.delete(&address, &known, wait, &deadline).await,
    };
    fate.set(
        &known,
        if deleted.is_ok() {
            Fate::Deleted
        } else {
            Fate::NotDeleted
        },
    );
    deleted.with_context(|| format!("cannot delete {}", record.import_id()))
}

fn kept_for_its_successor(record: &Record) -> Diagnostic {
    let detail = format!(
        "{} was not deleted, since a new resource has taken it over in this run. \
         If you wanted a new object, replace it without `create_before_destroy`.",
        record.import_id()
    );
    Diagnostic::warning("The object is kept", detail)
}
