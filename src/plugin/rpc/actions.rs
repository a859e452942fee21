//! The calls that plan and run an action.

use anyhow::Result;
use futures::Stream;
use tokio::sync::mpsc;
use tokio_stream::wrappers::UnboundedReceiverStream;

use super::{
    service::{PluginService, find, guarded},
    wire::{self, unpack},
};
use crate::plugin::{
    Provider,
    handler_context::Reports,
    proto::{self, ActionEvent, action_event::Event},
};

impl<P: Provider> PluginService<P> {
    pub(super) async fn check_action(
        &self,
        request: proto::ConfigRequest,
        reports: &Reports,
    ) -> Result<proto::DiagnosticsReply> {
        let handler = find(&self.types.actions, &request.type_name)?;
        let config = unpack(request.config, &handler.schema().ty())?.value;
        handler.plan(&self.call(reports)?.context, &config)?;
        Ok(Default::default())
    }

    /// The action's progress as it happens, and then one event with its diagnostics.
    pub(super) fn invoke(
        &self,
        request: proto::ConfigRequest,
    ) -> impl Stream<Item = ActionEvent> + use<P> {
        let (reports, provider) = (Reports::default(), self.provider.clone());
        let handler = find(&self.types.actions, &request.type_name).cloned();
        let call = self.call(&reports);
        let (sender, receiver) = mpsc::unbounded_channel();
        // If the CLI no longer listens, there is nobody to tell.
        let send = move |event| drop(sender.send(ActionEvent { event: Some(event) }));
        tokio::spawn(async move {
            let progress = |message| send(Event::Progress(proto::ActionProgress { message }));
            let outcome = guarded(async {
                let (handler, call) = (handler?, call?);
                let config = unpack(request.config, &handler.schema().ty())?.value;
                let outcome = handler.invoke(&call, &config, &progress).await;
                reports.add(provider.take_warnings(&call.context));
                outcome
            });
            if let Err(error) = outcome.await {
                reports.add([P::diagnose("Cannot run the action", &error)]);
            }
            let diagnostics = wire::diagnostics(&reports);
            send(Event::Completed(proto::DiagnosticsReply { diagnostics }));
        });
        UnboundedReceiverStream::new(receiver)
    }
}
