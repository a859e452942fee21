//! The checksum by which a changed local file shows in a plan.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind};

use anyhow::{Context, Result};
use aws_lc_rs::digest::{self, SHA256};
use serde_json::Value as Json;

use crate::catalog::Place;
use crate::plugin::{Diagnostic, Path, SchemaAttribute, Type, Value};
use crate::reconcile::{Declared, DeclaredKey, Secrecy, Want};

pub const CONTENT_SHA256: &str = "content_sha256";

/// Gives the checksum of a local file, or `None` if it is not there.
pub type Checksum<'a> = &'a dyn Fn(&str) -> Result<Option<String>>;

pub fn attribute() -> SchemaAttribute {
    let description = "The checksum of the local file that `filename` names, so that a changed file shows in the plan.";
    SchemaAttribute::computed(CONTENT_SHA256, Type::String, description)
}

/// The checksum to plan. `prior` is `None` for a create.
pub fn planned(
    config: &Declared,
    prior: Option<&Declared>,
    checksum: Checksum<'_>,
    path_of: fn(&DeclaredKey) -> Path,
) -> Result<Value> {
    let Some(name) = config.type_.attribute_at(Place::File) else {
        return Ok(Value::Null);
    };
    let want = config.want(name, Secrecy::ALL);
    let (key, path) = match (config.key(name), &want) {
        (Some(key), Want::Value(Json::String(path))) => (key, path),
        (_, Want::Unmanaged | Want::Clear) if !config.has_unknown_keys(Secrecy::ALL) => {
            return Ok(Value::Null);
        }
        _ => return Ok(Value::Unknown),
    };
    let checksum = checksum(path).map_err(|error| {
        Diagnostic::error("Cannot read the file", format!("{error:#}")).at(path_of(key))
    })?;
    Ok(match (checksum, prior) {
        (Some(checksum), _) => checksum.into(),
        // A file that was uploaded and then deleted has not changed. Any other may yet be made during apply.
        (None, Some(prior)) if prior.want(name, Secrecy::STORED) == want => {
            (&prior.content_sha256).into()
        }
        // A replacement destroys first, so a slip in the path would cost the object.
        (None, Some(_))
            if config.forces_replacement(name) && !config.is_ignored_after_create(name) =>
        {
            let detail = format!(
                "{path:?} does not exist, and the {} would be destroyed before its file is read. \
                 Correct the path, or make the file first.",
                config.type_
            );
            return Err(Diagnostic::error("No such file", detail)
                .at(path_of(key))
                .into());
        }
        (None, _) => Value::Unknown,
    })
}

/// By apply, a checksum is unknown only if the file is missing.
pub fn check_exists(wanted: &Declared, path_of: fn(&DeclaredKey) -> Path) -> Result<()> {
    let file = (wanted.type_.attribute_at(Place::File)).and_then(|name| wanted.key(name));
    if let Some(key) = file.filter(|_| wanted.content_sha256 == Want::Unknown) {
        let path = path_of(key);
        let detail = format!("{path} names a file that does not exist: {}", key.value);
        return Err(Diagnostic::error("No such file", detail).at(path).into());
    }
    Ok(())
}

pub fn checksum(path: &str) -> Result<Option<String>> {
    digest_of(path, &SHA256)
}

/// Reads the file in constant memory. `None` if there is no such file.
pub fn digest_of(path: &str, algorithm: &'static digest::Algorithm) -> Result<Option<String>> {
    let hash = |file: File| -> std::io::Result<String> {
        let (mut reader, mut hasher) = (
            BufReader::with_capacity(1 << 18, file),
            digest::Context::new(algorithm),
        );
        loop {
            let chunk = reader.fill_buf()?;
            let length = chunk.len();
            if length == 0 {
                return Ok(hex::encode(hasher.finish()));
            }
            hasher.update(chunk);
            reader.consume(length);
        }
    };
    // Opening a named pipe would block until something writes to it.
    let opened = std::fs::metadata(path).and_then(|metadata| match metadata.is_file() {
        true => File::open(path),
        false => Err(std::io::Error::other("it is not a regular file")),
    });
    match opened {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        opened => opened
            .and_then(hash)
            .map(Some)
            .with_context(|| format!("cannot read {path:?}")),
    }
}
