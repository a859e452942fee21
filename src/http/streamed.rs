//! The request bodies that are too large to hold: files and downloads.

use std::io::{self, SeekFrom};
use std::ops::Range;
use std::path::Path;

use bytes::Bytes;
use futures::{StreamExt, TryStreamExt};
use tokio::io::{AsyncReadExt, AsyncSeekExt};
use tokio_util::io::ReaderStream;

use super::download::{ActiveDownload, Failure};
use super::request::Body;
use super::unpack::{Chunks, Packing, SIGNATURE_BYTES};
use super::{Error, Options, Result};

const UPLOAD_CHUNK: usize = 64 << 10;

pub(super) struct StreamedBody {
    pub chunks: Chunks,
    pub length: Option<u64>,
}

/// `failure` gets the reason if the chunks end early.
pub(super) async fn open(
    body: &Body,
    options: &Options,
    failure: &Failure,
) -> Result<StreamedBody> {
    match body {
        Body::Bytes(bytes) => Ok(StreamedBody {
            chunks: Box::pin(futures::stream::iter([Ok(bytes.clone())])),
            length: Some(bytes.len() as u64),
        }),
        Body::File(path, part) => file(path, part.clone()).await,
        Body::Download(source) => {
            let download = ActiveDownload::start(source, options).await?;
            Ok(StreamedBody {
                length: download.length,
                chunks: Box::pin(download.into_chunks(failure.clone())),
            })
        }
        Body::Unpacked(inner) => {
            let packed = Box::pin(open(inner, options, failure)).await?;
            unpacked(packed, failure.clone()).await
        }
    }
}

async fn file(path: &Path, part: Option<Range<u64>>) -> Result<StreamedBody> {
    let unreadable =
        |error: io::Error| Error::setup(format!("cannot read {}: {error}", path.display()));
    let metadata = tokio::fs::metadata(path).await.map_err(unreadable)?;
    if !metadata.is_file() {
        return Err(unreadable(io::Error::other("it is not a regular file")));
    }
    let part = part.unwrap_or(0..metadata.len());
    let length = part.end.saturating_sub(part.start);
    let mut file = tokio::fs::File::open(path).await.map_err(unreadable)?;
    (file.seek(SeekFrom::Start(part.start)).await).map_err(unreadable)?;
    Ok(StreamedBody {
        chunks: Box::pin(ReaderStream::with_capacity(file.take(length), UPLOAD_CHUNK)),
        length: Some(length),
    })
}

/// The same body if it is not compressed.
async fn unpacked(body: StreamedBody, failure: Failure) -> Result<StreamedBody> {
    let (mut rest, mut start) = (body.chunks.fuse(), Vec::new());
    while start.len() < SIGNATURE_BYTES
        && let Some(chunk) = rest.next().await
    {
        let unreadable = |error| Error::setup(format!("cannot read the data: {error}"));
        let chunk = chunk.map_err(|error| failure.get_or_init(|| unreadable(error)).clone())?;
        start.extend_from_slice(&chunk);
    }
    let packing = Packing::of(&start);
    let chunks: Chunks = Box::pin(futures::stream::iter([Ok(Bytes::from(start))]).chain(rest));
    let Some(packing) = packing else {
        return Ok(StreamedBody {
            chunks,
            length: body.length,
        });
    };
    let note_failure = move |error: &io::Error| {
        failure.get_or_init(|| {
            Error::setup(format!(
                "cannot unpack the {packing:?} data, so the upload was broken off: {error}"
            ))
            .with_next_step("Check that the file is whole.")
        });
    };
    Ok(StreamedBody {
        chunks: Box::pin(packing.unpack(chunks).inspect_err(note_failure)),
        length: None,
    })
}
