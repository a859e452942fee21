//! `types`: lists the built-in catalogue, offline.

use std::io::{self, Write};

use serde_json::{Value, json};

use crate::catalog::describe::{describe, meaning};
use crate::catalog::{Access, Attribute, Catalog, LookupError, Operation, TypeRef, shape};

#[derive(clap::Args)]
pub struct TypesArgs {
    /// A service, to list its types, or one type, to list its attributes
    #[arg(value_name = "SERVICE[/TYPE]")]
    name: Option<String>,
    /// Print JSON: an object for one type, and otherwise a list of such objects
    #[arg(long)]
    json: bool,
}

pub fn run(args: TypesArgs) -> anyhow::Result<()> {
    let text = render(args.name.as_deref(), args.json)?;
    Ok(io::stdout().write_all(text.as_bytes())?)
}

fn render(name: Option<&str>, as_json: bool) -> Result<String, LookupError> {
    let catalog = Catalog::default();
    let services = match name.map(|name| name.trim_end_matches('/')) {
        Some(name) if name.contains('/') => {
            let type_ = catalog.qualified(name)?;
            return Ok(if as_json {
                format!("{:#}\n", type_json(&type_))
            } else {
                details(&type_)
            });
        }
        Some(service) => {
            catalog
                .service(service)
                .map_err(|error| with_owners(&catalog, error))?;
            vec![service]
        }
        None => catalog.service_names(),
    };
    let mut types = Vec::new();
    for service in services {
        types.extend(catalog.types_of(service)?);
    }
    if as_json {
        let all: Value = types.iter().map(type_json).collect();
        return Ok(format!("{all:#}\n"));
    }
    let mut rows = vec![["TYPE", "USE", "PROOF", "TYPED NAME"].map(String::from)];
    rows.extend(types.iter().map(|type_| {
        [
            type_.to_string(),
            usage(type_).into(),
            proof(type_).into(),
            type_.typed_name.clone().unwrap_or_default(),
        ]
    }));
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
    if !type_.description.is_empty() {
        text += &format!("{}\n", type_.description);
    }
    if let Some(name) = &type_.typed_name {
        text += &format!("Typed name: {name}\n");
    }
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
    let heads = ["ATTRIBUTE", "TYPE", "NOTES", "OTHER NAMES", "DESCRIPTION"];
    let mut rows = vec![heads.map(String::from)];
    for (name, attribute) in &type_.attributes {
        rows.push([
            name.clone(),
            shape::notation(attribute),
            notes(attribute, is_create_only(type_, name)),
            other_names(type_, attribute).join(", "),
            meaning(attribute),
        ]);
        rows.extend(field_rows(name, attribute));
    }
    text + "\n" + &table(&rows)
}

fn field_rows(path: &str, attribute: &Attribute) -> Vec<[String; 5]> {
    let mut rows = Vec::new();
    for (key, field) in &attribute.fields {
        let path = format!("{path}.{key}");
        rows.push([
            path.clone(),
            shape::notation(field),
            notes(field, false),
            String::new(),
            meaning(field),
        ]);
        rows.extend(field_rows(&path, field));
    }
    rows
}

fn type_json(type_: &TypeRef) -> Value {
    let attributes = type_.attributes.iter().map(|(name, attribute)| {
        let mut facts = attribute_json(type_, name, attribute);
        facts["create_only"] = is_create_only(type_, name).into();
        facts["other_names"] = other_names(type_, attribute).into();
        (name, facts)
    });
    let actions = (type_.actions.iter()).map(|(name, action)| {
        let inputs = Vec::from_iter(action.inputs.keys());
        (
            name,
            json!({"description": action.description, "inputs": inputs}),
        )
    });
    json!({
        "type": type_.to_string(),
        "typed_name": type_.typed_name,
        "description": type_.description,
        "use": usage(type_),
        "verified": type_.verified,
        "aliases": type_.aliases,
        "import_ids": import_forms(type_),
        "actions": Value::from_iter(actions),
        "attributes": Value::from_iter(attributes),
    })
}

fn attribute_json(type_: &TypeRef, name: &str, attribute: &Attribute) -> Value {
    let fields =
        (attribute.fields.iter()).map(|(key, field)| (key, attribute_json(type_, key, field)));
    let is_typed = type_.typed_name.is_some() && !attribute.noise;
    json!({
        "type": shape::notation(attribute),
        "description": describe(type_, name, attribute),
        "argument": is_typed.then(|| attribute.argument.as_deref().unwrap_or(name)),
        "required": attribute.required,
        "read_only": attribute.access == Access::ReadOnly,
        "secret": attribute.secret,
        "never_returned": attribute.never_returned,
        "default": attribute.default,
        "values": attribute.values,
        "refers_to": attribute.reference,
        "fields": Value::from_iter(fields),
    })
}

fn other_names<'a>(type_: &TypeRef, attribute: &'a Attribute) -> Vec<&'a str> {
    (attribute.aliases.iter().chain(&attribute.wire))
        .filter(|other| !type_.attributes.contains_key(*other))
        .map(String::as_str)
        .collect()
}

fn is_create_only(type_: &TypeRef, name: &str) -> bool {
    type_.is_manageable() && type_.is_create_only(name)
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

fn notes(attribute: &Attribute, is_create_only: bool) -> String {
    let all = [
        (attribute.required, "required"),
        (attribute.access == Access::ReadOnly, "read-only"),
        (is_create_only, "create-only"),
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
        let text = render(name, false).unwrap();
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
        assert!(!render(Some("dns"), false).unwrap().contains("network/"));
        assert_eq!(
            line(Some("network/floating_ip"), "floating_ip_address"),
            "floating_ip_address string create-only name The public address. Unset, a free one is taken."
        );
        assert_eq!(
            line(Some("identity/user"), "password "),
            "password string secret, never returned The password to sign in with."
        );
        assert!(line(Some("network/port"), "fixed_ips ").starts_with("fixed_ips set(object) "));
        assert!(
            line(Some("network/port"), "fixed_ips.subnet_id")
                .ends_with("`polystack_network_subnet`.")
        );
        assert_eq!(
            line(Some("dns/recordset"), "Import"),
            "Import id: dns/recordset/ZONE_ID/ID_OR_NAME"
        );
    }

    #[test]
    fn json_is_the_same_for_one_type_and_in_a_list() {
        let parsed = |name| serde_json::from_str::<Value>(&render(Some(name), true).unwrap());
        let server = parsed("compute/server").unwrap();
        assert!(
            parsed("nova")
                .unwrap()
                .as_array()
                .unwrap()
                .contains(&server)
        );
        let networks = &server["attributes"]["networks"];
        assert_eq!(networks["type"], "list(object)");
        assert_eq!(server["attributes"]["key_name"]["create_only"], true);
        assert_eq!(networks["fields"]["uuid"]["argument"], "network_id");
        assert_eq!(server["attributes"]["links"]["argument"], Value::Null);
    }

    #[test]
    fn a_slip_gets_a_suggestion() {
        let message = render(Some("network/subnte"), false)
            .unwrap_err()
            .to_string();
        assert!(message.contains("Did you mean \"subnet\""), "{message}");
        let message = render(Some("recordset"), false).unwrap_err().to_string();
        assert!(message.contains("Did you mean dns/recordset?"), "{message}");
    }

    /// The pages are written by tools/docs, which works these facts out on its own.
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
                // A typed resource's own page has its attributes.
                let listed = (type_.attributes.iter()).filter(|_| type_.typed_name.is_none());
                let rows = listed.map(|(name, attribute)| {
                    let notes = notes(attribute, is_create_only(&type_, name));
                    format!("| `{name}` | {notes} | {}", shape::notation(attribute))
                });
                for expected in imports.chain(rows) {
                    assert!(section.contains(&expected), "{type_}: {expected}");
                }
            }
        }
    }
}
