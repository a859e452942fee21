//! What a client needs to reach a Kubernetes cluster.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

/// The certificates and the key are PEM text. It has no `Debug`, since it holds the key.
#[derive(Clone)]
pub struct Kubeconfig {
    /// The cluster's name, which the file gives to its cluster, user and context.
    pub name: String,
    pub host: String,
    pub cluster_ca_certificate: String,
    pub client_certificate: String,
    pub client_key: String,
}

impl Kubeconfig {
    /// The text of a file for `kubectl`.
    pub fn raw(&self) -> String {
        // A JSON string is a YAML string too, so any name stays text.
        let [name, host] = [&self.name, &self.host].map(|text| Value::from(text.as_str()));
        let [authority, certificate, key] = [
            &self.cluster_ca_certificate,
            &self.client_certificate,
            &self.client_key,
        ]
        .map(|pem| BASE64_STANDARD.encode(pem));
        format!(
            "\
apiVersion: v1
kind: Config
current-context: {name}
clusters:
- name: {name}
  cluster:
    server: {host}
    certificate-authority-data: {authority}
users:
- name: {name}
  user:
    client-certificate-data: {certificate}
    client-key-data: {key}
contexts:
- name: {name}
  context:
    cluster: {name}
    user: {name}
"
        )
    }
}
