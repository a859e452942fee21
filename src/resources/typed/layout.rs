//! Which arguments a type's attributes become. The schema, the plan and the state all follow it.

use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::Value as Json;

use super::shape::{NestedField, Shape};
use crate::catalog::{Access, Attribute, Catalog, Place, TypeRef, template};
use crate::plugin::{Path, Presence, Schema, Value};
use crate::reconcile::{DeclaredKey, Secrecy};
pub use crate::resources::lifecycle::EXTRA_ATTRIBUTES;

pub const ID: &str = "id";

/// Each typed name, its `service/type`, and whether its objects can be read.
pub const TYPES: &[(&str, &str, bool)] = crate::catalog::TYPED_NAMES;

pub struct Layout {
    pub type_: TypeRef,
    /// An attribute's first argument is the one that shows the server's value.
    pub arguments: Vec<Argument>,
    pub names: Vec<NameArgument>,
}

/// A layout that is built when its type is first used.
pub struct LazyLayout {
    typed_name: &'static str,
    built: OnceLock<Result<Layout, String>>,
}

impl LazyLayout {
    pub fn new(typed_name: &'static str) -> Self {
        Self {
            typed_name,
            built: OnceLock::new(),
        }
    }

    pub fn get(&self) -> Result<&Layout> {
        let built = (self.built)
            .get_or_init(|| Layout::by_name(self.typed_name).map_err(|error| error.to_string()));
        built.as_ref().map_err(|problem| anyhow!("{problem}"))
    }

    /// Builds no layout.
    pub fn type_(&self) -> Result<TypeRef> {
        type_named(self.typed_name)
    }

    /// Keeps nothing, since the CLIs ask for the schemas of all types and then use few.
    pub fn schema(&self, build: fn(&Layout) -> Schema) -> Schema {
        match self.built.get() {
            Some(Ok(layout)) => build(layout),
            _ => Layout::by_name(self.typed_name).map_or_else(
                |error| Schema::new(error.to_string(), []),
                |layout| build(&layout),
            ),
        }
    }
}

/// One way to give or read an attribute.
#[derive(Clone)]
pub struct Argument {
    pub name: String,
    /// The catalogue's name.
    pub attribute: String,
    pub shape: Shape,
    pub secrecy: Secrecy,
    pub presence: Presence,
    /// The catalogue's value is this text in base64.
    pub is_encoded: bool,
    /// The argument that shows the elements which the server adds too.
    pub all_elements: Option<String>,
}

/// An argument that takes an object's name, beside the one that takes its id.
pub struct NameArgument {
    pub name: String,
    pub id: String,
    /// The nested object that has the two, if they are not at the top.
    pub inside: Option<String>,
    /// The catalogue's name for the top-level attribute.
    pub attribute: String,
    /// The named object's `service/type`.
    pub reference: String,
}

impl Layout {
    pub fn of(type_: &TypeRef) -> Self {
        let (mut arguments, mut names) = (Vec::new(), Vec::new());
        for (name, attribute) in type_
            .attributes
            .iter()
            .filter(|(_, attribute)| !attribute.noise)
        {
            if name == template::ID && attribute.access == Access::ReadOnly {
                continue;
            }
            let main = Argument::main(name, attribute);
            if main.presence == Presence::Computed {
                arguments.push(main);
                continue;
            }
            names.extend(NameArgument::beside(attribute, &main.name, None, name));
            if let Shape::Object(fields) = &main.shape {
                let inner = |field: &NestedField| {
                    NameArgument::beside(
                        attribute.field(&field.key),
                        &field.name,
                        Some(&main.name),
                        name,
                    )
                };
                names.extend(fields.iter().filter_map(inner));
            }
            arguments.extend(main.with_siblings(attribute));
        }
        Self {
            type_: type_.clone(),
            arguments,
            names,
        }
    }

    /// By the name of its resource or data source. Typed resources ignore the user's catalogue files.
    pub fn by_name(typed_name: &str) -> Result<Self> {
        Ok(Self::of(&type_named(typed_name)?))
    }

    /// Whether the object has an attribute of the same name, which then holds the name that it is not given.
    pub fn shows(&self, name: &NameArgument) -> bool {
        name.inside.is_none() && self.named(&name.name).is_some()
    }

    /// The arguments of one attribute.
    pub fn giving<'a>(&'a self, attribute: &'a str) -> impl Iterator<Item = &'a Argument> {
        (self.arguments.iter()).filter(move |argument| argument.attribute == attribute)
    }

    pub fn named(&self, name: &str) -> Option<&Argument> {
        self.arguments.iter().find(|argument| argument.name == name)
    }

    pub fn attribute(&self, argument: &Argument) -> &Attribute {
        self.type_.attribute(&argument.attribute)
    }

    pub fn settable(&self) -> impl Iterator<Item = &Argument> {
        (self.arguments.iter()).filter(|argument| argument.presence != Presence::Computed)
    }

    /// The arguments that show what the server holds.
    pub fn shown(&self) -> impl Iterator<Item = &Argument> {
        self.arguments
            .iter()
            .filter(|argument| argument.is_computed())
    }

    /// What an argument's value declares. Empty text asks for no value, which null cannot do here.
    /// Where no update could empty the attribute, it says nothing.
    pub fn key(&self, argument: &Argument, value: Json) -> DeclaredKey {
        let attribute = self.attribute(argument);
        let is_blank = value == "" && attribute.place != Place::Content;
        let can_be_emptied = || {
            let is_updated =
                attribute.takes_null() && !self.type_.is_create_only(&argument.attribute);
            attribute.null_on_create
                || (is_updated && (attribute.is_returned() || attribute.starts_empty))
        };
        DeclaredKey {
            secrecy: argument.secrecy,
            key: argument.name.clone(),
            name: argument.attribute.clone(),
            spells_unset: is_blank && (attribute.means_unset(&value) || !can_be_emptied()),
            value: if is_blank { Json::Null } else { value },
            is_known: true,
        }
    }

    /// The keys of `extra_attributes`.
    pub fn extra_keys<'a>(&'a self, arguments: &'a Value) -> impl Iterator<Item = DeclaredKey> {
        arguments
            .get(EXTRA_ATTRIBUTES)
            .entries()
            .map(|(key, value)| DeclaredKey {
                key: format!("{EXTRA_ATTRIBUTES}.{key}"),
                is_known: value.is_wholly_known(),
                ..DeclaredKey::written(&self.type_, Secrecy::Plain, key, value.to_json())
            })
    }
}

fn type_named(typed_name: &str) -> Result<TypeRef> {
    let entry = TYPES.iter().find(|(name, ..)| *name == typed_name);
    let (_, qualified, _) = entry.with_context(|| format!("there is no {typed_name}"))?;
    Ok(Catalog::default().qualified(qualified)?)
}

/// The key in `extra_attributes`, if that is where a declared key is.
pub fn extra_key(key: &DeclaredKey) -> Option<&str> {
    key.key.strip_prefix(EXTRA_ATTRIBUTES)?.strip_prefix('.')
}

pub fn path_of(key: &DeclaredKey) -> Path {
    match extra_key(key) {
        Some(inner) => Path::from(EXTRA_ATTRIBUTES).attribute(inner),
        None => key.key.as_str().into(),
    }
}

impl Argument {
    fn main(name: &str, attribute: &Attribute) -> Self {
        let is_shown = (attribute.is_returned() && !attribute.opt_in) || attribute.shown_once;
        let presence = match attribute.access {
            Access::ReadOnly => Presence::Computed,
            _ if is_shown => Presence::OptionalComputed,
            _ => Presence::Optional,
        };
        let own_name = attribute.argument.as_deref().unwrap_or(name);
        Self {
            name: own_name.to_owned(),
            attribute: name.to_owned(),
            shape: if name == template::ID {
                Shape::String
            } else {
                Shape::of(attribute)
            },
            secrecy: if attribute.secret {
                Secrecy::Sensitive
            } else {
                Secrecy::Plain
            },
            presence,
            is_encoded: attribute.encoding.is_some() && presence == Presence::Optional,
            all_elements: (!attribute.added_by_server.is_empty())
                .then(|| format!("all_{own_name}")),
        }
    }

    fn with_siblings(self, attribute: &Attribute) -> Vec<Self> {
        let sibling = |of: &Self, name: String, secrecy| Self {
            name,
            secrecy,
            presence: Presence::Optional,
            all_elements: None,
            ..of.clone()
        };
        let mut all = vec![self.clone()];
        if self.is_encoded {
            let raw = sibling(&self, format!("{}_base64", self.name), self.secrecy);
            all.push(Self {
                is_encoded: false,
                ..raw
            });
        }
        if !attribute.secret
            && (!attribute.secret_keys.is_empty() || attribute.mask.is_some())
            && self.shape.fields().is_empty()
        {
            all.push(sibling(
                &self,
                format!("sensitive_{}", self.name),
                Secrecy::Sensitive,
            ));
        }
        let secret = all
            .iter()
            .filter(|argument| argument.secrecy == Secrecy::Sensitive);
        let twins: Vec<Self> = secret
            .map(|secret| sibling(secret, format!("{}_wo", secret.name), Secrecy::WriteOnly))
            .collect();
        all.extend(twins);
        all
    }

    pub fn is_computed(&self) -> bool {
        matches!(
            self.presence,
            Presence::Computed | Presence::OptionalComputed
        )
    }

    /// The argument whose change sends a write-only value again.
    pub fn version(&self) -> Option<String> {
        (self.secrecy == Secrecy::WriteOnly).then(|| format!("{}_version", self.name))
    }

    /// Its value among `arguments`, under the catalogue's names.
    pub fn value_in(&self, arguments: &Value) -> Json {
        match arguments.get(&self.name) {
            Value::String(text) if self.is_encoded => BASE64_STANDARD.encode(text).into(),
            value => self.shape.to_catalogue(value),
        }
    }

    /// The other way. `None` for data that is no text, which only the argument in base64 can hold.
    pub fn to_state(&self, value: &Json) -> Option<Value> {
        match value {
            Json::String(encoded) if self.is_encoded => {
                let bytes = BASE64_STANDARD.decode(encoded).ok()?;
                String::from_utf8(bytes).ok().map(Value::String)
            }
            value => Some(self.shape.to_state(value)),
        }
    }
}

impl NameArgument {
    fn beside(
        described: &Attribute,
        id: &str,
        inside: Option<&str>,
        attribute: &str,
    ) -> Option<Self> {
        Some(Self {
            name: described.name_argument.clone()?,
            id: id.to_owned(),
            inside: inside.map(String::from),
            attribute: attribute.to_owned(),
            reference: described.reference.clone()?,
        })
    }

    /// Null for empty text, which names nothing.
    pub fn name_in<'a>(&self, arguments: &'a Value) -> &'a Value {
        match self.as_written(arguments) {
            Value::String(name) if name.is_empty() => &Value::Null,
            name => name,
        }
    }

    pub fn as_written<'a>(&self, arguments: &'a Value) -> &'a Value {
        self.holder(arguments).get(&self.name)
    }

    pub fn id_in<'a>(&self, arguments: &'a Value) -> &'a Value {
        self.holder(arguments).get(&self.id)
    }

    fn holder<'a>(&self, arguments: &'a Value) -> &'a Value {
        (self.inside.as_ref()).map_or(arguments, |inside| arguments.get(inside))
    }

    /// Sets the name or the id, unless the object that holds them is null or unknown.
    pub fn set(&self, arguments: &mut Value, which: &str, value: impl Into<Value>) {
        let holder = match &self.inside {
            Some(inside) => arguments.get_mut(inside),
            None => Some(arguments),
        };
        if let Some(holder) = holder.filter(|holder| holder.as_map().is_some()) {
            holder.set(which, value);
        }
    }

    pub fn path(&self) -> Path {
        match &self.inside {
            Some(inside) => Path::from(inside.as_str()).attribute(&self.name),
            None => self.name.as_str().into(),
        }
    }
}
