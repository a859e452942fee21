//! Whether the signed-in project is one whose answers about an object can be believed.

use super::record::Record;
use crate::catalog::{BelongsTo, json};

const USER_ID: &str = "user_id";
const TRUSTOR_ID: &str = "trustor_user_id";

/// Who is signed in.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Caller {
    pub project_id: Option<String>,
    pub user_id: Option<String>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum OwnerCheck {
    /// The object is the caller's to find, so a 404 means that it is gone.
    Same,
    /// The project is the same, but the object belongs to this other user.
    OtherUser(String),
    /// The object is in this other project. A 404 proves nothing, and an object of its name is someone else's.
    OtherProject(String),
}

impl Record {
    pub fn check_owner(&self, caller: &Caller) -> OwnerCheck {
        let type_ = self.type_();
        let shown = |name| json::given(&self.view.resource, name).and_then(json::text);
        let owner = shown(USER_ID).filter(|_| type_.belongs_to == BelongsTo::User);
        let project_attribute = type_.project_attribute();
        let address_names_owner = match type_.belongs_to {
            BelongsTo::Nobody => return OwnerCheck::Same,
            BelongsTo::User => {
                self.private.parameters.contains_key(USER_ID) || !type_.is_addressed_by_name()
            }
            BelongsTo::Project => type_.is_identifying(project_attribute),
        };
        if address_names_owner || (owner.is_some() && owner == caller.user_id) {
            return OwnerCheck::Same;
        }

        let own_project = shown(project_attribute).filter(|project| !project.is_empty());
        let is_same_project = match (&caller.project_id, &self.private.project_id) {
            (Some(signed_in), _) if Some(signed_in) == own_project.as_ref() => true,
            (signed_in, Some(last)) => signed_in.as_deref().unwrap_or_default() == last,
            // Older state remembers no project.
            (signed_in, None) => signed_in.is_none() || own_project.is_none(),
        };
        // A sign-in that does not say who the user is has only the server's answer to go by.
        match (is_same_project, owner.filter(|_| caller.user_id.is_some())) {
            (true, None) => OwnerCheck::Same,
            (true, Some(owner)) => OwnerCheck::OtherUser(owner),
            (false, _) => OwnerCheck::OtherProject(
                own_project
                    .or(self.private.project_id.clone())
                    .unwrap_or_default(),
            ),
        }
    }

    /// The object's owner, if it is a user's own and that is not the caller.
    pub fn other_user(&self, caller: &Caller) -> Option<String> {
        let type_ = self.type_();
        let is_personal =
            type_.belongs_to == BelongsTo::User || type_.attribute(USER_ID).defaults_to.is_some();
        let owner = json::given(&self.private.parameters, USER_ID)
            .or_else(|| json::given(&self.view.resource, TRUSTOR_ID))
            .and_then(json::text);
        owner.filter(|user| is_personal && caller.user_id.as_ref().is_some_and(|own| own != user))
    }

    /// Remembers who has just seen the object.
    pub fn seen_by(&mut self, caller: &Caller) {
        if self.type_().belongs_to != BelongsTo::Nobody {
            self.private.project_id = Some(caller.project_id.clone().unwrap_or_default());
        }
    }
}
