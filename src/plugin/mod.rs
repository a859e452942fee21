//! The Terraform plugin protocol, and the typed layer that resources are written against.
//!
//! This module knows no cloud: it is generic over the context `C` that configuring a
//! [`Provider`] yields.

mod action;
mod codec;
mod diagnostics;
mod function;
mod handler_context;
pub mod log;
mod number;
pub mod platform;
mod proto;
mod provider;
mod resource;
mod rpc;
mod schema;
mod server;
mod types;
mod value;

pub use action::{ActionHandler, ShowProgress};
pub use async_trait::async_trait;
pub use diagnostics::{Diagnostic, Diagnostics, Path, Severity, Step, Title};
pub use function::{Function, FunctionError, Parameter, Signature};
pub use handler_context::HandlerContext;
pub use number::Number;
pub use provider::{DataSource, EphemeralResource, Provider, Registry};
pub use resource::{Change, Import, Instance, ListQuery, Listed, Moved, Plan, Resource};
pub use schema::{AttributeType, Nested, Nesting, Presence, Schema, SchemaAttribute};
pub use server::{REGISTRY_HOSTS, serve, serve_for_debugging, started_by_cli};
pub use types::Type;
pub use value::Value;
