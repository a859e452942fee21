chassis:
  system: true
  create: {description: "${unique}", extra: {rack: 7, row: b}}
  update: {extra: {rack: 8}}
node:
  system: true
  create:
    name: "${unique}"
    driver: fake-hardware
    chassis_id: "${chassis}"
    properties: {cpus: 8, memory_mb: 16384}
    traits: [CUSTOM_B, CUSTOM_A]
    provision_state: manageable
  secrets: {driver_info: {ipmi_username: "${unique}-operator", ipmi_password: "${unique}-password"}}
  update: {description: changed, properties: {cpus: 16}, traits: [CUSTOM_C], power_state: power off}
port_group:
  system: true
  create: {node_id: "${node}", name: "${unique}", mode: 802.3ad, properties: {miimon: 100}}
  update: {extra: {uplink: a}}
port:
  system: true
  create: {node_id: "${node}", address: "${mac}", port_group_id: "${port_group}", is_pxe_enabled: "false"}
  update: {local_link_connection: {switch_id: "0A:1B:2C:3D:4E:5F", port_id: Gi0/1}}
volume_connector:
  system: true
  create: {node_id: "${node}", type: iqn, connector_id: "iqn.2001-04.org.example:${unique}"}
  update: {extra: {note: changed}}
volume_target:
  system: true
  create: {node_id: "${node}", volume_type: iscsi, volume_id: "${uuid}", boot_index: "0"}
  update: {boot_index: 1}

free_node:
  system: true
  type: node
  create: {name: "${unique}", driver: fake-hardware, resource_class: small, provision_state: available, power_state: power off}
allocation:
  system: true
  create: {name: "${unique}", resource_class: small, candidate_nodes: ["${free_node}"]}
  update: {extra: {purpose: test}}

deploy_template:
  system: true
  create: {name: "CUSTOM_${UNIQUE}", steps: [{interface: raid, step: delete_configuration, args: {}, priority: "10"}]}
  update: {steps: [{interface: raid, step: delete_configuration, args: {}, priority: 20}]}
runbook:
  system: true
  create: {name: "CUSTOM_${UNIQUE}", steps: [{interface: raid, step: delete_configuration, args: {}, order: 1}]}
  update: {description: changed, traits: [CUSTOM_A]}
inspection_rule:
  system: true
  create: {description: "${unique}", actions: [{op: set-attribute, args: [/extra/seen, "yes"]}]}
  update: {priority: "5"}
