//! The `polystack_limits` data source.

use anyhow::Result;
use futures::future::join_all;

use crate::catalog::quota::{QuotaFields, QuotaUsage};
use crate::catalog::{Attributes, Catalog};
use crate::clouds::Clouds;
use crate::plugin::{
    DataSource, Diagnostic, HandlerContext, Nested, Registry, Schema, SchemaAttribute, Type, Value,
    async_trait,
};
use crate::resources::lifecycle::{REGION, region_in};

/// Each attribute, and the type that reports its quotas.
const REPORTS: [(&str, &str); 3] = [
    ("compute", "compute/limits"),
    ("block_storage", "block_storage/limits"),
    ("network", "network/quota_details"),
];

pub fn register(types: &mut Registry<Clouds>) {
    types.data_source("polystack_limits", ProjectLimits);
}

struct ProjectLimits;

#[async_trait]
impl DataSource<Clouds> for ProjectLimits {
    fn schema(&self) -> Schema {
        let services = REPORTS.map(|(name, report)| {
            let quotas = Catalog::default().qualified(report).map(|type_| {
                Vec::from_iter(type_.quotas.keys().map(|quota| format!("`{quota}`"))).join(", ")
            });
            let numbers = [
                ("limit", "The quota. Null if there is no limit."),
                ("used", "How much of it the project uses."),
                ("available", "How much is left. Null if there is no limit."),
            ]
            .map(|(name, text)| SchemaAttribute::computed(name, Type::Number, text));
            let description = format!(
                "By name: {}. Null, with a warning, if the service cannot be asked.",
                quotas.unwrap_or_default()
            );
            SchemaAttribute::computed(name, Nested::map(numbers), description)
        });
        let region =
            SchemaAttribute::optional(REGION, Type::String, "The region, if not the provider's.");
        Schema::new(
            "The project's quotas for servers, volumes and networks, and how much of each it uses. Memory is in MiB.",
            services.into_iter().chain([region]),
        )
    }

    async fn read(&self, call: &HandlerContext<Clouds>, config: &Value) -> Result<Value> {
        let region = region_in(config);
        let reads = REPORTS.map(|(_, report)| quotas(&call.context, report, region));
        let mut outcomes = join_all(reads).await;
        if outcomes.iter().all(Result::is_err) {
            outcomes.swap_remove(0)?;
        }
        let mut state = config.clone();
        for ((name, _), outcome) in REPORTS.into_iter().zip(outcomes) {
            match outcome {
                Ok(quotas) => state.set(name, quotas),
                Err(error) => call.report(Diagnostic::warning(
                    format!("The {name} quotas are left out"),
                    format!("{error:#}"),
                )),
            }
        }
        Ok(state)
    }
}

async fn quotas(clouds: &Clouds, report: &str, region: Option<&str>) -> Result<Value> {
    let type_ = Catalog::default().qualified(report)?;
    let api = clouds.openstack.api(&type_, region, None).await?;
    let report = api.read_own(true).await?;
    let quotas = type_.quotas.iter();
    Ok(Value::object(quotas.filter_map(|(name, fields)| {
        Some((name, numbers(fields, &report)?))
    })))
}

fn numbers(fields: &QuotaFields, report: &Attributes) -> Option<Value> {
    let QuotaUsage { limit, used } = fields.usage_in(report)?;
    Some(Value::object([
        ("limit", limit),
        ("used", Some(used)),
        ("available", limit.map(|limit| limit.saturating_sub(used))),
    ]))
}
