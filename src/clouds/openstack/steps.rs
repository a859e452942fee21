//! Actions that take several requests, each with a condition and a wait.

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::client::TypeClient;
use super::errors::vanished;
use super::request::Invocation;
use super::wait::{self, Watch};
use super::writer::Writer;
use crate::catalog::{Address, Attributes, Progress, RequestTemplate};
use crate::http;

/// Takes those steps whose conditions hold, and gives the object as last seen. `extra` adds to the
/// object's attributes in templates.
pub(super) async fn run(
    writer: &Writer<'_>,
    steps: &[RequestTemplate],
    address: &Address,
    mut object: Attributes,
    extra: &Attributes,
) -> Result<Attributes> {
    for step in steps {
        let values = values_for(address, &object, extra);
        if !step.when.hold(&values, &values) {
            continue;
        }
        let invocation = Invocation::step(&writer.reader.client.type_, step, values.clone());
        if let Err(error) = writer.send(&invocation).await
            && !is_taken_already(writer, step, address, extra, &error).await
        {
            return Err(error.into());
        }
        if !step.until.is_empty() {
            object = until_done(writer, step, address, &values).await?;
        }
    }
    Ok(object)
}

/// What a step's templates and conditions see.
pub(super) fn values_for(address: &Address, object: &Attributes, extra: &Attributes) -> Attributes {
    let mut values = object.clone();
    values.extend(address.values());
    values.extend(extra.clone());
    values
}

/// Whether a step failed only because it is no longer needed: the cloud or another client has taken it,
/// as when Nova confirms a resize by itself, or we have and the answer was lost. That can take a moment
/// to show. The step's `until` and `expect` then judge the outcome as usual.
async fn is_taken_already(
    writer: &Writer<'_>,
    step: &RequestTemplate,
    address: &Address,
    extra: &Attributes,
    error: &http::Error,
) -> bool {
    let names = step.when.names();
    let depends_on_object = names.iter().any(|name| !extra.contains_key(*name));
    let may_be_late = matches!(error.status(), Some(400 | 409)) || error.may_have_acted();
    if !depends_on_object || !may_be_late || step.until.is_empty() {
        return false;
    }
    let mut watch = Watch::new(writer.reader, address, writer.deadline);
    while let Ok(Some(object)) = watch.next(&names).await {
        let values = values_for(address, &object, extra);
        if !step.when.hold(&values, &values) {
            return true;
        }
        if !watch.is_early() {
            break;
        }
    }
    false
}

/// Waits for the step's `until`, and checks its `expect`.
async fn until_done(
    writer: &Writer<'_>,
    step: &RequestTemplate,
    address: &Address,
    values: &Attributes,
) -> Result<Attributes> {
    let client = &writer.reader.client;
    let names = [step.until.names(), step.expect.names()].concat();
    let mut watch = Watch::new(writer.reader, address, writer.deadline);
    loop {
        let object = (watch.next(&names).await?).ok_or_else(|| vanished(&client.type_, address))?;
        if step.until.hold(&object, values) {
            return match step.expect.hold(&object, values) {
                true => Ok(object),
                false => Err(gave_up(client, step, address, &object)),
            };
        }
        if client.type_.progress(&object) == Progress::Failed {
            return Err(wait::failure(client, address, &object));
        }
    }
}

/// Some actions fail by quietly returning to where they began.
fn gave_up(
    client: &TypeClient<'_>,
    step: &RequestTemplate,
    address: &Address,
    object: &Attributes,
) -> anyhow::Error {
    let shown = |name| format!("{name} = {}", object.get(name).unwrap_or(&Value::Null));
    let shown: Vec<String> = step.expect.names().into_iter().map(shown).collect();
    anyhow!(
        "the server took the request and then gave up, so {} has {}. {}\nMend the cause, then apply again.",
        client.type_.import_id(address),
        shown.join(", "),
        wait::reason(client, object)
    )
}
