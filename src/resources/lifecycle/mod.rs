//! The life of an OpenStack object: each handler puts `reconcile`'s rules around the engine's requests,
//! once for every kind of resource. A resource only turns its arguments into a `Declared` and back.

mod checks;
mod context;
mod create;
mod defaults;
mod delete;
mod given;
mod interface_checks;
pub mod local_file;
mod look_ups;
mod losses;
mod messages;
mod networks_plan;
mod plan_warnings;
mod quotas;
mod read;
mod references;
mod replacement;
mod server_writes;
mod update;
pub mod value_checks;
mod wants;

pub use checks::plan_checks;
pub use context::{
    ADOPT_EXISTING, Context, EXTRA_ATTRIBUTES, MICROVERSION, REGION, Stored, WAIT, may_adopt,
    plan_region_change, region_in,
};
pub use create::{create, known_id, plan_region};
pub use delete::{
    FORCE_DESTROY, delete, force_destroy_attribute, force_destroy_warning, plan_force_destroy,
};
pub use given::Configured;
pub use look_ups::check_with_cloud;
pub use losses::{plan_create, plan_delete, plan_disks, plan_intent, plan_kept};
pub use messages::never_run;
pub use networks_plan::plan_networks;
pub use plan_warnings::{KEYS_STAY, plan_warnings};
pub use quotas::{plan_quota_for_new, plan_quotas};
pub use read::{import, list, read};
pub use references::{NOT_THERE_YET, missing_object};
pub use update::update;
