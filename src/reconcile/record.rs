//! What the state holds of one object.

use serde_json::Value as Json;

use super::declared::{Declared, DeclaredKey, Secrecy};
use super::private_state::{Origin, PrivateState};
use super::view::View;
use crate::catalog::{Address, Attributes, TypeRef, compare, json};

#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub id: String,
    /// What was last applied, with any drift that a read has found since.
    pub declared: Declared,
    pub view: View,
    pub(super) private: PrivateState,
}

impl Record {
    /// An object that has just been made or found, before any reply is absorbed.
    pub fn new(address: Address, declared: &Declared) -> Self {
        let mut record = Self {
            id: address.id,
            declared: declared.clone(),
            view: View::default(),
            private: PrivateState::default(),
        };
        record.private.parameters = address.parameters;
        record.declare(declared.clone());
        record
    }

    /// An object that is taken over in place of a create, before anything is asked of it.
    pub fn adopted(type_: &TypeRef, address: Address) -> Self {
        let mut record = Self::new(address, &Declared::new(type_, []));
        record.private.origin = Origin::Adopted;
        record
    }

    /// Puts together what a state holds.
    pub fn stored(
        id: String,
        mut declared: Declared,
        view: View,
        private: Option<PrivateState>,
    ) -> Self {
        let Some(private) = private else {
            return Self::without_private_state(id, declared, view);
        };
        // A value that someone has emptied is still managed.
        for key in declared.keys.iter_mut() {
            key.spells_unset &= private.memory(&key.name).drift.is_none();
        }
        Self {
            id,
            declared,
            view,
            private,
        }
    }

    /// The CLIs withhold a tainted object's private state. Rebuild it from the state's attributes.
    fn without_private_state(id: String, declared: Declared, view: View) -> Self {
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

    pub fn private_state(&self) -> &PrivateState {
        &self.private
    }

    /// A part of the object's address.
    pub fn parameter(&self, name: &str) -> Option<&Json> {
        self.private.parameters.get(name)
    }

    /// The keys that an apply has set, which those that an import lists are not.
    pub fn applied_keys(&self) -> &[DeclaredKey] {
        match self.is_unedited_import() {
            true => &[],
            false => &self.declared.keys,
        }
    }

    /// The attributes that have had a write-only value.
    pub fn write_only_names(&self) -> impl Iterator<Item = &String> {
        self.private
            .write_only
            .iter()
            .filter_map(|path| path.first())
    }

    /// Whether a read has changed the attribute's value in the state.
    pub fn has_drifted(&self, name: &str) -> bool {
        self.private.memory(name).drift.is_some()
    }

    /// Whether the state keeps a create-only value that the server no longer shows.
    pub fn has_create_only_drift(&self, name: &str) -> bool {
        self.private.memory(name).has_create_only_drift
    }

    /// Notes that the attribute may be recorded as set although its line was deleted long ago.
    pub fn doubt(&mut self, name: &str) {
        (self.private).remember(name, |memory| memory.may_be_long_removed = true);
    }

    /// All that is known of the object, for the requests that delete it.
    pub fn last_known(&self) -> Attributes {
        let mut known = self.declared.values(Secrecy::STORED);
        let shown = self.view.resource.clone().into_iter();
        known.extend(shown.filter(|(_, value)| !value.is_null()));
        known
    }

    /// Manages exactly what `declared` names from now on.
    pub fn declare(&mut self, mut declared: Declared) {
        declared.removed.clear();
        self.carry_ports_over(&declared);
        let type_ = declared.type_.clone();
        let (before, now) = (
            self.declared.values(Secrecy::STORED),
            declared.values(Secrecy::STORED),
        );
        let is_unchanged = |name: &str| match (before.get(name), now.get(name)) {
            (Some(before), Some(now)) => compare::same(type_.attribute(name), before, now),
            _ => false,
        };
        self.private.revise(|name, memory| {
            let (attribute, value) = (type_.attribute(name), now.get(name));
            memory.server_spelling = memory.server_spelling.take().and_then(|mut spelling| {
                let open = attribute.without_secret_keys(&declared.value(name, &[Secrecy::Plain])?);
                let is_same = compare::same(attribute, &open, &spelling.sent);
                spelling.sent = open;
                is_same.then_some(spelling)
            });
            memory.is_masked &= value.is_some();
            memory.is_unfinished &= value.is_some();
            memory.is_left_to_server &= value.is_some_and(Json::is_null);
            memory.has_create_only_drift &= is_unchanged(name);
            memory.unconfirmed_write.take_if(|_| !is_unchanged(name));
            (memory.drift).take_if(|_| value.is_some() || !declared.is_create_only(name));
            memory.counts_as_set = false;
            memory.may_be_long_removed = false;
        });
        self.note_what_is_kept(&declared);
        self.end_import(&declared);

        let private = &mut self.private;
        private.hidden.extend(self.declared.leaves(Secrecy::SECRET));
        private.hidden.extend(declared.leaves(Secrecy::SECRET));
        let has_same_version = |name: &String| !declared.has_new_version(name, &self.declared);
        (private.write_only).retain(|path| path.first().is_some_and(has_same_version));
        (private.write_only).extend(declared.leaves(&[Secrecy::WriteOnly]));
        self.view.secrets = made_by_server(&declared, std::mem::take(&mut self.view.secrets));
        self.declared = declared;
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
        key.is_some_and(|key| !key.is_known || !(key.value.is_null() || key.is_unset()))
    };
    secrets.retain(|name, _| !is_given(name));
    secrets
}
