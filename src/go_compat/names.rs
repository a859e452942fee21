//! Arguments that hold an object's name where our attribute holds its id.

use std::collections::BTreeMap;

use anyhow::{Context as _, Result};

use super::cloud::GoCloud;
use super::mapping::{GoArgument, GoType};
use crate::catalog::{Attributes, json};
use crate::plugin::{Diagnostic, Value};
use crate::resources::lifecycle::NOT_THERE_YET;

/// When the names of a configuration are looked up.
#[derive(Clone, Copy, PartialEq)]
pub enum NameLookUp {
    /// The plan of a plain create asks nothing.
    Never,
    /// A name that this run is to give stays unknown.
    ForPlan,
    ForApply,
}

/// The argument beside a name that holds the same object's id.
fn id_beside<'a>(arguments: &'a [GoArgument], name: &GoArgument) -> Option<&'a GoArgument> {
    (arguments.iter()).find(|other| !other.keys.by_name && other.target == name.target)
}

/// Puts an id in the place of each name in `values`: that of the state if the name is the same there, and
/// otherwise what `find` gives. `known` has the ids that no argument holds.
pub fn put_ids(
    arguments: &[GoArgument],
    values: &mut Value,
    (prior, known): (&Value, &Attributes),
    find: &mut impl FnMut(&GoArgument, &str) -> Value,
) {
    for argument in arguments {
        let (name, before) = (&argument.name, prior.get(&argument.name));
        if !argument.fields.is_empty()
            && let Some(Value::List(elements)) = values.get_mut(name)
        {
            for (position, element) in elements.iter_mut().enumerate() {
                let before = before.items().get(position).unwrap_or(&Value::Null);
                put_ids(
                    &argument.fields,
                    element,
                    (before, &Attributes::new()),
                    find,
                );
            }
        }
        let given = values.get(name).as_str().filter(|given| !given.is_empty());
        let Some(given) = given.filter(|_| argument.keys.by_name) else {
            continue;
        };
        let id = match id_beside(arguments, argument) {
            Some(id) if !id.is_unset(values.get(&id.name)) => Value::Null,
            Some(id) if before.as_str() == Some(given) => prior.get(&id.name).clone(),
            None if before.as_str() == Some(given) => {
                json::field(known, &argument.path().join(".")).into()
            }
            _ => find(argument, given),
        };
        values.set(name, id);
    }
}

/// [`put_ids`], with the new names looked up.
pub async fn with_ids(
    go: &GoType,
    cloud: GoCloud<'_>,
    values: &Value,
    state: (&Value, &Attributes),
    when: NameLookUp,
) -> Result<Value> {
    let key = |argument: &GoArgument, name: &str| {
        let reference = argument.ours.reference.clone().unwrap_or_default();
        (reference, name.to_owned(), argument.name.clone())
    };
    let (mut result, mut ids) = (values.clone(), BTreeMap::new());
    put_ids(&go.arguments, &mut result, state, &mut |argument, name| {
        ids.insert(key(argument, name), Value::Unknown);
        Value::Unknown
    });
    if ids.is_empty() || when == NameLookUp::Never {
        return Ok(result);
    }
    for ((reference, name, argument), id) in &mut ids {
        let looking = async {
            let api = cloud.api(reference).await?;
            anyhow::Ok(match &api.planned(name)[..] {
                [only] if when == NameLookUp::ForPlan => {
                    only.id.as_ref().map_or(Value::Unknown, Value::from)
                }
                [_, ..] if when == NameLookUp::ForPlan => Value::Unknown,
                _ => api.id_of(name).await?.into(),
            })
        };
        let outcome = cloud.call.cancel.run_until_cancelled(looking).await;
        *id = outcome.context("interrupted")?.map_err(|error| {
            let advice = match when {
                NameLookUp::ForPlan => format!("\n{NOT_THERE_YET}\nNothing was changed."),
                _ => String::new(),
            };
            Diagnostic::error(
                format!("Cannot look up {argument}"),
                format!("{error:#}{advice}"),
            )
        })?;
    }
    result = values.clone();
    put_ids(&go.arguments, &mut result, state, &mut |argument, name| {
        ids.get(&key(argument, name)).into()
    });
    Ok(result)
}

/// Names the objects that are new to the state. A name stays while its id does, so that renaming or
/// deleting an image rebuilds no server.
pub async fn fill(
    go: &GoType,
    cloud: GoCloud<'_>,
    before: &Value,
    shown: &Attributes,
    state: &mut Value,
) {
    for argument in go.arguments.iter().filter(|argument| argument.keys.by_name) {
        let id = json::field(shown, &argument.path().join(".")).and_then(json::text);
        let Some(id) = id.filter(|id| !id.is_empty()) else {
            continue;
        };
        let had = id_beside(&go.arguments, argument).and_then(|id| before.get(&id.name).as_str());
        let has_moved = had.is_some_and(|had| !had.is_empty() && had != id);
        if has_moved || argument.is_unset(state.get(&argument.name)) {
            let reference = argument.ours.reference.as_deref().unwrap_or_default();
            state.set(&argument.name, cloud.name_at(reference, &id).await);
        }
    }
}
