//! Whether an object can have been made by a request. No I/O.

use serde_json::Value;

use crate::catalog::{Access, Attributes, ResourceType, compare, json};

/// No server fills these in by itself, so an object that has more in them than we sent is someone else's.
const ONLY_USERS_FILL: [&str; 3] = ["description", "metadata", "tags"];

/// How many of the object's attributes speak against its having been made from `sent`.
pub fn contradictions(type_: &ResourceType, sent: &Attributes, object: &Attributes) -> usize {
    let mut object = object.clone();
    type_.fill_rest(&mut object, sent);
    let unsent = (ONLY_USERS_FILL.into_iter())
        .filter(|name| !sent.contains_key(*name) && type_.attributes.contains_key(*name));
    (sent.keys().map(String::as_str).chain(unsent))
        .filter(|name| contradicts(type_, sent, name, &object))
        .count()
}

fn contradicts(type_: &ResourceType, sent: &Attributes, name: &str, object: &Attributes) -> bool {
    let attribute = type_.attribute(name);
    let is_comparable =
        attribute.is_returned() && !attribute.secret && attribute.access != Access::ReadOnly;
    let Some(actual) = object.get(name).filter(|_| is_comparable) else {
        return false;
    };
    let mut wanted = sent.get(name).cloned().unwrap_or_default();
    let mut actual = actual.clone();
    // Replies mask these.
    for value in [&mut wanted, &mut actual] {
        if let Value::Object(map) = value {
            map.retain(|key, _| !attribute.is_secret_key(key));
        }
    }
    if ONLY_USERS_FILL.contains(&name) {
        let is_same = json::is_empty(&wanted) && json::is_empty(&actual)
            || compare::resembles(attribute, &wanted, &actual)
                && compare::resembles(attribute, &actual, &wanted);
        return !is_same;
    }
    // A value may be filled in only once the object is built. A list with calls of its own may also be
    // shown by name where it was sent by id.
    let may_differ = wanted.is_null()
        || actual.is_null()
        || wanted.is_array() && attribute.own_writes().is_some();
    !(may_differ
        || type_.has_value(sent, name, object)
        || compare::contains(attribute, &wanted, &actual)
        || compare::resembles(attribute, &wanted, &actual))
}

/// For each request of a bulk create, the position of its object. `None` unless every request can have
/// an object of its own that fits it as well as any other does.
pub fn pair_up(
    type_: &ResourceType,
    sent: &[&Attributes],
    objects: &[Attributes],
) -> Option<Vec<usize>> {
    if sent.len() != objects.len() {
        return None;
    }
    let mut in_order = sent.iter().zip(objects);
    if in_order.all(|(sent, object)| contradictions(type_, sent, object) == 0) {
        return Some((0..sent.len()).collect());
    }
    // A server may change a value in a way that the catalogue does not know, so the best fit counts.
    let best_fits = |sent: &&Attributes| -> Vec<usize> {
        let is_misnamed = |object| {
            (type_.name_attribute()).is_some_and(|name| {
                sent.contains_key(name) && contradicts(type_, sent, name, object)
            })
        };
        let counts: Vec<Option<usize>> = (objects.iter())
            .map(|object| (!is_misnamed(object)).then(|| contradictions(type_, sent, object)))
            .collect();
        let least = counts.iter().flatten().min().copied();
        let positions = 0..objects.len();
        (positions.filter(|at| least.is_some() && counts[*at] == least)).collect()
    };
    let mut open: Vec<(usize, Vec<usize>)> = sent.iter().map(best_fits).enumerate().collect();
    let mut positions = vec![0; sent.len()];
    // The request with the fewest choices takes its object first.
    while let Some(next) = (0..open.len()).min_by_key(|at| open[*at].1.len()) {
        let (request, fits) = open.remove(next);
        let taken = *(fits.iter().find(|at| **at == request)).or(fits.first())?;
        positions[request] = taken;
        for (_, fits) in &mut open {
            fits.retain(|at| *at != taken);
        }
    }
    Some(positions)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::Catalog;

    fn attributes(value: &Value) -> Attributes {
        value.as_object().unwrap().clone()
    }

    #[test]
    fn other_maps_and_lists_contradict_but_what_a_server_adds_does_not() {
        let catalog = Catalog::default();
        let count = |type_, sent, object| {
            let type_ = catalog.qualified(type_).unwrap();
            contradictions(&type_, &attributes(&sent), &attributes(&object))
        };
        let volume = |sent, shown| {
            let object = json!({"metadata": shown, "description": null, "size": 1});
            count("block_storage/volume", sent, object)
        };
        assert_eq!(
            volume(json!({"metadata": {"a": "1"}}), json!({"a": "1"})),
            0
        );
        assert_eq!(volume(json!({"size": 1}), json!({})), 0);
        for theirs in [json!({"a": "2"}), json!({}), json!({"a": "1", "b": "2"})] {
            assert_eq!(volume(json!({"metadata": {"a": "1"}}), theirs), 1);
        }
        assert_eq!(volume(json!({"size": 1}), json!({"a": "1"})), 1);

        let port = |subnet| {
            let shown = json!([{"subnet_id": "s", "ip_address": "10.0.0.1"}, {"subnet_id": "v6"}]);
            let sent = json!({"fixed_ips": [{"subnet_id": subnet}]});
            count("network/port", sent, json!({"fixed_ips": shown}))
        };
        assert_eq!((port("s"), port("other")), (0, 1));
    }

    #[test]
    fn a_bulk_answer_is_paired_by_content() {
        let network = Catalog::default().qualified("network/network").unwrap();
        let sent = [
            json!({"name": "a"}),
            json!({"name": "a", "mtu": 1400}),
            json!({"name": "b", "mtu": 1}),
        ];
        let sent = sent.each_ref().map(attributes);
        let pairs = |objects: &[(&str, u32)]| {
            let object = |(name, mtu): &(&str, u32)| attributes(&json!({"name": name, "mtu": mtu}));
            let objects: Vec<_> = objects.iter().map(object).collect();
            pair_up(&network, &sent.each_ref(), &objects)
        };
        assert_eq!(
            pairs(&[("a", 1500), ("a", 1400), ("b", 1)]),
            Some(vec![0, 1, 2])
        );
        // The server has also raised b's MTU.
        assert_eq!(
            pairs(&[("a", 1400), ("b", 68), ("a", 1500)]),
            Some(vec![2, 0, 1])
        );
        assert_eq!(pairs(&[("a", 1500), ("a", 1400), ("c", 1)]), None);
        assert_eq!(pairs(&[("a", 1500), ("b", 1)]), None);
    }
}
