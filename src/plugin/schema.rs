//! Schemas: which attributes a type has.

use std::sync::Arc;

use super::{Diagnostic, Diagnostics, Path, Type, Value};

/// The attributes of a provider, resource, data source or query.
#[derive(Clone)]
pub struct Schema {
    /// Raise it when stored state needs [`Resource::upgrade`](super::Resource::upgrade). Adding or
    /// dropping an attribute does not.
    pub version: i64,
    pub description: String,
    pub attributes: Vec<SchemaAttribute>,
}

impl Schema {
    /// A schema at version 0. Descriptions are Markdown, and become the reference pages.
    pub fn new(
        description: impl Into<String>,
        attributes: impl IntoIterator<Item = SchemaAttribute>,
    ) -> Self {
        Self {
            version: 0,
            description: description.into(),
            attributes: attributes.into_iter().collect(),
        }
    }

    pub fn ty(&self) -> Type {
        object_type(&self.attributes)
    }

    /// What the attributes' own checks say about `config`.
    pub fn check(&self, config: &Value) -> Diagnostics {
        let mut diagnostics = Diagnostics::new();
        visit(
            &self.attributes,
            config,
            &Path::default(),
            &mut |attribute, value, path| {
                if let Some(check) = &attribute.check
                    && value.is_wholly_known()
                    && let Err(reason) = check(value)
                {
                    diagnostics.push(
                        Diagnostic::error(format!("Invalid value for {path}"), reason)
                            .at(path.clone()),
                    );
                }
            },
        );
        diagnostics
    }
}

/// Who gives an attribute its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Required,
    Optional,
    Computed,
    /// The user may; otherwise the provider does.
    OptionalComputed,
}

type Validator = dyn Fn(&Value) -> Result<(), String> + Send + Sync;

#[derive(Clone)]
pub struct SchemaAttribute {
    pub name: String,
    pub shape: AttributeType,
    pub description: String,
    pub presence: Presence,
    pub sensitive: bool,
    pub write_only: bool,
    /// Whether it is written as a block, and then how many there may be.
    pub(super) block: Option<Option<i64>>,
    check: Option<Arc<Validator>>,
}

impl SchemaAttribute {
    pub fn new(
        presence: Presence,
        name: impl Into<String>,
        shape: impl Into<AttributeType>,
        description: impl Into<String>,
    ) -> Self {
        Self {
            name: name.into(),
            shape: shape.into(),
            description: description.into(),
            presence,
            sensitive: false,
            write_only: false,
            block: None,
            check: None,
        }
    }

    pub fn required(
        name: impl Into<String>,
        shape: impl Into<AttributeType>,
        description: impl Into<String>,
    ) -> Self {
        Self::new(Presence::Required, name, shape, description)
    }

    pub fn optional(
        name: impl Into<String>,
        shape: impl Into<AttributeType>,
        description: impl Into<String>,
    ) -> Self {
        Self::new(Presence::Optional, name, shape, description)
    }

    pub fn computed(
        name: impl Into<String>,
        shape: impl Into<AttributeType>,
        description: impl Into<String>,
    ) -> Self {
        Self::new(Presence::Computed, name, shape, description)
    }

    pub fn optional_computed(
        name: impl Into<String>,
        shape: impl Into<AttributeType>,
        description: impl Into<String>,
    ) -> Self {
        Self::new(Presence::OptionalComputed, name, shape, description)
    }

    pub(super) fn is_computed(&self) -> bool {
        matches!(
            self.presence,
            Presence::Computed | Presence::OptionalComputed
        )
    }

    /// Hides the value in the CLI's output.
    #[must_use]
    pub fn sensitive(self) -> Self {
        Self {
            sensitive: true,
            ..self
        }
    }

    /// Has [`Nested`] attributes written as at most `max` blocks.
    #[must_use]
    pub fn block(self, max: Option<i64>) -> Self {
        Self {
            block: Some(max),
            ..self
        }
    }

    /// Keeps the value out of plan and state: only the configuration holds it.
    #[must_use]
    pub fn write_only(self) -> Self {
        Self {
            write_only: true,
            ..self
        }
    }

    /// Validates the configured value once it is wholly known and not null. The error says what is wanted.
    #[must_use]
    pub fn check(
        self,
        check: impl Fn(&Value) -> Result<(), String> + Send + Sync + 'static,
    ) -> Self {
        Self {
            check: Some(Arc::new(check)),
            ..self
        }
    }
}

/// What an attribute holds: a [`Type`], or [`Nested`] attributes.
#[derive(Clone)]
pub enum AttributeType {
    Plain(Type),
    Nested(Nested),
}

impl AttributeType {
    pub(super) fn ty(&self) -> Type {
        match self {
            Self::Plain(ty) => ty.clone(),
            Self::Nested(nested) => {
                let object = object_type(&nested.attributes);
                match nested.nesting {
                    Nesting::Single => object,
                    Nesting::List => Type::list(object),
                    Nesting::Set => Type::set(object),
                    Nesting::Map => Type::map(object),
                }
            }
        }
    }
}

impl From<Type> for AttributeType {
    fn from(ty: Type) -> Self {
        Self::Plain(ty)
    }
}

impl From<Nested> for AttributeType {
    fn from(nested: Nested) -> Self {
        Self::Nested(nested)
    }
}

/// One object, or a collection of objects, whose attributes have rules of their own.
#[derive(Clone)]
pub struct Nested {
    pub nesting: Nesting,
    pub attributes: Vec<SchemaAttribute>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    Single,
    List,
    Set,
    Map,
}

impl Nested {
    pub fn single(attributes: impl IntoIterator<Item = SchemaAttribute>) -> Self {
        Self::new(Nesting::Single, attributes)
    }

    pub fn list(attributes: impl IntoIterator<Item = SchemaAttribute>) -> Self {
        Self::new(Nesting::List, attributes)
    }

    pub fn set(attributes: impl IntoIterator<Item = SchemaAttribute>) -> Self {
        Self::new(Nesting::Set, attributes)
    }

    pub fn map(attributes: impl IntoIterator<Item = SchemaAttribute>) -> Self {
        Self::new(Nesting::Map, attributes)
    }

    fn new(nesting: Nesting, attributes: impl IntoIterator<Item = SchemaAttribute>) -> Self {
        Self {
            nesting,
            attributes: attributes.into_iter().collect(),
        }
    }
}

/// Calls `found` with every attribute of `object` that is not null, nested ones too.
pub(super) fn visit(
    attributes: &[SchemaAttribute],
    object: &Value,
    path: &Path,
    found: &mut impl FnMut(&SchemaAttribute, &Value, &Path),
) {
    if object.as_map().is_none() {
        return;
    }
    for attribute in attributes {
        let value = object.get(&attribute.name);
        if value.is_null() {
            continue;
        }
        let path = path.attribute(&attribute.name);
        found(attribute, value, &path);
        let AttributeType::Nested(Nested {
            nesting,
            attributes,
        }) = &attribute.shape
        else {
            continue;
        };
        match nesting {
            Nesting::Single => visit(attributes, value, &path, found),
            Nesting::List | Nesting::Set => {
                for (index, item) in value.items().iter().enumerate() {
                    visit(attributes, item, &path.index(index), found);
                }
            }
            Nesting::Map => {
                for (key, item) in value.entries() {
                    visit(attributes, item, &path.key(key), found);
                }
            }
        }
    }
}

/// Like [`visit`], to change the values. An attribute that `object` lacks becomes null first.
pub(super) fn edit(
    attributes: &[SchemaAttribute],
    object: &mut Value,
    change: &impl Fn(&SchemaAttribute, &mut Value),
) {
    let Value::Map(entries) = object else {
        return;
    };
    for attribute in attributes {
        let value = match entries.get_mut(&attribute.name) {
            Some(value) => value,
            None => entries.entry(attribute.name.clone()).or_default(),
        };
        change(attribute, value);
        let AttributeType::Nested(nested) = &attribute.shape else {
            continue;
        };
        let descend = |item: &mut Value| edit(&nested.attributes, item, change);
        match (nested.nesting, value) {
            (Nesting::Map, Value::Map(items)) => items.values_mut().for_each(descend),
            (_, Value::List(items)) => items.iter_mut().for_each(descend),
            (_, single) => descend(single),
        }
    }
}

pub(super) fn object_type(attributes: &[SchemaAttribute]) -> Type {
    Type::object(
        attributes
            .iter()
            .map(|attribute| (&attribute.name, attribute.shape.ty())),
    )
}
