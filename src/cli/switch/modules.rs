//! Finds what a root module and its children require of the Go provider.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail};
use serde_json::Value as Json;

use crate::text_file;

pub const GO_SOURCE: &str = "terraform-provider-openstack/openstack";
const LARGEST_FILE: usize = 64 << 20;
const DEEPEST_MODULE: usize = 32;

#[derive(Default)]
pub struct GoRequirements {
    /// Whether any module names the Go provider's source.
    pub is_required: bool,
    /// Each `version` argument, with the file that holds it.
    pub constraints: Vec<(String, PathBuf)>,
}

/// `data` is the CLI's working folder, where `get` and `init` put remote modules.
pub fn requirements(root: &Path, data: &Path) -> Result<GoRequirements> {
    let manifest = fs::read(data.join("modules/modules.json")).unwrap_or_default();
    let manifest: Json = serde_json::from_slice(&manifest).unwrap_or_default();
    let fetched = each(&manifest["Modules"])
        .filter_map(|module| Some((module["Key"].as_str()?, root.join(module["Dir"].as_str()?))))
        .collect();
    let mut found = GoRequirements::default();
    visit(root, &[], &fetched, &mut found)?;
    Ok(found)
}

fn visit(
    folder: &Path,
    calls: &[&str],
    fetched: &BTreeMap<&str, PathBuf>,
    found: &mut GoRequirements,
) -> Result<()> {
    if calls.len() > DEEPEST_MODULE {
        bail!("the module in {} calls itself", folder.display());
    }
    let files = read_module(folder)?;
    // A later file's entry takes the place of an earlier one's, as an override file's does.
    let (mut required, mut sources) = (BTreeMap::new(), BTreeMap::new());
    for (path, body) in &files {
        for settings in each(&body["terraform"]) {
            for (name, entry) in labelled(&settings["required_providers"]) {
                required.insert(name, (entry, path));
            }
        }
        for (name, call) in labelled(&body["module"]) {
            sources.extend(call["source"].as_str().map(|source| (name, source)));
        }
    }

    required.retain(|_, (entry, _)| entry["source"].as_str().is_some_and(is_go_source));
    found.is_required |= !required.is_empty();
    let provider_blocks = files.iter().flat_map(|(path, body)| {
        labelled(&body["provider"])
            .filter(|(name, _)| required.contains_key(name))
            .map(move |(_, block)| (block, path))
    });
    for (entry, path) in required.values().copied().chain(provider_blocks) {
        let constraint = entry["version"].as_str();
        found
            .constraints
            .extend(constraint.map(|text| (text.to_owned(), path.clone())));
    }

    for (name, source) in sources {
        let calls = [calls, &[name]].concat();
        let key = calls.join(".");
        let child = if source.starts_with("./") || source.starts_with("../") {
            folder.join(source)
        } else {
            fetched.get(key.as_str()).cloned().with_context(|| {
                format!(
                    "the module `{key}` is not downloaded yet; run `tofu get` or `terraform get`"
                )
            })?
        };
        visit(&child, &calls, fetched, found)?;
    }
    Ok(())
}

/// Each configuration file in its JSON form, with override files last.
fn read_module(folder: &Path) -> Result<Vec<(PathBuf, Json)>> {
    let mut files = Vec::new();
    let unreadable = |path: &Path| format!("cannot read {}", path.display());
    for entry in fs::read_dir(folder).with_context(|| unreadable(folder))? {
        let path = entry.with_context(|| unreadable(folder))?.path();
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let plain = name.strip_suffix(".json").unwrap_or(&name);
        let Some((stem, "tf" | "tofu")) = plain.rsplit_once('.') else {
            continue;
        };
        if name.starts_with('.') || !path.is_file() {
            continue;
        }
        let text = text_file::read(&path, LARGEST_FILE).with_context(|| unreadable(&path))?;
        let body: Json = if plain == name {
            hcl::from_str(&text.replace("\r\n", "\n")).with_context(|| unreadable(&path))?
        } else {
            serde_json::from_str(&text).with_context(|| unreadable(&path))?
        };
        let is_override = stem == "override" || stem.ends_with("_override");
        files.push(((is_override, path.clone()), body));
    }
    files.sort_by(|(one, _), (other, _)| one.cmp(other));
    let files = files.into_iter();
    Ok(files.map(|((_, path), body)| (path, body)).collect())
}

fn is_go_source(source: &str) -> bool {
    let source = source.to_lowercase();
    let host = source.strip_suffix(GO_SOURCE);
    host.is_some_and(|host| {
        host.is_empty() || crate::plugin::REGISTRY_HOSTS.contains(&host.trim_end_matches('/'))
    })
}

/// In JSON, a block that is repeated is a list.
fn each(blocks: &Json) -> impl Iterator<Item = &Json> {
    match blocks {
        Json::Array(several) => several.iter(),
        one => std::slice::from_ref(one).iter(),
    }
}

fn labelled(blocks: &Json) -> impl Iterator<Item = (&str, &Json)> {
    each(blocks)
        .filter_map(Json::as_object)
        .flatten()
        .flat_map(|(label, bodies)| each(bodies).map(move |body| (label.as_str(), body)))
}
