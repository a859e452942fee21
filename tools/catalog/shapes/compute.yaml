flavor:
  starts_empty: [extra_specs]
keypair:
  string: [private_key]
quota_class_set: &quotas
  # Nova gave these up with its own networking and file injection.
  noise: [fixed_ips, floating_ips, injected_file_content_bytes, injected_file_path_bytes, injected_files, networks,
          security_group_rules, security_groups]
quota_set: *quotas
server:
  noise: [image, host_id, host_status, kernel_id, ramdisk_id, launch_index, launched_at, terminated_at, progress,
          reservation_id, power_state, vm_state, task_state, pinned_availability_zone, instance_name,
          hypervisor_hostname, root_device_name, locked_reason]
  string: [access_ipv4, access_ipv6, admin_password, availability_zone, compute_host, host_id, host, hostname,
           hypervisor_hostname, instance_name, kernel_id, key_name, locked_reason, pinned_availability_zone, ramdisk_id,
           reservation_id, root_device_name, task_state, user_data, vm_state]
  int: [power_state]
  attributes:
    addresses:
      items: list
      fields:
        addr: string
        version: int
        OS-EXT-IPS:type: {type: string, argument: type}
        OS-EXT-IPS-MAC:mac_addr: {type: string, argument: mac_addr}
    attached_volumes: {fields: {id: string, delete_on_termination: bool}}
    block_device_mapping:
      fields:
        uuid: string
        source_type: {type: string, values: [image, volume, snapshot, blank]}
        destination_type: {type: string, values: [volume, local]}
        boot_index: int
        volume_size: int
        volume_type: string
        delete_on_termination: bool
        device_name: string
        device_type: string
        disk_bus: string
        guest_format: string
        no_device: bool
        tag: string
    disk_config: {type: string, values: [AUTO, MANUAL]}
    fault: {type: object, fields: {code: int, created: string, message: string, details: string}}
    flavor:
      fields:
        id: string
        original_name: string
        vcpus: int
        ram: int
        disk: int
        ephemeral: int
        swap: int
        extra_specs: map(string)
    networks:
      type: list
      values: [auto, none]
      fields:
        uuid: {type: string, argument: network_id}
        port: {type: string, argument: port_id}
        fixed_ip: {type: string, compare: [ip]}
        tag: string
    scheduler_hints:
      fields:
        group: {type: string, ref: compute/server_group}
        same_host: {type: list(string), takes_one: true}
        different_host: {type: list(string), takes_one: true}
        different_cell: {type: list(string), takes_one: true}
        target_cell: string
        build_near_host_ip: string
        cidr: string
        query: {type: string, compare: [json]}
    server_groups: list(string)
server_external_event:
  string: [tag]
  required: [name, server_uuid]
server_group:
  noise: [policies, metadata]
  attributes:
    metadata: map(string)
    policies: list(string)
    rules: {fields: {max_server_per_host: int}}
server_remote_console:
  string: [url]
  required: [protocol, type]
