//! What every handler that talks to the cloud starts with.

use anyhow::{Context, Result};

use super::checks;
use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{MICROVERSION, REGION, WAIT};
use crate::catalog::{Address, Kind, Object};
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::http::Deadline;
use crate::plugin::{Call, Diagnostic, Value};
use crate::resources::timeouts::{self, Operation};

pub fn kind(call: &Call<Clouds>, arguments: &Value) -> Result<Kind> {
    checks::kind_of(call.context.openstack.catalog(), arguments)?
        .context("`service` and `type` must be known")
}

pub async fn api<'a>(
    call: &'a Call<Clouds>,
    given: &Given<'_>,
    settings: &Value,
) -> Result<Api<'a>> {
    let api = call.context.openstack.api(
        given.kind,
        settings.get(REGION).as_str(),
        settings.get(MICROVERSION).as_str(),
    );
    Ok(Deadline::until_cancelled(call.cancel.clone())
        .run(api)
        .await??
        .hiding(given.secrets()))
}

pub fn deadline(
    call: &Call<Clouds>,
    kind: &Kind,
    settings: &Value,
    operation: Operation,
) -> Deadline {
    Deadline::new(
        timeouts::configured(settings, operation).unwrap_or(kind.timeout()),
        call.cancel.clone(),
    )
}

pub fn waits(settings: &Value) -> bool {
    settings.get(WAIT).as_bool().unwrap_or(true)
}

/// Adds the given attributes that take a call of their own to read.
pub async fn complete(
    api: &Api<'_>,
    address: &Address,
    given: &Given<'_>,
    object: &mut Object,
    known: &Object,
) -> Result<()> {
    let names: Vec<&str> = given
        .from(Source::STORED)
        .map(|part| part.name)
        .filter(|name| given.kind.attribute(name).is_returned())
        .collect();
    api.complete(address, object, &names, known).await?;
    given.kind.fill_rest(object, &given.merged(Source::STORED));
    Ok(())
}

/// [`complete`] around a write, where nothing read earlier can be trusted.
pub async fn complete_afresh(
    api: &Api<'_>,
    address: &Address,
    given: &Given<'_>,
    object: &mut Object,
    deadline: &Deadline,
) -> Result<()> {
    deadline
        .run(complete(api, address, given, object, &Object::new()))
        .await?
}

/// Remembers what the server made of the attributes just sent, and warns of those that it did not keep.
pub fn note_echoes(
    call: &Call<Clouds>,
    config: &Given<'_>,
    memory: &mut Memory,
    object: &Object,
    was_sent: impl Fn(&str) -> bool,
) {
    memory.follow(config.kind, object);
    memory.hide_copies(config, object);
    for part in config
        .from(Source::STORED)
        .filter(|part| was_sent(part.name))
    {
        // Without a wait, the server may just not be done.
        if !memory.note_echo(config, part, object)
            || !(waits(config.arguments) || config.kind.status.is_none())
        {
            continue;
        }
        let has = memory
            .echoes
            .get(part.name)
            .map(|echo| &echo.read)
            .filter(|read| !read.is_null());
        let outcome = has.map_or("shows no value".into(), |read| {
            format!(
                "has {}",
                crate::http::scrub(
                    &read.to_string(),
                    config.secrets().iter().map(String::as_str)
                )
            )
        });
        let detail = format!(
            "The server took the request but {outcome} for {:?} of {}. It ignored the value or chose another. \
             Plans accept what it has now; check that this is what you want.",
            part.key, config.kind
        );
        call.report(Diagnostic::warning("The server did not keep a value", detail).at(part.path()));
    }
}
