//! A BGP speaker's agents and routes, which have calls of their own.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::{Value as Json, json};

use crate::catalog::Attributes;
use crate::go_compat::cloud::{self, GoCloud};
use crate::go_compat::hook::GoHook;
use crate::http::{Request, segment};
use crate::plugin::Value;
use crate::resources::lifecycle::Context;

const SPEAKER: &str = "network/bgp_speaker";
const AGENTS: &str = "dragents";

pub struct SpeakerHook;

#[async_trait]
impl GoHook for SpeakerHook {
    async fn after_write(
        &self,
        context: Context<'_>,
        before: &Value,
        planned: &Value,
        id: &str,
    ) -> Result<()> {
        let cloud = GoCloud::within(context);
        let path = |agent: &Value| {
            segment(agent.as_str().unwrap_or_default())
                .map(|agent| format!("/agents/{agent}/bgp-drinstances"))
        };
        for agent in cloud::only_in(before, planned, AGENTS) {
            let request = Request::delete(format!("{}/{}", path(agent)?, segment(id)?));
            cloud::unless_status(cloud.send(SPEAKER, request).await, &[404])?;
        }
        for agent in cloud::only_in(planned, before, AGENTS) {
            let request = Request::post(path(agent)?).json(&json!({"bgp_speaker_id": id}));
            // 409 says that Neutron has scheduled it there by itself.
            cloud::unless_status(cloud.send(SPEAKER, request.any_reply()).await, &[409])?;
        }
        Ok(())
    }

    async fn show(
        &self,
        cloud: GoCloud<'_>,
        _: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        let id = segment(shown.get("id").and_then(Json::as_str).unwrap_or_default())?;
        let agents = listed(cloud, &id, "bgp-dragents", "agents").await?;
        state.set(AGENTS, Value::list(agents.iter().map(|agent| &agent["id"])));
        let routes = listed(cloud, &id, "get_advertised_routes", "advertised_routes").await?;
        let route = |route: &Json| json!({"destination": route["destination"], "next_hop": route["next_hop"]});
        state.set("advertised_routes", Value::list(routes.iter().map(route)));
        Ok(())
    }
}

async fn listed(cloud: GoCloud<'_>, speaker: &str, call: &str, key: &str) -> Result<Vec<Json>> {
    let reply = cloud
        .send(
            SPEAKER,
            Request::get(format!("/bgp-speakers/{speaker}/{call}")),
        )
        .await?;
    Ok(reply.json()?[key].as_array().cloned().unwrap_or_default())
}
