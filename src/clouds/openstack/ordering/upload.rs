//! A step that gives an object its data, which the service takes only once.

use serde_json::Value;

use super::wait::Watch;
use super::writer::Writer;
use crate::catalog::{Address, Attributes, Place, RequestTemplate, ResourceType, json};
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::wire::retry::{Patience, Tried, retry};
use crate::http::Result;

pub fn is_upload(step: &RequestTemplate) -> bool {
    (!step.content.is_empty() || step.download.is_some()) && !step.until.is_empty()
}

/// After a lost answer, looks whether the data has been stored before it sends it again.
pub async fn send(
    writer: &Writer<'_>,
    step: &RequestTemplate,
    address: &Address,
    values: &Attributes,
) -> Result<()> {
    let type_ = &writer.reader.client.type_;
    let invocation = &Invocation::step(type_, step, values.clone()).repeatable(false);
    let attempt = |earlier: u32| async move {
        let error = match writer.send(invocation).await {
            Ok(_) => return Ok(Tried::Done(())),
            Err(error) if error.may_have_acted() && error.is_transient() => error,
            // The earlier attempt has arrived after all.
            Err(error) if earlier > 0 && error.is_conflict() => error,
            Err(error) => return Err(error),
        };
        let watch = Watch::new(writer.reader, address, writer.deadline);
        let object = watch.until_settled(&[]).await?.unwrap_or_default();
        if !step.until.hold(&object, values) {
            return Ok(Tried::Again(error, Patience::Attempts(8)));
        }
        // A connection that broke midway may have left only a part. A gateway times out after the last byte.
        let is_whole = match length(type_, step, values).await {
            Some(length) => object.get("size").and_then(Value::as_u64) == Some(length),
            None => earlier == 0 && error.status() == Some(504),
        };
        match is_whole {
            true => Ok(Tried::Done(())),
            false => Err(error),
        }
    };
    retry(writer.deadline, attempt).await
}

/// `None` for what is passed on from another server.
async fn length(type_: &ResourceType, step: &RequestTemplate, values: &Attributes) -> Option<u64> {
    let name = (step.content.iter()).find(|name| json::given(values, name).is_some())?;
    let text = values.get(name)?.as_str()?;
    match type_.attribute(name).place {
        Place::File => Some(tokio::fs::metadata(text).await.ok()?.len()),
        _ => Some(text.len() as u64),
    }
}
