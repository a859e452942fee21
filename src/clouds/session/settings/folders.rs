//! Where `clouds.yaml` is looked for.

use std::path::{Path, PathBuf};

use super::Environment;

/// The folders that openstacksdk searches, in its order. `system` is as in `std::env::consts::OS`.
pub fn usual(environment: &Environment, system: &str) -> Vec<PathBuf> {
    let under = |variable, rest| Some(Path::new(environment.get(variable)?).join(rest));
    let at_home = |rest| Some(environment.home()?.join(rest));
    let on_macos = |folder: Option<PathBuf>| folder.filter(|_| system == "macos");
    let users = [
        Some(".".into()),
        under("XDG_CONFIG_HOME", "openstack"),
        under("LOCALAPPDATA", "OpenStack/openstack"),
        at_home(".config/openstack"),
        under("SNAP_REAL_HOME", ".config/openstack"),
        on_macos(at_home("Library/Application Support/openstack")),
    ];
    let listed = std::env::split_paths(environment.get("XDG_CONFIG_DIRS").unwrap_or_default());
    let listed = listed.filter(|folder| folder.is_absolute());
    let sites = [
        on_macos(under("HOMEBREW_PREFIX", "share/openstack")),
        on_macos(Some("/Library/Application Support/openstack".into())),
        under("PROGRAMDATA", "OpenStack/openstack"),
        // Windows itself spells it so, and the snapshot of the environment keeps the case.
        under("ProgramData", "OpenStack/openstack"),
        Some("/etc/xdg/openstack".into()),
        Some("/etc/openstack".into()),
    ];
    (users.into_iter().flatten())
        .chain(listed.map(|folder| folder.join("openstack")))
        .chain(sites.into_iter().flatten())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_systems_own_folders_come_between_the_users_and_etc() {
        let cases = [
            (
                "macos",
                ("HOMEBREW_PREFIX", "/brew"),
                "/h/Library/Application Support/openstack, /brew/share/openstack, /Library/Application Support/openstack",
            ),
            ("windows", ("ProgramData", "C:"), "C:/OpenStack/openstack"),
            (
                "linux",
                ("XDG_CONFIG_DIRS", "/a:relative::/b"),
                "/a/openstack, /b/openstack",
            ),
        ];
        for (system, variable, own) in cases {
            let folders = usual(&Environment::from_iter([("HOME", "/h"), variable]), system);
            let folders: Vec<_> = folders.iter().map(|it| it.to_str().unwrap()).collect();
            assert_eq!(
                folders.join(", "),
                format!("., /h/.config/openstack, {own}, /etc/xdg/openstack, /etc/openstack")
            );
        }
    }
}
