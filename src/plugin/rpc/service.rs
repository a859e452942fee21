//! The provider's types and its configured context, which every call works with.

use std::{
    collections::BTreeMap,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, anyhow};
use futures::FutureExt;
use tokio_util::sync::CancellationToken;

use super::{managed::ManagedResource, wire};
use crate::plugin::{HandlerContext, Provider, Registry, Schema, handler_context::Reports, proto};

pub struct PluginService<P: Provider> {
    pub(super) provider: Arc<P>,
    pub(super) block: Schema,
    pub(super) resources: BTreeMap<&'static str, ManagedResource<P::Context>>,
    pub(super) types: Registry<P::Context>,
    run: Mutex<Run<P::Context>>,
}

/// What lasts for one run of the CLI. Only under `--debug` does a process see several.
struct Run<C> {
    context: Option<Arc<C>>,
    cancel: CancellationToken,
}

impl<P: Provider> PluginService<P> {
    pub fn new(provider: P) -> Self {
        let mut types = Registry::default();
        provider.register(&mut types);
        let resources = std::mem::take(&mut types.resources).into_iter();
        Self {
            block: provider.schema(),
            resources: resources
                .map(|(name, handler)| (name, ManagedResource::new(handler)))
                .collect(),
            types,
            provider: Arc::new(provider),
            run: Mutex::new(Run {
                context: None,
                cancel: CancellationToken::new(),
            }),
        }
    }

    fn run(&self) -> MutexGuard<'_, Run<P::Context>> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn call(&self, reports: &Reports) -> Result<HandlerContext<P::Context>> {
        let run = self.run();
        let context = run
            .context
            .clone()
            .context("the provider is not configured")?;
        Ok(HandlerContext {
            context,
            cancel: run.cancel.clone(),
            reports: reports.clone(),
        })
    }

    /// Tells every handler that is running to stop.
    pub(super) fn cancel(&self) {
        self.run().cancel.cancel();
    }

    /// What a call has reported, and the provider's own warnings.
    pub(super) fn diagnostics(&self, reports: &Reports) -> Vec<proto::Diagnostic> {
        let context = self.run().context.clone();
        if let Some(context) = context {
            reports.add(self.provider.take_warnings(&context));
        }
        wire::diagnostics(reports)
    }

    pub(super) async fn configure(
        &self,
        request: proto::ConfigureRequest,
        _: &Reports,
    ) -> Result<proto::DiagnosticsReply> {
        let config = wire::unpack(request.config, &self.block.ty())?.value;
        let context = Some(Arc::new(self.provider.configure(&config)?));
        *self.run() = Run {
            context,
            cancel: CancellationToken::new(),
        };
        Ok(Default::default())
    }
}

pub fn find<'a, T>(types: &'a BTreeMap<&'static str, T>, name: &str) -> Result<&'a T> {
    types
        .get(name)
        .with_context(|| format!("this provider has no {name}"))
}

/// Turns a panic into an error, so that the other calls in flight keep their answers.
pub async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .await
        .unwrap_or_else(|panic| {
            let text = panic.downcast_ref::<String>().map(String::as_str);
            let message = text
                .or(panic.downcast_ref::<&str>().copied())
                .unwrap_or("no message");
            Err(anyhow!("the provider panicked: {message}. {}", wire::BUG))
        })
}

/// Gives up work that only reads when the user presses Ctrl-C.
pub async fn interruptible<C, T>(
    call: &HandlerContext<C>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    call.cancel
        .run_until_cancelled(work)
        .await
        .context("interrupted")?
}
