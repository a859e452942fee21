//! Whether an object is ours. Lists also show what others share, and to an administrator every project's.

use serde_json::Value;

use crate::catalog::{Attributes, ResourceType, json};
use crate::clouds::openstack::wire::client::TypeClient;

const USER: &str = "user_id";

/// Who a new object with some attributes would belong to.
#[derive(Clone)]
pub struct Ownership {
    /// The configured project, or else the signed-in one.
    project: Option<String>,
    /// `None` where the service is used without Keystone, so that nothing is known of projects.
    user: Option<String>,
}

impl Ownership {
    pub async fn of(client: &TypeClient<'_>, attributes: &Attributes) -> Self {
        // An access key can work without a known project. A sign-in that fails shows in the next request.
        let us = client.signed_in().await.unwrap_or_default();
        let configured = |name| json::given(attributes, name).and_then(json::text);
        Self {
            project: configured(client.type_.project_attribute()).or(us.project_id.clone()),
            user: configured(USER).or(us.user_id.clone()),
        }
    }

    /// The object's project, if it shows one and that is not ours.
    pub fn other_project<'a>(
        &self,
        type_: &ResourceType,
        object: &'a Attributes,
    ) -> Option<&'a str> {
        let is_known = self.project.is_some() || self.user.is_some();
        shown(object, type_.project_attribute())
            .filter(|its| is_known && self.project.as_deref() != Some(its))
    }

    /// Whether the object shows that another user made it.
    pub fn is_another_users(&self, object: &Attributes) -> bool {
        (shown(object, USER).zip(self.user.as_deref())).is_some_and(|(its, ours)| its != ours)
    }
}

fn shown<'a>(object: &'a Attributes, name: &str) -> Option<&'a str> {
    (object.get(name).and_then(Value::as_str)).filter(|id| !id.is_empty())
}
