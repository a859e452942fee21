//! Finds the CLI settings under which `init` would ignore a switch, or spread it to other projects.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Result, bail};

use super::modules::GO_SOURCE;
use crate::{plugin::platform, text_file};

const OWN_FILE: &str = "In the shell where you work on this project, you can also set TF_CLI_CONFIG_FILE to a file without it.";
const SHARED_CACHE: &str = "`init` would put polystack into that cache under the Go provider's name, where other projects would find it";

/// `mirror` is the project's own folder of providers.
pub fn check(mirror: &Path) -> Result<()> {
    if variable("TF_PLUGIN_CACHE_DIR").is_some() {
        bail!(
            "TF_PLUGIN_CACHE_DIR is set: {SHARED_CACHE}.\n\
             Unset it in the shell where you work on this project, and switch again."
        );
    }
    for name in ["TF_CLI_ARGS", "TF_CLI_ARGS_init"] {
        if variable(name).is_some_and(|args| args.to_string_lossy().contains("-plugin-dir")) {
            bail!(
                "{name} has -plugin-dir, so `init` would not look in this project for providers.\n\
                 Take it out, and switch again."
            );
        }
    }
    for file in files() {
        let text = text_file::read(&file, 1 << 20).unwrap_or_default();
        if let Some(problem) = problem(&text, mirror) {
            bail!("{} {problem}\n{OWN_FILE}", file.display());
        }
    }
    Ok(())
}

/// These files are in HCL's first syntax or in JSON, so they are searched and not parsed.
fn problem(text: &str, mirror: &Path) -> Option<String> {
    let text = without_comments(text);
    let overrides = text.split("dev_overrides").skip(1);
    let mut overrides = overrides.filter_map(|rest| rest.split('}').next());
    let folder = serde_json::Value::from(mirror.to_string_lossy()).to_string();
    if overrides.any(|block| block.to_lowercase().contains(GO_SOURCE)) {
        Some(format!(
            "has `dev_overrides` for {GO_SOURCE}, so the CLI would run that build.\nTake that line out, and switch again."
        ))
    } else if text.contains("plugin_cache_dir") {
        Some(format!(
            "sets `plugin_cache_dir`: {SHARED_CACHE}.\nTake that line out, and switch again."
        ))
    } else if text.contains("provider_installation") && !text.contains(&folder) {
        Some(format!(
            "has a `provider_installation` block, so `init` would not look in this project for providers.\n\
             Put this first in that block, and switch again:\n\n  filesystem_mirror {{\n    path = {folder}\n  }}\n"
        ))
    } else {
        None
    }
}

fn without_comments(text: &str) -> String {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some(first) = rest.chars().next() {
        let through = |end: &str| {
            let found = rest.get(1..).and_then(|tail| tail.find(end));
            found.map_or(rest.len(), |at| 1 + at + end.len())
        };
        let (length, is_comment) = match first {
            '"' => (through("\""), false),
            '#' => (through("\n"), true),
            '/' if rest.starts_with("//") => (through("\n"), true),
            '/' if rest.starts_with("/*") => (through("*/"), true),
            other => (other.len_utf8(), false),
        };
        let (piece, tail) = rest.split_at(length);
        kept += if is_comment { "\n" } else { piece };
        rest = tail;
    }
    kept
}

/// The files that either CLI reads.
fn files() -> Vec<PathBuf> {
    if let Some(named) = variable("TF_CLI_CONFIG_FILE").or_else(|| variable("TERRAFORM_CONFIG")) {
        return vec![named];
    }
    let own_folder = platform::user_mirror().and_then(|mirror| Some(mirror.parent()?.to_owned()));
    let home = own_folder.as_deref().and_then(Path::parent);
    let tofu_folder = variable("XDG_CONFIG_HOME").map(|folder| folder.join("opentofu"));
    let mut files = Vec::new();
    for name in [".tofurc", ".terraformrc", "tofu.rc", "terraform.rc"] {
        files.extend(home.map(|home| home.join(name)));
    }
    files.extend(tofu_folder.iter().map(|folder| folder.join("tofurc")));
    for folder in own_folder.iter().chain(&tofu_folder) {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        files.extend(entries.map(|entry| entry.path()).filter(|path| {
            let name = path.to_string_lossy();
            let is_setting = name.ends_with(".tfrc") || name.ends_with(".tfrc.json");
            // `login` writes this one, which holds only tokens.
            is_setting && !path.ends_with("credentials.tfrc.json")
        }));
    }
    files
}

pub fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name)
        .filter(|value| !value.is_empty())
        .map(PathBuf::from)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_settings_that_defeat_a_switch_are_named() {
        let ours = r#"filesystem_mirror { path = "/p/terraform.d/plugins" }"#;
        let overriding = |source| {
            format!(
                "provider_installation {{\n{ours}\ndev_overrides {{ \"{source}\" = \"/x\" }} }}"
            )
        };
        for (text, expected) in [
            ("disable_checkpoint = true # é", None),
            ("# plugin_cache_dir = \"/c\"\n// plugin_cache_dir", None),
            ("/*\nprovider_installation {}\n*/", None),
            (r#"x = "a/*/*" plugin_cache_dir = "/c""#, Some("cache")),
            ("provider_installation { direct {} }", Some("path = \"/p/")),
            (&overriding("some/other"), None),
            (&overriding(GO_SOURCE), Some("dev_overrides")),
        ] {
            let found = problem(text, Path::new("/p/terraform.d/plugins"));
            match (&found, expected) {
                (Some(found), Some(expected)) => assert!(found.contains(expected), "{found}"),
                _ => assert_eq!(found.as_deref(), expected, "{text}"),
            }
        }
    }
}
