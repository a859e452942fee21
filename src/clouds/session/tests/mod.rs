mod precedence;
mod regions;
mod signing_in;
mod urls;
mod versions;

use super::{ArgumentNames, Arguments, Environment, Session};

type Pairs<'a> = &'a [(&'a str, &'a str)];

/// A session with this `clouds.yaml`. The folder lives as long as the second value.
fn session(block: Pairs<'_>, variables: Pairs<'_>, clouds: &str) -> (Session, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("clouds.yaml");
    std::fs::write(&file, clouds).unwrap();
    let mut arguments = Arguments::new(ArgumentNames {
        source: Some("the arguments"),
        ..ArgumentNames::default()
    });
    for &(key, value) in block {
        match key {
            "cloud" => arguments.cloud = Some(value.into()),
            _ => arguments.set(key, value),
        }
    }
    let own_file = [("OS_CLIENT_CONFIG_FILE", file.to_str().unwrap())];
    let environment: Environment = own_file.iter().chain(variables).copied().collect();
    (Session::new(arguments, environment), folder)
}
