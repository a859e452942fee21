//! The search behind the data sources and `terraform query`.

use anyhow::{Context, Result, bail};

use super::given::{Given, Source};
use super::{checks, remote};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{Diagnostics, HandlerContext, Severity, Value};

pub fn validate(config: &Value) -> Diagnostics {
    checks::validate(config, checks::of_filter)
}

/// The objects that the arguments ask for, sorted by id. A null in the filter asks for nothing.
pub async fn search<'a>(
    call: &'a HandlerContext<Clouds>,
    config: &Value,
) -> Result<(Api<'a>, Vec<Found>)> {
    let type_ = remote::type_ref(call, config)?;
    let given = Given::new(&type_, config);
    for found in checks::beyond_validation(&given, checks::of_filter(&given)) {
        match found.severity {
            Severity::Error => return Err(found.into()),
            Severity::Warning => call.report(found),
        }
    }
    if !type_.is_readable() {
        bail!("{type_} is an action and leaves no object to look up.");
    }
    let mut filter = given.merged(Source::ALL);
    filter.retain(|_, value| !value.is_null());
    let api = remote::api(call, &given, config).await?;
    let found = api
        .search(&filter)
        .await
        .with_context(|| format!("cannot look up {type_}"))?;
    Ok((api, found))
}
