//! One attribute of a type.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::formats::{MustExist, TextFormat};
use super::secrets::SecretKeys;
use super::{Conditions, IfImported, Microversion, RequestTemplate, WhenRemoved};

/// One attribute, as a catalogue file describes it.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Attribute {
    /// Its field or header on the wire, if that is not its name.
    pub wire: Option<String>,
    /// Its field in a create, if that is not `wire`.
    pub create_wire: Option<String>,
    /// Where a reply has it, as a dotted path, if that is not `wire`.
    pub read: Option<String>,
    /// Other names that a user may write.
    pub aliases: Vec<String>,
    /// What its values are converted to.
    #[serde(rename = "type")]
    pub value_type: ValueType,
    /// The type of a list's elements or a map's values.
    pub items: ValueType,
    /// A bare element `x` stands for `{item_key: x}`.
    pub item_key: Option<String>,
    /// The server takes one element in place of the list.
    pub takes_one: bool,
    /// A list is sent as one text, with this between its elements.
    pub joined_by: Option<String>,
    /// The attributes nested in an object, or in each element.
    pub fields: BTreeMap<String, Box<Attribute>>,
    /// Which part of a request carries it.
    pub place: Place,
    /// When it can be written.
    pub access: Access,
    /// A create needs it.
    pub required: bool,
    /// What the server chooses when a create leaves it out.
    pub default: Option<Box<Value>>,
    /// What is sent to empty it, if that is not null or an empty list or map.
    pub clear: Option<Box<Value>>,
    /// Null is a value of its own, which a create sends too.
    pub null_on_create: bool,
    /// The server merges a map's keys into those that it has, and a null removes one.
    pub merges: bool,
    /// A JSON patch replaces the whole map, written as one JSON text.
    pub patch_as_text: bool,
    /// Other attributes that an update of this one must send too.
    pub needs: Vec<String>,
    /// No reply shows it.
    pub never_returned: bool,
    /// Only the answer to a create shows it, and the server makes one up if none is given.
    pub shown_once: bool,
    /// Another attribute, such as an ETag, that changes when this unreadable one does.
    pub fingerprint: Option<String>,
    /// It is kept out of logs, errors and non-sensitive state.
    pub secret: bool,
    /// The same for those of a map's keys that look like a secret's.
    pub secret_keys: SecretKeys,
    /// The text that the server shows in place of a map's hidden values.
    pub mask: Option<String>,
    /// The spellings that count as equal.
    pub compare: Vec<Rule>,
    /// Although it is compared as an address, the server takes other text too.
    pub takes_other_text: bool,
    /// Groups of values that count as equal.
    pub synonyms: Vec<Vec<Value>>,
    /// The query parameter that filters a list by it.
    pub filter: Option<String>,
    /// The server reads that parameter as a regular expression.
    pub filter_is_regex: bool,
    /// The server reads punctuation in that parameter as operators, so such a value is not sent.
    pub filter_has_syntax: bool,
    /// Characters that its value cannot hold.
    pub excludes: String,
    /// The `service/type` whose id it holds.
    #[serde(rename = "ref")]
    pub reference: Option<String>,
    /// What a replacement looks up first, where that is not what `ref` says.
    pub must_exist: Option<Vec<MustExist>>,
    /// The server takes that object's name as well as its id.
    pub takes_name: bool,
    /// The attribute that shows that object's name, where a name may be given and a read shows the id.
    pub name_in: Option<String>,
    /// Its own endpoints or actions.
    pub via: Option<Box<Via>>,
    /// The attributes whose update may change this one. `*` stands for any.
    pub follows: Vec<String>,
    /// No update can take its value away, so a null leaves it as it is.
    pub refuses_null: bool,
    /// The server refuses an empty list, and goes back to its default on a null.
    pub refuses_empty: bool,
    /// It is create-only and an object without it is another, as for what a rule matches.
    pub null_replaces: bool,
    /// A reply leaves it out when it has no value.
    pub omits_empty: bool,
    /// A list lacks it although the type has `list_matches_read`. A nested one is left out of every reply.
    pub not_in_list: bool,
    /// A list may show only a part of it, so an object that has a value for it is read alone.
    pub partly_in_list: bool,
    /// Another type's `witnesses` look at it.
    pub is_witness: bool,
    /// Equal elements of this set each count.
    pub keeps_duplicates: bool,
    /// The server may quote other attributes in it, secrets too.
    pub repeats_input: bool,
    /// What it means, beyond what its other keys say.
    pub description: String,
    /// The values that the service is known to take. Other clouds may take more.
    pub values: Vec<Value>,
    /// No cloud takes more.
    pub only_values: bool,
    /// The lowest and the highest number that the service takes.
    pub range: (Option<i64>, Option<i64>),
    /// The most characters that it takes.
    pub max_length: Option<usize>,
    /// The form that it asks of a text.
    pub format: Option<TextFormat>,
    /// What users are likely to write for this nested field.
    pub misspellings: Vec<String>,
    /// Its name in a typed resource, if that is not its name here.
    pub argument: Option<String>,
    /// A typed resource's argument that takes the referred object's name in place of its id.
    pub name_argument: Option<String>,
    /// Typed resources leave it out, since no user reads it.
    pub noise: bool,
    /// A create without it leaves it empty, so deleting its line empties it.
    pub starts_empty: bool,
    /// What deleting its line does, where neither that nor `default` says it.
    pub when_removed: Option<Box<WhenRemoved>>,
    /// What an import makes of a value that opens access.
    pub if_imported: Option<Box<IfImported>>,
    /// The server is free to choose another value than it is given.
    pub is_hint: bool,
    /// It is managed only on request, so import and export leave it out.
    pub opt_in: bool,
    /// What tells the elements that the server adds by itself, which are no difference.
    pub added_by_server: Conditions,
    /// A flag among the `local` attributes, with which an edit of this create-only one is written by `via`.
    pub updatable_if: Option<String>,
    /// What a plan says when it changes the attribute of an existing object.
    pub warning: Option<String>,
    /// What a plan refuses or warns of.
    pub checks: Vec<Check>,
    /// A value that an imported object without one is taken to have, since other tools write it for "none".
    pub unset_if_imported: Option<Box<Value>>,
    /// Whose id it holds unless it is given.
    pub defaults_to: Option<SignedIn>,
    /// The form in which the server takes its text.
    pub encoding: Option<Encoding>,
    /// Where in another attribute its value is found.
    pub pick: Option<Box<Pick>>,
    /// The first microversion that takes it.
    pub since: Option<Microversion>,
    /// Patterns of values, each with the first microversion that takes them.
    pub values_since: BTreeMap<String, Microversion>,
    /// The first microversion that no longer takes it.
    pub removed_in: Option<Microversion>,
    /// What stands in for this description below `since`.
    pub before: Option<Box<Attribute>>,
}

/// A value that is sure to fail, or that likely means something else than its writer thinks.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    /// Sees the configured attributes, a field's siblings, and as `present` the value that an update would change.
    pub when: Conditions,
    /// Other objects for `when` to see, by name. If given, even empty, only a replacement makes the check.
    pub with: Option<BTreeMap<String, Related>>,
    /// A template.
    pub message: String,
    /// The plan only warns.
    #[serde(default)]
    pub is_warning: bool,
}

/// The objects that a check holds a value against.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Related {
    /// Their `service/type`.
    #[serde(rename = "type")]
    pub type_: String,
    /// Templates for the values that they have. These see the objects whose names sort before this one's.
    #[serde(default, rename = "where")]
    pub filter: BTreeMap<String, String>,
}

/// One of the ids that a sign-in has.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SignedIn {
    CurrentUserId,
    CurrentProjectId,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Encoding {
    /// Text that is base64 already is sent unchanged.
    Base64,
}

/// One value out of a map of lists, of which only the list that the server writes first counts.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pick {
    /// The wire field that holds the map.
    pub from: String,
    /// The first element that meets this is taken.
    #[serde(default)]
    pub when: Conditions,
    /// The element's field. Without one, the value is the map's keys in the server's order.
    pub take: Option<String>,
}

/// What an attribute's values are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ValueType {
    /// Sent and read as it is.
    #[default]
    Any,
    String,
    Int,
    Number,
    Bool,
    /// Its order matters.
    List,
    /// A list whose order means nothing.
    Set,
    /// Its keys are owned one by one.
    Map,
    /// Sent whole, as given.
    Object,
}

/// Which part of a request carries an attribute.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    /// Inside the envelope.
    #[default]
    Body,
    /// Only where a template names it.
    Path,
    /// Next to the envelope.
    Beside,
    /// A header, or for a map one header for each key.
    Header,
    /// A map that is sent as top-level fields, and read from those that no attribute names.
    Rest,
    /// Text for a raw body.
    Content,
    /// The path of a local file for a raw body.
    File,
    /// No request: the provider itself obeys it. Its `via` runs once, after a create.
    Local,
}

/// When an attribute can be written.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Access {
    #[default]
    Writable,
    /// A change replaces the object.
    CreateOnly,
    /// Sent after the create.
    UpdateOnly,
    ReadOnly,
}

/// A family of spellings that mean the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Rule {
    /// Upper and lower case.
    Case,
    /// With and without spaces at the ends.
    Trim,
    /// The ways to write an address, also as a prefix without its length.
    Ip,
    /// A prefix with and without host bits.
    Network,
    /// The ways to write one instant.
    Time,
    /// JSON texts with the same content.
    Json,
    /// A domain name with and without its final dot.
    TrailingDot,
    /// `""` and null.
    Empty,
    /// A read shows only what stands before the first colon, as of `zone:host`.
    UpToColon,
}

/// An attribute's own endpoints or actions.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Via {
    /// Steps that write `{value}`.
    pub set: Vec<RequestTemplate>,
    /// A request for each new `{item}` of a list, or one for all `{items}`.
    pub add: Option<RequestTemplate>,
    /// The same for the elements of a list, or the keys of a map, that go.
    pub remove: Option<RequestTemplate>,
    /// Add before removing, so that an element which is refused leaves the old ones in place.
    pub add_first: bool,
    /// A request that lists the elements with their ids, by which a user may write them too.
    pub list: Option<RequestTemplate>,
    /// A request whose `reply` is the value.
    pub get: Option<RequestTemplate>,
    /// Every create, update and refresh makes `get`, as a read-only attribute needs.
    pub is_always_read: bool,
    /// A refresh skips `get` while this other attribute is unchanged.
    pub changes_with: Option<String>,
    /// The create takes the attribute in its body. Otherwise it is set once the object is ready.
    pub inline_on_create: bool,
    /// The server deletes only an object whose list is empty.
    pub remove_before_delete: bool,
    /// While it is true the server refuses other writes, so it is turned off first and on last.
    pub is_lock: bool,
    /// For a state that decides which other writes the server takes: it is written before them if one of
    /// these holds of the object and the `value`, and otherwise after them.
    pub first_when: Vec<Conditions>,
}

impl Attribute {
    /// Describes whatever the catalogue does not.
    pub fn plain() -> &'static Self {
        static PLAIN: std::sync::LazyLock<Attribute> = std::sync::LazyLock::new(Attribute::default);
        &PLAIN
    }

    pub fn wire_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.wire.as_deref().unwrap_or(name)
    }

    /// The calls that write it, if it is not written with the rest of the object.
    pub fn own_writes(&self) -> Option<&Via> {
        (self.via.as_deref())
            .filter(|via| !via.set.is_empty() || via.add.is_some() || via.remove.is_some())
    }

    pub fn own_read(&self) -> Option<&RequestTemplate> {
        self.via.as_ref()?.get.as_ref()
    }

    pub fn field(&self, key: &str) -> &Self {
        self.fields.get(key).map_or(Self::plain(), |field| field)
    }

    /// Whether a read can show what was written.
    pub fn is_returned(&self) -> bool {
        let is_data = matches!(self.place, Place::Content | Place::File);
        !self.never_returned
            && self.place != Place::Local
            && (!is_data || self.own_read().is_some())
    }

    pub fn is_secret_key(&self, key: &str) -> bool {
        self.secret_keys.contains(key)
            || (self.fields.get(&key.to_lowercase())).is_some_and(|field| field.secret)
    }

    /// Drops the keys of a masked map that `read` lacks, since a read leaves out what is masked.
    pub fn drop_masked_keys(&self, value: &mut Value, read: &Value) {
        if let (Some(_), Value::Object(map)) = (&self.mask, value) {
            map.retain(|key, _| read.get(key).is_some());
        }
    }

    pub fn may_have_secret_keys(&self) -> bool {
        !self.secret_keys.is_empty() || !self.fields.is_empty()
    }

    /// The value without what its secret keys hold, at any depth.
    pub fn without_secret_keys(&self, value: &Value) -> Value {
        match value {
            _ if !self.may_have_secret_keys() => value.clone(),
            Value::Array(items) => items
                .iter()
                .map(|item| self.without_secret_keys(item))
                .collect(),
            Value::Object(map) => {
                let inner = |key: &str| self.fields.get(key).map_or(self, |field| field);
                let open = map.iter().filter(|(key, _)| !self.is_secret_key(key));
                open.map(|(key, value)| (key, inner(key).without_secret_keys(value)))
                    .collect()
            }
            scalar => scalar.clone(),
        }
    }

    /// The part of a value that a read can show.
    pub fn readable_part(&self, value: &Value) -> Value {
        match value.as_str().and_then(|text| text.split_once(':')) {
            Some((shown, _)) if self.compare.contains(&Rule::UpToColon) => shown.into(),
            _ => self.without_secret_keys(value),
        }
    }

    /// Drops the nested keys that only the server sets, and those that the catalogue lacks where it lists any.
    pub fn keep_settable_fields(&self, value: &mut Value) {
        match value {
            Value::Array(items) => items
                .iter_mut()
                .for_each(|item| self.keep_settable_fields(item)),
            Value::Object(map) if !self.fields.is_empty() => map.retain(|key, inner| {
                let field = self
                    .fields
                    .get(key)
                    .filter(|field| field.access != Access::ReadOnly);
                field
                    .inspect(|field| field.keep_settable_fields(inner))
                    .is_some()
            }),
            _ => {}
        }
    }

    /// Whether the keys of this value are owned one by one.
    pub fn is_map(&self, value: &Value) -> bool {
        self.value_type == ValueType::Map
            || (self.value_type == ValueType::Any && value.is_object())
    }

    /// Whether the server may have put this element in the list by itself.
    pub fn is_added_by_server(&self, element: &Value) -> bool {
        let conditions = &self.added_by_server;
        !conditions.is_empty()
            && element
                .as_object()
                .is_some_and(|element| conditions.hold(element, element))
    }

    /// Whether an update can take the value away.
    pub fn takes_null(&self) -> bool {
        !self.refuses_null || self.clear.is_some()
    }

    /// What stands for "no value" on the wire.
    pub fn cleared(&self) -> Value {
        match (&self.clear, self.value_type) {
            (Some(value), _) => (**value).clone(),
            (None, _) if self.refuses_empty => Value::Null,
            (None, ValueType::List | ValueType::Set) => Value::Array(Vec::new()),
            (None, ValueType::Map) => Value::Object(super::Attributes::new()),
            (None, _) => Value::Null,
        }
    }
}
