//! The `go` sections of the catalogue, checked against their types. `catalog/README.md` explains the keys.

use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::catalog::{self, Access, Attribute, Attributes, Catalog, TypeRef, ValueType};
use crate::plugin::Presence;

pub const ID: &str = "id";
pub const GO_REGION: &str = "region";
/// What a data source's name starts with in the catalogue.
pub const DATA: &str = "data.";
/// In a path, the only element of a list.
pub const FIRST: &str = "0";
/// In a path, every element of a list.
pub const EVERY: &str = "*";

/// What `to` may name besides an attribute.
pub const SETTINGS: [&str; 7] = [
    "content_sha256",
    "wait",
    "force_destroy",
    "most_recent",
    "sort",
    "sort_key",
    "sort_direction",
];
const LISTS: [(&str, Presence); 4] = [
    ("required", Presence::Required),
    ("optional", Presence::Optional),
    ("computed", Presence::OptionalComputed),
    ("read_only", Presence::Computed),
];

/// By `service/type`, and then by the Go provider's name.
static ENTRIES: LazyLock<BTreeMap<String, Attributes>> =
    LazyLock::new(|| serde_json::from_str(catalog::GO).unwrap_or_default());

/// A mapping that is read when its type is first used.
pub struct LazyGoType {
    pub name: &'static str,
    owner: &'static str,
    entry: &'static Json,
    built: OnceLock<Result<GoType, String>>,
}

impl LazyGoType {
    /// The resources and data sources that list their arguments.
    pub fn all() -> impl Iterator<Item = Self> {
        let all = ENTRIES.iter().flat_map(|(owner, entries)| {
            entries.iter().map(move |(name, entry)| Self {
                name,
                owner,
                entry,
                built: OnceLock::new(),
            })
        });
        all.filter(|one| LISTS.iter().any(|(list, _)| one.entry.get(list).is_some()))
    }

    pub fn get(&self) -> Result<&GoType> {
        let built = (self.built).get_or_init(|| self.build().map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|problem| anyhow!("{problem}"))
    }

    /// Keeps nothing, since the CLIs ask for the schemas of all types and then use few.
    pub fn build(&self) -> Result<GoType> {
        GoType::new(self.name, self.owner, self.entry)
            .with_context(|| format!("the mapping of {} is wrong", self.name))
    }
}

pub struct GoType {
    pub name: &'static str,
    pub type_: TypeRef,
    pub arguments: Vec<GoArgument>,
    pub keys: GoTypeKeys,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GoTypeKeys {
    pub id: Option<String>,
    pub import_id: Vec<String>,
    pub timeouts: Vec<String>,
    pub set: Attributes,
    pub parents: Attributes,
    pub is_part: bool,
    pub stays: bool,
    pub waits_while_used: bool,
    pub microversion: Option<String>,
    pub version: i64,
    pub hook: Option<String>,
    pub lists: Option<String>,
}

pub struct GoArgument {
    pub name: String,
    pub presence: Presence,
    pub kind: GoKind,
    /// The kind of a collection's elements, unless it has `fields`.
    pub items: GoKind,
    pub fields: Vec<GoArgument>,
    pub target: GoTarget,
    pub keys: GoKeys,
    pub ours: TargetFacts,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoKind {
    String,
    Number,
    Bool,
    List,
    Set,
    Map,
}

/// Where an argument's value goes.
#[derive(Debug, PartialEq)]
pub enum GoTarget {
    /// An attribute or a setting, and the steps into it. A field's path starts at its block's attribute.
    Path(Vec<String>),
    /// A map whose keys become fields of the object at this path.
    Spread(Vec<String>),
    /// A block whose fields lead to the type's own attributes.
    Flat,
    Nowhere,
}

/// What the catalogue says of an argument's target.
#[derive(Default)]
pub struct TargetFacts {
    pub is_list: bool,
    pub is_scalar: bool,
    /// It is one object, which a block of one stands for.
    pub is_object: bool,
    /// A list that takes words such as `none` in its place.
    pub takes_words: bool,
    pub is_returned: bool,
    pub is_create_only: bool,
    pub is_secret: bool,
    pub is_true_by_default: bool,
    pub item_key: Option<String>,
    pub reference: Option<String>,
    pub description: String,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct GoKeys {
    to: Option<String>,
    #[serde(rename = "type")]
    kind: Option<GoKind>,
    items: Option<GoKind>,
    pub max: Option<i64>,
    pub default: Option<Json>,
    pub env: Option<String>,
    pub keeps_zero: bool,
    pub sensitive: Option<bool>,
    pub in_turn: bool,
    pub replaces: bool,
    pub unread: bool,
    pub read_if_set: bool,
    pub skips_checks: bool,
    pub all: Option<String>,
    pub when_true: Option<Json>,
    pub negated: bool,
    pub values: Attributes,
    pub lower_case: bool,
    pub json: bool,
    pub time: Option<GoTime>,
    pub by_name: bool,
    pub value: Option<Json>,
    pub needless: Option<String>,
    pub refused: Option<String>,
    pub by_hook: bool,
    pub description: Option<String>,
    pub matches: Option<GoMatch>,
    pub query: Option<String>,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoTime {
    Go,
    Rfc3339,
}

#[derive(Debug, Clone, Copy, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum GoMatch {
    Regex,
    AtLeast,
    AtMost,
    Element,
}

impl GoType {
    fn new(name: &'static str, owner: &str, entry: &Json) -> Result<Self> {
        const FOR_OTHERS: [&str; 4] = ["only_in", "secrets", "refused", "import"];
        let type_ = Catalog::default().qualified(owner)?;
        let keys = GoTypeKeys::deserialize(own_keys(entry, &FOR_OTHERS))?;
        let mut arguments = arguments_of(&type_, entry, None)?;
        if let Some(ids) = &keys.lists {
            let keys = json!({"type": "list", "by_hook": true, "description": "The matches."});
            arguments.push(GoArgument::new(
                &type_,
                ids,
                Presence::Computed,
                &keys,
                None,
            )?);
        }
        Ok(Self {
            name,
            type_,
            arguments,
            keys,
        })
    }

    pub fn is_data_source(&self) -> bool {
        self.name.starts_with(DATA)
    }

    /// The arguments that lead to an attribute.
    pub fn giving<'a>(&'a self, attribute: &'a str) -> impl Iterator<Item = &'a GoArgument> {
        (self.arguments.iter()).filter(move |argument| argument.attributes().contains(&attribute))
    }

    /// Whether the server alone sets this attribute, although the Go provider lets a configuration state it.
    pub fn is_servers_own(&self, attribute: &str) -> bool {
        attribute != ID && self.type_.attribute(attribute).access == Access::ReadOnly
    }

    /// Whether the resource holds only some of the elements of this attribute.
    pub fn is_shared(&self, attribute: &str) -> bool {
        self.giving(attribute).any(|argument| {
            (argument.keys.all.is_some() && argument.kind != GoKind::Map)
                || (self.keys.is_part && argument.path().iter().any(|step| step == FIRST))
        })
    }
}

fn own_keys(entry: &Json, others: &[&str]) -> Json {
    let is_own = |key: &str| !others.contains(&key) && LISTS.iter().all(|(list, _)| *list != key);
    (entry.as_object().into_iter().flatten())
        .filter(|(key, _)| is_own(key))
        .map(|(key, value)| (key, value.clone()))
        .collect()
}

/// The attribute of a block, and the facts of it that hold for its fields too.
type Holder<'a> = Option<(&'a Attribute, &'a TargetFacts)>;

fn arguments_of(type_: &TypeRef, entry: &Json, holder: Holder<'_>) -> Result<Vec<GoArgument>> {
    let mut arguments = Vec::new();
    for (list, presence) in LISTS {
        for (name, keys) in catalog::go_arguments::listed(entry, list) {
            if entry["lists"] == name {
                continue;
            }
            let argument = GoArgument::new(type_, name, presence, &keys, holder)
                .with_context(|| format!("`{name}`"))?;
            if let Some(all) = &argument.keys.all {
                let keys = json!({"to": argument.path().join("."), "type": keys["type"]});
                arguments.push(GoArgument::new(
                    type_,
                    all,
                    Presence::Computed,
                    &keys,
                    holder,
                )?);
            }
            arguments.push(argument);
        }
    }
    // An id comes before a name for the same attribute.
    arguments.sort_by_key(|argument| argument.keys.by_name);
    Ok(arguments)
}

impl GoArgument {
    fn new(
        type_: &TypeRef,
        name: &str,
        presence: Presence,
        entry: &Json,
        holder: Holder<'_>,
    ) -> Result<Self> {
        let mut keys = GoKeys::deserialize(own_keys(entry, &[]))?;
        if name == "value_specs" && keys.to.is_none() && keys.refused.is_none() {
            (keys.to, keys.kind, keys.replaces) = (Some(EVERY.into()), Some(GoKind::Map), true);
            keys.description = Some("Further fields for the create request.".into());
        }
        let has_no_target = keys.needless.is_some()
            || keys.refused.is_some()
            || keys.by_hook
            || keys.value.is_some()
            || keys.query.is_some();
        let to = keys.to.as_deref().or((!has_no_target).then_some(name));
        let mut path: Vec<String> = (to.iter().flat_map(|to| to.split('.')))
            .filter(|step| !step.is_empty())
            .map(String::from)
            .collect();
        let is_spread = path.pop_if(|step| step == EVERY).is_some();
        let (attribute, ours) = follow(type_, &mut path, holder);
        let is_setting = path.first().is_some_and(|top| SETTINGS.contains(&&**top));
        if let (Some(top), None) = (path.first(), holder) {
            ensure!(
                is_setting
                    || top == ID
                    || type_.attributes.contains_key(top)
                    || (keys.to.is_some() && keys.kind.is_some()),
                "{type_} has no attribute `{top}`. For a field that the catalogue lacks, state `to` and `type`"
            );
        }
        let inner = match to {
            Some(".") => None,
            _ => Some((attribute, &ours)),
        };
        let mut fields = arguments_of(type_, entry, inner)?;
        if presence == Presence::Computed {
            fields
                .iter_mut()
                .for_each(|field| field.presence = presence);
        }
        let is_element = path.last().is_some_and(|step| step == FIRST);
        let own_kind = match path.first().map(String::as_str) {
            _ if !fields.is_empty() || path.iter().any(|step| step == EVERY) => GoKind::List,
            _ if keys.when_true.is_some() || keys.negated => GoKind::Bool,
            _ if keys.json || keys.by_name => GoKind::String,
            _ if is_spread => GoKind::Map,
            Some("wait" | "force_destroy" | "most_recent") if is_setting => GoKind::Bool,
            _ if is_element => GoKind::of(attribute.items),
            _ => GoKind::of(attribute.value_type),
        };
        let own_items = match GoKind::of(attribute.items) {
            items if keys.kind.is_none() && items.is_scalar() => items,
            _ => GoKind::String,
        };
        Ok(Self {
            name: name.to_owned(),
            presence,
            kind: keys.kind.unwrap_or(own_kind),
            items: keys.items.unwrap_or(own_items),
            fields,
            target: match to {
                None => GoTarget::Nowhere,
                Some(".") => GoTarget::Flat,
                _ if is_spread => GoTarget::Spread(path),
                _ => GoTarget::Path(path),
            },
            keys,
            ours,
        })
    }

    pub fn path(&self) -> &[String] {
        match &self.target {
            GoTarget::Path(path) | GoTarget::Spread(path) => path,
            GoTarget::Flat | GoTarget::Nowhere => &[],
        }
    }

    /// The attributes that a top-level argument leads to.
    pub fn attributes(&self) -> Vec<&str> {
        let mut names: Vec<&str> = match self.target {
            GoTarget::Flat => self.fields.iter().flat_map(Self::attributes).collect(),
            _ => Vec::from_iter(self.path().first().map(String::as_str)),
        };
        names.retain(|name| !SETTINGS.contains(name));
        names
    }

    pub fn is_of_every_element(&self) -> bool {
        self.path().iter().any(|step| step == EVERY)
    }

    pub fn is_read_only(&self) -> bool {
        self.presence == Presence::Computed
    }

    /// Whether the object decides its value where the configuration does not.
    pub fn is_computed(&self) -> bool {
        matches!(
            self.presence,
            Presence::Computed | Presence::OptionalComputed
        )
    }

    /// Whether the state shows what the object has.
    pub fn is_read(&self) -> bool {
        match &self.target {
            _ if self.keys.unread => false,
            GoTarget::Path(_) => self.ours.is_returned,
            GoTarget::Flat => self.fields.iter().any(Self::is_read),
            GoTarget::Spread(_) | GoTarget::Nowhere => false,
        }
    }
}

/// Puts the catalogue's name at the start of `path`, and finds what it leads to.
fn follow<'a>(
    type_: &'a TypeRef,
    path: &mut [String],
    holder: Holder<'a>,
) -> (&'a Attribute, TargetFacts) {
    let (mut attribute, steps, mut is_returned, is_create_only) = match (holder, path) {
        (Some((attribute, facts)), path) => {
            (attribute, &*path, facts.is_returned, facts.is_create_only)
        }
        (None, [top, steps @ ..]) if !SETTINGS.contains(&&**top) => {
            *top = type_.resolve(top).unwrap_or(top).to_owned();
            let attribute = type_.attribute(top);
            let is_create_only = type_.is_create_only(top);
            (attribute, &*steps, attribute.is_returned(), is_create_only)
        }
        (None, _) => return (Attribute::plain(), TargetFacts::default()),
    };
    if holder.is_some() && steps.is_empty() {
        return (Attribute::plain(), TargetFacts::default());
    }
    let (mut is_secret, mut is_element) = (attribute.secret, false);
    for step in steps {
        is_element = step == FIRST;
        if !is_element && step != EVERY {
            is_secret |= attribute.is_secret_key(step);
            attribute = attribute.field(step);
            is_returned &= attribute.is_returned();
        }
    }
    let kind = GoKind::of(attribute.value_type);
    let facts = TargetFacts {
        is_list: matches!(kind, GoKind::List | GoKind::Set) && !is_element,
        is_scalar: kind.is_scalar() && attribute.value_type != ValueType::Any,
        is_object: kind == GoKind::Map || is_element,
        takes_words: !attribute.fields.is_empty() && !attribute.values.is_empty(),
        is_returned,
        is_create_only,
        is_secret,
        is_true_by_default: attribute.default.as_deref() == Some(&Json::Bool(true)),
        item_key: attribute.item_key.clone(),
        reference: attribute.reference.clone(),
        description: attribute.description.clone(),
    };
    (attribute, facts)
}

impl GoKind {
    fn of(value_type: ValueType) -> Self {
        match value_type {
            ValueType::Int | ValueType::Number => Self::Number,
            ValueType::Bool => Self::Bool,
            ValueType::List => Self::List,
            ValueType::Set => Self::Set,
            ValueType::Map | ValueType::Object => Self::Map,
            ValueType::String | ValueType::Any => Self::String,
        }
    }

    pub fn is_scalar(self) -> bool {
        matches!(self, Self::String | Self::Number | Self::Bool)
    }
}
