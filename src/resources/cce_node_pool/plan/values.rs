//! The planned value of each argument.

use super::selectors;
use crate::clouds::cce::{Dialect, takes_iops, takes_throughput};
use crate::plugin::Value;
use crate::resources::cce_node_pool::arguments::{self, Effect, Field, Kind, Omitted};
use crate::resources::cce_node_pool::compare::{is_none, satisfies};
use crate::resources::cce_node_pool::private_state::PoolPrivateState;
use crate::resources::cce_node_pool::{document, script, state};

/// `prior` is null for a new pool.
pub fn set_arguments(
    planned: &mut Value,
    config: &Value,
    prior: &Value,
    private: &PoolPrivateState,
    dialect: Option<Dialect>,
) {
    for field in arguments::all().filter(|field| !field.write_only) {
        let value = planned_value(field, config, prior, private);
        let is_unsupported =
            dialect.is_some_and(|dialect| field.effect(dialect) == Effect::Unsupported);
        // A cloud chooses no value for a field that it lacks.
        let stays_null = is_unsupported && value.is_unknown() && config.get(field.name).is_null();
        planned.set(field.name, if stays_null { Value::Null } else { value });
    }
    if !prior.is_null() {
        follow_name_prefix(planned, config);
        follow_subnets(planned, config, prior);
        follow_disk_types(planned, config, prior);
        // On the other cloud new disks mean a new pool, which gets a selector of its own.
        if dialect == Some(Dialect::Huawei) && config.get("storage").is_null() {
            selectors::follow_disks(planned, prior);
        }
    }
}

fn planned_value(
    field: &Field,
    config: &Value,
    prior: &Value,
    private: &PoolPrivateState,
) -> Value {
    let (wanted, old) = (config.get(field.name), prior.get(field.name));
    if !wanted.is_null() {
        // The CLIs accept the prior value in place of a configured one, unless it is null.
        if !old.is_null() && already_has(field, wanted, prior, private) {
            return old.clone();
        }
        return with_nested_defaults(field, wanted, old);
    }
    if let Some(twin) = field.twin.and_then(arguments::named)
        && !config.get(twin.name).is_null()
    {
        let planned = planned_value(twin, config, prior, private);
        if !prior.is_null() && planned == *prior.get(twin.name) {
            return old.clone();
        }
        return script::from_twin(field, &planned);
    }
    let was_configured = field.names().any(|name| private.configured.contains(name));
    match field.omitted {
        Omitted::Required | Omitted::Null => Value::Null,
        Omitted::Cleared => document::none(field),
        Omitted::Withdrawn if was_configured && !is_none(field, old) => document::none(field),
        _ if !prior.is_null() => old.clone(),
        Omitted::Kept => Value::Unknown,
        Omitted::Default(_) => {
            with_nested_defaults(field, &field.default_value().into(), &Value::Null)
        }
        Omitted::Withdrawn
            if !field.null_if_absent && !matches!(field.kind, Kind::Flag | Kind::Count) =>
        {
            Value::Unknown
        }
        Omitted::Withdrawn | Omitted::Unset => document::none(field),
    }
}

/// Whether the pool has the wanted value, under this spelling or another.
fn already_has(field: &Field, wanted: &Value, prior: &Value, private: &PoolPrivateState) -> bool {
    let stored_as = private.stored_as.get(field.name).map(Value::from);
    let names = [&field.name].into_iter().chain(field.aliases);
    let mut spellings = names.map(|name| prior.get(name)).chain(&stored_as);
    let was_called =
        |name: &str| field.name == "network" && private.former_network_names.contains(name);
    let is_its_id = |text: &str| {
        let id = field.aliases.first().and_then(|id| prior.get(id).as_str());
        id.is_some_and(|id| id.eq_ignore_ascii_case(text))
    };
    // Pools from before containerd show no runtime.
    let is_implied = field.name == "runtime"
        && (prior.get("runtime").as_str(), wanted.as_str()) == (Some(""), Some("docker"));
    takes_any_value(field, prior) && wanted.is_wholly_known()
        || is_implied
        || wanted
            .as_str()
            .is_some_and(|text| was_called(text) || is_its_id(text))
        || spellings.any(|actual| satisfies(field, wanted, actual))
}

/// Whether the pool has nothing that a configured value could differ from.
fn takes_any_value(field: &Field, prior: &Value) -> bool {
    let is_empty = |name| prior.get(name).as_str() == Some("");
    match field.name {
        // Endpoints alone placed the pool, so no name can be shown to be another region.
        "region_name" => is_empty("region_name"),
        // The pool has only extension scale groups, which have flavors and zones of their own.
        "flavor" | "availability_zone" => is_empty("flavor"),
        _ => field.effect(state::dialect(prior)) == Effect::Ignored,
    }
}

/// Fills what a configured object leaves out: from the object in its place, else by default.
fn with_nested_defaults(field: &Field, wanted: &Value, old: &Value) -> Value {
    let complete = |fields: &[Field], wanted: &Value, old: &Value| {
        let mut object = wanted.clone();
        for inner in fields
            .iter()
            .filter(|inner| wanted.get(inner.name).is_null())
        {
            let kept = old.get(inner.name);
            let keeps = matches!(inner.omitted, Omitted::Default(_) | Omitted::Unset)
                && !kept.is_null()
                && !inner.is_set_in(wanted);
            object.set(
                inner.name,
                if keeps {
                    kept.clone()
                } else {
                    inner.default_value().into()
                },
            );
        }
        object
    };
    match (field.kind, wanted) {
        (Kind::Object(fields), Value::Map(_)) => complete(fields, wanted, old),
        (Kind::List(fields), Value::List(items)) => {
            let olds = old.items().iter().chain(std::iter::repeat(&Value::Null));
            Value::list(
                items
                    .iter()
                    .zip(olds)
                    .map(|(item, old)| complete(fields, item, old)),
            )
        }
        _ => wanted.clone(),
    }
}

fn follow_name_prefix(planned: &mut Value, config: &Value) {
    let name = planned.get("name").as_str().unwrap_or_default();
    let fits = match config.get("name_prefix") {
        Value::String(prefix) => name.starts_with(prefix),
        prefix => prefix.is_null(),
    };
    if !fits && config.get("name").is_null() {
        planned.set("name", Value::Unknown);
    }
}

/// A pool's one subnet is among its list of subnets, so changing either changes the other.
fn follow_subnets(planned: &mut Value, config: &Value, prior: &Value) {
    let changes = |name| planned.get(name) != prior.get(name);
    let list = planned.get("subnet_list");
    let has_list = list.is_unknown() || !list.items().is_empty();
    if has_list && changes("network") && config.get("subnet_list").is_null() {
        planned.set("subnet_list", Value::Null);
    } else if has_list
        && !list.items().contains(prior.get("network_id"))
        && changes("subnet_list")
        && config.get("network").is_null()
    {
        planned.set("network", Value::Unknown);
    }
}

/// A disk that changes to a type without provisioned performance loses its figures.
fn follow_disk_types(planned: &mut Value, config: &Value, prior: &Value) {
    let drop_figures = |disk: &mut Value,
                        config: &Value,
                        old: &Value,
                        [type_name, iops, throughput]: [&str; 3]| {
        let new_type = disk.get(type_name).clone();
        let figures = [
            (iops, takes_iops as fn(&str) -> bool),
            (throughput, takes_throughput),
        ];
        for (name, takes) in figures {
            if new_type == *old.get(type_name)
                || !config.get(name).is_null()
                || disk.get(name).is_null()
            {
                continue;
            }
            match new_type.as_str() {
                None => disk.set(name, Value::Unknown),
                Some(new_type) if !takes(new_type) => disk.set(name, Value::Null),
                Some(_) => {}
            }
        }
    };
    drop_figures(
        planned,
        config,
        prior,
        [
            "root_volume_type",
            "root_volume_iops",
            "root_volume_throughput",
        ],
    );
    if let Some(Value::List(disks)) = planned.get_mut("data_volumes") {
        let [wanted, old] = [config, prior].map(|pool| pool.get("data_volumes").items());
        for (disk, (wanted, old)) in disks.iter_mut().zip(wanted.iter().zip(old)) {
            drop_figures(disk, wanted, old, ["volumetype", "iops", "throughput"]);
        }
    }
}
