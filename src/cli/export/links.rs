//! Turning values into expressions, with references in place of ids.

use std::collections::{BTreeMap, HashMap, HashSet};

use hcl::expr::{Expression, ObjectKey, Traversal, Variable};
use serde_json::Value;

use super::addresses::AddressOwners;
use super::draft::{Draft, GENERIC_RESOURCE};
use super::labels::{self, Labels};
use super::layout::text;
use super::target::{OutsideObjects, Referent};
use super::typed;
use crate::catalog::{Attribute, ValueType};

/// What an attribute's texts name other objects by.
#[derive(Clone, Copy)]
enum Reference<'a> {
    Id,
    /// To an object of this type.
    Name(&'a str),
    Address,
}

/// Drafts are known by their position.
pub struct Links<'a> {
    drafts: &'a [Draft<'a>],
    pub labels: Vec<String>,
    /// The label of each outside object that has a name.
    pub outside_labels: BTreeMap<&'a Referent, String>,
    outside: &'a OutsideObjects,
    by_address: &'a AddressOwners<'a>,
    by_id: HashMap<Referent, usize>,
    /// For attributes that take objects of several types.
    by_uuid: HashMap<&'a str, usize>,
    /// `None` for a name that several objects have.
    by_name: HashMap<Referent, Option<usize>>,
    refers_to: Vec<Vec<usize>>,
    referred_from: Vec<Vec<usize>>,
}

impl<'a> Links<'a> {
    pub fn new(
        drafts: &'a [Draft<'a>],
        outside: &'a OutsideObjects,
        by_address: &'a AddressOwners<'a>,
    ) -> Self {
        let mut taken = Labels::default();
        let outside_labels = outside.iter().map(|(target, object)| {
            let type_name = target.type_.rsplit('/').next().unwrap_or_default();
            (target, taken.take(type_name, &object.name, &target.id))
        });
        let mut links = Self {
            drafts,
            labels: labels::of_drafts(drafts, outside),
            outside_labels: outside_labels.collect(),
            outside,
            by_address,
            by_id: HashMap::new(),
            by_uuid: HashMap::new(),
            by_name: HashMap::new(),
            refers_to: vec![Vec::new(); drafts.len()],
            referred_from: vec![Vec::new(); drafts.len()],
        };
        for (position, draft) in drafts.iter().enumerate() {
            let id = draft.address.id.as_str();
            links
                .by_id
                .insert(Referent::new(&draft.type_, id), position);
            // An attachment or an interface borrows the id of its volume or port.
            if draft.address.parameters.is_empty() && uuid::Uuid::try_parse(id).is_ok() {
                links.by_uuid.insert(id, position);
            }
            if let Some(name) = draft.name() {
                (links.by_name.entry(Referent::new(&draft.type_, name)))
                    .and_modify(|only| *only = None)
                    .or_insert(Some(position));
            }
        }
        links
    }

    /// `TYPE.LABEL`, then `path`.
    pub fn address(&self, position: usize, path: &[&str]) -> Expression {
        let label = self.labels[position].as_str();
        let draft = &self.drafts[position];
        let path =
            (draft.layout.as_ref()).map_or(path.to_vec(), |layout| typed::path(layout, path));
        traversal(draft.resource_type(), &[&[label], &path[..]].concat())
    }

    /// What the draft must wait for besides its references. Ask once every draft has its attributes.
    pub fn depends_on(&self, position: usize) -> Vec<Expression> {
        let after = &self.drafts[position].rules.after;
        if after.is_empty() {
            return Vec::new();
        }
        let mut earlier: Vec<usize> = (self.used_by(position).into_iter())
            .flat_map(|used| {
                let id = &self.drafts[used].address.id;
                (self.referred_from[used].iter().copied()).filter(move |&other| {
                    let other = &self.drafts[other];
                    after.iter().any(|after| {
                        other.type_.to_string() == after.type_name
                            && other
                                .shown
                                .get(&after.sharing)
                                .is_some_and(|shared| shared == id)
                    })
                })
            })
            .filter(|&other| !self.refers_to[position].contains(&other))
            .filter(|&other| !self.used_by(other).contains(&position))
            .collect();
        earlier.sort_by_key(|&other| &self.labels[other]);
        earlier.dedup();
        earlier
            .into_iter()
            .map(|other| self.address(other, &[]))
            .collect()
    }

    /// The draft's attributes, with its name first.
    pub fn attributes(&mut self, position: usize) -> Vec<(&'a str, Expression)> {
        let draft = &self.drafts[position];
        let mut attributes = Vec::new();
        for (name, value) in &draft.attributes {
            let reference = match draft.rules.hook.type_named_by(name) {
                Some(type_) => Reference::Name(type_),
                None if draft.rules.takes_address.contains(name) => Reference::Address,
                None => Reference::Id,
            };
            let expression =
                self.expression(position, draft.type_.attribute(name), reference, value);
            attributes.push((name.as_str(), expression));
        }
        attributes.sort_by_key(|(name, _)| *name != "name");
        attributes
    }

    fn expression(
        &mut self,
        from: usize,
        attribute: &Attribute,
        reference: Reference<'_>,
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
                (self.reference(from, attribute, reference, value)).unwrap_or_else(|| text(value))
            }
            Value::Array(items) => (items.iter())
                .map(|item| self.expression(from, attribute, reference, item))
                .collect(),
            Value::Object(map) => {
                let entry = |(key, item): (&String, &Value)| {
                    let item = match item {
                        // A user's own keys are notes, not dependencies.
                        Value::String(note) if attribute.value_type == ValueType::Map => text(note),
                        _ => self.expression(from, attribute.field(key), reference, item),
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
        reference: Reference<'_>,
        value: &str,
    ) -> Option<Expression> {
        let (to, path): (usize, &[&str]) = match (reference, &attribute.reference) {
            (Reference::Name(type_), _) => (
                (*self.by_name.get(&Referent::new(type_, value))?)?,
                &["resource", "name"],
            ),
            (Reference::Address, _) => {
                let (owner, path) = self.by_address.get(value)?;
                (*owner, path)
            }
            (Reference::Id, Some(type_)) => {
                let target = Referent::new(type_, value);
                if let Some(label) = self.outside_labels.get(&target) {
                    return Some(if self.outside[&target].is_in_every_project {
                        traversal("data", &[GENERIC_RESOURCE, label, "id"])
                    } else {
                        traversal("local", &[label])
                    });
                }
                (*self.by_id.get(&target)?, &["id"])
            }
            (Reference::Id, None) => (*self.by_uuid.get(value)?, &["id"]),
        };
        // The CLIs refuse a cycle, so the id that would close one stays as it is.
        if self.used_by(to).contains(&from) {
            return None;
        }
        self.refers_to[from].push(to);
        self.referred_from[to].push(from);
        Some(self.address(to, path))
    }

    /// The draft, and all that it refers to directly or through others.
    fn used_by(&self, position: usize) -> HashSet<usize> {
        let (mut due, mut seen) = (vec![position], HashSet::from([position]));
        while let Some(next) = due.pop() {
            due.extend((self.refers_to[next].iter()).filter(|other| seen.insert(**other)));
        }
        seen
    }
}

/// Every part is a list's index or an identifier that we chose, so none needs escaping.
pub fn traversal(root: &str, path: &[&str]) -> Expression {
    let start = Traversal::builder(Variable::unchecked(root));
    let whole = path
        .iter()
        .fold(start, |so_far, part| match part.parse::<u64>() {
            Ok(index) => so_far.index(index),
            Err(_) => so_far.attr(*part),
        });
    whole.build().into()
}
