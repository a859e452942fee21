//! The `polystack_coe_kubeconfig` resource, and what the ephemeral one shares with it.

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::kubeconfig::{self, CA_CERTIFICATE, CLIENT_CERTIFICATE, CLIENT_KEY};
use crate::clouds::Clouds;
use crate::clouds::coe_certificates::CoeCertificates;
use crate::http::Deadline;
use crate::plugin::{
    Change, Diagnostic, HandlerContext, Import, Instance, Plan, Registry, Resource, Schema,
    SchemaAttribute, Type, Value, async_trait,
};

const ID: &str = "id";
const CLUSTER: &str = "cluster";
const REGION: &str = "region_name";

/// Set in private state by a refresh that finds the certificate's authority replaced.
const IS_OUTDATED: &str = "is_outdated";

pub fn register(types: &mut Registry<Clouds>) {
    types.resource("polystack_coe_kubeconfig", StoredKubeconfig);
}

pub fn schema(description: &str) -> Schema {
    let own = [
        SchemaAttribute::required(CLUSTER, Type::String, "The cluster's name or id."),
        SchemaAttribute::optional_computed(
            REGION,
            Type::String,
            "The region. Defaults to the provider's.",
        ),
        SchemaAttribute::computed(ID, Type::String, "The cluster's id."),
    ];
    Schema::new(description, own.into_iter().chain(kubeconfig::attributes()))
}

/// The arguments together with a new key and certificate.
pub async fn issue(clouds: &Clouds, arguments: &Value) -> Result<Value> {
    let certificates = certificates(clouds, arguments).await?;
    let cluster = arguments.get(CLUSTER).as_str().unwrap_or_default();
    let cluster = certificates.find(cluster).await?;
    let mut state = arguments.clone();
    kubeconfig::fill(&mut state, &certificates.issue(&cluster).await?);
    state.set(ID, cluster.id);
    state.set(
        REGION,
        arguments.get(REGION).as_str().or(certificates.region()),
    );
    Ok(state)
}

async fn certificates<'a>(clouds: &'a Clouds, arguments: &Value) -> Result<CoeCertificates<'a>> {
    CoeCertificates::new(
        &clouds.openstack,
        &clouds.session,
        arguments.get(REGION).as_str(),
    )
    .await
}

struct StoredKubeconfig;

#[async_trait]
impl Resource<Clouds> for StoredKubeconfig {
    fn schema(&self) -> Schema {
        schema(
            "An administrator's kubeconfig for a Magnum cluster, kept in state. Prefer the ephemeral resource of the same name, which stores no key.",
        )
    }

    fn plan(&self, _: &Clouds, plan: &mut Plan<'_>) -> Result<()> {
        let is_outdated = plan.private[IS_OUTDATED] == true;
        if is_outdated {
            plan.diagnostics.push(Diagnostic::warning(
                "The cluster has a new certificate authority",
                "It no longer accepts the stored certificate, so apply gets a new one.",
            ));
        }
        let names_another_cluster = plan.changes(CLUSTER) || plan.changes(REGION);
        if names_another_cluster {
            plan.planned.set(ID, Value::Unknown);
        }
        if is_outdated || names_another_cluster {
            for result in kubeconfig::attributes() {
                plan.planned.set(result.name, Value::Unknown);
            }
        }
        Ok(())
    }

    async fn create(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        // A known id means the same cluster as before, even if another has taken its name.
        let mut arguments = change.planned.clone();
        if let Some(id) = change.planned.get(ID).as_str() {
            arguments.set(CLUSTER, id);
        }
        let deadline = Deadline::until_cancelled(call.cancel.clone());
        let mut state = deadline.run(issue(&call.context, &arguments)).await??;
        state.set(CLUSTER, change.planned.get(CLUSTER));
        Ok(state.into())
    }

    async fn read(
        &self,
        call: &HandlerContext<Clouds>,
        current: Instance,
    ) -> Result<Option<Instance>> {
        let stored = |name| {
            let text = current.state.get(name).as_str();
            text.with_context(|| {
                format!("the state has no {name}; remove the resource with `state rm`")
            })
        };
        let certificates = certificates(&call.context, &current.state).await?;
        let Some(cluster) = certificates.read(stored(ID)?).await? else {
            return Ok(None);
        };
        let mut state = current.state.clone();
        if cluster.ca_certificate != stored(CA_CERTIFICATE)? {
            let private = json!({IS_OUTDATED: true});
            return Ok(Some(Instance { state, private }));
        }
        let (certificate, key) = (stored(CLIENT_CERTIFICATE)?, stored(CLIENT_KEY)?);
        kubeconfig::fill(
            &mut state,
            &cluster.kubeconfig(certificate.into(), key.into()),
        );
        Ok(Some(state.into()))
    }

    async fn update(&self, call: &HandlerContext<Clouds>, change: &Change) -> Result<Instance> {
        if change.planned.is_wholly_known() {
            return Ok(change.planned.clone().into());
        }
        self.create(call, change).await
    }

    /// Kubernetes cannot revoke a certificate.
    async fn delete(&self, _: &HandlerContext<Clouds>, _: &Instance) -> Result<()> {
        Ok(())
    }

    async fn import(&self, _: &HandlerContext<Clouds>, _: &Import) -> Result<Instance> {
        bail!(
            "a kubeconfig cannot be imported, since Magnum never has its key. Remove the import, and apply makes a new one."
        )
    }
}
