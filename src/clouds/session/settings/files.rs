//! Finds the configuration files, and one cloud in them.

use std::path::{Path, PathBuf};

use super::layer::Layer;
use super::yaml::{Entry, File, Region};
use super::{ArgumentNames, Arguments, Environment, folders};
use crate::http::{Error, Result};
use crate::text_file;

const LARGEST_FILE: usize = 8 << 20;

/// A cloud's entry with `secure.yaml` merged in, and its profile.
pub struct Cloud {
    pub entry: Layer,
    pub profile: Layer,
    pub regions: Vec<Region>,
}

pub struct Files {
    folders: Vec<PathBuf>,
    clouds: Option<(PathBuf, File)>,
    secure: Option<(PathBuf, File)>,
    argument_names: ArgumentNames,
}

impl Files {
    pub fn find(arguments: &Arguments, environment: &Environment) -> Result<Self> {
        let named = (arguments.clouds_file.as_deref())
            .or(environment.get("OS_CLIENT_CONFIG_FILE"))
            .map(|path| environment.path(path));
        let beside = named.as_deref().and_then(Path::parent).map(Path::to_owned);
        let mut folders = Vec::from_iter(beside);
        folders.extend(folders::usual(environment, std::env::consts::OS));
        let secure = environment
            .get("OS_CLIENT_SECURE_FILE")
            .map(|path| environment.path(path));
        Ok(Self {
            clouds: named
                .or_else(|| first_in(&folders, "clouds"))
                .map(read)
                .transpose()?,
            secure: secure
                .or_else(|| first_in(&folders, "secure"))
                .map(read)
                .transpose()?,
            folders,
            argument_names: arguments.names,
        })
    }

    pub fn names(&self) -> Vec<&str> {
        self.clouds
            .iter()
            .flat_map(|(_, file)| file.names())
            .collect()
    }

    pub fn cloud(mut self, name: &str) -> Result<Cloud> {
        let found: Vec<_> = [&mut self.clouds, &mut self.secure]
            .into_iter()
            .flatten()
            .filter_map(|(path, file)| Some((path.display().to_string(), file.take(name)?)))
            .collect();
        if found.is_empty() {
            return Err(self.no_such_cloud(name));
        }
        let paths: Vec<_> = found.iter().map(|(path, _)| path.as_str()).collect();
        let mut entry = Layer::new(format!("the cloud {name:?} in {}", paths.join(" and ")));
        let mut regions = Vec::new();
        for (_, part) in found {
            entry.overlay(part.settings);
            if !part.regions.is_empty() {
                regions = part.regions;
            }
        }
        let profile = entry
            .get("profile")
            .map(|profile| self.profile(profile, &entry))
            .transpose()?
            .unwrap_or_default();
        Ok(Cloud {
            entry,
            profile: profile.settings,
            regions: if regions.is_empty() {
                profile.regions
            } else {
                regions
            },
        })
    }

    fn profile(&self, name: &str, entry: &Layer) -> Result<Entry> {
        let own = first_in(&self.folders, "clouds-public")
            .map(read)
            .transpose()?;
        let mut built_in = File::parse(include_str!("profiles.yaml")).unwrap_or_default();
        let problem = if built_in.is_closed(name) {
            "whose cloud has shut down"
        } else {
            "which is not built in or in clouds-public.yaml"
        };
        match own.and_then(|(_, mut file)| file.take(name)).or_else(|| built_in.take(name)) {
            Some(mut profile) => {
                profile.settings.origin = format!("the profile {name:?}");
                Ok(profile)
            }
            // Another tool's profile does no harm to an entry that is complete without it.
            None if entry.has("auth_url") => Ok(Entry::default()),
            None => Err(Error::setup(format!("{} uses the profile {name:?}, {problem}", entry.origin))
                .with_next_step("Give the entry an auth.auth_url, or define the profile under public-clouds in clouds-public.yaml.")),
        }
    }

    fn no_such_cloud(&self, name: &str) -> Error {
        let problem = match &self.clouds {
            Some((path, _)) if self.names().is_empty() => format!(
                "{} has no entries under a top-level \"clouds:\"",
                path.display()
            ),
            Some((path, _)) => format!("{} has only: {}", path.display(), self.names().join(", ")),
            None => {
                let folders: Vec<_> = self
                    .folders
                    .iter()
                    .map(|folder| folder.display().to_string())
                    .collect();
                format!("there is no clouds.yaml in {}", folders.join(", "))
            }
        };
        let ArgumentNames {
            cloud, clouds_file, ..
        } = self.argument_names;
        Error::setup(format!("the cloud {name:?} was not found: {problem}")).with_next_step(
            format!("Correct {cloud}, or name another file with {clouds_file}."),
        )
    }
}

fn first_in(folders: &[PathBuf], stem: &str) -> Option<PathBuf> {
    let mut candidates = folders.iter().flat_map(|folder| {
        ["yaml", "yml", "json"].map(|ending| folder.join(format!("{stem}.{ending}")))
    });
    candidates.find(|path| path.is_file())
}

fn read(path: PathBuf) -> Result<(PathBuf, File)> {
    let parsed = text_file::read(&path, LARGEST_FILE)
        .map_err(|error| error.to_string())
        .and_then(|text| File::parse(&text));
    match parsed {
        Ok(file) => Ok((path, file)),
        Err(problem) => Err(Error::setup(format!(
            "cannot read {}: {problem}",
            path.display()
        ))),
    }
}
