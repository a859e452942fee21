allocation:
  string: [last_error, node, owner, resource_class, state]
chassis:
  noise: [nodes]
deploy_template:
  attributes:
    steps:
      fields:
        interface: {type: string, required: true}
        step: {type: string, required: true}
        args: {type: object, required: true}
        priority: {required: true}
inspection_rule:
  string: [phase]
node:
  noise: [ports, port_groups, states]
  string: [owner, boot_mode, conductor, conductor_group, driver, fault, health, instance_id, instance_name, last_error,
           lessee, maintenance_reason, parent_node, power_state, protected_reason, provision_state, retired_reason,
           reservation, resource_class, runbook, shard, target_provision_state, target_power_state, bios_interface,
           boot_interface, console_interface, deploy_interface, firmware_interface, inspect_interface,
           management_interface, network_interface, power_interface, raid_interface, rescue_interface,
           storage_interface, vendor_interface]
  starts_empty: [traits, owner, lessee, shard, driver_info]
  attributes:
    clean_step: map
    deploy_step: map
    raid_config: map
    service_step: map
port:
  string: [address, category, physical_network, vendor]
  starts_empty: [physical_network, port_group_id, local_link_connection]
  attributes:
    internal_info: map
    local_link_connection:
      fields:
        switch_id: string
        port_id: string
        switch_info: string
        hostname: string
        network_type: {type: string, values: [managed, unmanaged]}
        vtep-logical-switch: string
        vtep-physical-switch: string
port_group:
  noise: [ports]
  string: [address, category, physical_network]
  attributes:
    internal_info: map
    ports: list
runbook:
  attributes:
    steps:
      fields:
        interface: {type: string, required: true}
        step: {type: string, required: true}
        args: object
        order: {required: true}
volume_connector:
  string: [connector_id]
  attributes:
    type: {type: string, values: [iqn, ip, mac, wwnn, wwpn, port, portgroup]}
volume_target:
  string: [volume_type]
