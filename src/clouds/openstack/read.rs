//! Reading one object, alone or merged with others.

use std::collections::HashMap;
use std::sync::atomic::{AtomicBool, Ordering};

use serde_json::Value;

use super::read_ahead::ReadAhead;
use super::request::Invocation;
use super::rounds::Rounds;
use super::{Api, Found};
use crate::catalog::{
    Address, Attribute, Attributes, Form, IdFilter, Operation, RequestTemplate, json, template,
    wire,
};
use crate::http::Result;

/// What the reads of one type, region and parent share.
#[derive(Default)]
pub(super) struct Merged {
    rounds: Rounds<String, Answer>,
    /// The server refuses a list of ids, or answers it with other objects.
    lacks_id_filter: AtomicBool,
    ahead: ReadAhead,
}

enum Answer {
    Final(Result<Option<Attributes>>),
    /// A list proves nothing about an object that it lacks.
    AskAlone,
}

impl Api<'_> {
    /// The object for a refresh. It may come from a list read earlier in this run, with no write since.
    pub async fn refresh(&self, address: &Address) -> Result<Option<Attributes>> {
        if !self.merges_reads() {
            return self.read(address).await;
        }
        let merged = self.engine.reads.get(self.key(&address.parameters));
        if let Some(object) = self.read_ahead(&merged.ahead, address).await {
            return Ok(self.existing(object, address));
        }
        let object = self.read(address).await?;
        if let Some(object) = &object {
            self.note_project(&merged.ahead, object);
        }
        Ok(object)
    }

    /// The object as it is now, or `None` if the service says that it is gone.
    pub async fn read(&self, address: &Address) -> Result<Option<Attributes>> {
        let answer = match self.type_.id_filter.filter(|_| self.merges_reads()) {
            Some(style) => self.read_merged(address, style).await,
            None => None,
        };
        let object = match answer {
            Some(Answer::Final(outcome)) => outcome?,
            Some(Answer::AskAlone) | None => self.read_alone(address).await?,
        };
        Ok(object.and_then(|object| self.existing(object, address)))
    }

    fn merges_reads(&self) -> bool {
        self.engine.merge_requests
            && self.type_.list_matches_read
            && self.type_.form == Form::Collection
            && self.type_.allows(Operation::List)
    }

    async fn read_merged(&self, address: &Address, style: IdFilter) -> Option<Answer> {
        let merged = self.engine.reads.get(self.key(&address.parameters));
        if merged.lacks_id_filter.load(Ordering::Relaxed) {
            return None;
        }
        let round = |ids| self.read_round(&merged, ids, &address.parameters, style);
        merged.rounds.join(address.id.clone(), round).await
    }

    async fn read_round(
        &self,
        merged: &Merged,
        ids: Vec<String>,
        parameters: &Attributes,
        style: IdFilter,
    ) -> Vec<Answer> {
        if let [id] = &ids[..] {
            let address = Address {
                id: id.clone(),
                parameters: parameters.clone(),
            };
            return vec![Answer::Final(self.read_alone(&address).await)];
        }
        let mut listed = HashMap::new();
        if !merged.lacks_id_filter.load(Ordering::Relaxed) {
            let is_filtered = (self.list_ids(&ids, parameters, style, &mut listed).await)
                .unwrap_or_else(|error| error.is_transient());
            merged
                .lacks_id_filter
                .store(!is_filtered, Ordering::Relaxed);
        }
        ids.iter()
            .map(|id| {
                listed.get(id).map_or(Answer::AskAlone, |object| {
                    Answer::Final(Ok(Some(object.clone())))
                })
            })
            .collect()
    }

    /// Fills `listed`. False as soon as the server shows that it ignores the filter.
    async fn list_ids(
        &self,
        ids: &[String],
        parameters: &Attributes,
        style: IdFilter,
        listed: &mut HashMap<String, Attributes>,
    ) -> Result<bool> {
        let field = self.type_.id_field().to_owned();
        let mut query = match style {
            IdFilter::Repeated => ids.iter().map(|id| (field.clone(), id.clone())).collect(),
            IdFilter::In => vec![(field, format!("in:{}", ids.join(",")))],
        };
        // One more than can match, since a full page comes with a link to the next.
        query.push(("limit".into(), (ids.len() + 1).to_string()));
        let mut pages = self.pages(parameters, query).await?;
        while let Some(page) = self.next_page(&mut pages, parameters).await? {
            let is_filtered = page.iter().all(|found| ids.contains(&found.address.id));
            listed.extend(
                page.into_iter()
                    .map(|found| (found.address.id, found.object)),
            );
            if !is_filtered || ids.iter().all(|id| listed.contains_key(id)) {
                return Ok(is_filtered);
            }
        }
        Ok(true)
    }

    async fn read_alone(&self, address: &Address) -> Result<Option<Attributes>> {
        let outcome = if self.type_.allows(Operation::Read) {
            let request = self
                .request(&self.invocation(Operation::Read, address.values()))
                .await?;
            self.send(request)
                .await
                .and_then(|reply| self.object_in(&reply))
                .map(Some)
        } else {
            let is_it = |found: &Found| match self.type_.form {
                Form::Collection => found.address.id == address.id,
                Form::Singleton | Form::Link => {
                    self.type_.has_values(&address.parameters, &found.object)
                }
            };
            let listed = self.list_with(&address.parameters, Vec::new()).await;
            listed.map(|all| all.into_iter().find(is_it).map(|found| found.object))
        };
        outcome.or_else(|error| {
            if error.is_gone() {
                Ok(None)
            } else {
                Err(error)
            }
        })
    }

    /// Adds what only the URL says. `None` for an object that is deleted, or of another type.
    pub(super) fn existing(&self, mut object: Attributes, address: &Address) -> Option<Attributes> {
        for (name, value) in &address.parameters {
            if self.type_.is_identifying(name) && json::given(&object, name).is_none() {
                object.insert(name.clone(), value.clone());
            }
        }
        let id = Value::from(address.id.as_str());
        if self.type_.form == Form::Collection {
            let named = self
                .type_
                .resolve(self.type_.id_field())
                .into_iter()
                .chain([template::ID]);
            for name in named {
                object.entry(name).or_insert_with(|| id.clone());
            }
        } else {
            object.insert(template::ID.into(), id);
        }
        (self.type_.only_if.hold(&object, &address.parameters) && !self.is_deleted(&object))
            .then_some(object)
    }

    /// Adds the attributes among `names` that have a call of their own. `known` is the object as last seen.
    pub async fn complete(
        &self,
        address: &Address,
        object: &mut Attributes,
        names: &[&str],
        known: &Attributes,
    ) -> Result<()> {
        for &name in names {
            let attribute = self.type_.attribute(name);
            let Some(call) = attribute.own_read() else {
                continue;
            };
            let witness = attribute
                .via
                .as_ref()
                .and_then(|via| via.changes_with.as_ref());
            let unchanged = json::given(known, name)
                .filter(|_| witness.is_some_and(|other| known.get(other) == object.get(other)));
            let mut value = match unchanged {
                Some(value) => value.clone(),
                None => self.read_attribute(call, address).await?,
            };
            // The call may give away a key that the object masks.
            if let Some(read @ Value::Object(_)) = object.get(name) {
                attribute.drop_masked_keys(&mut value, read);
            }
            object.insert(name.into(), wire::converted(attribute, value));
        }
        Ok(())
    }

    /// Like [`Self::complete`] for all attributes that are `wanted`, except those that the cloud will not show.
    pub async fn complete_all(
        &self,
        address: &Address,
        object: &mut Attributes,
        wanted: fn(&Attribute) -> bool,
        known: &Attributes,
    ) -> Result<()> {
        for (name, _) in self
            .type_
            .attributes
            .iter()
            .filter(|(_, attribute)| wanted(attribute))
        {
            match self.complete(address, object, &[name], known).await {
                Err(error) if matches!(error.status(), Some(400..500)) && !error.is_transient() => {
                }
                outcome => outcome?,
            }
        }
        Ok(())
    }

    /// Adds to a listed object what only a read, or a call of an attribute's own, shows.
    pub async fn enrich(&self, found: &mut Found, wanted: fn(&Attribute) -> bool) -> Result<()> {
        if !self.type_.list_matches_read
            && self.type_.allows(Operation::Read)
            && !found.address.id.is_empty()
        {
            found
                .object
                .extend(self.read(&found.address).await?.unwrap_or_default());
        }
        self.complete_all(
            &found.address,
            &mut found.object,
            wanted,
            &Attributes::new(),
        )
        .await
    }

    async fn read_attribute(&self, call: &RequestTemplate, address: &Address) -> Result<Value> {
        let invocation = Invocation {
            operation: Some(Operation::Read),
            ..Invocation::step(call, address.values())
        };
        let reply = match self.send(self.request(&invocation).await?).await {
            Err(error) if error.is_gone() => return Ok(Value::Null),
            other => other?,
        };
        if call.reply_is_text {
            return Ok(str::from_utf8(reply.bytes()).ok().into());
        }
        Ok(json::take(
            reply.into_json()?,
            call.reply.as_deref().unwrap_or_default(),
        )
        .unwrap_or_default())
    }
}

#[cfg(test)]
mod tests;
