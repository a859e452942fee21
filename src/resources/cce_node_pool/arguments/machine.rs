//! The nodes' servers and the software on them.

use super::checks::{self, within};
use super::field::{Effect, Field, Kind::*, Omitted::*, template};

pub const FIELDS: &[Field] = &[
    Field::new(
        "flavor",
        Text,
        "The nodes' ECS flavor, such as `s3.large.2`. Required, but for an existing pool that has only `extension_scale_groups`.",
    )
    .at(template!["flavor"])
    .omitted(Unset)
    .replaces(),
    Field::new("type", Text, "`vm`, or for bare metal `ElasticBMS` or, on Huawei Cloud, `pm`.")
        .at(&["spec", "type"])
        .omitted(Default(r#""vm""#))
        .absent_means("vm")
        .replaces(),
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
    Field::new("docker_base_size", Number, "The disk space that one container may use, in GB, from 10 to 500.")
        .at(template!["extendParam", "dockerBaseSize"])
        .optional(Kept)
        .replaces()
        .check(checks::zero_or_within::<10, 500>),
    Field::new("kube_reserved_mem", Number, "Memory kept for Kubernetes' own components, in MB.")
        .at(template!["extendParam", "kubeReservedMem"])
        .optional(Kept)
        .replaces()
        .huawei_only()
        .check(checks::count),
    Field::new("system_reserved_mem", Number, "Memory kept for the operating system, in MB.")
        .at(template!["extendParam", "systemReservedMem"])
        .optional(Kept)
        .replaces()
        .huawei_only()
        .check(checks::count),
    Field::new("hostname_type", Text, "What a Kubernetes node is named after: `privateIp` or `cceNodeName`.")
        .at(template!["hostnameConfig", "type"])
        .optional(Kept)
        .replaces()
        .huawei_only(),
    Field::new("security_reinforcement_type", Text, "`cybersecurity` hardens a system that supports it.")
        .at(template!["extendParam", "securityReinforcementType"])
        .optional(Withdrawn)
        .absent_means("null")
        .huawei_only(),
    Field::new("initialized_conditions", TextSet, "Node conditions that must be true before a new node takes pods.")
        .at(template!["initializedConditions"])
        .optional(Withdrawn)
        .huawei_only()
        .check(checks::no_empty_element),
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
    .on_otc(Effect::InPlaceIfAccepted)
    .twin("preinstall_script_base64"),
    Field::new(
        "preinstall_script_base64",
        Base64Script,
        "`preinstall_script` in base64.",
    )
    .at(template!["extendParam", "alpha.cce/preInstall"])
    .omitted(Withdrawn)
    .on_otc(Effect::InPlaceIfAccepted)
    .twin("preinstall_script")
    .check(checks::base64),
    Field::new(
        "postinstall_script",
        PlainScript,
        "A script to run after Kubernetes is installed, as plain text.",
    )
    .at(template!["extendParam", "alpha.cce/postInstall"])
    .omitted(Withdrawn)
    .on_otc(Effect::InPlaceIfAccepted)
    .twin("postinstall_script_base64"),
    Field::new(
        "postinstall_script_base64",
        Base64Script,
        "`postinstall_script` in base64.",
    )
    .at(template!["extendParam", "alpha.cce/postInstall"])
    .omitted(Withdrawn)
    .on_otc(Effect::InPlaceIfAccepted)
    .twin("postinstall_script")
    .check(checks::base64),
];
