endpoint:
  version: v1
  microversion_name: baremetal
  microversion_header: X-OpenStack-Ironic-API-Version

anchors:
  - &node {ref: baremetal/node}
  - &provision /nodes/{id}/states/provision
  - &settled {target_provision_state: [null]}
  - &credentials {type: map, secret_keys: [password, secret, token, auth_key, priv_key, community, configdrive]}

every_attribute:
  created_at: {access: read_only}
  updated_at: {access: read_only}
  links: {access: read_only}
  extra: {type: map}
  node_id: *node

types:
  allocation:
    client_id: true
    status: {attribute: state, ready: [active], failed: [error], reason: last_error}
    settable: [name, extra, candidate_nodes, node, owner, resource_class, traits]
    updatable: [name, extra]
    never_returned: [node]
    attributes:
      candidate_nodes: {type: set, items: string, <<: *node}
      node: *node
      traits: {type: set, items: string}

  bios_setting:
    id: name
    operations: [list]
    list: {query: {detail: "true"}}

  chassis:
    belongs_to: nobody
    client_id: true
    list: {path: /chassis/detail}
    settable: [description, extra]

  conductor: {id: hostname, name: hostname}

  deploy_template:
    belongs_to: nobody
    client_id: true
    list: &detail {query: {detail: "true"}}
    required: [name, steps]
    attributes:
      steps: {type: set, fields: {priority: {type: int}}}

  driver: {id: name}
  history_event: {status: null}

  inspection_rule:
    belongs_to: nobody
    client_id: true
    list: *detail
    required: [actions]
    attributes:
      phase: {default: main}
      priority: {type: int, default: 0}
      sensitive: {default: false}

  node:
    client_id: true
    list: {path: /nodes/detail}
    status:
      attribute: provision_state
      ready: [enroll, manageable, available, active, rescue]
      failed: ["* failed", error]
      reason: last_error
    timeout_minutes: 60
    queue_under: [id]
    before_delete:
      - {method: PUT, path: *provision, body: {target: manage}, when: {provision_state: [available]}, until: *settled}
    required: [driver]
    settable:
      [name, description, driver, driver_info, extra, properties, chassis_id, conductor_group, disable_power_off,
       instance_id, instance_info, instance_name, is_automated_clean_enabled, is_maintenance, is_protected,
       protected_reason, is_retired, retired_reason, lessee, owner, network_data, parent_node, resource_class, shard,
       bios_interface, boot_interface, console_interface, deploy_interface, firmware_interface, inspect_interface,
       management_interface, network_interface, power_interface, raid_interface, rescue_interface, storage_interface,
       vendor_interface, provision_state, power_state, target_raid_config, traits]
    update_only: [is_protected, protected_reason]
    attributes:
      chassis_id: {ref: baremetal/chassis}
      conductor_group: {compare: [case], default: ""}
      driver_info: *credentials
      driver_internal_info: *credentials
      instance_info: *credentials
      is_maintenance: {default: false}
      is_protected: {default: false}
      is_retired: {default: false}
      lessee: {ref: identity/project}
      network_data: {type: object}
      owner: {ref: identity/project}
      parent_node: *node
      properties: {type: map}
      power_state:
        via:
          set:
            - method: PUT
              path: /nodes/{id}/states/power
              body: {target: "{value}"}
              until: {target_power_state: [null]}
              expect: {power_state: ["{value}"]}
      # No step leaves `active`: that would wipe a machine that somebody is using.
      provision_state:
        default: enroll
        via:
          set:
            - method: PUT
              path: *provision
              body: {target: manage}
              when: {value: [manageable, available], provision_state: [enroll]}
              until: *settled
              expect: {provision_state: [manageable]}
            - method: PUT
              path: *provision
              body: {target: manage}
              when: {value: [manageable], provision_state: [available]}
              until: *settled
              expect: {provision_state: [manageable]}
            - method: PUT
              path: *provision
              body: {target: provide}
              when: {value: [available], provision_state: [manageable]}
              until: *settled
              expect: {provision_state: [available]}
      target_raid_config:
        type: object
        clear: {}
        via:
          set: [{method: PUT, path: "/nodes/{id}/states/raid", body: "{value}"}]
      traits:
        type: set
        items: string
        via:
          set: [{method: PUT, path: "/nodes/{id}/traits", body: {traits: "{value}"}}]

  port:
    client_id: true
    list: {path: /ports/detail}
    queue_under: [node_id]
    required: [address, node_id]
    read_only: [internal_info, trunk_details]
    attributes:
      address: {compare: [case]}
      is_pxe_enabled: {default: true}
      is_smartnic: {default: false}
      local_link_connection: {type: object, fields: {switch_id: {compare: [case]}}}
      port_group_id: {ref: baremetal/port_group}

  port_group:
    client_id: true
    list: {path: /portgroups/detail}
    queue_under: [node_id]
    required: [node_id]
    read_only: [internal_info, is_dynamic_portgroup, ports]
    attributes:
      address: {compare: [case]}
      mode: {type: string}
      properties: {type: map}

  runbook:
    client_id: true
    list: *detail
    required: [name, steps]
    attributes:
      steps: {type: set, fields: {order: {type: int}}}
      traits:
        type: set
        items: string
        via:
          set: [{method: PUT, path: "/runbooks/{id}/traits", body: {traits: "{value}"}}]

  shard: {id: name}

  volume_connector:
    client_id: true
    list: *detail
    queue_under: [node_id]
    required: [node_id, type, connector_id]

  volume_target:
    client_id: true
    list: *detail
    queue_under: [node_id]
    required: [node_id, boot_index, volume_id, volume_type]
    attributes:
      boot_index: {type: int}
      properties: *credentials
