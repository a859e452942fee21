//! Actions: operations that Terraform runs on request, and that leave nothing in state.

use anyhow::Result;
use async_trait::async_trait;

use super::{HandlerContext, Schema, Value};

/// Shows a line to the user while an action runs.
pub type ShowProgress<'a> = &'a (dyn Fn(String) + Send + Sync);

#[async_trait]
pub trait ActionHandler<C>: Send + Sync + 'static {
    fn schema(&self) -> Schema;

    /// Checks what the schema cannot, with no network call. `config` may hold unknowns.
    fn plan(&self, context: &C, config: &Value) -> Result<()>;

    /// Runs on after Ctrl-C, as a create does, and must stop its own waits.
    async fn invoke(
        &self,
        call: &HandlerContext<C>,
        config: &Value,
        progress: ShowProgress<'_>,
    ) -> Result<()>;
}
