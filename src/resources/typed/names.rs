//! Arguments that name an object in place of its id, such as `image_name`.

use anyhow::{Context as _, Result};

use super::layout::{Layout, NameArgument};
use super::state::KnownNames;
use crate::catalog::Catalog;
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::plugin::{Diagnostic, HandlerContext, Value};
use crate::resources::lifecycle::REGION;

/// The configuration with an id beside each name: the state's if the name is that object's, or else unknown.
pub fn with_known_ids(layout: &Layout, config: &Value, prior: &Value, known: &KnownNames) -> Value {
    let mut with_ids = config.clone();
    for argument in &layout.names {
        let (name, id) = (argument.name_in(config), argument.id_in(prior));
        if name.is_null() || !argument.id_in(config).is_null() {
            continue;
        }
        let its_name = id.as_str().and_then(|id| known.get(id)).map(String::as_str);
        let is_same = name.as_str().is_some_and(|name| {
            argument.name_in(prior).as_str() == Some(name) || its_name == Some(name)
        });
        let id = if is_same && !id.is_null() {
            id
        } else {
            &Value::Unknown
        };
        argument.set(&mut with_ids, &argument.id, id);
    }
    with_ids
}

/// Looks up the unknown ids beside those names that `is_due` picks.
pub async fn look_up_ids(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    arguments: &mut Value,
    is_due: impl Fn(&NameArgument) -> bool,
) -> Result<()> {
    for argument in layout.names.iter().filter(|argument| is_due(argument)) {
        let (Value::String(name), Value::Unknown) =
            (argument.name_in(arguments), argument.id_in(arguments))
        else {
            continue;
        };
        let looking = async { referred(call, argument, arguments).await?.id_of(name).await };
        let id = call
            .cancel
            .run_until_cancelled(looking)
            .await
            .context("interrupted")?
            .map_err(|error| {
                let detail = format!("{error:#}\nNothing was changed.");
                Diagnostic::error(format!("Cannot look up {}", argument.path()), detail)
                    .at(argument.path())
            })?;
        argument.set(arguments, &argument.id, id);
    }
    Ok(())
}

/// Learns the names of the objects that are given by id, and lets a given name follow an id that has drifted.
/// A name that cannot be read only means that a later change to it is looked up.
pub async fn refresh(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    before: &Value,
    state: &mut Value,
    known: &KnownNames,
) -> KnownNames {
    let mut names = KnownNames::new();
    for argument in &layout.names {
        let is_named = !argument.name_in(state).is_null();
        let has_drifted = argument.id_in(before) != argument.id_in(state)
            && argument.id_in(before).as_str().is_some();
        if is_named && !has_drifted {
            continue;
        }
        let id = argument
            .id_in(state)
            .as_str()
            .unwrap_or_default()
            .to_owned();
        let name = match known.get(&id) {
            _ if id.is_empty() => None,
            Some(name) => Some(name.clone()),
            None => async { referred(call, argument, state).await?.name_at(&id).await }
                .await
                .ok(),
        };
        if is_named {
            let name = name.filter(|name| !name.is_empty()).unwrap_or(id);
            argument.set(
                state,
                &argument.name,
                Some(name).filter(|name| !name.is_empty()),
            );
        } else {
            names.extend(name.map(|name| (id, name)));
        }
    }
    names
}

async fn referred<'a>(
    call: &'a HandlerContext<Clouds>,
    argument: &NameArgument,
    arguments: &Value,
) -> Result<Api<'a>> {
    let engine = &call.context.openstack;
    let type_ = Catalog::default().qualified(&argument.reference)?;
    Ok(engine
        .api(&type_, arguments.get(REGION).as_str(), None)
        .await?)
}
