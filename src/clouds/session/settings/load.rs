//! Puts the sources of settings in their order of precedence.

use super::files::{Cloud, Files};
use super::hcloud;
use super::{Arguments, Environment, Layer, Settings};
use crate::clouds::session::vendor::{self, Dialect};
use crate::http::{Error, Result};

/// All that the environment adds to a cloud from a file, besides the region.
const FILLS_A_NAMED_CLOUD: &[&str] = &[
    "password",
    "passcode",
    "token",
    "application_credential_secret",
    "access_token",
    "client_secret",
    "oauth2_client_secret",
    "access_key",
    "secret_key",
    "security_token",
    "ca_cert",
    "client_cert",
    "client_key",
    "insecure",
    // Kept so that a secret of someone else is recognised, and for an entry that names nobody.
    "username",
    "user_id",
    "application_credential_id",
    "oauth2_client_id",
];

/// These change who acts, so the environment's are obeyed beside a cloud from a file too.
const AGENCY: &[&str] = &[
    "target_agency_name",
    "target_domain_id",
    "target_domain_name",
    "target_project_id",
    "target_project_name",
    "assume_role_duration",
    "assume_role_idp_id",
];

/// The settings that say who signs in.
const IDENTITIES: &[&str] = &[
    "username",
    "user_id",
    "token",
    "access_token",
    "client_id",
    "oauth2_client_id",
    "application_credential_id",
    "access_key",
];

/// The settings that hold in `region`, or in the default one. A cloud's entry can vary them by region.
pub fn load(
    arguments: &Arguments,
    environment: &Environment,
    region: Option<&str>,
) -> Result<Settings> {
    if let Some(reason) = &arguments.unusable {
        return Err(reason.clone());
    }
    let given = arguments.settings.clone();
    let mut variables = Vec::from(environment.layers());
    let (cloud, unchosen) = choose_cloud(arguments, &variables, environment)?;
    if is_openrc_of_another_cloud(&variables[0], &given) {
        variables[0].keep(&[]);
    }

    let entry: Vec<_> = cloud
        .iter()
        .flat_map(|cloud| [&cloud.entry, &cloud.profile])
        .collect();
    let others = [&[&given], &entry[..], &[&variables[0]]].concat();
    let others = Settings {
        region: others
            .iter()
            .find_map(|layer| layer.get("region_name"))
            .map(str::to_owned),
        layers: others.into_iter().cloned().collect(),
        ..Settings::default()
    };
    if !is_another_cloud_than_huawei(&others) {
        variables.splice(1..1, hcloud::profile(environment)?);
    } else if others.get("access_key").is_some()
        && Dialect::for_signing(&others)? == Dialect::Huawei
    {
        // A private installation, whose host names no vendor.
        variables[1].keep(AGENCY);
    } else {
        variables.truncate(1);
    }
    let first_listed = cloud
        .as_ref()
        .and_then(|cloud| Some(cloud.regions.first()?.name.as_str()));
    let default_region = [&given]
        .into_iter()
        .chain(&variables)
        .chain(entry)
        .find_map(|layer| layer.get("region_name"))
        .or(first_listed)
        .map(str::to_owned);
    let region = region.map(str::to_owned).or(default_region);

    let mut layers = vec![given];
    if let Some(Cloud {
        mut entry,
        profile,
        regions,
    }) = cloud
    {
        let chosen = regions
            .into_iter()
            .find(|listed| Some(&listed.name) == region.as_ref());
        entry.overlay(
            chosen
                .and_then(|region| region.values)
                .unwrap_or_default()
                .settings,
        );
        layers.extend([entry, profile]);
        variables
            .iter_mut()
            .for_each(|layer| layer.keep(&[FILLS_A_NAMED_CLOUD, AGENCY].concat()));
    }
    layers.extend(variables);
    layers.retain(|layer| !layer.is_empty());
    Ok(Settings {
        layers,
        region,
        unchosen,
        names: arguments.names,
        environment: environment.clone(),
    })
}

/// Whether these sources say where to sign in and as whom, and Huawei's variables would only mislead.
fn is_another_cloud_than_huawei(others: &Settings) -> bool {
    others.get("auth_url").is_some()
        && others.source_of(IDENTITIES).is_some()
        && !matches!(Dialect::of(others), Ok(Some(Dialect::Huawei)))
}

/// Whether the arguments sign in to a CCE cloud with a key, while the `OS_*` variables sign in to
/// some Keystone. Their project, region and authorities then stay with their own `auth_url`.
fn is_openrc_of_another_cloud(variables: &Layer, given: &Layer) -> bool {
    let is_elsewhere = |url| !vendor::is_iam(url) && given.get("auth_url") != Some(url);
    given.has("access_key")
        && variables.has_any(IDENTITIES)
        && !variables.has("secret_key")
        && variables.get("auth_url").is_some_and(is_elsewhere)
}

/// The cloud to use, or else the names that could have been given.
fn choose_cloud(
    arguments: &Arguments,
    variables: &[Layer],
    environment: &Environment,
) -> Result<(Option<Cloud>, Vec<String>)> {
    let file = arguments.clouds_file.as_deref();
    let self_contained = [&arguments.settings]
        .into_iter()
        .chain(variables)
        .any(|layer| {
            layer.has_any(&["auth_url", "endpoint", "access_key", "cce_dialect"])
                || layer.get("auth_type") == Some("none")
        });
    match arguments.cloud.as_deref().or(environment.get("OS_CLOUD")) {
        // openstacksdk's name for the variables.
        Some("envvars") => Ok((None, Vec::new())),
        Some(name) => Ok((
            Some(Files::find(arguments, environment)?.cloud(name)?),
            Vec::new(),
        )),
        None if self_contained && file.is_none() => Ok((None, Vec::new())),
        None => {
            let files = Files::find(arguments, environment)?;
            let names: Vec<String> = files.names().into_iter().map(str::to_owned).collect();
            match &names[..] {
                [only] => Ok((Some(files.cloud(only)?), Vec::new())),
                [_, _, ..] if file.is_some() => Err(Error::setup(format!(
                    "the file holds several clouds; set {} to one of: {}",
                    arguments.names.cloud,
                    names.join(", ")
                ))),
                _ => Ok((None, names)),
            }
        }
    }
}
