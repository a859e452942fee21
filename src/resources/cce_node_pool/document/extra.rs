//! `extra_spec`, which holds only the parts of the document that it names.

use serde_json::Value as Json;

use crate::clouds::cce::is_blank;

/// Each value that is neither null nor an object, with the keys that lead to it.
pub fn leaves(json: &Json) -> Vec<(Vec<&str>, &Json)> {
    match json {
        Json::Null => Vec::new(),
        Json::Object(members) => (members.iter())
            .flat_map(|(key, member)| {
                leaves(member).into_iter().map(move |(mut keys, leaf)| {
                    keys.insert(0, key);
                    (keys, leaf)
                })
            })
            .collect(),
        leaf => vec![(Vec::new(), leaf)],
    }
}

/// The part of `live` that has the shape of `declared`.
pub fn project(declared: &Json, live: &Json) -> Json {
    match (declared, live) {
        (Json::Null, _) => Json::Null,
        (Json::Object(members), _) => (members.iter())
            .map(|(key, member)| (key, project(member, &live[key])))
            .collect(),
        (Json::Array(ours), Json::Array(theirs)) if ours.len() == theirs.len() => ours
            .iter()
            .zip(theirs)
            .map(|(a, b)| project(a, b))
            .collect(),
        // CCE leaves out what is false, zero or empty.
        (_, Json::Null) if is_blank(declared) => declared.clone(),
        _ => live.clone(),
    }
}
