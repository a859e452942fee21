//! Rewrites a state that an earlier schema version of a typed resource wrote.

use anyhow::{Context, Result};
use serde_json::Value as Json;

use crate::catalog::{Upgrade, json};
use crate::plugin::Type;

/// Takes the steps after `version`, then converts the values whose type has changed.
pub fn upgrade(steps: &[Upgrade], version: i64, mut state: Json, current: &Type) -> Result<Json> {
    let later = (usize::try_from(version).ok())
        .and_then(|taken| steps.get(taken..))
        .with_context(|| format!("no release of this provider wrote schema version {version}"))?;
    for (path, new_name) in later.iter().flat_map(|step| &step.renamed) {
        rename(&mut state, path, new_name);
    }
    Ok(converted(state, current))
}

/// `path` is dotted, and leads through each element of a list.
fn rename(value: &mut Json, path: &str, new_name: &str) {
    match (value, path.split_once('.')) {
        (Json::Array(items), _) => (items.iter_mut()).for_each(|item| rename(item, path, new_name)),
        (Json::Object(fields), Some((outer, rest))) => {
            if let Some(inner) = fields.get_mut(outer) {
                rename(inner, rest, new_name);
            }
        }
        (Json::Object(fields), None) => {
            if let Some(moved) = fields.remove(path) {
                fields.insert(new_name.to_owned(), moved);
            }
        }
        _ => {}
    }
}

/// What cannot be converted is left as it is, so that opening the state fails and names it.
fn converted(value: Json, ty: &Type) -> Json {
    match (value, ty) {
        (value @ Json::Null, _) | (value, Type::Dynamic) => value,
        (mut value, _) if was_dynamic(&value, ty) => converted(value["value"].take(), ty),
        (Json::Array(items), Type::List(element) | Type::Set(element)) => (items.into_iter())
            .map(|item| converted(item, element))
            .collect(),
        (single, Type::List(element) | Type::Set(element)) => {
            Json::Array(vec![converted(single, element)])
        }
        (Json::Object(entries), Type::Map(element)) => (entries.into_iter())
            .map(|(key, item)| (key, converted(item, element)))
            .collect(),
        (Json::Object(mut fields), Type::Object(types)) => (types.iter())
            .map(|(name, ty)| (name, converted(fields.remove(name).unwrap_or_default(), ty)))
            .collect(),
        (Json::String(text), Type::Number) => text.parse().map_or(Json::String(text), Json::Number),
        (Json::String(text), Type::Bool) => text.parse().map_or(Json::String(text), Json::Bool),
        (value, Type::String) => json::text(&value).map_or(value, Json::String),
        (value, _) => value,
    }
}

/// The CLIs store a dynamic value as `{type, value}`.
fn was_dynamic(stored: &Json, ty: &Type) -> bool {
    let has_both =
        (stored.as_object()).is_some_and(|fields| fields.keys().eq(["type", "value"].iter()));
    has_both && (stored["value"].is_object() || !matches!(ty, Type::Map(_) | Type::Object(_)))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn upgraded(version: i64, state: Json) -> Result<Json> {
        let steps: Vec<Upgrade> = serde_json::from_value(json!([
            {"renamed": {"count": "size"}},
            {"renamed": {"size": "size_gb", "rules.from": "port"}},
        ]))?;
        let rule = Type::object([("port", Type::Number)]);
        let current = Type::object([
            ("size_gb", Type::Number),
            ("rules", Type::list(rule)),
            ("zones", Type::set(Type::String)),
            ("labels", Type::map(Type::String)),
        ]);
        upgrade(&steps, version, state, &current)
    }

    #[test]
    fn a_state_takes_only_the_steps_after_its_version() {
        let state = json!({"count": 1, "size": 2, "rules": [{"from": 22}, {"from": null}]});
        let from = |version| upgraded(version, state.clone()).unwrap();
        assert_eq!(from(0)["size_gb"], 1);
        assert_eq!(from(1)["size_gb"], 2);
        assert_eq!(from(1)["rules"], json!([{"port": 22}, {"port": null}]));
        assert!(upgraded(-1, state).is_err());
    }

    #[test]
    fn values_take_their_new_types_and_none_is_lost() {
        let labels = json!({"type": ["object", {"a": "bool"}], "value": {"a": true}});
        let state = json!({"size": "8", "zones": 1, "labels": labels, "rules": [{"from": "ssh"}]});
        assert_eq!(
            upgraded(1, state).unwrap(),
            json!({"size_gb": 8, "zones": ["1"], "labels": {"a": "true"}, "rules": [{"port": "ssh"}]})
        );
        let state = json!({"labels": {"type": "string", "value": "x"}});
        assert_eq!(
            upgraded(1, state.clone()).unwrap()["labels"],
            state["labels"]
        );
    }
}
