//! The `polystack_cce_node_pool` data source.

use anyhow::Result;

use crate::clouds::Clouds;
use crate::plugin::{DataSource, HandlerContext, Registry, Schema, Value, async_trait};
use crate::resources::cce_node_pool;

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_cce_node_pool", CcePoolDataSource);
}

struct CcePoolDataSource;

#[async_trait]
impl DataSource<Clouds> for CcePoolDataSource {
    fn schema(&self) -> Schema {
        cce_node_pool::data_source_schema()
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        cce_node_pool::look_up(call, config).await
    }
}
