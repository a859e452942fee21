aggregate:
  _: A group of compute hosts, with metadata for the scheduler.
  availability_zone: Makes its hosts an availability zone of this name.
  hosts: The names of its hosts.
flavor:
  _: A size of server.
  disk: The root disk in GiB. With 0, servers are meant to boot from a volume.
  ephemeral: A second, local disk in GiB.
  extra_specs: What the scheduler and the hypervisor are to do for such servers.
  is_public: Whether all projects may use it.
  ram: Memory in MiB.
  rxtx_factor: A bandwidth factor that only Xen used.
  swap: Swap space in MiB.
  vcpus: The number of virtual CPUs.
flavor_access: Lets a project use a private flavor.
keypair:
  _: An SSH public key to put on new servers.
  fingerprint: The public key's fingerprint.
  private_key: The private key, if Nova made the pair.
  public_key: The public key, as in `authorized_keys`.
  type: The kind of key.
quota_class_set: The default compute quotas of all projects.
quota_set: A project's compute quotas.
server:
  _: A virtual machine.
  access_ipv4: An IPv4 address to note for reaching it. Nova does nothing with it.
  access_ipv6: An IPv6 address to note for reaching it. Nova does nothing with it.
  addresses: Its fixed and floating addresses, by network name.
  admin_password: The password of its administrator account.
  attached_volumes: The volumes that are attached.
  block_device_mapping: Disks that it starts with, such as a volume to boot from.
  block_device_mapping.boot_index: 0 for the disk to boot from, -1 for others.
  block_device_mapping.delete_on_termination: Delete the volume along with the server.
  block_device_mapping.destination_type: Whether it is a Cinder volume or a disk of the host.
  block_device_mapping.device_name: The device to ask for, such as `/dev/vdb`.
  block_device_mapping.device_type: Such as `disk` or `cdrom`.
  block_device_mapping.disk_bus: Such as `virtio` or `scsi`.
  block_device_mapping.guest_format: The file system of a blank local disk, or `swap`.
  block_device_mapping.no_device: Leave out a device that the image asks for.
  block_device_mapping.source_type: What the disk is made from.
  block_device_mapping.tag: A label that the guest finds in its metadata.
  block_device_mapping.uuid: The id of the image, volume or snapshot.
  block_device_mapping.volume_size: The size in GiB.
  block_device_mapping.volume_type: The name or id of a new volume's type.
  compute_host: The host that runs it. Only administrators see it.
  config_drive: Give it its metadata on a disk too.
  disk_config: Whether the root partition is grown to fill the disk.
  fault: Why it failed.
  flavor: The size that it has.
  flavor_id: Its size. A change resizes it, with a restart.
  host: The compute host to start it on, for administrators.
  hostname: The host name in its metadata. Unset, it is made from the name.
  image_id: The image to boot from. Leave it out to boot from a volume.
  is_locked: Refuse changes and deletion by others than administrators.
  key_name: The key pair to put on it.
  metadata: Keys and values that the guest can read.
  networks: Its interfaces, in order. Unset, Nova chooses a network.
  networks.fixed_ip: The address to take on that network.
  networks.port: An existing port to use.
  networks.tag: A label that the guest finds in its metadata.
  networks.uuid: A network to make a port on.
  scheduler_hints: Where to place it.
  scheduler_hints.different_host: Servers whose hosts to avoid.
  scheduler_hints.group: The server group to join.
  scheduler_hints.same_host: Servers whose host to share.
  security_groups: Names or ids of the groups for the ports that Nova makes.
  server_groups: The server groups that it is in.
  trusted_image_certificates: Ids of the certificates that may have signed the image.
  user_data: What cloud-init gets at the first boot.
server_external_event: Tells Nova of an event in another service.
server_group:
  _: A rule that keeps servers together or apart.
  member_ids: The servers in it.
  policy: Whether its servers share a host or avoid each other's.
  rules: Details of the policy.
  rules.max_server_per_host: For `anti-affinity`, how many may share a host.
server_interface:
  _: Attaches a port or a network to a running server.
  fixed_ips: The address to take on `net_id`.
  net_id: A network to make a port on.
  port_id: An existing port to attach.
  server_id: The server.
  tag: A label that the guest finds in its metadata.
server_remote_console: A short-lived URL of a server's console.
volume_attachment:
  _: Attaches a volume to a server.
  delete_on_termination: Delete the volume along with the server.
  device: The device to ask for, such as `/dev/vdb`. Most hypervisors choose their own.
  server_id: The server.
  tag: A label that the guest finds in its metadata.
  volume_id: The volume.
