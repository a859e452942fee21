//! The fields of a pool's `config`, Google's `NodeConfig`.

use super::field::{
    GkeField,
    GkeKind::{Flag, Number, Object, Objects, Text, TextMap, Texts},
};
use super::system_fields::{CONTAINERD, KUBELET, LINUX};

#[rustfmt::skip]
pub(super) const CONFIG: &[GkeField] = &[
    GkeField("machine_type", Text, "The Compute Engine machine type."),
    GkeField("min_cpu_platform", Text, "The oldest kind of processor allowed."),
    GkeField("image_type", Text, "The node image, such as `COS_CONTAINERD`."),
    GkeField("disk_size_gb", Number, "The boot disk's size in GB."),
    GkeField("disk_type", Text, "The boot disk's type, such as `pd-balanced`."),
    GkeField("boot_disk", Object(&[
        GkeField("disk_type", Text, "Its type."),
        GkeField("size_gb", Number, "Its size in GB."),
        GkeField("provisioned_iops", Number, "The IOPS of a Hyperdisk Balanced."),
        GkeField("provisioned_throughput", Number, "The throughput of a Hyperdisk Balanced."),
    ]), "The boot disk, in the API's newer form."),
    GkeField("boot_disk_kms_key", Text, "The Cloud KMS key that encrypts the boot disk."),
    GkeField("local_ssd_count", Number, "Local SSDs on each node."),
    GkeField("preemptible", Flag, "Whether the nodes are preemptible VMs. Spot VMs have a flag of their own."),
    GkeField("spot", Flag, "Whether the nodes are Spot VMs."),
    GkeField("service_account", Text, "The service account that the nodes run as."),
    GkeField("oauth_scopes", Texts, "The nodes' access scopes."),
    GkeField("tags", Texts, "Network tags, which firewall rules select by."),
    GkeField("labels", TextMap, "The nodes' Kubernetes labels."),
    GkeField("resource_labels", TextMap, "The Google Cloud labels of the VMs and disks."),
    GkeField("metadata", TextMap, "The VMs' metadata."),
    GkeField("taints", Objects(&[
        GkeField("key", Text, "The taint's key."),
        GkeField("value", Text, "The taint's value."),
        GkeField("effect", Text, "`NO_SCHEDULE`, `PREFER_NO_SCHEDULE` or `NO_EXECUTE`."),
    ]), "The nodes' taints, with those that GKE adds. The function `kubernetes_taints` respells them for CCE."),
    GkeField("accelerators", Objects(ACCELERATOR), "The GPUs of each node."),
    GkeField("workload_metadata_config", Object(&[
        GkeField("mode", Text, "`GKE_METADATA` (workload identity) or `GCE_METADATA`."),
    ]), "Which metadata server the pods see."),
    GkeField("shielded_instance_config", Object(&[
        GkeField("enable_secure_boot", Flag, "Whether Secure Boot is on."),
        GkeField("enable_integrity_monitoring", Flag, "Whether the boot's integrity is monitored."),
    ]), "Shielded VM options."),
    GkeField("advanced_machine_features", Object(&[
        GkeField("enable_nested_virtualization", Flag, "Whether the nodes can run virtual machines."),
        GkeField("performance_monitoring_unit", Text, "`ARCHITECTURAL`, `STANDARD` or `ENHANCED`."),
        GkeField("threads_per_core", Number, "Threads on each physical core; 1 turns multithreading off."),
    ]), "Processor options."),
    GkeField("confidential_nodes", Object(&[
        GkeField("enabled", Flag, "Whether the nodes' memory is encrypted."),
        GkeField("confidential_instance_type", Text, "`SEV`, `SEV_SNP` or `TDX`."),
    ]), "Confidential VMs."),
    GkeField("enable_confidential_storage", Flag, "Reserved by Google."),
    GkeField("consolidation_delay", Text, "How long a node may be underused before the autoscaler removes it, such as `600s`."),
    GkeField("max_run_duration", Text, "How long a node may exist, such as `86400s`."),
    GkeField("flex_start", Flag, "Whether the nodes are flex-start VMs."),
    GkeField("effective_cgroup_mode", Text, "The version in use: `EFFECTIVE_CGROUP_MODE_V1` or `EFFECTIVE_CGROUP_MODE_V2`."),
    GkeField("ephemeral_storage_local_ssd_config", Object(&[
        GkeField("local_ssd_count", Number, "How many; with none, the boot disk is used."),
        GkeField("data_cache_count", Number, "Those for GKE Data Cache."),
        GkeField("ephemeral_capacity_gb", Number, "The GB set aside where the SSDs serve several purposes."),
    ]), "Local SSDs behind the pods' ephemeral storage."),
    GkeField("local_nvme_ssd_block_config", Object(&[
        GkeField("local_ssd_count", Number, "How many."),
    ]), "Local NVMe SSDs as raw block devices."),
    GkeField("local_ssd_encryption_mode", Text, "`STANDARD_ENCRYPTION` or `EPHEMERAL_KEY_ENCRYPTION`."),
    GkeField("secondary_boot_disks", Objects(&[
        GkeField("disk_image", Text, "The path of the disk's image."),
        GkeField("mode", Text, "Such as `CONTAINER_IMAGE_CACHE`."),
    ]), "Further disks that the nodes boot with."),
    GkeField("storage_pools", Texts, "The storage pools that hold the boot disks."),
    GkeField("fast_socket", Object(SWITCH), "NCCL Fast Socket."),
    GkeField("gcfs_config", Object(SWITCH), "Image streaming."),
    GkeField("gvnic", Object(SWITCH), "Google's virtual network card."),
    GkeField("gpu_direct_config", Object(&[
        GkeField("gpu_direct_strategy", Text, "Such as `RDMA`."),
    ]), "GPUDirect."),
    GkeField("logging_config", Object(&[
        GkeField("variant_config", Object(&[
            GkeField("variant", Text, "`DEFAULT` or `MAX_THROUGHPUT`."),
        ]), "Its variant."),
    ]), "The logging agent."),
    GkeField("node_group", Text, "The sole-tenant node group that the nodes run on."),
    GkeField("sole_tenant_config", Object(&[
        GkeField("min_node_cpus", Number, "The fewest virtual CPUs that a node takes."),
        GkeField("node_affinities", Objects(&[
            GkeField("key", Text, "The label's key."),
            GkeField("operator", Text, "`IN` or `NOT_IN`."),
            GkeField("values", Texts, "The label's values."),
        ]), "Which groups match."),
    ]), "Shared sole-tenant node groups."),
    GkeField("node_image_config", Object(&[
        GkeField("image", Text, "Its name."),
        GkeField("image_project", Text, "The project that holds it."),
    ]), "A custom node image."),
    GkeField("reservation_affinity", Object(&[
        GkeField("consume_reservation_type", Text, "Such as `NO_RESERVATION`, `ANY_RESERVATION` or `SPECIFIC_RESERVATION`."),
        GkeField("key", Text, "The key of the label that selects them."),
        GkeField("values", Texts, "That label's values."),
    ]), "Which Compute Engine reservations the nodes use."),
    GkeField("resource_manager_tags", Object(&[
        GkeField("tags", TextMap, "The tags, by key."),
    ]), "Resource Manager tags."),
    GkeField("sandbox_config", Object(&[
        GkeField("type", Text, "`GVISOR` or `MICROVM`."),
    ]), "GKE Sandbox."),
    GkeField("taint_config", Object(&[
        GkeField("architecture_taint_behavior", Text, "`ARM` taints Arm nodes, and `NONE` does not."),
    ]), "Taints that GKE adds."),
    GkeField("containerd_config", Object(CONTAINERD), "The container runtime's settings."),
    GkeField("kubelet_config", Object(KUBELET), "The kubelet's settings. A zero may stand for the kubelet's own default."),
    GkeField("linux_node_config", Object(LINUX), "The settings of Linux nodes."),
    GkeField("windows_node_config", Object(&[
        GkeField("os_version", Text, "Such as `OS_VERSION_LTSC2022`."),
    ]), "The settings of Windows nodes."),
];

#[rustfmt::skip]
const ACCELERATOR: &[GkeField] = &[
    GkeField("accelerator_count", Number, "How many cards."),
    GkeField("accelerator_type", Text, "The card, such as `nvidia-tesla-t4`."),
    GkeField("gpu_partition_size", Text, "The size of the partitions of a multi-instance GPU."),
    GkeField("gpu_sharing_config", Object(&[
        GkeField("gpu_sharing_strategy", Text, "`TIME_SHARING` or `MPS`."),
        GkeField("max_shared_clients_per_gpu", Number, "The most containers on one GPU."),
    ]), "How containers share a GPU."),
    GkeField("gpu_driver_installation_config", Object(&[
        GkeField("gpu_driver_version", Text, "Such as `DEFAULT`, `LATEST` or `INSTALLATION_DISABLED`."),
        GkeField("specific_version", Text, "The version, where that is `SPECIFIC`."),
    ]), "Which driver GKE installs."),
];

const SWITCH: &[GkeField] = &[GkeField("enabled", Flag, "Whether it is on.")];
