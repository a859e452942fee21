//! `types`: lists the built-in catalogue, offline.

use std::io::{self, Write};

use crate::catalog::{Access, Catalog, LookupError, Operation, TypeRef, ValueType};

#[derive(clap::Args)]
pub struct Args {
    /// A service, to list its types, or one type, to list its attributes
    #[arg(value_name = "SERVICE[/TYPE]")]
    name: Option<String>,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let text = describe(args.name.as_deref())?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn describe(name: Option<&str>) -> Result<String, LookupError> {
    let catalog = Catalog::default();
    let services = match name.map(|name| name.trim_end_matches('/')) {
        Some(name) if name.contains('/') => return Ok(details(&catalog.qualified(name)?)),
        Some(service) => {
            catalog
                .service(service)
                .map_err(|error| with_owners(&catalog, error))?;
            vec![service]
        }
        None => catalog.service_names(),
    };
    let mut rows = vec![["TYPE", "USE", "PROOF"].map(String::from)];
    for service in services {
        let row = |type_: &TypeRef| [type_.to_string(), usage(type_).into(), proof(type_).into()];
        rows.extend(catalog.types_of(service)?.iter().map(row));
    }
    Ok(table(&rows))
}

/// Points from a type that was given without its service to the services that have it.
fn with_owners(catalog: &Catalog, mut error: LookupError) -> LookupError {
    if let LookupError::Service { given, hint } = &mut error {
        let owners: Vec<String> = (catalog.service_names().into_iter())
            .filter_map(|service| Some(catalog.type_ref(service, given).ok()?.to_string()))
            .collect();
        if !owners.is_empty() {
            *hint = format!("Did you mean {}?", owners.join(" or "));
        }
    }
    error
}

fn details(type_: &TypeRef) -> String {
    let mut text = format!("{type_}: {}, {}\n", usage(type_), proof(type_));
    if !type_.aliases.is_empty() {
        text += &format!("Also called: {}\n", type_.aliases.join(", "));
    }
    if type_.is_manageable() && !type_.allows(Operation::Delete) {
        text += "Destroy leaves it as it is.\n";
    }
    for form in import_forms(type_) {
        text += &format!("Import id: {form}\n");
    }
    if let Some(name) = (type_.name_attribute()).filter(|name| !["name", "id"].contains(name)) {
        text += &format!("Its {name} serves as its name.\n");
    }
    for (name, action) in &type_.actions {
        text += &format!("Action {name}: {}", action.description);
        if !action.inputs.is_empty() {
            text += &format!(
                " Inputs: {}.",
                Vec::from_iter(action.inputs.keys().cloned()).join(", ")
            );
        }
        text.push('\n');
    }
    let mut rows = vec![["ATTRIBUTE", "TYPE", "NOTES", "OTHER NAMES"].map(String::from)];
    for (name, attribute) in &type_.attributes {
        let others = attribute.aliases.iter().chain(&attribute.wire);
        let others: Vec<&str> = others
            .filter(|other| !type_.attributes.contains_key(*other))
            .map(String::as_str)
            .collect();
        let value_type = type_name(attribute.value_type).into();
        rows.push([
            name.clone(),
            value_type,
            notes(type_, name),
            others.join(", "),
        ]);
    }
    text + "\n" + &table(&rows)
}

fn usage(type_: &TypeRef) -> &'static str {
    match (type_.is_manageable(), type_.is_readable()) {
        (false, false) => "none",
        (false, true) => "data source",
        (true, false) => "resource (an action)",
        (true, true) if type_.allows(Operation::Create) => "resource",
        (true, true) => "resource (adopts)",
    }
}

fn proof(type_: &TypeRef) -> &'static str {
    if type_.verified {
        "verified"
    } else {
        "derived only"
    }
}

fn import_forms(type_: &TypeRef) -> Vec<String> {
    if type_.is_manageable() && type_.is_readable() {
        type_.import_forms()
    } else {
        Vec::new()
    }
}

fn type_name(value_type: ValueType) -> &'static str {
    match value_type {
        ValueType::Any => "any",
        ValueType::String => "string",
        ValueType::Int => "int",
        ValueType::Number => "number",
        ValueType::Bool => "bool",
        ValueType::List => "list",
        ValueType::Set => "set",
        ValueType::Map => "map",
        ValueType::Object => "object",
    }
}

fn notes(type_: &TypeRef, name: &str) -> String {
    let attribute = type_.attribute(name);
    let all = [
        (attribute.required, "required"),
        (attribute.access == Access::ReadOnly, "read-only"),
        (
            type_.is_manageable() && type_.is_create_only(name),
            "create-only",
        ),
        (attribute.secret, "secret"),
        (!attribute.secret_keys.is_empty(), "partly secret"),
        (attribute.never_returned, "never returned"),
    ];
    let mut notes: Vec<String> = all
        .into_iter()
        .filter_map(|(holds, note)| holds.then_some(note.to_owned()))
        .collect();
    let oldest_form = std::iter::successors(Some(attribute), |form| form.before.as_deref()).last();
    notes.extend(oldest_form.and_then(|form| Some(format!("from {}", form.since?))));
    notes.extend(
        attribute
            .removed_in
            .map(|version| format!("below {version}")),
    );
    notes.join(", ")
}

fn table<const COLUMNS: usize>(rows: &[[String; COLUMNS]]) -> String {
    let widths: [usize; COLUMNS] =
        std::array::from_fn(|column| rows.iter().map(|row| row[column].len()).max().unwrap_or(0));
    let mut text = String::new();
    for row in rows {
        let cells: Vec<String> = row
            .iter()
            .zip(widths)
            .map(|(cell, width)| format!("{cell:width$}"))
            .collect();
        text += cells.join("  ").trim_end();
        text.push('\n');
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    fn line(name: Option<&str>, start: &str) -> String {
        let text = describe(name).unwrap();
        let line = text.lines().find(|line| line.starts_with(start)).unwrap();
        line.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn lists_everything_a_service_or_a_type_by_any_of_their_names() {
        assert_eq!(
            line(None, "clustering/profile "),
            "clustering/profile resource derived only"
        );
        assert!(line(Some("neutron/"), "network/extension ").contains("data source"));
        assert!(!describe(Some("dns")).unwrap().contains("network/"));
        assert_eq!(
            line(Some("network/floating_ip"), "floating_ip_address"),
            "floating_ip_address string create-only name"
        );
        assert_eq!(
            line(Some("identity/user"), "password "),
            "password string secret, never returned"
        );
        assert_eq!(
            line(Some("dns/recordset"), "Import"),
            "Import id: dns/recordset/ZONE_ID/ID_OR_NAME"
        );
    }

    #[test]
    fn a_slip_gets_a_suggestion() {
        let message = describe(Some("network/subnte")).unwrap_err().to_string();
        assert!(message.contains("Did you mean \"subnet\""), "{message}");
        let message = describe(Some("recordset")).unwrap_err().to_string();
        assert!(message.contains("Did you mean dns/recordset?"), "{message}");
    }

    /// The pages are written by tools/catalog, which works these facts out on its own.
    #[test]
    fn the_guide_pages_say_what_the_provider_does() {
        let catalog = Catalog::default();
        for service in catalog.service_names() {
            let page = std::fs::read_to_string(format!("docs/guides/types-{service}.md")).unwrap();
            for type_ in catalog.types_of(service).unwrap() {
                let summary = format!(
                    "(#{}) | {} | {} |",
                    type_.type_name,
                    usage(&type_),
                    proof(&type_)
                );
                assert!(page.contains(&summary), "{type_}: {summary}");
                let heading = format!("{}\n", type_.type_name);
                let section = page
                    .split("\n## ")
                    .find(|part| part.starts_with(&heading))
                    .unwrap();
                let imports = import_forms(&type_)
                    .into_iter()
                    .map(|form| format!("`{form}`"));
                let rows = type_
                    .attributes
                    .keys()
                    .map(|name| format!("| `{name}` | {} |", notes(&type_, name)));
                for expected in imports.chain(rows) {
                    assert!(section.contains(&expected), "{type_}: {expected}");
                }
            }
        }
    }
}
