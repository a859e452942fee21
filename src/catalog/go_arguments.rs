//! The lists of arguments in an entry under `go`, which the stand-in and the moves both read.

use serde_json::{Value, json};

/// An argument is written as a word, as `word: attribute` or as `word: {keys}`. Each comes with its keys.
pub fn listed<'a>(entry: &'a Value, list: &str) -> Vec<(&'a str, Value)> {
    let argument = |item: &'a Value| match item {
        Value::String(name) => Some((name.as_str(), json!({}))),
        item => match item.as_object()?.iter().next()? {
            (name, Value::String(to)) => Some((name.as_str(), json!({"to": to}))),
            (name, keys) => Some((name.as_str(), keys.clone())),
        },
    };
    let items = entry[list].as_array().into_iter().flatten();
    items.filter_map(argument).collect()
}

/// An argument whose value is its attribute's as it stands.
pub struct PlainArgument {
    pub name: String,
    pub to: String,
    pub fields: Vec<PlainArgument>,
}

/// Those of the arguments that can be set and need no conversion.
pub fn plain(entry: &Value) -> Vec<PlainArgument> {
    const LISTS: [&str; 3] = ["required", "optional", "computed"];
    const HARMLESS: [&str; 8] = [
        "to",
        "default",
        "keeps_zero",
        "sensitive",
        "replaces",
        "unread",
        "max",
        "read_only",
    ];
    let all = LISTS.iter().flat_map(|list| listed(entry, list));
    all.filter_map(|(name, keys)| {
        let fields = plain(&keys);
        let is_harmless = |key: &String| {
            HARMLESS.contains(&key.as_str())
                || LISTS.contains(&key.as_str())
                || (key == "type" && !fields.is_empty())
        };
        let to = keys["to"].as_str().unwrap_or(name).to_owned();
        let is_plain = keys.as_object()?.keys().all(is_harmless) && !to.contains(['.', '*']);
        is_plain.then(|| PlainArgument {
            name: name.to_owned(),
            to,
            fields,
        })
    })
    .collect()
}
