//! The provider: its block and the list of its types.

mod advice;
pub mod block;
mod gcp_block;

use crate::{
    actions,
    clouds::Clouds,
    data_sources, ephemeral, functions,
    plugin::{Diagnostic, Diagnostics, Provider, Registry, Schema, Value},
    resources,
};

/// The namespace and type in the provider's source address.
pub const SOURCE: &str = "polystack/polystack";

pub struct Polystack;

impl Provider for Polystack {
    type Context = Clouds;

    fn schema(&self) -> Schema {
        Schema::new(
            "Manages OpenStack clouds and the Kubernetes clusters on them, and CCE node pools on Open Telekom Cloud and Huawei Cloud. It also looks up GKE node pools.",
            block::attributes(),
        )
    }

    fn register(&self, types: &mut Registry<Clouds>) {
        resources::cce_node_pool::register(types);
        resources::coe_cluster_template::register(types);
        resources::coe_kubeconfig::register(types);
        resources::generic::register(types);
        resources::security_group_rules::register(types);
        resources::typed::register(types);
        data_sources::auth_scope::register(types);
        data_sources::availability_zones::register(types);
        data_sources::cce_node_pool::register(types);
        data_sources::coe_cluster_template::register(types);
        data_sources::gcp_node_pool::register(types);
        data_sources::generic::register(types);
        data_sources::limits::register(types);
        data_sources::typed::register(types);
        ephemeral::cce_kubeconfig::register(types);
        ephemeral::coe_kubeconfig::register(types);
        ephemeral::token::register(types);
        actions::generic::register(types);
        functions::kubernetes_taints::register(types);
    }

    fn diagnose(summary: &str, error: &anyhow::Error) -> Diagnostic {
        let mut diagnostic = Diagnostic::from_error(summary, error);
        if let Some(advice) = advice::for_error(error) {
            diagnostic.detail = format!("{}\n{advice}", diagnostic.detail);
        }
        diagnostic
    }

    fn configure(&self, config: &Value) -> anyhow::Result<Clouds> {
        block::configure(config)
    }

    fn take_warnings(&self, clouds: &Clouds) -> Diagnostics {
        let warnings = clouds.session.take_warnings().into_iter();
        warnings
            .map(|warning| Diagnostic::warning(warning.summary, warning.detail))
            .collect()
    }
}
