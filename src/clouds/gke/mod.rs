//! Google Kubernetes Engine: reading a cluster's node pools.

mod cluster;
mod credential_file;
mod method;
mod settings;
mod token;

use async_trait::async_trait;
use serde_json::Value;
use tokio::sync::Mutex;

pub use cluster::GkeCluster;
pub use method::AuthKind;
pub use settings::{Given, GkeSetting, GkeSettings};
use token::{QUOTA_HEADER, Token};

use crate::clouds::replies;
use crate::http::{
    Attempt, Authoriser, Client, Error, HeaderMap, Options, Request, Response, Result, segment,
};

const CONTAINER_API: &str = "https://container.googleapis.com";
const USER_AGENT: &str = concat!(env!("CARGO_PKG_NAME"), "/", env!("CARGO_PKG_VERSION"));

/// The Container API. It signs in on first use, and again only when Google refuses the token.
pub struct Gke {
    settings: GkeSettings,
    client: Client,
    /// A failure is kept too, so that many look-ups do not each wait for it.
    token: Mutex<Option<Result<Token>>>,
}

impl Gke {
    /// Reads no file and makes no request.
    pub fn new(settings: GkeSettings, options: Options) -> Self {
        Self {
            settings,
            client: replies::client(options),
            token: Mutex::default(),
        }
    }

    /// `cluster` is a name or a resource path.
    pub fn locate(
        &self,
        project: Option<&str>,
        location: Option<&str>,
        cluster: &str,
    ) -> Result<GkeCluster> {
        GkeCluster::locate(&self.settings, project, location, cluster)
    }

    /// The cluster's pools, sorted by name. The call has no paging.
    pub async fn node_pools(&self, cluster: &GkeCluster) -> Result<Vec<Value>> {
        let reply = self.get(cluster, "nodePools").await?;
        let mut pools = match reply.json()?.as_object().map(|body| body.get("nodePools")) {
            Some(None | Some(Value::Null)) => Vec::new(),
            Some(Some(Value::Array(pools))) if pools.iter().all(is_pool) => pools.clone(),
            _ => return Err(reply.unexpected("the reply is not a list of node pools")),
        };
        pools.sort_by(|a, b| a["name"].as_str().cmp(&b["name"].as_str()));
        Ok(pools)
    }

    /// `None` when either the pool or the cluster does not exist.
    pub async fn node_pool(&self, cluster: &GkeCluster, name: &str) -> Result<Option<Value>> {
        match self
            .get(cluster, &format!("nodePools/{}", segment(name)?))
            .await
        {
            Ok(reply) if is_pool(reply.json()?) => reply.into_json().map(Some),
            Ok(reply) => Err(reply.unexpected("the reply is not a node pool")),
            Err(error) if error.is_gone() => Ok(None),
            Err(error) => Err(error),
        }
    }

    async fn get(&self, cluster: &GkeCluster, path: &str) -> Result<Response> {
        let root = self
            .settings
            .api_root(GkeSetting::ENDPOINT, CONTAINER_API)?;
        let mut request = Request::get(format!("{root}/{}/{path}", cluster.url_path()?));
        if let Some(env_type) = self.settings.text(GkeSetting::ENV_TYPE)? {
            request = request.header("user-agent", &format!("{USER_AGENT} {env_type}"));
        }
        if let Some(project) = self.settings.quota_project(&cluster.project)? {
            request = request.header(QUOTA_HEADER, project);
        }
        self.client.send_as(self, request).await.map_err(advise)
    }
}

#[async_trait]
impl Authoriser for Gke {
    async fn authorise(&self, attempt: &mut Attempt<'_>) -> Result<()> {
        let mut kept = self.token.lock().await;
        let token = match &*kept {
            Some(outcome) => outcome.clone(),
            None => kept
                .insert(Token::fetch(&self.settings, &self.client).await)
                .clone(),
        }?;
        if let Some(project) = token
            .quota_project
            .as_ref()
            .filter(|_| !attempt.headers.contains_key(QUOTA_HEADER))
        {
            let project = project
                .parse()
                .map_err(|_| Error::setup("quota_project_id holds a control character"))?;
            attempt.headers.insert(QUOTA_HEADER, project);
        }
        attempt.set_secret_header("authorization", &token.header())
    }

    async fn renew(&self, refused: &HeaderMap) -> bool {
        let was_refused = |kept: &Option<Result<Token>>| match (kept, refused.get("authorization"))
        {
            (Some(Ok(token)), Some(sent)) => *sent == token.header(),
            _ => false,
        };
        let mut kept = self.token.lock().await;
        if was_refused(&kept) {
            *kept = Some(Token::fetch(&self.settings, &self.client).await);
        }
        !was_refused(&kept)
    }
}

fn is_pool(pool: &Value) -> bool {
    pool["name"].is_string()
}

fn advise(error: Error) -> Error {
    let next_step = match error.status() {
        Some(400) if error.message().contains("Autopilot") => {
            "Google manages the nodes of an Autopilot cluster, and its pools cannot be read. Name a Standard cluster."
        }
        Some(400) => "Check the project, the location and the names.",
        Some(401) => {
            "Check the credentials: an access token lasts an hour, a key may have been deleted, and a key needs this machine's clock to be right."
        }
        Some(403) if error.is_throttled() => return error,
        Some(403) if error.has_code("SERVICE_DISABLED") => {
            "Enable container.googleapis.com in the project that the message names, or choose another gcp.quota_project."
        }
        Some(403) if error.has_code("ACCESS_TOKEN_SCOPE_INSUFFICIENT") => {
            "Add https://www.googleapis.com/auth/cloud-platform to gcp.scopes, or to the machine's access scopes."
        }
        Some(403) if error.has_code("USER_PROJECT_DENIED") => {
            "Give the caller roles/serviceusage.serviceUsageConsumer on the quota project, or choose another gcp.quota_project."
        }
        Some(403) => {
            "Check the project's id, and give the caller roles/container.clusterViewer on it."
        }
        Some(404) if error.is_gone() => {
            "Check the cluster's name, and that location is the cluster's own zone or region, not a zone of its nodes."
        }
        _ => return error,
    };
    error.with_next_step(next_step)
}
