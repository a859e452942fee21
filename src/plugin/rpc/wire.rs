//! Converts between the typed layer and the protocol's messages.

use anyhow::{Context, Result, anyhow};
use serde_json::Value as Json;

use crate::plugin::{
    Path, Severity, Step, Type, Value,
    codec::{self, TypedValue},
    handler_context::Reports,
    proto::{self, step::Selector},
};

pub const BUG: &str = "This is a bug in the provider; please report it.";

pub fn unpack(packed: Option<proto::Packed>, ty: &Type) -> Result<TypedValue> {
    match packed {
        Some(packed) if !packed.msgpack.is_empty() => codec::decode(&packed.msgpack, ty),
        _ => Ok(TypedValue {
            value: Value::Null,
            ty: ty.clone(),
        }),
    }
}

pub fn pack(value: &Value, ty: &Type, precedents: &[&TypedValue]) -> Result<Option<proto::Packed>> {
    let msgpack = codec::encode(value, ty, precedents).map_err(|error| {
        match error.downcast::<codec::TooDeep>() {
            Ok(limit) => limit.into(),
            Err(misfit) => anyhow!("{misfit:#}. {BUG}"),
        }
    })?;
    Ok(Some(proto::Packed { msgpack }))
}

pub fn stored_json(stored: Option<proto::Stored>) -> Result<Json> {
    serde_json::from_slice(&stored.unwrap_or_default().json).context("the state is not valid JSON")
}

pub fn unpack_private(bytes: &[u8]) -> Result<Json> {
    if bytes.is_empty() {
        return Ok(Json::Null);
    }
    serde_json::from_slice(bytes).context("the private state is not valid JSON")
}

pub fn pack_private(private: &Json) -> Vec<u8> {
    if private.is_null() {
        Vec::new()
    } else {
        private.to_string().into_bytes()
    }
}

pub fn diagnostics(reports: &Reports) -> Vec<proto::Diagnostic> {
    let convert = |diagnostic: crate::plugin::Diagnostic| proto::Diagnostic {
        severity: match diagnostic.severity {
            Severity::Error => proto::Severity::Error,
            Severity::Warning => proto::Severity::Warning,
        }
        .into(),
        summary: diagnostic.summary,
        detail: diagnostic.detail,
        path: diagnostic.path.map(path),
    };
    reports.take().into_iter().map(convert).collect()
}

pub fn path(path: Path) -> proto::Path {
    let step = |step| proto::Step {
        selector: Some(match step {
            Step::Attribute(name) => Selector::Attribute(name),
            Step::Key(key) => Selector::Key(key),
            Step::Index(index) => Selector::Index(index as i64),
        }),
    };
    proto::Path {
        steps: path.0.into_iter().map(step).collect(),
    }
}
