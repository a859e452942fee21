# Written by `python -m tools.catalog.harvest` from openstack_types-0.22.8.
aggregate:
  availability_zone: {"type": "string"}
  created_at: {"type": "string"}
  deleted_at: {"type": "string"}
  id: {"type": "int"}
  is_deleted: {"type": "bool"}
  name: {"type": "string"}
  updated_at: {"type": "string"}
  uuid: {"type": "string"}
flavor:
  description: {"type": "string"}
  is_disabled: {"type": "bool"}
  name: {"type": "string"}
keypair:
  created_at: {"type": "string"}
  fingerprint: {"type": "string"}
  is_deleted: {"type": "bool"}
  public_key: {"type": "string"}
  type: {"type": "string", "values": ["ssh", "x509"]}
  user_id: {"type": "string"}
quota_class_set:
  fixed_ips: {"type": "int"}
  floating_ips: {"type": "int"}
  id: {"type": "string"}
  injected_file_content_bytes: {"type": "int"}
  injected_file_path_bytes: {"type": "int"}
  injected_files: {"type": "int"}
  security_group_rules: {"type": "int"}
  security_groups: {"type": "int"}
quota_set:
  fixed_ips: {"type": "int"}
  floating_ips: {"type": "int"}
  injected_file_content_bytes: {"type": "int"}
  injected_file_path_bytes: {"type": "int"}
  injected_files: {"type": "int"}
  security_group_rules: {"type": "int"}
  security_groups: {"type": "int"}
server:
  access_ipv4: {"type": "string"}
  access_ipv6: {"type": "string"}
  admin_password: {"type": "string"}
  availability_zone: {"type": "string"}
  compute_host: {"type": "string"}
  created_at: {"type": "string"}
  description: {"type": "string"}
  disk_config: {"type": "string", "values": ["AUTO", "MANUAL"]}
  host: {"type": "string"}
  host_id: {"type": "string"}
  host_status: {"type": "string"}
  hostname: {"type": "string"}
  hypervisor_hostname: {"type": "string"}
  id: {"type": "string"}
  image_id: {"type": "string"}
  instance_name: {"type": "string"}
  kernel_id: {"type": "string"}
  key_name: {"type": "string"}
  launch_index: {"type": "int"}
  launched_at: {"type": "string"}
  locked_reason: {"type": "string"}
  name: {"type": "string"}
  pinned_availability_zone: {"type": "string"}
  power_state: {"type": "int"}
  progress: {"type": "number"}
  project_id: {"type": "string"}
  ramdisk_id: {"type": "string"}
  reservation_id: {"type": "string"}
  root_device_name: {"type": "string"}
  server_groups: {"type": "list", "items": "string"}
  status: {"type": "string"}
  tags: {"type": "list", "items": "string"}
  task_state: {"type": "string"}
  terminated_at: {"type": "string"}
  trusted_image_certificates: {"type": "list", "items": "string"}
  updated_at: {"type": "string"}
  user_data: {"type": "string"}
  user_id: {"type": "string"}
  vm_state: {"type": "string"}
server_group:
  id: {"type": "string"}
  member_ids: {"type": "list", "items": "string"}
  name: {"type": "string"}
  policy: {"type": "string", "values": ["affinity", "anti-affinity", "soft-affinity", "soft-anti-affinity"]}
  project_id: {"type": "string"}
  user_id: {"type": "string"}
server_interface:
  id: {"type": "string"}
  mac_addr: {"type": "string"}
  net_id: {"type": "string"}
  port_id: {"type": "string"}
  port_state: {"type": "string"}
  tag: {"type": "string"}
server_remote_console:
  protocol: {"type": "string", "values": ["mks", "rdp", "serial", "spice", "vnc"]}
  type: {"type": "string", "values": ["novnc", "rdp-html5", "serial", "spice-direct", "spice-html5", "webmks", "xvpvnc"]}
share_attachment:
  share_id: {"type": "string"}
  tag: {"type": "string"}
volume_attachment:
  attachment_id: {"type": "string"}
  bdm_id: {"type": "string"}
  device: {"type": "string"}
  id: {"type": "string"}
  tag: {"type": "string"}
  volume_id: {"type": "string"}
