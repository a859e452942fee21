//! Creating or adopting an object.

use anyhow::{Context, Result, bail};

use super::given::{Given, Source};
use super::memory::Memory;
use super::schema::{ADOPT_EXISTING, CONTENT_SHA256, ID, IMPORT_ID, REGION};
use super::{refresh, remote, update};
use crate::catalog::{Address, Attributes, Operation, Place, json};
use crate::clouds::Clouds;
use crate::clouds::openstack::{Api, Found, Update};
use crate::http::Deadline;
use crate::plugin::{self, Change, Diagnostic, HandlerContext};
use crate::resources::timeouts;

pub async fn create(call: &HandlerContext<Clouds>, change: &Change) -> Result<plugin::Instance> {
    let type_ = remote::type_ref(call, &change.config)?;
    let config = Given::new(&type_, &change.config);
    require_file(&config, change)?;
    let api = remote::api(call, &config, &change.planned).await?;
    let deadline = remote::deadline(call, &type_, &change.planned, timeouts::Operation::Create);
    let wanted = config.merged(Source::ALL);

    let mut memory = Memory::default();
    memory.own(&config);
    let stored = |memory: &mut Memory, address: &Address, object: &Attributes| {
        memory.parameters.clone_from(&address.parameters);
        memory.follow(&type_, object);
        memory.hide_copies(&config, object);
        let mut state = change.planned.clone();
        state.set(ID, &address.id);
        state.set(IMPORT_ID, type_.import_id(address));
        if state.get(REGION).is_unknown() {
            state.set(REGION, api.region());
        }
        refresh::show(&config, memory, object, &mut state);
        plugin::Instance {
            state,
            private: memory.to_private(),
        }
    };

    let adopts = change.planned.get(ADOPT_EXISTING).as_bool() == Some(true)
        || !type_.allows(Operation::Create);
    let existing = if adopts {
        deadline.run(api.find_to_adopt(&wanted)).await??
    } else {
        None
    };
    let (address, mut object) = match existing {
        // Nothing is stored until the adoption is whole, since the next apply would destroy a tainted object.
        Some(found) => {
            memory.is_foreign = true;
            let name = type_.import_id(&found.address);
            adopt(&api, &config, found, &deadline)
                .await
                .with_context(|| format!("cannot adopt {name}, which was left in place"))?
        }
        None => {
            let created = api
                .create(&wanted, &deadline)
                .await
                .with_context(|| format!("cannot create the {type_}"))?;
            change.checkpoint(stored(&mut memory, &created.address, &created.object));
            if let Some(recovery) = &created.recovery {
                let summary = "The object was found after a lost answer";
                call.report(Diagnostic::warning(summary, recovery));
                warn_of_lost_secrets(call, &config);
            }
            let finished = api
                .finish_create(&created, &wanted, remote::waits(&change.planned), &deadline)
                .await;
            let mut object = finished.context("the object was created and is in the state")?;
            for (name, secret) in created
                .object
                .into_iter()
                .filter(|(name, _)| type_.is_secret(name))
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
        type_.is_readable() && !(is_adopted && config.is_frozen(name))
    });
    Ok(stored(&mut memory, &address, &object))
}

/// By apply, a checksum is unknown only if the file is missing.
pub fn require_file(config: &Given<'_>, change: &Change) -> Result<()> {
    let file = config
        .type_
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

fn warn_of_lost_secrets(call: &HandlerContext<Clouds>, config: &Given<'_>) {
    let type_ = config.type_;
    let made = type_
        .attributes
        .iter()
        .filter(|(name, attribute)| attribute.secret && config.part(name).is_none());
    let names: Vec<&str> = made.map(|(name, _)| name.as_str()).collect();
    if !names.is_empty() {
        let detail = format!(
            "The {type_} was created and found again, but the server's answer was lost. If that held a secret that is shown only once ({}), \
             it is missing from `sensitive_resource`; use -replace to get a new one.",
            names.join(", ")
        );
        call.report(Diagnostic::warning("A secret may be lost", detail));
    }
}

async fn adopt(
    api: &Api<'_>,
    config: &Given<'_>,
    found: Found,
    deadline: &Deadline,
) -> Result<(Address, Attributes)> {
    let Found {
        mut address,
        object,
    } = found;
    let type_ = config.type_;
    let mut current = if type_.is_readable() {
        deadline.run(api.read(&address)).await??.unwrap_or(object)
    } else {
        object
    };
    let mut memory = Memory {
        parameters: address.parameters,
        ..Memory::default()
    };
    memory.follow(type_, &current);
    address.parameters = memory.parameters;
    remote::complete_afresh(api, &address, config, &mut current, deadline).await?;

    let configured = config.merged(Source::ALL);
    let mut changes = configured.clone();
    changes.retain(|name, value| {
        let cannot_be_checked =
            !type_.attribute(name).is_returned() || !current.contains_key(name) || value.is_null();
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
