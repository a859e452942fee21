//! Edits one provider's entry in the text of `.terraform.lock.hcl`, which the CLIs write in one layout.

use std::ops::Range;

use aws_lc_rs::digest::{SHA256, digest};
use base64::{Engine, prelude::BASE64_STANDARD};

use super::pins::GoVersion;

pub const LOCK_FILE: &str = ".terraform.lock.hcl";

/// The `h1:` checksum of a package that holds only this file.
pub fn checksum(file_name: &str, content: &[u8]) -> String {
    let listing = format!("{}  {file_name}\n", hex::encode(digest(&SHA256, content)));
    let sum = digest(&SHA256, listing.as_bytes());
    format!("h1:{}", BASE64_STANDARD.encode(sum))
}

pub fn entry<'a>(lock: &'a str, address: &str) -> Option<&'a str> {
    lock.get(span(lock, address)?)
}

pub fn version(entry: &str) -> Option<GoVersion> {
    let mut lines = entry.lines();
    let line = lines.find(|line| line.trim_start().starts_with("version"))?;
    GoVersion::parse(line.split('"').nth(1)?)
}

/// An entry that accepts `checksum`. It keeps the Go provider's checksums where it can, so that
/// the file still works for whoever has not switched.
pub fn accepting(old: Option<&str>, address: &str, chosen: GoVersion, checksum: &str) -> String {
    const LIST: &str = "hashes = [";
    match old {
        Some(old) if old.contains(checksum) => old.to_owned(),
        Some(old) if version(old) == Some(chosen) && old.contains(LIST) => {
            let newline = if old.contains('\r') { "\r\n" } else { "\n" };
            old.replacen(LIST, &format!("{LIST}{newline}    \"{checksum}\","), 1)
        }
        _ => format!(
            "provider \"{address}\" {{\n  version = \"{chosen}\"\n  {LIST}\n    \"{checksum}\",\n  ]\n}}"
        ),
    }
}

/// Replaces, adds or removes the entry, and leaves the rest as it is.
pub fn with_entry(lock: &str, address: &str, entry: Option<&str>) -> String {
    match (span(lock, address), entry) {
        (Some(span), Some(entry)) => format!("{}{entry}{}", &lock[..span.start], &lock[span.end..]),
        (Some(span), None) => {
            let (before, after) = (&lock[..span.start], &lock[span.end..]);
            let before = before.strip_suffix('\n').unwrap_or(before);
            format!("{before}{}", after.strip_prefix('\n').unwrap_or(after))
        }
        (None, Some(entry)) => format!("{lock}\n{entry}\n"),
        (None, None) => lock.to_owned(),
    }
}

pub fn has_entries(lock: &str) -> bool {
    lock.contains("provider \"")
}

fn span(lock: &str, address: &str) -> Option<Range<usize>> {
    let start = lock.find(&format!("provider \"{address}\""))?;
    Some(start..start + lock[start..].find('}')? + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_edit_is_taken_back_byte_for_byte() {
        let old = "provider \"a/b\" {\r\n  version = \"1.31.0\"\r\n  hashes = [\r\n    \"zh:go\",\r\n  ]\r\n}";
        let lock = format!("# Kept.\r\n\r\n{old}\r\n");
        for (address, chosen, keeps_go) in [
            ("a/b", "1.31.0", true),
            ("a/b", "1.48.0", false),
            ("c/d", "1.31.0", true),
        ] {
            let (before, chosen) = (entry(&lock, address), GoVersion::parse(chosen).unwrap());
            let new = accepting(before, address, chosen, "h1:ours");
            let edited = with_entry(&lock, address, Some(&new));
            assert_eq!(entry(&edited, address).and_then(version), Some(chosen));
            assert!(edited.contains("h1:ours"));
            assert_eq!(edited.contains("zh:go"), keeps_go);
            assert_eq!(with_entry(&edited, address, before), lock);
        }
    }
}
