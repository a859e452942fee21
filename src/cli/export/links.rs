//! Turning values into expressions, with references in place of ids.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use hcl::expr::{Expression, ObjectKey, Traversal, Variable};
use serde_json::Value;

use super::draft::Draft;
use super::labels::{self, Labels};
use super::layout::text;
use crate::catalog::{Attribute, ValueType};

/// An object that an attribute refers to.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Target {
    /// `service/type`
    pub type_: String,
    pub id: String,
}

impl Target {
    fn new(type_: &(impl ToString + ?Sized), id: &str) -> Self {
        Self {
            type_: type_.to_string(),
            id: id.into(),
        }
    }
}

/// What the drafts refer to besides each other.
pub fn outside_references(drafts: &[Draft<'_>]) -> BTreeSet<Target> {
    fn collect(attribute: &Attribute, value: &Value, found: &mut BTreeSet<Target>) {
        match value {
            Value::String(id) => found.extend(
                attribute
                    .reference
                    .iter()
                    .map(|type_| Target::new(type_, id)),
            ),
            Value::Array(items) => items
                .iter()
                .for_each(|item| collect(attribute, item, found)),
            Value::Object(map) => map
                .iter()
                .for_each(|(key, item)| collect(attribute.field(key), item, found)),
            _ => {}
        }
    }
    let mut found = BTreeSet::new();
    for draft in drafts {
        for (name, value) in &draft.attributes {
            collect(draft.type_.attribute(name), value, &mut found);
        }
    }
    for draft in drafts {
        found.remove(&Target::new(&draft.type_, &draft.address.id));
    }
    found
}

/// Drafts are known by their position.
pub struct Links<'a> {
    drafts: &'a [Draft<'a>],
    pub labels: Vec<String>,
    /// The label of each outside object that has a name.
    pub locals: BTreeMap<&'a Target, String>,
    by_id: HashMap<Target, usize>,
    /// For attributes that take objects of several types.
    by_uuid: HashMap<&'a str, usize>,
    /// `None` for a name that several objects have.
    by_name: HashMap<Target, Option<usize>>,
    refers_to: Vec<Vec<usize>>,
}

impl<'a> Links<'a> {
    pub fn new(drafts: &'a [Draft<'a>], outside: &'a BTreeMap<Target, String>) -> Self {
        let mut taken = Labels::default();
        let local = |(target, name): (&'a Target, &String)| {
            let type_name = target.type_.rsplit('/').next().unwrap_or_default();
            (target, taken.take(type_name, name, &target.id))
        };
        let mut links = Self {
            drafts,
            labels: labels::of_drafts(drafts, outside),
            locals: outside.iter().map(local).collect(),
            by_id: HashMap::new(),
            by_uuid: HashMap::new(),
            by_name: HashMap::new(),
            refers_to: vec![Vec::new(); drafts.len()],
        };
        for (position, draft) in drafts.iter().enumerate() {
            let id = draft.address.id.as_str();
            links.by_id.insert(Target::new(&draft.type_, id), position);
            // An attachment or an interface borrows the id of its volume or port.
            if draft.address.parameters.is_empty() && uuid::Uuid::try_parse(id).is_ok() {
                links.by_uuid.insert(id, position);
            }
            if let Some(name) = draft.name() {
                (links.by_name.entry(Target::new(&draft.type_, name)))
                    .and_modify(|only| *only = None)
                    .or_insert(Some(position));
            }
        }
        links
    }

    /// `TYPE.LABEL`, then `path`.
    pub fn address(&self, position: usize, path: &[&str]) -> Expression {
        let root = super::module::resource_type(&self.drafts[position]);
        traversal(root, [self.labels[position].as_str()].iter().chain(path))
    }

    /// The draft's attributes, with its name first.
    pub fn attributes(&mut self, position: usize) -> Vec<(&'a str, Expression)> {
        let draft = &self.drafts[position];
        let mut attributes = Vec::new();
        for (name, value) in &draft.attributes {
            let by_name = draft.rules.names.get(name).map(String::as_str);
            let expression = self.expression(position, draft.type_.attribute(name), by_name, value);
            attributes.push((name.as_str(), expression));
        }
        attributes.sort_by_key(|(name, _)| *name != "name");
        attributes
    }

    fn expression(
        &mut self,
        from: usize,
        attribute: &Attribute,
        by_name: Option<&str>,
        value: &Value,
    ) -> Expression {
        match value {
            Value::Null => Expression::Null,
            Value::Bool(flag) => (*flag).into(),
            Value::Number(number) => (number.as_i64().map(hcl::Number::from))
                .or_else(|| number.as_u64().map(hcl::Number::from))
                .or_else(|| hcl::Number::from_f64(number.as_f64()?))
                .map_or_else(|| text(&number.to_string()), Expression::Number),
            Value::String(value) => {
                (self.reference(from, attribute, by_name, value)).unwrap_or_else(|| text(value))
            }
            Value::Array(items) => (items.iter())
                .map(|item| self.expression(from, attribute, by_name, item))
                .collect(),
            Value::Object(map) => {
                let entry = |(key, item): (&String, &Value)| {
                    let item = match item {
                        // A user's own keys are notes, not dependencies.
                        Value::String(note) if attribute.value_type == ValueType::Map => text(note),
                        _ => self.expression(from, attribute.field(key), by_name, item),
                    };
                    (ObjectKey::Expression(text(key)), item)
                };
                Expression::Object(map.iter().map(entry).collect())
            }
        }
    }

    fn reference(
        &mut self,
        from: usize,
        attribute: &Attribute,
        by_name: Option<&str>,
        value: &str,
    ) -> Option<Expression> {
        let (to, path): (usize, &[&str]) = match (by_name, &attribute.reference) {
            (Some(type_), _) => (
                (*self.by_name.get(&Target::new(type_, value))?)?,
                &["resource", "name"],
            ),
            (None, Some(type_)) => {
                let target = Target::new(type_, value);
                if let Some(local) = self.locals.get(&target) {
                    return Some(traversal("local", [local.as_str()].iter()));
                }
                (*self.by_id.get(&target)?, &["id"])
            }
            (None, None) => (*self.by_uuid.get(value)?, &["id"]),
        };
        // The CLIs refuse a cycle, so the id that would close one stays as it is.
        if self.leads(to, from) {
            return None;
        }
        self.refers_to[from].push(to);
        Some(self.address(to, path))
    }

    fn leads(&self, from: usize, to: usize) -> bool {
        let (mut due, mut seen) = (vec![from], HashSet::new());
        while let Some(next) = due.pop() {
            if next == to {
                return true;
            }
            due.extend(
                self.refers_to[next]
                    .iter()
                    .filter(|other| seen.insert(**other)),
            );
        }
        false
    }
}

/// Every part is an identifier of our own making.
fn traversal<'p>(root: &str, path: impl Iterator<Item = &'p &'p str>) -> Expression {
    let start = Traversal::builder(Variable::unchecked(root));
    path.fold(start, |so_far, name| so_far.attr(*name))
        .build()
        .into()
}
