//! The checksum of a local file, in constant memory.

use std::fs::File;
use std::io::{BufRead, BufReader, ErrorKind};

use anyhow::{Context, Result};
use aws_lc_rs::digest::{self, SHA256};

/// `None` if there is no such file.
pub fn of_file(path: &str) -> Result<Option<String>> {
    let hash = |file: File| -> std::io::Result<String> {
        let (mut reader, mut hasher) = (
            BufReader::with_capacity(1 << 18, file),
            digest::Context::new(&SHA256),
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
