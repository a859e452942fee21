//! `{placeholders}` in the catalogue's paths, queries, headers and bodies.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::Value;

use super::{Attributes, json};

pub const ID: &str = "id";
pub const FIELDS: &str = "fields";
pub const VALUE: &str = "value";
pub const ITEM: &str = "item";
/// True for the steps that finish a create.
pub const IS_NEW: &str = "is_new";
/// True for the steps before a delete under `force_destroy`.
pub const IS_FORCED: &str = "is_forced";
pub const ITEMS: &str = "items";
pub const CURRENT_PROJECT: &str = "current_project_id";
pub const CURRENT_USER: &str = "current_user_id";

const SEGMENT: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'_')
    .remove(b'.')
    .remove(b'~')
    .remove(b':')
    .remove(b'@');

enum Piece<'a> {
    Text(&'a str),
    Placeholder(&'a str),
}

fn pieces(mut template: &str) -> impl Iterator<Item = Piece<'_>> {
    std::iter::from_fn(move || {
        if let Some((name, rest)) = template
            .strip_prefix('{')
            .and_then(|open| open.split_once('}'))
        {
            template = rest;
            return Some(Piece::Placeholder(name));
        }
        let first = template.chars().next()?.len_utf8();
        let end = template[first..]
            .find('{')
            .map_or(template.len(), |at| at + first);
        let (text, rest) = template.split_at(end);
        template = rest;
        Some(Piece::Text(text))
    })
}

/// The names that a template uses, without the paths into them.
pub fn names(template: &str) -> impl Iterator<Item = &str> {
    pieces(template).filter_map(|piece| match piece {
        Piece::Placeholder(name) => name.split(['.', '*']).next(),
        Piece::Text(_) => None,
    })
}

/// The attributes that a path uses, in URL order.
pub fn parameters(path: &str) -> impl Iterator<Item = &str> {
    names(path).filter(|name| ![ID, CURRENT_PROJECT, CURRENT_USER].contains(name))
}

pub fn collect_names<'a>(template: &'a Value, found: &mut Vec<&'a str>) {
    match template {
        Value::String(text) => found.extend(names(text)),
        Value::Array(items) => items.iter().for_each(|item| collect_names(item, found)),
        Value::Object(object) => {
            for (key, item) in object {
                found.extend(names(key));
                collect_names(item, found);
            }
        }
        _ => {}
    }
}

/// Fills a JSON template. `None` where it needs a value that is not given.
pub fn render(template: &Value, values: &Attributes) -> Option<Value> {
    Some(match template {
        Value::String(text) => {
            let mut all = pieces(text);
            match (all.next(), all.next()) {
                (Some(Piece::Placeholder(name)), None) => json::field(values, name)?.clone(),
                _ => Value::String(render_text(text, values)?),
            }
        }
        Value::Array(items) => items
            .iter()
            .filter_map(|item| render(item, values))
            .collect(),
        Value::Object(object) => Value::Object(
            (object.iter())
                .filter_map(|(key, item)| Some((render_text(key, values)?, render(item, values)?)))
                .collect(),
        ),
        other => other.clone(),
    })
}

pub fn render_text(template: &str, values: &Attributes) -> Option<String> {
    pieces(template)
        .map(|piece| match piece {
            Piece::Text(text) => Some(text.to_owned()),
            Piece::Placeholder(name) => json::field(values, name).and_then(json::text),
        })
        .collect()
}

/// Fills a path, so that no value can lead to another URL.
pub fn render_path(template: &str, values: &Attributes) -> Result<String, String> {
    let mut path = String::new();
    for piece in pieces(template) {
        let placeholder = match piece {
            Piece::Text(text) => {
                path.push_str(text);
                continue;
            }
            Piece::Placeholder(placeholder) => placeholder,
        };
        let name = placeholder.trim_end_matches('*');
        let value = (json::field(values, name).and_then(json::text))
            .filter(|value| !value.is_empty())
            .ok_or_else(|| format!("`{name}` is part of the URL, so it needs a value"))?;
        let segments = if name == placeholder {
            vec![value.as_str()]
        } else {
            value.split('/').collect()
        };
        // URL parsers resolve these even when they are percent-encoded.
        if segments
            .iter()
            .any(|segment| matches!(*segment, "." | ".."))
        {
            return Err(format!(
                "`{name}` is part of the URL, so it cannot be \".\" or \"..\""
            ));
        }
        let encoded: Vec<_> = segments
            .iter()
            .map(|segment| utf8_percent_encode(segment, SEGMENT).to_string())
            .collect();
        path.push_str(&encoded.join("/"));
    }
    Ok(path)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn values(value: Value) -> Attributes {
        serde_json::from_value(value).unwrap()
    }

    #[test]
    fn a_value_stays_inside_its_path_segment() {
        let given = values(
            json!({"a": "x/../y?z#é", "b": "dir/a b", "dots": "..", "deep": "a/../b", "none": ""}),
        );
        assert_eq!(
            render_path("/{a}/{b*}", &given).unwrap(),
            "/x%2F..%2Fy%3Fz%23%C3%A9/dir/a%20b"
        );
        for refused in ["/{dots}", "/{deep*}", "/{none}", "/{absent}"] {
            assert!(render_path(refused, &given).is_err(), "{refused}");
        }
    }

    #[test]
    fn a_lone_placeholder_keeps_its_type_and_an_absent_one_is_left_out() {
        let given = values(json!({"value": 3, "item": {"name": "{value}"}}));
        let template =
            json!({"n": "{value}", "s": "n={value}", "{item.name}": 1, "gone": "{other}"});
        assert_eq!(
            render(&template, &given),
            Some(json!({"n": 3, "s": "n=3", "{value}": 1}))
        );
    }
}
