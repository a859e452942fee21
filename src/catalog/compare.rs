//! Is this the value that was asked for?

use std::collections::HashMap;

use aws_lc_rs::digest;
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value;

use super::resource_type::Equivalent;
use super::spelling::canonical;
pub use super::spelling::same_scalar;
use super::{Attribute, Attributes, Place, ResourceType, ValueType, json, wire};

/// Whether `actual` is what `wanted` asks for. Keys that only `actual` has do not count, at any depth;
/// elements that only `actual` has do.
pub fn satisfies(attribute: &Attribute, wanted: &Value, actual: &Value) -> bool {
    holds(
        attribute,
        &normal(attribute, wanted),
        &normal(attribute, actual),
    )
}

/// Whether the two are spellings of one value.
pub fn same(attribute: &Attribute, left: &Value, right: &Value) -> bool {
    left == right || (satisfies(attribute, left, right) && satisfies(attribute, right, left))
}

/// Whether two configured values ask for one thing. Where no read can tell, a field at its default is as good as none.
pub fn ask_the_same(attribute: &Attribute, value: &Value, recorded: &Value) -> bool {
    let plain = |value| attribute.without_idle_fields(value);
    same(attribute, value, recorded)
        || (!attribute.is_returned()
            && (same(attribute, &plain(value), &plain(recorded))
                || is_digest_of(attribute, value, recorded)))
}

/// Whether `recorded`, which may come from another provider's state and say more, holds `value`.
pub fn stands_for(attribute: &Attribute, value: &Value, recorded: &Value) -> bool {
    let whole = |value| attribute.with_default_fields(&attribute.without_idle_fields(value));
    satisfies(attribute, &whole(value), &whole(recorded))
        || is_digest_of(attribute, value, recorded)
}

/// Whether `value` only adds fields of which `recorded` says nothing.
pub fn extends(attribute: &Attribute, value: &Value, recorded: &Value) -> bool {
    fn shared(value: &Value, recorded: &Value) -> Value {
        match (value, recorded) {
            (Value::Object(fields), Value::Object(known)) => (fields.iter())
                .filter(|(key, _)| known.contains_key(*key))
                .map(|(key, inner)| (key, inner.clone()))
                .collect(),
            (Value::Array(items), Value::Array(known)) if items.len() == known.len() => items
                .iter()
                .zip(known)
                .map(|(item, known)| shared(item, known))
                .collect(),
            _ => value.clone(),
        }
    }
    stands_for(attribute, &shared(value, recorded), recorded)
}

/// Of user data, the Go provider keeps only the SHA-1 of the text or of its base64, whichever it was given.
fn is_digest_of(attribute: &Attribute, value: &Value, recorded: &Value) -> bool {
    let encoded = |value: &Value| json::text(&wire::converted(attribute, value.clone()));
    let matches = || {
        let (value, recorded) = (encoded(value)?, encoded(recorded)?);
        let (text, recorded) = (
            BASE64_STANDARD.decode(&value).ok()?,
            BASE64_STANDARD.decode(recorded).ok()?,
        );
        let sha1 =
            |data: &[u8]| hex::encode(digest::digest(&digest::SHA1_FOR_LEGACY_USE_ONLY, data));
        Some(
            [&text, value.as_bytes()]
                .iter()
                .any(|data| sha1(data).as_bytes() == recorded),
        )
    };
    attribute.encoding.is_some() && matches() == Some(true)
}

/// Like [`satisfies`], but a list need only contain the wanted elements, as a search expects of tags.
pub fn contains(attribute: &Attribute, wanted: &Value, actual: &Value) -> bool {
    match (normal(attribute, wanted), normal(attribute, actual)) {
        (Value::Array(wanted), Value::Array(actual)) => wanted
            .iter()
            .all(|wanted| actual.iter().any(|actual| holds(attribute, wanted, actual))),
        (wanted, actual) => holds(attribute, &wanted, &actual),
    }
}

/// Whether the server kept a value in some spelling, listed or not, rather than dropping or swapping it.
pub fn resembles(attribute: &Attribute, sent: &Value, actual: &Value) -> bool {
    fn blurred(value: &Value) -> Value {
        match value {
            Value::Array(items) => {
                let mut items: Vec<Value> = items.iter().map(blurred).collect();
                items.sort_by_cached_key(Value::to_string);
                items.into()
            }
            Value::Object(object) => Value::Object(
                object
                    .iter()
                    .map(|(key, item)| (key.to_lowercase(), blurred(item)))
                    .collect(),
            ),
            scalar => json::text(scalar)
                .map(|text| text.trim().trim_end_matches('.').to_lowercase())
                .into(),
        }
    }
    satisfies(attribute, sent, actual)
        || blurred(&normal(attribute, sent))
            == blurred(&normal(attribute, &project(attribute, sent, actual)))
        || shows_names_for_ids(attribute, sent, actual)
}

/// Where an element may be written by its id, a read shows its name, and two ids may share one.
fn shows_names_for_ids(attribute: &Attribute, sent: &Value, actual: &Value) -> bool {
    let takes_ids = attribute.via.as_ref().is_some_and(|via| via.list.is_some());
    let Some(key) = attribute.item_key.as_ref().filter(|_| takes_ids) else {
        return false;
    };
    let (Value::Array(sent), Value::Array(shown)) =
        (normal(attribute, sent), normal(attribute, actual))
    else {
        return false;
    };
    let is_id = |element: &Value| {
        (element[key].as_str()).is_some_and(|text| uuid::Uuid::try_parse(text).is_ok())
    };
    shown.len() <= sent.len()
        && sent
            .iter()
            .all(|element| is_id(element) || shown.contains(element))
}

/// `actual` cut down to the keys that `shape` has, with a set's elements in the order of their likes there.
pub fn project(attribute: &Attribute, shape: &Value, actual: &Value) -> Value {
    match (shape, actual) {
        (Value::Object(shape), Value::Object(actual)) => {
            let projected = shape.iter().filter_map(|(key, inner)| {
                let found = entry(attribute, actual, key)?;
                Some((key.clone(), project(attribute.field(key), inner, found)))
            });
            Value::Object(projected.collect())
        }
        (Value::Array(shape), Value::Array(actual)) => {
            project_list(attribute, shape, actual).into()
        }
        _ => actual.clone(),
    }
}

fn project_list(attribute: &Attribute, shape: &[Value], actual: &[Value]) -> Vec<Value> {
    let mut any_element = Attributes::new();
    for object in shape.iter().filter_map(Value::as_object) {
        json::merge(&mut any_element, object.clone());
    }
    let any_element = if any_element.is_empty() {
        Value::Null
    } else {
        any_element.into()
    };
    let partners = partners(attribute, shape, actual);
    let mut elements: Vec<(Option<usize>, &Value)> = partners.into_iter().zip(actual).collect();
    elements
        .retain(|(partner, element)| partner.is_some() || !attribute.is_added_by_server(element));
    elements.sort_by_key(|(partner, _)| partner.unwrap_or(usize::MAX));
    (elements.into_iter())
        .map(|(partner, element)| {
            project(
                attribute,
                partner.and_then(|at| shape.get(at)).unwrap_or(&any_element),
                element,
            )
        })
        .collect()
}

/// For each actual element, the position of the wanted one that it stands for: by content in a set, and
/// by position in a list.
pub fn partners(attribute: &Attribute, wanted: &[Value], actual: &[Value]) -> Vec<Option<usize>> {
    match attribute.value_type {
        ValueType::Set => pair_up(
            attribute,
            &normal_elements(attribute, wanted),
            &normal_elements(attribute, actual),
        ),
        _ => (0..actual.len())
            .map(|position| (position < wanted.len()).then_some(position))
            .collect(),
    }
}

/// The wanted elements that `actual` lacks, and the actual ones that nothing wants.
pub fn unmatched(
    attribute: &Attribute,
    wanted: &[Value],
    actual: &[Value],
) -> (Vec<Value>, Vec<Value>) {
    let partners = pair_up(
        attribute,
        &normal_elements(attribute, wanted),
        &normal_elements(attribute, actual),
    );
    let mut is_present = vec![false; wanted.len()];
    partners
        .iter()
        .flatten()
        .for_each(|at| is_present[*at] = true);
    let missing = wanted
        .iter()
        .zip(is_present)
        .filter(|(_, is_present)| !is_present)
        .map(|(item, _)| item.clone());
    let extra = actual
        .iter()
        .zip(partners)
        .filter(|(_, partner)| partner.is_none())
        .map(|(item, _)| item.clone());
    (missing.collect(), extra.collect())
}

/// A map's value for a key. Keys in header names have several spellings.
pub fn entry<'a>(attribute: &Attribute, map: &'a Attributes, key: &str) -> Option<&'a Value> {
    map.get(key).or_else(|| {
        let mut entries = map.iter().filter(|_| attribute.place == Place::Header);
        entries
            .find(|(other, _)| wire::header_key(other) == wire::header_key(key))
            .map(|(_, value)| value)
    })
}

impl ResourceType {
    /// The attributes as the server will show them, where values only mean something together.
    pub fn as_read(&self, attributes: &Attributes) -> Attributes {
        self.with_equivalents(attributes, |_| true)
    }

    /// Like [`Self::as_read`], without the equivalents that the server keeps as they were written.
    pub fn as_stored(&self, attributes: &Attributes) -> Attributes {
        self.with_equivalents(attributes, |equivalent| !equivalent.kept)
    }

    /// The other way, for values that a read shows as none: a plan can accept a spelling only if the state has one.
    pub fn as_written(&self, mut attributes: Attributes) -> Attributes {
        for equivalent in &self.equivalents {
            let applies = (equivalent.imported_as_given.as_ref())
                .is_some_and(|when| when.hold(&attributes, &attributes));
            let is_shown = |(name, value): (&String, &Value)| {
                same(
                    self.attribute(name),
                    value,
                    attributes.get(name).unwrap_or(&Value::Null),
                )
            };
            if applies && equivalent.reads_as.iter().all(is_shown) {
                for (name, value) in &equivalent.given {
                    attributes.entry(name).or_insert_with(|| value.clone());
                }
            }
        }
        attributes
    }

    fn with_equivalents(
        &self,
        attributes: &Attributes,
        applies: fn(&&Equivalent) -> bool,
    ) -> Attributes {
        let mut shown = attributes.clone();
        for equivalent in self.equivalents.iter().filter(applies) {
            let is_given = |(name, value): (&String, &Value)| {
                attributes
                    .get(name)
                    .is_some_and(|given| same(self.attribute(name), given, value))
            };
            if equivalent.given.iter().all(is_given) {
                shown.extend(equivalent.reads_as.clone());
            }
        }
        shown
    }

    /// Whether the object has the value that `wanted` gives to `name`.
    pub fn has_value(&self, wanted: &Attributes, name: &str, object: &Attributes) -> bool {
        let attribute = self.attribute(name);
        let actual = object.get(name).unwrap_or(&Value::Null);
        let its_name = (attribute.name_in.as_ref()).and_then(|other| json::given(object, other));
        // Some servers show nothing for a default, and null and empty text in place of each other.
        let is_shown_as_nothing = |value: &Value| {
            json::is_empty(value)
                || (json::text(value).is_some() && attribute.asks_for_nothing(value))
        };
        let is_met = |wanted: &Attributes| {
            wanted.get(name).is_some_and(|value| {
                satisfies(attribute, value, actual)
                    || its_name == Some(value)
                    || (json::is_empty(actual) && is_shown_as_nothing(value))
            })
        };
        is_met(wanted) || (!self.equivalents.is_empty() && is_met(&self.as_read(wanted)))
    }

    /// Whether the object has all the wanted values that a read can show.
    pub fn has_values(&self, wanted: &Attributes, object: &Attributes) -> bool {
        wanted
            .keys()
            .all(|name| !self.attribute(name).is_returned() || self.has_value(wanted, name, object))
    }
}

/// Brings types and spellings to one form. Nothing, in its several forms, becomes null.
pub fn normal(attribute: &Attribute, value: &Value) -> Value {
    if (attribute.clear.as_deref()).is_some_and(|clear| same_scalar(clear, value)) {
        return Value::Null;
    }
    match converted(attribute, value) {
        Value::Array(items) if items.is_empty() => Value::Null,
        Value::Array(items) => {
            let mut items = normal_elements(attribute, &items);
            if attribute.value_type == ValueType::Set {
                items.sort_by_cached_key(Value::to_string);
                if !attribute.keeps_duplicates {
                    items.dedup();
                }
            }
            items.into()
        }
        // A null in what is sent whole is left out, and so asks for nothing.
        object if attribute.value_type == ValueType::Object => {
            normal_element(attribute, wire::without_nulls(object))
        }
        other => normal_element(attribute, other),
    }
}

/// As the value is sent, but a map's booleans stay booleans: a server may write those as `True`, and never text.
fn converted(attribute: &Attribute, value: &Value) -> Value {
    let mut converted = wire::converted(attribute, value.clone());
    if let (ValueType::Map, Value::Object(given), Value::Object(map)) =
        (attribute.value_type, value, &mut converted)
    {
        let booleans = given.iter().filter(|(_, value)| value.is_boolean());
        map.extend(booleans.map(|(key, value)| (key.clone(), value.clone())));
    }
    converted
}

fn normal_elements(attribute: &Attribute, items: &[Value]) -> Vec<Value> {
    items
        .iter()
        .map(|item| {
            normal_element(
                attribute,
                wire::converted_item(attribute, wire::without_nulls(item.clone())),
            )
        })
        .collect()
}

fn normal_element(attribute: &Attribute, value: Value) -> Value {
    let Value::Object(object) = value else {
        return canonical(attribute, value);
    };
    let entries = object.into_iter().map(|(key, item)| {
        let item = match attribute.fields.get(&key) {
            // Servers show an empty field as null, or leave it out.
            Some(_) if item == "" => Value::Null,
            Some(field) => normal(field, &item),
            None if attribute.value_type == ValueType::Map => {
                canonical(attribute, normal(Attribute::plain(), &item))
            }
            None => normal(Attribute::plain(), &item),
        };
        (key, item)
    });
    Value::Object(entries.collect())
}

/// [`satisfies`] on normal forms.
fn holds(attribute: &Attribute, wanted: &Value, actual: &Value) -> bool {
    match (wanted, actual) {
        (Value::Object(wanted), Value::Object(actual)) => wanted.iter().all(|(key, wanted)| {
            let actual = entry(attribute, actual, key).unwrap_or(&Value::Null);
            holds(attribute.field(key), wanted, actual)
        }),
        (Value::Object(wanted), Value::Null) => wanted.values().all(Value::is_null),
        (Value::Null, Value::Object(actual)) => actual.values().all(Value::is_null),
        (Value::Null, Value::Array(actual)) => actual
            .iter()
            .all(|element| attribute.is_added_by_server(element)),
        (Value::Array(wanted), Value::Array(actual))
            if wanted.len() < actual.len() && !attribute.added_by_server.is_empty() =>
        {
            let (missing, extra) = unmatched(attribute, wanted, actual);
            missing.is_empty()
                && extra
                    .iter()
                    .all(|element| attribute.is_added_by_server(element))
        }
        (Value::Array(wanted), Value::Array(actual)) if wanted.len() == actual.len() => {
            match attribute.value_type {
                ValueType::Set => pair_up(attribute, wanted, actual)
                    .iter()
                    .all(Option::is_some),
                _ => wanted
                    .iter()
                    .zip(actual)
                    .all(|(wanted, actual)| holds(attribute, wanted, actual)),
            }
        }
        _ => same_scalar(wanted, actual),
    }
}

/// Pairs as many elements as possible, one to one. Gives the wanted element's position for each actual one.
fn pair_up(attribute: &Attribute, wanted: &[Value], actual: &[Value]) -> Vec<Option<usize>> {
    let candidates = candidates(attribute, wanted, actual);
    let mut partners = vec![None; actual.len()];
    let mut visited_by = vec![usize::MAX; actual.len()];
    // An element that says more chooses first, so that one which would take any does not leave it without.
    let mut positions: Vec<usize> = (0..wanted.len()).collect();
    positions.sort_by_key(|at| std::cmp::Reverse(wanted[*at].as_object().map(Attributes::len)));
    for position in positions {
        assign(
            position,
            position,
            &candidates,
            &mut partners,
            &mut visited_by,
        );
    }
    partners
}

/// For each wanted element, the actual ones that satisfy it. An index on scalars keeps long lists linear.
fn candidates(attribute: &Attribute, wanted: &[Value], actual: &[Value]) -> Vec<Vec<usize>> {
    fn terms(element: &Value) -> Vec<(String, String)> {
        let term = |key: &str, value: &Value| {
            let text = json::text(value)?.to_lowercase();
            Some((
                key.to_lowercase(),
                text.parse::<f64>()
                    .map_or(text, |number| number.to_string()),
            ))
        };
        match element {
            Value::Object(object) => object
                .iter()
                .filter_map(|(key, value)| term(key, value))
                .collect(),
            scalar => term("", scalar).into_iter().collect(),
        }
    }
    let mut index: HashMap<(String, String), Vec<usize>> = HashMap::new();
    for (position, element) in actual.iter().enumerate() {
        terms(element)
            .into_iter()
            .for_each(|term| index.entry(term).or_default().push(position));
    }
    let all: Vec<usize> = (0..actual.len()).collect();
    (wanted.iter())
        .map(|element| {
            let lists = terms(element)
                .into_iter()
                .map(|term| index.get(&term).map_or(&[][..], Vec::as_slice));
            let likely = lists.min_by_key(|list| list.len()).unwrap_or(&all);
            likely
                .iter()
                .copied()
                .filter(|at| holds(attribute, element, &actual[*at]))
                .collect()
        })
        .collect()
}

/// Finds `position` a partner, moving earlier pairs aside where they have another choice.
fn assign(
    position: usize,
    round: usize,
    candidates: &[Vec<usize>],
    partners: &mut [Option<usize>],
    visited_by: &mut [usize],
) -> bool {
    if let Some(&free) = candidates[position]
        .iter()
        .find(|at| partners[**at].is_none())
    {
        partners[free] = Some(position);
        return true;
    }
    for &at in &candidates[position] {
        if std::mem::replace(&mut visited_by[at], round) != round
            && partners[at]
                .is_some_and(|holder| assign(holder, round, candidates, partners, visited_by))
        {
            partners[at] = Some(position);
            return true;
        }
    }
    false
}

#[cfg(test)]
mod tests;
