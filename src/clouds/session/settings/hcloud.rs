//! A profile of Huawei's command line tool `hcloud`, which `HW_PROFILE` selects.

use serde_json::Value;

use super::environment::Environment;
use super::layer::Layer;
use crate::http::{Error, Result};
use crate::text_file;

const DEFAULT_FILE: &str = "~/.hcloud/config.json";
const LARGEST_FILE: usize = 1 << 20;

const KEYS: [(&str, &str); 3] = [
    ("accessKeyId", "access_key"),
    ("secretAccessKey", "secret_key"),
    ("securityToken", "security_token"),
];
const OTHER_FIELDS: [(&str, &str); 5] = [
    ("region", "region_name"),
    ("projectId", "project_id"),
    ("domainId", "domain_id"),
    ("agencyName", "target_agency_name"),
    ("agencyDomainName", "target_domain_name"),
];

/// The profile's settings, if `HW_PROFILE` or `HW_SHARED_CONFIG_FILE` asks for one.
pub fn profile(environment: &Environment) -> Result<Option<Layer>> {
    let [name, file] = ["HW_PROFILE", "HW_SHARED_CONFIG_FILE"].map(|name| environment.get(name));
    if name.or(file).is_none() {
        return Ok(None);
    }
    let path = environment.path(file.unwrap_or(DEFAULT_FILE));
    let refuse = |problem: String| {
        Error::setup(format!(
            "cannot use {} for HW_PROFILE: {problem}",
            path.display()
        ))
    };
    let text = text_file::read(&path, LARGEST_FILE).map_err(|error| refuse(error.to_string()))?;
    let config: Value =
        serde_json::from_str(&text).map_err(|error| refuse(format!("it is not JSON: {error}")))?;

    let name = name.or(config["current"].as_str()).unwrap_or_default();
    let profiles = || config["profiles"].as_array().into_iter().flatten();
    let profile = profiles()
        .find(|profile| profile["name"] == name)
        .ok_or_else(|| {
            let names: Vec<_> = profiles()
                .filter_map(|profile| profile["name"].as_str())
                .collect();
            refuse(format!(
                "it has no profile {name:?}, only: {}",
                names.join(", ")
            ))
        })?;
    if config["authEncrypt"] == "true" {
        return Err(refuse("its keys are encrypted".into()).with_next_step(
            "Run `hcloud configure set --cli-auth-encrypt=false`, or unset HW_PROFILE and set HW_ACCESS_KEY and HW_SECRET_KEY.",
        ));
    }

    let keys = match profile["mode"].as_str() {
        Some("SSO") => &profile["ssoAuth"]["stsToken"],
        _ => profile,
    };
    let mut layer = Layer::new(format!("the profile {name:?} in {}", path.display()));
    for (object, fields) in [(keys, &KEYS[..]), (profile, &OTHER_FIELDS[..])] {
        for (field, setting) in fields {
            layer.set(setting, object[field].as_str().unwrap_or_default());
        }
    }
    if !layer.has("access_key") {
        return Err(refuse(format!("the profile {name:?} holds no access key"))
            .with_next_step("Use a profile of the mode AKSK, or one of the mode SSO after signing in with hcloud."));
    }
    if !layer.has("target_domain_name") {
        layer.set(
            "target_domain_id",
            profile["agencyDomainId"].as_str().unwrap_or_default(),
        );
    }
    layer.set("cce_dialect", "huawei");
    Ok(Some(layer))
}
