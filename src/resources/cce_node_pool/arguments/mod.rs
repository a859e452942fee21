//! Every argument of a node pool, declared once.

mod access;
mod billing;
pub mod checks;
mod disks;
mod field;
mod labels;
mod machine;
mod placement;
mod scaling;
mod storage;

pub use field::{Effect, Field, Kind, Omitted};
pub use scaling::COUNT;

/// The arguments that together make the pool's `login`.
pub const LOGIN: [&str; 4] = ["ssh_key", "password", "password_wo", "password_wo_version"];

/// Arguments that steer the provider, and are no part of the pool.
pub const MIN_READY: &str = "min_ready_nodes";
pub const DRAIN_TIMEOUT: &str = "drain_timeout";

const EXTRA_SPEC: Field = Field::new("extra_spec", Kind::Extra, "Fields of the pool's `spec` that have no argument, under the API's own names, such as `{ nodeTemplate = { waitPostInstallFinish = true } }`.")
    .at(&["spec"])
    .check(checks::object);

/// `extra_spec` comes last, so that it is written over the document that the others make.
pub fn all() -> impl Iterator<Item = &'static Field> {
    [
        placement::FIELDS,
        machine::FIELDS,
        disks::FIELDS,
        access::FIELDS,
        scaling::FIELDS,
        labels::FIELDS,
        billing::FIELDS,
        &[EXTRA_SPEC],
    ]
    .into_iter()
    .flatten()
}

pub fn named(name: &str) -> Option<&'static Field> {
    all().find(|field| field.name == name)
}
