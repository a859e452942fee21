//! Taking an interface off a server.

use std::time::Duration;

use anyhow::{Context, Result, anyhow};

use crate::catalog::hooks::attached_port;
use crate::catalog::hooks::server_interfaces::{self, ATTACHMENT, INTERFACES, Interface};
use crate::catalog::{Address, Attributes, Hook, Operation, template};
use crate::clouds::openstack::ordering::wait::Watch;
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::wire::request::Invocation;

/// Nova shows nothing of a detach that it has given up, and by default asks a guest for less than this long.
const TIME_TO_DETACH: Duration = Duration::from_secs(240);
/// Nova's `addresses` follow Neutron.
const TIME_TO_CATCH_UP: Duration = Duration::from_secs(15);

/// `context` is the server's.
pub async fn interface(
    context: WriteContext<'_>,
    server: &Address,
    interface: &Interface,
) -> Result<()> {
    let (id, deadline) = (&interface.port_id, context.deadline);
    let reader = &deadline.run(context.reader.of_type(ATTACHMENT)).await??;
    let values = [("server_id", &server.id), (template::ID, id)];
    let values = Attributes::from_iter(values.map(|(name, id)| (name.into(), id.as_str().into())));
    let writer = WriteContext { reader, ..context }
        .writer_for(&values)
        .await?;
    let invocation = Invocation::of(&reader.client.type_, Operation::Delete, values);
    (writer.send(&invocation).await.map(drop))
        .or_else(|error| if error.is_gone() { Ok(()) } else { Err(error) })
        .with_context(|| format!("cannot detach the port {id} from the server {}", server.id))?;

    let mut watch = Watch::new(context.reader, server, deadline).with_first_pause();
    let detached = watch.until(&[INTERFACES], |look, elapsed| {
        let Some(look) = look else {
            return Some(Ok(()));
        };
        let is_free = server_interfaces::of(&look.object)
            .is_some_and(|all| all.iter().all(|one| one.port_id != *id));
        match is_free {
            true if server_interfaces::is_shown(&look.object, interface) => {
                (elapsed >= TIME_TO_CATCH_UP).then_some(Ok(()))
            }
            true => Some(Ok(())),
            false => (elapsed >= TIME_TO_DETACH).then(|| {
                Err(anyhow!(
                    "Nova took the request to detach the port {id} from the server {}, and it is still attached. \
                     The guest may not have let go of it. Stop the server, then apply again.",
                    server.id
                ))
            }),
        }
    });
    detached.await?
}

/// For an object whose delete was forbidden. False unless it is a port that a server had.
pub async fn from_its_server(context: WriteContext<'_>, address: &Address) -> Result<bool> {
    let (own, deadline) = (context.reader, context.deadline);
    if !own.client.type_.has_hook(Hook::AttachedPort) {
        return Ok(false);
    }
    let Ok(Some(port)) = deadline.run(own.read(address)).await? else {
        return Ok(false);
    };
    let Some(server_id) = attached_port::server_of(&port) else {
        return Ok(false);
    };
    let reader = &deadline.run(own.of_type("compute/server")).await??;
    let server = Address::of(server_id);
    for one in &server_interfaces::from_ports(&Attributes::new(), &[port]) {
        interface(WriteContext { reader, ..context }, &server, one).await?;
    }
    Ok(true)
}
