defaults: {account: system}

chassis:
  create: {description: "${unique}", extra: {rack: 7, row: b}}
  update: {description: changed, extra: {rack: 8}}
other_chassis: {type: chassis, create: {description: "${unique}"}}
node:
  create:
    name: "${unique}"
    driver: fake-hardware
    chassis_id: "${chassis}"
    properties: {cpus: 8, memory_mb: 16384}
    traits: [CUSTOM_B, CUSTOM_A]
    provision_state: manageable
  secrets: {driver_info: {ipmi_username: "${unique}-operator", ipmi_password: "${unique}-password"}}
  update:
    description: changed
    chassis_id: "${other_chassis}"
    properties: {cpus: 16}
    traits: [CUSTOM_C]
    power_state: power off
    target_raid_config: {logical_disks: [{size_gb: 100, raid_level: "1"}]}
  cannot_update:
    The lab has one conductor and one hardware type: [conductor_group, driver]
    The lab enables one of each:
      [boot_interface, console_interface, deploy_interface, firmware_interface, management_interface,
       network_interface, power_interface, rescue_interface]
    Only a deployed node can be protected, and the provider deploys none: [is_protected, protected_reason]
  cannot_clear:
    A node is always in some state: [power_state, provision_state]
# Only maintenance lets a node that has an instance be deleted.
leased_node:
  type: node
  create: {name: "${unique}", driver: fake-hardware, driver_info: {deploy_kernel: first}}
  update:
    name: "${unique}-renamed"
    owner: "${current_project_id}"
    lessee: "${current_project_id}"
    disable_power_off: true
    driver_info: {deploy_ramdisk: second}
    extra: {rack: 7}
    instance_id: "${uuid}"
    instance_info: {root_gb: 10}
    instance_name: "${unique}"
    is_automated_clean_enabled: true
    is_maintenance: true
    is_retired: true
    retired_reason: old
    network_data: {links: [], networks: [], services: [{type: dns, address: 192.0.2.53}]}
    resource_class: large
    shard: "${unique}"
    bios_interface: no-bios
    inspect_interface: no-inspect
    raid_interface: no-raid
    storage_interface: fake
    vendor_interface: no-vendor
  clears_to: {bios_interface: fake, inspect_interface: fake, raid_interface: fake, storage_interface: noop, vendor_interface: fake}
spare_node:
  type: node
  create: {name: "${unique}", driver: fake-hardware}
  # Ironic takes only a parent that has the same owner.
  update: {provision_state: manageable, parent_node: "${node}"}
  keep: [provision_state]
port_group:
  create: {node_id: "${node}", name: "${unique}", mode: 802.3ad, properties: {miimon: 100}}
changed_group:
  type: port_group
  create: {node_id: "${node}", name: "${unique}", properties: {miimon: 100}}
  update:
    name: "${unique}-renamed"
    address: "${mac}"
    category: uplink
    extra: {uplink: a}
    is_standalone_ports_supported: false
    mode: balance-rr
    physical_network: physnet1
    properties: {miimon: 200}
  cannot_update: &unmoved
    Ironic allows it, but this release fails on it with a 500: [node_id]
  cannot_clear:
    Ironic refuses a group without one: [mode]
port:
  create: {node_id: "${node}", address: "${mac}", is_pxe_enabled: "false"}
  update: {port_group_id: "${port_group}", local_link_connection: {switch_id: "0A:1B:2C:3D:4E:5F", port_id: Gi0/1}}
changed_port:
  type: port
  create: {node_id: "${node}", address: "${mac}"}
  update:
    address: "${other_mac}"
    name: "${unique}"
    category: uplink
    description: changed
    extra: {slot: 2}
    is_available_for_dynamic_portgroup: false
    is_pxe_enabled: false
    is_smartnic: true
    local_link_connection: {port_id: Gi0/2, hostname: nic}
    physical_network: physnet1
    vendor: acme
  cannot_update: *unmoved
# Ironic changes these only on a node that is switched off.
cold_node: &cold_node {type: node, create: {name: "${unique}", driver: fake-hardware, power_state: power off}}
next_cold_node: *cold_node
volume_connector:
  create: {node_id: "${cold_node}", type: iqn, connector_id: "iqn.2001-04.org.example:${unique}"}
  update: {node_id: "${next_cold_node}", type: wwpn, connector_id: "${uuid}", extra: {note: changed}}
volume_target:
  create: {node_id: "${cold_node}", volume_type: iscsi, volume_id: "${uuid}", boot_index: "0"}
  update:
    node_id: "${next_cold_node}"
    volume_type: fibre_channel
    volume_id: "${other_uuid}"
    boot_index: 1
    extra: {note: changed}
    properties: {target_lun: 2}

free_node:
  type: node
  create:
    name: "${unique}"
    driver: fake-hardware
    owner: "${current_project_id}"
    resource_class: small
    provision_state: available
    power_state: power off
  varies:
    An allocation takes it meanwhile: [instance_id, instance_info]
allocation:
  account: member
  create: {name: "${unique}", resource_class: small, candidate_nodes: ["${free_node}"]}
  update: {name: "${unique}-renamed", extra: {purpose: test}}
  other: {candidate_nodes: ["${node}"], traits: [CUSTOM_A]}

deploy_template:
  create: {name: "CUSTOM_${UNIQUE}", steps: [{interface: raid, step: delete_configuration, args: {}, priority: "10"}]}
  update:
    name: "CUSTOM_${UNIQUE}_2"
    extra: {note: changed}
    steps: [{interface: raid, step: delete_configuration, args: {}, priority: 20}]
runbook:
  create: &runbook {name: "CUSTOM_${UNIQUE}", steps: [{interface: raid, step: delete_configuration, args: {}, order: 1}]}
  update:
    name: "CUSTOM_${UNIQUE}_2"
    description: changed
    disable_ramdisk: true
    extra: {note: changed}
    owner: "${current_project_id}"
    steps: [{interface: raid, step: delete_configuration, args: {}, order: 2}]
    traits: [CUSTOM_A]
public_runbook:
  type: runbook
  create: *runbook
  update: {public: true}
inspection_rule:
  create: &rule {description: "${unique}", actions: [{op: set-attribute, args: [/extra/seen, "yes"]}]}
  update:
    description: changed
    priority: "5"
    actions: [{op: set-attribute, args: [/extra/seen, again]}]
    conditions: [{op: eq, args: [1, 2]}]
  cannot_update:
    Ironic has only the phase `main`: [phase]
    It hides the rule's actions for good, and no read could then check them: [sensitive]
