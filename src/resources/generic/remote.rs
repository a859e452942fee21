//! What every handler that talks to the cloud starts with.

use anyhow::{Context, Result};

use super::checks;
use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{MICROVERSION, REGION, WAIT};
use crate::catalog::{Address, Attributes, TypeRef};
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::http::Deadline;
use crate::plugin::{Diagnostic, HandlerContext, Value};
use crate::resources::timeouts::{self, Operation};

pub fn type_ref(call: &HandlerContext<Clouds>, arguments: &Value) -> Result<TypeRef> {
    checks::type_of(call.context.openstack.catalog(), arguments)?
        .context("`service` and `type` must be known")
}

pub async fn api<'a>(
    call: &'a HandlerContext<Clouds>,
    given: &Given<'_>,
    settings: &Value,
) -> Result<Api<'a>> {
    let api = call.context.openstack.api(
        given.type_,
        settings.get(REGION).as_str(),
        settings.get(MICROVERSION).as_str(),
    );
    Ok(Deadline::until_cancelled(call.cancel.clone())
        .run(api)
        .await??
        .hiding(given.secrets()))
}

pub fn deadline(
    call: &HandlerContext<Clouds>,
    type_: &TypeRef,
    settings: &Value,
    operation: Operation,
) -> Deadline {
    Deadline::new(
        timeouts::configured(settings, operation).unwrap_or(type_.timeout()),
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
    object: &mut Attributes,
    known: &Attributes,
) -> Result<()> {
    let names: Vec<&str> = given
        .from(Source::STORED)
        .map(|part| part.name)
        .filter(|name| given.type_.attribute(name).is_returned())
        .collect();
    api.complete(address, object, &names, known).await?;
    given.type_.fill_rest(object, &given.merged(Source::STORED));
    Ok(())
}

/// [`complete`] around a write, where nothing read earlier can be trusted.
pub async fn complete_afresh(
    api: &Api<'_>,
    address: &Address,
    given: &Given<'_>,
    object: &mut Attributes,
    deadline: &Deadline,
) -> Result<()> {
    deadline
        .run_with_grace(complete(api, address, given, object, &Attributes::new()))
        .await?
}

/// Remembers what the server made of the attributes just sent, and warns of those that it did not keep.
pub fn note_echoes(
    call: &HandlerContext<Clouds>,
    config: &Given<'_>,
    memory: &mut Memory,
    object: &Attributes,
    was_sent: impl Fn(&str) -> bool,
) {
    memory.follow(config.type_, object);
    memory.hide_copies(config, object);
    for part in config
        .from(Source::STORED)
        .filter(|part| was_sent(part.name))
    {
        // Without a wait, the server may just not be done.
        if !memory.note_echo(config, part, object)
            || !(waits(config.arguments) || config.type_.status.is_none())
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
            part.key, config.type_
        );
        call.report(Diagnostic::warning("The server did not keep a value", detail).at(part.path()));
    }
}
