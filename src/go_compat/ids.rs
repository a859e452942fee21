//! The Go provider's ids, many of which join several of our attributes. No I/O.

use super::asked;
use super::mapping::{GO_REGION, GoKind, GoType, ID};
use crate::catalog::{Attributes, Form, template};
use crate::plugin::Value;

fn form(go: &GoType) -> &str {
    go.keys.id.as_deref().unwrap_or("{id}")
}

/// The id of a new or imported object.
pub fn rendered(go: &GoType, mut values: Attributes, own_id: &str, region: &str) -> String {
    values.insert(ID.into(), own_id.into());
    values.insert(GO_REGION.into(), region.into());
    // A role assignment's id has a place for each kind of holder and of scope.
    for name in template::names(form(go)).filter(|_| go.type_.form == Form::Link) {
        values.entry(name).or_insert("".into());
    }
    template::render_text(form(go), &values).unwrap_or_else(|| own_id.to_owned())
}

/// The attributes that a state's id holds. One from a release that joined nothing is our own id.
pub fn of_state(go: &GoType, id: &str) -> Value {
    parsed(form(go), id).unwrap_or_else(|| Value::object([(ID, id)]))
}

/// The attributes that an import id holds. The error names the forms.
pub fn of_import(go: &GoType, id: &str) -> Result<Value, String> {
    let forms: Vec<&str> = match &go.keys.import_id[..] {
        [] => vec![form(go)],
        forms => forms.iter().map(String::as_str).collect(),
    };
    (forms.iter().find_map(|form| parsed(form, id))).ok_or_else(|| {
        format!(
            "the import id of {} has the form {}",
            go.name,
            forms.join(" or ")
        )
    })
}

/// Each placeholder takes the text up to the next fixed part, and the last one takes the rest.
fn parsed(form: &str, id: &str) -> Option<Value> {
    let mut parts = form.split('{');
    let mut rest = id.strip_prefix(parts.next()?)?;
    let mut values = GoKind::Map.zero();
    for part in parts {
        let (name, fixed) = part.split_once('}')?;
        let value;
        (value, rest) = match fixed {
            "" => (rest, ""),
            fixed => rest.split_once(fixed)?,
        };
        if !value.is_empty() {
            let path: Vec<String> = name.split('.').map(String::from).collect();
            asked::put(&mut values, &path, value.into());
        }
    }
    Some(values)
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_id_is_split_at_its_fixed_parts() {
        let split = |form, id| parsed(form, id).map(|values| values.to_json());
        assert_eq!(
            split("{bucket}/{id}", "a/b/c"),
            Some(json!({"bucket": "a", "id": "b/c"}))
        );
        assert_eq!(
            split("{a}/{b}/{c}", "x//z"),
            Some(json!({"a": "x", "c": "z"}))
        );
        assert_eq!(split("{zone}/{id}", "alone"), None);
        assert_eq!(
            split(
                "{id}-route-{routes.0.to}-{routes.0.via}",
                "a-b-route-10.0.0.0/8-10.1.0.1"
            ),
            Some(json!({"id": "a-b", "routes": [{"to": "10.0.0.0/8", "via": "10.1.0.1"}]}))
        );
    }
}
