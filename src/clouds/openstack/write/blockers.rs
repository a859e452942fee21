//! Naming the objects that block a delete.

use std::time::Duration;

use tokio::time::timeout;

use super::related;
use crate::catalog::force_destroy::Dependents;
use crate::catalog::{Attributes, TypeRef, json, template};
use crate::clouds::openstack::read::Reader;
use crate::clouds::openstack::wire::listing::Found;
use crate::http::{self, Result};

/// How many objects of one type an error names.
const MOST_NAMED: usize = 10;

/// The delete has failed already, so its error does not wait long for more.
const TIME_TO_LOOK: Duration = Duration::from_secs(15);

/// Lines for the error of a refused delete, if the type's `blocked_by` finds anything.
pub async fn describe(reader: &Reader<'_>, object: &Attributes) -> Option<String> {
    let mut lines = String::new();
    for dependents in &reader.client.type_.blocked_by {
        match timeout(TIME_TO_LOOK, of_type(reader, dependents, object)).await {
            Ok(Ok(more)) => lines += &more,
            _ => tracing::debug!("cannot list the {} that block it", dependents.type_name),
        }
    }
    (!lines.is_empty()).then(|| format!("It is blocked by:{}", reader.client.scrub(&lines)))
}

async fn of_type(
    reader: &Reader<'_>,
    dependents: &Dependents,
    object: &Attributes,
) -> Result<String> {
    let values = related::values(&reader.client, dependents, object.clone()).await?;
    let client = reader.client.of_type(&dependents.type_name).await?;
    let mut listing = related::listing(&client, dependents, &values).await?;
    let mut found = Vec::new();
    while found.len() <= MOST_NAMED
        && let Some(mut page) = listing.next_page(&client).await?
    {
        page.retain(|one| dependents.when.hold(&one.object, &values));
        found.extend(page);
    }
    let own_project = client.signed_in().await?.project_id.clone();
    let named = found.iter().take(MOST_NAMED);
    let mut lines: String = named
        .map(|one| line(&client.type_, one, own_project.as_deref()))
        .collect();
    if found.len() > MOST_NAMED {
        lines += &format!("\n  and more of type {}", client.type_);
    }
    Ok(lines)
}

fn line(type_: &TypeRef, found: &Found, own_project: Option<&str>) -> String {
    let object = &found.object;
    let name = (type_
        .name_of(object)
        .filter(|name| *name != found.address.id))
    .map(|name| format!(" ({name:?})"));
    let project = (json::given(object, type_.project_attribute()).and_then(json::text))
        .filter(|project| !project.is_empty() && Some(project.as_str()) != own_project)
        .map(|project| format!(" of the project {project}"));
    let step = (type_.removal.iter())
        .filter(|removal| removal.when.hold(object, object))
        .find_map(|removal| template::render_text(&removal.next_step, object))
        .map(|step| format!(": {step}"));
    let parts = [Some(type_.import_id(&found.address)), name, project, step];
    let text: String = parts.into_iter().flatten().collect();
    format!("\n  - {}", http::one_line(&text))
}
