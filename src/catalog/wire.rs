//! Between the catalogue's attributes and the fields and headers on the wire.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::action::Action;
use super::spelling::convert;
use super::{
    Attribute, Attributes, Encoding, Form, Operation, Place, ResourceType, ValueType, json,
    template,
};

/// Attributes, sorted by where a request carries them.
#[derive(Debug, Default, PartialEq)]
pub struct Fields {
    /// For inside the envelope.
    pub body: Attributes,
    /// For next to the envelope.
    pub beside: Attributes,
    /// Names and values.
    pub headers: Vec<(String, String)>,
}

/// Converts a value to the attribute's type, at any depth that the catalogue describes.
pub fn converted(attribute: &Attribute, value: Value) -> Value {
    match value {
        Value::Array(items) => items
            .into_iter()
            .map(|item| converted_item(attribute, item))
            .collect(),
        Value::Object(object) => converted_entries(attribute, object),
        Value::String(text) if attribute.encoding == Some(Encoding::Base64) => {
            as_base64(text).into()
        }
        scalar => convert(scalar, attribute.value_type),
    }
}

/// Leaves alone what is base64 once whitespace is removed.
fn as_base64(text: String) -> String {
    let packed: Vec<u8> = text
        .bytes()
        .filter(|byte| !byte.is_ascii_whitespace())
        .collect();
    let digits = (packed.strip_suffix(b"==").or(packed.strip_suffix(b"="))).unwrap_or(&packed);
    let is_digit = |byte: &u8| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/');
    if packed.len().is_multiple_of(4) && digits.iter().all(is_digit) {
        text
    } else {
        BASE64_STANDARD.encode(text)
    }
}

pub(super) fn converted_item(attribute: &Attribute, item: Value) -> Value {
    match (item, &attribute.item_key) {
        (Value::Object(object), _) => converted_entries(attribute, object),
        (bare, Some(key)) => {
            converted_entries(attribute, Attributes::from_iter([(key.clone(), bare)]))
        }
        (scalar, None) => convert(scalar, attribute.items),
    }
}

fn converted_entries(attribute: &Attribute, mut object: Attributes) -> Value {
    // Sent back, the mask would take the secret's place.
    if let Some(mask) = &attribute.mask {
        object.retain(|_, value| value != mask);
    }
    // Otherwise a list and a read would give different values.
    if attribute.fields.values().any(|field| field.not_in_list) {
        object.retain(|key, _| !attribute.field(key).not_in_list);
    }
    object.retain(|key, value| {
        let is_unset = |field: &Attribute| field.means_unset(value) || field.never_returned;
        *value != ""
            || !attribute
                .fields
                .get(key)
                .is_some_and(|field| is_unset(field))
    });
    let entries = object.into_iter().map(|(key, value)| {
        let value = match attribute.fields.get(&key) {
            Some(field) => converted(field, value),
            None if attribute.value_type == ValueType::Map => convert(value, attribute.items),
            None => value,
        };
        (key, value)
    });
    Value::Object(entries.collect())
}

/// A list as one text, for a server that takes it so.
fn joined(attribute: &Attribute, value: Value) -> Value {
    match (&attribute.joined_by, value) {
        (Some(_), Value::Array(items)) if items.is_empty() => Value::Null,
        (Some(separator), Value::Array(items)) => {
            let texts: Vec<String> = items.iter().filter_map(json::text).collect();
            texts.join(separator).into()
        }
        (_, value) => value,
    }
}

/// Leaves out the null keys of a list's elements, which HCL adds to give them all one shape.
pub fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(object) => Value::Object(
            object
                .into_iter()
                .filter(|(_, item)| !item.is_null())
                .map(|(key, item)| (key, without_nulls(item)))
                .collect(),
        ),
        scalar => scalar,
    }
}

impl Action {
    /// The given inputs in their types, and the defaults of the others. Fails if the object lacks
    /// what a default names.
    pub fn inputs_for(
        &self,
        given: &Attributes,
        object: &Attributes,
    ) -> Result<Attributes, String> {
        let mut inputs = Attributes::new();
        for (name, input) in &self.inputs {
            let value = match (json::given(given, name), input.default.as_deref()) {
                (Some(value), _) => value.clone(),
                (None, Some(default)) => template::render(default, object).ok_or_else(|| {
                    format!("the input `{name}` has no default for this object. Set it in `inputs`")
                })?,
                (None, None) => continue,
            };
            inputs.insert(name.clone(), converted(input, value));
        }
        Ok(inputs)
    }
}

impl ResourceType {
    /// Puts attributes under their wire names, each in its place.
    pub fn to_wire(&self, attributes: Attributes, operation: Operation) -> Fields {
        let mut fields = Fields::default();
        for (name, value) in attributes {
            let attribute = self.attribute(&name);
            let on_create = attribute
                .create_wire
                .as_deref()
                .filter(|_| operation == Operation::Create);
            let wire = on_create.unwrap_or(attribute.wire_name(&name)).to_owned();
            match (
                attribute.place,
                joined(attribute, converted(attribute, value)),
            ) {
                (Place::Body, value) => drop(fields.body.insert(wire, value)),
                (Place::Beside, value) => drop(fields.beside.insert(wire, value)),
                (Place::Rest, Value::Object(entries)) => fields.body.extend(entries),
                // An empty header removes the value.
                (Place::Header, Value::Object(entries)) => {
                    fields.headers.extend(entries.iter().map(|(key, value)| {
                        (
                            format!("{wire}{}", header_key(key)),
                            json::text(value).unwrap_or_default(),
                        )
                    }))
                }
                (Place::Header, value) => fields
                    .headers
                    .push((wire, json::text(&value).unwrap_or_default())),
                (Place::Rest | Place::Path | Place::Content | Place::File | Place::Local, _) => {}
            }
        }
        fields
    }

    /// Spells the keys of header maps as a read shows them. A key that is set wins over its removed twin.
    pub fn with_header_keys_folded(&self, changes: &Attributes) -> Attributes {
        let mut changes = changes.clone();
        for (name, change) in &mut changes {
            if let (Place::Header, Value::Object(keys)) = (self.attribute(name).place, change) {
                let mut entries: Vec<_> = std::mem::take(keys).into_iter().collect();
                entries.sort_by_key(|(_, value)| !value.is_null());
                for (key, value) in entries {
                    keys.insert(header_key(&key), value);
                }
            }
        }
        changes
    }

    /// Names what a reply holds. Fields that the catalogue lacks keep their wire names; absent ones stay absent.
    pub fn named(&self, mut reply: Attributes, headers: &[(String, String)]) -> Attributes {
        let mut object = Attributes::new();
        for (name, attribute) in &self.attributes {
            let wire = attribute.wire_name(name);
            let found = match attribute.place {
                Place::Header => from_headers(attribute, wire, headers)
                    .or_else(|| json::field(&reply, attribute.read.as_ref()?).cloned()),
                Place::Content | Place::File | Place::Local => None,
                _ => attribute
                    .read
                    .as_ref()
                    .map_or_else(|| reply.get(wire), |path| json::field(&reply, path))
                    .cloned(),
            };
            let found = found.map(|value| in_order(attribute, converted(attribute, value)));
            object.extend(found.map(|value| (name.clone(), value)));
        }
        let id = self.id_in(&reply);
        let rest = self
            .attribute_at(Place::Rest)
            .filter(|name| self.attribute(name).read.is_none());
        for (name, attribute) in &self.attributes {
            for taken in [
                Some(name),
                attribute.wire.as_ref(),
                attribute.create_wire.as_ref(),
                attribute.read.as_ref(),
            ]
            .into_iter()
            .flatten()
            {
                reply.remove(taken);
            }
        }
        if let Some(rest) = rest {
            object.insert(rest.into(), reply.clone().into());
        }
        object.extend(reply);
        object.extend(id.map(|id| (template::ID.to_owned(), id.into())));
        object
    }

    /// Lets the `rest` map show those of `wanted`'s keys in it that are attributes too, as an image's `os_distro` is.
    pub fn fill_rest(&self, object: &mut Attributes, wanted: &Attributes) {
        let Some(rest) = self.attribute_at(Place::Rest) else {
            return;
        };
        let keys = wanted
            .get(rest)
            .and_then(Value::as_object)
            .into_iter()
            .flat_map(Attributes::keys);
        let found = keys.filter_map(|key| {
            Some((
                key.clone(),
                json::given(object, self.resolve(key)?)?.clone(),
            ))
        });
        let found: Attributes = found.collect();
        if let Some(Value::Object(map)) = object
            .get_mut(rest)
            .filter(|_| self.attribute(rest).read.is_none())
        {
            map.extend(found);
        }
    }

    /// The id in an object as the server sent it.
    pub fn id_in(&self, reply: &Attributes) -> Option<String> {
        if let Some(parts) = self.id_template() {
            return template::render_text(parts, reply);
        }
        self.id_from(json::field(reply, self.id_field()).filter(|_| self.form == Form::Collection)?)
    }

    pub fn id_from(&self, field: &Value) -> Option<String> {
        let text = json::text(field)?;
        let id = if self.id_is_url {
            text.trim_end_matches('/').rsplit('/').next()?
        } else {
            &text
        };
        (!id.is_empty()).then(|| id.to_owned())
    }

    /// The wire field that a list's bare elements, or the keys of a list that is a map, stand for.
    pub fn list_item_field(&self) -> &str {
        match (self.form, self.keys.last()) {
            (Form::Link, Some(name)) => self.attribute(name).wire_name(name),
            _ => self.id_field(),
        }
    }

    /// Names one element of a list.
    pub fn named_item(&self, item: Value) -> Option<Attributes> {
        let fields = match json::take(item, self.list_item_key.as_deref().unwrap_or_default())? {
            Value::Object(object) => object,
            bare => Attributes::from_iter([(self.list_item_field().to_owned(), bare)]),
        };
        Some(self.named(fields, &[]))
    }
}

/// A list and a read give a set in different orders, which would show as a change in outputs.
fn in_order(attribute: &Attribute, mut value: Value) -> Value {
    if let (ValueType::Set, Value::Array(items)) = (attribute.value_type, &mut value) {
        items.sort_by_cached_key(Value::to_string);
    }
    value
}

/// A map's key as it is sent in a header's name, and read back. Servers read an underscore as a
/// hyphen, or drop the header that has one.
pub(super) fn header_key(key: &str) -> String {
    key.to_lowercase().replace('_', "-")
}

fn from_headers(attribute: &Attribute, wire: &str, headers: &[(String, String)]) -> Option<Value> {
    let wire = wire.to_lowercase();
    if attribute.value_type != ValueType::Map {
        return headers
            .iter()
            .find(|(name, _)| *name == wire)
            .map(|(_, value)| value.as_str().into());
    }
    let entries = headers.iter().filter_map(|(name, value)| {
        Some((header_key(name.strip_prefix(&wire)?), value.as_str().into()))
    });
    (!headers.is_empty()).then(|| Value::Object(entries.collect()))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use crate::catalog::Catalog;

    #[test]
    fn user_data_is_encoded_unless_it_is_base64() {
        let server = Catalog::default().type_ref("compute", "server").unwrap();
        let sent = |text: &str| super::converted(server.attribute("user_data"), text.into());
        assert_eq!(sent("#!/bin/sh\n"), "IyEvYmluL3NoCg==");
        assert_eq!(sent("a=b="), "YT1iPQ==");
        for unchanged in ["IyEvYmluL3NoCg==", "IyEvYmlu\r\nL3NoCg==\n", ""] {
            assert_eq!(sent(unchanged), unchanged);
        }
    }

    #[test]
    fn sets_in_a_reply_have_one_order_and_lists_keep_theirs() {
        let subnet = Catalog::default().type_ref("network", "subnet").unwrap();
        let reply = json!({"tags": ["b", "a"], "dns_nameservers": ["9.9.9.9", "1.1.1.1"]});
        let named = subnet.named(reply.as_object().unwrap().clone(), &[]);
        assert_eq!(named["tags"], json!(["a", "b"]));
        assert_eq!(named["dns_nameservers"], reply["dns_nameservers"]);
    }
}
