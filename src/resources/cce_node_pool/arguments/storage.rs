//! The fields of `storage`.

use super::field::{Field, Kind::*};

pub const FIELDS: &[Field] = &[
    Field::new(
        "selectors",
        List(SELECTOR),
        "Rules that pick disks, tried in order.",
    )
    .at(&["storageSelectors"])
    .required(),
    Field::new("groups", UnorderedList(GROUP), "The volume groups.")
        .at(&["storageGroups"])
        .required(),
];

const SELECTOR: &[Field] = &[
    Field::new("name", Text, "The name by which a group refers to it.")
        .at(&["name"])
        .required(),
    Field::new("storage_type", Text, "`evs`, `local` or `system`.")
        .at(&["storageType"])
        .required(),
    Field::new(
        "match_labels",
        Object(MATCH_LABELS),
        "Which disks it picks.",
    )
    .at(&["matchLabels"]),
];

const MATCH_LABELS: &[Field] = &[
    Field::new("size", Text, "The size in GB.").at(&["size"]),
    Field::new("volume_type", Text, "The disk type.").at(&["volumeType"]),
    Field::new("count", Text, "How many such disks; by default all.").at(&["count"]),
    Field::new(
        "metadata_encrypted",
        Text,
        "`1` for encrypted disks, `0` for others.",
    )
    .at(&["metadataEncrypted"]),
    Field::new("metadata_cmkid", Text, "The id of the disks' KMS key.").at(&["metadataCmkid"]),
];

const GROUP: &[Field] = &[
    Field::new(
        "name",
        Text,
        "The group's name: `vgpaas` for the one that CCE manages.",
    )
    .at(&["name"])
    .required(),
    Field::new(
        "cce_managed",
        Flag,
        "Whether it holds Kubernetes and the runtime. Exactly one group does.",
    )
    .at(&["cceManaged"]),
    Field::new(
        "selector_names",
        TextSet,
        "The selectors that give it its disks.",
    )
    .at(&["selectorNames"])
    .required(),
    Field::new("virtual_spaces", UnorderedList(SPACE), "How it is divided.")
        .at(&["virtualSpaces"])
        .required(),
];

const SPACE: &[Field] = &[
    Field::new("name", Text, "`kubernetes`, `runtime`, `share` or `user`.")
        .at(&["name"])
        .required(),
    Field::new("size", Text, "Its part of the group, such as `90%`.")
        .at(&["size"])
        .required(),
    Field::new(
        "lvm_config",
        Object(&[LV_TYPE, MOUNT_PATH]),
        "For every space but `runtime`.",
    )
    .at(&["lvmConfig"]),
    Field::new(
        "runtime_config",
        Object(&[LV_TYPE]),
        "For the space `runtime`.",
    )
    .at(&["runtimeConfig"]),
];
const LV_TYPE: Field = Field::new("lv_type", Text, "`linear` or `striped`.")
    .at(&["lvType"])
    .required();
const MOUNT_PATH: Field =
    Field::new("path", Text, "Where a `user` space is mounted.").at(&["path"]);
