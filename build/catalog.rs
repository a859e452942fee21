//! Turns `catalog/` into the files that `src/catalog/embedded.rs` includes.
//!
//! They are JSON, one for each service, because the provider parses that far faster than YAML.

use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Map, Value, json};

type Object = Map<String, Value>;
type Result<T> = std::result::Result<T, Box<dyn Error>>;

const SERVICE_FILE: &str = "_service.yaml";

/// Keys that only `export` and moves read. Each gets a file of its own, so that a plan need not parse them.
const SECTIONS: [&str; 2] = ["export", "go"];

pub fn embed(source: &Path) -> Result<()> {
    println!("cargo::rerun-if-changed={}", source.display());
    let out = PathBuf::from(std::env::var("OUT_DIR")?).join("catalog");
    fs::create_dir_all(&out)?;
    let mut sections = SECTIONS.map(|key| (key, Object::new()));
    let (mut index, mut typed_names) = (String::new(), Vec::new());
    for (name, folder) in entries(source, Path::is_dir)? {
        let mut service = read(&folder.join(SERVICE_FILE))?;
        let groups = service.remove("groups").unwrap_or_default();
        let mut types = Object::new();
        for (type_name, file) in entries(&folder, is_type_file)? {
            let qualified = format!("{name}/{type_name}");
            let mut type_ = read(&file)?;
            add_groups(&mut type_, &groups)
                .map_err(|problem| format!("{}: {problem}", file.display()))?;
            type_.remove("law_exceptions"); // only the tests read it
            take_sections(&mut type_, &qualified, &mut sections);
            typed_names.extend(typed_name_row(&type_, &qualified));
            types.insert(type_name, type_.into());
        }
        take_sections(&mut service, &name, &mut sections);
        let aliases = service.entry("aliases").or_insert(json!([]));
        index += &format!(
            "ServiceFile {{ name: {name:?}, aliases: &{aliases}, text: include_str!(\"{name}.json\") }},\n"
        );
        service.insert("service".into(), name.as_str().into());
        service.insert("types".into(), types.into());
        write_json(&out.join(format!("{name}.json")), service)?;
    }
    for (key, section) in sections {
        write_json(&out.join(format!("_{key}.json")), section)?;
    }
    typed_names.sort();
    fs::write(out.join("services.rs"), format!("&[\n{index}]"))?;
    let typed_names = format!("&[\n{}]", typed_names.concat());
    Ok(fs::write(out.join("typed_names.rs"), typed_names)?)
}

/// A folder's entries with their names less any extension, sorted.
fn entries(folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if is_wanted(&path) && !name.starts_with('.') {
            found.push((name.into_owned(), path));
        }
    }
    found.sort();
    Ok(found)
}

fn is_type_file(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending == "yaml") && !path.ends_with(SERVICE_FILE)
}

fn read(file: &Path) -> Result<Object> {
    let named = |problem: &dyn Error| format!("{}: {problem}", file.display());
    let text = fs::read_to_string(file).map_err(|error| named(&error))?;
    let options = serde_saphyr::options! { strict_booleans: true, with_snippet: false };
    Ok(serde_saphyr::from_str_with_options(&text, options).map_err(|error| named(&error))?)
}

fn write_json(file: &Path, object: Object) -> Result<()> {
    Ok(fs::write(file, serde_json::to_vec(&object)?)?)
}

/// Replaces `use` with the attributes of the groups that it names.
fn add_groups(type_: &mut Object, groups: &Value) -> Result<()> {
    let used: Vec<String> = serde_json::from_value(type_.remove("use").unwrap_or(json!([])))
        .map_err(|_| "`use` must be a list of names")?;
    let path = (type_.get("path").and_then(Value::as_str).unwrap_or("")).to_owned();
    for name in used {
        let group = (groups.get(&name)).ok_or(format!("{SERVICE_FILE} has no group `{name}`"))?;
        let shared: Object = serde_json::from_str(&group.to_string().replace("$path", &path))?;
        let attributes = type_.entry("attributes").or_insert(json!({}));
        let attributes = (attributes.as_object_mut()).ok_or("`attributes` must be a map")?;
        for (key, attribute) in shared {
            if attributes.insert(key.clone(), attribute).is_some() {
                return Err(format!("`{key}` is in the group `{name}` too").into());
            }
        }
    }
    Ok(())
}

fn take_sections(from: &mut Object, owner: &str, sections: &mut [(&str, Object)]) {
    for (key, section) in sections {
        section.extend(from.remove(*key).map(|rules| (owner.to_owned(), rules)));
    }
}

fn typed_name_row(type_: &Object, qualified: &str) -> Option<String> {
    let typed_name = type_.get("typed_name")?;
    let is_readable = (type_.get("operations").and_then(Value::as_array))
        .is_none_or(|all| all.iter().any(|one| one == "read" || one == "list"));
    Some(format!("({typed_name}, {qualified:?}, {is_readable}),\n"))
}
