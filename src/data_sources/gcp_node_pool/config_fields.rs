//! The fields of a pool's `config`, Google's `NodeConfig`.

use super::field::{
    Field,
    Kind::{Flag, Number, Object, Objects, Text, TextMap, Texts},
};
use super::system_fields::{CONTAINERD, KUBELET, LINUX};

#[rustfmt::skip]
pub(super) const CONFIG: &[Field] = &[
    Field("machine_type", Text, "The Compute Engine machine type."),
    Field("min_cpu_platform", Text, "The oldest kind of processor allowed."),
    Field("image_type", Text, "The node image, such as `COS_CONTAINERD`."),
    Field("disk_size_gb", Number, "The boot disk's size in GB."),
    Field("disk_type", Text, "The boot disk's type, such as `pd-balanced`."),
    Field("boot_disk", Object(&[
        Field("disk_type", Text, "Its type."),
        Field("size_gb", Number, "Its size in GB."),
        Field("provisioned_iops", Number, "The IOPS of a Hyperdisk Balanced."),
        Field("provisioned_throughput", Number, "The throughput of a Hyperdisk Balanced."),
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
    Field("advanced_machine_features", Object(&[
        Field("enable_nested_virtualization", Flag, "Whether the nodes can run virtual machines."),
        Field("performance_monitoring_unit", Text, "`ARCHITECTURAL`, `STANDARD` or `ENHANCED`."),
        Field("threads_per_core", Number, "Threads on each physical core; 1 turns multithreading off."),
    ]), "Processor options."),
    Field("confidential_nodes", Object(&[
        Field("enabled", Flag, "Whether the nodes' memory is encrypted."),
        Field("confidential_instance_type", Text, "`SEV`, `SEV_SNP` or `TDX`."),
    ]), "Confidential VMs."),
    Field("enable_confidential_storage", Flag, "Reserved by Google."),
    Field("consolidation_delay", Text, "How long a node may be underused before the autoscaler removes it, such as `600s`."),
    Field("max_run_duration", Text, "How long a node may exist, such as `86400s`."),
    Field("flex_start", Flag, "Whether the nodes are flex-start VMs."),
    Field("effective_cgroup_mode", Text, "The version in use: `EFFECTIVE_CGROUP_MODE_V1` or `EFFECTIVE_CGROUP_MODE_V2`."),
    Field("ephemeral_storage_local_ssd_config", Object(&[
        Field("local_ssd_count", Number, "How many; with none, the boot disk is used."),
        Field("data_cache_count", Number, "Those for GKE Data Cache."),
        Field("ephemeral_capacity_gb", Number, "The GB set aside where the SSDs serve several purposes."),
    ]), "Local SSDs behind the pods' ephemeral storage."),
    Field("local_nvme_ssd_block_config", Object(&[
        Field("local_ssd_count", Number, "How many."),
    ]), "Local NVMe SSDs as raw block devices."),
    Field("local_ssd_encryption_mode", Text, "`STANDARD_ENCRYPTION` or `EPHEMERAL_KEY_ENCRYPTION`."),
    Field("secondary_boot_disks", Objects(&[
        Field("disk_image", Text, "The path of the disk's image."),
        Field("mode", Text, "Such as `CONTAINER_IMAGE_CACHE`."),
    ]), "Further disks that the nodes boot with."),
    Field("storage_pools", Texts, "The storage pools that hold the boot disks."),
    Field("fast_socket", Object(SWITCH), "NCCL Fast Socket."),
    Field("gcfs_config", Object(SWITCH), "Image streaming."),
    Field("gvnic", Object(SWITCH), "Google's virtual network card."),
    Field("gpu_direct_config", Object(&[
        Field("gpu_direct_strategy", Text, "Such as `RDMA`."),
    ]), "GPUDirect."),
    Field("logging_config", Object(&[
        Field("variant_config", Object(&[
            Field("variant", Text, "`DEFAULT` or `MAX_THROUGHPUT`."),
        ]), "Its variant."),
    ]), "The logging agent."),
    Field("node_group", Text, "The sole-tenant node group that the nodes run on."),
    Field("sole_tenant_config", Object(&[
        Field("min_node_cpus", Number, "The fewest virtual CPUs that a node takes."),
        Field("node_affinities", Objects(&[
            Field("key", Text, "The label's key."),
            Field("operator", Text, "`IN` or `NOT_IN`."),
            Field("values", Texts, "The label's values."),
        ]), "Which groups match."),
    ]), "Shared sole-tenant node groups."),
    Field("node_image_config", Object(&[
        Field("image", Text, "Its name."),
        Field("image_project", Text, "The project that holds it."),
    ]), "A custom node image."),
    Field("reservation_affinity", Object(&[
        Field("consume_reservation_type", Text, "Such as `NO_RESERVATION`, `ANY_RESERVATION` or `SPECIFIC_RESERVATION`."),
        Field("key", Text, "The key of the label that selects them."),
        Field("values", Texts, "That label's values."),
    ]), "Which Compute Engine reservations the nodes use."),
    Field("resource_manager_tags", Object(&[
        Field("tags", TextMap, "The tags, by key."),
    ]), "Resource Manager tags."),
    Field("sandbox_config", Object(&[
        Field("type", Text, "`GVISOR` or `MICROVM`."),
    ]), "GKE Sandbox."),
    Field("taint_config", Object(&[
        Field("architecture_taint_behavior", Text, "`ARM` taints Arm nodes, and `NONE` does not."),
    ]), "Taints that GKE adds."),
    Field("containerd_config", Object(CONTAINERD), "The container runtime's settings."),
    Field("kubelet_config", Object(KUBELET), "The kubelet's settings. A zero may stand for the kubelet's own default."),
    Field("linux_node_config", Object(LINUX), "The settings of Linux nodes."),
    Field("windows_node_config", Object(&[
        Field("os_version", Text, "Such as `OS_VERSION_LTSC2022`."),
    ]), "The settings of Windows nodes."),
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

const SWITCH: &[Field] = &[Field("enabled", Flag, "Whether it is on.")];
