//! Writing files without overwriting any.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};

pub fn require_absent(folder: &Path, names: impl IntoIterator<Item = String>) -> Result<()> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is not a folder. Name another with --out.",
        folder.display()
    );
    let mut taken: Vec<String> = names.into_iter().collect();
    taken.retain(|name| folder.join(name).symlink_metadata().is_ok());
    ensure!(
        taken.is_empty(),
        "{} already holds {}, and export overwrites nothing. Name another folder with --out.",
        folder.display(),
        taken.join(", ")
    );
    Ok(())
}

pub fn write_new(folder: &Path, files: &BTreeMap<String, String>) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    for (name, text) in files {
        let path = folder.join(name);
        File::create_new(&path)
            .and_then(|mut file| file.write_all(text.as_bytes()))
            .with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(())
}
