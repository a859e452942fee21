//! The results that every kubeconfig resource has, ephemeral or stored.

use crate::clouds::kubeconfig::Kubeconfig;
use crate::plugin::{SchemaAttribute, Type, Value};

pub const HOST: &str = "host";
pub const CA_CERTIFICATE: &str = "cluster_ca_certificate";
pub const CLIENT_CERTIFICATE: &str = "client_certificate";
pub const CLIENT_KEY: &str = "client_key";
pub const RAW: &str = "raw";

pub fn attributes() -> [SchemaAttribute; 5] {
    let text = |name, description| SchemaAttribute::computed(name, Type::String, description);
    [
        text(HOST, "The URL of the cluster's API server."),
        text(
            CA_CERTIFICATE,
            "The cluster's certificate authority, as PEM text.",
        ),
        text(CLIENT_CERTIFICATE, "The client's certificate, as PEM text."),
        text(CLIENT_KEY, "The client's private key, as PEM text.").sensitive(),
        text(RAW, "All of these as the text of a kubeconfig file.").sensitive(),
    ]
}

pub fn fill(state: &mut Value, kubeconfig: &Kubeconfig) {
    state.set(HOST, &kubeconfig.host);
    state.set(CA_CERTIFICATE, &kubeconfig.cluster_ca_certificate);
    state.set(CLIENT_CERTIFICATE, &kubeconfig.client_certificate);
    state.set(CLIENT_KEY, &kubeconfig.client_key);
    state.set(RAW, kubeconfig.raw());
}
