//! Configured free text and map keys, which no other attribute repeats. The provider cannot see that a variable
//! is `sensitive`, and the CLIs do not carry that mark over to a copy.

use serde_json::Value as Json;

use super::declared::{Declared, Secrecy};
use super::record::Record;
use crate::catalog::{Attribute, Attributes, Place, ResourceType, Rule, ValueType, compare, json};

/// An attribute that ends in one of these words names something, and is what other resources refer to.
const NAMING_WORDS: &[&str] = &[
    "address", "device", "domain", "host", "hostname", "id", "name", "network", "owner",
    "protocol", "provider", "ref", "region", "status", "subnet", "type", "version", "zone",
];

/// What is left out of one attribute. It never depends on a value, so that a plan and its apply agree.
#[derive(PartialEq)]
enum Part {
    Nothing,
    Keys,
    Whole,
}

fn part_of(type_: &ResourceType, name: &str) -> Part {
    let attribute = type_.attribute(name);
    match attribute.value_type {
        _ if !attribute.fields.is_empty() || type_.is_identifying(name) => Part::Nothing,
        ValueType::Map | ValueType::Object => Part::Keys,
        ValueType::String | ValueType::Any if is_free_text(type_, name, attribute) => Part::Whole,
        _ => Part::Nothing,
    }
}

fn is_free_text(type_: &ResourceType, name: &str, attribute: &Attribute) -> bool {
    let last_word = name.rsplit(['_', ':']).next().unwrap_or(name);
    let has_fixed_form = |rule: &Rule| !matches!(rule, Rule::Trim | Rule::Json | Rule::Empty);
    !NAMING_WORDS.contains(&last_word)
        && type_.name_attribute() != Some(name)
        && attribute.reference.is_none()
        && attribute.defaults_to.is_none()
        && attribute.values.is_empty()
        && !attribute.compare.iter().any(has_fixed_form)
}

impl Declared {
    /// Takes what is declared openly out of an object as it is shown. Gives what it took, by the object's keys.
    pub fn withhold(&self, object: &mut Attributes) -> Attributes {
        let (type_, mut taken) = (&self.type_, Attributes::new());
        for (name, value) in self.repeatable() {
            let spellings = [&name].into_iter().chain(&type_.attribute(&name).aliases);
            let is_own = |key: &&String| **key == name || !type_.attributes.contains_key(*key);
            for key in spellings.filter(is_own) {
                let part = match (part_of(type_, &name), object.get_mut(key)) {
                    (Part::Whole, _) => object.remove(key),
                    (Part::Keys, Some(Json::Object(map))) => {
                        take_keys(type_.attribute(&name), map, &value)
                    }
                    _ => None,
                };
                json::merge(
                    &mut taken,
                    Attributes::from_iter(part.map(|part| (key.clone(), part))),
                );
            }
        }
        taken
    }

    /// The open values, also under the second name that a `rest` map gives each of its keys.
    fn repeatable(&self) -> Attributes {
        let (type_, mut values) = (&self.type_, Attributes::new());
        // A key counts even if its value asks for nothing, since a plan may not know that yet.
        for key in self.keys.iter().filter(|key| key.secrecy == Secrecy::Plain) {
            json::merge(
                &mut values,
                Attributes::from_iter([(key.name.clone(), key.value.clone())]),
            );
        }
        let Some(rest) = type_.attribute_at(Place::Rest) else {
            return values;
        };
        let in_rest = values
            .get(rest)
            .and_then(Json::as_object)
            .cloned()
            .unwrap_or_default();
        let mut unlisted = values.clone();
        unlisted.retain(|name, _| !type_.attributes.contains_key(name));
        for (key, value) in in_rest {
            values
                .entry(type_.resolve(&key).unwrap_or(&key))
                .or_insert(value);
        }
        json::merge(
            &mut values,
            Attributes::from_iter([(rest.to_owned(), unlisted.into())]),
        );
        values
    }
}

fn take_keys(attribute: &Attribute, map: &mut Attributes, declared: &Json) -> Option<Json> {
    let declared = declared.as_object()?;
    let (taken, kept): (Attributes, Attributes) = (std::mem::take(map).into_iter())
        .partition(|(key, _)| compare::entry(attribute, declared, key).is_some());
    *map = kept;
    (!taken.is_empty()).then(|| taken.into())
}

impl Record {
    /// The object as attributes other than the configured ones may show it. An import has configured nothing.
    pub fn unrepeated(&self) -> Attributes {
        self.split_view().0
    }

    /// [`Self::unrepeated`], and what [`Self::restore_view`] needs besides the declared values to undo that.
    pub fn split_view(&self) -> (Attributes, Attributes) {
        let mut shown = self.view.resource.clone();
        if self.is_unedited_import() {
            return (shown, Attributes::new());
        }
        let mut taken = self.declared.withhold(&mut shown);
        // A name in a list stands for a value that is as declared, so that the state need not hold it twice.
        let declared = self.declared.repeatable();
        let same: Vec<String> = (taken.iter())
            .filter(|(name, value)| declared.get(*name) == Some(value))
            .map(|(name, _)| name.clone())
            .collect();
        taken.retain(|name, _| !same.contains(name));
        let mut note = Attributes::new();
        note.extend((!same.is_empty()).then(|| (AS_DECLARED.to_owned(), same.into())));
        note.extend((!taken.is_empty()).then(|| (OTHERWISE.to_owned(), taken.into())));
        (shown, note)
    }

    pub fn restore_view(&mut self, note: &Json) {
        let mut taken = note[OTHERWISE].as_object().cloned().unwrap_or_default();
        let mut declared = self.declared.repeatable();
        let same = json::elements(&note[AS_DECLARED])
            .iter()
            .filter_map(Json::as_str);
        taken.extend(same.filter_map(|name| declared.remove_entry(name)));
        json::merge(&mut self.view.resource, taken);
    }
}

const AS_DECLARED: &str = "as_declared";
const OTHERWISE: &str = "otherwise";

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::catalog::{Address, Catalog};
    use crate::reconcile::DeclaredKey;

    fn record(type_: &str, configured: Json, shown: Json) -> Record {
        let type_ = Catalog::default().qualified(type_).unwrap();
        let key = |(key, value): (&String, &Json)| {
            DeclaredKey::new(&type_, Secrecy::Plain, key, value.clone())
        };
        let declared = Declared::new(&type_, configured.as_object().unwrap().iter().map(key));
        let mut record = Record::new(Address::of("id"), &declared);
        record.view.resource = shown.as_object().unwrap().clone();
        record
    }

    fn assert_shows(record: Record, expected: Json) {
        let (shown, note) = record.split_view();
        assert_eq!(Json::from(shown.clone()), expected);
        let mut restored = record.clone();
        restored.view.resource = shown;
        restored.restore_view(&note.into());
        assert_eq!(restored, record);
    }

    #[test]
    fn free_text_and_own_keys_go_while_names_numbers_and_the_keys_of_others_stay() {
        let same = json!({"name": "n", "size": 1, "availability_zone": "nova"});
        let with = |more: Json| json::patched(&same, &more);
        let configured = with(json!({"description": " text", "metadata": {"ours": "a"}}));
        let shown = with(json!({"description": "text", "metadata": {"ours": "a", "theirs": "b"}}));
        let left = with(json!({"metadata": {"theirs": "b"}}));
        assert_shows(record("block_storage/volume", configured, shown), left);
    }

    #[test]
    fn an_images_property_goes_under_both_of_its_names() {
        let configured =
            json!({"properties": {"os_command_line": "a", "inner": "b"}, "outer": "c"});
        let properties = json!({"os_command_line": "a", "inner": "b", "outer": "c", "theirs": "d"});
        let shown = json::patched(&properties, &json!({"properties": properties}));
        let left = json!({"theirs": "d", "properties": {"theirs": "d"}});
        assert_shows(record("image/image", configured, shown), left);
    }
}
