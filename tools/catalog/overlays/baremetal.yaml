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
    unfiltered: [node]
    client_id: true
    status: {attribute: state, ready: [active], failed: [error], reason: last_error}
    settable: [name, extra, candidate_nodes, node, owner, resource_class, traits]
    updatable: [name, extra]
    never_returned: [node]
    since: {"1.58": [node], "1.60": [owner]}
    update: {since: "1.57"}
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
    # Ironic makes a rule without conditions, and then fails to show it.
    create: {defaults: {conditions: []}}
    required: [actions]
    attributes:
      phase: {default: main}
      priority: {type: int, default: 0}
      sensitive: {default: false}

  node:
    unfiltered: [conductor_group, fault]
    client_id: true
    list: {path: /nodes/detail, query: {include_children: "true"}, since: "1.83", before: {path: /nodes/detail}}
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
    since:
      "1.5": [name]
      "1.12": [target_raid_config]
      "1.20": [network_interface]
      "1.21": [resource_class]
      "1.31":
        [boot_interface, console_interface, deploy_interface, inspect_interface, management_interface, power_interface,
         raid_interface, vendor_interface]
      "1.33": [storage_interface]
      "1.37": [traits]
      "1.38": [rescue_interface]
      "1.40": [bios_interface]
      "1.46": [conductor_group]
      "1.47": [is_automated_clean_enabled]
      "1.48": [is_protected, protected_reason]
      "1.50": [owner]
      "1.51": [description]
      "1.61": [is_retired, retired_reason]
      "1.65": [lessee]
      "1.66": [network_data]
      "1.82": [shard]
      "1.83": [parent_node]
      "1.86": [firmware_interface]
      "1.95": [disable_power_off]
      "1.104": [instance_name]
    attributes:
      is_automated_clean_enabled: {null_on_create: true}
      chassis_id: {ref: baremetal/chassis}
      conductor_group: {compare: [case], default: ""}
      driver_info: *credentials
      driver_internal_info: {<<: *credentials, follows: [power_state, provision_state]}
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
    actions:
      power:
        description: Switches the machine. `target` is `power on`, `power off`, `rebooting`, `soft power off` or `soft rebooting`.
        inputs:
          target: {type: string, required: true}
        steps:
          - progress: "Setting the power state: {inputs.target}"
            method: PUT
            path: /nodes/{id}/states/power
            body: {target: "{inputs.target}"}
            until: {target_power_state: [null]}
            expect: {last_error: [null]}

  port:
    client_id: true
    list: {path: /ports/detail}
    queue_under: [node_id]
    required: [address, node_id]
    read_only: [internal_info, trunk_details]
    since:
      "1.19": [is_pxe_enabled, local_link_connection]
      "1.24": [port_group_id]
      "1.34": [physical_network]
      "1.53": [is_smartnic]
      "1.88": [name]
      "1.97": [description]
      "1.100": [vendor]
      "1.101": [category]
      "1.111": [is_available_for_dynamic_portgroup]
    attributes:
      address: {compare: [case]}
      is_pxe_enabled: {default: true}
      is_smartnic: {default: false}
      local_link_connection: {type: object, fields: {switch_id: {compare: [case]}}}
      is_available_for_dynamic_portgroup: {default: true}
      port_group_id:
        ref: baremetal/port_group
        # Ironic heeds it only as the first operation of a patch.
        via:
          inline_on_create: true
          set: [{method: PATCH, body: [{op: add, path: /portgroup_uuid, value: "{value}"}]}]

  port_group:
    client_id: true
    list: {path: /portgroups/detail}
    queue_under: [node_id]
    required: [node_id]
    read_only: [internal_info, is_dynamic_portgroup, ports]
    since: {"1.26": [mode, properties], "1.102": [physical_network], "1.103": [category]}
    attributes:
      address: {compare: [case]}
      is_standalone_ports_supported: {default: true}
      mode: {type: string}
      properties: {type: map}

  runbook:
    client_id: true
    list: *detail
    required: [name, steps]
    since: {"1.112": [description, traits]}
    attributes:
      public: {default: false}
      disable_ramdisk: {default: false}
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
