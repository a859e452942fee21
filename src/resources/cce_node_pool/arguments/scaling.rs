//! The pool's size, and the autoscaler's limits.

use super::checks;
use super::field::{Effect, Field, Kind::*, Omitted::*};

pub const COUNT: &str = "initial_node_count";

pub const FIELDS: &[Field] = &[
    Field::new(COUNT, Count, "The size that the pool is given when it is created and whenever this number changes. It is not read back: see `current_node_count`.")
        .at(&["spec", "initialNodeCount"])
        .omitted(Default("0"))
        .check(checks::count),
    Field::new("autoscaling_enabled", Flag, "Whether the cluster's autoscaler add-on may resize the pool.")
        .at(&["spec", "autoscaling", "enable"])
        .omitted(Withdrawn),
    Field::new("min_node_count", Count, "The fewest nodes that the autoscaler leaves.")
        .at(&["spec", "autoscaling", "minNodeCount"])
        .omitted(Withdrawn)
        .check(checks::count),
    Field::new("max_node_count", Count, "The most nodes that the autoscaler allows.")
        .at(&["spec", "autoscaling", "maxNodeCount"])
        .omitted(Withdrawn)
        .check(checks::count),
    Field::new("priority", Count, "The autoscaler grows pools with a higher priority first.")
        .at(&["spec", "autoscaling", "priority"])
        .omitted(Withdrawn)
        .check(checks::count),
    Field::new("scale_down_cooldown_time", Count, "The minutes for which the autoscaler keeps a node that it added.")
        .at(&["spec", "autoscaling", "scaleDownCooldownTime"])
        .omitted(Withdrawn)
        .check(checks::count),
    Field::new("extension_scale_groups", NamedList(SCALE_GROUP), "Further groups of nodes in the same pool, each with a flavor and zone of its own. They are matched by name, and removing or renaming one deletes its nodes.")
        .at(&["spec", "extensionScaleGroups"])
        .optional(Withdrawn)
        .on_otc(Effect::InPlaceIfAccepted)
        .check(checks::scale_groups),
];

const SCALE_GROUP: &[Field] = &[
    Field::new(
        "name",
        Text,
        "The group's name, which must not be `default`.",
    )
    .at(&["metadata", "name"])
    .required(),
    Field::new("flavor", Text, "The nodes' ECS flavor.")
        .at(&["spec", "flavor"])
        .omitted(Kept),
    Field::new(
        "availability_zone",
        Text,
        "The nodes' zone; by default the pool's.",
    )
    .at(&["spec", "az"])
    .omitted(Kept),
    Field::new(
        "autoscaling_enabled",
        Flag,
        "Whether the autoscaler may resize the group.",
    )
    .at(&["spec", "autoscaling", "enable"]),
    Field::new(
        "min_node_count",
        Count,
        "The fewest nodes that the autoscaler leaves.",
    )
    .at(&["spec", "autoscaling", "minNodeCount"])
    .check(checks::count),
    Field::new(
        "max_node_count",
        Count,
        "The most nodes that the autoscaler allows.",
    )
    .at(&["spec", "autoscaling", "maxNodeCount"])
    .check(checks::count),
    Field::new(
        "priority",
        Count,
        "The autoscaler grows groups with a higher priority first.",
    )
    .at(&["spec", "autoscaling", "extensionPriority"])
    .check(checks::count),
    Field::new(
        "capacity_reservation_id",
        Text,
        "The id of the private capacity pool to draw on.",
    )
    .at(&["spec", "capacityReservationSpecification", "id"]),
    Field::new(
        "capacity_reservation_preference",
        Text,
        "`targeted` uses `capacity_reservation_id`; the default is `none`.",
    )
    .at(&["spec", "capacityReservationSpecification", "preference"])
    .absent_means("none"),
];
