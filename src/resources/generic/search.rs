//! The search behind the data sources and `terraform query`.

use anyhow::{Context as _, Result, bail};

use super::{arguments, checks};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{Diagnostics, HandlerContext, Severity, Value};
use crate::reconcile::Secrecy;

pub fn validate(config: &Value) -> Diagnostics {
    checks::validate(config, checks::of_filter)
}

/// The objects that the arguments ask for, sorted by id. A null in the filter asks for nothing.
pub async fn search<'a>(
    call: &'a HandlerContext<Clouds>,
    config: &'a Value,
) -> Result<(Api<'a>, Vec<Found>)> {
    let type_ = checks::known_type(call, config)?;
    let declared = arguments::declared(&type_, config);
    for found in checks::beyond_validation(config, checks::of_filter(&declared, config)) {
        match found.severity {
            Severity::Error => return Err(found.into()),
            Severity::Warning => call.report(found),
        }
    }
    if !type_.is_readable() {
        bail!("{type_} is an action and leaves no object to look up.");
    }
    let mut filter = declared.values(Secrecy::ALL);
    filter.retain(|_, value| !value.is_null());
    let api = arguments::context(call, config)
        .connect(&declared)
        .await?
        .api;
    let found = api
        .search(&filter)
        .await
        .with_context(|| format!("cannot look up {type_}"))?;
    Ok((api, found))
}
