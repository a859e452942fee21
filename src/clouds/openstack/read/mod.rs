//! Reading one object: alone, together with other reads and polls, or from what a refresh has read already.
//! The public modules find objects by their values and names.

pub mod adopt;
mod ahead;
pub mod defaults;
pub mod hazards;
pub mod key;
pub mod names;
pub mod ownership;
pub mod quotas;
pub mod search;
mod server_ports;
#[cfg(test)]
mod tests;
pub mod this_run;
mod together;
mod witnesses;

use std::sync::Arc;
use std::time::Duration;

use futures::future::BoxFuture;
use serde_json::Value;

use self::ahead::ReadAhead;
use self::server_ports::ServerPorts;
use self::together::{Answer, Together};
use self::witnesses::Witnesses;
use crate::catalog::hooks::server_interfaces::{self, INTERFACES, Interface};
use crate::catalog::{
    Address, Attribute, Attributes, Form, Operation, Progress, RequestTemplate, json, template,
    wire,
};
use crate::clouds::openstack::batching::per_key::PerKey;
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::errors::vanished;
use crate::clouds::openstack::wire::listing::{self, Found};
use crate::clouds::openstack::wire::reply;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http::{Query, Result};

/// What the reads of one provider block share.
pub(super) struct SharedReads {
    is_enabled: bool,
    /// By type, region, microversion and parent.
    collections: PerKey<Collection>,
    witnesses: Witnesses,
    server_ports: ServerPorts,
}

#[derive(Default)]
struct Collection {
    together: Together,
    ahead: ReadAhead,
}

impl SharedReads {
    pub fn new(is_enabled: bool) -> Self {
        Self {
            is_enabled,
            collections: PerKey::default(),
            witnesses: Witnesses::default(),
            server_ports: ServerPorts::default(),
        }
    }
}

/// How much of an object a read has to show.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Need {
    Whole,
    /// While it is busy, the status will do.
    WholeOnceSettled,
    Status,
}

/// Reads the objects of one type.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    pub client: TypeClient<'a>,
    shared: &'a SharedReads,
}

impl<'a> Reader<'a> {
    pub fn new(client: TypeClient<'a>, shared: &'a SharedReads) -> Self {
        Self { client, shared }
    }

    /// The reader of the type that an attribute refers to.
    pub async fn referred(&self, attribute: &str) -> Result<Option<Self>> {
        let client = self.client.referred(attribute).await?;
        Ok(client.map(|client| Self::new(client, self.shared)))
    }

    /// The reader of another `service/type`.
    pub async fn of_type(&self, name: &str) -> Result<Self> {
        Ok(Self::new(self.client.of_type(name).await?, self.shared))
    }

    /// Like [`Self::read`], but the answer may rest on what was read earlier in this run, with no write since.
    /// `known` is the object as last seen.
    pub async fn refresh(
        &self,
        address: &Address,
        known: &Attributes,
    ) -> Result<Option<Attributes>> {
        if self.shared.witnesses.confirm(&self.client, known) {
            return Ok(self.located(known.clone(), address));
        }
        let Some(collection) = self.collection_of(address) else {
            return self.read(address).await;
        };
        let (type_, writes) = (&self.client.type_, self.client.service.writes());
        let listed = (collection.ahead.take(&self.client, address).await)
            .and_then(|listed| type_.listed_as_read(listed, known, self.client.microversion));
        let object = match listed {
            Some(object) => self.located(object, address),
            None => {
                let object = match type_.id_filter {
                    Some(_) => self.read(address).await?,
                    // Any list that pays has been read ahead.
                    None => self.read_alone(address).await?,
                };
                (object.iter()).for_each(|object| collection.ahead.note_project(type_, object));
                object
            }
        };
        if let Some(object) = &object {
            (self.shared.witnesses).note(&self.client, &address.id, object, writes);
        }
        Ok(object)
    }

    /// The object as it is now, or `None` if the service says that it is gone.
    pub async fn read(&self, address: &Address) -> Result<Option<Attributes>> {
        if self.list_is_whole()
            && let Some(outcome) = self.read_together(address, None, Need::Whole).await
        {
            return outcome;
        }
        self.read_alone(address).await
    }

    /// Takes about as long as `pause`, or less if a round of polls starts sooner. Gives what that round read,
    /// or `None` if the object needs [`Self::read_alone`].
    pub async fn poll(
        &self,
        address: &Address,
        pause: Duration,
        need: Need,
    ) -> Option<Result<Option<Attributes>>> {
        self.read_together(address, Some(pause), need).await
    }

    async fn read_together(
        &self,
        address: &Address,
        pause: Option<Duration>,
        need: Need,
    ) -> Option<Result<Option<Attributes>>> {
        let collection = self.collection_of(address);
        let Some(collection) = collection.filter(|collection| collection.together.works()) else {
            tokio::time::sleep(pause.filter(|pause| !pause.is_zero())?).await;
            return None;
        };
        let alone = |address: Address| async move { self.read_alone(&address).await };
        match (collection
            .together
            .read(&self.client, address, pause, alone))
        .await
        {
            Answer::Read(outcome) => Some(outcome),
            Answer::Listed(object) => {
                let suffices = match self.client.type_.progress(&object) {
                    // Only a read may give the reason.
                    Progress::Failed => false,
                    Progress::Busy if need != Need::Whole => true,
                    _ if need == Need::Status => true,
                    _ => self.list_is_whole() && !self.client.type_.is_partial(&object),
                };
                suffices.then(|| Ok(self.located(object, address)))
            }
            Answer::AskAlone => None,
        }
    }

    /// Whether a listed object has every attribute that its own read would show.
    fn list_is_whole(&self) -> bool {
        let TypeClient {
            type_,
            microversion,
            ..
        } = &self.client;
        type_.list_matches_read && type_.not_in_list(*microversion).next().is_none()
    }

    fn located(&self, object: Attributes, address: &Address) -> Option<Attributes> {
        reply::located(&self.client.type_, object, address)
    }

    /// A fresh read, with those of `names` that have a call of their own.
    pub async fn read_with(&self, address: &Address, names: &[&str]) -> Result<Option<Attributes>> {
        let Some(mut object) = self.read(address).await? else {
            return Ok(None);
        };
        (self.complete(address, &mut object, names, &Attributes::new())).await?;
        Ok(Some(object))
    }

    /// Like [`Self::read_with`], for an object that has to be there.
    pub async fn read_existing(&self, address: &Address, names: &[&str]) -> Result<Attributes> {
        let object = self.read_with(address, names).await?;
        object.ok_or_else(|| vanished(&self.client.type_, address))
    }

    /// Adds the attributes among `names` that have a call of their own. `known` is the object as last seen.
    pub async fn complete(
        &self,
        address: &Address,
        object: &mut Attributes,
        names: &[&str],
        known: &Attributes,
    ) -> Result<()> {
        for &name in names {
            if server_interfaces::is_interfaces(&self.client.type_, name) {
                Box::pin(self.add_interfaces(address, object, known)).await;
            }
            let attribute = self.client.type_.attribute(name);
            let Some(call) = attribute.own_read() else {
                continue;
            };
            let mut value = match self.client.type_.unchanged(name, known, object) {
                Some(value) => value.clone(),
                None => {
                    // An object that was found by its id alone tells what else its URLs hold.
                    let mut parameters = self.client.type_.parameters_in(object);
                    parameters.extend(address.parameters.clone());
                    let id = address.id.clone();
                    (self.read_attribute(call, &Address { id, parameters })).await?
                }
            };
            // The call may give away a key that the object masks.
            if let Some(read @ Value::Object(_)) = object.get(name) {
                attribute.drop_masked_keys(&mut value, read);
            }
            object.insert(name.into(), wire::converted(attribute, value));
        }
        Ok(())
    }

    /// Leaves them out if Neutron does not answer, since a server can be managed without it.
    async fn add_interfaces(&self, address: &Address, server: &mut Attributes, known: &Attributes) {
        let interfaces = match server_interfaces::of(known) {
            Some(known) if server_interfaces::are_confirmed(server, &known) => Ok(known),
            _ => self.interfaces(address, server).await,
        };
        match interfaces {
            Ok(all) => drop(server.insert(INTERFACES.into(), server_interfaces::to_json(&all))),
            Err(error) => tracing::debug!("cannot read the ports of {}: {error}", address.id),
        }
    }

    /// The interfaces of a server that has just been read.
    async fn interfaces(&self, address: &Address, server: &Attributes) -> Result<Vec<Interface>> {
        let (client, shared) = (
            self.client.of_type(server_interfaces::PORT).await?,
            self.shared,
        );
        let ports = (shared
            .server_ports
            .of(&client, &address.id, shared.is_enabled))
        .await?;
        let mut interfaces = server_interfaces::from_ports(server, &ports);
        for one in (interfaces.iter_mut()).filter(|one| one.network_name.is_none()) {
            let networks = self.of_type(server_interfaces::NETWORK).await?;
            let network = networks.read(&Address::of(&one.network_id)).await?;
            one.network_name = network.and_then(|network| json::text(network.get("name")?));
        }
        Ok(interfaces)
    }

    /// Like [`Self::complete`] for all attributes that are `wanted`, except those that the cloud will not show.
    pub async fn complete_all(
        &self,
        address: &Address,
        object: &mut Attributes,
        wanted: fn(&Attribute) -> bool,
        known: &Attributes,
    ) -> Result<()> {
        for (name, attribute) in &self.client.type_.attributes {
            if wanted(attribute)
                && let Err(error) = self.complete(address, object, &[name], known).await
                && (!matches!(error.status(), Some(400..500)) || error.is_transient())
            {
                return Err(error);
            }
        }
        Ok(())
    }

    /// Adds to a listed object what only a read, or a call of an attribute's own, shows.
    pub async fn enrich(&self, found: &mut Found, wanted: fn(&Attribute) -> bool) -> Result<()> {
        let (type_, Found { address, object }) = (&self.client.type_, found);
        if !self.list_is_whole() && type_.allows(Operation::Read) && !address.id.is_empty() {
            object.extend(self.read(address).await?.unwrap_or_default());
        }
        (self.complete_all(address, object, wanted, &Attributes::new())).await
    }

    /// The value that one of an attribute's own calls gives. Null if the server has none.
    pub async fn read_attribute(&self, call: &RequestTemplate, address: &Address) -> Result<Value> {
        let invocation = Invocation {
            template: call,
            ..Invocation::of(&self.client.type_, Operation::Read, address.values())
        };
        let request = invocation.request(&self.client).await?;
        let reply = match self.client.send(request).await {
            Err(error) if error.is_gone() => return Ok(Value::Null),
            other => other?,
        };
        if call.reply_is_text {
            return Ok(str::from_utf8(reply.bytes()).ok().into());
        }
        let path = call.reply.as_deref().unwrap_or_default();
        Ok(json::take(reply.into_json()?, path).unwrap_or_default())
    }

    /// `None` where a list cannot stand in for a read.
    fn collection_of(&self, address: &Address) -> Option<Arc<Collection>> {
        let type_ = &self.client.type_;
        let can_share = self.shared.is_enabled
            && type_.list_matches_read
            && type_.form == Form::Collection
            && type_.allows(Operation::List);
        can_share.then(|| (self.shared.collections).get(self.client.batch_key(&address.parameters)))
    }

    /// Like [`Self::read`], with a request of its own.
    pub fn read_alone<'b>(
        &'b self,
        address: &'b Address,
    ) -> BoxFuture<'b, Result<Option<Attributes>>> {
        // Every wait holds several of these, which unboxed would take much of a stack.
        Box::pin(self.read_or_find(address))
    }

    async fn read_or_find(&self, address: &Address) -> Result<Option<Attributes>> {
        let outcome = if self.client.type_.allows(Operation::Read) {
            self.read_at_its_url(address).await.map(Some)
        } else {
            let found = self.find_in_list(address).await;
            found.map(|found| found.map(|found| found.object))
        };
        match outcome {
            Err(error) if error.is_gone() => Ok(None),
            outcome => Ok(outcome?.and_then(|object| self.located(object, address))),
        }
    }

    /// A stack's URL holds its name, which an import by id does not know. The usual URL redirects there,
    /// but behind a proxy to another host or without the proxy's prefix, so the list is asked first.
    async fn read_at_its_url(&self, address: &Address) -> Result<Attributes> {
        let type_ = &self.client.type_;
        let call = type_.call(Operation::Read);
        let is_missing = |name: &str| {
            !type_.is_identifying(name) && json::given(&address.parameters, name).is_none()
        };
        if !(call.path.iter()).any(|path| template::parameters(path).any(is_missing)) {
            return self.get(call, address).await;
        }
        if let Some(found) = self.find_in_list(address).await? {
            return self.get(call, &found.address).await;
        }
        let at_usual_url = RequestTemplate {
            path: None,
            ..call.clone()
        };
        self.get(&at_usual_url, address).await
    }

    async fn get(&self, call: &RequestTemplate, address: &Address) -> Result<Attributes> {
        let invocation = Invocation {
            template: call,
            ..Invocation::of(&self.client.type_, Operation::Read, address.values())
        };
        let request = invocation.request(&self.client).await?;
        reply::object_in(&self.client.type_, &self.client.send(request).await?)
    }

    async fn find_in_list(&self, address: &Address) -> Result<Option<Found>> {
        let type_ = &self.client.type_;
        let is_it = |found: &Found| match type_.form {
            Form::Collection => found.address.id == address.id,
            Form::Singleton | Form::Link => type_.has_values(&address.parameters, &found.object),
        };
        let listed = listing::all(&self.client, &address.parameters, Query::new()).await?;
        Ok(listed.into_iter().find(is_it))
    }
}
