//! Creating or adopting an object.

use anyhow::{Context, Result, bail};

use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{ADOPT_EXISTING, CONTENT_SHA256, ID, IMPORT_ID, REGION};
use super::{refresh, remote, update};
use crate::catalog::{Address, Form, Object, Operation, Place, json, template};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found, Update};
use crate::http::Deadline;
use crate::plugin::{self, Call, Change, Diagnostic};
use crate::resources::timeouts;

pub async fn create(call: &Call<Clouds>, change: &Change) -> Result<plugin::Object> {
    let kind = remote::kind(call, &change.config)?;
    let config = Given::new(&kind, &change.config);
    require_file(&config, change)?;
    let api = remote::api(call, &config, &change.planned).await?;
    let deadline = remote::deadline(call, &kind, &change.planned, timeouts::Operation::Create);
    let wanted = config.merged(Source::ALL);

    let mut memory = Memory::default();
    memory.own(&config);
    let stored = |memory: &mut Memory, address: &Address, object: &Object| {
        memory.parameters.clone_from(&address.parameters);
        memory.follow(&kind, object);
        memory.hide_copies(&config, object);
        let mut state = change.planned.clone();
        state.set(ID, &address.id);
        state.set(IMPORT_ID, kind.import_id(address));
        if state.get(REGION).is_unknown() {
            state.set(REGION, api.region());
        }
        refresh::show(&config, memory, object, &mut state);
        plugin::Object {
            state,
            private: memory.to_private(),
        }
    };

    let adopts = change.planned.get(ADOPT_EXISTING).as_bool() == Some(true)
        || !kind.allows(Operation::Create);
    let existing = if adopts {
        deadline.run(find_existing(&api, &wanted)).await??
    } else {
        None
    };
    let (address, mut object) = match existing {
        // Nothing is stored until the adoption is whole, since the next apply would destroy a tainted object.
        Some(found) => {
            memory.is_foreign = true;
            let name = kind.import_id(&found.address);
            adopt(&api, &config, found, &deadline)
                .await
                .with_context(|| format!("cannot adopt {name}, which was left in place"))?
        }
        None => {
            let created = api
                .create(&wanted, &deadline)
                .await
                .with_context(|| format!("cannot create the {kind}"))?;
            change.checkpoint(stored(&mut memory, &created.address, &created.object));
            if created.was_recovered {
                warn_of_lost_secrets(call, &config);
            }
            let finished = api
                .finish_create(&created, &wanted, remote::waits(&change.planned), &deadline)
                .await;
            let mut object = finished.context("the object was created and is in the state")?;
            for (name, secret) in created
                .object
                .into_iter()
                .filter(|(name, _)| kind.is_secret(name))
            {
                if object.get(&name).is_none_or(json::is_empty) {
                    object.insert(name, secret);
                }
            }
            (created.address, object)
        }
    };
    remote::complete_afresh(&api, &address, &config, &mut object, &deadline).await?;
    let is_adopted = memory.is_foreign;
    remote::note_echoes(call, &config, &mut memory, &object, |name| {
        kind.is_readable() && !(is_adopted && config.is_frozen(name))
    });
    Ok(stored(&mut memory, &address, &object))
}

/// By apply, a checksum is unknown only if the file is missing.
pub fn require_file(config: &Given<'_>, change: &Change) -> Result<()> {
    let file = config
        .kind
        .attribute_at(Place::File)
        .and_then(|name| config.part(name));
    match file.filter(|_| change.planned.get(CONTENT_SHA256).is_unknown()) {
        Some(part) => Err(Diagnostic::error(
            "No such file",
            format!(
                "{} names a file that does not exist: {}",
                part.path(),
                part.value.to_json()
            ),
        )
        .at(part.path())
        .into()),
        None => Ok(()),
    }
}

fn warn_of_lost_secrets(call: &Call<Clouds>, config: &Given<'_>) {
    let kind = config.kind;
    let made = kind
        .attributes
        .iter()
        .filter(|(name, attribute)| attribute.secret && config.part(name).is_none());
    let names: Vec<&str> = made.map(|(name, _)| name.as_str()).collect();
    if !names.is_empty() {
        let detail = format!(
            "The {kind} was created and found again, but the server's answer was lost. If that held a secret that is shown only once ({}), \
             it is missing from `sensitive_resource`; use -replace to get a new one.",
            names.join(", ")
        );
        call.report(Diagnostic::warning("A secret may be lost", detail));
    }
}

/// The object to adopt. `None` if there is none, and one can be created.
async fn find_existing(api: &Api<'_>, wanted: &Object) -> Result<Option<Found>> {
    let kind = &api.kind;
    let id = kind
        .chosen_id(wanted)
        .filter(|_| kind.form == Form::Collection);
    let mut filter = kind.parameters_in(wanted);
    filter.retain(|name, _| kind.is_identifying(name));
    match (
        &id,
        kind.name_attribute()
            .and_then(|name| Some((name, json::given(wanted, name)?))),
    ) {
        _ if kind.form != Form::Collection => {}
        (Some(id), _) => drop(filter.insert(template::ID.into(), id.as_str().into())),
        (None, Some((name, value))) => drop(filter.insert(name.into(), value.clone())),
        (None, None) => {
            let comparable = wanted.iter().filter(|(name, value)| {
                kind.attribute(name).is_returned() && !kind.is_secret(name) && !value.is_null()
            });
            filter.extend(comparable.map(|(name, value)| (name.clone(), value.clone())));
        }
    }
    let mut found = if kind.is_readable() {
        api.search(&filter).await?
    } else {
        Vec::new()
    };
    found.retain(|found| kind.has_values(&filter, &found.object));
    let may_choose_id = kind.attribute(template::ID).access != crate::catalog::Access::ReadOnly
        || json::given(wanted, template::ID).is_none();
    if found.is_empty() && kind.allows(Operation::Create) && may_choose_id {
        return Ok(None);
    }
    // A singleton may not show until it is first set.
    if let Some(address) = kind
        .address(wanted, id)
        .filter(|_| found.is_empty() && (kind.form == Form::Singleton || !kind.is_readable()))
    {
        return Ok(Some(Found {
            address,
            object: Object::new(),
        }));
    }
    let names: Vec<&str> = filter.keys().map(String::as_str).collect();
    let mut found = api.only(found, &format!("the given {}", names.join(", ")))?;
    found.address.parameters.extend(kind.parameters_in(wanted));
    Ok(Some(found))
}

async fn adopt(
    api: &Api<'_>,
    config: &Given<'_>,
    found: Found,
    deadline: &Deadline,
) -> Result<(Address, Object)> {
    let Found {
        mut address,
        object,
    } = found;
    let kind = config.kind;
    let mut current = if kind.is_readable() {
        deadline.run(api.read(&address)).await??.unwrap_or(object)
    } else {
        object
    };
    let mut memory = Memory {
        parameters: address.parameters,
        ..Memory::default()
    };
    memory.follow(kind, &current);
    address.parameters = memory.parameters;
    remote::complete_afresh(api, &address, config, &mut current, deadline).await?;

    let configured = config.merged(Source::ALL);
    let mut changes = configured.clone();
    changes.retain(|name, value| {
        let cannot_be_checked =
            !kind.attribute(name).is_returned() || !current.contains_key(name) || value.is_null();
        !(config.is_frozen(name) || (config.is_fixed(name) && cannot_be_checked))
    });
    let changes = update::still_needed(config, changes, &current);
    let fixed: Vec<&str> = changes
        .keys()
        .map(String::as_str)
        .filter(|name| config.is_fixed(name))
        .collect();
    if !fixed.is_empty() {
        bail!(
            "its {} differs and cannot be changed. Correct the configuration, or delete the object.",
            fixed.join(", ")
        );
    }
    if !changes.is_empty() {
        let update = Update {
            address: &address,
            changes: &changes,
            configured: &configured,
            current: &current,
            wait: remote::waits(config.arguments),
            deadline,
        };
        current = api.update(&update, &mut Vec::new()).await?;
    }
    Ok((address, current))
}
