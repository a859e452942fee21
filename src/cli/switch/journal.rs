//! What a switch has changed in a project, so that it can be taken back.

use std::{
    collections::BTreeMap,
    fs, io,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use super::lock_file::{self, LOCK_FILE};

const FOLDER: &str = "terraform.d/polystack-switch";
const FILE: &str = "journal.json";

/// It is written before anything else, so an undo also mends a switch that was interrupted.
#[derive(Default, Serialize, Deserialize)]
pub struct SwitchJournal {
    pub had_lock_file: bool,
    /// The lock file's earlier entry, by provider address.
    pub lock_entries: BTreeMap<String, Option<String>>,
    /// The folders that now hold polystack, relative to the project, and whether each existed.
    pub folders: Vec<(PathBuf, bool)>,
}

impl SwitchJournal {
    pub fn read(project: &Path) -> Result<Option<Self>> {
        let path = project.join(FOLDER).join(FILE);
        let unreadable = || format!("cannot read {}", path.display());
        read_if_present(&path)?
            .map(|text| serde_json::from_str(&text).with_context(unreadable))
            .transpose()
    }

    /// Records the switch, and moves aside what the folders hold.
    pub fn begin(&self, project: &Path) -> Result<()> {
        self.check_inside(project)?;
        let own = project.join(FOLDER);
        fs::create_dir_all(&own).with_context(|| format!("cannot create {}", own.display()))?;
        write(&own.join(".gitignore"), "*\n")?;
        write(&own.join(FILE), &serde_json::to_string_pretty(self)?)?;
        for (index, (folder, existed)) in self.folders.iter().enumerate() {
            if *existed {
                rename(&project.join(folder), &own.join(index.to_string()))?;
            }
        }
        Ok(())
    }

    pub fn undo(&self, project: &Path) -> Result<()> {
        self.check_inside(project)?;
        let own = project.join(FOLDER);
        for (index, (folder, existed)) in self.folders.iter().enumerate() {
            let (folder, saved) = (project.join(folder), own.join(index.to_string()));
            // Without a saved copy, what existed was never moved aside, or is back already.
            if !existed || saved.exists() {
                remove(&folder, project)?;
            }
            if saved.exists() {
                rename(&saved, &folder)?;
            }
        }

        let path = project.join(LOCK_FILE);
        let mut lock = read_if_present(&path)?.unwrap_or_default();
        for (address, entry) in &self.lock_entries {
            lock = lock_file::with_entry(&lock, address, entry.as_deref());
        }
        if self.had_lock_file || lock_file::has_entries(&lock) {
            write(&path, &lock)?;
        } else if path.exists() {
            fs::remove_file(&path).with_context(|| format!("cannot remove {}", path.display()))?;
        }
        remove(&own, project)
    }

    fn check_inside(&self, project: &Path) -> Result<()> {
        let folders = self.folders.iter().map(|(folder, _)| folder.as_path());
        for path in folders.chain([Path::new(FOLDER), Path::new(LOCK_FILE)]) {
            if !is_inside(&project.join(path), project) {
                bail!(
                    "{} leads out of the project's folder, where `switch` changes nothing.\n\
                     Put a copy in place of the link, and try again.",
                    project.join(path).display()
                );
            }
        }
        Ok(())
    }
}

/// Whether the path is in the project once links are followed. It need not exist.
pub fn is_inside(path: &Path, project: &Path) -> bool {
    let real = path.ancestors().find_map(|path| path.canonicalize().ok());
    let project = project.canonicalize();
    matches!((real, project), (Some(real), Ok(project)) if real.starts_with(&project))
}

pub fn read_if_present(path: &Path) -> Result<Option<String>> {
    match fs::read_to_string(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read
            .map(Some)
            .with_context(|| format!("cannot read {}", path.display())),
    }
}

pub fn write(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {}", path.display()))
}

fn rename(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::rename(from, to))
        .with_context(|| format!("cannot move {} to {}", from.display(), to.display()))
}

/// Removes a folder, and the parents that this leaves empty.
fn remove(folder: &Path, project: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)
            .with_context(|| format!("cannot remove {}", folder.display()))?;
    }
    let parents = folder.ancestors().skip(1);
    for parent in parents.take_while(|parent| *parent != project) {
        if fs::remove_dir(parent).is_err() {
            break;
        }
    }
    Ok(())
}
