//! `moved` blocks from the resources of terraform-provider-openstack.

use anyhow::{Context, Result, ensure};
use serde_json::Value as Json;

use super::given::Given;
use super::import::unowned;
use super::memory::Memory;
use super::schema::{RESOURCE, SENSITIVE_RESOURCE};
use crate::catalog::{self, moves};
use crate::clouds::Clouds;
use crate::plugin::{HandlerContext, Instance, Moved};

/// Takes only the address and the secrets that no read shows. The read that follows fills in the rest.
pub fn state_from(source: &Moved) -> Result<Instance> {
    let found = moves::destination(&source.type_name, &source.state).map_err(anyhow::Error::msg)?;
    let region = source.state["region"]
        .as_str()
        .filter(|region| !region.is_empty());
    let mut object = unowned(&found.type_, found.address, region);
    object
        .state
        .set(SENSITIVE_RESOURCE, Json::from(found.secrets));
    let mut memory: Memory = serde_json::from_value(object.private)?;
    memory.user_parameter = found.user_parameter;
    object.private = memory.to_private();
    Ok(object)
}

/// Completes an address that needs the signed-in user, since a move comes before any sign-in.
/// Gives the import id if it has changed.
pub async fn with_user(
    call: &HandlerContext<Clouds>,
    state: &Given<'_>,
    memory: &mut Memory,
) -> Result<Option<String>> {
    let Some(name) = memory.user_parameter.take() else {
        return Ok(None);
    };
    let user = call.context.session.signed_in().await?.user_id.clone();
    let user =
        user.with_context(|| format!("sign in as the user who owns this {}", state.type_))?;
    memory.parameters.insert(name, user.into());
    Ok(Some(state.type_.import_id(&memory.address(state))))
}

/// On the first read, adds what the type's other calls need and the old state did not say.
pub fn complete_address(state: &Given<'_>, memory: &mut Memory, object: &catalog::Attributes) {
    if is_unread(state, memory) {
        for (name, value) in state.type_.parameters_in(object) {
            memory.parameters.entry(name).or_insert(value);
        }
    }
}

fn is_unread(state: &Given<'_>, memory: &Memory) -> bool {
    memory.owned.is_none() && state.arguments.get(RESOURCE).is_null()
}

/// With nothing read, every create-only attribute would seem changed, and the object be replaced.
pub fn require_read(prior: &Given<'_>, memory: &Memory) -> Result<()> {
    ensure!(
        !is_unread(prior, memory) || !prior.type_.is_readable(),
        "this {} has not been read since its state was moved. Run this once without -refresh=false.",
        prior.type_
    );
    Ok(())
}
