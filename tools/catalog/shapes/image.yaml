image:
  noise: [file, locations, os_glance_failed_import, os_glance_import_task, os_glance_importing_to_stores]
  string: [architecture, hypervisor_type, needs_config_drive, kernel_id, os_distro, needs_secure_boot, ramdisk_id, vm_mode,
           hw_disk_bus, hw_cpu_policy, hw_cpu_thread_policy, hw_rng_model, hw_machine_type, hw_scsi_model, hw_video_model,
           hw_watchdog_action, os_command_line, hw_vif_model, vmware_adaptertype, vmware_ostype, os_type, os_admin_user,
           os_glance_failed_import, os_glance_import_task, os_glance_importing_to_stores]
  starts_empty: [properties]
  attributes:
    kernel_id: {name_argument: ""}
    ramdisk_id: {name_argument: ""}
    locations: list
member:
  string: [member_id]
  attributes:
    status: {values: [pending, accepted, rejected]}
metadef_namespace:
  attributes:
    resource_type_associations:
      fields: {name: string, prefix: string, properties_target: string}
metadef_property:
  attributes:
    enum: list(string)
    items: {fields: {type: string, enum: list(string)}}
