//! The `provider "polystack"` block.

use std::sync::Arc;

use anyhow::Context;

use super::gcp_block;
use crate::catalog::{Catalog, Service, UserFile};
use crate::clouds::Clouds;
use crate::clouds::cce::Cce;
use crate::clouds::openstack::Engine;
use crate::clouds::session::{
    AUTH_KEYS, ArgumentNames, Arguments, AuthType, Dialect, Environment, Session, setting_named,
};
use crate::http::Error;
use crate::plugin::{SchemaAttribute, Type, Value};
use crate::text_file;

const ARGUMENT_NAMES: ArgumentNames = ArgumentNames {
    source: Some("the provider block"),
    cloud: "cloud or OS_CLOUD",
    clouds_file: "clouds_file or OS_CLIENT_CONFIG_FILE",
    endpoint: |service| format!("endpoints = {{ {service} = \"…\" }}"),
};

pub fn attributes() -> Vec<SchemaAttribute> {
    let mut attributes = session_attributes();
    attributes.extend([
        SchemaAttribute::optional(
            "merge_requests",
            Type::Bool,
            "Whether concurrent reads may be merged into lists, and concurrent creates into bulk requests. Defaults to `true`; `false` sends one request for each object.",
        ),
        SchemaAttribute::optional(
            "check_quotas",
            Type::Bool,
            "Whether a plan warns when what it creates and resizes passes a quota. Defaults to `true`.",
        ),
        SchemaAttribute::optional(
            "catalog_files",
            Type::list(Type::String),
            "Paths of files with further types for the generic resource, in the format of the guide \"Adding your own types\".",
        ),
        gcp_block::attribute(),
    ]);
    attributes
}

/// Reads no credentials and makes no request. While planning, `config` may hold unknowns.
pub fn configure(config: &Value) -> anyhow::Result<Clouds> {
    clouds(session_arguments(config), Environment::of_process(), config)
}

/// `config` has the arguments that are not the session's.
pub fn clouds(
    arguments: Arguments,
    environment: Environment,
    config: &Value,
) -> anyhow::Result<Clouds> {
    let gke = gcp_block::configure(config, arguments.http_options()?);
    let session = Arc::new(Session::new(arguments, environment));
    let merge_requests = config.get("merge_requests").as_bool().unwrap_or(true);
    let cce = Cce::new(Arc::clone(&session), merge_requests);
    let mut openstack = Engine::new(
        session.clone(),
        catalog(config.get("catalog_files"))?,
        merge_requests,
    );
    openstack.quotas.are_checked = config.get("check_quotas").as_bool().unwrap_or(true);
    Ok(Clouds {
        openstack,
        cce,
        session,
        gke,
    })
}

fn catalog(paths: &Value) -> anyhow::Result<Catalog> {
    let read = |path: &str| {
        let text = text_file::read(path.as_ref(), Service::MAX_BYTES)
            .with_context(|| format!("cannot read {path:?} of catalog_files"))?;
        anyhow::Ok(UserFile {
            name: path.into(),
            text,
        })
    };
    let files = paths.items().iter().filter_map(Value::as_str).map(read);
    let mut catalog = Catalog::with_files(files.collect::<Result<Vec<_>, _>>()?)?;
    catalog.lacks_files = !paths.is_wholly_known();
    Ok(catalog)
}

/// The arguments for OpenStack and CCE, which `clouds.yaml` knows by the same names.
fn session_attributes() -> Vec<SchemaAttribute> {
    let text = |name, description: &str| SchemaAttribute::optional(name, Type::String, description);
    let quoted: Vec<_> = AUTH_KEYS.iter().map(|key| format!("`{key}`")).collect();
    vec![
        text("cloud", "The entry of `clouds.yaml` to use. Defaults to `OS_CLOUD`."),
        text("clouds_file", "The path of a `clouds.yaml` outside the usual folders. Defaults to `OS_CLIENT_CONFIG_FILE`."),
        text("auth_type", &format!("How to sign in: one of {}. Inferred from the credentials when left out.", AuthType::names()))
            .check(one_of(AuthType::parse, AuthType::names())),
        SchemaAttribute::optional(
            "auth",
            Type::map(Type::String),
            format!("Credentials and scope, as under `auth` in `clouds.yaml`: {}.", quoted.join(", ")),
        )
        .sensitive()
        .check(check_auth_keys),
        text("region_name", "The region of everything that names none itself. Defaults to `OS_REGION_NAME`, then to the cloud's entry."),
        text("interface", "Which of the catalog's endpoints to use: `public` (the default), `internal` or `admin`."),
        text("ca_cert", "The certificate authorities to trust in place of the system's: a path or PEM text."),
        text("client_cert", "A client certificate: a path or PEM text. It may hold the key too."),
        text("client_key", "The client certificate's unencrypted key: a path or PEM text.").sensitive(),
        SchemaAttribute::optional("validate_certs", Type::Bool, "Whether to verify servers' certificates. Defaults to `true`."),
        SchemaAttribute::optional(
            "api_timeout",
            Type::Number,
            "Seconds that one request may take, or that an upload may stall. Defaults to 120.",
        ),
        SchemaAttribute::optional(
            "max_retries",
            Type::Number,
            "How often a request is sent again after throttling or a passing fault. Defaults to 10, about a minute and a half.",
        ),
        text("access_key", "The access key (AK) that signs requests to Open Telekom Cloud or Huawei Cloud.").sensitive(),
        text("secret_key", "The secret key (SK) of `access_key`.").sensitive(),
        text("security_token", "The security token of a temporary `access_key`.").sensitive(),
        text("cce_dialect", "Which cloud's CCE this is: `otc` or `huawei`. Inferred from the URLs, the catalog or the region when left out.")
            .check(one_of(Dialect::parse, "otc, huawei".to_owned())),
        SchemaAttribute::optional(
            "endpoints",
            Type::map(Type::String),
            "URLs to use in place of the catalog's, by service name or catalog type, such as `network`, `cce` or `vpc`.",
        ),
    ]
}

fn session_arguments(config: &Value) -> Arguments {
    let mut arguments = Arguments::new(ARGUMENT_NAMES);
    let mut unknown = Vec::new();
    for SchemaAttribute { name, .. } in session_attributes() {
        let value = config.get(&name);
        let texts = value
            .entries()
            .filter_map(|(key, value)| Some((key, value.as_str()?)));
        let given = value
            .as_str()
            .filter(|text| !text.is_empty())
            .map(str::to_owned);
        match (name.as_str(), value) {
            _ if !value.is_wholly_known() => unknown.push(name),
            ("cloud", _) => arguments.cloud = given,
            ("clouds_file", _) => arguments.clouds_file = given,
            ("auth", _) => texts.for_each(|(key, text)| arguments.set(key, text)),
            ("endpoints", _) => {
                texts.for_each(|(service, url)| arguments.set_endpoint(service, url))
            }
            (_, Value::String(text)) => arguments.set(&name, text),
            (_, Value::Null) => {}
            (_, scalar) => arguments.set(&name, &scalar.to_json().to_string()),
        }
    }
    arguments.unusable = not_known_yet(&unknown);
    arguments
}

/// The error of whatever needs the cloud while these arguments are unknown.
pub fn not_known_yet(unknown: &[String]) -> Option<Error> {
    (!unknown.is_empty()).then(|| {
        Error::setup(format!(
            "the cloud must be contacted now, but the provider's {} will be known only after apply",
            unknown.join(", ")
        ))
        .with_next_step("Apply what the provider block depends on first, with -target, or use values that are known while planning.")
    })
}

fn one_of<T>(parse: fn(&str) -> Option<T>, names: String) -> impl Fn(&Value) -> Result<(), String> {
    move |value| match value.as_str() {
        Some(text) if !text.is_empty() && parse(text).is_none() => {
            Err(format!("{text:?} is not one of {names}."))
        }
        _ => Ok(()),
    }
}

fn check_auth_keys(auth: &Value) -> Result<(), String> {
    let is_known =
        |key: &str| setting_named(key).is_some_and(|setting| AUTH_KEYS.contains(&setting.as_str()));
    let Some((key, _)) = auth.entries().find(|(key, _)| !is_known(key)) else {
        return Ok(());
    };
    let resembling = AUTH_KEYS
        .iter()
        .map(|known| (strsim::damerau_levenshtein(key, known), known))
        .min();
    Err(match resembling {
        Some((..=2, known)) => format!("auth has no key {key:?}. Did you mean {known:?}?"),
        _ => format!(
            "auth has no key {key:?}. It takes: {}.",
            AUTH_KEYS.join(", ")
        ),
    })
}
