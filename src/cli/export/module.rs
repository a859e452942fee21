//! The files of the root module.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hcl::expr::{Expression, ObjectKey, Traversal, Variable};
use hcl::{Attribute, Block};

use super::draft::{Draft, Secret};
use super::layout::{self, text};
use super::links::{Links, Target};
use crate::catalog::TypeRef;
use crate::provider::SOURCE;
use crate::resources::generic::schema::{ATTRIBUTES, SERVICE, TYPE};

const PROVIDER: &str = "polystack";
const PROVIDER_FILE: &str = "provider.tf";
const LOCALS_FILE: &str = "outside.tf";

/// Every file that an export of these types may write.
pub fn file_names(type_refs: &[TypeRef]) -> BTreeSet<String> {
    let fixed = [PROVIDER_FILE, LOCALS_FILE].map(String::from);
    type_refs.iter().map(file_of).chain(fixed).collect()
}

fn file_of(type_: &TypeRef) -> String {
    format!("{}.tf", type_.service.name)
}

pub fn resource_type(draft: &Draft<'_>) -> &'static str {
    if draft.rules.as_cluster_template {
        "polystack_coe_cluster_template"
    } else {
        "polystack_generic_resource"
    }
}

/// Each file's text, by its name.
pub fn files(
    drafts: &[Draft<'_>],
    outside: &BTreeMap<Target, String>,
    settings: [(&str, Option<String>); 2],
) -> Result<BTreeMap<String, String>> {
    let mut files: BTreeMap<String, Vec<String>> = BTreeMap::new();
    let provider = Block::builder("provider")
        .add_label(PROVIDER)
        .add_attributes(
            (settings.iter()).filter_map(|(name, value)| Some((*name, text(value.as_ref()?)))),
        );
    files.insert(
        PROVIDER_FILE.into(),
        vec![
            layout::block(&requirements())?,
            layout::block(&provider.build())?,
        ],
    );

    let mut links = Links::new(drafts, outside);
    let mut order: Vec<usize> = (0..drafts.len()).collect();
    order.sort_by_cached_key(|&position| {
        (
            drafts[position].type_.to_string(),
            links.labels[position].clone(),
        )
    });
    for position in order {
        let draft = &drafts[position];
        let resource = layout::block(&resource(draft, position, &mut links))?;
        let id = if draft.rules.as_cluster_template {
            draft.address.id.clone()
        } else {
            draft.type_.import_id(&draft.address)
        };
        let import = Block::builder("import")
            .add_attributes([("to", links.address(position, &[])), ("id", text(&id))]);
        (files.entry(file_of(&draft.type_)).or_default())
            .extend([comments(draft) + &resource, layout::block(&import.build())?]);
    }
    if !links.locals.is_empty() {
        let ids: BTreeMap<_, _> = (links.locals.iter())
            .map(|(target, label)| (label.as_str(), text(&target.id)))
            .collect();
        let locals = layout::block(&Block::builder("locals").add_attributes(ids).build())?;
        files.insert(
            LOCALS_FILE.into(),
            vec![format!(
                "# Objects that this module uses and does not manage.\n{locals}"
            )],
        );
    }
    Ok((files.into_iter())
        .map(|(name, blocks)| (name, blocks.join("\n\n") + "\n"))
        .collect())
}

fn requirements() -> Block {
    let version = format!("~> {}", env!("CARGO_PKG_VERSION"));
    let provider = object([("source", text(SOURCE)), ("version", text(&version))]);
    let required = Block::builder("required_providers").add_attribute((PROVIDER, provider));
    Block::builder("terraform")
        .add_block(required.build())
        .build()
}

fn resource(draft: &Draft<'_>, position: usize, links: &mut Links<'_>) -> Block {
    let attributes = links.attributes(position);
    let block =
        Block::builder("resource").add_labels([resource_type(draft), &links.labels[position]]);
    if !draft.rules.as_cluster_template {
        let place = [
            (SERVICE, text(&draft.type_.service.name)),
            (TYPE, text(&draft.type_.type_name)),
        ];
        return block
            .add_attributes(place)
            .add_attribute((ATTRIBUTES, object(attributes)))
            .build();
    }
    // That resource clears what its configuration leaves out.
    let ignored: Vec<Expression> = draft
        .secrets
        .iter()
        .map(|secret| place_of(secret, draft))
        .collect();
    let lifecycle = (!ignored.is_empty()).then(|| {
        Block::builder("lifecycle")
            .add_attribute(Attribute::new("ignore_changes", ignored))
            .build()
    });
    block
        .add_attributes(attributes)
        .add_blocks(lifecycle)
        .build()
}

fn place_of(secret: &Secret, draft: &Draft<'_>) -> Expression {
    let argument = Variable::unchecked(secret.attribute.as_str());
    match &secret.key {
        Some(key) if draft.attributes.contains_key(&secret.attribute) => {
            Traversal::builder(argument).index(text(key)).build().into()
        }
        _ => argument.into(),
    }
}

fn comments(draft: &Draft<'_>) -> String {
    let secrets: Vec<String> = draft.secrets.iter().map(Secret::to_string).collect();
    let notes = [
        ("Left out as secret", &secrets),
        (
            "Cannot be read back, so add what applies before this is ever replaced",
            &draft.rules.unreadable,
        ),
    ];
    (notes.into_iter())
        .filter(|(_, names)| !names.is_empty())
        .map(|(note, names)| format!("# {note}: {}.\n", names.join(", ")))
        .collect()
}

fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Expression)>) -> Expression {
    let entries = entries
        .into_iter()
        .map(|(key, value)| (ObjectKey::Expression(text(key)), value));
    Expression::Object(entries.collect())
}
