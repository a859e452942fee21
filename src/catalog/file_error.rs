//! What is wrong with a user's catalogue file, in the file's own terms.

use serde::de::DeserializeOwned;
use serde_path_to_error::Track;
use serde_saphyr::{Error, MessageFormatter, UserMessageFormatter};

use super::suggest;

/// Keys that only the files in `catalog/` have.
const BUILT_IN_KEYS: [&str; 4] = ["use", "groups", "export", "go"];

/// Reads YAML. The error names the line and the key.
pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    let mut track = Track::new();
    let parsed = serde_saphyr::with_deserializer_from_str(text, |deserializer| {
        T::deserialize(serde_path_to_error::Deserializer::new(
            deserializer,
            &mut track,
        ))
    });
    parsed.map_err(|error| {
        let line = error.location().map(|at| format!("line {}", at.line()));
        let path = track.path().to_string();
        // `?` stands for a key that could not be read.
        let path = path.trim_end_matches(['.', '?']);
        let key = (!path.is_empty()).then(|| format!("`{path}`"));
        let place = Vec::from_iter(line.into_iter().chain(key)).join(", ");
        let problem = problem(error.without_snippet());
        match place.as_str() {
            "" => problem,
            _ => format!("{place}: {problem}"),
        }
    })
}

fn problem(error: &Error) -> String {
    match error {
        Error::AliasError { error, .. } => problem(error.without_snippet()),
        Error::Message { msg, .. } => msg.clone(),
        Error::NullIntoString { .. } => "it has no value. Give it one, or delete the key".into(),
        Error::Unexpected { expected, .. } => must_be(expected),
        Error::InvalidScalar { ty, .. } => must_be(ty),
        Error::SerdeInvalidType { expected, .. } => must_be(expected),
        Error::SerdeMissingField { field, .. } => format!("it needs the key `{field}`"),
        Error::SerdeUnknownField { field, .. } if BUILT_IN_KEYS.contains(&field.as_str()) => {
            "only built-in files have this key. Delete it, and write out any attributes that it stands for".into()
        }
        Error::SerdeUnknownField {
            field, expected, ..
        } => match suggest::closest(field, expected.iter().copied()) {
            Some(meant) => format!("there is no such key. Did you mean `{meant}`?"),
            None => "there is no such key. The guide \"Adding your own types\" lists the keys".into(),
        },
        Error::SerdeUnknownVariant {
            variant, expected, ..
        } => format!("`{variant}` is not one of {}", expected.join(", ")),
        Error::DuplicateMappingKey { key: Some(key), .. } => format!("`{key}` is given twice"),
        Error::MultipleDocuments { .. } => {
            "it holds several YAML documents. Give each service a file of its own".into()
        }
        Error::Budget { .. } => "it is too large or too deeply nested".into(),
        Error::Eof { .. } => "it is empty, or ends too early".into(),
        other => format!(
            "it is not valid YAML: {}",
            UserMessageFormatter.format_message(other)
        ),
    }
}

/// `expected` is the parser's word for a kind of value.
fn must_be(expected: &str) -> String {
    let has = |word| expected.contains(word);
    let wanted = match expected {
        "u16" | "u32" | "u64" | "usize" => "a whole number that is not negative",
        _ if has("bool") => "true or false",
        _ if has("seq") => "a list, such as [a, b]",
        _ if has("map") || has("struct") => "a map of keys and values",
        _ => "a text. Put it in quotes if it starts with { or [",
    };
    format!("it must be {wanted}")
}

#[cfg(test)]
mod tests {
    use crate::catalog::Service;

    #[test]
    fn a_mistake_is_named_with_its_line_and_key_in_plain_words() {
        for (keys, expected) in [
            ("description: ", ".description`: it has no value"),
            ("key: {name}", ".key`: it must be a text. Put it in quotes"),
            ("unique: name", ".unique`: it must be a list"),
            ("attributes: [a]", ".attributes`: it must be a map"),
            ("verified: maybe", ".verified`: it must be true or false"),
            (
                "timeout_minutes: -1",
                "_minutes`: it must be a whole number",
            ),
            (
                "listkey: a",
                ".listkey`: there is no such key. Did you mean `list_key`?",
            ),
            ("colour: red", ".colour`: there is no such key. The guide"),
            ("use: [tags]", ".use`: only built-in files have this key"),
            (
                "form: pair",
                ".form`: `pair` is not one of collection, singleton",
            ),
            ("variants: [{}]", ".variants[0]`: it needs the key `path`"),
            ("path: /b", "`path` is given twice"),
            (
                "attributes: {a: {since: new}}",
                ".a.since`: \"new\" is not a microversion",
            ),
            ("key: \"a\\q\"", "it is not valid YAML"),
        ] {
            let text = format!("service: s\ntypes:\n  t:\n    path: /t\n    {keys}\n");
            let message = Service::parse(&text).unwrap_err();
            assert!(
                message.starts_with("line 5, `types.t") && message.contains(expected),
                "{keys} gives {message}"
            );
        }
    }
}
