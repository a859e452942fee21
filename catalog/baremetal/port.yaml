typed_name: polystack_baremetal_port
description: A network interface of a bare metal node.
verified: true
path: /ports
list_key: ports
id: uuid
microversion: {preferred: "1.111"}
update: {method: PATCH}
list: {path: /ports/detail}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  address: {type: string, required: true, compare: [case], filter: address, refuses_null: true}
  category: {type: string, since: "1.101", starts_empty: true}
  description: {type: string, since: "1.97", starts_empty: true, description: Free text about it.}
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  internal_info: {type: map, access: read_only}
  is_available_for_dynamic_portgroup:
    wire: available_for_dynamic_portgroup
    type: bool
    default: true
    clear: true
    since: "1.111"
  is_pxe_enabled: {wire: pxe_enabled, type: bool, default: true, clear: true, since: "1.19"}
  is_smartnic: {type: bool, default: false, clear: false, since: "1.53"}
  local_link_connection:
    type: object
    since: "1.19"
    starts_empty: true
    fields:
      switch_id: {compare: [case, empty], type: string}
      port_id: {type: string, compare: [empty]}
      switch_info: {type: string, compare: [empty]}
      hostname: {type: string, compare: [empty]}
      network_type: {type: string, values: [managed, unmanaged]}
      vtep-logical-switch: {type: string, compare: [empty], argument: vtep_logical_switch}
      vtep-physical-switch: {type: string, compare: [empty], argument: vtep_physical_switch}
  name: {type: string, since: "1.88", starts_empty: true, description: Its name.}
  node_id: {wire: node_uuid, type: string, required: true, filter: node_uuid, ref: baremetal/node, refuses_null: true}
  physical_network: {type: string, since: "1.34", starts_empty: true}
  port_group_id:
    wire: portgroup_uuid
    type: string
    ref: baremetal/port_group
    since: "1.24"
    starts_empty: true
    # Ironic heeds it only as the first operation of a patch.
    via: {inline_on_create: true, set: [{method: PATCH, body: [{op: add, path: /portgroup_uuid, value: "{value}"}]}]}
  trunk_details: {type: map, access: read_only}
  vendor: {type: string, since: "1.100", starts_empty: true}
