//! What a record shows of a reply, and what it hides.

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy, leaves};
use super::observed::Observed;
use super::private_state::Origin;
use super::record::{Record, made_by_server};
use super::view::View;
use super::written::Written;
use crate::catalog::{Attributes, Progress, json, template};

/// Shorter texts are too likely to be another attribute's value by chance.
const SHORTEST_TRACED_SECRET: usize = 8;

impl Record {
    /// Hides the places where the server repeats a secret, and shows again what is declared openly.
    pub(super) fn hide_secrets(&mut self, sent: &Declared, reply: &Attributes) {
        let (declared, hidden) = (&self.declared, &mut self.private.hidden);
        let observed = Observed::of_reply(&declared.type_, reply);
        for key in declared.keys_at(&[Secrecy::Plain]) {
            if !hidden.is_empty() && observed.shows(declared, &key.name, &key.value) {
                let open = leaves(vec![key.name.clone()], &key.value).into_iter();
                for (path, _) in open.filter(|(_, value)| !value.is_null()) {
                    hidden.remove(&path);
                }
            }
        }
        hidden.extend(declared.leaves(Secrecy::SECRET));

        let mut secrets = sent.secrets();
        secrets.retain(|secret| secret.len() >= SHORTEST_TRACED_SECRET);
        let others = reply.iter().filter(|(name, _)| {
            !secrets.is_empty()
                && *name != template::ID
                && sent.key(name).is_none()
                && declared.key(name).is_none()
        });
        for (path, value) in others.flat_map(|(name, value)| leaves(vec![name.clone()], value)) {
            let mut texts = Vec::new();
            json::strings(value, &mut texts);
            if texts
                .iter()
                .any(|text| secrets.iter().any(|secret| text.contains(secret)))
            {
                hidden.insert(path);
            }
        }
    }

    /// Whether this reply may quote a write-only value, which no later run has and so none can look for.
    pub fn may_quote_write_only(&self, reply: &Attributes) -> bool {
        !self.private.write_only.is_empty()
            && (self.private.reply_may_hold_secret
                || self.type_().progress(reply) == Progress::Failed)
    }

    /// Sets the view. A key that the reply lacks keeps its last value.
    pub(super) fn show(&mut self, reply: &Attributes, written: Option<&Written>) {
        let (declared, type_) = (&self.declared, &self.declared.type_);
        let mut object = reply.clone();
        if self.may_quote_write_only(reply) {
            object.retain(|name, _| !type_.attribute(name).repeats_input);
            object.extend(
                type_
                    .reason_attribute()
                    .map(|name| (name.to_owned(), Json::Null)),
            );
        }
        let returned = type_
            .attributes
            .iter()
            .filter(|(_, attribute)| attribute.is_returned());
        let names = returned
            .map(|(name, _)| name)
            .chain(declared.keys.iter().map(|key| &key.name));
        self.private.revise(|_, memory| memory.is_not_shown = false);
        for name in names {
            let attribute = type_.attribute(name);
            let is_empty = !reply.contains_key(name) && type_.lacks_only_when_empty(name);
            // What takes a call of its own is read only while it is managed.
            if object.contains_key(name)
                || is_empty
                || attribute.own_read().is_some()
                || type_.is_secret(name)
            {
                continue;
            }
            let was_written = written.is_some_and(|written| written.sent.contains_key(name));
            match json::given(&self.view.resource, name).filter(|_| !was_written) {
                Some(last) => drop(object.insert(name.clone(), last.clone())),
                // This matters only after an import or an adoption; leave it out to keep the state small.
                None if type_.is_settable(name) && self.private.origin != Origin::Created => {
                    (self.private).remember(name, |memory| memory.is_not_shown = true);
                }
                None => {}
            }
        }

        let mut view = View::of(type_, &object, &self.private.hidden);
        // What the server showed once is all that there will ever be.
        for (name, secret) in std::mem::take(&mut self.view.secrets) {
            view.secrets.entry(name).or_insert(secret);
        }
        view.secrets = made_by_server(declared, view.secrets);
        self.view = view;
    }
}
