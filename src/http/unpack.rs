//! Unpacking a compressed request body while it is sent, in constant memory.

use std::io::{self, BufRead, BufReader, Read};
use std::pin::Pin;

use bytes::{Buf, Bytes};
use futures::{Stream, StreamExt};
use ruzstd::decoding::StreamingDecoder;
use ruzstd::decoding::errors::{FrameDecoderError, ReadFrameHeaderError};
use tokio::runtime::Handle;
use tokio::sync::mpsc;

/// How many of a file's first bytes tell its packing.
pub(super) const SIGNATURE_BYTES: usize = 10;

const CHUNK: usize = 64 << 10;
const CHUNKS_AHEAD: usize = 4;

/// The largest dictionary that an xz file may ask for. `xz -9` needs 65 MiB.
const XZ_MEMORY_KIB: u32 = 256 << 10;

pub(super) type Chunks = Pin<Box<dyn Stream<Item = io::Result<Bytes>> + Send>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Packing {
    Gzip,
    Xz,
    Bzip2,
    Zstd,
}

impl Packing {
    /// Of a file that starts with these bytes.
    pub fn of(start: &[u8]) -> Option<Self> {
        match start {
            [0x1f, 0x8b, 8, ..] => Some(Self::Gzip),
            [0xfd, b'7', b'z', b'X', b'Z', 0, ..] => Some(Self::Xz),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', b'&', b'S', b'Y', ..] => Some(Self::Bzip2),
            // The second is the skippable frame that pzstd starts with.
            [0x28, 0xb5, 0x2f, 0xfd, ..] | [0x50, 0x2a, 0x4d, 0x18, ..] => Some(Self::Zstd),
            _ => None,
        }
    }

    /// The unpacked data. It ends without an error only if all of `packed` was sound.
    pub fn unpack(self, packed: Chunks) -> Chunks {
        let (sender, receiver) = mpsc::channel(CHUNKS_AHEAD);
        let source = BlockingChunks {
            runtime: Handle::current(),
            chunks: packed,
            unread: Bytes::new(),
        };
        // The decoders block. The runtime's own threads for that would hold up its shutdown.
        let started = std::thread::Builder::new().spawn(move || {
            let outcome = self.decode(BufReader::new(source), &mut |decoder| {
                loop {
                    let mut chunk = Vec::with_capacity(CHUNK);
                    if (&mut *decoder).take(CHUNK as u64).read_to_end(&mut chunk)? == 0 {
                        return Ok(());
                    }
                    let sent = sender.blocking_send(Ok(Some(Bytes::from(chunk))));
                    sent.map_err(|_| io::ErrorKind::BrokenPipe)?;
                }
            });
            drop(sender.blocking_send(outcome.map(|()| None)));
        });
        drop(started);
        Box::pin(futures::stream::try_unfold(
            receiver,
            |mut receiver| async move {
                let stopped = || Err(io::Error::other("the decoder has stopped"));
                let chunk = receiver.recv().await.unwrap_or_else(stopped)?;
                Ok(chunk.map(|chunk| (chunk, receiver)))
            },
        ))
    }

    /// Parallel packers write several streams one after another, so each decoder reads to the end.
    fn decode(
        self,
        mut source: impl BufRead,
        pass_on: &mut dyn FnMut(&mut dyn Read) -> io::Result<()>,
    ) -> io::Result<()> {
        match self {
            Self::Gzip => pass_on(&mut flate2::bufread::MultiGzDecoder::new(&mut source))?,
            Self::Bzip2 => pass_on(&mut bzip2::bufread::MultiBzDecoder::new(&mut source))?,
            Self::Xz => pass_on(&mut lzma_rust2::XzReader::new_mem_limit(
                &mut source,
                true,
                XZ_MEMORY_KIB,
            ))?,
            Self::Zstd => {
                while !source.fill_buf()?.is_empty() {
                    zstd_frame(&mut source, pass_on)?;
                }
            }
        }
        // A download's checksum is compared at its end.
        io::copy(&mut source, &mut io::sink()).map(drop)
    }
}

fn zstd_frame(
    source: &mut dyn Read,
    pass_on: &mut dyn FnMut(&mut dyn Read) -> io::Result<()>,
) -> io::Result<()> {
    let skipped = match StreamingDecoder::new(&mut *source) {
        Ok(mut frame) => {
            pass_on(&mut frame)?;
            let stated = frame.decoder.get_checksum_from_data();
            return match stated.is_none() || stated == frame.decoder.get_calculated_checksum() {
                true => Ok(()),
                false => Err(io::Error::other("a frame's checksum is wrong")),
            };
        }
        Err(FrameDecoderError::ReadFrameHeaderError(ReadFrameHeaderError::SkipFrame {
            length,
            ..
        })) => u64::from(length),
        Err(error) => return Err(io::Error::other(error.to_string())),
    };
    match io::copy(&mut source.take(skipped), &mut io::sink())? == skipped {
        true => Ok(()),
        false => Err(io::ErrorKind::UnexpectedEof.into()),
    }
}

/// A stream, for a thread that may block.
struct BlockingChunks {
    runtime: Handle,
    chunks: Chunks,
    unread: Bytes,
}

impl Read for BlockingChunks {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.unread.is_empty() {
            match self.runtime.block_on(self.chunks.next()) {
                Some(chunk) => self.unread = chunk?,
                None => {
                    // A stream that has ended must not be polled again.
                    self.chunks = Box::pin(futures::stream::empty());
                    return Ok(0);
                }
            }
        }
        let length = buffer.len().min(self.unread.len());
        self.unread.copy_to_slice(&mut buffer[..length]);
        Ok(length)
    }
}
