//! An attribute in words, for schemas, editors and `types`.

use serde_json::Value;

use super::hooks::server_disks;
use super::{Access, Attribute, Place, ResourceType, TYPED_NAMES};

/// The catalogue's line about an attribute or a nested field, then what its other keys say.
pub fn describe(type_: &ResourceType, name: &str, attribute: &Attribute) -> String {
    let is_top_level = std::ptr::eq(type_.attribute(name), attribute);
    let mut sentences = Vec::from_iter(Some(meaning(attribute)).filter(|text| !text.is_empty()));
    if attribute.required && attribute.place != Place::Path {
        sentences.push("Required.".into());
    }
    if is_top_level && type_.is_manageable() && type_.is_create_only(name) {
        sentences.push(match &attribute.updatable_if {
            Some(flag) => format!("Changing it replaces the resource, unless `{flag}` is true."),
            None if server_disks::is_disks(type_, name) => {
                "Any other change replaces the resource.".into()
            }
            None => "Changing it replaces the resource.".into(),
        });
    }
    if is_top_level && attribute.access != Access::ReadOnly && attribute.never_returned {
        sentences.push("The API does not show it.".into());
    }
    let forms = std::iter::successors(Some(attribute), |form| form.before.as_deref());
    if let Some(since) = forms.last().and_then(|oldest| oldest.since) {
        sentences.push(format!("From microversion {since}."));
    }
    if let Some(removed) = attribute.removed_in {
        sentences.push(format!("Below microversion {removed}."));
    }
    sentences.join(" ")
}

/// The catalogue's line, and what values the attribute holds. It may be empty.
pub fn meaning(attribute: &Attribute) -> String {
    let values: Vec<String> = attribute.values.iter().map(quoted).collect();
    let has_values = !values.is_empty() && attribute.fields.is_empty();
    let default = attribute.default.as_deref().filter(|value| *value != "");
    let sentences = [
        Some(attribute.description.clone()).filter(|line| !line.is_empty()),
        (attribute.reference.as_ref()).map(|type_| format!("Refers to `{}`.", known_as(type_))),
        has_values.then(|| format!("Values: {}.", values.join(", "))),
        default.map(|default| format!("Default: {}.", quoted(default))),
        (attribute.defaults_to).map(|_| "Unset, the one that you sign in with.".into()),
    ];
    Vec::from_iter(sentences.into_iter().flatten()).join(" ")
}

/// The name of a type's typed resource, or its `service/type` if it has none.
pub fn known_as(qualified: &str) -> &str {
    let typed = TYPED_NAMES.iter().find(|(_, type_, _)| *type_ == qualified);
    typed.map_or(qualified, |(name, ..)| name)
}

fn quoted(value: &Value) -> String {
    match value {
        Value::String(text) => format!("`{text}`"),
        other => format!("`{other}`"),
    }
}

#[cfg(test)]
mod tests {
    use super::describe;
    use crate::catalog::Catalog;

    #[test]
    fn facts_follow_the_line() {
        let subnet = Catalog::default().type_ref("network", "subnet").unwrap();
        let text = describe(&subnet, "ip_version", subnet.attribute("ip_version"));
        assert!(text.ends_with("Values: `4`, `6`. Required. Changing it replaces the resource."));
    }

    #[test]
    fn a_nested_field_is_not_taken_for_the_attribute_of_its_name() {
        let port = Catalog::default().type_ref("network", "port").unwrap();
        let field = port.attribute("fixed_ips").field("subnet_id");
        assert!(
            describe(&port, "network_id", field).ends_with("Refers to `polystack_network_subnet`.")
        );
    }
}
