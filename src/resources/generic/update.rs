//! Applying an update in place.

use anyhow::{Context, Result, bail};

use super::diff::{Diff, Verdict};
use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{
    ATTRIBUTES, CONTENT_SHA256, RESOURCE, SENSITIVE_ATTRIBUTES, SENSITIVE_RESOURCE,
    WRITE_ONLY_ATTRIBUTES, WRITE_ONLY_VERSION,
};
use super::view::without_secret_keys;
use super::{create, refresh, remote};
use crate::catalog::{Attributes, Place};
use crate::clouds::Clouds;
use crate::clouds::openstack::Update;
use crate::plugin::{self, Change, HandlerContext, Value};
use crate::resources::timeouts;

pub async fn update(call: &HandlerContext<Clouds>, change: &Change) -> Result<plugin::Instance> {
    let type_ = remote::type_ref(call, &change.config)?;
    // Only the plan has `ignore_changes` applied, and only the configuration has write-only values.
    let mut wanted = change.planned.clone();
    wanted.set(
        WRITE_ONLY_ATTRIBUTES,
        change.config.get(WRITE_ONLY_ATTRIBUTES),
    );
    let (config, prior) = (
        Given::new(&type_, &wanted),
        Given::new(&type_, &change.prior.state),
    );
    create::require_file(&config, change)?;
    let before = Memory::recall(&prior, &change.prior.private)?;
    let diff = Diff::new(&config, &prior, &before, change.planned.get(CONTENT_SHA256));
    let verdicts = diff.verdicts();
    let to_write = verdicts
        .iter()
        .filter(|(_, verdict)| **verdict >= Verdict::Write);
    let changes: Attributes = to_write
        .map(|(name, _)| ((*name).to_owned(), diff.change(name)))
        .collect();

    let mut memory = before.clone();
    memory.hidden.extend(config.leaves(&[Source::WriteOnly]));
    let is_planned_as = |other: &Value| {
        [ATTRIBUTES, SENSITIVE_ATTRIBUTES]
            .iter()
            .all(|argument| change.planned.get(argument) == other.get(argument))
    };
    if is_planned_as(&change.config) || !is_planned_as(&change.prior.state) {
        memory.own(&config);
        let plain = config.from(&[Source::Plain]);
        for part in plain.filter(|part| !changes.contains_key(part.name)) {
            let is_as_before = before.owned_keys(part.name).is_some()
                && verdicts.get(part.name) == Some(&Verdict::Same);
            if !is_as_before && !config.is_frozen(part.name) {
                memory.note_echo(&config, part, &diff.live);
            } else if let Some(echo) = memory.echoes.get_mut(part.name) {
                echo.sent = without_secret_keys(type_.attribute(part.name), part.value.to_json());
            }
        }
    }
    if changes.is_empty() {
        return Ok(as_planned(&config, &memory, &diff.live, &change.planned));
    }

    let address = before.address(&prior);
    let name = type_.import_id(&address);
    let api = remote::api(call, &config, &change.planned).await?;
    let deadline = remote::deadline(call, &type_, &change.planned, timeouts::Operation::Update);
    let read = async || {
        let mut object = if type_.is_readable() {
            api.read(&address).await?
        } else {
            Some(diff.live.clone())
        }
        .with_context(|| {
            format!("{name} no longer exists. Run apply again to have it made anew.")
        })?;
        remote::complete(&api, &address, &config, &mut object, &Attributes::new()).await?;
        anyhow::Ok(object)
    };
    let mut object = deadline.run(read()).await??;
    let needed = still_needed(&config, changes.clone(), &object);
    let fixed: Vec<&str> = needed
        .keys()
        .map(String::as_str)
        .filter(|name| config.forces_replacement(name))
        .collect();
    if !fixed.is_empty() {
        bail!(
            "{} of {name} cannot be changed in place, which was not known when the plan was made. Nothing was changed. Apply again with -replace for this resource.",
            fixed.join(", ")
        );
    }

    if !needed.is_empty() {
        let mut written = Vec::new();
        let configured = config.merged(Source::ALL);
        let update = Update {
            address: &address,
            changes: &needed,
            configured: &configured,
            current: &object,
            wait: remote::waits(&change.planned),
            deadline: &deadline,
        };
        let outcome = async {
            let mut object = api.update(&update, &mut written).await?;
            remote::complete_afresh(&api, &address, &config, &mut object, &deadline).await?;
            anyhow::Ok(object)
        };
        object = match outcome.await {
            Ok(object) => object,
            Err(error) => {
                let mut reached = before.clone();
                reached.hidden.clone_from(&memory.hidden);
                reached.hidden.extend(
                    config
                        .leaves(Source::SECRET)
                        .difference(&prior.leaves(Source::SECRET))
                        .cloned(),
                );
                let seen = crate::http::Deadline::until_cancelled(call.cancel.clone())
                    .run(read())
                    .await;
                change.checkpoint(partly_applied(
                    &config,
                    &prior,
                    reached,
                    &change.planned,
                    &written,
                    seen.ok().and_then(Result::ok),
                ));
                return Err(error.context(format!("cannot update {name}")));
            }
        };
    }
    remote::note_echoes(call, &config, &mut memory, &object, |name| {
        type_.is_readable() && changes.contains_key(name)
    });
    Ok(as_planned(&config, &memory, &object, &change.planned))
}

/// Drops the changes that the object shows already.
pub fn still_needed(
    config: &Given<'_>,
    mut changes: Attributes,
    object: &Attributes,
) -> Attributes {
    changes.retain(|name, change| {
        let attribute = config.type_.attribute(name);
        !attribute.is_returned()
            || !config.is_shown(name, change, object)
            || without_secret_keys(attribute, change.clone()) != *change
    });
    changes
}

/// The plan with its unknowns filled in. The next refresh brings whatever else has changed.
fn as_planned(
    config: &Given<'_>,
    memory: &Memory,
    object: &Attributes,
    planned: &Value,
) -> plugin::Instance {
    let mut shown = planned.clone();
    refresh::show(config, memory, object, &mut shown);
    let fields = planned.get(RESOURCE).entries().map(|(key, value)| {
        (
            key,
            if value.is_unknown() {
                shown.get(RESOURCE).get(key)
            } else {
                value
            },
        )
    });
    let mut state = planned.clone();
    state.set(RESOURCE, Value::object(fields));
    plugin::Instance {
        state,
        private: memory.to_private(),
    }
}

/// The prior state with the attributes that were written, and then with what the object shows.
fn partly_applied(
    config: &Given<'_>,
    prior: &Given<'_>,
    mut memory: Memory,
    planned: &Value,
    written: &[String],
    object: Option<Attributes>,
) -> plugin::Instance {
    let was_written = |name: &str| written.iter().any(|written| written == name);
    let mut state = prior.arguments.clone();
    if !written.is_empty() {
        for &source in Source::STORED {
            let sources = [source];
            let kept = prior
                .from(&sources)
                .filter(|part| !was_written(part.name) && memory.owned_keys(part.name).is_some());
            let parts: Vec<_> = kept
                .chain(config.from(&sources).filter(|part| was_written(part.name)))
                .map(|part| (part.key, part.value))
                .collect();
            if !parts.is_empty() || !state.get(source.argument()).is_null() {
                state.set(source.argument(), Value::object(parts));
            }
        }
        if config
            .from(&[Source::WriteOnly])
            .all(|part| was_written(part.name))
        {
            state.set(WRITE_ONLY_VERSION, planned.get(WRITE_ONLY_VERSION));
        }
        if config
            .type_
            .attribute_at(Place::File)
            .is_some_and(was_written)
        {
            state.set(CONTENT_SHA256, planned.get(CONTENT_SHA256));
        }
        state.set(SENSITIVE_RESOURCE, planned.get(SENSITIVE_RESOURCE));
        // Keys that were not written stay ours, even if a refresh has dropped them from the state.
        let unwritten = memory
            .owned
            .take()
            .into_iter()
            .flatten()
            .filter(|(name, _)| !was_written(name));
        memory.own(&Given::new(config.type_, &state));
        memory.owned.get_or_insert_default().extend(unwritten);
        memory.echoes.retain(|name, _| !was_written(name));
    }
    if let Some(object) = object {
        state = refresh::refreshed(&Given::new(config.type_, &state), &mut memory, &object);
    }
    plugin::Instance {
        state,
        private: memory.to_private(),
    }
}
