//! One type of the catalogue.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;

use super::{Access, Attribute, Attributes, Conditions, Place, RequestTemplate, Status, template};

const DEFAULT_TIMEOUT_MINUTES: u32 = 20;

/// Endings that make a field secret even though the catalogue does not know it.
const SECRET_ENDINGS: [&str; 5] = [
    "password",
    "passphrase",
    "secret",
    "private_key",
    "auth_key",
];

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ResourceType {
    pub path: String,
    pub aliases: Vec<String>,
    pub form: Form,
    operations: Option<Vec<Operation>>,
    pub key: Option<String>,
    pub list_key: Option<String>,
    id: Option<String>,
    pub id_is_url: bool,
    name: Option<String>,
    pub keys: Vec<String>,
    pub variants: Vec<Variant>,
    pub microversion: Microversions,
    pub headers: BTreeMap<String, Value>,
    create: Option<Box<RequestTemplate>>,
    read: Option<Box<RequestTemplate>>,
    update: Option<Box<RequestTemplate>>,
    delete: Option<Box<RequestTemplate>>,
    list: Option<Box<RequestTemplate>>,
    pub before_delete: Vec<RequestTemplate>,
    pub update_style: UpdateStyle,
    pub list_item_key: Option<String>,
    pub only_if: Conditions,
    pub list_matches_read: bool,
    pub id_filter: Option<IdFilter>,
    pub page_by_marker: bool,
    pub bulk_create: bool,
    pub bulk_shares: Vec<String>,
    pub client_id: bool,
    pub unique: Vec<String>,
    pub equivalents: Vec<Equivalent>,
    pub status: Option<Status>,
    timeout_minutes: Option<u32>,
    pub queue_under: Vec<String>,
    pub verified: bool,
    pub attributes: BTreeMap<String, Box<Attribute>>,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Form {
    #[default]
    Collection,
    Singleton,
    Link,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Operation {
    Create,
    Read,
    Update,
    Delete,
    List,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum UpdateStyle {
    #[default]
    Changed,
    Configured,
    Whole,
    JsonPatch,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum IdFilter {
    Repeated,
    In,
}

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Microversions {
    pub minimum: Option<String>,
    pub preferred: Option<String>,
}

/// One of a link's shapes.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variant {
    pub path: String,
    #[serde(default)]
    pub when: Attributes,
}

/// Values that the server turns into others when they are given together.
#[derive(Debug, Clone, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Equivalent {
    pub given: Attributes,
    pub reads_as: Attributes,
}

impl ResourceType {
    pub fn allows(&self, operation: Operation) -> bool {
        self.operations
            .as_ref()
            .is_none_or(|all| all.contains(&operation))
    }

    /// Whether it can be a resource, as opposed to a data source only.
    pub fn is_manageable(&self) -> bool {
        self.allows(Operation::Create) || self.allows(Operation::Update)
    }

    /// False for an action, which leaves nothing to look at.
    pub fn is_readable(&self) -> bool {
        self.allows(Operation::Read) || self.allows(Operation::List)
    }

    pub fn call(&self, operation: Operation) -> &RequestTemplate {
        static USUAL: std::sync::LazyLock<RequestTemplate> =
            std::sync::LazyLock::new(RequestTemplate::default);
        let call = match operation {
            Operation::Create => &self.create,
            Operation::Read => &self.read,
            Operation::Update => &self.update,
            Operation::Delete => &self.delete,
            Operation::List => &self.list,
        };
        call.as_deref().unwrap_or(&USUAL)
    }

    /// The wire field that holds the id.
    pub fn id_field(&self) -> &str {
        self.id.as_deref().unwrap_or(template::ID)
    }

    /// The attribute that a search by name looks at, if the type has one.
    pub fn name_attribute(&self) -> Option<&str> {
        self.resolve(self.name.as_deref().unwrap_or("name"))
    }

    pub fn timeout(&self) -> Duration {
        Duration::from_secs(60 * u64::from(self.timeout_minutes.unwrap_or(DEFAULT_TIMEOUT_MINUTES)))
    }

    /// The catalogue's name for an attribute that is given by that name, an alias or a wire name.
    pub fn resolve(&self, given: &str) -> Option<&str> {
        if let Some((name, _)) = self.attributes.get_key_value(given) {
            return Some(name);
        }
        let is_other_name = |attribute: &Attribute| {
            (attribute
                .aliases
                .iter()
                .chain(&attribute.wire)
                .chain(&attribute.create_wire))
            .any(|other| other == given)
        };
        (self.attributes.iter())
            .filter(|(_, attribute)| is_other_name(attribute))
            .min_by_key(|(_, attribute)| attribute.access == Access::ReadOnly)
            .map(|(name, _)| name.as_str())
    }

    /// An attribute by the catalogue's name. One that it lacks is sent and read as written.
    pub fn attribute(&self, name: &str) -> &Attribute {
        self.attributes
            .get(name)
            .map_or(Attribute::plain(), |attribute| attribute)
    }

    pub fn attribute_at(&self, place: Place) -> Option<&str> {
        let mut attributes = self.attributes.iter();
        attributes
            .find(|(_, attribute)| attribute.place == place)
            .map(|(name, _)| name.as_str())
    }

    pub fn is_secret(&self, name: &str) -> bool {
        match self.attributes.get(name) {
            Some(attribute) => attribute.secret,
            None => SECRET_ENDINGS
                .iter()
                .any(|ending| name.to_lowercase().ends_with(ending)),
        }
    }

    /// Whether the attribute says which object this is, so that no update can change it.
    pub fn is_identifying(&self, name: &str) -> bool {
        let is_id = self.form == Form::Collection
            && (name == template::ID || self.attribute(name).wire_name(name) == self.id_field());
        is_id
            || self.keys.iter().any(|key| key == name)
            || self
                .variants
                .iter()
                .any(|variant| variant.when.contains_key(name))
            || self
                .paths()
                .any(|path| template::parameters(path).any(|parameter| parameter == name))
    }

    pub fn is_create_only(&self, name: &str) -> bool {
        let attribute = self.attribute(name);
        match attribute.access {
            Access::ReadOnly => false,
            Access::CreateOnly => true,
            Access::Writable | Access::UpdateOnly => {
                self.is_identifying(name)
                    || (!self.allows(Operation::Update) && attribute.own_writes().is_none())
            }
        }
    }

    pub(super) fn paths(&self) -> impl Iterator<Item = &str> {
        let own = Some(self.path.as_str()).filter(|path| !path.is_empty());
        own.into_iter()
            .chain(self.variants.iter().map(|variant| variant.path.as_str()))
    }

    /// Makes an attribute of each path parameter that the file did not list.
    pub(super) fn declare_parameters(&mut self) {
        let parameters: Vec<String> = self
            .paths()
            .flat_map(template::parameters)
            .map(String::from)
            .collect();
        for name in parameters {
            let declared = || Attribute {
                place: Place::Path,
                ..Attribute::default()
            };
            self.attributes
                .entry(name)
                .or_insert_with(|| Box::new(declared()));
        }
    }
}
