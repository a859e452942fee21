//! Magnum's cluster templates.

mod create;
mod references;
mod update;

use std::collections::HashSet;
use std::sync::Arc;

use serde_json::{Map, Value};
use url::Url;
use uuid::Uuid;

pub use references::{REFERENCES, other_spelling};
pub use update::Update;

use crate::clouds::session::{Service, ServiceSpec, Session};
use crate::http::{Error, Pages, Request, Response, Result, segment};

const COLLECTION: &str = "/clustertemplates";
const PROXIES: [&str; 2] = ["http_proxy", "https_proxy"];

/// A template's fields under Magnum's names. Null stands for a field to clear.
pub type Fields = Map<String, Value>;

/// The cluster templates of one region.
pub struct Templates<'a> {
    session: &'a Session,
    service: Arc<Service>,
}

impl<'a> Templates<'a> {
    pub async fn new(session: &'a Session, region: Option<&str>) -> Result<Self> {
        let types = [
            "container-infra",
            "container-infrastructure-management",
            "container-infrastructure",
        ];
        let spec = ServiceSpec::new("container_infrastructure_management", &types, "v1");
        Ok(Self {
            service: session.service(&spec, region).await?,
            session,
        })
    }

    pub fn region(&self) -> Option<&str> {
        self.service.region()
    }

    /// `None` if there is no such template.
    pub async fn get(&self, id: &str) -> Result<Option<Value>> {
        match self.service.send(Request::get(path(id)?)).await {
            Err(error) if error.is_gone() => Ok(None),
            reply => template_in(reply?).map(Some),
        }
    }

    /// Every template that the user can see, other projects' public ones too.
    pub async fn list(&self) -> Result<Vec<Value>> {
        let pages = Pages::new(Request::get(COLLECTION), "clustertemplates");
        let mut templates = pages.all(|request| self.service.send(request)).await?;
        // Pages may overlap.
        let mut seen = HashSet::new();
        templates.retain(|template| seen.insert(template["uuid"].to_string()));
        Ok(templates)
    }

    /// The one template with this id or name.
    pub async fn find(&self, name_or_id: &str) -> Result<Value> {
        if Uuid::try_parse(name_or_id).is_ok()
            && let Some(template) = self.get(name_or_id).await?
        {
            return Ok(template);
        }
        let mut named = self.named(name_or_id).await?;
        if named.len() > 1 {
            return Err(Error::setup(format!(
                "{} cluster templates are named {name_or_id:?}",
                named.len()
            ))
            .with_next_step(format!("Use the id of one: {}.", ids(&named).join(", "))));
        }
        named.pop().ok_or_else(|| {
            Error::setup(format!(
                "no cluster template has the name or id {name_or_id:?}"
            ))
            .with_next_step("Check the spelling, the project and the region.")
        })
    }

    pub async fn delete(&self, id: &str) -> Result<()> {
        match self.service.send(Request::delete(path(id)?)).await {
            Err(error) if is_in_use(&error) => Err(error.with_next_step(
                "A cluster uses this template. Delete the cluster first, or stop managing the template with a `removed` block.",
            )),
            Err(error) if error.is_gone() => match self.get(id).await? {
                Some(_) => Err(error.despite_the_object()),
                None => Ok(()),
            },
            outcome => outcome.map(drop),
        }
    }

    /// Names are not unique, and the list has no filters.
    async fn named(&self, name: &str) -> Result<Vec<Value>> {
        let mut templates = self.list().await?;
        templates.retain(|template| template["name"] == name);
        Ok(templates)
    }
}

fn path(id: &str) -> Result<String> {
    Ok(format!("{COLLECTION}/{}", segment(id)?))
}

fn ids<'t>(templates: impl IntoIterator<Item = &'t Value>) -> Vec<&'t str> {
    templates
        .into_iter()
        .filter_map(|template| template["uuid"].as_str())
        .collect()
}

fn template_in(reply: Response) -> Result<Value> {
    if !reply.json()?["uuid"].is_string() {
        return Err(reply.unexpected("the reply is not a cluster template"));
    }
    reply.into_json()
}

/// Magnum says this with a 400, not a 409.
fn is_in_use(error: &Error) -> bool {
    error.status() == Some(400) && error.message().contains("is referenced by")
}

/// Magnum quotes a value that it refuses, and a proxy's URL may hold a password.
fn hiding_proxies(request: Request, fields: &Fields) -> Request {
    let proxies = PROXIES
        .iter()
        .filter_map(|field| fields.get(*field)?.as_str());
    proxies.fold(request, |request, proxy| {
        let password = Url::parse(proxy)
            .ok()
            .and_then(|url| url.password().map(str::to_owned));
        request.secret(proxy).secret(password.unwrap_or_default())
    })
}

/// Adds advice to the refusals that a create and an update share.
fn explained(error: Error) -> Error {
    let message = error.message();
    let next_step = if message.contains("os_distro") {
        "Magnum picks its driver by the image's os_distro property. Choose an image that has one, or set it: `openstack image set --property os_distro=ubuntu IMAGE`."
    } else if message.contains("Unable to find flavor None") {
        "This Magnum refuses every change to a template that lacks a flavor. Set both flavor_id and master_flavor_id, which can be part of the same change, or make the template anew with -replace."
    } else if error.status() == Some(403) && message.contains("public") {
        "Only an administrator may change public or hidden. Leave them out, or sign in as one."
    } else {
        return error;
    };
    error.with_next_step(next_step)
}
