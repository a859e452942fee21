//! Taking existing objects into a typed state: import, identity and `moved`.

use anyhow::{Result, ensure};

use super::layout::{Argument, EXTRA_ATTRIBUTES, ID, Layout};
use super::state;
use crate::catalog::{Attributes, wire};
use crate::clouds::Clouds;
use crate::plugin::{Diagnostic, HandlerContext, Import, Instance, Moved, Plan, Value};
use crate::reconcile::{DeclaredKey, PrivateState, Secrecy, Want};
use crate::resources::lifecycle::{self, ADOPT_EXISTING, FORCE_DESTROY, REGION, Stored, WAIT};
use crate::resources::moves::{self, Source};
use crate::resources::timeouts::TIMEOUTS;

pub async fn import(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    target: &Import,
) -> Result<Instance> {
    let (region, tail) = match target {
        Import::Identity(identity) => (
            identity.get(REGION).as_str(),
            identity.get(ID).as_str().unwrap_or_default(),
        ),
        Import::Id(text) => match text.split_once(':') {
            Some((region, tail)) if is_region(call, region).await => (Some(region), tail),
            _ => (None, text.as_str()),
        },
    };
    // So that an import id of the generic resource works too.
    let tail = match tail.strip_prefix(&layout.type_.to_string()) {
        Some("") => "",
        Some(rest) => rest.strip_prefix('/').unwrap_or(tail),
        None => tail,
    };
    let found = lifecycle::import(call, &layout.type_, region, tail).await?;
    Ok(instance(layout, &found))
}

/// The state of an object that someone else made.
pub fn instance(layout: &Layout, found: &Stored) -> Instance {
    let base = Value::object(
        layout
            .type_
            .can_force_destroy()
            .then_some((FORCE_DESTROY, false)),
    );
    state::as_recorded(layout, found, &base)
}

pub fn is_unedited(private: &serde_json::Value) -> bool {
    PrivateState::from_json(private).is_ok_and(|private| private.is_unedited_import())
}

/// A name may have passed to a newer object since the imported one was made, so it replaces nothing.
/// `config` has an unknown id beside each name that is not the present object's.
pub fn trust_names(layout: &Layout, plan: &mut Plan<'_>, config: &mut Value) {
    if layout.names.is_empty() || !is_unedited(plan.private) {
        return;
    }
    for argument in layout.names.iter().filter(|name| !layout.shows(name)) {
        let (Some(name), Some(id)) = (
            argument.name_in(plan.config).as_str(),
            argument.id_in(plan.prior).as_str(),
        ) else {
            continue;
        };
        if argument.id_in(config).is_unknown() && layout.type_.is_create_only(&argument.attribute) {
            argument.set(config, &argument.id, id);
            let detail = format!(
                "The imported {} was made from the {} {id}, which is not named {name:?} now. The name may have passed to another \
                 since, so the object is kept. Use -replace for a new one.",
                layout.type_, argument.reference
            );
            let warning = Diagnostic::warning("A name is recorded and not checked", detail);
            plan.diagnostics.push(warning.at(argument.path()));
        }
    }
}

/// Ids may hold colons too.
async fn is_region(call: &HandlerContext<Clouds>, prefix: &str) -> bool {
    let session = &call.context.session;
    let is_listed = async || {
        let catalog = session.catalog().await.unwrap_or_default();
        catalog
            .0
            .iter()
            .any(|endpoint| endpoint.region.as_deref() == Some(prefix))
    };
    session.default_region().as_deref() == Some(prefix) || is_listed().await
}

pub fn identity(layout: &Layout, state: &Value) -> Value {
    let tail = layout.type_.import_tail(&state::address(layout, state));
    Value::object([(ID, Value::from(tail)), (REGION, state.get(REGION).clone())])
}

pub fn moved(layout: &Layout, source: &Moved) -> Result<Instance> {
    let Source {
        mut record,
        settings,
    } = moves::source(source)?;
    ensure!(
        *record.type_() == layout.type_,
        "this {} is a {}, so it moves to {}.",
        source.type_name,
        record.type_(),
        record
            .type_()
            .typed_name
            .as_deref()
            .unwrap_or("polystack_generic_resource")
    );
    let mut base = Value::Null;
    let kept = [REGION, TIMEOUTS, FORCE_DESTROY]
        .into_iter()
        .filter(|name| !settings.get(name).is_null());
    kept.filter(|name| *name != FORCE_DESTROY || layout.type_.can_force_destroy())
        .for_each(|name| base.set(name, settings.get(name)));
    for (name, default) in [(WAIT, true), (ADOPT_EXISTING, false)] {
        base.set(
            name,
            settings.get(name).as_bool().filter(|flag| *flag != default),
        );
    }

    let write_only: Vec<String> = record.write_only_names().cloned().collect();
    let declared = &mut record.declared;
    let keys = declared
        .keys
        .take()
        .into_iter()
        .filter(|key| !key.value.is_null() && !key.is_unset());
    declared.keys = keys.map(|key| as_argument(layout, key)).collect();
    let version = std::mem::take(&mut declared.write_only_version);
    for name in &write_only {
        if let (Some(argument), Want::Value(value)) =
            (layout.giving(name).find_map(Argument::version), &version)
        {
            declared.own_versions.insert(name.clone(), version.clone());
            base.set(argument, value);
        }
    }
    let stored = Stored {
        record,
        object: Attributes::new(),
        region: None,
    };
    Ok(state::as_recorded(layout, &stored, &base))
}

/// Puts a key of the generic resource in the argument that can hold it, or else in `extra_attributes`.
fn as_argument(layout: &Layout, key: DeclaredKey) -> DeclaredKey {
    let value = wire::converted(layout.type_.attribute(&key.name), key.value.clone());
    let fits = |argument: &&Argument| {
        argument.secrecy != Secrecy::WriteOnly
            && argument
                .to_state(&value)
                .is_some_and(|state| !state.is_null())
    };
    let arguments = layout.giving(&key.name).filter(fits);
    match arguments.min_by_key(|argument| argument.secrecy != key.secrecy) {
        Some(argument) => layout.key(argument, value.clone()),
        None => DeclaredKey {
            key: format!("{EXTRA_ATTRIBUTES}.{}", key.key),
            secrecy: Secrecy::Plain,
            ..key
        },
    }
}
