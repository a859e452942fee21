//! `install`: copies this binary into the user's implied local mirror.

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use crate::{
    plugin::{REGISTRY_HOSTS, platform},
    provider::SOURCE,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
/// Under this name the binary serves the Go OpenStack provider's schemas.
const STAND_IN: &str = "polystack/openstack";

#[derive(clap::Args)]
pub struct InstallArgs {
    /// Replace a different build of this version; lock files that name the old one need mending
    #[arg(long)]
    force: bool,

    /// The mirror to install into, in place of the one that the CLIs search by themselves
    #[arg(long, value_name = "DIR")]
    mirror: Option<PathBuf>,
}

pub fn run(args: InstallArgs) -> Result<()> {
    let mirror = args
        .mirror
        .or_else(platform::user_mirror)
        .context("cannot find your home folder; name a folder with --mirror")?;
    let binary = std::env::current_exe().context("cannot find this program's own file")?;
    let report = install(&binary, &std::path::absolute(mirror)?, args.force)?;
    Ok(io::stdout().write_all(report.as_bytes())?)
}

/// Returns what to tell the user.
fn install(binary: &Path, mirror: &Path, force: bool) -> Result<String> {
    let bytes = fs::read(binary).with_context(|| format!("cannot read {}", binary.display()))?;
    let mut due = Vec::new();
    let mut replaces = false;
    for target in destinations(mirror) {
        match fs::read(&target) {
            Ok(installed) if installed == bytes => continue,
            Ok(_) => replaces = true,
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                return Err(error).with_context(|| format!("cannot read {}", target.display()));
            }
        }
        due.push(target);
    }

    let place = mirror.display();
    let mend = format!(
        "in each module that uses it, run (or the same with terraform):\n\n  tofu providers lock -fs-mirror=\"{place}\" {SOURCE}\n  tofu init\n\n\
         In a module that uses {STAND_IN}, name that source."
    );
    if replaces && !force {
        bail!(
            "a different build of {SOURCE} {VERSION} is installed in {place}, and lock files hold its checksum.\n\
             Run `install --force` to replace it. Then, {mend}"
        );
    }
    for target in &due {
        copy(binary, target).with_context(|| format!("cannot write {}", target.display()))?;
    }
    if replaces {
        return Ok(format!(
            "Replaced {SOURCE} {VERSION} in {place}.\nLock files hold the old checksum, so {mend}\n"
        ));
    }
    let done = if due.is_empty() {
        "is already"
    } else {
        "is now"
    };
    Ok(format!(
        "{SOURCE} {VERSION} {done} installed in {place}.\n\
         Put this in a module, then run `tofu init` or `terraform init`:\n\n\
         terraform {{\n  required_providers {{\n    polystack = {{ source = \"{SOURCE}\" }}\n  }}\n}}\n\n\
         A module written for the Go OpenStack provider needs only this source, with no `version`:\n\n    \
         openstack = {{ source = \"{STAND_IN}\" }}\n\n\
         A module that has used an earlier version keeps it until you run `init -upgrade`.\n"
    ))
}

/// One file for each of the two names, on each CLI's registry.
fn destinations(mirror: &Path) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for source in [SOURCE, STAND_IN] {
        let name = source.rsplit('/').next().unwrap_or(source);
        let file = format!("terraform-provider-{name}_v{VERSION}{EXE_SUFFIX}");
        for host in REGISTRY_HOSTS {
            let version = mirror.join(host).join(source).join(VERSION);
            files.push(version.join(platform::name()).join(&file));
        }
    }
    files
}

/// Copies by renaming, so that a run of the CLI never starts half a binary.
pub fn copy(binary: &Path, target: &Path) -> io::Result<()> {
    let folder = target.parent().unwrap_or(target);
    fs::create_dir_all(folder)?;
    // Beside the platform's folder: anything left inside it would change the checksum.
    let staged =
        tempfile::NamedTempFile::new_in(folder.parent().unwrap_or(folder))?.into_temp_path();
    fs::copy(binary, &staged)?;
    Ok(staged.persist(target)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_bytes_replace_an_installed_version_only_by_force() {
        let folder = tempfile::tempdir().unwrap();
        let (binary, mirror) = (folder.path().join("binary"), folder.path().join("mirror"));
        let files = destinations(&mirror);
        let installed = || Vec::from_iter(files.iter().map(|file| fs::read_to_string(file).ok()));
        let all = |text: &str| vec![Some(text.to_owned()); 4];

        fs::write(&binary, "one").unwrap();
        assert!(
            install(&binary, &mirror, false)
                .unwrap()
                .contains("is now installed")
        );
        assert!(
            install(&binary, &mirror, false)
                .unwrap()
                .contains("is already installed")
        );
        assert_eq!(installed(), all("one"));

        fs::write(&binary, "two").unwrap();
        fs::remove_file(&files[0]).unwrap();
        assert!(
            install(&binary, &mirror, false)
                .unwrap_err()
                .to_string()
                .contains("--force")
        );
        assert_eq!(
            installed()[..2],
            [None, Some("one".to_owned())],
            "a refusal writes nothing"
        );

        assert!(
            install(&binary, &mirror, true)
                .unwrap()
                .contains("providers lock -fs-mirror=")
        );
        assert_eq!(installed(), all("two"));
    }
}
