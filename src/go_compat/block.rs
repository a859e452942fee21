//! The `provider "openstack"` block.

use crate::clouds::Clouds;
use crate::clouds::session::{ArgumentNames, Arguments, Environment};
use crate::plugin::{SchemaAttribute, Type, Value};
use crate::provider::block::{clouds, not_known_yet};

const ARGUMENT_NAMES: ArgumentNames = ArgumentNames {
    source: Some("the provider block"),
    cloud: "cloud or OS_CLOUD",
    clouds_file: "OS_CLIENT_CONFIG_FILE",
    endpoint: |service| format!("endpoint_overrides = {{ {service} = \"…\" }}"),
};

/// Each text argument, and the name of its setting in `clouds.yaml`. The session reads the variables itself.
const TEXTS: [(&str, &str); 21] = [
    ("auth_url", "auth_url"),
    ("region", "region_name"),
    ("user_name", "username"),
    ("user_id", "user_id"),
    ("password", "password"),
    ("token", "token"),
    ("application_credential_id", "application_credential_id"),
    ("application_credential_name", "application_credential_name"),
    (
        "application_credential_secret",
        "application_credential_secret",
    ),
    ("tenant_id", "project_id"),
    ("tenant_name", "project_name"),
    ("user_domain_id", "user_domain_id"),
    ("user_domain_name", "user_domain_name"),
    ("project_domain_id", "project_domain_id"),
    ("project_domain_name", "project_domain_name"),
    ("domain_id", "domain_id"),
    ("domain_name", "domain_name"),
    ("default_domain", "default_domain_id"),
    ("endpoint_type", "interface"),
    ("cacert_file", "ca_cert"),
    ("cert", "client_cert"),
];
const SECRETS: [&str; 4] = ["password", "token", "application_credential_secret", "key"];

pub fn attributes() -> Vec<SchemaAttribute> {
    let texts = TEXTS
        .into_iter()
        .chain([("key", "client_key")])
        .map(|(name, setting)| {
            let description = format!("What `clouds.yaml` calls `{setting}`.");
            let mut attribute = SchemaAttribute::optional(name, Type::String, description);
            attribute.sensitive = SECRETS.contains(&name);
            attribute
        });
    let flag = |name, description: &str| SchemaAttribute::optional(name, Type::Bool, description);
    let only = |name, allowed: bool, why: &'static str| {
        flag(name, &format!("Only `{allowed}` is supported.")).check(move |value| {
            match value.as_bool() {
                Some(given) if given != allowed => Err(format!(
                    "This provider cannot honour `{name} = {given}`: {why}."
                )),
                _ => Ok(()),
            }
        })
    };
    let others = [
        SchemaAttribute::optional("cloud", Type::String, "The entry of `clouds.yaml` to use."),
        SchemaAttribute::optional(
            "max_retries",
            Type::Number,
            "How often a request is sent again after a passing fault.",
        ),
        SchemaAttribute::optional(
            "endpoint_overrides",
            Type::map(Type::String),
            "URLs to use in place of the catalog's.",
        ),
        flag("insecure", "Do not verify servers' certificates."),
        flag(
            "system_scope",
            "Sign in to the whole system, and to no project.",
        ),
        flag(
            "delayed_auth",
            "The provider always signs in when it first needs to.",
        ),
        flag(
            "disable_no_cache_header",
            "The provider never sends that header.",
        ),
        flag(
            "enable_logging",
            "Requests are logged whenever `TF_LOG` asks for it.",
        ),
        only("swauth", false, "it signs in through Keystone"),
        only(
            "allow_reauth",
            true,
            "it signs in again when a token has expired",
        ),
        only("use_octavia", true, "Neutron no longer has load balancers"),
    ];
    texts.chain(others).collect()
}

/// Reads no credentials and makes no request. While planning, `config` may hold unknowns.
pub fn configure(config: &Value) -> anyhow::Result<Clouds> {
    let mut arguments = Arguments::new(ARGUMENT_NAMES);
    let text = |name: &str| config.get(name).as_str().filter(|text| !text.is_empty());
    for (name, setting) in TEXTS.into_iter().chain([("key", "client_key")]) {
        text(name)
            .into_iter()
            .for_each(|value| arguments.set(setting, value));
    }
    arguments.cloud = text("cloud").map(String::from);
    for (service, url) in config.get("endpoint_overrides").entries() {
        url.as_str()
            .into_iter()
            .for_each(|url| arguments.set_endpoint(service, url));
    }
    if let Some(is_insecure) = config.get("insecure").as_bool() {
        arguments.set("validate_certs", &(!is_insecure).to_string());
    }
    // Zero is the Go provider's default, which modules pass on without meaning "never".
    if let Some(retries) = config
        .get("max_retries")
        .as_i64()
        .filter(|retries| *retries > 0)
    {
        arguments.set("max_retries", &retries.to_string());
    }
    let is_on = |name: &str| {
        std::env::var(name)
            .is_ok_and(|text| ["1", "t", "true", "all"].contains(&text.to_lowercase().as_str()))
    };
    let mut environment = Environment::of_process();
    match config.get("system_scope").as_bool() {
        Some(true) => arguments.set("system_scope", "all"),
        None if is_on("OS_SYSTEM_SCOPE") => {}
        _ => environment = environment.without(&["OS_SYSTEM_SCOPE"]),
    }
    anyhow::ensure!(
        config.get("swauth").as_bool().is_some() || !is_on("OS_SWAUTH"),
        "this provider cannot honour OS_SWAUTH: it signs in through Keystone"
    );
    let unknown = config
        .entries()
        .filter(|(_, value)| !value.is_wholly_known());
    arguments.unusable =
        not_known_yet(&unknown.map(|(name, _)| name.to_owned()).collect::<Vec<_>>());
    clouds(arguments, environment, &Value::Null)
}
