//! Every argument of a node pool, declared once.

use super::field::{Effect, Field, Kind::*, Omitted::*};
use super::rules::{self, within};

macro_rules! template {
    ($($key:literal),+) => { &["spec", "nodeTemplate", $($key),+] };
}

pub const COUNT: &str = "initial_node_count";
/// The arguments that together make the pool's `login`.
pub const LOGIN: [&str; 4] = ["ssh_key", "password", "password_wo", "password_wo_version"];

pub fn all() -> impl Iterator<Item = &'static Field> {
    [PLACE, MACHINE, DISKS, ACCESS, SIZE, MARKS]
        .into_iter()
        .flatten()
}

const PLACE: &[Field] = &[
    Field::new("region_name", Text, "The region; by default the provider's.")
        .omitted(Kept)
        .replaces(),
    Field::new("cluster", Text, "The cluster's name or id.")
        .required()
        .replaces()
        .aliases(&["cluster_id", "cluster_name"])
        .check(rules::not_empty),
    Field::new("name", Text, "The pool's name, unique in its cluster.")
        .at(&["metadata", "name"])
        .required()
        .check(rules::pool_name),
    Field::new("availability_zone", Text, "The nodes' zone, or `random`.")
        .at(template!["az"])
        .omitted(Default(r#""random""#))
        .replaces()
        .check(rules::not_empty),
    Field::new("network", Text, "The name or id of a subnet in the cluster's VPC; by default the cluster's own. The id is the subnet's *network ID*.")
        .at(template!["nodeNicSpec", "primaryNic", "subnetId"])
        .omitted(Kept)
        .replaces_on_otc()
        .aliases(&["network_id", "network_name"]),
    Field::new("ecs_group", Text, "The id of an ECS server group for the nodes.")
        .at(&["spec", "nodeManagement", "serverGroupReference"])
        .omitted(Withdrawn)
        .replaces_on_otc()
        .on_huawei(Effect::InPlaceIfEmpty),
    Field::new("security_groups", TextSet, "Ids of security groups, in place of the cluster's group for nodes.")
        .at(&["spec", "customSecurityGroups"])
        .omitted(Withdrawn)
        .replaces_on_otc()
        .check(rules::no_empty_element),
];

const MACHINE: &[Field] = &[
    Field::new(
        "flavor",
        Text,
        "The nodes' ECS flavor, such as `s3.large.2`.",
    )
    .at(template!["flavor"])
    .required()
    .replaces()
    .check(rules::not_empty),
    Field::new(
        "os",
        Text,
        "The operating system, such as `EulerOS 2.9`. Huawei Cloud needs this or `node_image_id`.",
    )
    .at(template!["os"])
    .omitted(Kept)
    .replaces_on_otc(),
    Field::new("node_image_id", Text, "The id of a private image.")
        .at(template!["extendParam", "alpha.cce/NodeImageID"])
        .omitted(Withdrawn)
        .replaces_on_otc(),
    Field::new(
        "runtime",
        Text,
        "The container runtime: `containerd` or `docker`.",
    )
    .at(template!["runtime", "name"])
    .omitted(Kept)
    .replaces_on_otc(),
    Field::new(
        "max_pods",
        Number,
        "The most pods on one node, from 16 to 256.",
    )
    .at(template!["extendParam", "maxPods"])
    .omitted(Kept)
    .replaces()
    .check(within::<16, 256>),
    Field::new(
        "agency_name",
        Text,
        "An IAM agency whose temporary credentials the nodes get.",
    )
    .at(template!["extendParam", "agency_name"])
    .omitted(Withdrawn)
    .replaces_on_otc(),
    Field::new(
        "preinstall_script",
        PlainScript,
        "A script to run before Kubernetes is installed, as plain text.",
    )
    .at(template!["extendParam", "alpha.cce/preInstall"])
    .omitted(Withdrawn)
    .replaces_on_otc()
    .twin("preinstall_script_base64"),
    Field::new(
        "preinstall_script_base64",
        Base64Script,
        "`preinstall_script` in base64.",
    )
    .at(template!["extendParam", "alpha.cce/preInstall"])
    .omitted(Withdrawn)
    .replaces_on_otc()
    .twin("preinstall_script")
    .check(rules::base64),
    Field::new(
        "postinstall_script",
        PlainScript,
        "A script to run after Kubernetes is installed, as plain text.",
    )
    .at(template!["extendParam", "alpha.cce/postInstall"])
    .omitted(Withdrawn)
    .replaces_on_otc()
    .twin("postinstall_script_base64"),
    Field::new(
        "postinstall_script_base64",
        Base64Script,
        "`postinstall_script` in base64.",
    )
    .at(template!["extendParam", "alpha.cce/postInstall"])
    .omitted(Withdrawn)
    .replaces_on_otc()
    .twin("postinstall_script")
    .check(rules::base64),
];

const DISKS: &[Field] = &[
    Field::new("root_volume_size", Number, "The system disk's size in GB, from 40 to 1024. Huawei Cloud takes 20 from Kubernetes 1.28 on.")
        .at(template!["rootVolume", "size"])
        .omitted(Default("40"))
        .replaces_on_otc()
        .check(within::<20, 1024>),
    Field::new("root_volume_type", Text, "The system disk's type, such as `SAS`, `SSD` or `GPSSD`.")
        .at(template!["rootVolume", "volumetype"])
        .omitted(Default(r#""SAS""#))
        .replaces_on_otc()
        .check(rules::not_empty),
    Field::new("data_volumes", List(VOLUME), "Each node's data disks, at most 16. The first holds the containers.")
        .at(template!["dataVolumes"])
        .omitted(Default(r#"[{"volumetype": "SAS", "size": 100}]"#))
        .replaces_on_otc()
        .check(rules::at_most::<16>),
    Field::new("storage", Object(STORAGE), "How the disks are divided into volume groups.")
        .at(template!["storage"])
        .omitted(Kept)
        .replaces_on_otc(),
    Field::new("lvm_config", Text, "The data disk's layout in CCE's older notation (`DockerLVMConfigOverride`); prefer `storage`.")
        .at(template!["extendParam", "DockerLVMConfigOverride"])
        .omitted(Kept)
        .replaces(),
];

const VOLUME: &[Field] = &[
    Field::new("volumetype", Text, "The disk's type.")
        .at(&["volumetype"])
        .omitted(Default(r#""SAS""#))
        .check(rules::not_empty),
    Field::new("size", Number, "The size in GB, from 100 to 32768. With `storage`, Huawei Cloud takes 20 for the first disk and 10 for the others.")
        .at(&["size"])
        .omitted(Default("100"))
        .check(within::<10, 32768>),
    Field::new("encrypted", DigitFlag, "Whether the disk is encrypted, with the key `cmk_id`.")
        .at(&["metadata", "__system__encrypted"])
        .omitted(Default("false"))
        .twin("cmk_id"),
    Field::new("cmk_id", Text, "The id of a KMS key; empty for none.")
        .at(&["metadata", "__system__cmkid"])
        .omitted(Default(r#""""#))
        .twin("encrypted"),
];

const STORAGE: &[Field] = &[
    Field::new(
        "selectors",
        List(SELECTOR),
        "Rules that pick disks, tried in order.",
    )
    .at(&["storageSelectors"])
    .required(),
    Field::new("groups", Bag(GROUP), "The volume groups.")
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
    Field::new("virtual_spaces", Bag(SPACE), "How it is divided.")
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

const ACCESS: &[Field] = &[
    Field::new("ssh_key", Text, "The name of a key pair. Give one of this, `password` and `password_wo`.")
        .at(template!["login", "sshKey"])
        .omitted(Cleared)
        .replaces_on_otc(),
    Field::new("public_key", PublicKey, "The public half of `ssh_key`.")
        .at(template!["extendParam", "publicKey"])
        .omitted(Kept)
        .replaces_on_otc()
        .on_huawei(Effect::Ignored),
    Field::new("password", Password, "The password of `root`, plain or already salted. It is stored in state. Open Telekom Cloud documents password login as unsupported.")
        .replaces_on_otc()
        .check(rules::password),
    Field::new("password_wo", Password, "`password`, kept out of plan and state. Change `password_wo_version` to send a new one.")
        .write_only()
        .replaces_on_otc()
        .check(rules::password),
    Field::new("password_wo_version", Number, "Any number; changing it sends `password_wo` again.")
        .replaces_on_otc(),
    Field::new("public_ip", Object(PUBLIC_IP), "Gives each node an elastic IP address.")
        .at(template!["publicIP"])
        .omitted(Withdrawn)
        .replaces_on_otc(),
];

const PUBLIC_IP: &[Field] = &[
    Field::new("ip_type", Text, "The address type, such as `5_bgp`.")
        .at(&["iptype"])
        .required()
        .check(rules::not_empty),
    Field::new("bandwidth_size", Number, "The bandwidth in Mbit/s.")
        .at(&["bandwidth", "size"])
        .omitted(Default("1"))
        .check(within::<1, { rules::LARGEST }>),
    Field::new(
        "share_type",
        Text,
        "`PER`, for a bandwidth of each node's own.",
    )
    .at(&["bandwidth", "sharetype"])
    .omitted(Default(r#""PER""#)),
    Field::new(
        "charge_mode",
        Text,
        "What is billed: `bandwidth` or `traffic`.",
    )
    .at(&["bandwidth", "chargemode"])
    .omitted(Default(r#""bandwidth""#))
    .absent_means("bandwidth")
    .check(rules::charge_mode),
];

const SIZE: &[Field] = &[
    Field::new(COUNT, Count, "The size that the pool is given when it is created and whenever this number changes. It is not read back: see `current_node_count`.")
        .at(&["spec", "initialNodeCount"])
        .omitted(Default("0"))
        .check(rules::count),
    Field::new("autoscaling_enabled", Flag, "Whether the cluster's autoscaler add-on may resize the pool.")
        .at(&["spec", "autoscaling", "enable"])
        .omitted(Withdrawn),
    Field::new("min_node_count", Count, "The fewest nodes that the autoscaler leaves.")
        .at(&["spec", "autoscaling", "minNodeCount"])
        .omitted(Withdrawn)
        .check(rules::count),
    Field::new("max_node_count", Count, "The most nodes that the autoscaler allows.")
        .at(&["spec", "autoscaling", "maxNodeCount"])
        .omitted(Withdrawn)
        .check(rules::count),
    Field::new("priority", Count, "The autoscaler grows pools with a higher priority first.")
        .at(&["spec", "autoscaling", "priority"])
        .omitted(Withdrawn)
        .check(rules::count),
    Field::new("scale_down_cooldown_time", Count, "The minutes for which the autoscaler keeps a node that it added.")
        .at(&["spec", "autoscaling", "scaleDownCooldownTime"])
        .omitted(Withdrawn)
        .check(rules::count),
];

const MARKS: &[Field] = &[
    Field::new("k8s_tags", Labels, "Kubernetes labels for the nodes, at most 20.")
        .at(template!["k8sTags"])
        .omitted(Cleared)
        .check(rules::labels),
    Field::new("tags", Tags, "Cloud resource tags for the nodes' servers.")
        .at(template!["userTags"])
        .omitted(Cleared)
        .check(rules::tags),
    Field::new("taints", Taints(TAINT), "Kubernetes taints for the nodes, at most 20.")
        .at(template!["taints"])
        .omitted(Cleared)
        .check(rules::taints),
    Field::new("annotations", Annotations, "Kubernetes annotations, set on the nodes through the cluster's own API. A node that joins later gets them at the next apply.")
        .omitted(Cleared)
        .check(rules::annotations),
];

const TAINT: &[Field] = &[
    Field::new("key", Text, "The key, in the syntax of a label's.")
        .at(&["key"])
        .required(),
    Field::new("value", Text, "The value, in the syntax of a label's.").at(&["value"]),
    Field::new(
        "effect",
        Text,
        "`NoSchedule`, `PreferNoSchedule` or `NoExecute`.",
    )
    .at(&["effect"])
    .required(),
];
