//! Writing an object's attributes as the arguments of its typed resource.

use hcl::expr::{Expression, ObjectKey};

use super::layout::text;
use crate::catalog::{Access, Attribute};
use crate::resources::typed::layout::{EXTRA_ATTRIBUTES, Layout};
use crate::resources::typed::shape::Shape;

/// What no argument can hold goes in `extra_attributes`.
pub fn arguments(
    layout: &Layout,
    attributes: Vec<(&str, Expression)>,
) -> Vec<(String, Expression)> {
    let (mut arguments, mut extra) = (Vec::new(), Vec::new());
    for (name, value) in attributes {
        let attribute = layout.type_.attribute(name);
        match (layout.giving(name).next(), &value) {
            (None, _) if attribute.noise => {}
            (Some(argument), Expression::Null) if argument.shape == Shape::String => {
                arguments.push((argument.name.clone(), text("")))
            }
            (Some(argument), Expression::String(_)) if !argument.shape.fields().is_empty() => {
                extra.push((key(name), value))
            }
            (Some(argument), _) => arguments.push((
                argument.name.clone(),
                reshaped(&argument.shape, attribute, value),
            )),
            (None, _) => extra.push((key(name), value)),
        }
    }
    if !extra.is_empty() {
        arguments.push((
            EXTRA_ATTRIBUTES.into(),
            Expression::Object(extra.into_iter().collect()),
        ));
    }
    arguments
}

/// A path into the generic resource, as a path into the typed one.
pub fn path<'a>(layout: &'a Layout, path: &[&'a str]) -> Vec<&'a str> {
    let ["resource", name, inner @ ..] = path else {
        return path.to_vec();
    };
    let argument = layout
        .giving(name)
        .next()
        .map_or(*name, |argument| &argument.name);
    [&[argument], inner].concat()
}

fn reshaped(shape: &Shape, attribute: &Attribute, value: Expression) -> Expression {
    match (shape, value) {
        (Shape::List(element) | Shape::Set(element), Expression::Array(items)) => items
            .into_iter()
            .map(|item| reshaped(element, attribute, item))
            .collect(),
        (Shape::Bare(only), Expression::Object(object)) => {
            object.get(&key(only)).cloned().unwrap_or(Expression::Null)
        }
        (Shape::Object(fields), Expression::Object(object)) => {
            let settable = fields
                .iter()
                .filter(|field| attribute.field(&field.key).access != Access::ReadOnly);
            let entries = settable.filter_map(|field| {
                let inner = object.get(&key(&field.key))?.clone();
                Some((
                    key(&field.name),
                    reshaped(&field.shape, attribute.field(&field.key), inner),
                ))
            });
            Expression::Object(entries.collect())
        }
        (_, value) => value,
    }
}

fn key(name: &str) -> ObjectKey {
    ObjectKey::Expression(text(name))
}
