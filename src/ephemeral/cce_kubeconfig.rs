//! The `polystack_cce_kubeconfig` ephemeral resource.

use anyhow::Result;

use crate::clouds::Clouds;
use crate::plugin::{
    Diagnostic, EphemeralResource, HandlerContext, Registry, Schema, SchemaAttribute, Type, Value,
    async_trait,
};
use crate::resources::kubeconfig;

/// Five years, which is CCE's limit.
const MOST_DAYS: i64 = 1825;

pub fn register(types: &mut Registry<Clouds>) {
    types.ephemeral("polystack_cce_kubeconfig", CceKubeconfig);
}

struct CceKubeconfig;

#[async_trait]
impl EphemeralResource<Clouds> for CceKubeconfig {
    fn schema(&self) -> Schema {
        let arguments = [
            SchemaAttribute::required("cluster", Type::String, "The cluster's name or id."),
            SchemaAttribute::optional(
                "region_name",
                Type::String,
                "The region; by default the provider's.",
            ),
            SchemaAttribute::optional(
                "public",
                Type::Bool,
                "`true` for the cluster's public address, `false` for the one in its VPC. By default the public one, if it has one.",
            ),
            SchemaAttribute::optional(
                "duration_days",
                Type::Number,
                "For how many days the certificate is valid. Defaults to 1.",
            )
            .check(|days| match days.as_i64() {
                Some(1..=MOST_DAYS) => Ok(()),
                _ => Err(format!("It must be a whole number from 1 to {MOST_DAYS}.")),
            }),
        ];
        Schema::new(
            "The signed-in user's kubeconfig for a Cloud Container Engine (CCE) cluster, with a new certificate for each run. It is stored in neither plan nor state.",
            arguments.into_iter().chain(kubeconfig::attributes()),
        )
    }

    async fn open(&self, context: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let region = config
            .get("region_name")
            .as_str()
            .filter(|name| !name.is_empty());
        let api = context.context.cce.region(region).await?;
        let found = api
            .find_cluster(config.get("cluster").as_str().unwrap_or_default())
            .await;
        let cluster = found.map_err(|error| {
            Diagnostic::from_error("Cannot find the cluster", &error).at("cluster")
        })?;
        let days = config.get("duration_days").as_i64().unwrap_or(1);
        let (issued, passed_over) = api
            .kubeconfig(&cluster, days, config.get("public").as_bool())
            .await?;
        if let Some(why) = passed_over {
            let detail =
                format!("{why} To use the private address with no warning, set public = false.");
            context.report(Diagnostic::warning(
                "The kubeconfig has the private address",
                detail,
            ));
        }
        let mut result = config.clone();
        kubeconfig::fill(&mut result, &issued);
        Ok(result)
    }
}
