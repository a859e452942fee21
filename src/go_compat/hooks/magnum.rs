//! Magnum's clusters, templates and node groups.

use anyhow::Result;
use async_trait::async_trait;
use serde_json::Value as Json;

use crate::catalog::{Attributes, json};
use crate::clouds::coe_certificates::CoeCertificates;
use crate::go_compat::asked;
use crate::go_compat::cloud::GoCloud;
use crate::go_compat::hook::GoHook;
use crate::plugin::Value;

const KUBECONFIG: &str = "kubeconfig";

/// A data source's `name` may be an id.
pub struct NameOrIdHook;

impl GoHook for NameOrIdHook {
    fn ask(&self, _: &Value, asked: &mut Value) {
        let name = asked.get("name").clone();
        if name
            .as_str()
            .is_some_and(|name| uuid::Uuid::try_parse(name).is_ok())
        {
            asked::remove(asked, "name");
            asked.set("id", name);
        }
    }
}

/// Magnum shows the labels that it has merged in too, and the state holds only the configured ones.
fn keep_own_labels(before: &Value, state: &mut Value) {
    if before.get("merge_labels").as_bool() == Some(true) && before.get("labels").as_map().is_some()
    {
        state.set("labels", before.get("labels"));
    }
}

pub struct NodeGroupHook;

#[async_trait]
impl GoHook for NodeGroupHook {
    async fn show(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        _: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        keep_own_labels(before, state);
        Ok(())
    }
}

pub struct ClusterHook {
    pub is_look_up: bool,
}

#[async_trait]
impl GoHook for ClusterHook {
    fn ask(&self, values: &Value, asked: &mut Value) {
        if self.is_look_up {
            NameOrIdHook.ask(values, asked);
        }
    }

    fn prepare(&self, values: &mut Value, is_create: bool) {
        for (name, variable) in [
            ("flavor", "OS_MAGNUM_FLAVOR"),
            ("master_flavor", "OS_MAGNUM_MASTER_FLAVOR"),
        ] {
            if is_create && values.get(name).is_null() {
                values.set(name, std::env::var(variable).ok());
            }
        }
    }

    /// The Go provider leaves the time limit to the operator, where Magnum's API would choose an hour.
    async fn before_write(
        &self,
        _: GoCloud<'_>,
        before: &Value,
        _: &Value,
        asked: &mut Value,
    ) -> Result<()> {
        if before.is_null() && asked.get("create_timeout").is_null() {
            asked.set("create_timeout", 0);
        }
        Ok(())
    }

    /// A certificate is signed once, and then stays in the state.
    async fn show(
        &self,
        cloud: GoCloud<'_>,
        before: &Value,
        shown: &Attributes,
        state: &mut Value,
    ) -> Result<()> {
        keep_own_labels(before, state);
        if state
            .get(KUBECONFIG)
            .get("client_certificate")
            .as_str()
            .is_some_and(|pem| !pem.is_empty())
        {
            return Ok(());
        }
        state.set(KUBECONFIG, Value::Map(Default::default()));
        let has_address = json::given(shown, "api_address").is_some();
        let Some(id) = shown
            .get("id")
            .and_then(Json::as_str)
            .filter(|_| has_address)
        else {
            return Ok(());
        };
        let clouds = &cloud.call.context;
        let certificates =
            CoeCertificates::new(&clouds.openstack, &clouds.session, cloud.region).await?;
        if let Some(cluster) = certificates.read(id).await? {
            let issued = certificates.issue(&cluster).await?;
            let parts = [
                ("raw_config", issued.raw()),
                ("host", issued.host),
                ("cluster_ca_certificate", issued.cluster_ca_certificate),
                ("client_certificate", issued.client_certificate),
                ("client_key", issued.client_key),
            ];
            state.set(KUBECONFIG, Value::object(parts));
        }
        Ok(())
    }
}
