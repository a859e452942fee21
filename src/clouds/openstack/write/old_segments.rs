//! The segments that a large object leaves behind when it is overwritten or deleted.

use std::collections::HashMap;

use serde::Deserialize;
use serde_json::Value;

use super::segments::{self, CANNOT_DELETE, MANIFEST_QUERY, PREFIX, encoded};
use crate::catalog::{Address, Attributes, Operation};
use crate::clouds::openstack::ordering::writer::Writer;
use crate::clouds::openstack::wire::listing;
use crate::http::{Deadline, Method, Query, Request, Response, Result};

/// The attribute that is true of a manifest.
const IS_MANIFEST: &str = "is_static_large_object";

/// The key that Ceph adds to a manifest's metadata.
const CEPH_MARK: &str = "static-large-object";

/// The segments that were made here for an object, and that nothing will need once it is gone.
pub(super) enum OldSegments {
    /// Their paths.
    Listed(Vec<String>),
    /// The path of their manifest. Ceph does not show what a manifest lists, but can delete it.
    InObject(String),
    /// The path of a copy of that manifest, which outlives the overwriting of the object.
    InCopy(String),
}

impl OldSegments {
    /// Ask before the object is overwritten (`Operation::Update`) or deleted. `object` is as last seen.
    pub async fn of(
        writer: &Writer<'_>,
        address: &Address,
        object: &Attributes,
        operation: Operation,
    ) -> Result<Self> {
        let type_ = &writer.reader.client.type_;
        let is_manifest = type_.has_segments && object.get(IS_MANIFEST) == Some(&true.into());
        let container = address.parameters.values().find_map(Value::as_str);
        let Some(container) = container.filter(|_| is_manifest) else {
            return Ok(Self::Listed(Vec::new()));
        };
        match Self::look_up(writer, address, container, operation).await {
            Err(error) if error.is_gone() => Ok(Self::Listed(Vec::new())),
            outcome => outcome
                .map_err(|error| error.into_setup("cannot prepare to delete its old segments")),
        }
    }

    async fn look_up(
        writer: &Writer<'_>,
        address: &Address,
        container: &str,
        operation: Operation,
    ) -> Result<Self> {
        #[derive(Deserialize)]
        struct Segment {
            name: String,
        }
        let none = Self::Listed(Vec::new());
        let path = encoded(&format!("/{container}/{}", address.id));
        let object = send(writer, Request::new(Method::HEAD, &path)).await?;
        // It may have been overwritten since it was last seen.
        if object.header("x-static-large-object").is_none() {
            return Ok(none);
        }
        let head = Request::new(Method::HEAD, encoded(&format!("/{container}")));
        if keeps_version(&send(writer, head).await?, &object, operation) {
            return Ok(none);
        }
        let ours = format!("/{container}/{PREFIX}");
        let manifest = send(writer, Request::get(&path).query(MANIFEST_QUERY, "get")).await?;
        if !manifest.bytes().is_empty() {
            let listed = manifest.parse::<Vec<Segment>>()?.into_iter();
            let paths = listed.map(|segment| segment.name);
            let paths = paths.filter(|path| path.starts_with(&ours) && !path.contains("/.."));
            return Ok(Self::Listed(paths.collect()));
        }
        let size = (object.header("content-length")).and_then(|size| size.parse().ok());
        if !has_upload_of_size(writer, address, size).await? {
            return Ok(none);
        }
        if operation == Operation::Delete {
            // A copy would be refused in a container that is over its quota.
            return Ok(Self::InObject(format!("/{container}/{}", address.id)));
        }
        let copy = format!("{ours}{}/manifest", uuid::Uuid::new_v4());
        let request = Request::put(encoded(&copy)).query(MANIFEST_QUERY, "get");
        send(writer, request.header("x-copy-from", &path)).await?;
        Ok(Self::InCopy(copy))
    }

    pub async fn delete(self, writer: &Writer<'_>) -> Result<()> {
        let manifest = match &self {
            Self::Listed(paths) => {
                return segments::delete(&writer.reader.client, paths, writer.deadline).await;
            }
            Self::InObject(path) | Self::InCopy(path) => path,
        };
        let request = Request::delete(encoded(manifest)).query(MANIFEST_QUERY, "delete");
        let deleted = send(writer, request).await.and_then(|reply| {
            // The status is 200 whatever happened.
            match reply.json()?["Errors"].get(0) {
                Some(error) => Err(reply.unexpected(format!("the server reports {error}"))),
                None => Ok(()),
            }
        });
        match deleted {
            Err(error) if !error.is_gone() => {
                self.keep(writer).await;
                Err(error.into_setup(CANNOT_DELETE))
            }
            _ => Ok(()),
        }
    }

    /// For when the object may still be there.
    pub async fn keep(self, writer: &Writer<'_>) {
        if let Self::InCopy(copy) = self {
            // The error that led here matters more than an empty object that is left.
            drop(segments::delete(&writer.reader.client, &[copy], &Deadline::for_cleanup()).await);
        }
    }
}

/// Keeps Ceph's mark on the old content from being sent with the new.
pub(super) fn remove_ceph_mark(attributes: &mut Attributes) {
    if let Some(Value::Object(metadata)) = attributes.get_mut("metadata") {
        metadata.remove(CEPH_MARK);
    }
}

/// Whether the server will keep the object as an old version, which goes on needing its segments.
fn keeps_version(container: &Response, object: &Response, operation: Operation) -> bool {
    let has = |name| container.header(name).is_some_and(|text| !text.is_empty());
    let is_enabled = container.header("x-versions-enabled");
    // What was written while versions were enabled is kept even after they are suspended.
    let is_version = (object.header("x-object-version-id")).is_some_and(|id| id != "null");
    is_enabled.is_some_and(|text| text.eq_ignore_ascii_case("true"))
        || is_version
        || has("x-history-location")
        // Here a delete drops the object, and brings back the version before it.
        || has("x-versions-location") && operation != Operation::Delete
}

/// Whether the segments of some upload from here add up to `size`. If not, another tool made the manifest.
async fn has_upload_of_size(
    writer: &Writer<'_>,
    address: &Address,
    size: Option<u64>,
) -> Result<bool> {
    let query = Query::from_iter([("prefix".to_owned(), PREFIX.to_owned())]);
    let listed = listing::all(&writer.reader.client, &address.parameters, query);
    let mut uploads: HashMap<String, u64> = HashMap::new();
    for found in writer.deadline.run(listed).await?? {
        let (upload, _) = found.address.id.rsplit_once('/').unwrap_or_default();
        let total = uploads.entry(upload.to_owned()).or_default();
        let bytes = found.object.get("bytes").and_then(Value::as_u64);
        *total = total.saturating_add(bytes.unwrap_or_default());
    }
    Ok(uploads.values().any(|total| Some(*total) == size))
}

async fn send(writer: &Writer<'_>, request: Request) -> Result<Response> {
    let sending = writer.reader.client.send(request.any_reply());
    writer.deadline.run(sending).await?
}
