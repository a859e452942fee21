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
/// authority where the server's certificate covers it. The verified entry wins. Any other entry
/// without an authority is not used.
pub(super) fn endpoints(kubeconfig: &Value) -> Result<BTreeMap<String, Tls>> {
    let user = &kubeconfig["users"][0]["user"];
    let client_cert = pem(user, "client-certificate-data")?;
    let client_key = pem(user, "client-key-data")?;
    if client_cert.is_none() || client_key.is_none() {
        return Err(unusable("has no client certificate and key"));
    }

    let mut endpoints = BTreeMap::<String, Tls>::new();
    for entry in kubeconfig["clusters"].as_array().into_iter().flatten() {
        let cluster = &entry["cluster"];
        let Some(server) = cluster["server"]
            .as_str()
            .filter(|url| url.starts_with("https://"))
        else {
            continue;
        };
        let ca_cert = pem(cluster, AUTHORITY)?;
        let unverified = cluster["insecure-skip-tls-verify"] == true && entry["name"] != PRIVATE;
        if ca_cert.is_some() || unverified && !endpoints.contains_key(server) {
            let tls = Tls {
                insecure: ca_cert.is_none(),
                ca_cert,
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

/// A kubeconfig for one of the addresses that come with an authority: the `public` one, the private
/// one, or with no wish the public one if there is one.
pub fn verified_kubeconfig(reply: &Value, name: &str, public: Option<bool>) -> Result<Kubeconfig> {
    let is_public = |entry: &Value| entry["name"] != PRIVATE;
    let verified = (reply["clusters"].as_array().into_iter().flatten())
        .filter(|entry| {
            entry["cluster"][AUTHORITY]
                .as_str()
                .is_some_and(|text| !text.is_empty())
        })
        .filter(|entry| public.is_none_or(|public| public == is_public(entry)));
    let entry = verified.max_by_key(|entry| is_public(entry)).ok_or_else(|| {
        let which = public.map_or("", |public| if public { "public " } else { "private " });
        Error::setup(format!("cluster {name} has no {which}address that its certificate covers"))
            .with_next_step("Bind an elastic IP address to the cluster's API server, or use its private address from inside the VPC.")
    })?;
    let required =
        |object, key| pem_text(object, key)?.ok_or_else(|| unusable(&format!("has no {key}")));
    let user = &reply["users"][0]["user"];
    Ok(Kubeconfig {
        name: name.to_owned(),
        host: (entry["cluster"]["server"].as_str())
            .ok_or_else(|| unusable("has no server"))?
            .to_owned(),
        cluster_ca_certificate: required(&entry["cluster"], AUTHORITY)?,
        client_certificate: required(user, "client-certificate-data")?,
        client_key: required(user, "client-key-data")?,
    })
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
    fn an_address_is_verified_whenever_the_reply_allows() {
        let server = "https://127.0.0.1:5443";
        let skip = json!({ "server": server, "insecure-skip-tls-verify": true });
        let verify =
            json!({ "server": server, "certificate-authority-data": BASE64_STANDARD.encode(PEM) });
        for order in [[&skip, &verify], [&verify, &skip]] {
            let found = endpoints(&kubeconfig(&order)).unwrap();
            assert_eq!((found.len(), found[server].insecure), (1, false));
            assert_eq!(found[server].ca_cert, Some(PEM.into()));
        }
        assert!(endpoints(&kubeconfig(&[&skip])).unwrap()[server].insecure);

        let mut private = kubeconfig(&[&skip]);
        private["clusters"][0]["name"] = PRIVATE.into();
        for unverifiable in [private, kubeconfig(&[&json!({ "server": server })])] {
            assert!(endpoints(&unverifiable).is_err());
        }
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
