//! Keeping every request and value within the microversion in use.

use super::client::TypeClient;
use crate::catalog::{Attributes, Microversion, Operation, RequestTemplate, Requirement};
use crate::http::{Error, Result};

/// The microversion for one call. Fails if the cloud lacks the call.
pub async fn of_call(
    client: &TypeClient<'_>,
    call: &RequestTemplate,
    subject: &str,
) -> Result<Option<Microversion>> {
    let needs = Requirement {
        name: subject.to_owned(),
        since: call.since,
        removed_in: call.removed_in,
    };
    let client = &*client.raised_to(call.since).await?;
    require(client, &needs).await?;
    let Some(own) = call.microversion.as_deref().map(str::parse).transpose()? else {
        return Ok(client.microversion);
    };
    if Some(own) <= client.described_microversion {
        return Ok(client.microversion.min(Some(own)));
    }
    client.service.microversion(subject, Some(own), None).await
}

/// `attributes` without those that the cloud lacks and that ask for nothing. Any other that it lacks is an
/// error, since some services would drop it in silence.
pub async fn offered(
    client: &TypeClient<'_>,
    attributes: &Attributes,
    operation: Operation,
) -> Result<Attributes> {
    let type_ = &client.type_;
    let mut offered = Attributes::new();
    'attributes: for (name, value) in attributes {
        let (attribute, subject) = (type_.attribute(name), format!("`{name}` of {type_}"));
        for mut needs in attribute.requirements(name, value) {
            needs.name = format!("`{}` of {type_}", needs.name);
            match require(client, &needs).await {
                Err(_) if attribute.asks_for_nothing(value) => continue 'attributes,
                outcome => outcome?,
            }
        }
        if operation == Operation::Update || !value.is_null() {
            for call in type_.calls_to_write(name, operation) {
                of_call(client, call, &format!("writing {subject}")).await?;
            }
        }
        offered.insert(name.clone(), value.clone());
    }
    Ok(offered)
}

pub async fn require(client: &TypeClient<'_>, needs: &Requirement) -> Result<()> {
    let (subject, service) = (&needs.name, &client.type_.service.name);
    let in_use = client
        .microversion
        .map_or("none".to_owned(), |version| version.to_string());
    if let Some(since) = needs
        .since
        .filter(|since| client.microversion < Some(*since))
    {
        client
            .service
            .ceiling()
            .await?
            .require(service, subject, since)?;
        let problem = format!(
            "{subject} needs microversion {since} of {service}, but {in_use} was asked for"
        );
        return Err(Error::setup(problem)
            .with_next_step("Ask for a newer microversion, or leave this out."));
    }
    match needs
        .removed_in
        .filter(|removed| client.microversion >= Some(*removed))
    {
        Some(removed) => {
            let problem = format!(
                "{subject} was removed in microversion {removed} of {service}, and {in_use} is in use"
            );
            Err(Error::setup(problem)
                .with_next_step("Ask for an older microversion, or leave this out."))
        }
        None => Ok(()),
    }
}
