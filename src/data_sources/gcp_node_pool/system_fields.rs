//! The settings of the software on a pool's nodes: containerd, the kubelet and Linux.

use super::field::{
    Field,
    Kind::{Flag, Number, Object, Objects, Text, TextMap, Texts},
};

#[rustfmt::skip]
pub(super) const CONTAINERD: &[Field] = &[
    Field("private_registry_access_config", Object(&[
        Field("enabled", Flag, "Whether it is on."),
        Field("certificate_authority_domain_config", Objects(&[
            Field("fqdns", Texts, "The registries' host names."),
            Field("gcp_secret_manager_certificate_config", Object(&[
                Field("secret_uri", Text, "Its path in Secret Manager."),
            ]), "The authority's certificate."),
        ]), "The authorities."),
    ]), "Registries with a private certificate authority."),
    Field("registry_hosts", Objects(&[
        Field("server", Text, "The registry's host name."),
        Field("hosts", Objects(REGISTRY_HOST), "The hosts that serve it, tried in order."),
    ]), "Mirrors and settings for each registry."),
    Field("writable_cgroups", Object(&[
        Field("enabled", Flag, "Whether containers may write to their cgroups."),
    ]), "Writable cgroups."),
];

#[rustfmt::skip]
const REGISTRY_HOST: &[Field] = &[
    Field("host", Text, "The host's name or address."),
    Field("capabilities", Texts, "What it is used for, such as `HOST_CAPABILITY_PULL`."),
    Field("override_path", Flag, "Whether `host` includes the API's root path."),
    Field("dial_timeout", Text, "How long a connection attempt may take."),
    Field("header", Objects(&[
        Field("key", Text, "The header's name."),
        Field("value", Texts, "Its values."),
    ]), "Headers to send."),
    Field("ca", Objects(SECRET), "The authorities to trust."),
    Field("client", Objects(&[
        Field("cert", Object(SECRET), "The certificate."),
        Field("key", Object(SECRET), "Its key."),
    ]), "Client certificates."),
];

#[rustfmt::skip]
const SECRET: &[Field] = &[
    Field("gcp_secret_manager_secret_uri", Text, "Its path in Secret Manager."),
];

#[rustfmt::skip]
pub(super) const KUBELET: &[Field] = &[
    Field("allowed_unsafe_sysctls", Texts, "Unsafe sysctls, or patterns, that pods may set."),
    Field("container_log_max_files", Number, "The most log files of one container."),
    Field("container_log_max_size", Text, "The size at which a log file is rotated, such as `10Mi`."),
    Field("container_log_max_workers", Number, "The most logs rotated at once."),
    Field("container_log_monitor_interval", Text, "How often the logs' sizes are checked."),
    Field("cpu_cfs_quota", Flag, "Whether CPU limits were explicitly set to be enforced. The kubelet enforces them by default too."),
    Field("cpu_cfs_quota_period", Text, "The period of that quota, such as `100ms`."),
    Field("cpu_manager_policy", Text, "`none` or `static`."),
    Field("crash_loop_back_off", Object(&[
        Field("max_container_restart_period", Text, "The longest pause between them."),
    ]), "Restarts of failing containers."),
    Field("eviction_soft", Object(SIGNALS), "The levels below which pods are evicted after a grace period."),
    Field("eviction_soft_grace_period", Object(SIGNALS), "Those grace periods."),
    Field("eviction_minimum_reclaim", Object(SIGNALS), "How much an eviction frees at least."),
    Field("eviction_max_pod_grace_period_seconds", Number, "The longest that an evicted pod gets to end."),
    Field("image_gc_high_threshold_percent", Number, "The disk usage at which unused images are deleted."),
    Field("image_gc_low_threshold_percent", Number, "The disk usage at which that stops."),
    Field("image_minimum_gc_age", Text, "How long an unused image is kept at least."),
    Field("image_maximum_gc_age", Text, "How long an unused image is kept at most."),
    Field("insecure_kubelet_readonly_port_enabled", Flag, "Whether the unauthenticated read-only port was explicitly opened."),
    Field("max_parallel_image_pulls", Number, "The most images pulled at once."),
    Field("memory_manager", Object(&[
        Field("policy", Text, "`None` or `Static`."),
    ]), "NUMA-aware memory management."),
    Field("pod_pids_limit", Number, "The most processes in one pod."),
    Field("reserved_resources_config", Object(&[
        Field("cpu_reserved_millicore", Number, "The millicores asked for."),
        Field("effective_cpu_reserved_millicore", Number, "The millicores in effect."),
        Field("memory_reserved_mib", Number, "The MiB asked for."),
        Field("effective_memory_reserved_mib", Number, "The MiB in effect."),
    ]), "What is kept for system daemons."),
    Field("reserved_system_cpus", Text, "The CPUs kept for the system, such as `0-1`."),
    Field("shutdown_grace_period_seconds", Number, "How long a node waits for its pods when it shuts down."),
    Field("shutdown_grace_period_critical_pods_seconds", Number, "The part of that kept for critical pods."),
    Field("single_process_oom_kill", Flag, "Whether running out of memory ends one process, and not its whole container."),
    Field("topology_manager", Object(&[
        Field("policy", Text, "Such as `best-effort` or `single-numa-node`."),
        Field("scope", Text, "`container` or `pod`."),
    ]), "Aligning a pod's resources by NUMA node."),
];

#[rustfmt::skip]
const SIGNALS: &[Field] = &[
    Field("memory_available", Text, "For free memory."),
    Field("nodefs_available", Text, "For free space on the kubelet's file system."),
    Field("nodefs_inodes_free", Text, "For free inodes there."),
    Field("imagefs_available", Text, "For free space on the images' file system."),
    Field("imagefs_inodes_free", Text, "For free inodes there."),
    Field("pid_available", Text, "For free process ids."),
];

#[rustfmt::skip]
pub(super) const LINUX: &[Field] = &[
    Field("sysctls", TextMap, "Kernel parameters."),
    Field("cgroup_mode", Text, "The version asked for: `CGROUP_MODE_V1` or `CGROUP_MODE_V2`."),
    Field("time_zone", Text, "The nodes' time zone."),
    Field("accurate_time_config", Object(&[
        Field("enable_ptp_kvm_time_sync", Flag, "Whether the clock follows the host's through PTP."),
    ]), "Time synchronisation."),
    Field("additional_etc_hosts", Objects(&[
        Field("host", Text, "The host's name."),
        Field("ip", Text, "Its address."),
    ]), "Lines added to `/etc/hosts`."),
    Field("additional_etc_resolv_conf", Objects(RESOLVER_OPTION), "Lines added to `/etc/resolv.conf`."),
    Field("additional_etc_systemd_resolved_conf", Objects(RESOLVER_OPTION), "Lines added to `/etc/systemd/resolved.conf`."),
    Field("custom_node_init", Object(&[
        Field("init_script", Object(&[
            Field("args", Texts, "Its arguments."),
            Field("gcs_uri", Text, "Its place in Cloud Storage."),
            Field("gcs_generation", Number, "That object's generation."),
            Field("gcp_secret_manager_secret_uri", Text, "Or its path in Secret Manager."),
        ]), "A script."),
    ]), "What runs when a node starts."),
    Field("disk_io_scheduler", Object(&[
        Field("node_system_io_scheduler", Text, "That of the system's disk."),
        Field("node_attached_disk_io_scheduler", Text, "That of attached disks."),
    ]), "The disks' I/O schedulers."),
    Field("hugepages", Object(&[
        Field("hugepage_size1g", Number, "How many of 1 GiB."),
        Field("hugepage_size2m", Number, "How many of 2 MiB."),
    ]), "Huge pages set aside at boot."),
    Field("transparent_hugepage_enabled", Text, "When transparent huge pages are used."),
    Field("transparent_hugepage_defrag", Text, "When memory is compacted to make them."),
    Field("kernel_overrides", Object(&[
        Field("kernel_commandline_overrides", Object(&[
            Field("init_on_alloc", Text, "`INIT_ON_ALLOC_OFF` stops zeroing newly allocated memory."),
            Field("spec_rstack_overflow", Text, "`SPEC_RSTACK_OVERFLOW_OFF` turns that mitigation off."),
        ]), "Those on the kernel's command line."),
        Field("lru_gen", Object(&[
            Field("enabled", Flag, "Whether it is on."),
            Field("min_ttl_ms", Number, "For how many milliseconds the working set is safe from eviction."),
        ]), "The multi-generational LRU."),
    ]), "Kernel options other than sysctls."),
    Field("node_kernel_module_loading", Object(&[
        Field("policy", Text, "`ENFORCE_SIGNED_MODULES` or `DO_NOT_ENFORCE_SIGNED_MODULES`."),
    ]), "Loading kernel modules."),
    Field("node_vfio_config", Object(&[
        Field("dma_entry_limit", Number, "The most DMA mappings."),
    ]), "VFIO."),
    Field("swap_config", Object(&[
        Field("enabled", Flag, "Whether the nodes have any."),
        Field("encryption_config", Object(&[
            Field("disabled", Flag, "Whether it is left unencrypted."),
        ]), "Its encryption."),
        Field("boot_disk_profile", Object(SWAP_SIZE), "Swap on the boot disk."),
        Field("ephemeral_local_ssd_profile", Object(SWAP_SIZE), "Swap on the local SSDs that hold ephemeral storage."),
        Field("dedicated_local_ssd_profile", Object(&[
            Field("disk_count", Number, "How many."),
        ]), "Swap on local SSDs of its own."),
    ]), "Swap space."),
];

#[rustfmt::skip]
const RESOLVER_OPTION: &[Field] = &[
    Field("key", Text, "The option's name."),
    Field("value", Texts, "Its values."),
];

#[rustfmt::skip]
const SWAP_SIZE: &[Field] = &[
    Field("swap_size_gib", Number, "Its size in GiB."),
    Field("swap_size_percent", Number, "Or its share of the disk."),
];
