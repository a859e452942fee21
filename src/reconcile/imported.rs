//! The record of an object that someone else made, from its import or move until its first edit.

use serde_json::Value as Json;

use super::declared::{Declared, DeclaredKey, Secrecy};
use super::private_state::{Origin, ServerSpelling};
use super::record::Record;
use crate::catalog::{Address, Attributes, IfImported, TypeRef, compare, json};

impl Record {
    /// An object that someone else made, for a read to fill.
    pub fn imported(type_: &TypeRef, address: Address) -> Self {
        let mut record = Self::new(address, &Declared::new(type_, []));
        record.private.origin = Origin::Imported { is_edited: false };
        record
    }

    /// Adds what another provider's state says of an imported object: its project, the parameter
    /// that is the signed-in user, and values that no read shows.
    pub fn moved(
        mut self,
        project_id: Option<String>,
        user_parameter: Option<String>,
        unreadable: Attributes,
    ) -> Self {
        self.private.project_id = project_id;
        self.private.user_parameter = user_parameter;
        let type_ = self.type_();
        let keys = unreadable.into_iter().map(|(name, value)| {
            let secrecy = match type_.is_secret(&name) {
                true => Secrecy::Sensitive,
                false => Secrecy::Plain,
            };
            DeclaredKey::new(type_, secrecy, &name, value)
        });
        self.declared.keys = keys.collect();
        self
    }

    /// A move comes before any sign-in, so it cannot say who the user is. False if `user` is needed and missing.
    pub fn learn_user(&mut self, user: Option<&str>) -> bool {
        match (self.private.user_parameter.take(), user) {
            (Some(name), Some(user)) => drop(self.private.parameters.insert(name, user.into())),
            (Some(_), None) => return false,
            (None, _) => {}
        }
        true
    }

    /// Whether the state lists all that can be set, whoever set it.
    pub fn is_unedited_import(&self) -> bool {
        self.private.is_unedited_import()
    }

    /// From an import or a move until the read that follows it.
    pub fn is_unread(&self) -> bool {
        self.is_unedited_import() && self.view.resource.is_empty()
    }

    /// Whether `value` is what other tools write for "none", and the imported object has none.
    pub(super) fn is_imported_without(&self, name: &str, value: &Json) -> bool {
        let attribute = self.type_().attribute(name);
        self.is_unedited_import()
            && json::given(&self.view.resource, name).is_none()
            && (attribute.unset_if_imported.as_ref())
                .is_some_and(|none| compare::same(attribute, none, value))
    }

    /// Keeps accepting those values once `declared` has been applied.
    pub(super) fn end_import(&mut self, declared: &Declared) {
        for key in &declared.keys {
            if self.is_imported_without(&key.name, &key.value) {
                let spelling = ServerSpelling {
                    sent: key.value.clone(),
                    read: Json::Null,
                };
                (self.private)
                    .remember(&key.name, |memory| memory.server_spelling = Some(spelling));
            }
        }
        if self.is_unedited_import() {
            self.private.origin = Origin::Imported { is_edited: true };
        }
    }

    /// Lists all that can be set, as the reply has it. A create-only value stays as it was first found.
    pub(super) fn absorb_imported(&mut self, reply: &Attributes) {
        let (is_first_read, type_) = (self.is_unread(), self.type_().clone());
        if is_first_read {
            // A move knows only what the old state said of the address.
            for (name, value) in type_.parameters_in(reply) {
                self.private.parameters.entry(name).or_insert(value);
            }
        }
        self.show(reply, None);
        let mut values = self.view.settable(&type_);
        for (name, value) in &mut values {
            let attribute = type_.attribute(name);
            attribute.keep_settable_fields(value);
            // As in the Go provider, since a plan with no changes cannot record what is configured.
            if is_first_read
                && (attribute.null_replaces
                    || matches!(
                        attribute.opens_access(value),
                        Some(IfImported::CountsAsSet(_))
                    ))
            {
                (self.private).remember(name, |memory| memory.counts_as_set = true);
            }
        }
        let mut values = type_.as_written(values);

        let earlier = self.declared.keys.take();
        let (listed, mut keys): (Vec<_>, Vec<_>) =
            (earlier.into_iter()).partition(|key| type_.attribute(&key.name).is_returned());
        for key in listed {
            let now = values.get(&key.name).unwrap_or(&Json::Null);
            let has_changed = !compare::same(type_.attribute(&key.name), &key.value, now);
            let keeps_form = self.declared.keeps_configured_form(&key.name);
            self.private.remember(&key.name, |memory| {
                memory.has_create_only_drift = keeps_form && has_changed;
                memory.counts_as_set &= !has_changed;
            });
            if keeps_form {
                values.insert(key.name, key.value);
            }
        }
        let found = values.into_iter();
        keys.extend(
            found.map(|(name, value)| DeclaredKey::new(&type_, Secrecy::Plain, &name, value)),
        );
        self.declared.keys.extend(keys);
    }
}
