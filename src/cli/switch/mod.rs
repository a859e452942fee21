//! `switch`: makes one project run this binary under the Go provider's own address.
//!
//! Both CLIs take a provider from `terraform.d/plugins` in the working folder before any registry.

mod cli_config;
mod journal;
mod lock_file;
mod modules;
mod pins;

use std::{
    env::consts::EXE_SUFFIX,
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};

use super::install;
use crate::plugin::{REGISTRY_HOSTS, platform};
use journal::SwitchJournal;
use lock_file::LOCK_FILE;
use modules::GO_SOURCE;
use pins::{GoVersion, VersionPin};

const MIRROR: &str = "terraform.d/plugins";

#[derive(clap::Args)]
pub struct SwitchArgs {
    /// The root module's folder
    #[arg(default_value = ".")]
    dir: PathBuf,

    /// Go back to the Go provider, and restore what the switch changed
    #[arg(long)]
    undo: bool,
}

pub fn run(args: SwitchArgs) -> Result<()> {
    let project = std::path::absolute(&args.dir)?;
    if !project.is_dir() {
        bail!("{} is not a folder", project.display());
    }
    let data = project.join(cli_config::variable("TF_DATA_DIR").unwrap_or(".terraform".into()));
    let report = if args.undo {
        undo(&project, &data)?
    } else {
        switch(&project, &data)?
    };
    Ok(io::stdout().write_all(report.as_bytes())?)
}

/// Returns what to tell the user. `data` is the folder that `init` fills.
fn switch(project: &Path, data: &Path) -> Result<String> {
    cli_config::check(&project.join(MIRROR))?;
    let binary = std::env::current_exe().context("cannot find this program's own file")?;
    let bytes = fs::read(&binary).with_context(|| format!("cannot read {}", binary.display()))?;
    let lock_path = project.join(LOCK_FILE);
    let addresses = REGISTRY_HOSTS.map(|host| format!("{host}/{GO_SOURCE}"));
    let lock = journal::read_if_present(&lock_path)?.unwrap_or_default();
    let locked = addresses
        .iter()
        .find_map(|address| lock_file::entry(&lock, address).and_then(lock_file::version));
    let version = choose_version(project, data, locked)?;
    if let Some(earlier) = SwitchJournal::read(project)? {
        earlier.undo(project)?;
    }

    let lock = journal::read_if_present(&lock_path)?;
    let mut journal = SwitchJournal {
        had_lock_file: lock.is_some(),
        ..SwitchJournal::default()
    };
    let mut lock = lock.unwrap_or_default();
    let is_locked = (addresses.iter()).any(|address| lock_file::entry(&lock, address).is_some());
    let file = format!("terraform-provider-openstack_v{version}{EXE_SUFFIX}");
    let checksum = lock_file::checksum(&file, &bytes);
    let (mut due, mut needs_init) = (Vec::new(), true);
    for address in addresses {
        let old = lock_file::entry(&lock, &address).map(str::to_owned);
        // A lock file shows which CLI the project uses. `init` would drop the other's entry.
        if old.is_some() || !is_locked {
            let new = lock_file::accepting(old.as_deref(), &address, version, &checksum);
            lock = lock_file::with_entry(&lock, &address, Some(&new));
        }
        due.push(Path::new(MIRROR).join(&address));
        if let Some(installed) = installed_folder(project, data, &address) {
            let exists = project.join(&installed).exists();
            if exists && old.is_some() {
                needs_init = false;
                due.push(installed.clone());
            }
            journal.folders.push((installed, exists));
        }
        let mirrored = Path::new(MIRROR).join(&address);
        let exists = project.join(&mirrored).exists();
        journal.folders.push((mirrored, exists));
        journal.lock_entries.insert(address, old);
    }

    journal.begin(project)?;
    let mut source = None;
    for folder in due.iter().map(|folder| project.join(folder)) {
        let package = folder.join(version.to_string()).join(platform::name());
        let target = package.join(&file);
        match &source {
            None => install::copy(&binary, &target),
            Some(first) => fs::create_dir_all(&package)
                .and_then(|()| fs::hard_link(first, &target))
                .or_else(|_| install::copy(&binary, &target)),
        }
        .with_context(|| format!("cannot write {}", target.display()))?;
        journal::write(&folder.join(".gitignore"), "*\n")?;
        source = Some(target);
    }
    journal::write(&lock_path, &lock)?;

    let next = if needs_init {
        "In that folder, run `tofu init` or `terraform init`, and then `plan`."
    } else {
        "In that folder, run `tofu plan` or `terraform plan`."
    };
    Ok(format!(
        "{place} now uses polystack as {GO_SOURCE} {version}.\n\n  \
         {MIRROR} holds a copy of this program under that name.\n  \
         {LOCK_FILE} accepts its checksum.\n\n\
         {next} `init` does not find the copy under -chdir.\n\
         `switch --undo` goes back to the Go provider.\n",
        place = project.display(),
    ))
}

fn undo(project: &Path, data: &Path) -> Result<String> {
    let place = project.display();
    let Some(journal) = SwitchJournal::read(project)? else {
        return Ok(format!(
            "{place} is not switched, so nothing was changed.\n"
        ));
    };
    journal.undo(project)?;
    let is_installed = REGISTRY_HOSTS.iter().any(|host| {
        let installed = installed_folder(project, data, &format!("{host}/{GO_SOURCE}"));
        installed.is_some_and(|folder| project.join(folder).exists())
    });
    let next = if is_installed {
        String::new()
    } else if journal::is_inside(data, project) {
        "Run `tofu init` or `terraform init` to install it.\n".to_owned()
    } else {
        let providers = data.join("providers");
        format!("Delete {}, and run `init`.\n", providers.display())
    };
    Ok(format!("{place} uses the Go provider again.\n{next}"))
}

/// Where `init` installs the provider, relative to the project, unless that is outside it.
fn installed_folder(project: &Path, data: &Path, address: &str) -> Option<PathBuf> {
    let folder = data.join("providers").join(address);
    let relative = folder.strip_prefix(project).ok()?;
    journal::is_inside(&folder, project).then(|| relative.to_owned())
}

fn choose_version(project: &Path, data: &Path, locked: Option<GoVersion>) -> Result<GoVersion> {
    let found = match (modules::requirements(project, data), locked) {
        // `init` chose the locked version with every module in hand.
        (Err(_), Some(locked)) => return Ok(locked),
        (found, _) => found?,
    };
    if !found.is_required && locked.is_none() {
        bail!(
            "no module in {} has the source \"{GO_SOURCE}\" in its `required_providers`.\n\
             Name the root module's folder: `switch DIR`.",
            project.display()
        );
    }
    let (mut pins, mut listed) = (Vec::new(), String::new());
    for (constraint, file) in &found.constraints {
        let line = format!("\"{constraint}\" in {}", file.display());
        let read = VersionPin::parse_all(constraint);
        pins.extend(read.with_context(|| format!("cannot read the version {line}"))?);
        listed += &format!("\n  {line}");
    }
    pins::choose(&pins, locked)
        .with_context(|| format!("no version of {GO_SOURCE} meets all of these:{listed}"))
}
