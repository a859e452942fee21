//! The fields of a GKE node pool that the data sources give.

use super::config_fields::CONFIG;
use super::field::{
    GkeField,
    GkeKind::{Flag, Number, Object, Objects, Text, Texts},
};

#[rustfmt::skip]
pub(super) const POOL: &[GkeField] = &[
    GkeField("name", Text, "The pool's name."),
    GkeField("initial_node_count", Number, "Nodes in each zone when the pool was made or last resized by hand. It does not follow the autoscaler."),
    GkeField("version", Text, "The nodes' Kubernetes version."),
    GkeField("status", Text, "Such as `PROVISIONING`, `RUNNING`, `RUNNING_WITH_ERROR`, `RECONCILING`, `STOPPING` or `ERROR`."),
    GkeField("status_message", Text, "More about the status. Google has deprecated it for `conditions`."),
    GkeField("conditions", Objects(CONDITION), "What led to the status."),
    GkeField("locations", Texts, "The zones that the nodes are in."),
    GkeField("self_link", Text, "The pool's URL."),
    GkeField("etag", Text, "Changes whenever the pool does."),
    GkeField("instance_group_urls", Texts, "GKE's field as it comes. Despite its name it equals `instance_group_manager_urls`."),
    GkeField("pod_ipv4_cidr_size", Number, "The prefix length of each node's range of pod addresses."),
    GkeField("config", Object(CONFIG), "The nodes' machines."),
    GkeField("autoscaling", Object(AUTOSCALING), "The autoscaler's limits."),
    GkeField("management", Object(MANAGEMENT), "Automatic repair and upgrade."),
    GkeField("max_pods_constraint", Object(&[
        GkeField("max_pods_per_node", Number, "The most pods that one node runs."),
    ]), "The limit on pods."),
    GkeField("upgrade_settings", Object(UPGRADE_SETTINGS), "How nodes are replaced in an upgrade."),
    GkeField("network_config", Object(NETWORK_CONFIG), "The pool's networks."),
    GkeField("placement_policy", Object(&[
        GkeField("type", Text, "`COMPACT` keeps the nodes close together."),
        GkeField("policy_name", Text, "The name of a resource policy of your own."),
        GkeField("tpu_topology", Text, "The arrangement of the TPU chips."),
    ]), "Where the machines stand."),
    GkeField("queued_provisioning", Object(&[
        GkeField("enabled", Flag, "Whether nodes are added only through provisioning requests."),
    ]), "Queued provisioning."),
];

#[rustfmt::skip]
const CONDITION: &[GkeField] = &[
    GkeField("code", Text, "Such as `GCE_STOCKOUT`. Google has deprecated it for `canonical_code`."),
    GkeField("canonical_code", Text, "Such as `RESOURCE_EXHAUSTED`."),
    GkeField("message", Text, "The condition in words."),
];

#[rustfmt::skip]
const AUTOSCALING: &[GkeField] = &[
    GkeField("enabled", Flag, "Whether the pool is autoscaled."),
    GkeField("min_node_count", Number, "The fewest nodes in each zone."),
    GkeField("max_node_count", Number, "The most nodes in each zone."),
    GkeField("total_min_node_count", Number, "The fewest nodes in all zones together. A pool has these totals or the limits for each zone."),
    GkeField("total_max_node_count", Number, "The most nodes in all zones together."),
    GkeField("location_policy", Text, "How new nodes are spread over zones: `BALANCED` or `ANY`."),
    GkeField("autoprovisioned", Flag, "Whether GKE may delete the pool by itself."),
];

#[rustfmt::skip]
const MANAGEMENT: &[GkeField] = &[
    GkeField("auto_repair", Flag, "Whether unhealthy nodes are repaired."),
    GkeField("auto_upgrade", Flag, "Whether nodes are upgraded."),
    GkeField("upgrade_options", Object(&[
        GkeField("auto_upgrade_start_time", Text, "When it starts, in RFC 3339 form."),
        GkeField("description", Text, "What it does."),
    ]), "An upgrade that is about to start."),
];

#[rustfmt::skip]
const UPGRADE_SETTINGS: &[GkeField] = &[
    GkeField("strategy", Text, "`SURGE`, `BLUE_GREEN` or `SHORT_LIVED`."),
    GkeField("max_surge", Number, "The most extra nodes during a surge upgrade."),
    GkeField("max_unavailable", Number, "The most nodes that may be down at once."),
    GkeField("blue_green_settings", Object(&[
        GkeField("node_pool_soak_duration", Text, "How long the old nodes are kept once drained, such as `3600s`."),
        GkeField("standard_rollout_policy", Object(&[
            GkeField("batch_node_count", Number, "Nodes in a batch."),
            GkeField("batch_percentage", Number, "Or a batch's share of the nodes, from 0 to 1."),
            GkeField("batch_soak_duration", Text, "The pause after each batch."),
        ]), "Draining the old nodes in batches."),
        GkeField("autoscaled_rollout_policy", Object(&[
            GkeField("wait_for_drain_duration", Text, "The pause between cordoning and draining."),
        ]), "Leaving the old nodes to the autoscaler."),
    ]), "The steps of a blue-green upgrade."),
];

#[rustfmt::skip]
const NETWORK_CONFIG: &[GkeField] = &[
    GkeField("network", Text, "The path of the nodes' VPC network."),
    GkeField("subnetwork", Text, "The path of the nodes' subnetwork."),
    GkeField("pod_range", Text, "The name of the secondary range that pods get addresses from."),
    GkeField("pod_ipv4_cidr_block", Text, "That range's addresses."),
    GkeField("enable_private_nodes", Flag, "Whether the nodes have internal addresses only."),
];
