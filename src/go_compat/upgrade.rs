//! Opening a state that any release of the Go provider wrote. Its arguments came, went and changed type
//! with no new schema version.

use serde_json::Value as Json;

use super::mapping::GoArgument;
use crate::catalog::json;

/// Gives each argument its present type, and its default if the state lacks it.
pub fn conform(arguments: &[GoArgument], state: &mut Json) {
    let Json::Object(state) = state else {
        return;
    };
    for argument in arguments {
        let stored = state.remove(&argument.name).unwrap_or_default();
        let value = match stored {
            stored if !argument.fields.is_empty() => {
                let elements = json::elements(&stored)
                    .iter()
                    .filter(|element| element.is_object());
                let mut elements: Vec<Json> = elements.cloned().collect();
                elements
                    .iter_mut()
                    .for_each(|element| conform(&argument.fields, element));
                match stored.is_null() && argument.is_read_only() {
                    true => Json::Null,
                    false => elements.into(),
                }
            }
            Json::Null => argument.fallback().to_json(),
            Json::Array(_) | Json::Object(_) if argument.kind.is_scalar() => Json::Null,
            stored => argument.kind.convert(argument.items, &stored).to_json(),
        };
        state.insert(argument.name.clone(), value);
    }
}
