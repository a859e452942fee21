//! Answers the protocol's calls with a [`Provider`]'s handlers.

mod describe;
mod lifecycle;
mod lookups;
mod stored;
mod validate;
mod wire;

use std::{
    collections::BTreeMap,
    panic::AssertUnwindSafe,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, Result, anyhow};
use futures::FutureExt;
use tokio_util::sync::CancellationToken;
use tonic::{Request, Response, Status};

use super::{
    Diagnostic, HandlerContext, Provider, Registry, Resource, Schema, Type, proto,
    provider::Reports,
};

pub struct Service<P: Provider> {
    provider: P,
    block: Served<()>,
    resources: BTreeMap<&'static str, Managed<P::Context>>,
    types: Registry<P::Context>,
    run: Mutex<Run<P::Context>>,
}

/// What lasts for one run of the CLI. Only under `--debug` does a process see several.
struct Run<C> {
    context: Option<Arc<C>>,
    cancel: CancellationToken,
}

/// A handler with its schema, built once.
struct Served<H> {
    handler: H,
    schema: Schema,
    ty: Type,
}

type Managed<C> = Served<Box<dyn Resource<C>>>;

impl<H> Served<H> {
    fn new(schema: Schema, handler: H) -> Self {
        Self {
            handler,
            ty: schema.ty(),
            schema,
        }
    }
}

impl<P: Provider> Service<P> {
    pub fn new(provider: P) -> Self {
        let mut types = Registry::default();
        provider.register(&mut types);
        let resources = std::mem::take(&mut types.resources).into_iter();
        Self {
            block: Served::new(provider.schema(), ()),
            resources: resources
                .map(|(name, handler)| (name, Served::new(handler.schema(), handler)))
                .collect(),
            types,
            provider,
            run: Mutex::new(Run {
                context: None,
                cancel: CancellationToken::new(),
            }),
        }
    }

    fn run(&self) -> MutexGuard<'_, Run<P::Context>> {
        self.run.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn call(&self, reports: &Reports) -> Result<HandlerContext<P::Context>> {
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

    async fn configure(
        &self,
        request: proto::ConfigureRequest,
        _: &Reports,
    ) -> Result<proto::DiagnosticsReply> {
        let config = wire::unpack(request.config, &self.block.ty)?.value;
        let context = Some(Arc::new(self.provider.configure(&config)?));
        *self.run() = Run {
            context,
            cancel: CancellationToken::new(),
        };
        Ok(Default::default())
    }
}

fn find<'a, T>(types: &'a BTreeMap<&'static str, T>, name: &str) -> Result<&'a T> {
    types
        .get(name)
        .with_context(|| format!("this provider has no {name}"))
}

/// Turns a panic into an error, so that the other calls in flight keep their answers.
async fn guarded<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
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
async fn interruptible<C, T>(
    call: &HandlerContext<C>,
    work: impl Future<Output = Result<T>>,
) -> Result<T> {
    call.cancel
        .run_until_cancelled(work)
        .await
        .context("interrupted")?
}

/// Implements the calls whose replies carry diagnostics, from `rpc(Request) -> Reply = method, "summary of an error"`.
macro_rules! service {
    ($($rpc:ident($request:ident) -> $reply:ident = $method:ident, $summary:literal;)*) => {
        #[async_trait::async_trait]
        impl<P: Provider> proto::provider_server::Provider for Service<P> {
            $(async fn $rpc(&self, request: Request<proto::$request>) -> Result<Response<proto::$reply>, Status> {
                tracing::trace!(stringify!($rpc));
                let reports = Reports::default();
                let mut reply = guarded(self.$method(request.into_inner(), &reports)).await.unwrap_or_else(|error| {
                    reports.add([Diagnostic::from_error($summary, &error)]);
                    Default::default()
                });
                reply.diagnostics = wire::diagnostics(&reports);
                Ok(Response::new(reply))
            })*

            async fn stop_provider(&self, _: Request<proto::Empty>) -> Result<Response<proto::Empty>, Status> {
                self.run().cancel.cancel();
                Ok(Response::new(proto::Empty {}))
            }

            async fn close_ephemeral_resource(&self, _: Request<proto::Empty>) -> Result<Response<proto::Empty>, Status> {
                Ok(Response::new(proto::Empty {}))
            }

            async fn call_function(&self, request: Request<proto::CallRequest>) -> Result<Response<proto::CallReply>, Status> {
                Ok(Response::new(self.evaluate(request.into_inner()).await))
            }

            type ListResourceStream = futures::stream::BoxStream<'static, Result<proto::ListEvent, Status>>;

            async fn list_resource(&self, request: Request<proto::ListRequest>) -> Result<Response<Self::ListResourceStream>, Status> {
                let events = self.list(request.into_inner()).await;
                Ok(Response::new(Box::pin(futures::stream::iter(events.into_iter().map(Ok)))))
            }
        }
    };
}

service! {
    get_provider_schema(Empty) -> SchemaReply = schemas, "Cannot describe the provider";
    get_resource_identity_schemas(Empty) -> IdentitySchemasReply = identity_schemas, "Cannot describe the provider";
    get_functions(Empty) -> FunctionsReply = functions, "Cannot describe the provider";
    validate_provider_config(ValidateProviderRequest) -> ValidateProviderReply = validate_block, "Invalid configuration";
    validate_resource_config(ValidateResourceRequest) -> DiagnosticsReply = validate_resource, "Invalid configuration";
    validate_data_resource_config(ConfigRequest) -> DiagnosticsReply = validate_data_source, "Invalid configuration";
    validate_ephemeral_resource_config(ConfigRequest) -> DiagnosticsReply = validate_ephemeral, "Invalid configuration";
    validate_list_resource_config(ConfigRequest) -> DiagnosticsReply = validate_list, "Invalid configuration";
    configure_provider(ConfigureRequest) -> DiagnosticsReply = configure, "Cannot configure the provider";
    upgrade_resource_state(UpgradeRequest) -> ValueReply = upgrade, "Cannot read the stored state";
    upgrade_resource_identity(UpgradeRequest) -> IdentityReply = upgrade_identity, "Cannot read the stored identity";
    move_resource_state(MoveRequest) -> MoveReply = take_over, "Cannot move the resource";
    import_resource_state(ImportRequest) -> ImportReply = import, "Cannot import the object";
    read_resource(ReadRequest) -> ReadReply = read, "Cannot refresh the object";
    plan_resource_change(PlanRequest) -> PlanReply = plan, "Cannot plan the change";
    apply_resource_change(ApplyRequest) -> ApplyReply = apply, "Cannot apply the change";
    read_data_source(ConfigRequest) -> ValueReply = read_data, "Cannot read the data source";
    open_ephemeral_resource(ConfigRequest) -> OpenReply = open, "Cannot open the ephemeral resource";
}
