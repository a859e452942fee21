//! A Magnum cluster's address and authority, and client certificates signed by that authority.

use std::sync::Arc;

use anyhow::{Context, Result};
use rcgen::{CertificateParams, DistinguishedName, DnType, KeyPair};
use serde_json::json;

use super::kubeconfig::Kubeconfig;
use super::openstack::{Api, Engine, Found};
use super::session::{ServiceClient, ServiceSpec, Session};
use crate::catalog::Address;
use crate::http::{Request, segment};

const CLUSTER: &str = "container_infrastructure_management/cluster";

/// What a cluster shows to every client.
pub struct ClusterEndpoint {
    pub id: String,
    pub name: String,
    pub host: String,
    pub ca_certificate: String,
}

pub struct CoeCertificates<'a> {
    clusters: Api<'a>,
    magnum: Arc<ServiceClient>,
}

impl<'a> CoeCertificates<'a> {
    pub async fn new(engine: &'a Engine, session: &Session, region: Option<&str>) -> Result<Self> {
        let type_ = engine.catalog().qualified(CLUSTER)?;
        Ok(Self {
            clusters: engine.api(&type_, region, None).await?,
            magnum: session
                .service(&ServiceSpec::of(&type_.service), region)
                .await?,
        })
    }

    pub fn region(&self) -> Option<&str> {
        self.magnum.region()
    }

    /// The one cluster with this name or id.
    pub async fn find(&self, cluster: &str) -> Result<ClusterEndpoint> {
        self.endpoint_of(self.clusters.find(cluster).await?).await
    }

    /// `None` if the cluster is gone.
    pub async fn read(&self, id: &str) -> Result<Option<ClusterEndpoint>> {
        let address = Address {
            id: id.to_owned(),
            ..Address::default()
        };
        match self.clusters.read_whole(address, &[]).await? {
            Some(found) => self.endpoint_of(found).await.map(Some),
            None => Ok(None),
        }
    }

    /// Makes a key here, and has the cluster's authority sign an administrator's certificate for it.
    pub async fn issue(&self, cluster: &ClusterEndpoint) -> Result<Kubeconfig> {
        let key = KeyPair::generate()?;
        let mut subject = CertificateParams::default();
        // The same user and group as `openstack coe cluster config` asks for.
        subject.distinguished_name = DistinguishedName::new();
        subject.distinguished_name.push(DnType::CommonName, "admin");
        subject
            .distinguished_name
            .push(DnType::OrganizationName, "system:masters");
        let body =
            json!({"cluster_uuid": cluster.id, "csr": subject.serialize_request(&key)?.pem()?});
        // Magnum keeps no record of what it signs, so the request can be sent again.
        let request = Request::post("/certificates").json(&body).repeatable(true);
        let signed = self.certificate(request).await;
        let client_certificate = signed.with_context(|| {
            format!(
                "cannot get a certificate for the cluster {:?}",
                cluster.name
            )
        })?;
        Ok(cluster.kubeconfig(client_certificate, key.serialize_pem()))
    }

    async fn endpoint_of(&self, cluster: Found) -> Result<ClusterEndpoint> {
        let id = cluster.address.id;
        let name = self.clusters.name_of(&cluster.object).unwrap_or(id.clone());
        let text = |key| {
            cluster
                .object
                .get(key)?
                .as_str()
                .filter(|text| !text.is_empty())
        };
        let host = text("api_address").with_context(|| {
            format!(
                "the cluster {name:?} has no API address yet; its status is {}. Try again once it has been created.",
                text("status").unwrap_or("unknown")
            )
        })?;
        let request = Request::get(format!("/certificates/{}", segment(&id)?));
        let authority = self.certificate(request).await;
        Ok(ClusterEndpoint {
            ca_certificate: authority
                .with_context(|| format!("cannot read the authority of the cluster {name:?}"))?,
            host: host.to_owned(),
            id,
            name,
        })
    }

    async fn certificate(&self, request: Request) -> Result<String> {
        let reply = self.magnum.send(request).await?;
        match reply.json()?["pem"].as_str() {
            Some(pem) => Ok(format!("{}\n", pem.trim_end())),
            None => Err(reply.unexpected("the reply holds no certificate").into()),
        }
    }
}

impl ClusterEndpoint {
    pub fn kubeconfig(&self, client_certificate: String, client_key: String) -> Kubeconfig {
        Kubeconfig {
            name: self.name.clone(),
            host: self.host.clone(),
            cluster_ca_certificate: self.ca_certificate.clone(),
            client_certificate,
            client_key,
        }
    }
}
