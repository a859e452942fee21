//! Reading the defaults that the cloud or a parent decides, to undo a deleted line.

use anyhow::{Context as _, Result, ensure};
use serde_json::Value as Json;

use super::context::SignedInApi;
use crate::catalog::{Attribute, Attributes, RequestTemplate, ValueType, compare, json};
use crate::reconcile::{Declared, Record, Removal, Secrecy};

/// `wanted`, with a value for each default that has to be read. `fresh` is the object as it is now.
pub(super) async fn resolved(
    connection: &SignedInApi<'_>,
    wanted: &Declared,
    prior: &Record,
    fresh: &Attributes,
) -> Result<Declared> {
    let mut resolved = wanted.clone();
    for (name, attribute) in &wanted.type_.attributes {
        let Some(request) = attribute.default_read() else {
            continue;
        };
        let mut after = fresh.clone();
        after.extend(resolved.values(Secrecy::STORED));
        let read = async || {
            let default = default_of(connection, prior, fresh, attribute, request).await;
            default.with_context(|| {
                format!(
                    "cannot read the default of {name} for {}. Nothing was changed. Set {name} to the value that you want",
                    prior.import_id()
                )
            })
        };
        let present = fresh.get(name).unwrap_or(&Json::Null);
        let (had_default, has_default) = (
            request.when.hold(fresh, fresh),
            request.when.hold(&after, &after),
        );
        let value = match wanted.removed.get(name) {
            Some(Removal::ResetFromCloud) if has_default => read().await?,
            Some(Removal::ResetFromCloud) => Json::Null,
            _ if resolved.value(name, Secrecy::ALL).is_some() => continue,
            // A value that nobody set comes and goes with its condition, as a port's default group does with port security.
            _ if has_default && !had_default && json::is_empty(present) => read().await?,
            _ if had_default
                && !has_default
                && !json::is_empty(present)
                && compare::same(attribute, &read().await?, present) =>
            {
                Json::Null
            }
            _ => continue,
        };
        resolved.removed.insert(name.clone(), Removal::Reset(value));
    }
    Ok(resolved)
}

async fn default_of(
    connection: &SignedInApi<'_>,
    prior: &Record,
    fresh: &Attributes,
    attribute: &Attribute,
    request: &RequestTemplate,
) -> Result<Json> {
    let mut address = prior.address();
    let named = request.placeholders().into_iter();
    (address.parameters)
        .extend(named.filter_map(|name| Some((name.into(), json::given(fresh, name)?.clone()))));
    let default = connection.api.read_attribute(request, &address).await?;
    ensure!(!default.is_null(), "the cloud shows none");
    Ok(match attribute.value_type {
        ValueType::List | ValueType::Set => json::elements(&default).into(),
        _ => default,
    })
}
