//! The search behind the data sources and `terraform query`.

use anyhow::{Context, Result, bail};

use super::given::{Given, Source};
use super::{checks, remote};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found};
use crate::plugin::{Call, Diagnostics, Severity, Value};

pub fn validate(config: &Value) -> Diagnostics {
    checks::validate(config, checks::of_filter)
}

/// The objects that the arguments ask for, sorted by id. A null in the filter asks for nothing.
pub async fn search<'a>(call: &'a Call<Clouds>, config: &Value) -> Result<(Api<'a>, Vec<Found>)> {
    let kind = remote::kind(call, config)?;
    let given = Given::new(&kind, config);
    for found in checks::beyond_validation(&given, checks::of_filter(&given)) {
        match found.severity {
            Severity::Error => return Err(found.into()),
            Severity::Warning => call.report(found),
        }
    }
    if !kind.is_readable() {
        bail!("{kind} is an action and leaves no object to look up.");
    }
    let mut filter = given.merged(Source::ALL);
    filter.retain(|_, value| !value.is_null());
    let api = remote::api(call, &given, config).await?;
    let found = api
        .search(&filter)
        .await
        .with_context(|| format!("cannot look up {kind}"))?;
    Ok((api, found))
}
