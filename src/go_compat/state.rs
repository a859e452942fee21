//! Between the Go provider's state and a record. The Go provider may have written the state, so a record
//! is whole without our private state.

use anyhow::Result;
use serde_json::{Value as Json, json};

use super::cloud::GoCloud;
use super::hooks;
use super::mapping::{GO_REGION, GoArgument, GoTarget, GoType, ID};
use super::shown::{Occasion, Sighted};
use super::{asked, ids, names};
use crate::catalog::{Address, Attributes, compare, json, template};
use crate::plugin::{Instance, Value};
use crate::reconcile::{PrivateState, Record, View};
use crate::resources::lifecycle::Stored;

/// In private state, the attributes that the engine goes by and no argument holds.
const KNOWN: &str = "known";

/// An object as its state has it.
pub struct GoState<'a> {
    pub go: &'a GoType,
    pub values: &'a Value,
    private: &'a Json,
    /// The attributes that only the id or private state holds.
    pub known: Attributes,
}

impl<'a> GoState<'a> {
    pub fn new(go: &'a GoType, values: &'a Value, private: &'a Json) -> Self {
        let id = values.get(ID).as_str().unwrap_or_default();
        let mut known = asked::attributes(&ids::of_state(go, id));
        known.remove(GO_REGION);
        if !go.keys.parents.is_empty() {
            let mut given = asked::attributes(values);
            given.retain(|_, value| !json::is_empty(value));
            let parents = go.keys.parents.iter();
            known.extend(
                parents.filter_map(|(name, form)| {
                    Some((name.clone(), template::render(form, &given)?))
                }),
            );
        }
        for kept in [&private["parameters"], &private[KNOWN]] {
            known.extend(kept.as_object().cloned().unwrap_or_default());
        }
        Self {
            go,
            values,
            private,
            known,
        }
    }

    /// The same, for a handler that calls the cloud: a state of the Go provider may not say where its object is.
    pub async fn located(
        go: &'a GoType,
        cloud: GoCloud<'_>,
        current: &'a Instance,
    ) -> Result<Self> {
        let mut state = Self::new(go, &current.state, &current.private);
        if state.is_ours() {
            return Ok(state);
        }
        let is_user = |form: &Json| {
            template::names(form.as_str().unwrap_or_default())
                .any(|name| name == template::CURRENT_USER)
        };
        if let Some((name, _)) = go.keys.parents.iter().find(|(_, form)| is_user(form)) {
            let signed_in = cloud.api(&go.type_.to_string()).await?.signed_in().await?;
            state
                .known
                .insert(name.clone(), signed_in.user_id.clone().into());
        }
        (hooks::of(go).locate(cloud, &current.state, &mut state.known)).await?;
        Ok(state)
    }

    fn is_ours(&self) -> bool {
        PrivateState::version_of(self.private) > 0
    }

    /// What the arguments in `values`, a part of this state, asked for.
    pub fn asked(&self, values: &Value, is_meant: impl Fn(&GoArgument) -> bool) -> Value {
        let (go, hook, mut values) = (self.go, hooks::of(self.go), values.clone());
        hook.prepare(&mut values, false);
        names::put_ids(
            &go.arguments,
            &mut values,
            (self.values, &self.known),
            &mut |_, _| Value::Null,
        );
        let mut asked = asked::gathered(go, &values, |one| {
            !one.is_read_only() && !is_sent_once(go, one) && is_meant(one)
        });
        hook.ask(&values, &mut asked);
        asked::add_constants(go, &mut asked);
        asked
    }

    /// The record for a refresh or a delete. A refresh follows the drift of what is declared in it.
    pub fn record(&self) -> Result<Record> {
        let is_followed = |one: &GoArgument| {
            let is_shared = one.attributes().iter().any(|name| self.go.is_shared(name));
            let is_fixed = one.keys.replaces && !one.is_read();
            !one.keys.unread && !is_shared && !is_fixed && !is_only_shown(one)
        };
        self.record_of(&self.asked(self.values, is_followed))
    }

    pub fn record_of(&self, asked: &Value) -> Result<Record> {
        let (type_, view) = (&self.go.type_, self.view());
        let mut values = view.resource.clone();
        values.extend(asked::attributes(asked));
        values.retain(|_, value| !value.is_null());
        values.extend(self.known.clone());
        let id = (json::given(&self.known, ID).and_then(json::text))
            .or_else(|| type_.chosen_id(&values));
        let address = type_
            .address(&values, id.clone())
            .unwrap_or_else(|| Address::of(id.unwrap_or_default()));
        let mut private = match self.is_ours() {
            true => self.private.clone(),
            false => PrivateState::default().to_json(),
        };
        if !self.is_ours() {
            private["parameters"] = address.parameters.into();
        }
        let private = PrivateState::from_json(&private)?;
        Ok(Record::stored(
            address.id,
            asked::declared(self.go, asked),
            view,
            Some(private),
        ))
    }

    /// The object as it was last seen.
    pub fn view(&self) -> View {
        let go = self.go;
        let is_faithful = |one: &GoArgument| {
            (one.is_read() || (one.ours.is_secret && one.is_computed() && !one.keys.unread))
                && !one.keys.by_name
                && one.keys.all.is_none()
                && one.keys.time.is_none()
        };
        let mut resource = self.known.clone();
        resource.extend(asked::attributes(&asked::gathered(
            go,
            self.values,
            is_faithful,
        )));
        for name in
            (go.arguments.iter().filter(|one| one.is_read())).flat_map(GoArgument::attributes)
        {
            resource.entry(name).or_insert(Json::Null);
        }
        // No argument shows these, so they are not worth a read of their own.
        for (name, _) in go
            .type_
            .attributes
            .iter()
            .filter(|(_, one)| one.not_in_list)
        {
            resource.entry(name).or_insert(json!([]));
        }
        hooks::of(go).recall(self.values, &mut resource);
        let (secrets, resource): (Attributes, _) =
            (resource.into_iter()).partition(|(name, _)| go.type_.attribute(name).secret);
        let secrets = secrets.into_iter().filter(|(_, value)| !value.is_null());
        View {
            resource,
            secrets: secrets.collect(),
        }
    }
}

/// Whether only a create has it: `value_specs`, values to try in turn, and a hint that the server need not follow.
pub fn is_sent_once(go: &GoType, argument: &GoArgument) -> bool {
    match argument.path().first() {
        _ if argument.keys.in_turn => true,
        Some(name) => go.type_.attribute(name).is_hint && argument.ours.is_create_only,
        None => matches!(argument.target, GoTarget::Spread(_)) && argument.keys.replaces,
    }
}

/// Whether the state shows the server's value, which no update could change. The state does not say if it was
/// configured, and as a value that was only seen it causes no replacement when it drifts.
pub fn is_only_shown(argument: &GoArgument) -> bool {
    argument.is_computed() && argument.ours.is_create_only && argument.is_read()
}

/// An object after a handler has read or written it.
pub struct GoOutcome<'a> {
    go: &'a GoType,
    stored: &'a Stored,
    asked: Attributes,
    shown: Attributes,
}

impl<'a> GoOutcome<'a> {
    /// `base` says which elements of a shared list are the resource's own.
    pub fn new(go: &'a GoType, stored: &'a Stored, base: &Value) -> Self {
        let (record, hook) = (&stored.record, hooks::of(go));
        let mut shown = record.address().parameters;
        let seen = record.view.resource.iter().chain(&record.view.secrets);
        shown.extend(
            seen.filter(|(_, value)| !value.is_null())
                .map(|(name, value)| (name.clone(), value.clone())),
        );
        shown.insert(ID.into(), record.id.as_str().into());
        let keys = record.applied_keys().iter();
        let mut asked: Attributes = keys
            .map(|key| (key.name.clone(), key.value.clone()))
            .collect();

        let is_shared = |one: &GoArgument| {
            !one.is_read_only() && one.attributes().iter().any(|name| go.is_shared(name))
        };
        let own = asked::gathered(go, base, is_shared);
        for name in
            (go.arguments.iter().filter(|one| is_shared(one))).flat_map(GoArgument::attributes)
        {
            let all = shown.get(name).unwrap_or(&Json::Null);
            let is_there = |element: &Json| {
                compare::contains(go.type_.attribute(name), &json!([element]), all)
            };
            let elements: Json = match hook.shares(base) {
                true => own
                    .get(name)
                    .items()
                    .iter()
                    .map(Value::to_json)
                    .filter(is_there)
                    .collect(),
                false => all.clone(),
            };
            asked.insert(name.to_owned(), elements);
        }
        hook.amend(&go.type_, &mut asked, &mut shown);
        Self {
            go,
            stored,
            asked,
            shown,
        }
    }

    /// Whether the resource is one element of a list, which the object no longer has.
    pub fn is_gone(&self) -> bool {
        let is_lost = |name: &&str| {
            self.go.is_shared(name) && self.asked.get(*name).is_some_and(json::is_empty)
        };
        let mut elements = self.go.arguments.iter().filter(|one| one.path().len() > 1);
        self.go.keys.is_part && elements.any(|one| one.attributes().iter().any(is_lost))
    }

    /// The state, as far as it needs no further request.
    pub fn at_once(&self, base: &Value, occasion: Occasion) -> Instance {
        let (go, record) = (self.go, &self.stored.record);
        let sighted = Sighted {
            asked: &self.asked.clone().into(),
            shown: &self.shown.clone().into(),
            occasion,
            is_configured: false,
        };
        let mut state = sighted.state(&go.arguments, base);
        if base.get(GO_REGION).as_str().is_none() {
            state.set(GO_REGION, self.stored.region.as_deref().unwrap_or_default());
        }
        if base.get(ID).as_str().is_none() {
            let mut values = self.shown.clone();
            values.extend(
                self.asked
                    .clone()
                    .into_iter()
                    .filter(|(_, value)| !value.is_null()),
            );
            let region = state.get(GO_REGION).as_str().unwrap_or_default();
            let id = ids::rendered(go, values, &record.id, region);
            state.set(ID, id);
        }
        let mut private = record.private_state().to_json();
        let known = self
            .shown
            .iter()
            .filter(|(name, _)| is_remembered(go, name));
        let known: Attributes = known
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect();
        if !known.is_empty() {
            private[KNOWN] = known.into();
        }
        Instance { state, private }
    }

    /// The whole state.
    pub async fn completed(
        mut self,
        cloud: GoCloud<'_>,
        base: &Value,
        occasion: Occasion,
    ) -> Result<Instance> {
        let (go, record) = (self.go, &self.stored.record);
        let read = go
            .arguments
            .iter()
            .filter(|one| one.is_read())
            .flat_map(GoArgument::attributes);
        let is_unasked = |name: &&str| {
            go.type_.attribute(name).own_read().is_some() && !self.stored.object.contains_key(*name)
        };
        let unasked: Vec<&str> = read.filter(is_unasked).collect();
        if !unasked.is_empty() && !self.stored.object.is_empty() && occasion != Occasion::Import {
            let api = cloud.api(&go.type_.to_string()).await?;
            (api.complete(
                &record.address(),
                &mut self.shown,
                &unasked,
                &Attributes::new(),
            ))
            .await?;
        }
        let mut done = self.at_once(base, occasion);
        names::fill(go, cloud, base, &self.shown, &mut done.state).await;
        (hooks::of(go).show(cloud, base, &self.shown, &mut done.state)).await?;
        Ok(done)
    }
}

/// Whether the engine goes by an attribute that the Go provider's state does not hold.
fn is_remembered(go: &GoType, name: &str) -> bool {
    let (type_, attribute) = (&go.type_, go.type_.attribute(name));
    let is_held = go
        .giving(name)
        .any(|one| one.is_read() && !one.keys.by_name);
    let is_watched = || {
        type_.attributes.values().any(|other| {
            let changes_with = other
                .via
                .as_ref()
                .and_then(|via| via.changes_with.as_deref());
            other.fingerprint.as_deref() == Some(name) || changes_with == Some(name)
        })
    };
    let is_needed = || {
        attribute.is_witness
            || name == type_.project_attribute()
            || (name == "user_id" && attribute.reference.is_some())
            || go.giving(name).any(|one| one.keys.by_name)
            || type_.queue_under.iter().any(|owner| owner == name)
            || (type_.witnesses.iter())
                .any(|witness| witness.shows.values().any(|shown| shown == name))
            || is_watched()
    };
    name != ID
        && !is_held
        && !attribute.secret
        && type_.attributes.contains_key(name)
        && is_needed()
}
