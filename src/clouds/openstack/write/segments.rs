//! Files that are too large for one Swift object. They go up in segments, and the object is a manifest
//! that lists them. The segments lie in the same container, so they share its access rules and its fate.

use serde_json::{Value, json};

use crate::catalog::{Place, RequestTemplate, Root, json, template};
use crate::clouds::openstack::ordering::writer::Writer;
use crate::clouds::openstack::wire::client::TypeClient;
use crate::clouds::openstack::wire::request::Invocation;
use crate::http::{self, Deadline, Error, Request, Response, Result};

/// Begins the name of each segment that was made here. Others may be shared, so they are never deleted.
pub(super) const PREFIX: &str = ".polystack-segments/";

pub(super) const MANIFEST_QUERY: &str = "multipart-manifest";

pub(super) const CANNOT_DELETE: &str = "cannot delete a segment that is no longer used";

/// No cloud's limit is this low, so smaller files spare the question.
const ALWAYS_FITS: u64 = 1 << 20;

/// A failed segment is sent again, so they are kept well below the limit.
const SEGMENT_BYTES: u64 = 1 << 30;

/// Swift's defaults, for a cloud that does not publish its own.
const USUAL_LIMITS: Limits = Limits {
    bytes: 5 << 30,
    segments: 1000,
};

struct Limits {
    bytes: u64,
    segments: u64,
}

/// Sends a request that uploads an object, with its file in segments if that is too large.
pub async fn upload(writer: &Writer<'_>, invocation: &Invocation<'_>) -> Result<Response> {
    let (client, deadline) = (&writer.reader.client, writer.deadline);
    let Some((file, size)) = large_file(client, invocation).await else {
        return writer.send(invocation).await;
    };
    let limits = deadline.run(limits(client)).await?;
    if size <= limits.bytes {
        return writer.send(invocation).await;
    }
    let length = (size.div_ceil(limits.segments).max(SEGMENT_BYTES)).min(limits.bytes);
    if size.div_ceil(length) > limits.segments {
        return Err(Error::setup(format!(
            "{file} has {size} bytes, and the cloud takes at most {} segments of {} bytes",
            limits.segments, limits.bytes
        )));
    }

    let mut paths = Vec::new();
    let uploading = async {
        let (upload, mut manifest) = (uuid::Uuid::new_v4(), Vec::new());
        let own_url = invocation.path_template()?;
        for number in 0..size.div_ceil(length) {
            let mut values = invocation.values.clone();
            let name = format!("{PREFIX}{upload}/{number:08}");
            values.insert(client.type_.id_field().into(), name.into());
            let path =
                template::render_text(&own_url.replace('*', ""), &values).unwrap_or_default();
            let part = number * length..size.min((number + 1) * length);
            let request = Request::put(encoded(&path)).file_part(file, part.clone());
            paths.push(path.clone());
            let reply = deadline.run(client.send(request.any_reply())).await??;
            manifest.push(json!({"path": path, "etag": reply.header("etag"), "size_bytes": part.end - part.start}));
        }
        Ok::<_, Error>(manifest)
    };
    let outcome = match uploading.await {
        Ok(manifest) => send_manifest(writer, invocation, manifest).await,
        Err(error) => Err(error.into_setup("cannot upload a segment")),
    };
    if outcome.as_ref().is_err_and(|error| !error.may_have_acted()) {
        // The upload's own error matters more than what is left of it.
        drop(delete(client, &paths, &Deadline::for_cleanup()).await);
    }
    outcome
}

/// The local file that the request sends and its size, unless it is sure to fit.
async fn large_file<'a>(
    client: &TypeClient<'_>,
    invocation: &'a Invocation<'_>,
) -> Option<(&'a str, u64)> {
    let name = (client.type_.attribute_at(Place::File)).filter(|_| client.type_.has_segments)?;
    let file = invocation.attributes.get(name)?.as_str()?;
    let size = tokio::fs::metadata(file).await.ok()?.len();
    let is_sent = invocation.template.content.iter().any(|sent| sent == name);
    (is_sent && size > ALWAYS_FITS).then_some((file, size))
}

async fn limits(client: &TypeClient<'_>) -> Limits {
    let reply = client
        .service
        .send_under(Root::Unversioned, Request::get("/info"))
        .await;
    let info = reply.and_then(Response::into_json).unwrap_or_default();
    let published = |path| json::at(&info, path)?.as_u64().filter(|limit| *limit > 0);
    Limits {
        bytes: published("swift.max_file_size").unwrap_or(USUAL_LIMITS.bytes),
        segments: published("slo.max_manifest_segments").unwrap_or(USUAL_LIMITS.segments),
    }
}

/// The upload's own request with all its headers, and the manifest in place of the file.
async fn send_manifest(
    writer: &Writer<'_>,
    upload: &Invocation<'_>,
    manifest: Vec<Value>,
) -> Result<Response> {
    let mut template = RequestTemplate {
        content: Vec::new(),
        media_type: Some("application/octet-stream".into()),
        ..upload.template.clone()
    };
    template.query.insert(MANIFEST_QUERY.into(), "put".into());
    let invocation = Invocation {
        template: &template,
        body: Some(manifest.into()),
        ..upload.clone()
    };
    writer.send(&invocation).await
}

pub(super) async fn delete(
    client: &TypeClient<'_>,
    paths: &[String],
    deadline: &Deadline,
) -> Result<()> {
    for path in paths {
        let request = Request::delete(encoded(path)).any_reply();
        match deadline.run(client.send(request)).await? {
            Err(error) if !error.is_gone() => return Err(error.into_setup(CANNOT_DELETE)),
            _ => {}
        }
    }
    Ok(())
}

pub(super) fn encoded(path: &str) -> String {
    http::encode(path).replace("%2F", "/")
}
