//! The files of the root module.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use hcl::expr::{Expression, ObjectKey, Traversal, Variable};
use hcl::{Attribute, Block};

use super::addresses::AddressOwners;
use super::draft::{Draft, GENERIC_RESOURCE, Secret};
use super::layout::{self, text};
use super::links::{Links, traversal};
use super::target::OutsideObjects;
use super::typed;
use crate::catalog::ExportHook;
use crate::catalog::TypeRef;
use crate::provider::SOURCE;
use crate::resources::generic::schema::{ATTRIBUTES, SERVICE, TYPE};

const PROVIDER: &str = "polystack";
const PROVIDER_FILE: &str = "provider.tf";
const OUTSIDE_FILE: &str = "outside.tf";
const IMPORTS_FILE: &str = "imports.tf";
const SCOPE: [&str; 2] = ["polystack_auth_scope", "current"];

/// Every file that an export of these types may write.
pub fn file_names(type_refs: &[TypeRef]) -> BTreeSet<String> {
    let fixed = [PROVIDER_FILE, OUTSIDE_FILE, IMPORTS_FILE].map(String::from);
    type_refs.iter().map(file_of).chain(fixed).collect()
}

fn file_of(type_: &TypeRef) -> String {
    format!("{}.tf", type_.service.name)
}

/// Each file's text, by its name.
pub fn files(
    drafts: &[Draft<'_>],
    outside: &OutsideObjects,
    addresses: &AddressOwners<'_>,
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

    let mut links = Links::new(drafts, outside, addresses);
    let mut order: Vec<usize> = (0..drafts.len()).collect();
    order.sort_by_cached_key(|&position| {
        (
            drafts[position].type_.to_string(),
            links.labels[position].clone(),
        )
    });
    let attributes: Vec<_> = order
        .iter()
        .map(|&position| links.attributes(position))
        .collect();
    for (position, attributes) in order.into_iter().zip(attributes) {
        let draft = &drafts[position];
        let resource = layout::block(&resource(draft, position, attributes, &links))?;
        let id = if draft.rules.hook == ExportHook::ClusterTemplate {
            draft.address.id.clone()
        } else if draft.layout.is_some() {
            draft.type_.import_tail(&draft.address)
        } else {
            draft.type_.import_id(&draft.address)
        };
        let import = Block::builder("import")
            .add_attributes([("to", links.address(position, &[])), ("id", text(&id))]);
        (files.entry(file_of(&draft.type_)).or_default()).push(comments(draft) + &resource);
        (files.entry(IMPORTS_FILE.into()).or_default()).push(layout::block(&import.build())?);
    }
    let blocks = outside_blocks(outside, &links);
    let mut blocks = blocks
        .iter()
        .map(layout::block)
        .collect::<Result<Vec<_>>>()?;
    if let Some(first) = blocks.first_mut() {
        first.insert_str(0, "# Objects that this module uses and does not manage.\n");
        files.insert(OUTSIDE_FILE.into(), blocks);
    }
    Ok((files.into_iter())
        .map(|(name, blocks)| (name, blocks.join("\n\n") + "\n"))
        .collect())
}

/// A local for each id that holds in any project, and a look-up for each object that does not.
fn outside_blocks(outside: &OutsideObjects, links: &Links<'_>) -> Vec<Block> {
    let (looked_up, fixed): (Vec<_>, Vec<_>) = (links.outside_labels.iter())
        .partition(|(target, _)| outside[**target].is_in_every_project);
    let mut blocks = Vec::new();
    if !fixed.is_empty() {
        let ids: BTreeMap<_, _> = (fixed.iter())
            .map(|(target, label)| (label.as_str(), text(&target.id)))
            .collect();
        blocks.push(Block::builder("locals").add_attributes(ids).build());
    }
    if !looked_up.is_empty() {
        blocks.push(Block::builder("data").add_labels(SCOPE).build());
    }
    for (target, label) in looked_up {
        let (service, type_name) = target.type_.split_once('/').unwrap_or_default();
        let filter = object([
            ("name", text(&outside[*target].name)),
            (
                "project_id",
                traversal("data", &[SCOPE[0], SCOPE[1], "project_id"]),
            ),
        ]);
        let look_up = Block::builder("data")
            .add_labels([GENERIC_RESOURCE, label])
            .add_attributes([
                (SERVICE, text(service)),
                (TYPE, text(type_name)),
                (ATTRIBUTES, filter),
            ]);
        blocks.push(look_up.build());
    }
    blocks
}

fn requirements() -> Block {
    let version = format!("~> {}", env!("CARGO_PKG_VERSION"));
    let provider = object([("source", text(SOURCE)), ("version", text(&version))]);
    let required = Block::builder("required_providers").add_attribute((PROVIDER, provider));
    Block::builder("terraform")
        .add_block(required.build())
        .build()
}

fn resource(
    draft: &Draft<'_>,
    position: usize,
    attributes: Vec<(&str, Expression)>,
    links: &Links<'_>,
) -> Block {
    let block =
        Block::builder("resource").add_labels([draft.resource_type(), &links.labels[position]]);
    if draft.rules.hook != ExportHook::ClusterTemplate {
        let place = [
            (SERVICE, text(&draft.type_.service.name)),
            (TYPE, text(&draft.type_.type_name)),
        ];
        let earlier = Some(links.depends_on(position)).filter(|earlier| !earlier.is_empty());
        let block = match &draft.layout {
            Some(layout) => block.add_attributes(typed::arguments(layout, attributes)),
            None => (block.add_attributes(place)).add_attribute((ATTRIBUTES, object(attributes))),
        };
        return block
            .add_attributes(earlier.map(|earlier| ("depends_on", Expression::Array(earlier))))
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
            &draft.unreadable,
        ),
    ];
    (notes.into_iter())
        .filter(|(_, names)| !names.is_empty())
        .map(|(note, names)| format!("# {note}: {}.\n", names.join(", ")))
        .chain(draft.notes.iter().map(|note| format!("# {note}\n")))
        .collect()
}

fn object<'a>(entries: impl IntoIterator<Item = (&'a str, Expression)>) -> Expression {
    let entries = entries
        .into_iter()
        .map(|(key, value)| (ObjectKey::Expression(text(key)), value));
    Expression::Object(entries.collect())
}
