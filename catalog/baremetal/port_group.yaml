typed_name: polystack_baremetal_port_group
description: A bond of a bare metal node's ports.
verified: true
path: /portgroups
list_key: portgroups
id: uuid
microversion: {minimum: "1.23", preferred: "1.111"}
update: {method: PATCH}
list: {path: /portgroups/detail}
update_style: json_patch
client_id: true
queue_under: [node_id]
use: [timestamps, links]
attributes:
  id: {wire: uuid, type: string, access: read_only, description: Its id.}
  address: {type: string, compare: [case], filter: address, starts_empty: true}
  category: {type: string, since: "1.103", starts_empty: true}
  extra: {type: map, starts_empty: true, description: Your own keys and values.}
  name: {type: string, starts_empty: true, description: Its name.}
  internal_info: {type: map, access: read_only}
  is_dynamic_portgroup: {wire: dynamic_portgroup, type: bool, access: read_only}
  is_standalone_ports_supported: {wire: standalone_ports_supported, type: bool, default: true, clear: true}
  mode: {type: string, since: "1.26"}
  node_id: {wire: node_uuid, type: string, required: true, ref: baremetal/node, refuses_null: true}
  physical_network: {type: string, since: "1.102", starts_empty: true}
  ports: {type: list, access: read_only, noise: true}
  properties: {type: map, since: "1.26", starts_empty: true}
law_exceptions:
  removed:
    Ironic refuses a group without one, and does not show its default: [mode]
