//! Attaching and detaching a server's interfaces.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::{Value, json};

use super::body;
use crate::catalog::hooks::server_interfaces::{ATTACHMENT, Interface, PORT};
use crate::catalog::hooks::server_networks::{
    FIXED_IP, InterfaceWrites, NETWORK_ID, PORT_ID, TAG, field, is_named_by,
};
use crate::catalog::{Address, Attributes, Operation, json, template, wire};
use crate::clouds::openstack::ordering::writer::WriteContext;
use crate::clouds::openstack::wire::request::Invocation;
use crate::clouds::openstack::wire::{reply, versions};
use crate::clouds::openstack::write::detach;

const GROUPS: &str = "security_groups";
const PORT_GROUPS: &str = "security_group_ids";

/// `change` is an [`InterfaceWrites`]. New interfaces come first, so that one which is refused costs none.
pub(super) async fn write(
    context: WriteContext<'_>,
    server: &Address,
    change: &Value,
    configured: &Attributes,
) -> Result<()> {
    let InterfaceWrites { attach, detach } = InterfaceWrites::deserialize(change)?;
    let deadline = context.deadline;
    let reader = &(deadline.run(context.reader.of_type(ATTACHMENT))).await??;
    let parent = Attributes::from_iter([("server_id".to_owned(), server.id.as_str().into())]);
    let writer = WriteContext { reader, ..context }
        .writer_for(&parent)
        .await?;
    let mut requests = Vec::new();
    for element in &attach {
        let request = request_for(element);
        requests.push(versions::offered(&reader.client, &request, Operation::Create).await?);
    }
    let groups = match requests.iter().any(|one| one.contains_key("net_id")) {
        true => (deadline.run(group_ids(context, server, configured))).await??,
        false => None,
    };

    let (in_the_way, others): (Vec<&Interface>, Vec<&Interface>) =
        (detach.iter()).partition(|old| attach.iter().any(|new| is_named_by(new, old)));
    for interface in in_the_way {
        detach::interface(context, server, interface).await?;
    }
    let type_ = &reader.client.type_;
    for request in requests {
        let (subject, is_new_port) = (Value::from(request.clone()), request.contains_key("net_id"));
        let invocation = Invocation::of(type_, Operation::Create, parent.clone()).carrying(request);
        let answer = (writer.send(&invocation).await)
            .with_context(|| format!("cannot attach the interface {subject}"))?;
        if let Some(groups) = groups.as_ref().filter(|_| is_new_port) {
            let attached = reply::object_in(type_, &answer)?;
            let id = attached.get(template::ID).and_then(json::text);
            let id = id.context("Nova's answer names no port")?;
            let written = set_groups(context, &id, groups).await;
            written.with_context(|| format!("cannot set the security groups of the port {id}"))?;
        }
    }
    for interface in others {
        detach::interface(context, server, interface).await?;
    }
    Ok(())
}

fn request_for(element: &Value) -> Attributes {
    let given = |name| field(element, name).map(Value::from);
    let fields = match given(PORT_ID) {
        Some(port_id) => vec![("port_id", Some(port_id))],
        None => vec![
            ("net_id", given(NETWORK_ID)),
            ("fixed_ips", given(FIXED_IP).map(|address| json!([address]))),
        ],
    };
    (fields.into_iter().chain([(TAG, given(TAG))]))
        .filter_map(|(name, value)| Some((name.to_owned(), value?)))
        .collect()
}

/// The configured groups that the server has now. The update adds any others later, to all of its ports.
async fn group_ids(
    context: WriteContext<'_>,
    server: &Address,
    configured: &Attributes,
) -> Result<Option<Value>> {
    let attribute = context.reader.client.type_.attribute(GROUPS);
    let list = attribute.own_writes().and_then(|via| via.list.as_ref());
    let Some((wanted, list)) = json::given(configured, GROUPS).zip(list) else {
        return Ok(None);
    };
    let wanted = wire::converted(attribute, wanted.clone());
    let is_wanted = |group: &&Value| {
        let mut words = json::elements(&wanted).iter().map(|one| &one["name"]);
        words.any(|word| *word == group["id"] || *word == group["name"])
    };
    let listed = context.reader.read_attribute(list, server).await?;
    let groups = listed.as_array().into_iter().flatten().filter(is_wanted);
    let mut ids: Vec<String> = groups.filter_map(|it| json::text(&it["id"])).collect();
    ids.sort();
    ids.dedup();
    Ok(Some(ids.into()))
}

/// Unlike a create, an attach gives the port that it makes the project's default group.
async fn set_groups(context: WriteContext<'_>, port_id: &str, groups: &Value) -> Result<()> {
    let (deadline, address) = (context.deadline, Address::of(port_id));
    let reader = &deadline.run(context.reader.of_type(PORT)).await??;
    let port = deadline.run(reader.read_existing(&address, &[])).await??;
    let changes = Attributes::from_iter([(PORT_GROUPS.to_owned(), groups.clone())]);
    let takes_groups = port.get("is_port_security_enabled") != Some(&Value::Bool(false));
    if !takes_groups || reader.client.type_.has_values(&changes, &port) {
        return Ok(());
    }
    let writer = WriteContext { reader, ..context }.writer_for(&port).await?;
    body::write(&writer, &address, &changes, &changes, &port).await
}
