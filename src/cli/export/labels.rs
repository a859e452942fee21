//! Readable names for resources and locals.

use std::collections::{HashMap, HashSet};

use super::draft::Draft;
use super::target::OutsideObjects;
use crate::catalog::json;

const LONGEST: usize = 64;

/// How much of an id stands in for a name.
const ID_START: usize = 8;

/// Hands out identifiers, each once.
#[derive(Default)]
pub struct Labels {
    taken: HashSet<String>,
    counts: HashMap<String, usize>,
}

impl Labels {
    /// `TYPE_WORDS`, with a number if that is taken. `id` stands in for words that leave nothing.
    pub fn take(&mut self, type_name: &str, words: &str, id: &str) -> String {
        let mut name = slug(words);
        if name.is_empty() {
            name = slug(id).chars().take(ID_START).collect();
        }
        let mut base = format!("{type_name}_{name}");
        base.truncate(LONGEST);
        let base = base.trim_end_matches('_');
        let count = self.counts.entry(base.into()).or_insert(1);
        let mut label = base.to_owned();
        while !self.taken.insert(label.clone()) {
            *count += 1;
            label = format!("{base}_{count}");
        }
        label
    }
}

/// A label for each draft.
pub fn of_drafts(drafts: &[Draft<'_>], outside: &OutsideObjects) -> Vec<String> {
    let mut names: HashMap<&str, &str> = (outside.iter())
        .map(|(target, object)| (target.id.as_str(), object.name.as_str()))
        .collect();
    for draft in drafts
        .iter()
        .filter(|draft| draft.address.parameters.is_empty())
    {
        names.extend(draft.name().map(|name| (draft.address.id.as_str(), name)));
    }
    let mut labels = Labels::default();
    let label = |draft: &Draft<'_>| {
        labels.take(
            &draft.type_.type_name,
            &words(draft, &names),
            &draft.address.id,
        )
    };
    drafts.iter().map(label).collect()
}

fn words(draft: &Draft<'_>, names: &HashMap<&str, &str>) -> String {
    let attributes: Vec<&String> = match (&draft.rules.label[..], draft.name()) {
        ([], Some(name)) => return name.into(),
        ([], None) => (draft.type_.attributes.iter())
            .filter(|(_, attribute)| attribute.required)
            .map(|(name, _)| name)
            .collect(),
        (listed, _) => listed.iter().collect(),
    };
    let word = |attribute: &String| {
        let text = json::text(draft.shown.get(attribute)?)?;
        Some(match names.get(text.as_str()) {
            Some(name) => (*name).to_owned(),
            None if uuid::Uuid::try_parse(&text).is_ok() => text.chars().take(ID_START).collect(),
            None => text,
        })
    };
    Vec::from_iter(attributes.into_iter().filter_map(word)).join(" ")
}

fn slug(text: &str) -> String {
    let words = text.split(|character: char| !character.is_ascii_alphanumeric());
    Vec::from_iter(words.filter(|word| !word.is_empty()))
        .join("_")
        .to_lowercase()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_are_identifiers_and_never_repeat() {
        let mut labels = Labels::default();
        let taken = ["Web 2", "web", "WEB", "web!", "\"${x}\"\n", "网络"]
            .map(|name| labels.take("port", name, "0123456789"));
        assert_eq!(
            taken,
            [
                "port_web_2",
                "port_web",
                "port_web_3",
                "port_web_4",
                "port_x",
                "port_01234567"
            ]
        );
    }
}
