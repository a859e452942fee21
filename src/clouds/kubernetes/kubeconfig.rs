//! The addresses and credentials in the reply to CCE's cluster certificate call.

use std::collections::BTreeMap;

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::Value;

use crate::clouds::kubeconfig::Kubeconfig;
use crate::http::{Error, Pem, Result, Tls};

/// CCE's name for the entry with the address inside the VPC.
const PRIVATE: &str = "internalCluster";
const AUTHORITY: &str = "certificate-authority-data";

/// Each address of the API server, with how to talk to it.
///
/// CCE lists a public address with `insecure-skip-tls-verify`, and lists it again with an
/// authority where the server's certificate covers it. The server is verified either way: an entry
/// that has no authority is held to the cluster's.
pub(super) fn endpoints(kubeconfig: &Value) -> Result<BTreeMap<String, Tls>> {
    let user = &kubeconfig["users"][0]["user"];
    let client_cert = pem(user, "client-certificate-data")?;
    let client_key = pem(user, "client-key-data")?;
    if client_cert.is_none() || client_key.is_none() {
        return Err(unusable("has no client certificate and key"));
    }

    let mut authorities = entries(kubeconfig).map(|entry| pem(&entry["cluster"], AUTHORITY));
    let clusters_own = authorities.find_map(Result::transpose).transpose()?;
    let mut endpoints = BTreeMap::<String, Tls>::new();
    for entry in entries(kubeconfig) {
        let cluster = &entry["cluster"];
        let Some(server) = cluster["server"]
            .as_str()
            .filter(|url| url.starts_with("https://"))
        else {
            continue;
        };
        let own = pem(cluster, AUTHORITY)?;
        if own.is_some() || clusters_own.is_some() && !endpoints.contains_key(server) {
            let tls = Tls {
                insecure: false,
                ca_cert: own.or_else(|| clusters_own.clone()),
                client_cert: client_cert.clone(),
                client_key: client_key.clone(),
            };
            endpoints.insert(server.to_owned(), tls);
        }
    }
    if endpoints.is_empty() {
        return Err(unusable("names no https:// address with an authority"));
    }
    Ok(endpoints)
}

/// What is wrong and what to do, if the cluster has a public address and none that can be verified.
pub(super) fn why_unverifiable(reply: &Value) -> Option<String> {
    let public: Vec<_> = entries(reply).filter(|entry| is_public(entry)).collect();
    let server = public.first()?["cluster"]["server"].as_str()?;
    (!public.into_iter().any(has_authority)).then(|| {
        format!(
            "CCE lists the public address {server} only with insecure-skip-tls-verify, because the API server's certificate does not cover it. Add the address to the cluster's custom SANs in the CCE console, or use the private address from inside the VPC."
        )
    })
}

/// A kubeconfig for one of the addresses that come with an authority: the `public` one, the private
/// one, or with no wish the public one if there is one. If that was passed over, the text says why.
pub fn verified_kubeconfig(
    reply: &Value,
    name: &str,
    public: Option<bool>,
) -> Result<(Kubeconfig, Option<String>)> {
    let unverifiable = why_unverifiable(reply).filter(|_| public != Some(false));
    let verified = entries(reply)
        .filter(|entry| has_authority(entry))
        .filter(|entry| public.is_none_or(|public| public == is_public(entry)));
    let entry = verified.max_by_key(|entry| is_public(entry)).ok_or_else(|| {
        let which = public.map_or("", |public| if public { "public " } else { "private " });
        Error::setup(format!("cluster {name} has no {which}address that its certificate covers"))
            .with_next_step(unverifiable.as_deref().unwrap_or("Bind an elastic IP address to the cluster's API server, or use its private address from inside the VPC."))
    })?;
    let required =
        |object, key| pem_text(object, key)?.ok_or_else(|| unusable(&format!("has no {key}")));
    let user = &reply["users"][0]["user"];
    let kubeconfig = Kubeconfig {
        name: name.to_owned(),
        host: (entry["cluster"]["server"].as_str())
            .ok_or_else(|| unusable("has no server"))?
            .to_owned(),
        cluster_ca_certificate: required(&entry["cluster"], AUTHORITY)?,
        client_certificate: required(user, "client-certificate-data")?,
        client_key: required(user, "client-key-data")?,
    };
    Ok((kubeconfig, unverifiable))
}

fn entries(reply: &Value) -> impl Iterator<Item = &Value> {
    reply["clusters"].as_array().into_iter().flatten()
}

fn is_public(entry: &Value) -> bool {
    entry["name"] != PRIVATE
}

fn has_authority(entry: &Value) -> bool {
    (entry["cluster"][AUTHORITY].as_str()).is_some_and(|text| !text.is_empty())
}

fn pem(object: &Value, key: &str) -> Result<Option<Pem>> {
    Ok(pem_text(object, key)?.map(Pem::from))
}

fn pem_text(object: &Value, key: &str) -> Result<Option<String>> {
    let Some(encoded) = object[key].as_str().filter(|text| !text.is_empty()) else {
        return Ok(None);
    };
    let bytes = BASE64_STANDARD.decode(encoded).unwrap_or_default();
    match String::from_utf8(bytes) {
        // `Pem` would take anything else for the path of a local file.
        Ok(text) if text.contains("-----BEGIN") => Ok(Some(text)),
        _ => Err(unusable(&format!("has a {key} that is not base64 of PEM"))),
    }
}

fn unusable(problem: &str) -> Error {
    Error::setup(format!("the cluster's certificate reply {problem}")).with_next_step(
        "Check that the cluster is available, and that its kubeconfig can be downloaded.",
    )
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    const PEM: &str = "-----BEGIN CERTIFICATE-----";

    fn kubeconfig(clusters: &[&Value]) -> Value {
        let data = BASE64_STANDARD.encode(PEM);
        json!({
            "users": [{ "user": { "client-certificate-data": data, "client-key-data": data } }],
            "clusters": clusters.iter().map(|cluster| json!({ "cluster": cluster })).collect::<Value>(),
        })
    }

    #[test]
    fn every_address_is_verified() {
        let server = "https://127.0.0.1:5443";
        let skip = json!({ "server": server, "insecure-skip-tls-verify": true });
        let verify =
            json!({ "server": server, "certificate-authority-data": BASE64_STANDARD.encode(PEM) });
        for order in [[&skip, &verify], [&verify, &skip]] {
            let found = endpoints(&kubeconfig(&order)).unwrap();
            assert_eq!((found.len(), found[server].insecure), (1, false));
            assert_eq!(found[server].ca_cert, Some(PEM.into()));
        }
        let public = json!({ "server": "https://127.0.0.2", "insecure-skip-tls-verify": true });
        let found = &endpoints(&kubeconfig(&[&public, &verify])).unwrap()["https://127.0.0.2"];
        assert_eq!((found.insecure, &found.ca_cert), (false, &Some(PEM.into())));
        assert!(endpoints(&kubeconfig(&[&skip])).is_err());
    }

    #[test]
    fn an_unusable_reply_says_what_it_lacks() {
        let problem = |reply| endpoints(&reply).unwrap_err().to_string();
        assert!(problem(json!({})).contains("no client certificate"));
        assert!(
            problem(kubeconfig(&[&json!({ "server": "http://127.0.0.1" })]))
                .contains("no https://")
        );
        let path = BASE64_STANDARD.encode("ca.pem");
        let cluster = json!({ "server": "https://127.0.0.1", "certificate-authority-data": path });
        assert!(problem(kubeconfig(&[&cluster])).contains("not base64 of PEM"));
    }
}
