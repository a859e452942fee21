//! What a cloud is known to refuse. These rules need more than `validate` has: the cloud, and
//! whether the pool is new, since an existing one keeps what its configuration leaves out.

use super::selectors;
use crate::clouds::cce::{Dialect, takes_iops, takes_throughput};
use crate::plugin::{Diagnostic, Diagnostics, Path, Value};
use crate::resources::cce_node_pool::arguments::{self, Effect, Field};
use crate::resources::cce_node_pool::compare::is_none;
use crate::resources::cce_node_pool::state;

/// With no `dialect`, checks what holds on both clouds. What is unknown passes.
pub fn check_new_pool(dialect: Option<Dialect>, config: &Value, planned: &Value) -> Diagnostics {
    let mut broken = disk_performance(planned);
    broken.extend(machine(planned));
    broken.extend(billing(planned));
    broken.extend(selectors::unmatched(planned));
    match dialect {
        Some(Dialect::Otc) => broken.extend(otc_limits(planned)),
        Some(Dialect::Huawei) => broken.extend(huawei_limits(config, planned)),
        None => {}
    }
    let mut errors: Diagnostics = (broken.into_iter())
        .map(|(path, rule)| Diagnostic::error("CCE would refuse the new pool", rule).at(path))
        .collect();
    if let Some(dialect) = dialect {
        errors.extend(arguments::all().flat_map(|field| {
            unsupported(
                field,
                dialect,
                config.get(field.name),
                &Value::Null,
                field.name.into(),
            )
        }));
    }
    errors
}

pub fn check_update(changes: &[&Field], prior: &Value, planned: &Value) -> Diagnostics {
    let mut errors = Diagnostics::new();
    for field in changes {
        let (new, old) = (planned.get(field.name), prior.get(field.name));
        errors.extend(unsupported(
            field,
            state::dialect(prior),
            new,
            old,
            field.name.into(),
        ));
    }
    let touches_disks = |field: &&Field| field.name.contains("volume") || field.name == "storage";
    if changes.iter().any(touches_disks) {
        let mut broken = disk_performance(planned);
        if ["data_volumes", "storage"]
            .iter()
            .any(|name| planned.get(name) != prior.get(name))
        {
            broken.extend(selectors::unmatched(planned));
        }
        let broken = broken.into_iter();
        errors.extend(
            broken.map(|(path, rule)| {
                Diagnostic::error("CCE would refuse the change", rule).at(path)
            }),
        );
    }
    errors
}

/// An attribute, and the rule that it breaks.
type Broken = (Path, String);

fn unsupported(
    field: &Field,
    dialect: Dialect,
    new: &Value,
    old: &Value,
    path: Path,
) -> Diagnostics {
    if field.effect(dialect) != Effect::Unsupported {
        let olds = old.items().iter().chain(std::iter::repeat(&Value::Null));
        let mut errors = Diagnostics::new();
        for (index, (new, old)) in new.items().iter().zip(olds).enumerate() {
            for inner in field.kind.nested() {
                let path = path.index(index).attribute(inner.name);
                errors.extend(unsupported(
                    inner,
                    dialect,
                    new.get(inner.name),
                    old.get(inner.name),
                    path,
                ));
            }
        }
        return errors;
    }
    if new.is_unknown() || is_none(field, new) || new == old {
        return Diagnostics::new();
    }
    let detail = format!(
        "Only Huawei Cloud has this setting, and the pool is on Open Telekom Cloud. Leave {path} out."
    );
    vec![Diagnostic::error(format!("This cloud has no {path}"), detail).at(path)]
}

/// One of a pool's disks, whose settings are arguments of the pool or of an element of `data_volumes`.
struct Disk<'a> {
    values: &'a Value,
    /// `None` for the system disk.
    index: Option<usize>,
}

impl Disk<'_> {
    fn all(pool: &Value) -> impl Iterator<Item = Disk<'_>> {
        let data = pool.get("data_volumes").items().iter().enumerate();
        let data = data.map(|(index, values)| Disk {
            values,
            index: Some(index),
        });
        [Disk {
            values: pool,
            index: None,
        }]
        .into_iter()
        .chain(data)
    }

    /// The setting that a data disk calls `name`, and its place.
    fn get(&self, name: &str) -> (&Value, Path) {
        match self.index {
            Some(index) => (
                self.values.get(name),
                Path::from("data_volumes").index(index).attribute(name),
            ),
            None => {
                let name = format!("root_volume_{}", name.trim_start_matches("volume"));
                (self.values.get(&name), name.as_str().into())
            }
        }
    }
}

fn disk_performance(pool: &Value) -> Vec<Broken> {
    let mut broken = Vec::new();
    for disk in Disk::all(pool) {
        let Some(disk_type) = disk.get("volumetype").0.as_str() else {
            continue;
        };
        for (name, needed) in [
            ("iops", takes_iops(disk_type)),
            ("throughput", takes_throughput(disk_type)),
        ] {
            let (value, path) = disk.get(name);
            let is_set = value.as_i64().is_some_and(|figure| figure > 0);
            if !value.is_unknown() && is_set != needed {
                let verb = if needed { "needs" } else { "takes no" };
                broken.push((
                    path.clone(),
                    format!("A disk of the type {disk_type} {verb} {path}."),
                ));
            }
        }
    }
    broken
}

fn machine(pool: &Value) -> Vec<Broken> {
    let mut broken = Vec::new();
    match (pool.get("flavor").as_str(), pool.get("type").as_str()) {
        (Some(""), _) => broken.push((
            "flavor".into(),
            "A new pool needs a flavor, even if it has extension_scale_groups.".into(),
        )),
        (Some(flavor), Some("vm")) if flavor.split('.').any(|part| part == "physical") => {
            broken.push((
                "type".into(),
                format!(
                    "{flavor} is a bare metal flavor, so type must be \"ElasticBMS\" or \"pm\"."
                ),
            ));
        }
        (_, Some("ElasticBMS")) => {
            for disk in Disk::all(pool) {
                if let (Value::Null | Value::Bool(false), path) = disk.get("hw_passthrough") {
                    broken.push((
                        path.clone(),
                        format!("A pool of the type ElasticBMS needs {path} = true."),
                    ));
                }
            }
        }
        _ => {}
    }
    broken
}

fn billing(pool: &Value) -> Vec<Broken> {
    let is_unset =
        |name| arguments::named(name).is_some_and(|field| is_none(field, pool.get(name)));
    let is_set = |name| !is_unset(name) && !pool.get(name).is_unknown();
    let mode = pool.get("charging_mode").as_str();
    let mut broken = Vec::new();
    for name in ["period_unit", "period"] {
        match mode {
            Some("prePaid") if is_unset(name) => {
                broken.push((name.into(), format!("A prepaid pool needs {name}.")))
            }
            Some("postPaid") if is_set(name) => broken.push((
                name.into(),
                format!("{name} goes with charging_mode = \"prePaid\"."),
            )),
            _ => {}
        }
    }
    if mode == Some("prePaid") && is_set("market_type") {
        broken.push(("market_type".into(), "Spot nodes cannot be prepaid.".into()));
    }
    if is_set("spot_price") && is_unset("market_type") {
        broken.push((
            "spot_price".into(),
            "spot_price goes with market_type = \"spot\".".into(),
        ));
    }
    broken
}

fn otc_limits(pool: &Value) -> Vec<Broken> {
    let mut broken = Vec::new();
    for disk in Disk::all(pool) {
        let least = if disk.index.is_some() { 100 } else { 40 };
        let (size, path) = disk.get("size");
        if size.as_i64().is_some_and(|size| size < least) {
            broken.push((
                path.clone(),
                format!("Open Telekom Cloud wants a {path} of at least {least} GB."),
            ));
        }
    }
    if pool.get("type").as_str() == Some("pm") {
        broken.push(("type".into(), "Only Huawei Cloud has the type pm.".into()));
    }
    broken
}

fn huawei_limits(config: &Value, pool: &Value) -> Vec<Broken> {
    let is_given = |name| !config.get(name).is_null() && config.get(name).as_str() != Some("");
    let mut broken = Vec::new();
    if !is_given("os") && !is_given("node_image_id") {
        broken.push((
            "os".into(),
            "Huawei Cloud needs os or node_image_id in the configuration.".into(),
        ));
    }
    let has_groups = !pool.get("extension_scale_groups").items().is_empty();
    if has_groups && matches!(pool.get("availability_zone").as_str(), Some("random" | "")) {
        broken.push((
            "availability_zone".into(),
            "A pool with extension_scale_groups needs an availability_zone other than random."
                .into(),
        ));
    }
    broken
}
