//! `openstack_compute_limits_v2`, which asks for any project's limits.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::json;

use crate::catalog::Attributes;
use crate::clouds::openstack::Found;
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

pub struct LimitsHook;

#[async_trait]
impl GoHook for LimitsHook {
    async fn narrow(
        &self,
        cloud: GoCloud<'_>,
        values: &Value,
        mut found: Vec<Found>,
    ) -> Result<Vec<Found>> {
        // Later microversions leave out the limits of networks and of injected files.
        let call = serde_json::from_value(json!({
            "path": "/limits",
            "query": {"tenant_id": "{project_id}"},
            "microversion": "2.1",
            "reply": "limits.absolute",
        }))?;
        let api = cloud.api("compute/limits").await?;
        for one in &mut found {
            one.address.parameters =
                Attributes::from_iter([("project_id".into(), values.get("project_id").to_json())]);
            let absolute = api.read_attribute(&call, &one.address).await?;
            one.object.insert("of_project".into(), absolute);
        }
        Ok(found)
    }
}
