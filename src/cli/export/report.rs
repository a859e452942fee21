//! What an export tells the user when it is done.

use std::collections::BTreeMap;
use std::path::Path;

use super::draft::Draft;
use super::survey::Findings;

/// How many objects one line names.
const NAMED: usize = 5;

pub fn summary(findings: &Findings, drafts: &[Draft<'_>], folder: &Path) -> String {
    let mut by_reason: BTreeMap<_, Vec<&String>> = BTreeMap::new();
    for skipped in &findings.skipped {
        let key = (skipped.type_.to_string(), &skipped.why);
        by_reason.entry(key).or_default().push(&skipped.name);
    }
    let skipped = by_reason.iter().map(|((type_, why), names)| {
        let mut shown: Vec<String> = names
            .iter()
            .take(NAMED)
            .map(|name| format!("{name:?}"))
            .collect();
        shown.extend((names.len() > NAMED).then(|| format!("{} more", names.len() - NAMED)));
        format!("{type_} {}: {why}", shown.join(", "))
    });
    let unavailable = (findings.unavailable.iter()).map(|(why, type_refs)| {
        format!(
            "{}: {why}",
            Vec::from_iter(type_refs.iter().cloned()).join(", ")
        )
    });
    let secrets = drafts.iter().flat_map(|draft| {
        let name = draft.name().unwrap_or(&draft.address.id);
        (draft.secrets.iter()).map(move |secret| format!("{secret} of {} {name:?}", draft.type_))
    });
    let outcome = match drafts.len() {
        0 => "There is nothing to export, so no file was written.\n".into(),
        count => format!(
            "Objects written to {}: {count}. There, `init` and `plan` show the imports, and `apply` carries them out. Without imports.tf, the module makes a copy.\n",
            folder.display()
        ),
    };
    section("Skipped", skipped)
        + &section("Not listed", unavailable)
        + &section("Secrets left out", secrets)
        + &outcome
}

fn section(title: &str, lines: impl Iterator<Item = String>) -> String {
    let lines: String = lines.map(|line| format!("  {line}\n")).collect();
    if lines.is_empty() {
        lines
    } else {
        format!("{title}:\n{lines}")
    }
}
