//! What a record shows of a reply, and what it hides.

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy, leaves};
use super::observed::Observed;
use super::private_state::Origin;
use super::record::{Record, made_by_server};
use super::view::{View, label_of, secret_elements};
use super::written::Written;
use crate::catalog::{Attributes, Place, Progress, TypeRef, json, template};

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

        let open = declared.leaves(&[Secrecy::Plain]);
        let mut found = secret_elements(&declared.type_, reply);
        found.retain(|path| {
            !open
                .iter()
                .any(|own| is_same_place(&declared.type_, own, path))
        });
        hidden.extend(found);

        let mut secrets = sent.secrets();
        secrets.retain(|secret| secret.len() >= SHORTEST_TRACED_SECRET);
        let others = reply.iter().filter(|(name, _)| {
            !secrets.is_empty()
                && *name != template::ID
                && sent.key(name).is_none()
                && declared.key(name).is_none()
        });
        let quotes_secret = |value: &Json| {
            let mut texts = Vec::new();
            json::strings(value, &mut texts);
            (texts.iter()).any(|text| secrets.iter().any(|secret| text.contains(secret)))
        };
        let places = others.flat_map(|(name, value)| leaves(vec![name.clone()], value));
        for (path, value) in places.filter(|(_, value)| quotes_secret(value)) {
            let quoting = json::elements(value)
                .iter()
                .filter(|element| quotes_secret(element));
            let labels: Option<Vec<&str>> = quoting.map(label_of).collect();
            // A path is stored, so a label must not be the secret.
            let is_open = |label: &&str| !quotes_secret(&(*label).into());
            let Some(labels) = labels.filter(|labels| labels.iter().all(is_open)) else {
                hidden.insert(path);
                continue;
            };
            // An earlier release hid the whole list. What quotes a write-only value cannot be found again.
            if self.private.write_only.is_empty() {
                hidden.remove(&path);
            }
            hidden.extend(
                (labels.into_iter()).map(|label| [&path[..], &[label.to_owned()]].concat()),
            );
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
        self.keep_order(&mut object);
        self.keep_interfaces_in_order(&mut object);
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

        let mut view = View::without(type_, &object, &self.private.hidden);
        if self.is_unedited_import() {
            keep_listed_keys(declared, &object, &mut view.resource);
        }
        // What the server showed once is all that there will ever be.
        for (name, secret) in std::mem::take(&mut self.view.secrets) {
            view.secrets.entry(name).or_insert(secret);
        }
        view.secrets = made_by_server(declared, view.secrets);
        self.view = view;
    }
}

/// Whether a declared value lies in the map's element at `element`, however the two spell it.
fn is_same_place(type_: &TypeRef, declared: &[String], element: &[String]) -> bool {
    let in_rest = |name: &String| type_.attribute(name).place == Place::Rest;
    match (declared, element) {
        ([name, key, ..], [map, other]) if name == map => key.eq_ignore_ascii_case(other),
        ([name, ..], [map, key]) => in_rest(map) && name == key,
        _ => false,
    }
}

/// An earlier release's import may have listed a key that is now taken for a secret. The configuration likely has
/// it, so that hiding it would plan a change.
fn keep_listed_keys(imported: &Declared, object: &Attributes, shown: &mut Attributes) {
    for key in imported.keys_at(&[Secrecy::Plain]) {
        let maps = (&key.value, object.get(&key.name), shown.get_mut(&key.name));
        if let (Json::Object(listed), Some(Json::Object(present)), Some(Json::Object(shown))) = maps
        {
            let kept = present
                .iter()
                .filter(|(inner, value)| listed.get(*inner) == Some(value));
            shown.extend(kept.map(|(inner, value)| (inner.clone(), value.clone())));
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::{Address, Catalog};
    use crate::reconcile::DeclaredKey;

    /// The map as the next read of an import shows it, when the state lists `listed`.
    fn shown(type_: &str, name: &str, listed: Option<&Json>, present: &Json) -> Json {
        let type_ = Catalog::default().qualified(type_).unwrap();
        let mut record = Record::imported(&type_, Address::of("id"));
        let key = |value: &Json| DeclaredKey::new(&type_, Secrecy::Plain, name, value.clone());
        record.declared.keys.extend(listed.map(key));
        record.absorb(json!({name: present}).as_object().unwrap(), None);
        record.view.resource[name].clone()
    }

    #[test]
    fn an_import_hides_a_secret_element_unless_an_earlier_release_has_listed_it() {
        let present = json!({"role": "db", "oidc_client_secret": "s"});
        for (type_, name) in [
            ("block_storage/volume", "metadata"),
            ("container_infrastructure_management/node_group", "labels"),
        ] {
            assert_eq!(shown(type_, name, None, &present), json!({"role": "db"}));
            assert_eq!(shown(type_, name, Some(&present), &present), present);
        }
    }
}
