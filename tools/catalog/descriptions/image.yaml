image:
  _: A disk image that servers and volumes are made from.
  architecture: The CPU architecture, such as `x86_64`.
  checksum: The MD5 of its data.
  container_format: What wraps the disk. Usually `bare`.
  data: Text to upload as its data.
  disk_format: The format of the disk.
  filename: A local file to upload as its data.
  has_auto_disk_config: Whether the root partition is grown to fill the disk.
  hash_algo: The algorithm of `hash_value`.
  hash_value: The hash of its data.
  hw_cpu_cores: The preferred number of cores in a socket.
  hw_cpu_policy: Whether virtual CPUs are `shared` or `dedicated`.
  hw_cpu_sockets: The preferred number of CPU sockets.
  hw_cpu_thread_policy: How dedicated CPUs use the host's threads.
  hw_cpu_threads: The preferred number of threads in a core.
  hw_disk_bus: The bus of disks, such as `virtio` or `scsi`.
  hw_machine_type: The machine type, such as `q35`.
  hw_qemu_guest_agent: Write `yes` if the QEMU guest agent runs in it.
  hw_rng_model: The model of random number generator.
  hw_scsi_model: The SCSI controller, such as `virtio-scsi`.
  hw_serial_port_count: The number of serial ports.
  hw_video_model: The model of video device.
  hw_video_ram: Video memory in MiB.
  hw_vif_model: The model of network interface.
  hw_watchdog_action: What happens when the guest hangs.
  hypervisor_type: The hypervisor that it needs.
  instance_type_rxtx_factor: A bandwidth factor that only Xen used.
  instance_uuid: The server that it is a snapshot of.
  is_hidden: Leave it out of the usual list.
  is_hw_boot_menu_enabled: Whether the firmware shows a boot menu.
  is_hw_vif_multiqueue_enabled: Whether interfaces get a queue for each CPU.
  is_protected: Refuse deletion.
  kernel_id: The kernel of an AMI-style image.
  min_disk: The GiB of disk that it needs.
  min_ram: The MiB of memory that it needs.
  needs_config_drive: Whether a config drive is `mandatory` or `optional`.
  needs_secure_boot: Whether Secure Boot is `required`, `optional` or `disabled`.
  os_admin_user: The name of its administrator account.
  os_command_line: The kernel's command line.
  os_distro: The distribution, such as `ubuntu`.
  os_require_quiesce: Whether file systems must be frozen for a snapshot.
  os_shutdown_timeout: Seconds that the guest gets to shut down.
  os_type: Either `linux` or `windows`.
  os_version: The distribution's version.
  owner: The project that it belongs to.
  properties: Any further properties.
  ramdisk_id: The ramdisk of an AMI-style image.
  size: The size of its data in bytes.
  visibility: Who can see and use it.
  vm_mode: The virtualisation mode, such as `hvm`.
  vmware_adaptertype: The disk controller under VMware.
  vmware_ostype: The guest type under VMware.
member:
  _: Shares an image with another project.
  image_id: The image, whose visibility must be `shared`.
  member_id: The project to share it with.
  status: That project's answer.
metadef_namespace: A set of definitions of metadata keys.
metadef_object: A named group of metadata definitions.
metadef_property: The definition of one metadata key.
metadef_resource_type_association: Says which kind of resource a namespace's definitions are for.
