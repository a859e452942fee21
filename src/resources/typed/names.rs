//! Arguments that name an object in place of its id, such as `image_name`.

use anyhow::{Context as _, Result, ensure};

use super::layout::{Layout, NameArgument};
use super::state::KnownNames;
use crate::catalog::Catalog;
use crate::catalog::hooks::flavor_by_name::keeps_name;
use crate::clouds::Clouds;
use crate::clouds::openstack::Api;
use crate::plugin::{Diagnostic, HandlerContext, Plan, Value};
use crate::resources::lifecycle::{NOT_THERE_YET, REGION};

/// The configuration with an id beside each name: the state's if the name is that object's, or else unknown.
pub fn with_known_ids(layout: &Layout, plan: &mut Plan<'_>, known: &KnownNames) -> Value {
    let (config, prior) = (plan.config, plan.prior);
    let mut with_ids = config.clone();
    for argument in &layout.names {
        let (name, id) = (argument.name_in(config), argument.id_in(prior));
        if name.is_null() {
            continue;
        }
        if !argument.id_in(config).is_null() {
            if layout.shows(argument) {
                continue;
            }
            // Only `ignore_changes` puts an id beside a name. The id stays, so its name does too.
            let before = argument.name_in(prior);
            if argument.id_in(config) == id && !before.is_null() {
                argument.set(&mut with_ids, &argument.name, before);
                argument.set(&mut plan.planned, &argument.name, before);
            }
            continue;
        }
        let its_name = id.as_str().and_then(|id| known.get(id)).map(String::as_str);
        let is_same = name.as_str().is_some_and(|name| {
            argument.name_in(prior).as_str() == Some(name) || its_name == Some(name)
        });
        let id = if is_same && !id.is_null() {
            id
        } else if keeps_name(&layout.type_, &argument.reference) {
            name
        } else {
            &Value::Unknown
        };
        argument.set(&mut with_ids, &argument.id, id);
    }
    with_ids
}

/// Looks up the names in which a slip would cost the object: an edited one that replaces or rebuilds it, and
/// all those of a replacement. The name of an object that this run creates keeps an unknown id.
/// Gives the configuration with every id that was found, of which a create's `config` gains none.
pub async fn look_up_for_plan(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    plan: &Plan<'_>,
    config: &mut Value,
) -> Result<Value> {
    let mut found = config.clone();
    for argument in &layout.names {
        let is_due = match plan.is_create() {
            true => plan.is_replacement,
            false => layout.type_.is_create_only(&argument.attribute),
        };
        let Some(name) = without_id(argument, config) else {
            continue;
        };
        if !is_due || config.get(REGION).is_unknown() {
            continue;
        }
        let looking = async {
            let api = referred(call, argument, config).await?;
            match &api.planned(name)[..] {
                [] => api.id_of(name).await.map(Some),
                [only] => Ok(only.id.clone()),
                _ => Ok(None),
            }
        };
        let advice = format!("\n{NOT_THERE_YET}\nNothing was changed.");
        if let Some(id) = explained(call, argument, &advice, looking).await? {
            argument.set(&mut found, &argument.id, id);
        }
    }
    // Apply plans a create again, and must show the same.
    if !plan.is_create() {
        config.clone_from(&found);
    }
    Ok(found)
}

/// Looks up every unknown id. Before a create, the object that it replaces may be gone already.
pub async fn look_up_for_apply(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    planned: &mut Value,
    is_update: bool,
) -> Result<()> {
    let advice = if is_update {
        "\nNothing was changed."
    } else {
        ""
    };
    for argument in &layout.names {
        if let Some(name) = without_id(argument, planned) {
            let looking = async {
                match keeps_name(&layout.type_, &argument.reference) {
                    true => Ok(name.to_owned()),
                    false => referred(call, argument, planned).await?.id_of(name).await,
                }
            };
            let id = explained(call, argument, advice, looking).await?;
            argument.set(planned, &argument.id, id);
        }
    }
    Ok(())
}

/// Fails if a name that the object shows too is given beside the id of another object.
pub async fn check_pairs(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    plan: &Plan<'_>,
) -> Result<()> {
    for argument in layout.names.iter().filter(|name| layout.shows(name)) {
        let pair = |arguments| (argument.name_in(arguments), argument.id_in(arguments));
        let (name, id) = pair(plan.config);
        if let (Some(text), Some(given)) = (name.as_str(), id.as_str())
            && (name, id) != pair(plan.prior)
            && !plan.config.get(REGION).is_unknown()
        {
            let checking = async {
                let found = referred(call, argument, plan.config).await?;
                let found = found.id_of(text).await?;
                ensure!(found == given, "{text:?} is {found}, and not {given}.");
                Ok(())
            };
            let advice = format!("\nGive `{}` or `{}` alone.", argument.name, argument.id);
            explained(call, argument, &advice, checking).await?;
        }
    }
    Ok(())
}

fn without_id<'a>(argument: &NameArgument, arguments: &'a Value) -> Option<&'a str> {
    (argument.name_in(arguments).as_str()).filter(|_| argument.id_in(arguments).is_unknown())
}

async fn explained<T>(
    call: &HandlerContext<Clouds>,
    argument: &NameArgument,
    advice: &str,
    looking: impl Future<Output = Result<T>>,
) -> Result<T> {
    let outcome = call.cancel.run_until_cancelled(looking).await;
    outcome.context("interrupted")?.map_err(|error| {
        let summary = format!("Cannot look up {}", argument.path());
        let failure = Diagnostic::error(summary, format!("{error:#}{advice}"));
        failure.at(argument.path()).into()
    })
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
        let id = id_text(argument, state);
        if argument.name_in(state).is_null() {
            let name = name_at(call, argument, state, known).await;
            names.extend(name.map(|name| (id, name)));
            continue;
        }
        let has_drifted = argument.id_in(before) != argument.id_in(state)
            && argument.id_in(before).as_str().is_some();
        let is_in_doubt = known.contains_key(&id);
        if has_drifted || is_in_doubt {
            let name = name_at(call, argument, state, &KnownNames::new()).await;
            if name.is_none() && !has_drifted {
                names.extend(known.get(&id).map(|own| (id.clone(), own.clone())));
                continue;
            }
            let name = name.filter(|name| !name.is_empty()).unwrap_or(id);
            let name = Some(name).filter(|name| !name.is_empty());
            argument.set(state, &argument.name, name);
        }
    }
    names
}

/// The names to keep after an apply. Where a name has taken the place of an ignored id, the state has to hold
/// it as planned. The object's own name is then kept too, which has the next refresh put the state right.
pub async fn after_apply(
    call: &HandlerContext<Clouds>,
    layout: &Layout,
    state: &Value,
    known: &KnownNames,
) -> KnownNames {
    let mut names = KnownNames::new();
    for argument in &layout.names {
        let id = id_text(argument, state);
        let name = match argument.name_in(state).as_str() {
            None => name_at(call, argument, state, known).await,
            Some(given) => known
                .get(&id)
                .filter(|own| !own.is_empty() && *own != given)
                .cloned(),
        };
        names.extend(name.map(|name| (id, name)));
    }
    names
}

fn id_text(argument: &NameArgument, state: &Value) -> String {
    argument.id_in(state).as_str().unwrap_or_default().into()
}

async fn name_at(
    call: &HandlerContext<Clouds>,
    argument: &NameArgument,
    state: &Value,
    known: &KnownNames,
) -> Option<String> {
    let id = argument.id_in(state).as_str().filter(|id| !id.is_empty())?;
    if let Some(name) = known.get(id) {
        return Some(name.clone());
    }
    let type_ = Catalog::default().qualified(&argument.reference).ok()?;
    let engine = &call.context.openstack;
    engine.name_at(&type_, state.get(REGION).as_str(), id).await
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
