//! Answers the protocol's calls with a [`Provider`]'s handlers.

mod actions;
mod describe;
mod lifecycle;
mod lookups;
mod managed;
mod service;
mod stored;
mod validate;
mod wire;

use futures::stream::BoxStream;
pub use service::PluginService;
use service::guarded;
use tonic::{Request, Response, Status};

use super::{Provider, handler_context::Reports, proto};

/// Implements the calls whose replies carry diagnostics, from `rpc(Request) -> Reply = method, "summary of an error"`.
macro_rules! service {
    ($($rpc:ident($request:ident) -> $reply:ident = $method:ident, $summary:literal;)*) => {
        #[async_trait::async_trait]
        impl<P: Provider> proto::provider_server::Provider for PluginService<P> {
            $(async fn $rpc(&self, request: Request<proto::$request>) -> Result<Response<proto::$reply>, Status> {
                tracing::trace!(stringify!($rpc));
                let reports = Reports::default();
                let mut reply = guarded(self.$method(request.into_inner(), &reports)).await.unwrap_or_else(|error| {
                    reports.add([P::diagnose($summary, &error)]);
                    Default::default()
                });
                reply.diagnostics = self.diagnostics(&reports);
                Ok(Response::new(reply))
            })*

            async fn stop_provider(&self, _: Request<proto::Empty>) -> Result<Response<proto::Empty>, Status> {
                self.cancel();
                Ok(Response::new(proto::Empty {}))
            }

            async fn close_ephemeral_resource(&self, _: Request<proto::Empty>) -> Result<Response<proto::Empty>, Status> {
                Ok(Response::new(proto::Empty {}))
            }

            async fn call_function(&self, request: Request<proto::CallRequest>) -> Result<Response<proto::CallReply>, Status> {
                Ok(Response::new(self.evaluate(request.into_inner()).await))
            }

            type InvokeActionStream = BoxStream<'static, Result<proto::ActionEvent, Status>>;

            async fn invoke_action(&self, request: Request<proto::ConfigRequest>) -> Result<Response<Self::InvokeActionStream>, Status> {
                Ok(Response::new(Box::pin(futures::StreamExt::map(self.invoke(request.into_inner()), Ok))))
            }

            type ListResourceStream = BoxStream<'static, Result<proto::ListEvent, Status>>;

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
    validate_action_config(ConfigRequest) -> DiagnosticsReply = validate_action, "Invalid configuration";
    configure_provider(ConfigureRequest) -> DiagnosticsReply = configure, "Cannot configure the provider";
    upgrade_resource_state(UpgradeRequest) -> ValueReply = upgrade, "Cannot read the stored state";
    upgrade_resource_identity(UpgradeRequest) -> IdentityReply = upgrade_identity, "Cannot read the stored identity";
    move_resource_state(MoveRequest) -> MoveReply = take_over, "Cannot move the resource";
    import_resource_state(ImportRequest) -> ImportReply = import, "Cannot import the object";
    read_resource(ReadRequest) -> ReadReply = read, "Cannot refresh the object";
    plan_resource_change(PlanRequest) -> PlanReply = plan, "Cannot plan the change";
    apply_resource_change(ApplyRequest) -> ApplyReply = apply, "Cannot apply the change";
    plan_action(ConfigRequest) -> DiagnosticsReply = check_action, "Cannot plan the action";
    read_data_source(ConfigRequest) -> ValueReply = read_data, "Cannot read the data source";
    open_ephemeral_resource(ConfigRequest) -> OpenReply = open, "Cannot open the ephemeral resource";
}
