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
  id: {wire: uuid, type: string, access: read_only, description: The node's id.}
  allocation_id:
    wire: allocation_uuid
    type: string
    access: read_only
    ref: baremetal/allocation
    description: The allocation that has claimed it.
  owner:
    type: string
    filter: owner
    ref: identity/project
    since: "1.50"
    starts_empty: true
    must_exist: []
    description: The project that owns the machine.
  boot_mode: {type: string, access: read_only, description: Whether it boots by `uefi` or `bios`.}
  chassis_id:
    wire: chassis_uuid
    type: string
    filter: chassis_uuid
    ref: baremetal/chassis
    starts_empty: true
    description: The chassis that it is in.
  clean_step: {type: map, access: read_only, description: The cleaning step that is running.}
  conductor:
    type: string
    access: read_only
    filter: conductor
    description: The host of the conductor that manages it.
  conductor_group:
    type: string
    default: ""
    clear: ""
    compare: [case]
    since: "1.46"
    starts_empty: true
    description: The group of conductors that may manage it.
  deploy_step: {type: map, access: read_only, description: The deploy step that is running.}
  description: {type: string, since: "1.51", starts_empty: true, description: A description in your own words.}
  disable_power_off:
    type: bool
    since: "1.95"
    default: false
    description: Never power it off, but reboot it instead.
  driver:
    type: string
    required: true
    filter: driver
    refuses_null: true
    description: The hardware type, such as `redfish` or `ipmi`.
  driver_info:
    type: map
    secret_keys: true
    starts_empty: true
    description: How to reach its BMC. Put passwords in `sensitive_driver_info`.
  driver_internal_info:
    type: map
    access: read_only
    secret_keys: [configdrive]
    follows: [power_state, provision_state]
    description: The driver's own notes.
  extra: {type: map, starts_empty: true, description: "Keys and values of your own, kept with it."}
  fault: {type: string, access: read_only, description: "Why Ironic put it in maintenance, such as `power failure`."}
  health: {type: string, access: read_only, description: "The hardware's health, as its BMC reports it."}
  instance_info:
    type: map
    secret_keys: [configdrive]
    starts_empty: true
    description: What to deploy, such as `image_source`.
  instance_id:
    wire: instance_uuid
    type: string
    filter: instance_uuid
    starts_empty: true
    description: The id of the server that runs on it.
  instance_name:
    type: string
    filter: instance_name
    since: "1.104"
    starts_empty: true
    description: The name of the server that runs on it.
  inspection_finished_at: {type: string, access: read_only, description: When the last inspection ended.}
  inspection_started_at: {type: string, access: read_only, description: When the last inspection began.}
  is_automated_clean_enabled:
    wire: automated_clean
    type: bool
    null_on_create: true
    since: "1.47"
    starts_empty: true
    description: Whether it is wiped between users. Unset, the conductor decides.
  is_console_enabled: {wire: console_enabled, type: bool, access: read_only, description: Whether its console is on.}
  is_maintenance:
    wire: maintenance
    type: bool
    default: false
    clear: false
    filter: maintenance
    description: Keep Ironic from checking or deploying it.
  is_protected:
    wire: protected
    type: bool
    access: update_only
    default: false
    clear: false
    since: "1.48"
    description: Refuse to undeploy, rebuild or delete it. Only for a deployed node.
  is_retired:
    wire: retired
    type: bool
    default: false
    clear: false
    filter: retired
    since: "1.61"
    description: Keep it from becoming available again.
  is_secure_boot: {wire: secure_boot, type: bool, access: read_only, description: Whether Secure Boot is on.}
  last_error: {type: string, access: read_only, repeats_input: true, description: Why the last operation failed.}
  lessee:
    type: string
    filter: lessee
    ref: identity/project
    since: "1.65"
    starts_empty: true
    must_exist: []
    description: A project that may use the machine without owning it.
  maintenance_reason: {type: string, access: read_only, description: Why it is in maintenance.}
  name: {type: string, since: "1.5", starts_empty: true, description: The node's name.}
  network_data:
    type: object
    since: "1.66"
    starts_empty: true
    description: A static network configuration, in the form of `network_data.json`.
  parent_node:
    type: string
    filter: parent_node
    ref: baremetal/node
    since: "1.83"
    starts_empty: true
    description: The node that it is a part of, as for a smart NIC.
  ports: {type: list, access: read_only, noise: true}
  port_groups: {wire: portgroups, type: list, access: read_only, noise: true}
  power_state:
    type: string
    description: The power state to keep it in, `power on` or `power off`.
    via:
      set:
        - method: PUT
          path: /nodes/{id}/states/power
          body: {target: "{value}"}
          until: {target_power_state: [null]}
          expect: {power_state: ["{value}"]}
    when_removed: stays
  properties:
    type: map
    starts_empty: true
    description: Facts about the hardware, such as `cpu_arch` and `root_device`.
  protected_reason:
    type: string
    access: update_only
    since: "1.48"
    starts_empty: true
    description: Why it is protected.
  # No step leaves `active`: that would wipe a machine that somebody is using.
  provision_state:
    type: string
    default: enroll
    filter: provision_state
    description: The state to bring it to, such as `manageable` or `available`.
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
  provision_updated_at:
    type: string
    access: read_only
    follows: ["*"]
    description: When its provision state last changed.
  retired_reason: {type: string, since: "1.61", starts_empty: true, description: Why it is retired.}
  raid_config: {type: map, access: read_only, description: The RAID configuration that it has.}
  reservation: {type: string, access: read_only, description: The conductor that holds a lock on it.}
  resource_class:
    type: string
    filter: resource_class
    since: "1.21"
    starts_empty: true
    description: The class by which flavors and allocations ask for it.
  service_step: {type: map, access: read_only, description: The service step that is running.}
  runbook: {type: string, access: read_only, description: The runbook that is running.}
  shard:
    type: string
    filter: shard
    since: "1.82"
    starts_empty: true
    description: The shard that it is in, which decides the Nova service that handles it.
  states: {type: list, access: read_only, noise: true}
  target_provision_state: {type: string, access: read_only, description: The provision state that it is on its way to.}
  target_power_state: {type: string, access: read_only, description: The power state that it is on its way to.}
  target_raid_config:
    type: object
    clear: {}
    since: "1.12"
    description: The RAID configuration for the next cleaning to apply.
    via: {set: [{method: PUT, path: "/nodes/{id}/states/raid", body: "{value}"}]}
    starts_empty: true
  traits:
    type: set
    items: string
    since: "1.37"
    starts_empty: true
    description: Qualities that flavors and allocations can ask for.
    via: {set: [{method: PUT, path: "/nodes/{id}/traits", body: {traits: "{value}"}}]}
  bios_interface:
    type: string
    since: "1.40"
    when_removed: server_default
    description: How BIOS settings are changed, such as `redfish`.
  boot_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How it boots, such as `ipxe` or `redfish-virtual-media`.
  console_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How its console is reached, such as `ipmitool-socat`.
  deploy_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How an image is written to it, such as `direct`.
  firmware_interface:
    type: string
    since: "1.86"
    when_removed: server_default
    description: How firmware is updated, such as `redfish`.
  inspect_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How its hardware is discovered, such as `agent`.
  management_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How its boot device is set, such as `redfish`.
  network_interface:
    type: string
    since: "1.20"
    when_removed: server_default
    description: How it joins networks, such as `flat` or `neutron`.
  power_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How it is powered on and off, such as `redfish`.
  raid_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: How RAID is configured, such as `agent`.
  rescue_interface:
    type: string
    since: "1.38"
    when_removed: server_default
    description: How it is rescued, such as `agent`.
  storage_interface:
    type: string
    since: "1.33"
    when_removed: server_default
    description: How it attaches remote volumes, such as `cinder`.
  vendor_interface:
    type: string
    since: "1.31"
    when_removed: server_default
    description: Which vendor's extra calls it offers.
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
