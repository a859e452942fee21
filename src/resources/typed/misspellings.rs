//! The likely wrong spellings of nested keys. The CLIs drop an unknown key before the provider sees it, so the
//! schema has these too, and `validate` refuses them.

use super::layout::Layout;
use super::shape::{NestedField, Shape};
use crate::catalog::Attribute;
use crate::plugin::{Diagnostic, Diagnostics, Path, Value};

/// Each wrong spelling in an object, and the field that is meant: the API's own name, and the catalogue's list.
pub fn of_fields<'a>(
    shape: &'a Shape,
    described: &'a Attribute,
) -> impl Iterator<Item = (&'a str, &'a NestedField)> {
    shape.fields().iter().flat_map(move |field| {
        // `-generate-config-out` does not quote a key, so one with a colon would break its file.
        let in_api = Some(&field.key).filter(|key| **key != field.name && !key.contains(':'));
        let listed = &described.field(&field.key).misspellings;
        (in_api.into_iter().chain(listed)).map(move |wrong| (wrong.as_str(), field))
    })
}

pub fn in_configuration(layout: &Layout, config: &Value) -> Diagnostics {
    let mut found = Diagnostics::new();
    for argument in layout.settable() {
        let (value, path) = (
            config.get(&argument.name),
            Path::from(argument.name.as_str()),
        );
        find(
            &argument.shape,
            layout.attribute(argument),
            value,
            &path,
            &mut found,
        );
    }
    found
}

fn find(shape: &Shape, described: &Attribute, value: &Value, path: &Path, found: &mut Diagnostics) {
    match value {
        _ if shape.fields().is_empty() => {}
        Value::List(items) => {
            for (index, item) in items.iter().enumerate() {
                find(shape, described, item, &path.index(index), found);
            }
        }
        Value::Map(_) => {
            for (wrong, field) in of_fields(shape, described) {
                if !value.get(wrong).is_null() {
                    let detail = format!("{path} has no key {wrong:?}. Write `{}`.", field.name);
                    found.push(Diagnostic::error("Unknown key", detail).at(path.attribute(wrong)));
                }
            }
            for field in shape.fields() {
                let (inner, path) = (value.get(&field.name), path.attribute(&field.name));
                find(
                    &field.shape,
                    described.field(&field.key),
                    inner,
                    &path,
                    found,
                );
            }
        }
        _ => {}
    }
}
