//! What IAM tells the holder of an access key about its account.

use super::keystone::SignIn;
use super::signing::Keys;
use crate::http::{Client, Error, Request, Result};

/// The sign-in to the project with this name.
pub async fn look_up_project(
    client: &Client,
    auth_url: &str,
    keys: &Keys,
    name: Option<&str>,
) -> Result<SignIn> {
    let name = name.ok_or_else(|| {
        Error::setup("an access key needs region_name, auth.project_name or auth.project_id")
    })?;
    let request = Request::get(format!("{auth_url}/projects")).query("name", name);
    let reply = client.send_as(keys, request).await.map_err(|error| {
        explain_denial(
            error,
            &format!("cannot look up the project {name:?}"),
            "This user may not list projects. Set auth.project_id, which needs no look-up.",
        )
    })?;
    let projects = reply.json()?["projects"].as_array().into_iter().flatten();
    let ids: Vec<_> = projects
        .filter(|project| project["name"] == name)
        .filter_map(|project| project["id"].as_str())
        .collect();
    match ids[..] {
        [id] => Ok(SignIn {
            project_id: Some(id.to_owned()),
            project_name: Some(name.to_owned()),
            ..SignIn::default()
        }),
        [] => Err(Error::setup(format!(
            "the access key's account has no project named {name:?}"
        ))
        .with_next_step("Check region_name, or set auth.project_name or auth.project_id.")),
        _ => Err(
            Error::setup(format!("several projects are named {name:?}")).with_next_step(format!(
                "Set auth.project_id to one of: {}.",
                ids.join(", ")
            )),
        ),
    }
}

/// The id of the account that the key belongs to.
pub async fn look_up_domain(client: &Client, auth_url: &str, keys: &Keys) -> Result<String> {
    let request = Request::get(format!("{auth_url}/auth/domains"));
    let reply = client.send_as(keys, request).await.map_err(|error| {
        explain_denial(
            error,
            "cannot look up the access key's account",
            "Set auth.domain_id to the id of your own account, which needs no look-up.",
        )
    })?;
    match reply.json()?["domains"][0]["id"].as_str() {
        Some(id) => Ok(id.to_owned()),
        None => Err(reply.unexpected("the reply names no account")),
    }
}

/// A 403 means that the signature was accepted, so the advice for a refused one would mislead.
fn explain_denial(error: Error, step: &str, next_step: &str) -> Error {
    match error.status() {
        Some(403) => error.with_next_step(next_step).into_setup(step),
        _ => error,
    }
}
