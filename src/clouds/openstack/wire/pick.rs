//! Attributes that are picked from the first list of a map, such as a server's primary address.
//!
//! Nova lists networks in the order of their attachment, and a parsed reply has its keys sorted. So where
//! a map has several keys, the reply's bytes are read once more for their order.

use std::cell::LazyCell;
use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

use crate::catalog::{Attributes, Pick, ResourceType};
use crate::http::Response;

/// Adds them to each object in a reply, as if the server had sent them.
pub fn add_to(type_: &ResourceType, reply: &mut Response) {
    let picks: Vec<(&str, &Pick)> = (type_.attributes.iter())
        .filter_map(|(name, attribute)| {
            Some((attribute.wire_name(name), attribute.pick.as_deref()?))
        })
        .collect();
    if picks.is_empty() {
        return;
    }
    let bytes = reply.bytes().clone();
    let order = LazyCell::new(|| serde_json::from_slice::<KeyOrder>(&bytes).unwrap_or_default());
    for envelope in type_.key.iter().chain(&type_.list_key) {
        let (objects, is_list) = match reply.json_mut().and_then(|json| json.get_mut(envelope)) {
            Some(Value::Array(objects)) => (&mut objects[..], true),
            Some(object) => (std::slice::from_mut(object), false),
            None => continue,
        };
        for (position, object) in objects.iter_mut().enumerate() {
            let Value::Object(object) = object else {
                continue;
            };
            for (wire, pick) in &picks {
                let Some(Value::Object(map)) = object.get(&pick.from) else {
                    continue;
                };
                let as_written = || {
                    let mut inside = order.get(envelope)?;
                    if is_list {
                        inside = &inside.0.get(position)?.1;
                    }
                    let keys = inside.get(&pick.from)?.0.iter();
                    Some(keys.map(|(key, _)| key.clone()).collect())
                };
                let keys: Vec<String> = match map.len() > 1 {
                    true => as_written().unwrap_or_default(),
                    false => map.keys().cloned().collect(),
                };
                let value = match &pick.take {
                    Some(field) => {
                        (keys.first()).and_then(|key| picked(pick, field, map.get(key)?))
                    }
                    None => Some(keys.into()),
                };
                object.insert((*wire).to_owned(), value.unwrap_or_default());
            }
        }
    }
}

fn picked(pick: &Pick, field: &str, list: &Value) -> Option<Value> {
    let mut elements = list.as_array()?.iter().filter_map(Value::as_object);
    let element = elements.find(|element| pick.when.hold(element, &Attributes::new()))?;
    element.get(field).cloned()
}

/// The keys of a JSON value as they were written. A list's elements have empty ones.
#[derive(Default)]
struct KeyOrder(Vec<(String, KeyOrder)>);

impl KeyOrder {
    fn get(&self, key: &str) -> Option<&Self> {
        let (_, inner) = self.0.iter().find(|(own, _)| own == key)?;
        Some(inner)
    }
}

impl<'de> Deserialize<'de> for KeyOrder {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Self::default())
    }
}

/// Scalars have no keys.
macro_rules! visit_scalars {
    ($($method:ident($($type_:ty)?)),*) => {
        $(fn $method<E>(self $(, _: $type_)?) -> Result<Self, E> {
            Ok(self)
        })*
    };
}

impl<'de> Visitor<'de> for KeyOrder {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(entry) = map.next_entry()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        while let Some(element) = list.next_element()? {
            self.0.push((String::new(), element));
        }
        Ok(self)
    }

    visit_scalars!(
        visit_unit(),
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_f64(f64),
        visit_str(&str)
    );
}
