//! Labels, tags, taints and annotations.

use super::checks;
use super::field::{Field, Kind::*, Omitted::*, template};

pub const FIELDS: &[Field] = &[
    Field::new("k8s_tags", Labels, "Kubernetes labels for the nodes, at most 20.")
        .at(template!["k8sTags"])
        .omitted(Cleared)
        .check(checks::labels),
    Field::new("tags", Tags, "Cloud resource tags for the nodes' servers.")
        .at(template!["userTags"])
        .omitted(Cleared)
        .check(checks::tags),
    Field::new("taints", Taints(TAINT), "Kubernetes taints for the nodes, at most 20.")
        .at(template!["taints"])
        .omitted(Cleared)
        .check(checks::taints),
    Field::new("annotations", Annotations, "Kubernetes annotations, set on the nodes through the cluster's own API. A node that joins later gets them at the next apply.")
        .omitted(Cleared)
        .check(checks::annotations),
    Field::new("label_policy_on_existing_nodes", Text, "`refresh` brings a change of `k8s_tags` to existing nodes, and `ignore` only to new ones. The cloud's default is `refresh`.")
        .at(&["spec", "labelPolicyOnExistingNodes"])
        .optional(Kept)
        .huawei_only()
        .check(checks::policy),
    Field::new("taint_policy_on_existing_nodes", Text, "`refresh` brings a change of `taints` to existing nodes, and `ignore` only to new ones. The cloud's default is `refresh`.")
        .at(&["spec", "taintPolicyOnExistingNodes"])
        .optional(Kept)
        .huawei_only()
        .check(checks::policy),
    Field::new("tag_policy_on_existing_nodes", Text, "`refresh` brings a change of `tags` to existing nodes, and `ignore` only to new ones. The cloud's default is `ignore`.")
        .at(&["spec", "userTagsPolicyOnExistingNodes"])
        .optional(Kept)
        .huawei_only()
        .check(checks::policy),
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
