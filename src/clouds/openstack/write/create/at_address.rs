//! Creating an object whose address is known beforehand: a link, or one with a chosen id or name.

use anyhow::Result;

use super::answer::{self, Created};
use crate::catalog::{Address, Attributes, Form, Operation, template};
use crate::clouds::lost_create;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::read::ownership::Ownership;
use crate::clouds::openstack::recovery::claim::LostCreate;
use crate::clouds::openstack::recovery::ledger::Ledger;
use crate::clouds::openstack::recovery::lost_create_error::{self, SearchResult};
use crate::clouds::openstack::wire::errors::Obstacle;
use crate::clouds::openstack::wire::listing::Found;
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::write::segments;
use crate::http::{self, Method};

/// `is_new_id` says that the id was made up just now, so that nothing can have it.
pub(super) async fn create(
    context: WriteContext<'_>,
    ledger: &Ledger,
    address: Address,
    attributes: &Attributes,
    is_new_id: bool,
) -> Result<Created> {
    let (reader, deadline) = (context.reader, context.deadline);
    let type_ = &reader.client.type_;
    let mut invocation =
        Invocation::of(type_, Operation::Create, address.values()).carrying(attributes.clone());
    let overwrites = is_put_to_own_url(&invocation)?;
    invocation.repeatable = Some(overwrites);
    // Swift would apply the condition to the object that a copy is made from.
    invocation.only_if_absent = type_.create_if_absent && !attributes.contains_key("copy_from");
    let was_free = is_new_id || check_free(context, &address, overwrites).await?;

    let ownership = deadline
        .run(Ownership::of(&reader.client, attributes))
        .await?;
    let writer = context.writer_for(attributes).await?;
    let entry = ledger.open(Attributes::from_iter([(
        template::ID.into(),
        address.id.as_str().into(),
    )]));
    let lost = match segments::upload(&writer, &invocation).await {
        Ok(reply) => {
            let created = answer::one(type_, &reply, attributes).unwrap_or_else(|unreadable| {
                let bare = Created::at(type_, address);
                // A PUT is often answered in prose, or not at all.
                if overwrites || reply.bytes().is_empty() {
                    return bare;
                }
                let Created {
                    address, object, ..
                } = bare;
                Created::recovered(type_, Found { address, object }, &unreadable)
            });
            entry.close(Some(&created.address));
            return Ok(created);
        }
        Err(error) if error.may_have_acted() => error,
        Err(error) => {
            entry.close(None);
            return Err(match error.status() {
                Some(412) if type_.create_if_absent => {
                    Obstacle::Exists(type_.import_id(&address)).into()
                }
                _ => error.into(),
            });
        }
    };

    if was_free {
        let claim = LostCreate {
            type_,
            sent: attributes,
            key: None,
            before: Some(&[]),
            entry: &entry,
            ownership: &ownership,
        };
        let look = || async {
            let object = reader.read(&address).await?;
            let address = address.clone();
            Ok(Vec::from_iter(
                object.map(|object| Found { address, object }),
            ))
        };
        if let Some(Ok(found)) = lost_create::prove(&[claim], look, deadline).await.pop() {
            entry.close(Some(&found.address));
            return Ok(Created::recovered(type_, found, &lost));
        }
    }
    Err(lost_create_error::new(
        context,
        ledger,
        attributes,
        &lost,
        SearchResult::At(address),
    )
    .await)
}

/// Fails if an object is there: a create that `overwrites` would take it over, and a destroy would then
/// delete it. False if that cannot be told, and the server will refuse a duplicate by itself.
async fn check_free(
    context: WriteContext<'_>,
    address: &Address,
    overwrites: bool,
) -> Result<bool> {
    let type_ = &context.reader.client.type_;
    if !type_.is_readable() || type_.form == Form::Singleton {
        return Ok(false);
    }
    match context.deadline.run(context.reader.read(address)).await? {
        Ok(None) => Ok(true),
        Ok(Some(_)) => Err(Obstacle::Exists(type_.import_id(address)).into()),
        // The create's own 400 will say better what is wrong with the name.
        Err(error) if error.status() == Some(400) => Ok(false),
        Err(error) if error.status() == Some(403) && !overwrites => Ok(false),
        Err(error) => Err(anyhow::Error::from(error).context(format!(
            "nothing was sent, since it is not known whether {} exists already",
            type_.import_id(address)
        ))),
    }
}

/// Such a create can be sent again, and replaces whatever is at the URL.
fn is_put_to_own_url(invocation: &Invocation<'_>) -> http::Result<bool> {
    let (type_, path) = (invocation.type_, invocation.path_template()?);
    let is_id = |name: &str| name == template::ID || type_.resolve(type_.id_field()) == Some(name);
    let is_own_url = type_.form != Form::Collection && invocation.template.path.is_none()
        || template::names(&path).any(is_id);
    Ok(invocation.method()? == Method::PUT && is_own_url)
}
