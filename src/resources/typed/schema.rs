//! A type's schemas, built from its layout.

use super::layout::{Argument, EXTRA_ATTRIBUTES, ID, Layout};
use super::misspellings;
use super::shape::Shape;
use crate::catalog::{
    self, Access, Operation, Place,
    describe::{describe, known_as},
};
use crate::plugin::{self, Nested, Presence, Schema, SchemaAttribute, Type};
use crate::reconcile::Secrecy;
use crate::resources::lifecycle::{self, ADOPT_EXISTING, REGION, WAIT, local_file};
use crate::resources::timeouts;

pub fn resource(layout: &Layout) -> Schema {
    let type_ = &layout.type_;
    let mut attributes = Vec::new();
    for argument in &layout.arguments {
        let description = description_of(layout, argument);
        let mut own = attribute(layout, argument, argument.presence, description);
        if argument.presence != Presence::Computed {
            add_misspellings(&mut own, &argument.shape, layout.attribute(argument));
        }
        attributes.push(own);
        attributes.extend(argument.version().map(|version| {
            SchemaAttribute::optional(
                version,
                Type::String,
                format!("Change it to send `{}` again.", argument.name),
            )
        }));
        attributes.extend(argument.all_elements.as_ref().map(|all| {
            let description = format!(
                "`{}`, with the elements that the server has added.",
                argument.name
            );
            let mut sibling = attribute(layout, argument, Presence::Computed, description);
            sibling.name.clone_from(all);
            sibling
        }));
    }
    for name in &layout.names {
        if layout.shows(name) {
            let shown = attributes.iter_mut().filter(|own| own.name == name.name);
            shown.for_each(|own| own.presence = Presence::OptionalComputed);
            continue;
        }
        let description = format!(
            "The name of a `{}`, in place of `{}`.",
            known_as(&name.reference),
            name.id
        );
        let holder = match &name.inside {
            None => Some(&mut attributes),
            Some(inside) => attributes
                .iter_mut()
                .find_map(|outer| match &mut outer.shape {
                    plugin::AttributeType::Nested(nested) if outer.name == *inside => {
                        Some(&mut nested.attributes)
                    }
                    _ => None,
                }),
        };
        holder.into_iter().for_each(|holder| {
            holder.push(SchemaAttribute::optional(
                &name.name,
                Type::String,
                &description,
            ))
        });
    }
    if layout.named(ID).is_none() {
        attributes.push(SchemaAttribute::computed(
            ID,
            Type::String,
            "The object's id.",
        ));
    }
    attributes.extend(
        type_
            .attribute_at(Place::File)
            .map(|_| local_file::attribute()),
    );
    attributes.extend(
        type_
            .can_force_destroy()
            .then(|| lifecycle::force_destroy_attribute(Some(type_))),
    );
    attributes.extend([
        SchemaAttribute::optional(
            WAIT,
            Type::Bool,
            "Wait until the object is ready, or gone. Default `true`.",
        ),
        SchemaAttribute::optional(
            ADOPT_EXISTING,
            Type::Bool,
            "If a matching object exists already, manage it instead of creating another.",
        ),
        SchemaAttribute::optional_computed(
            REGION,
            Type::String,
            "The region, if not the provider's. Changing it replaces the resource.",
        ),
        SchemaAttribute::optional(
            EXTRA_ATTRIBUTES,
            Type::Dynamic,
            "Fields of a vendor's extension, sent as written.",
        ),
        timeouts::attribute(),
    ]);
    let life = match (
        type_.is_readable(),
        type_.allows(Operation::Create),
        type_.allows(Operation::Delete),
    ) {
        (false, ..) => {
            " Creating this resource makes one call. There is nothing to refresh, import or delete."
        }
        (true, false, true) => {
            " This resource changes settings that always exist, and destroying it resets them."
        }
        (true, false, false) => {
            " This resource changes settings that always exist, and destroying it leaves them as they are."
        }
        (true, true, false) => " Destroying the resource leaves the object in the cloud.",
        (true, true, true) => "",
    };
    Schema {
        version: type_.upgrades.len() as i64,
        ..Schema::new(format!("{}{life}", type_.description), attributes)
    }
}

/// Whether a data source has the argument.
pub fn is_looked_up(layout: &Layout, argument: &Argument) -> bool {
    let attribute = layout.attribute(argument);
    let is_main =
        (layout.giving(&argument.attribute).next()).is_some_and(|main| main.name == argument.name);
    argument.is_computed()
        || (is_main && (attribute.place == Place::Path || attribute.own_read().is_some()))
}

/// The data source's attributes, which all filter but for the secrets.
pub fn data_source(layout: &Layout) -> Vec<SchemaAttribute> {
    let shown = layout
        .arguments
        .iter()
        .filter(|argument| is_looked_up(layout, argument));
    let mut attributes: Vec<SchemaAttribute> = shown
        .map(|argument| {
            let presence = match argument.secrecy {
                Secrecy::Plain => Presence::OptionalComputed,
                _ => Presence::Computed,
            };
            let mut attribute = attribute(layout, argument, presence, String::new());
            as_filter(
                &mut attribute,
                &argument.shape,
                layout.attribute(argument),
                presence,
            );
            attribute
        })
        .collect();
    if layout.named(ID).is_none() {
        attributes.push(SchemaAttribute::optional_computed(
            ID,
            Type::String,
            "The object's id.",
        ));
    }
    attributes.push(SchemaAttribute::optional_computed(
        REGION,
        Type::String,
        "The region, if not the provider's.",
    ));
    attributes
}

/// The facts in a resource's descriptions are about writing, and the CLIs load every text in every run.
fn as_filter(
    attribute: &mut SchemaAttribute,
    shape: &Shape,
    described: &catalog::Attribute,
    presence: Presence,
) {
    attribute.presence = presence;
    attribute.description = without_advice(&described.description);
    if let plugin::AttributeType::Nested(nested) = &mut attribute.shape {
        for (inner, field) in nested.attributes.iter_mut().zip(shape.fields()) {
            as_filter(inner, &field.shape, described.field(&field.key), presence);
        }
    }
}

/// Leaves out what is only about a create, such as "Unset, Nova chooses."
fn without_advice(description: &str) -> String {
    let advice = [" Unset, ", " Give this or ", " Leave it out "];
    let start = advice
        .iter()
        .filter_map(|words| description.find(words))
        .min();
    description[..start.unwrap_or(description.len())].to_owned()
}

pub fn identity() -> Vec<SchemaAttribute> {
    vec![
        SchemaAttribute::required(
            ID,
            Type::String,
            "The id or name, after any parents, as in an import id.",
        ),
        SchemaAttribute::optional(REGION, Type::String, "The region, if not the provider's."),
    ]
}

fn description_of(layout: &Layout, argument: &Argument) -> String {
    let main = layout
        .giving(&argument.attribute)
        .next()
        .unwrap_or(argument);
    let own = || {
        describe(
            &layout.type_,
            &argument.attribute,
            layout.attribute(argument),
        )
    };
    match (argument.version(), argument.name.strip_suffix("_wo")) {
        (Some(version), Some(stored)) => {
            format!("`{stored}`, kept out of plan and state. Needs `{version}`.")
        }
        _ if argument.name == main.name => own(),
        _ if main.is_encoded => format!("`{}` in base64, for data that is no text.", main.name),
        _ => format!("The secret keys of `{}`.", main.name),
    }
}

fn attribute(
    layout: &Layout,
    argument: &Argument,
    presence: Presence,
    description: String,
) -> SchemaAttribute {
    let shape = shape_of(
        layout,
        &argument.shape,
        layout.attribute(argument),
        presence,
    );
    let mut attribute = SchemaAttribute::new(presence, &argument.name, shape, description);
    mark(&mut attribute, argument.secrecy);
    attribute
}

/// The CLIs would drop these keys unseen if the schema lacked them.
fn add_misspellings(
    attribute: &mut SchemaAttribute,
    shape: &Shape,
    described: &catalog::Attribute,
) {
    let plugin::AttributeType::Nested(nested) = &mut attribute.shape else {
        return;
    };
    for (inner, field) in nested.attributes.iter_mut().zip(shape.fields()) {
        add_misspellings(inner, &field.shape, described.field(&field.key));
    }
    for (wrong, field) in misspellings::of_fields(shape, described) {
        let description = format!("Not an argument: write `{}`.", field.name);
        let mut trap = SchemaAttribute::optional(wrong, plain_type(&field.shape), description);
        trap.write_only = attribute.write_only;
        nested.attributes.push(trap);
    }
}

fn mark(attribute: &mut SchemaAttribute, secrecy: Secrecy) {
    // No plan shows a write-only value, and the state would list each sensitive one although it is null.
    attribute.write_only = secrecy == Secrecy::WriteOnly;
    match &mut attribute.shape {
        // For a list that is sensitive as a whole, Terraform generates `[]` in place of null.
        plugin::AttributeType::Nested(nested) => nested
            .attributes
            .iter_mut()
            .for_each(|inner| mark(inner, secrecy)),
        plugin::AttributeType::Plain(_) => attribute.sensitive |= secrecy == Secrecy::Sensitive,
    }
}

fn shape_of(
    layout: &Layout,
    shape: &Shape,
    described: &catalog::Attribute,
    outer: Presence,
) -> plugin::AttributeType {
    let fields = shape.fields().iter().map(|field| {
        let inner = described.field(&field.key);
        let presence = match outer {
            Presence::Computed => Presence::Computed,
            _ if !field.is_computed || outer == Presence::Optional => Presence::Optional,
            _ if inner.access == Access::ReadOnly => Presence::Computed,
            _ => Presence::OptionalComputed,
        };
        let shape = shape_of(layout, &field.shape, inner, presence);
        let mut attribute = SchemaAttribute::new(
            presence,
            &field.name,
            shape,
            describe(&layout.type_, &field.key, inner),
        );
        attribute.sensitive = described.is_secret_key(&field.key);
        attribute
    });
    match shape {
        _ if shape.fields().is_empty() => plain_type(shape).into(),
        Shape::Object(_) => Nested::single(fields).into(),
        _ => Nested::list(fields).into(),
    }
}

fn plain_type(shape: &Shape) -> Type {
    match shape {
        Shape::String | Shape::Bare(_) => Type::String,
        Shape::Number => Type::Number,
        Shape::Bool => Type::Bool,
        Shape::Dynamic => Type::Dynamic,
        Shape::List(element) => Type::list(plain_type(element)),
        Shape::Set(element) => Type::set(plain_type(element)),
        Shape::Map(element) => Type::map(plain_type(element)),
        Shape::Object(fields) => Type::object(
            fields
                .iter()
                .map(|field| (&field.name, plain_type(&field.shape))),
        ),
    }
}
