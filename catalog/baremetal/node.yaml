typed_name: polystack_baremetal_node
description: A physical machine that Ironic manages.
verified: true
path: /nodes
list_key: nodes
id: uuid
microversion: {preferred: "1.109"}
update: {method: PATCH}
list: {path: /nodes/detail, query: {include_children: "true"}, since: "1.83", before: {path: /nodes/detail}}
before_delete:
  - method: PUT
    path: /nodes/{id}/states/provision
    body: {target: manage}
    when: {provision_state: [available]}
    until: {target_provision_state: [null]}
update_style: json_patch
client_id: true
status:
  attribute: provision_state
  ready: [enroll, manageable, available, active, rescue, "* hold"]
  failed: ["* failed", error]
  reason: last_error
timeout_minutes: 60
queue_under: [id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  allocation_id: {wire: allocation_uuid, type: string, access: read_only, ref: baremetal/allocation}
  owner: {type: string, filter: owner, ref: identity/project, since: "1.50", starts_empty: true, must_exist: []}
  boot_mode: {type: string, access: read_only}
  chassis_id: {wire: chassis_uuid, type: string, filter: chassis_uuid, ref: baremetal/chassis, starts_empty: true}
  clean_step: {type: map, access: read_only}
  conductor: {type: string, access: read_only, filter: conductor}
  conductor_group: {type: string, default: "", clear: "", compare: [case], since: "1.46", starts_empty: true}
  deploy_step: {type: map, access: read_only}
  description: {type: string, since: "1.51", starts_empty: true, description: Free text about it.}
  disable_power_off: {type: bool, since: "1.95", default: false}
  driver: {type: string, required: true, filter: driver, refuses_null: true}
  driver_info:
    type: map
    secret_keys: true
    starts_empty: true
  driver_internal_info:
    type: map
    access: read_only
    secret_keys: [configdrive]
    follows: [power_state, provision_state]
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  fault: {type: string, access: read_only}
  health: {type: string, access: read_only}
  instance_info:
    type: map
    secret_keys: [configdrive]
    starts_empty: true
  instance_id: {wire: instance_uuid, type: string, filter: instance_uuid, starts_empty: true}
  instance_name: {type: string, filter: instance_name, since: "1.104", starts_empty: true}
  inspection_finished_at: {type: string, access: read_only}
  inspection_started_at: {type: string, access: read_only}
  is_automated_clean_enabled: {wire: automated_clean, type: bool, null_on_create: true, since: "1.47", starts_empty: true}
  is_console_enabled: {wire: console_enabled, type: bool, access: read_only}
  is_maintenance: {wire: maintenance, type: bool, default: false, clear: false, filter: maintenance}
  is_protected: {wire: protected, type: bool, access: update_only, default: false, clear: false, since: "1.48"}
  is_retired: {wire: retired, type: bool, default: false, clear: false, filter: retired, since: "1.61"}
  is_secure_boot: {wire: secure_boot, type: bool, access: read_only}
  last_error: {type: string, access: read_only, repeats_input: true}
  lessee: {type: string, filter: lessee, ref: identity/project, since: "1.65", starts_empty: true, must_exist: []}
  maintenance_reason: {type: string, access: read_only}
  name: {type: string, since: "1.5", starts_empty: true, description: Its name.}
  network_data: {type: object, since: "1.66", starts_empty: true}
  parent_node: {type: string, filter: parent_node, ref: baremetal/node, since: "1.83", starts_empty: true}
  ports: {type: list, access: read_only, noise: true}
  port_groups: {wire: portgroups, type: list, access: read_only, noise: true}
  power_state:
    type: string
    via:
      set:
        - method: PUT
          path: /nodes/{id}/states/power
          body: {target: "{value}"}
          until: {target_power_state: [null]}
          expect: {power_state: ["{value}"]}
    when_removed: stays
  properties: {type: map, starts_empty: true}
  protected_reason: {type: string, access: update_only, since: "1.48", starts_empty: true}
  # No step leaves `active`: that would wipe a machine that somebody is using.
  provision_state:
    type: string
    default: enroll
    filter: provision_state
    via:
      set:
        - method: PUT
          path: /nodes/{id}/states/provision
          body: {target: manage}
          when: {value: [manageable, available], provision_state: [enroll]}
          until: {target_provision_state: [null]}
          expect: {provision_state: [manageable]}
        - method: PUT
          path: /nodes/{id}/states/provision
          body: {target: manage}
          when: {value: [manageable], provision_state: [available]}
          until: {target_provision_state: [null]}
          expect: {provision_state: [manageable]}
        - method: PUT
          path: /nodes/{id}/states/provision
          body: {target: provide}
          when: {value: [available], provision_state: [manageable]}
          until: {target_provision_state: [null]}
          expect: {provision_state: [available]}
    when_removed: stays
  provision_updated_at: {type: string, access: read_only, follows: ["*"]}
  retired_reason: {type: string, since: "1.61", starts_empty: true}
  raid_config: {type: map, access: read_only}
  reservation: {type: string, access: read_only}
  resource_class: {type: string, filter: resource_class, since: "1.21", starts_empty: true}
  service_step: {type: map, access: read_only}
  runbook: {type: string, access: read_only}
  shard: {type: string, filter: shard, since: "1.82", starts_empty: true}
  states: {type: list, access: read_only, noise: true}
  target_provision_state: {type: string, access: read_only}
  target_power_state: {type: string, access: read_only}
  target_raid_config:
    type: object
    clear: {}
    since: "1.12"
    via: {set: [{method: PUT, path: "/nodes/{id}/states/raid", body: "{value}"}]}
    starts_empty: true
  traits:
    type: set
    items: string
    since: "1.37"
    starts_empty: true
    via: {set: [{method: PUT, path: "/nodes/{id}/traits", body: {traits: "{value}"}}]}
  bios_interface: {type: string, since: "1.40", when_removed: server_default}
  boot_interface: {type: string, since: "1.31", when_removed: server_default}
  console_interface: {type: string, since: "1.31", when_removed: server_default}
  deploy_interface: {type: string, since: "1.31", when_removed: server_default}
  firmware_interface: {type: string, since: "1.86", when_removed: server_default}
  inspect_interface: {type: string, since: "1.31", when_removed: server_default}
  management_interface: {type: string, since: "1.31", when_removed: server_default}
  network_interface: {type: string, since: "1.20", when_removed: server_default}
  power_interface: {type: string, since: "1.31", when_removed: server_default}
  raid_interface: {type: string, since: "1.31", when_removed: server_default}
  rescue_interface: {type: string, since: "1.38", when_removed: server_default}
  storage_interface: {type: string, since: "1.33", when_removed: server_default}
  vendor_interface: {type: string, since: "1.31", when_removed: server_default}
actions:
  power:
    description: Switches the machine. `target` is `power on`, `power off`, `rebooting`, `soft power off` or `soft rebooting`.
    inputs: {target: {type: string, required: true}}
    steps:
      - progress: "Setting the power state: {inputs.target}"
        method: PUT
        path: /nodes/{id}/states/power
        body: {target: "{inputs.target}"}
        until: {target_power_state: [null]}
        expect: {last_error: [null]}
law_exceptions:
  removed:
    Ironic has no way back to the state that a new node is in: [power_state, provision_state]
