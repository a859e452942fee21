//! The settings of the software on a pool's nodes: containerd, the kubelet and Linux.

use super::field::{
    GkeField,
    GkeKind::{Flag, Number, Object, Objects, Text, TextMap, Texts},
};

#[rustfmt::skip]
pub(super) const CONTAINERD: &[GkeField] = &[
    GkeField("private_registry_access_config", Object(&[
        GkeField("enabled", Flag, "Whether it is on."),
        GkeField("certificate_authority_domain_config", Objects(&[
            GkeField("fqdns", Texts, "The registries' host names."),
            GkeField("gcp_secret_manager_certificate_config", Object(&[
                GkeField("secret_uri", Text, "Its path in Secret Manager."),
            ]), "The authority's certificate."),
        ]), "The authorities."),
    ]), "Registries with a private certificate authority."),
    GkeField("registry_hosts", Objects(&[
        GkeField("server", Text, "The registry's host name."),
        GkeField("hosts", Objects(REGISTRY_HOST), "The hosts that serve it, tried in order."),
    ]), "Mirrors and settings for each registry."),
    GkeField("writable_cgroups", Object(&[
        GkeField("enabled", Flag, "Whether containers may write to their cgroups."),
    ]), "Writable cgroups."),
];

#[rustfmt::skip]
const REGISTRY_HOST: &[GkeField] = &[
    GkeField("host", Text, "The host's name or address."),
    GkeField("capabilities", Texts, "What it is used for, such as `HOST_CAPABILITY_PULL`."),
    GkeField("override_path", Flag, "Whether `host` includes the API's root path."),
    GkeField("dial_timeout", Text, "How long a connection attempt may take."),
    GkeField("header", Objects(&[
        GkeField("key", Text, "The header's name."),
        GkeField("value", Texts, "Its values."),
    ]), "Headers to send."),
    GkeField("ca", Objects(SECRET), "The authorities to trust."),
    GkeField("client", Objects(&[
        GkeField("cert", Object(SECRET), "The certificate."),
        GkeField("key", Object(SECRET), "Its key."),
    ]), "Client certificates."),
];

#[rustfmt::skip]
const SECRET: &[GkeField] = &[
    GkeField("gcp_secret_manager_secret_uri", Text, "Its path in Secret Manager."),
];

#[rustfmt::skip]
pub(super) const KUBELET: &[GkeField] = &[
    GkeField("allowed_unsafe_sysctls", Texts, "Unsafe sysctls, or patterns, that pods may set."),
    GkeField("container_log_max_files", Number, "The most log files of one container."),
    GkeField("container_log_max_size", Text, "The size at which a log file is rotated, such as `10Mi`."),
    GkeField("container_log_max_workers", Number, "The most logs rotated at once."),
    GkeField("container_log_monitor_interval", Text, "How often the logs' sizes are checked."),
    GkeField("cpu_cfs_quota", Flag, "Whether CPU limits were explicitly set to be enforced. The kubelet enforces them by default too."),
    GkeField("cpu_cfs_quota_period", Text, "The period of that quota, such as `100ms`."),
    GkeField("cpu_manager_policy", Text, "`none` or `static`."),
    GkeField("crash_loop_back_off", Object(&[
        GkeField("max_container_restart_period", Text, "The longest pause between them."),
    ]), "Restarts of failing containers."),
    GkeField("eviction_soft", Object(SIGNALS), "The levels below which pods are evicted after a grace period."),
    GkeField("eviction_soft_grace_period", Object(SIGNALS), "Those grace periods."),
    GkeField("eviction_minimum_reclaim", Object(SIGNALS), "How much an eviction frees at least."),
    GkeField("eviction_max_pod_grace_period_seconds", Number, "The longest that an evicted pod gets to end."),
    GkeField("image_gc_high_threshold_percent", Number, "The disk usage at which unused images are deleted."),
    GkeField("image_gc_low_threshold_percent", Number, "The disk usage at which that stops."),
    GkeField("image_minimum_gc_age", Text, "How long an unused image is kept at least."),
    GkeField("image_maximum_gc_age", Text, "How long an unused image is kept at most."),
    GkeField("insecure_kubelet_readonly_port_enabled", Flag, "Whether the unauthenticated read-only port was explicitly opened."),
    GkeField("max_parallel_image_pulls", Number, "The most images pulled at once."),
    GkeField("memory_manager", Object(&[
        GkeField("policy", Text, "`None` or `Static`."),
    ]), "NUMA-aware memory management."),
    GkeField("pod_pids_limit", Number, "The most processes in one pod."),
    GkeField("reserved_resources_config", Object(&[
        GkeField("cpu_reserved_millicore", Number, "The millicores asked for."),
        GkeField("effective_cpu_reserved_millicore", Number, "The millicores in effect."),
        GkeField("memory_reserved_mib", Number, "The MiB asked for."),
        GkeField("effective_memory_reserved_mib", Number, "The MiB in effect."),
    ]), "What is kept for system daemons."),
    GkeField("reserved_system_cpus", Text, "The CPUs kept for the system, such as `0-1`."),
    GkeField("shutdown_grace_period_seconds", Number, "How long a node waits for its pods when it shuts down."),
    GkeField("shutdown_grace_period_critical_pods_seconds", Number, "The part of that kept for critical pods."),
    GkeField("single_process_oom_kill", Flag, "Whether running out of memory ends one process, and not its whole container."),
    GkeField("topology_manager", Object(&[
        GkeField("policy", Text, "Such as `best-effort` or `single-numa-node`."),
        GkeField("scope", Text, "`container` or `pod`."),
    ]), "Aligning a pod's resources by NUMA node."),
];

#[rustfmt::skip]
const SIGNALS: &[GkeField] = &[
    GkeField("memory_available", Text, "For free memory."),
    GkeField("nodefs_available", Text, "For free space on the kubelet's file system."),
    GkeField("nodefs_inodes_free", Text, "For free inodes there."),
    GkeField("imagefs_available", Text, "For free space on the images' file system."),
    GkeField("imagefs_inodes_free", Text, "For free inodes there."),
    GkeField("pid_available", Text, "For free process ids."),
];

#[rustfmt::skip]
pub(super) const LINUX: &[GkeField] = &[
    GkeField("sysctls", TextMap, "Kernel parameters."),
    GkeField("cgroup_mode", Text, "The version asked for: `CGROUP_MODE_V1` or `CGROUP_MODE_V2`."),
    GkeField("time_zone", Text, "The nodes' time zone."),
    GkeField("accurate_time_config", Object(&[
        GkeField("enable_ptp_kvm_time_sync", Flag, "Whether the clock follows the host's through PTP."),
    ]), "Time synchronisation."),
    GkeField("additional_etc_hosts", Objects(&[
        GkeField("host", Text, "The host's name."),
        GkeField("ip", Text, "Its address."),
    ]), "Lines added to `/etc/hosts`."),
    GkeField("additional_etc_resolv_conf", Objects(RESOLVER_OPTION), "Lines added to `/etc/resolv.conf`."),
    GkeField("additional_etc_systemd_resolved_conf", Objects(RESOLVER_OPTION), "Lines added to `/etc/systemd/resolved.conf`."),
    GkeField("custom_node_init", Object(&[
        GkeField("init_script", Object(&[
            GkeField("args", Texts, "Its arguments."),
            GkeField("gcs_uri", Text, "Its place in Cloud Storage."),
            GkeField("gcs_generation", Number, "That object's generation."),
            GkeField("gcp_secret_manager_secret_uri", Text, "Or its path in Secret Manager."),
        ]), "A script."),
    ]), "What runs when a node starts."),
    GkeField("disk_io_scheduler", Object(&[
        GkeField("node_system_io_scheduler", Text, "That of the system's disk."),
        GkeField("node_attached_disk_io_scheduler", Text, "That of attached disks."),
    ]), "The disks' I/O schedulers."),
    GkeField("hugepages", Object(&[
        GkeField("hugepage_size1g", Number, "How many of 1 GiB."),
        GkeField("hugepage_size2m", Number, "How many of 2 MiB."),
    ]), "Huge pages set aside at boot."),
    GkeField("transparent_hugepage_enabled", Text, "When transparent huge pages are used."),
    GkeField("transparent_hugepage_defrag", Text, "When memory is compacted to make them."),
    GkeField("kernel_overrides", Object(&[
        GkeField("kernel_commandline_overrides", Object(&[
            GkeField("init_on_alloc", Text, "`INIT_ON_ALLOC_OFF` stops zeroing newly allocated memory."),
            GkeField("spec_rstack_overflow", Text, "`SPEC_RSTACK_OVERFLOW_OFF` turns that mitigation off."),
        ]), "Those on the kernel's command line."),
        GkeField("lru_gen", Object(&[
            GkeField("enabled", Flag, "Whether it is on."),
            GkeField("min_ttl_ms", Number, "For how many milliseconds the working set is safe from eviction."),
        ]), "The multi-generational LRU."),
    ]), "Kernel options other than sysctls."),
    GkeField("node_kernel_module_loading", Object(&[
        GkeField("policy", Text, "`ENFORCE_SIGNED_MODULES` or `DO_NOT_ENFORCE_SIGNED_MODULES`."),
    ]), "Loading kernel modules."),
    GkeField("node_vfio_config", Object(&[
        GkeField("dma_entry_limit", Number, "The most DMA mappings."),
    ]), "VFIO."),
    GkeField("swap_config", Object(&[
        GkeField("enabled", Flag, "Whether the nodes have any."),
        GkeField("encryption_config", Object(&[
            GkeField("disabled", Flag, "Whether it is left unencrypted."),
        ]), "Its encryption."),
        GkeField("boot_disk_profile", Object(SWAP_SIZE), "Swap on the boot disk."),
        GkeField("ephemeral_local_ssd_profile", Object(SWAP_SIZE), "Swap on the local SSDs that hold ephemeral storage."),
        GkeField("dedicated_local_ssd_profile", Object(&[
            GkeField("disk_count", Number, "How many."),
        ]), "Swap on local SSDs of its own."),
    ]), "Swap space."),
];

#[rustfmt::skip]
const RESOLVER_OPTION: &[GkeField] = &[
    GkeField("key", Text, "The option's name."),
    GkeField("value", Texts, "Its values."),
];

#[rustfmt::skip]
const SWAP_SIZE: &[GkeField] = &[
    GkeField("swap_size_gib", Number, "Its size in GiB."),
    GkeField("swap_size_percent", Number, "Or its share of the disk."),
];
