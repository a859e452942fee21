//! What an update has to send. No I/O.

use serde_json::{Value, json};

use crate::catalog::{
    Access, Attribute, Attributes, Operation, Place, RequestTemplate, ResourceType, UpdateStyle,
    Via, compare, json, template, wire,
};

/// The whole value that the attribute is to have, with others' keys kept.
fn whole_value(attribute: &Attribute, change: &Value, current: &Value) -> Value {
    match change {
        Value::Null => attribute.cleared(),
        Value::Object(_) if attribute.is_map(change) => json::patched(current, change),
        other => wire::without_nulls(other.clone()),
    }
}

/// The keys of a map that must change, with null for those to remove.
fn changed_keys(attribute: &Attribute, change: &Value, current: &Value) -> Attributes {
    let empty = Attributes::new();
    let current = current.as_object().unwrap_or(&empty);
    let Value::Object(change) = change else {
        return current
            .keys()
            .map(|key| (key.clone(), Value::Null))
            .collect();
    };
    let differing = change.iter().filter_map(|(key, value)| {
        let before = compare::entry(attribute, current, key).unwrap_or(&Value::Null);
        let is_met = compare::satisfies(attribute, &json!({key: value}), &json!({key: before}));
        (!is_met).then(|| (key.clone(), json::patched(before, value)))
    });
    differing.collect()
}

/// The attributes for the body of an update that is not a JSON patch.
pub fn body_attributes(
    type_: &ResourceType,
    changes: &Attributes,
    configured: &Attributes,
    current: &Attributes,
) -> Attributes {
    let is_in_body = |name: &str| {
        type_.attribute(name).own_writes().is_none()
            && type_.attribute(name).access != Access::ReadOnly
    };
    let mut attributes = match type_.update_style {
        UpdateStyle::Changed | UpdateStyle::JsonPatch => Attributes::new(),
        UpdateStyle::Configured => configured
            .iter()
            .filter(|(name, _)| !type_.is_create_only(name))
            .map(|(name, value)| (name.clone(), value.clone()))
            .collect(),
        UpdateStyle::Whole => {
            let mut known: Attributes = current
                .iter()
                .filter(|(name, _)| type_.attributes.contains_key(*name))
                .map(|(name, value)| (name.clone(), value.clone()))
                .collect();
            known.extend(
                configured
                    .iter()
                    .filter(|(name, _)| !type_.attribute(name).is_returned())
                    .map(|(name, value)| (name.clone(), value.clone())),
            );
            known
        }
    };
    attributes.retain(|name, value| is_in_body(name) && !value.is_null());
    for (name, change) in changes {
        let attribute = type_.attribute(name);
        let before = current.get(name).unwrap_or(&Value::Null);
        let is_merged_there =
            attribute.merges || matches!(attribute.place, Place::Header | Place::Rest);
        let value = match type_.update_style {
            UpdateStyle::Configured => wire::without_nulls(
                configured
                    .get(name)
                    .filter(|value| !value.is_null())
                    .cloned()
                    .unwrap_or_else(|| attribute.cleared()),
            ),
            UpdateStyle::Changed if is_merged_there && attribute.is_map(change) => {
                changed_keys(attribute, change, before).into()
            }
            _ => whole_value(attribute, change, before),
        };
        // Where the whole object is replaced, leaving a value out clears it, and a null may be refused.
        if type_.update_style == UpdateStyle::Whole && value.is_null() {
            attributes.remove(name);
        } else {
            attributes.insert(name.clone(), value);
        }
        for needed in &attribute.needs {
            if let Some(value) =
                json::given(configured, needed).or_else(|| json::given(current, needed))
            {
                attributes.entry(needed).or_insert_with(|| value.clone());
            }
        }
    }
    attributes
}

/// A JSON patch that changes maps key by key, which keeps others' keys and suits servers that take only scalars.
pub fn json_patch(type_: &ResourceType, changes: &Attributes, current: &Attributes) -> Vec<Value> {
    let pointer = |key: &str| format!("/{}", key.replace('~', "~0").replace('/', "~1"));
    let operation = |path: String, value: Value, exists: bool| match (value, exists) {
        (Value::Null, _) => json!({"op": "remove", "path": path}),
        (value, true) => json!({"op": "replace", "path": path, "value": value}),
        (value, false) => json!({"op": "add", "path": path, "value": value}),
    };
    let mut patch = Vec::new();
    for (name, change) in changes {
        let attribute = type_.attribute(name);
        let change = wire::converted(attribute, change.clone());
        let before = current.get(name).unwrap_or(&Value::Null);
        let path = pointer(attribute.wire_name(name));
        if attribute.patch_as_text {
            let text = whole_value(attribute, &change, before).to_string();
            patch.push(operation(path, text.into(), true));
        } else if attribute.is_map(&change) && before.is_object() {
            let prefix = if attribute.place == Place::Rest {
                ""
            } else {
                &path
            };
            let keys = changed_keys(attribute, &change, before).into_iter();
            patch.extend(keys.map(|(key, value)| {
                operation(
                    format!("{prefix}{}", pointer(&key)),
                    value,
                    before.get(&key).is_some(),
                )
            }));
        } else {
            let is_nulled = attribute.null_on_create;
            let value = whole_value(attribute, &change, before);
            patch.push(if is_nulled && value.is_null() {
                json!({"op": "replace", "path": path, "value": null})
            } else {
                operation(path, value, !before.is_null())
            });
        }
    }
    patch
}

/// The calls that write an attribute through its own endpoints, each with the values for its templates.
pub fn own_calls<'a>(
    attribute: &Attribute,
    via: &'a Via,
    change: &Value,
    current: &Value,
) -> Vec<(&'a [RequestTemplate], Attributes)> {
    let change = wire::converted(attribute, change.clone());
    let set = |value: Value| {
        (
            &via.set[..],
            Attributes::from_iter([(template::VALUE.to_owned(), value)]),
        )
    };
    let mut calls = Vec::new();
    if attribute.is_map(&change) && (via.remove.is_some() || attribute.merges) {
        let mut keys = changed_keys(attribute, &change, current);
        if let Some(remove) = &via.remove {
            let removed = keys
                .iter()
                .filter(|(_, value)| value.is_null())
                .map(|(key, _)| key.as_str().into());
            calls.extend(for_items(remove, removed.collect()));
            keys.retain(|_, value| !value.is_null());
        }
        calls.extend((!keys.is_empty()).then(|| set(keys.into())));
    } else if via.set.is_empty() {
        let items = |value: &Value| {
            if value.is_null() {
                Vec::new()
            } else {
                json::elements(value).to_vec()
            }
        };
        // Nova lists a server's security groups once for each port.
        let mut present = items(current);
        present.sort_by_cached_key(Value::to_string);
        present.dedup();
        let (missing, extra) =
            compare::unmatched(attribute, &items(&wire::without_nulls(change)), &present);
        let removals = (via.remove.iter()).flat_map(|remove| for_items(remove, extra.clone()));
        let additions = (via.add.iter()).flat_map(|add| for_items(add, missing.clone()));
        // Removal usually comes first, since a changed element may keep its key or only be spelt anew.
        if via.add_first {
            calls.extend(additions.chain(removals));
        } else {
            calls.extend(removals.chain(additions));
        }
    } else {
        calls.push(set(whole_value(attribute, &change, current)));
    }
    calls
}

/// The elements of a `via.list` reply, each written as `change` writes it: by its id or by its `item_key`.
/// One that `change` does not want goes by its id, which is never ambiguous.
pub fn listed_as_written(attribute: &Attribute, change: &Value, listed: &Value) -> Value {
    let key = attribute.item_key.as_deref().unwrap_or("name");
    let wanted = wire::converted(attribute, change.clone());
    let is_wanted = |text: &&Value| {
        (json::elements(&wanted).iter()).any(|item| item.get(key).unwrap_or(item) == *text)
    };
    let mut written = Vec::new();
    for element in listed.as_array().into_iter().flatten() {
        let id = &element[template::ID];
        let before = written.len();
        written.extend([id, &element[key]].into_iter().filter(is_wanted).cloned());
        if written.len() == before {
            written.push(id.clone());
        }
    }
    wire::converted(attribute, written.into())
}

fn for_items(call: &RequestTemplate, items: Vec<Value>) -> Vec<(&[RequestTemplate], Attributes)> {
    let with = |name: &str, value: Value| {
        (
            std::slice::from_ref(call),
            Attributes::from_iter([(name.to_owned(), value)]),
        )
    };
    if items.is_empty() {
        Vec::new()
    } else if call.placeholders().contains(&template::ITEMS) {
        vec![with(template::ITEMS, items.into())]
    } else {
        items
            .into_iter()
            .map(|item| with(template::ITEM, item))
            .collect()
    }
}

/// Whether this is a new `min_X` or `max_X` that rules out the present `X`, which is among the `others`
/// that change. Such a limit is written after `X`, and any other before it.
pub fn excludes_present_value(
    name: &str,
    change: &Value,
    others: &Attributes,
    current: &Attributes,
) -> bool {
    let number = |value: &Value| json::text(value)?.parse::<i64>().ok();
    let Some((bound, limited)) = name.split_once('_') else {
        return false;
    };
    let present = current
        .get(limited)
        .filter(|_| others.contains_key(limited));
    match (bound, number(change), present.and_then(number)) {
        ("min", Some(least), Some(present)) => present < least,
        ("max", Some(most), Some(present)) => present > most,
        _ => false,
    }
}

/// Whether the attribute is data that only the create can send, such as a Swift object's content.
pub fn is_content(type_: &ResourceType, name: &str) -> bool {
    let carries = |operation| {
        type_
            .call(operation)
            .content
            .iter()
            .any(|content| content == name)
    };
    carries(Operation::Create) && !carries(Operation::Update)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{Catalog, TypeRef, UserFile};

    const TYPES: &str = "
service: network
types:
  thing:
    path: /things
    attributes:
      name: {type: string, clear: ''}
      labels: {type: map}
      options: {type: map, merges: true}
      gateway: {type: object}
      meta: {type: map, place: header, wire: x-meta-}
      address: {needs: [port_id]}
      specs: {type: map, via: {set: [{path: /set}], remove: {path: '/unset/{item}'}}}
      groups: {type: set, item_key: name, via: {add_first: true, add: {path: /add}, remove: {path: /remove}}}
      hosts: {type: set, via: {add: {path: /add, body: '{items}'}, remove: {path: '/remove/{item}'}}}
";

    fn thing() -> TypeRef {
        Catalog::with_files([UserFile {
            name: "test".into(),
            text: TYPES.into(),
        }])
        .unwrap()
        .qualified("network/thing")
        .unwrap()
    }

    fn object(value: Value) -> Attributes {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn a_body_keeps_the_keys_of_others_and_removes_ours() {
        let map = json!({"theirs": 1, "ours": 2, "kept": 3});
        let current = object(
            json!({"name": "a", "labels": map, "options": map, "gateway": map, "port_id": "p"}),
        );
        let change = json!({"ours": null, "kept": 3, "new": 4});
        let changes = object(
            json!({"name": null, "labels": change, "options": change, "gateway": change, "address": "x"}),
        );
        let expected = json!({
            "name": "",
            "labels": {"theirs": 1, "kept": 3, "new": 4},
            "options": {"ours": null, "new": 4},
            "gateway": {"kept": 3, "new": 4},
            "address": "x",
            "port_id": "p",
        });
        assert_eq!(
            body_attributes(&thing(), &changes, &changes, &current),
            object(expected)
        );
    }

    #[test]
    fn a_header_key_is_removed_in_any_case_and_survives_being_respelled() {
        let current = object(json!({"meta": {"gone": "1", "kept": "2"}}));
        let changes = object(json!({"meta": {"Gone": null, "kept": null, "Kept": "2"}}));
        let changes = thing().with_header_keys_folded(&changes);
        assert_eq!(
            body_attributes(&thing(), &changes, &changes, &current),
            object(json!({"meta": {"gone": null}}))
        );
    }

    #[test]
    fn a_patch_goes_key_by_key_with_escaped_pointers() {
        let current =
            object(json!({"labels": {"a/b": "1", "gone": "2", "same": "3"}, "note": "x"}));
        let changes = object(
            json!({"labels": {"a/b": "9", "gone": null, "never": null, "same": "3", "n~": "4"}, "note": null}),
        );
        let expected = json!([
            {"op": "replace", "path": "/labels/a~1b", "value": "9"},
            {"op": "remove", "path": "/labels/gone"},
            {"op": "add", "path": "/labels/n~0", "value": "4"},
            {"op": "remove", "path": "/note"},
        ]);
        assert_eq!(
            Value::from(json_patch(&thing(), &changes, &current)),
            expected
        );
    }

    #[test]
    fn listed_elements_are_matched_by_id_or_name_and_removed_last_by_id() {
        let type_ = thing();
        let groups = type_.attribute("groups");
        let listed = json!([
            {"id": "1", "name": "web"},
            {"id": "2", "name": "web"},
            {"id": "3", "name": "ssh"},
        ]);
        let change = json!(["2", {"name": "ssh"}, "4"]);
        let present = listed_as_written(groups, &change, &listed);
        let calls = own_calls(groups, groups.own_writes().unwrap(), &change, &present);
        let calls = calls
            .iter()
            .map(|(steps, values)| json!([steps[0].path, values["item"]["name"]]));
        assert_eq!(
            calls.collect::<Value>(),
            json!([["/add", "4"], ["/remove", "1"]])
        );
    }

    #[test]
    fn own_endpoints_get_only_the_difference() {
        let type_ = thing();
        let calls = |name, change: Value, current: Value| -> Value {
            let attribute = type_.attribute(name);
            let calls = own_calls(
                attribute,
                attribute.own_writes().unwrap(),
                &change,
                &current,
            );
            calls
                .into_iter()
                .map(|(steps, values)| json!([steps[0].path, values]))
                .collect()
        };
        assert_eq!(
            calls(
                "specs",
                json!({"a": null, "b": 1, "c": 2}),
                json!({"a": 0, "b": "1", "z": 9})
            ),
            json!([["/unset/{item}", {"item": "a"}], ["/set", {"value": {"c": 2}}]])
        );
        assert_eq!(
            calls("hosts", json!(["b", "c", "d"]), json!(["a", "b", "a", "b"])),
            json!([["/remove/{item}", {"item": "a"}], ["/add", {"items": ["c", "d"]}]])
        );
    }
}
