//! The fields of a GKE node pool that the data sources give.

use super::config_fields::CONFIG;
use super::field::{
    Field,
    Kind::{Flag, Number, Object, Objects, Text, Texts},
};

#[rustfmt::skip]
pub(super) const POOL: &[Field] = &[
    Field("name", Text, "The pool's name."),
    Field("initial_node_count", Number, "Nodes in each zone when the pool was made or last resized by hand. It does not follow the autoscaler."),
    Field("version", Text, "The nodes' Kubernetes version."),
    Field("status", Text, "Such as `PROVISIONING`, `RUNNING`, `RUNNING_WITH_ERROR`, `RECONCILING`, `STOPPING` or `ERROR`."),
    Field("status_message", Text, "More about the status. Google has deprecated it for `conditions`."),
    Field("conditions", Objects(CONDITION), "What led to the status."),
    Field("locations", Texts, "The zones that the nodes are in."),
    Field("self_link", Text, "The pool's URL."),
    Field("etag", Text, "Changes whenever the pool does."),
    Field("instance_group_urls", Texts, "GKE's field as it comes. Despite its name it equals `instance_group_manager_urls`."),
    Field("pod_ipv4_cidr_size", Number, "The prefix length of each node's range of pod addresses."),
    Field("config", Object(CONFIG), "The nodes' machines."),
    Field("autoscaling", Object(AUTOSCALING), "The autoscaler's limits."),
    Field("management", Object(MANAGEMENT), "Automatic repair and upgrade."),
    Field("max_pods_constraint", Object(&[
        Field("max_pods_per_node", Number, "The most pods that one node runs."),
    ]), "The limit on pods."),
    Field("upgrade_settings", Object(UPGRADE_SETTINGS), "How nodes are replaced in an upgrade."),
    Field("network_config", Object(NETWORK_CONFIG), "The pool's networks."),
    Field("placement_policy", Object(&[
        Field("type", Text, "`COMPACT` keeps the nodes close together."),
        Field("policy_name", Text, "The name of a resource policy of your own."),
        Field("tpu_topology", Text, "The arrangement of the TPU chips."),
    ]), "Where the machines stand."),
    Field("queued_provisioning", Object(&[
        Field("enabled", Flag, "Whether nodes are added only through provisioning requests."),
    ]), "Queued provisioning."),
];

#[rustfmt::skip]
const CONDITION: &[Field] = &[
    Field("code", Text, "Such as `GCE_STOCKOUT`. Google has deprecated it for `canonical_code`."),
    Field("canonical_code", Text, "Such as `RESOURCE_EXHAUSTED`."),
    Field("message", Text, "The condition in words."),
];

#[rustfmt::skip]
const AUTOSCALING: &[Field] = &[
    Field("enabled", Flag, "Whether the pool is autoscaled."),
    Field("min_node_count", Number, "The fewest nodes in each zone."),
    Field("max_node_count", Number, "The most nodes in each zone."),
    Field("total_min_node_count", Number, "The fewest nodes in all zones together. A pool has these totals or the limits for each zone."),
    Field("total_max_node_count", Number, "The most nodes in all zones together."),
    Field("location_policy", Text, "How new nodes are spread over zones: `BALANCED` or `ANY`."),
    Field("autoprovisioned", Flag, "Whether GKE may delete the pool by itself."),
];

#[rustfmt::skip]
const MANAGEMENT: &[Field] = &[
    Field("auto_repair", Flag, "Whether unhealthy nodes are repaired."),
    Field("auto_upgrade", Flag, "Whether nodes are upgraded."),
    Field("upgrade_options", Object(&[
        Field("auto_upgrade_start_time", Text, "When it starts, in RFC 3339 form."),
        Field("description", Text, "What it does."),
    ]), "An upgrade that is about to start."),
];

#[rustfmt::skip]
const UPGRADE_SETTINGS: &[Field] = &[
    Field("strategy", Text, "`SURGE`, `BLUE_GREEN` or `SHORT_LIVED`."),
    Field("max_surge", Number, "The most extra nodes during a surge upgrade."),
    Field("max_unavailable", Number, "The most nodes that may be down at once."),
    Field("blue_green_settings", Object(&[
        Field("node_pool_soak_duration", Text, "How long the old nodes are kept once drained, such as `3600s`."),
        Field("standard_rollout_policy", Object(&[
            Field("batch_node_count", Number, "Nodes in a batch."),
            Field("batch_percentage", Number, "Or a batch's share of the nodes, from 0 to 1."),
            Field("batch_soak_duration", Text, "The pause after each batch."),
        ]), "Draining the old nodes in batches."),
        Field("autoscaled_rollout_policy", Object(&[
            Field("wait_for_drain_duration", Text, "The pause between cordoning and draining."),
        ]), "Leaving the old nodes to the autoscaler."),
    ]), "The steps of a blue-green upgrade."),
];

#[rustfmt::skip]
const NETWORK_CONFIG: &[Field] = &[
    Field("network", Text, "The path of the nodes' VPC network."),
    Field("subnetwork", Text, "The path of the nodes' subnetwork."),
    Field("pod_range", Text, "The name of the secondary range that pods get addresses from."),
    Field("pod_ipv4_cidr_block", Text, "That range's addresses."),
    Field("enable_private_nodes", Flag, "Whether the nodes have internal addresses only."),
];
