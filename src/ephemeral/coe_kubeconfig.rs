//! The `polystack_coe_kubeconfig` ephemeral resource.

use anyhow::Result;

use crate::clouds::Clouds;
use crate::plugin::{EphemeralResource, HandlerContext, Registry, Schema, Value, async_trait};
use crate::resources::coe_kubeconfig::{issue, schema};

pub fn register(types: &mut Registry<Clouds>) {
    types.ephemeral("polystack_coe_kubeconfig", EphemeralKubeconfig);
}

struct EphemeralKubeconfig;

#[async_trait]
impl EphemeralResource<Clouds> for EphemeralKubeconfig {
    fn schema(&self) -> Schema {
        schema(
            "An administrator's kubeconfig for a Magnum cluster, with a new key for each run. It is stored in neither plan nor state.",
        )
    }

    async fn open(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        issue(&call.context, config).await
    }
}
