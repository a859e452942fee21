//! OpenStack types as data: the format, look-up, names on the wire, and comparison. No I/O.
//!
//! The built-in types are in `catalog/`. `docs/guides/catalog-files.md` documents the format.

pub mod action;
mod address;
mod advice;
mod attribute;
mod call;
mod check;
pub mod compare;
pub mod describe;
mod embedded;
pub mod export;
mod export_hook;
mod file_error;
pub mod force_destroy;
mod formats;
pub mod go_arguments;
pub mod hooks;
pub mod json;
mod limits;
mod lookup;
mod merging;
mod microversion;
pub mod moves;
pub mod quota;
mod resource_type;
pub mod secrets;
mod service;
pub mod shape;
mod spelling;
mod status;
mod steps;
pub mod suggest;
pub mod template;
mod unset;
mod versions;
mod when_unset;
pub mod wire;
mod witness;

pub use address::{Address, ImportId};
pub use attribute::{
    Access, Attribute, Check, Encoding, Pick, Place, Related, Rule, SignedIn, ValueType, Via,
};
pub use call::{BatchAdd, Conditions, Fetch, RequestTemplate};
pub use embedded::{GO, TYPED_NAMES};
pub use export_hook::{ExportClaim, ExportHook};
pub use lookup::{Catalog, LookupError, TypeRef, UserFile};
pub use microversion::{InvalidMicroversion, Microversion};
pub use resource_type::{
    BelongsTo, Form, Hook, IdFilter, Operation, ResourceType, Root, UpdateStyle, Upgrade, Variant,
};
pub use service::Service;
pub use spelling::instant;
pub use status::{OnDelete, Progress, Status};
pub use versions::Requirement;
pub use when_unset::{IfImported, WhenRemoved};
pub use witness::Witness;

/// Attributes under the catalogue's names.
pub type Attributes = serde_json::Map<String, serde_json::Value>;
