//! The calls that store nothing: data sources, ephemeral resources, queries and functions.

use anyhow::{Context, Result};

use super::{
    service::{PluginService, find, guarded, interruptible},
    wire::{pack, unpack},
};
use crate::plugin::{ListQuery, Provider, handler_context::Reports, proto};

impl<P: Provider> PluginService<P> {
    pub(super) async fn read_data(
        &self,
        request: proto::ConfigRequest,
        reports: &Reports,
    ) -> Result<proto::ValueReply> {
        let handler = find(&self.types.data_sources, &request.type_name)?;
        let (call, ty) = (self.call(reports)?, handler.schema().ty());
        let config = unpack(request.config, &ty)?;
        let state = interruptible(&call, handler.read(&call, &config.value)).await?;
        Ok(proto::ValueReply {
            value: pack(&state, &ty, &[&config])?,
            ..Default::default()
        })
    }

    pub(super) async fn open(
        &self,
        request: proto::ConfigRequest,
        reports: &Reports,
    ) -> Result<proto::OpenReply> {
        let handler = find(&self.types.ephemerals, &request.type_name)?;
        let (call, ty) = (self.call(reports)?, handler.schema().ty());
        let config = unpack(request.config, &ty)?;
        let result = interruptible(&call, handler.open(&call, &config.value)).await?;
        Ok(proto::OpenReply {
            result: pack(&result, &ty, &[&config])?,
            ..Default::default()
        })
    }

    /// One event for each object. Diagnostics ride on the last, or on one of their own.
    pub(super) async fn list(&self, request: proto::ListRequest) -> Vec<proto::ListEvent> {
        let reports = Reports::default();
        let mut events = guarded(self.query(request, &reports))
            .await
            .unwrap_or_else(|error| {
                reports.add([P::diagnose("Cannot list the objects", &error)]);
                Vec::new()
            });
        let diagnostics = self.diagnostics(&reports);
        match events.last_mut() {
            Some(last) => last.diagnostics = diagnostics,
            None if diagnostics.is_empty() => {}
            None => events.push(proto::ListEvent {
                diagnostics,
                ..Default::default()
            }),
        }
        events
    }

    async fn query(
        &self,
        request: proto::ListRequest,
        reports: &Reports,
    ) -> Result<Vec<proto::ListEvent>> {
        let resource = find(&self.resources, &request.type_name)?;
        let schema = resource
            .handler
            .list_schema()
            .context("this type cannot be listed")?;
        let query = ListQuery {
            config: unpack(request.config, &schema.ty())?.value,
            limit: request.limit.try_into().unwrap_or(usize::MAX),
            include_resource: request.include_resource,
        };
        let call = self.call(reports)?;
        let found = interruptible(&call, resource.handler.list(&call, &query)).await?;
        let events = found.into_iter().take(query.limit).map(|listed| {
            Ok(proto::ListEvent {
                identity: resource.identity_of(&listed.state)?,
                display_name: listed.display_name,
                state: if query.include_resource {
                    resource.pack_state(listed.state, &[])?
                } else {
                    None
                },
                ..Default::default()
            })
        });
        events.collect()
    }

    pub(super) async fn evaluate(&self, request: proto::CallRequest) -> proto::CallReply {
        let failure = |message, argument: Option<usize>| proto::CallReply {
            result: None,
            error: Some(proto::CallError {
                message,
                argument: argument.map(|position| position as i64),
            }),
        };
        let reply = guarded(async {
            let function = find(&self.types.functions, &request.name)?;
            let signature = function.signature();
            let arguments = (request.arguments.into_iter().zip(&signature.parameters))
                .map(|(packed, parameter)| Ok(unpack(Some(packed), &parameter.ty)?.value))
                .collect::<Result<Vec<_>>>()?;
            Ok(match function.call(&arguments) {
                Ok(result) => proto::CallReply {
                    result: pack(&result, &signature.returns, &[])?,
                    error: None,
                },
                Err(error) => failure(error.message, error.argument),
            })
        });
        reply
            .await
            .unwrap_or_else(|error| failure(format!("{error:#}"), None))
    }
}
