//! Reads the files that users write.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

/// The text of a file of at most `limit` bytes: UTF-8, or UTF-16 with a byte order mark, as
/// PowerShell saves it.
pub fn read(path: &Path, limit: usize) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?
        .take(limit as u64 + 1)
        .read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(io::Error::other(format!(
            "it is larger than {} MiB",
            limit >> 20
        )));
    }
    match encoding_rs::UTF_8.decode(&bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err(io::Error::other("it is not UTF-8 text; save it as UTF-8")),
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_marked_encoding_is_read_and_a_guess_is_never_made() {
        let read = |bytes: &[u8]| {
            let file = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&file, bytes).unwrap();
            super::read(file.path(), 1 << 20).map_err(|error| error.to_string())
        };
        for saved in [
            &b"p\xc3\xa4"[..],
            b"\xef\xbb\xbfp\xc3\xa4",
            b"\xff\xfep\0\xe4\0",
        ] {
            assert_eq!(read(saved).unwrap(), "pä");
        }
        assert!(read(b"p\xe4").unwrap_err().contains("save it as UTF-8"));
        assert!(read(&vec![b' '; 1 << 20]).is_ok());
        assert!(
            read(&vec![b' '; (1 << 20) + 1])
                .unwrap_err()
                .contains("1 MiB")
        );
    }
}
