//! What the state holds of one object.

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy};
use super::private_state::PrivateState;
use super::view::View;
use crate::catalog::{Address, Attributes, TypeRef, compare, json};

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: String,
    /// What was last applied, with any drift that a read has found since.
    pub declared: Declared,
    pub view: View,
    pub private: PrivateState,
}

impl Record {
    /// An object that has just been made or found, before any reply is absorbed.
    pub fn new(address: Address, declared: &Declared) -> Self {
        let mut record = Self {
            id: address.id,
            declared: declared.clone(),
            view: View::default(),
            private: PrivateState {
                parameters: address.parameters,
                ..PrivateState::default()
            },
        };
        record.declare(declared.clone());
        record
    }

    /// An object that someone else made, for a read to fill.
    pub fn imported(type_: &TypeRef, address: Address) -> Self {
        let mut record = Self::new(address, &Declared::new(type_, []));
        record.private.is_foreign = true;
        record.private.manages_nothing = true;
        record
    }

    /// The CLIs withhold a tainted object's private state. What the state itself says then has to do.
    pub fn without_private_state(id: String, declared: Declared, view: View) -> Self {
        let mut values = declared.values(Secrecy::STORED);
        for (name, shown) in &view.resource {
            if declared.type_.attribute(name).defaults_to.is_some() {
                values.insert(name.clone(), shown.clone());
            }
        }
        let parameters = declared.type_.parameters_in(&values);
        let mut record = Self::new(Address { id, parameters }, &declared);
        record.follow_address(&view.resource);
        record.view = view;
        record
    }

    pub fn type_(&self) -> &TypeRef {
        &self.declared.type_
    }

    pub fn address(&self) -> Address {
        Address {
            id: self.id.clone(),
            parameters: self.private.parameters.clone(),
        }
    }

    pub fn import_id(&self) -> String {
        self.type_().import_id(&self.address())
    }

    /// From an import or a move until the read that follows it.
    pub fn is_unread(&self) -> bool {
        self.private.manages_nothing && self.view.resource.is_empty()
    }

    /// All that is known of the object, for the requests that delete it.
    pub fn last_known(&self) -> Attributes {
        let mut known = self.declared.values(Secrecy::STORED);
        let shown = self.view.resource.clone().into_iter();
        known.extend(shown.filter(|(_, value)| !value.is_null()));
        known
    }

    /// Manages exactly what `declared` names from now on.
    pub fn declare(&mut self, declared: Declared) {
        let (private, type_) = (&mut self.private, &declared.type_);
        let (before, now) = (
            self.declared.values(Secrecy::STORED),
            declared.values(Secrecy::STORED),
        );
        let is_unchanged = |name: &String| match (before.get(name), now.get(name)) {
            (Some(before), Some(now)) => compare::same(type_.attribute(name), before, now),
            _ => false,
        };
        let plain = declared.values(&[Secrecy::Plain]);
        private.echoes.retain(|name, echo| {
            let attribute = type_.attribute(name);
            let open = plain
                .get(name)
                .map(|value| attribute.without_secret_keys(value));
            let same = open.filter(|open| compare::same(attribute, open, &echo.sent));
            same.map(|open| echo.sent = open).is_some()
        });
        private.masked.retain(|name| now.contains_key(name));
        private.unfinished.retain(|name| now.contains_key(name));
        private.reads_otherwise.retain(is_unchanged);
        (private.before_drift)
            .retain(|name, _| !now.contains_key(name) && declared.is_create_only(name));
        private.unjudged.retain(|name, _| is_unchanged(name));
        (private.left_to_server).retain(|name| now.get(name).is_some_and(|value| value.is_null()));

        private.hidden.extend(self.declared.leaves(Secrecy::SECRET));
        private.hidden.extend(declared.leaves(Secrecy::SECRET));
        let has_same_version = |name: &String| !declared.has_new_version(name, &self.declared);
        (private.write_only).retain(|path| path.first().is_some_and(has_same_version));
        (private.write_only).extend(declared.leaves(&[Secrecy::WriteOnly]));
        private.manages_nothing = false;
        self.view.secrets = made_by_server(&declared, std::mem::take(&mut self.view.secrets));
        self.declared = declared;
    }

    /// What is asked by no longer setting an attribute, where that is not the same as no longer managing it:
    /// the value to declare in its place, or `None` if the object keeps what it has.
    pub fn when_unset(&self, name: &str) -> Option<Json> {
        let (type_, private) = (self.type_(), &self.private);
        let attribute = type_.attribute(name);
        let applied = self.declared.values(Secrecy::STORED).remove(name);
        let applied = applied.filter(|value| !private.manages_nothing && !json::is_empty(value))?;
        let chooses_shape = !type_.variants.is_empty() && type_.is_identifying(name);
        if attribute.null_replaces || chooses_shape {
            return Some(Json::Null);
        }
        // A null would empty a map of the keys of others too.
        let empty = if attribute.is_map(&applied) {
            Attributes::new().into()
        } else {
            Json::Null
        };
        (attribute.starts_empty && !private.before_drift.contains_key(name)).then_some(empty)
    }

    /// Keeps up with attributes that a URL holds although they do not identify the object, such as a stack's name.
    pub fn follow_address(&mut self, object: &Attributes) {
        let type_ = &self.declared.type_;
        for name in type_.call_parameters(true) {
            if let Some(value) = json::given(object, name).filter(|_| !type_.is_identifying(name)) {
                self.private.parameters.insert(name.into(), value.clone());
            }
        }
    }
}

/// Leaves out the secrets that the user gives.
pub fn made_by_server(declared: &Declared, mut secrets: Attributes) -> Attributes {
    let is_given = |name: &str| {
        let key = declared.key(name);
        key.is_some_and(|key| !key.is_known || !key.value.is_null())
    };
    secrets.retain(|name, _| !is_given(name));
    secrets
}
