//! The schemas of the resource and the data source, and their reference text, from the arguments.

use super::arguments::{self, Effect, Field, Kind, Omitted};
use crate::plugin::{AttributeType, Nested, Presence, Schema, SchemaAttribute, Type};
use crate::resources::timeouts;

const REGION: &str = "The region; by default the provider's.";
const HUAWEI_ONLY: &str = "Huawei Cloud only.";

pub fn resource() -> Schema {
    let arguments = arguments::all().map(|field| {
        argument(
            field,
            sentences([field.about, &when_omitted(field), &when_changed(field)]),
        )
    });
    let behaviour = [
        SchemaAttribute::optional(
            "wait",
            Type::Bool,
            "Whether to wait for the nodes after a create or a resize, and for the pool to be gone after a delete. Defaults to `true`. A replacement is always waited for.",
        ),
        SchemaAttribute::optional(
            arguments::MIN_READY,
            Type::Number,
            "The fewest ready nodes with which a create or a resize succeeds, if the cloud gives no more or time runs out. By default all of `initial_node_count`.",
        )
        .check(arguments::checks::count),
        timeouts::duration(
            arguments::DRAIN_TIMEOUT,
            "How long to allow for evicting the pods before the pool is deleted, such as `10m`. Without it, the pool is not drained. Apply it before the change that deletes or replaces the pool.",
        ),
        timeouts::attribute(),
    ];
    Schema::new(
        "A node pool of a Cloud Container Engine (CCE) cluster, on Open Telekom Cloud or Huawei Cloud.",
        arguments.chain(behaviour).chain(computed()),
    )
}

pub fn data_source() -> Schema {
    let keys = [
        SchemaAttribute::required("cluster", Type::String, "The cluster's name or id."),
        SchemaAttribute::required("name", Type::String, "The pool's name or id."),
        SchemaAttribute::optional_computed("region_name", Type::String, REGION),
    ];
    let settings = arguments::all()
        .filter(|field| field.is_readable() && !["name", "extra_spec"].contains(&field.name));
    Schema::new(
        "Looks up a node pool of a Cloud Container Engine (CCE) cluster, on Open Telekom Cloud or Huawei Cloud.",
        keys.into_iter()
            .chain(settings.map(result))
            .chain(computed()),
    )
}

pub fn identity() -> Vec<SchemaAttribute> {
    vec![
        SchemaAttribute::required("cluster_id", Type::String, "The cluster's id."),
        SchemaAttribute::required("id", Type::String, "The pool's id."),
        SchemaAttribute::optional("region_name", Type::String, REGION),
    ]
}

pub fn list() -> Schema {
    let cluster = "The name or id of the cluster to list; by default every cluster of the project.";
    Schema::new(
        "Lists the node pools of CCE clusters.",
        [
            SchemaAttribute::optional("cluster", Type::String, cluster),
            SchemaAttribute::optional("region_name", Type::String, REGION),
        ],
    )
}

/// The read-only attributes.
fn computed() -> [SchemaAttribute; 9] {
    let text = |name, about| SchemaAttribute::computed(name, Type::String, about);
    [
        text("id", "The pool's id."),
        text(
            "project_id",
            "The id of the project that the cluster is in.",
        ),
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
        SchemaAttribute::computed(
            "current_node_count",
            Type::Number,
            "The nodes that the pool has now, those being created included.",
        ),
    ]
}

fn argument(field: &'static Field, about: String) -> SchemaAttribute {
    let presence = match field.omitted {
        Omitted::Required => Presence::Required,
        Omitted::Null => Presence::Optional,
        _ => Presence::OptionalComputed,
    };
    let shape = shape(field, |inner| {
        let cloud = match inner.on_otc {
            Effect::Unsupported => HUAWEI_ONLY,
            _ => "",
        };
        argument(inner, sentences([inner.about, &when_omitted(inner), cloud]))
    });
    let mut attribute = SchemaAttribute::new(presence, field.name, shape, about);
    attribute.sensitive = matches!(field.kind, Kind::Password);
    attribute.write_only = field.write_only;
    match field.check {
        Some(check) => attribute.check(check),
        None => attribute,
    }
}

/// The data source's view of an argument: its first sentence says what it is.
fn result(field: &'static Field) -> SchemaAttribute {
    let about = match field.name {
        arguments::COUNT => "The size that the pool is meant to have now",
        "network" => "The same as `network_id`",
        _ => field.about.split(". ").next().unwrap_or_default(),
    };
    let about = format!("{}.", about.trim_end_matches('.'));
    SchemaAttribute::computed(field.name, shape(field, result), about)
}

fn shape(field: &Field, inner: fn(&'static Field) -> SchemaAttribute) -> AttributeType {
    use Kind::*;
    match field.kind {
        Text | PublicKey | Password | PlainScript | Base64Script | BillingMode => {
            Type::String.into()
        }
        Number | Count => Type::Number.into(),
        Flag | DigitFlag | TextFlag => Type::Bool.into(),
        TextSet | IdSet => Type::set(Type::String).into(),
        TextList => Type::list(Type::String).into(),
        Extra => Type::Dynamic.into(),
        Labels | Tags | Annotations | DiskParams => Type::map(Type::String).into(),
        Taints(fields) => Nested::set(fields.iter().map(inner)).into(),
        Object(fields) => Nested::single(fields.iter().map(inner)).into(),
        List(fields) | UnorderedList(fields) | NamedList(fields) => {
            Nested::list(fields.iter().map(inner)).into()
        }
    }
}

fn sentences(parts: [&str; 3]) -> String {
    let parts: Vec<_> = parts.into_iter().filter(|part| !part.is_empty()).collect();
    parts.join(" ")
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
        Effect::InPlaceIfAccepted => "updates the pool in place if the cloud accepts it",
        Effect::Replace => "**replaces** the pool",
        Effect::InPlaceIfEmpty => {
            "**replaces** the pool, unless the pool is empty or the value is being unset,"
        }
        Effect::Ignored | Effect::Unsupported => "has no effect",
    };
    let (otc, huawei) = (does(field.on_otc), does(field.on_huawei));
    if field.write_only {
        String::new()
    } else if otc == huawei || matches!(field.kind, Kind::BillingMode) {
        format!("A change {huawei}.")
    } else if field.on_otc == Effect::Unsupported {
        format!("{HUAWEI_ONLY} A change {huawei}.")
    } else {
        format!("A change {otc} on Open Telekom Cloud, and {huawei} on Huawei Cloud.")
    }
}
