//! Terraform's types.

use std::{collections::BTreeMap, sync::Arc};

/// The type of an attribute or of a function's parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Type {
    Bool,
    Number,
    String,
    /// Whatever type the value has. In a schema it cannot be inside a list, set or map.
    Dynamic,
    List(Box<Type>),
    Set(Box<Type>),
    Map(Box<Type>),
    Tuple(Vec<Type>),
    /// Shared, since every value that the CLI sends comes with a copy of its resource's type.
    Object(Arc<BTreeMap<String, Type>>),
}

impl Type {
    pub fn list(element: Type) -> Self {
        Self::List(Box::new(element))
    }

    pub fn set(element: Type) -> Self {
        Self::Set(Box::new(element))
    }

    pub fn map(element: Type) -> Self {
        Self::Map(Box::new(element))
    }

    pub fn object<K: Into<String>>(attributes: impl IntoIterator<Item = (K, Type)>) -> Self {
        let attributes = attributes.into_iter().map(|(name, ty)| (name.into(), ty));
        Self::Object(Arc::new(attributes.collect()))
    }

    /// Whether a value's exact type may differ from this one. Schemas have no dynamic attribute inside collections.
    pub(super) fn may_be_dynamic(&self) -> bool {
        matches!(self, Self::Dynamic | Self::Object(_))
    }
}
