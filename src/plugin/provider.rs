//! A provider, the types that it offers, and what their handlers are given.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex, PoisonError},
};

use anyhow::Result;
use async_trait::async_trait;
use tokio_util::sync::CancellationToken;

use super::{Diagnostic, Diagnostics, Function, Resource, Schema, Value};

pub trait Provider: Send + Sync + 'static {
    /// What every handler shares once the provider is configured.
    type Context: Send + Sync + 'static;

    fn schema(&self) -> Schema;

    fn register(&self, types: &mut Registry<Self::Context>);

    /// While planning, `config` may hold unknowns.
    fn configure(&self, config: &Value) -> Result<Self::Context>;
}

#[async_trait]
pub trait DataSource<C>: Send + Sync + 'static {
    fn schema(&self) -> Schema;

    /// Checks what the schema cannot. `config` may hold unknowns.
    fn validate(&self, _config: &Value, _diagnostics: &mut Diagnostics) {}

    /// Returns the whole state, with the configured arguments in it.
    async fn read(&self, call: &HandlerContext<C>, config: &Value) -> Result<Value>;
}

#[async_trait]
pub trait EphemeralResource<C>: Send + Sync + 'static {
    fn schema(&self) -> Schema;

    /// Returns the whole result, with the configured arguments in it.
    async fn open(&self, call: &HandlerContext<C>, config: &Value) -> Result<Value>;
}

/// A provider's types. Functions go by their bare name, the rest with the provider's prefix.
pub struct Registry<C> {
    pub(super) resources: BTreeMap<&'static str, Box<dyn Resource<C>>>,
    pub(super) data_sources: BTreeMap<&'static str, Box<dyn DataSource<C>>>,
    pub(super) ephemerals: BTreeMap<&'static str, Box<dyn EphemeralResource<C>>>,
    pub(super) functions: BTreeMap<&'static str, Box<dyn Function>>,
}

impl<C> Default for Registry<C> {
    fn default() -> Self {
        Self {
            resources: BTreeMap::new(),
            data_sources: BTreeMap::new(),
            ephemerals: BTreeMap::new(),
            functions: BTreeMap::new(),
        }
    }
}

impl<C> Registry<C> {
    pub fn resource(&mut self, name: &'static str, resource: impl Resource<C>) {
        self.resources.insert(name, Box::new(resource));
    }

    pub fn data_source(&mut self, name: &'static str, data_source: impl DataSource<C>) {
        self.data_sources.insert(name, Box::new(data_source));
    }

    pub fn ephemeral(&mut self, name: &'static str, ephemeral: impl EphemeralResource<C>) {
        self.ephemerals.insert(name, Box::new(ephemeral));
    }

    pub fn function(&mut self, name: &'static str, function: impl Function) {
        self.functions.insert(name, Box::new(function));
    }
}

/// What a handler that does I/O is given.
pub struct HandlerContext<C> {
    pub context: Arc<C>,
    /// Fires on Ctrl-C. A handler that only reads is dropped then. Create, update and delete run on,
    /// so that a request under way gets its answer, and must stop their own waits.
    pub cancel: CancellationToken,
    pub(super) reports: Reports,
}

impl<C> HandlerContext<C> {
    pub fn new(context: Arc<C>, cancel: CancellationToken) -> Self {
        Self {
            context,
            cancel,
            reports: Reports::default(),
        }
    }

    /// Adds a warning, or one more error, to the answer.
    pub fn report(&self, diagnostic: Diagnostic) {
        self.reports.add([diagnostic]);
    }

    /// Takes what has been reported.
    pub fn take_diagnostics(&self) -> Diagnostics {
        self.reports.take()
    }
}

/// One call's diagnostics, shared so that they outlive a handler that fails.
#[derive(Clone, Default)]
pub(super) struct Reports(Arc<Mutex<Diagnostics>>);

impl Reports {
    pub fn add(&self, diagnostics: impl IntoIterator<Item = Diagnostic>) {
        self.0
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .extend(diagnostics);
    }

    pub fn take(&self) -> Diagnostics {
        std::mem::take(&mut self.0.lock().unwrap_or_else(PoisonError::into_inner))
    }
}
