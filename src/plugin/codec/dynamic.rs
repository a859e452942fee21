//! Chooses the type that a dynamic value is sent in.

use crate::plugin::{Type, Value};

/// A value that the CLI sent for the same attribute, and its exact type.
pub type Precedent<'a> = (&'a Value, &'a Type);

/// The type of the first precedent that `value` equals, because the CLIs compare types too.
/// Otherwise as much of the last typed precedent's type as still fits, so that an edit to one leaf
/// shows as just that.
pub fn choose_type(value: &Value, precedents: &[Precedent]) -> Type {
    if let Some((_, ty)) = precedents.iter().find(|(earlier, _)| *earlier == value) {
        return (*ty).clone();
    }
    let model = precedents.iter().rfind(|(earlier, _)| !earlier.is_null());
    match model {
        Some((_, ty)) if !value.is_null() => fit(value, ty),
        _ => fit(value, &Type::Dynamic),
    }
}

fn fit(value: &Value, model: &Type) -> Type {
    match (value, model) {
        (Value::Null, _) => model.clone(),
        // Giving it the old type would promise that the new value has it.
        (Value::Unknown, _) => Type::Dynamic,
        (Value::Bool(_), _) => Type::Bool,
        (Value::Number(_), _) => Type::Number,
        (Value::String(_), _) => Type::String,
        (Value::List(items), Type::List(element) | Type::Set(element))
            if items.iter().all(|item| fit(item, element) == **element) =>
        {
            model.clone()
        }
        (Value::Map(entries), Type::Map(element))
            if entries.values().all(|item| fit(item, element) == **element) =>
        {
            model.clone()
        }
        (Value::List(items), _) => Type::Tuple(
            (items.iter().enumerate())
                .map(|(index, item)| match model {
                    Type::Tuple(elements) => {
                        fit(item, elements.get(index).unwrap_or(&Type::Dynamic))
                    }
                    _ => fit(item, &Type::Dynamic),
                })
                .collect(),
        ),
        (Value::Map(entries), _) => Type::object(entries.iter().map(|(key, item)| match model {
            Type::Object(attributes) => (
                key,
                fit(item, attributes.get(key).unwrap_or(&Type::Dynamic)),
            ),
            _ => (key, fit(item, &Type::Dynamic)),
        })),
    }
}
