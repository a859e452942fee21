//! The fields of a GKE node pool that the data sources give.

use super::field::{
    Field,
    Kind::{Flag, Number, Object, Objects, Text, TextMap, Texts},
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
const CONFIG: &[Field] = &[
    Field("machine_type", Text, "The Compute Engine machine type."),
    Field("min_cpu_platform", Text, "The oldest kind of processor allowed."),
    Field("image_type", Text, "The node image, such as `COS_CONTAINERD`."),
    Field("disk_size_gb", Number, "The boot disk's size in GB."),
    Field("disk_type", Text, "The boot disk's type, such as `pd-balanced`."),
    Field("boot_disk", Object(&[
        Field("disk_type", Text, "Its type."),
        Field("size_gb", Number, "Its size in GB."),
    ]), "The boot disk, in the API's newer form."),
    Field("boot_disk_kms_key", Text, "The Cloud KMS key that encrypts the boot disk."),
    Field("local_ssd_count", Number, "Local SSDs on each node."),
    Field("preemptible", Flag, "Whether the nodes are preemptible VMs. Spot VMs have a flag of their own."),
    Field("spot", Flag, "Whether the nodes are Spot VMs."),
    Field("service_account", Text, "The service account that the nodes run as."),
    Field("oauth_scopes", Texts, "The nodes' access scopes."),
    Field("tags", Texts, "Network tags, which firewall rules select by."),
    Field("labels", TextMap, "The nodes' Kubernetes labels."),
    Field("resource_labels", TextMap, "The Google Cloud labels of the VMs and disks."),
    Field("metadata", TextMap, "The VMs' metadata."),
    Field("taints", Objects(&[
        Field("key", Text, "The taint's key."),
        Field("value", Text, "The taint's value."),
        Field("effect", Text, "`NO_SCHEDULE`, `PREFER_NO_SCHEDULE` or `NO_EXECUTE`."),
    ]), "The nodes' taints, with those that GKE adds. The function `kubernetes_taints` respells them for CCE."),
    Field("accelerators", Objects(ACCELERATOR), "The GPUs of each node."),
    Field("workload_metadata_config", Object(&[
        Field("mode", Text, "`GKE_METADATA` (workload identity) or `GCE_METADATA`."),
    ]), "Which metadata server the pods see."),
    Field("shielded_instance_config", Object(&[
        Field("enable_secure_boot", Flag, "Whether Secure Boot is on."),
        Field("enable_integrity_monitoring", Flag, "Whether the boot's integrity is monitored."),
    ]), "Shielded VM options."),
];

#[rustfmt::skip]
const ACCELERATOR: &[Field] = &[
    Field("accelerator_count", Number, "How many cards."),
    Field("accelerator_type", Text, "The card, such as `nvidia-tesla-t4`."),
    Field("gpu_partition_size", Text, "The size of the partitions of a multi-instance GPU."),
    Field("gpu_sharing_config", Object(&[
        Field("gpu_sharing_strategy", Text, "`TIME_SHARING` or `MPS`."),
        Field("max_shared_clients_per_gpu", Number, "The most containers on one GPU."),
    ]), "How containers share a GPU."),
    Field("gpu_driver_installation_config", Object(&[
        Field("gpu_driver_version", Text, "Such as `DEFAULT`, `LATEST` or `INSTALLATION_DISABLED`."),
        Field("specific_version", Text, "The version, where that is `SPECIFIC`."),
    ]), "Which driver GKE installs."),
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
