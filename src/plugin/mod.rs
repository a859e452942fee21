//! The Terraform plugin protocol, and the typed layer that resources are written against.
//!
//! This module knows no cloud: it is generic over the context `C` that configuring a
//! [`Provider`] yields.

mod diagnostics;
mod function;
mod number;
mod provider;
mod resource;
mod schema;
mod types;
mod value;

pub use async_trait::async_trait;
pub use diagnostics::{Diagnostic, Diagnostics, Path, Severity, Step};
pub use function::{Function, FunctionError, Parameter, Signature};
pub use number::Number;
pub use provider::{Call, DataSource, EphemeralResource, Provider, Registry};
pub use resource::{Change, Import, Listed, Moved, Object, Plan, Query, Resource};
pub use schema::{Attribute, Nested, Nesting, Presence, Schema, Shape};
pub use types::Type;
pub use value::Value;
