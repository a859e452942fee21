//! The schemas of the resource and the data source, and their reference text, from the arguments.

use super::arguments;
use super::field::{Effect, Field, Kind, Omitted};
use crate::plugin::{Attribute, Nested, Presence, Schema, Shape, Type};
use crate::resources::timeouts;

pub fn resource() -> Schema {
    let arguments = arguments::all().map(|field| {
        let about = [field.about, &when_omitted(field), &when_changed(field)];
        let about: Vec<_> = about.into_iter().filter(|part| !part.is_empty()).collect();
        argument(field, about.join(" "))
    });
    let behaviour = [
        Attribute::optional(
            "wait",
            Type::Bool,
            "Whether to wait for the nodes after a create or a resize, and for the pool to be gone after a delete. Defaults to `true`.",
        ),
        timeouts::attribute(),
    ];
    Schema::new(
        "A node pool of a Cloud Container Engine (CCE) cluster, on Open Telekom Cloud or Huawei Cloud.",
        arguments.chain(behaviour).chain(facts()),
    )
}

pub fn data_source() -> Schema {
    let keys = [
        Attribute::required("cluster", Type::String, "The cluster's name or id."),
        Attribute::required("name", Type::String, "The pool's name or id."),
        Attribute::optional_computed(
            "region_name",
            Type::String,
            "The region; by default the provider's.",
        ),
    ];
    let settings = arguments::all().filter(|field| field.is_readable() && field.name != "name");
    Schema::new(
        "Looks up a node pool of a Cloud Container Engine (CCE) cluster, on Open Telekom Cloud or Huawei Cloud.",
        keys.into_iter().chain(settings.map(result)).chain(facts()),
    )
}

fn facts() -> [Attribute; 8] {
    let text = |name, about| Attribute::computed(name, Type::String, about);
    [
        text("id", "The pool's id."),
        text("cluster_id", "The cluster's id."),
        text("cluster_name", "The cluster's name."),
        text("network_id", "The id of the nodes' subnet."),
        text(
            "network_name",
            "The name of the nodes' subnet; null if the user may not list subnets.",
        ),
        text("dialect", "The cloud whose rules apply: `otc` or `huawei`."),
        text(
            "status",
            "`Available`, or CCE's phase: `Synchronizing`, `Synchronized` (still scaling), `SoldOut`, `Deleting` or `Error`.",
        ),
        Attribute::computed(
            "current_node_count",
            Type::Number,
            "The nodes that the pool has now, those being created included.",
        ),
    ]
}

fn argument(field: &'static Field, about: String) -> Attribute {
    let presence = match field.omitted {
        Omitted::Required => Presence::Required,
        Omitted::Null => Presence::Optional,
        _ => Presence::OptionalComputed,
    };
    let shape = shape(field, |inner| {
        let about = format!("{} {}", inner.about, when_omitted(inner));
        argument(inner, about.trim_end().to_owned())
    });
    let mut attribute = Attribute::new(presence, field.name, shape, about);
    attribute.sensitive = matches!(field.kind, Kind::Password);
    attribute.write_only = field.write_only;
    match field.check {
        Some(check) => attribute.check(check),
        None => attribute,
    }
}

/// The data source's view of an argument: its first sentence says what it is.
fn result(field: &'static Field) -> Attribute {
    let about = match field.name {
        arguments::COUNT => "The size that the pool is meant to have now",
        "network" => "The same as `network_id`",
        _ => field.about.split(". ").next().unwrap_or_default(),
    };
    let about = format!("{}.", about.trim_end_matches('.'));
    Attribute::computed(field.name, shape(field, result), about)
}

fn shape(field: &Field, inner: fn(&'static Field) -> Attribute) -> Shape {
    use Kind::*;
    match field.kind {
        Text | PublicKey | Password | PlainScript | Base64Script => Type::String.into(),
        Number | Count => Type::Number.into(),
        Flag | DigitFlag => Type::Bool.into(),
        TextSet => Type::set(Type::String).into(),
        Labels | Tags | Annotations => Type::map(Type::String).into(),
        Taints(fields) => Nested::set(fields.iter().map(inner)).into(),
        Object(fields) => Nested::single(fields.iter().map(inner)).into(),
        List(fields) | Bag(fields) => Nested::list(fields.iter().map(inner)).into(),
    }
}

fn when_omitted(field: &Field) -> String {
    match (field.omitted, field.kind) {
        (Omitted::Default(json), _) => format!("Defaults to `{json}` for a new pool."),
        (Omitted::Withdrawn, _) => "Taking it out of the configuration unsets it.".into(),
        (Omitted::Cleared, Kind::Text) => String::new(),
        (Omitted::Cleared, _) => "Leaving it out removes those that were set.".into(),
        _ => String::new(),
    }
}

fn when_changed(field: &Field) -> String {
    let does = |effect| match effect {
        Effect::InPlace => "updates the pool in place",
        Effect::Replace => "**replaces** the pool",
        Effect::InPlaceIfEmpty => {
            "**replaces** the pool, unless the pool is empty or the value is being unset,"
        }
        Effect::Ignored => "has no effect",
    };
    let (otc, huawei) = (does(field.on_otc), does(field.on_huawei));
    if field.write_only {
        String::new()
    } else if otc == huawei {
        format!("A change {otc}.")
    } else {
        format!("A change {otc} on Open Telekom Cloud, and {huawei} on Huawei Cloud.")
    }
}
