//! Actions that take several requests, each with a condition and a wait.

use anyhow::{Result, anyhow};
use serde_json::Value;

use super::course::{Course, Outlook, TIME_TO_SHOW};
use super::upload;
use super::wait::{self, Watch};
use super::writer::Writer;
use crate::catalog::{Address, Attributes, Conditions, RequestTemplate, json, template};
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::errors::vanished;
use crate::clouds::openstack::wire::request::{self, Invocation};
use crate::http::{self, Response};

/// Takes those steps whose conditions hold, and gives the object as last seen. `extra` adds to the
/// object's attributes in templates.
pub async fn run(
    writer: &Writer<'_>,
    steps: &[RequestTemplate],
    address: &Address,
    mut object: Attributes,
    extra: &Attributes,
) -> Result<Attributes> {
    for step in steps {
        take(writer, step, address, &mut object, extra).await?;
    }
    Ok(object)
}

/// Takes one step if its condition holds, and gives its answer. `object` becomes the object as last seen.
pub async fn take(
    writer: &Writer<'_>,
    step: &RequestTemplate,
    address: &Address,
    object: &mut Attributes,
    extra: &Attributes,
) -> Result<Option<Response>> {
    let client = &writer.reader.client;
    let mut values = values_for(address, object, extra);
    for (name, fetch) in &step.look_up {
        let value = match writer
            .deadline
            .run(request::fetched(client, fetch, &values))
            .await?
        {
            Err(error) if matches!(error.status(), Some(403..=405)) => Value::Null,
            outcome => outcome?,
        };
        values.insert(name.clone(), value);
    }
    if step.for_each.is_none() && !step.when.hold(&values, &values) {
        return Ok(None);
    }
    if let Some(line) = &step.progress {
        writer.report(template::render_text(line, &values).unwrap_or_else(|| line.clone()));
    }
    let mut answer = None;
    if let Some(list) = &step.for_each {
        for item in json::given(&values, list).map_or(&[][..], json::elements) {
            let mut values = values.clone();
            values.insert(template::ITEM.into(), item.clone());
            if !step.when.hold(&values, &values) {
                continue;
            }
            match writer
                .send(&Invocation::step(&client.type_, step, values))
                .await
            {
                Err(error) if !error.is_gone() => return Err(error.into()),
                outcome => answer = outcome.ok(),
            }
        }
    } else if upload::is_upload(step) {
        upload::send(writer, step, address, &values).await?;
    } else {
        let invocation = Invocation::step(&client.type_, step, values.clone());
        // Someone else may finish a change that is between its steps, so look before sending such a step again.
        let looks_first = extra.contains_key(template::VALUE) && step.shows_when_due();
        let sent = match looks_first {
            true => writer.take_turn().await?.send_once(&invocation).await,
            false => writer.send(&invocation).await,
        };
        match sent {
            Ok(reply) => answer = Some(reply),
            Err(error) if is_taken_already(writer, step, address, extra, &error).await => {}
            Err(error) if looks_first && error.is_conflict() => {
                answer = Some(writer.send(&invocation).await?);
            }
            Err(error) => return Err(error.into()),
        }
    }
    if !step.until.is_empty() {
        *object = until_done(writer, step, address, &values).await?;
    }
    Ok(answer)
}

/// What a step's templates and conditions see.
pub fn values_for(address: &Address, object: &Attributes, extra: &Attributes) -> Attributes {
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
    // What was looked up is missing from the object, so `when` would seem to have stopped holding.
    let depends_on_object =
        step.look_up.is_empty() && names.iter().any(|name| !extra.contains_key(*name));
    let may_be_late = matches!(error.status(), Some(400 | 409)) || error.may_have_acted();
    if !depends_on_object || !may_be_late || step.until.is_empty() {
        return false;
    }
    let mut watch = Watch::new(writer.reader, address, writer.deadline);
    let taken = watch.until(&names, |look, elapsed| {
        let Some(look) = look else {
            return Some(false);
        };
        let values = values_for(address, &look.object, extra);
        match step.when.hold(&values, &values) {
            true => (elapsed >= TIME_TO_SHOW).then_some(false),
            false => Some(true),
        }
    });
    taken.await.unwrap_or(false)
}

/// Waits for the step's `until`, and checks its `expect`. `values` holds the object before the step.
async fn until_done(
    writer: &Writer<'_>,
    step: &RequestTemplate,
    address: &Address,
    values: &Attributes,
) -> Result<Attributes> {
    let client = &writer.reader.client;
    let names = [step.until.names(), step.expect.names()].concat();
    let status = client.type_.own_status();
    let mut course = status.map(|status| Course::new(status, values, writer.was_only_accepted()));
    let mut watch = Watch::new(writer.reader, address, writer.deadline);
    let mut last_status = None;
    let done = watch.until(&names, |look, elapsed| {
        let Some(object) = look.map(|look| look.object) else {
            return Some(Err(anyhow!(vanished(&client.type_, address))));
        };
        if step.until.hold(&object, values) {
            return Some(match step.expect.hold(&object, values) {
                true => Ok(object),
                false => Err(gave_up(client, &step.expect, address, &object)),
            });
        }
        let course = course.as_mut()?;
        match course.see(&object, elapsed) {
            Outlook::Failed => return Some(Err(wait::failure(client, address, &object))),
            Outlook::ReadyAgain(time) if time >= TIME_TO_SHOW && course.has_old_status(&object) => {
                return Some(Err(gave_up(client, &step.until, address, &object)));
            }
            _ => {}
        }
        let now = status?.value(&object)?;
        if last_status.as_ref() != Some(&now) {
            writer.report(format!("Waiting; the status is {now}"));
            last_status = Some(now);
        }
        None
    });
    done.await?
}

/// Some actions fail by quietly returning to where they began.
fn gave_up(
    client: &TypeClient<'_>,
    unmet: &Conditions,
    address: &Address,
    object: &Attributes,
) -> anyhow::Error {
    let shown = |name| format!("{name} = {}", object.get(name).unwrap_or(&Value::Null));
    let shown: Vec<String> = unmet.names().into_iter().map(shown).collect();
    anyhow!(
        "the server took the request and then gave up, so {} has {}. {}\nMend the cause, then apply again.",
        client.type_.import_id(address),
        shown.join(", "),
        wait::reason(client, object)
    )
}
