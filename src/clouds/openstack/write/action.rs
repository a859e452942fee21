//! Carrying out one of the catalogue's actions on an object.

use anyhow::{Context, Result, anyhow};

use crate::catalog::action::{Action, INPUTS};
use crate::catalog::{Address, Attributes, json};
use crate::clouds::openstack::ordering::steps;
use crate::clouds::openstack::ordering::wait::{self, Watch};
use crate::clouds::openstack::ordering::writer::{Report, WriteContext};
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::versions;

pub async fn run(
    context: WriteContext<'_>,
    found: Found,
    action: &Action,
    given: &Attributes,
    report: Report<'_>,
) -> Result<()> {
    let (reader, deadline) = (context.reader, context.deadline);
    let Found {
        address,
        mut object,
    } = found;
    let inputs = action
        .inputs_for(given, &object)
        .map_err(anyhow::Error::msg)?;
    for (name, input) in &action.inputs {
        let value = inputs.get(name).into_iter();
        for needs in value
            .flat_map(|value| input.requirements(&format!("the input `{name}`"), value))
            .collect::<Vec<_>>()
        {
            versions::require(&reader.client, &needs).await?;
        }
    }
    let values = Attributes::from_iter([(INPUTS.to_owned(), inputs.into())]);
    let writer = context.writer_for(&object).await?.reporting_to(report);
    let mut answer = None;
    for step in &action.steps {
        answer = steps::take(&writer, step, &address, &mut object, &values).await?;
    }

    let (Some(made), Some(answer)) = (&action.makes, answer) else {
        return Ok(());
    };
    let id = json::at(answer.json()?, &made.reply).and_then(json::text);
    let id = id.with_context(|| format!("the answer does not name the new {}", made.type_name))?;
    report(format!("Waiting for {}/{id}", made.type_name));
    let (reader, address) = (reader.of_type(&made.type_name).await?, Address::of(id));
    let is_finished = |object: &Attributes| made.until.hold(object, object);
    let mut watch = Watch::new(&reader, &address, deadline).with_status_source();
    let finished = watch.until(&[], |look, _| {
        let Some(look) = look else {
            let name = format!("{}/{}", made.type_name, address.id);
            return Some(Err(anyhow!("the server gave up, and deleted {name}")));
        };
        match wait::has_ready_status(&reader.client, &address, look.status_source()) {
            Ok(is_ready) => (is_ready && is_finished(&look.object)).then_some(Ok(())),
            Err(failure) => Some(Err(failure)),
        }
    });
    finished.await?
}
