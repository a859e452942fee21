//! What the rest of the provider calls.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use tokio::time::timeout;

use super::batching::per_key::PerKey;
use super::ordering::fates::{FateLock, Fates};
use super::ordering::owner::Queues;
use super::ordering::wait;
use super::ordering::writer::{Report, WriteContext};
use super::read::hazards::Hazards;
use super::read::names::Names;
use super::read::quotas::Quotas;
use super::read::this_run::{Intent, PlannedObject};
use super::read::{Reader, SharedReads};
use super::read::{adopt, defaults, search};
use super::wire::client::TypeClient;
use super::wire::listing::{self, Found};
use super::wire::request::Invocation;
use super::wire::{reply, versions};
use super::write::create::{self, Created, Creates};
use super::write::update::{self, UpdateRequest};
use super::write::{action, delete, dependents};
use crate::catalog::action::Action;
use crate::catalog::{
    Address, Attribute, Attributes, Catalog, Microversion, Operation, RequestTemplate, TypeRef,
    json,
};
use crate::clouds::session::{Session, SignIn};
use crate::http::{Deadline, Query, Result};

const TIME_FOR_A_NAME: Duration = Duration::from_secs(20);

/// What all calls of one provider block share.
pub struct Engine {
    session: Arc<Session>,
    catalog: Catalog,
    reads: SharedReads,
    creates: Creates,
    queues: Queues,
    names: Names,
    fates: Fates,
    pub hazards: Hazards,
    pub quotas: Quotas,
    silent_services: PerKey<AtomicBool>,
}

impl Engine {
    /// With `merge_requests`, concurrent reads and creates share requests where the service allows it.
    pub fn new(session: Arc<Session>, catalog: Catalog, merge_requests: bool) -> Self {
        Self {
            session,
            catalog,
            reads: SharedReads::new(merge_requests),
            creates: Creates::new(merge_requests),
            queues: Queues::default(),
            names: Names::default(),
            fates: Fates::default(),
            hazards: Hazards::default(),
            quotas: Quotas::default(),
            silent_services: PerKey::default(),
        }
    }

    pub fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    /// Notes that a plan gives an object this name or id.
    pub fn note_planned(&self, type_: &TypeRef, word: &str, planned: PlannedObject) {
        self.names.this_run.note_planned(type_, word, planned);
    }

    /// Notes that a plan changes the object with this id, or with `None` makes a new one.
    pub fn note_changing(&self, type_: &TypeRef, id: Option<&str>) {
        self.names.this_run.note_changing(type_, id);
    }

    /// Notes what a plan means to do with an object. False if another plan means the opposite.
    pub fn note_intent(&self, type_: &TypeRef, id: &str, intent: Intent) -> bool {
        self.names.this_run.note_intent(type_, id, intent)
    }

    /// Whether this run has created the object with this id.
    pub fn has_made(&self, type_: &TypeRef, id: &str) -> bool {
        self.names.this_run.has_made(type_, id)
    }

    /// Whether this run has created an object, which only an apply does.
    pub fn has_made_any(&self) -> bool {
        self.names.this_run.has_made_any()
    }

    /// Whether a plan of this run gives an object of `service/type` this name or id.
    pub fn is_planned(&self, qualified: &str, word: &str, region: Option<&str>) -> bool {
        (self.catalog.qualified(qualified))
            .is_ok_and(|type_| !self.names.this_run.planned(&type_, word, region).is_empty())
    }

    /// The name of the object with this id, or empty text if it has none or is gone. Nothing depends on
    /// the answer, so a service that is slow to give it is not asked again in this run.
    pub async fn name_at(&self, type_: &TypeRef, region: Option<&str>, id: &str) -> Option<String> {
        let is_silent = (self.silent_services).get(format!("{} {region:?}", type_.service.name));
        if is_silent.load(Ordering::Relaxed) {
            return None;
        }
        let asking = async {
            let api = self.api(type_, region, None).await.ok()?;
            self.names.name_at(&api.reader, id).await.ok()
        };
        let name = timeout(TIME_FOR_A_NAME, Box::pin(asking)).await;
        is_silent.fetch_or(name.is_err(), Ordering::Relaxed);
        name.ok()?
    }

    /// Signs in if that has not happened yet. `microversion` takes the place of the catalogue's choice.
    pub async fn api(
        &self,
        type_: &TypeRef,
        region: Option<&str>,
        microversion: Option<&str>,
    ) -> Result<Api<'_>> {
        let region = region.filter(|region| !region.is_empty());
        let client =
            TypeClient::connect(&self.session, &self.catalog, type_, region, microversion).await?;
        Ok(Api {
            type_: type_.clone(),
            engine: self,
            reader: Reader::new(client, &self.reads),
        })
    }
}

/// One type in one region, ready to be called.
#[derive(Clone)]
pub struct Api<'a> {
    pub type_: TypeRef,
    engine: &'a Engine,
    pub(super) reader: Reader<'a>,
}

impl Api<'_> {
    /// Names values to keep out of errors, should the server quote them.
    #[must_use]
    pub fn hiding(mut self, secrets: Vec<String>) -> Self {
        self.reader.client.secrets = secrets;
        self
    }

    /// Takes a newer microversion where these values need one.
    pub async fn suited_to(self, values: &Attributes) -> Result<Self> {
        let needed = self.reader.client.type_.microversion_for(values);
        self.raised_to(needed).await
    }

    async fn raised_to(mut self, needed: Option<Microversion>) -> Result<Self> {
        self.reader.client = self.reader.client.raised_to(needed).await?.into_owned();
        Ok(self)
    }

    /// The region in use.
    pub fn region(&self) -> Option<&str> {
        self.reader.client.region()
    }

    /// Who the requests are sent as.
    pub async fn signed_in(&self) -> Result<Arc<SignIn>> {
        self.reader.client.signed_in().await
    }

    /// Adds the signed-in user and project where the type defaults to them.
    pub async fn with_defaults(&self, values: Attributes) -> Result<Attributes> {
        defaults::filled(&self.reader.client, values).await
    }

    /// The object as it is now, or `None` if the service says that it is gone.
    pub async fn read(&self, address: &Address) -> Result<Option<Attributes>> {
        self.reader.read(address).await
    }

    /// The signed-in project's object of a singleton type. Unless it `retries`, a fault is final.
    pub async fn read_own(&self, retries: bool) -> Result<Attributes> {
        let client = &self.reader.client;
        let values = self.with_defaults(Attributes::new()).await?;
        let invocation = Invocation::of(&client.type_, Operation::Read, values).repeatable(retries);
        let request = invocation.request(client).await?;
        reply::object_in(&client.type_, &client.send(request).await?)
    }

    /// The object for a refresh. It may rest on what was read earlier in this run, with no write since.
    /// `known` is the object as last seen.
    pub async fn refresh(
        &self,
        address: &Address,
        known: &Attributes,
    ) -> Result<Option<Attributes>> {
        self.reader.refresh(address, known).await
    }

    /// A fresh read, with those of `names` that have a call of their own.
    pub async fn read_whole(&self, address: Address, names: &[&str]) -> Result<Option<Found>> {
        let object = self.reader.read_with(&address, names).await?;
        Ok(object.map(|object| Found { address, object }))
    }

    /// Adds the attributes among `names` that have a call of their own. `known` is the object as last seen.
    pub async fn complete(
        &self,
        address: &Address,
        object: &mut Attributes,
        names: &[&str],
        known: &Attributes,
    ) -> Result<()> {
        self.reader.complete(address, object, names, known).await
    }

    /// The `reply` of a request that reads one value. Null if there is none.
    pub async fn read_attribute(
        &self,
        call: &RequestTemplate,
        address: &Address,
    ) -> Result<serde_json::Value> {
        self.reader.read_attribute(call, address).await
    }

    /// Like [`Self::complete`] for all attributes that are `wanted`, except those that the cloud will not show.
    pub async fn complete_all(
        &self,
        address: &Address,
        object: &mut Attributes,
        wanted: fn(&Attribute) -> bool,
        known: &Attributes,
    ) -> Result<()> {
        (self.reader.complete_all(address, object, wanted, known)).await
    }

    /// Adds to a listed object what only a read, or a call of an attribute's own, shows.
    pub async fn enrich(&self, found: &mut Found, wanted: fn(&Attribute) -> bool) -> Result<()> {
        self.reader.enrich(found, wanted).await
    }

    /// All pages of one list, as the server filters it.
    pub async fn list_with(&self, parameters: &Attributes, query: Query) -> Result<Vec<Found>> {
        listing::all(&self.reader.client, parameters, query).await
    }

    /// Every object that has the values of `filter`, sorted by id. Parents are given in it too.
    pub async fn search(&self, filter: &Attributes) -> Result<Vec<Found>> {
        self.search_with(filter, Query::new()).await
    }

    /// Like [`Self::search`], among the objects that the server lists for `query`.
    pub async fn search_with(&self, filter: &Attributes, query: Query) -> Result<Vec<Found>> {
        let reader = self.clone().suited_to(filter).await?.reader;
        search::matching_with(&reader, &self.with_defaults(filter.clone()).await?, query).await
    }

    /// The one object that the tail of an import id names. It and its parents may be given by name.
    pub async fn find(&self, tail: &str) -> anyhow::Result<Found> {
        let tail = defaults::whole_tail(&self.reader.client, tail).await?;
        search::by_import_id(&self.reader, &tail).await
    }

    /// The id of the one object with this name.
    pub async fn id_of(&self, name: &str) -> anyhow::Result<String> {
        self.engine.names.id_of(&self.reader, name).await
    }

    /// The same for another `service/type`.
    pub async fn id_of_other(&self, qualified: &str, name: &str) -> anyhow::Result<String> {
        let reader = self.reader.of_type(qualified).await?;
        self.engine.names.id_of(&reader, name).await
    }

    /// The objects that the plans of this run, so far, give this name.
    pub fn planned(&self, name: &str) -> Vec<PlannedObject> {
        (self.engine.names.this_run).planned(&self.type_, name, self.region())
    }

    /// Whether a `service/type` with this id, or with `takes_name` this name, exists or is planned in this run.
    /// True if policy forbids the question.
    pub async fn may_exist(&self, referred: &str, word: &str, takes_name: bool) -> Result<bool> {
        let mut reader = self.reader.of_type(referred).await?;
        (reader.client.secrets).clone_from(&self.reader.client.secrets);
        (self.engine.names.may_exist(&reader, word, takes_name)).await
    }

    /// Whether the ids of a `service/type` are its names.
    pub fn is_addressed_by_name(&self, qualified: &str) -> bool {
        (self.engine.catalog().qualified(qualified)).is_ok_and(|type_| type_.is_addressed_by_name())
    }

    /// The objects of a `service/type` that have these values. None if policy hides them, or if a plan of this
    /// run may change the answer.
    pub async fn settled(&self, related: &str, filter: &Attributes) -> Result<Vec<Found>> {
        let reader = self.reader.of_type(related).await?;
        self.engine.names.settled(&reader, filter).await
    }

    /// Fails if the cloud's microversion is wrong for a create with these values.
    pub async fn check_versions(&self, values: &Attributes) -> Result<()> {
        let client = &self.reader.client;
        versions::offered(client, values, Operation::Create).await?;
        let create = client.type_.call(Operation::Create);
        versions::of_call(client, create, &format!("creating {}", self.type_)).await?;
        Ok(())
    }

    /// The one element of `found`, or an error that says that there is none, or names them.
    pub fn only(&self, found: Vec<Found>, wanted: &str) -> anyhow::Result<Found> {
        search::only(&self.reader.client, found, wanted)
    }

    /// The object of our own project that `wanted` describes. `None` if there is none, and one can be created.
    pub async fn find_to_adopt(&self, wanted: &Attributes) -> anyhow::Result<Option<Found>> {
        adopt::find(&self.reader, wanted).await
    }

    pub fn name_of(&self, object: &Attributes) -> Option<String> {
        self.type_.name_of(object)
    }

    /// What the server says of an object that has a failed status.
    pub fn failure_of(&self, address: &Address, object: &Attributes) -> Option<String> {
        wait::failure_of(&self.reader.client, address, object)
    }

    /// Takes this run's turn at an address, for a create, an adoption or a delete.
    pub async fn lock_fate(&self, address: &Address) -> FateLock {
        (self.engine.fates.lock(&self.type_, self.region(), address)).await
    }

    /// Sends the create. Store what it gives, and then call [`Self::finish_create`].
    pub async fn create(
        &self,
        configured: &Attributes,
        deadline: &Deadline,
    ) -> anyhow::Result<Created> {
        let created = (self.engine.creates.send(self.writing(deadline), configured)).await?;
        (self.engine.names.this_run).note_made(&self.type_, &created.address.id);
        Ok(created)
    }

    /// Waits for the new object, writes what the create could not carry, and gives the object as it then is.
    pub async fn finish_create(
        &self,
        created: &Created,
        configured: &Attributes,
        wait: bool,
        deadline: &Deadline,
    ) -> anyhow::Result<Attributes> {
        create::finish(self.writing(deadline), created, configured, wait).await
    }

    /// Writes the changes and gives the object afterwards. `written` gains each attribute as the server takes it.
    pub async fn update(
        &self,
        update: &UpdateRequest<'_>,
        written: &mut Vec<String>,
    ) -> anyhow::Result<Attributes> {
        update::apply(self.writing(update.deadline), update, written).await
    }

    /// Deletes the object, or resets a singleton. A type with no delete is left as it is.
    /// `known` is the object as last seen.
    pub async fn delete(
        &self,
        address: &Address,
        known: &Attributes,
        wait: bool,
        deadline: &Deadline,
    ) -> anyhow::Result<()> {
        delete::delete(self.writing(deadline), address, known, wait, None).await
    }

    /// Like [`Self::delete`], and removes what the type's `force_destroy` names too.
    pub async fn force_delete(
        &self,
        address: &Address,
        known: &Attributes,
        wait: bool,
        deadline: &Deadline,
    ) -> anyhow::Result<()> {
        let (context, force) = (self.writing(deadline), self.type_.force_destroy.as_deref());
        if let Some(force) = force {
            if force.failed_owner {
                dependents::delete_failed_owner(context, known).await?;
            }
            dependents::delete_all(context, address, force).await?;
        }
        delete::delete(context, address, known, wait, force).await
    }

    /// Carries out one of the type's actions, and waits for its end.
    pub async fn run_action(
        &self,
        found: Found,
        action: &Action,
        inputs: &Attributes,
        report: Report<'_>,
        deadline: &Deadline,
    ) -> anyhow::Result<()> {
        let needs = (action.inputs.iter())
            .filter_map(|(name, input)| input.microversion_for(json::given(inputs, name)?));
        let needed = needs.max();
        let api = self.clone().raised_to(needed).await?;
        action::run(api.writing(deadline), found, action, inputs, report).await
    }

    fn writing<'b>(&'b self, deadline: &'b Deadline) -> WriteContext<'b> {
        WriteContext {
            reader: &self.reader,
            queues: &self.engine.queues,
            deadline,
        }
    }
}
