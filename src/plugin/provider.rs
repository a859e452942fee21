//! A provider, and the types that it offers.

use std::{collections::BTreeMap, sync::Arc};

use anyhow::Result;
use async_trait::async_trait;

use super::{
    ActionHandler, Diagnostic, Diagnostics, Function, HandlerContext, Resource, Schema, Value,
};

pub trait Provider: Send + Sync + 'static {
    /// What every handler shares once the provider is configured.
    type Context: Send + Sync + 'static;

    fn schema(&self) -> Schema;

    fn register(&self, types: &mut Registry<Self::Context>);

    /// While planning, `config` may hold unknowns.
    fn configure(&self, config: &Value) -> Result<Self::Context>;

    /// What the user is shown for a handler's error.
    fn diagnose(summary: &str, error: &anyhow::Error) -> Diagnostic {
        Diagnostic::from_error(summary, error)
    }

    /// Warnings that concern the context as a whole. They are added to the next answer.
    fn take_warnings(&self, _context: &Self::Context) -> Diagnostics {
        Diagnostics::new()
    }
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
    pub(super) actions: BTreeMap<&'static str, Arc<dyn ActionHandler<C>>>,
    pub(super) functions: BTreeMap<&'static str, Box<dyn Function>>,
}

impl<C> Default for Registry<C> {
    fn default() -> Self {
        Self {
            resources: BTreeMap::new(),
            data_sources: BTreeMap::new(),
            ephemerals: BTreeMap::new(),
            actions: BTreeMap::new(),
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

    pub fn action(&mut self, name: &'static str, action: impl ActionHandler<C>) {
        self.actions.insert(name, Arc::new(action));
    }

    pub fn function(&mut self, name: &'static str, function: impl Function) {
        self.functions.insert(name, Box::new(function));
    }
}
